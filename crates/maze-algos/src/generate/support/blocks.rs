//! Splits Kruskal's work into blocks that fit the cache, without changing the maze.
//!
//! Given the weights, the maze is the one minimum spanning tree, however it is computed.
//!
//! 1. Kruskal runs inside each block. A wall that joins two sets is final, unless both sets touch
//!    the block's rim: a cheaper way round might then lead through other blocks, so it is put off.
//! 2. Kruskal runs once more, over the walls put off and those between blocks. Each set is named
//!    by one of its rim cells, so this pass is small.
//!
//! A small grid is a single block, and so is any grid while an observer watches. Nothing is then
//! put off. An observer sees every wall in the textbook's order; otherwise `sieve.rs` spares the
//! loop many that it would refuse.

use std::sync::Mutex;

use maze_core::{
    Cell, CellSet, Event, Grid, Id, Numbering, Observer, Role, Unobserved, Wall, WallSet,
};
#[cfg(feature = "parallel")]
use rayon::prelude::*;

use super::block::{Block, Cuts};
use super::candidates::{self, Candidate};
use super::gather::Gathered;
use super::union_find::UnionFind;
use crate::pile::Pile;
use crate::random::Weights;

/// One run of Kruskal's loop.
pub(crate) struct Pass<'a, O> {
    /// The walls to consider. Their weights are random, so this is a random order.
    pub cheapest_first: &'a [Candidate],
    pub sets: &'a mut UnionFind,
    opened: &'a mut Pile<Wall>,
    put_off: &'a mut Vec<Candidate>,
    observer: &'a mut O,
}

impl<O: Observer> Pass<'_, O> {
    /// Opens the wall if the roots `a` and `b` of its two sides differ. If both sets reach into
    /// other blocks, they may be joined there already, and the last pass decides.
    #[inline(always)]
    pub fn open_if_apart(&mut self, wall: Candidate, a: u32, b: u32) {
        if self.sets.apart_on_rim(a, b) {
            return self.put_off.push(Candidate { ends: [a, b], ..wall });
        }
        self.opened.push_if(a != b, wall.wall());
        if O::WATCHING && a != b {
            let marks =
                wall.ends.map(|end| Event::Mark(Cell::from_index(end as usize), Role::InSet));
            let events = marks.into_iter().chain([Event::Open(wall.wall()), Event::Step]);
            events.for_each(|event| self.observer.see(event));
        }
    }
}

/// Kruskal's loop, for whichever observer a pass has.
pub(crate) trait Loop {
    fn run<O: Observer>(pass: Pass<'_, O>);
}

/// Runs the loop `L` as often as the grid needs, and gives the walls opened.
pub(crate) fn in_passes<L: Loop, G: Grid, O: Observer>(
    grid: &G,
    weights: Weights,
    observer: &mut O,
) -> WallSet {
    let (mut passages, mut room) = (WallSet::new(grid.wall_bound()), Room::default());
    let cuts = Cuts::new(grid.lattice());
    if O::WATCHING {
        room.gathered.whole(grid, weights);
    } else if cuts.count() <= 2 {
        room.gathered.block(grid, weights, &Block { lattice: grid.lattice() });
    } else {
        room.gathered.candidates = run_blocks::<L>(grid, weights, &cuts, &mut passages, observer);
        let rim = number_ends(grid, &mut room.gathered.candidates);
        room.gathered.sets.reset(rim);
    }
    room.run::<L, O>(observer);
    room.hand_over(&mut passages);
    if O::WATCHING {
        grid.cells().for_each(|cell| observer.see(Event::Mark(cell, Role::Done)));
    }
    passages
}

/// Runs every block. Gives the walls that are left for the last pass, in no certain order.
fn run_blocks<L: Loop>(
    grid: &impl Grid,
    weights: Weights,
    cuts: &Cuts,
    passages: &mut WallSet,
    observer: &mut impl Observer,
) -> Vec<Candidate> {
    /// So many blocks keep the threads busy, and the progress bar moving.
    const AT_ONCE: u32 = 1024;
    let mut left_over = Vec::new();
    let results = Mutex::new((passages, &mut left_over));
    let run = |room: &mut Room, number: u32| {
        let block = cuts.block(number);
        room.gathered.block(grid, weights, &block);
        room.run::<L, _>(&mut Unobserved);
        for end in room.put_off.iter_mut().flat_map(|wall| &mut wall.ends) {
            *end = block.cell(*end).index() as u32;
        }
        let (passages, left_over) = &mut *results.lock().expect("no block has panicked");
        left_over.append(&mut room.put_off);
        left_over.append(&mut room.gathered.leaving);
        room.hand_over(passages)
    };
    for first in (0..cuts.count()).step_by(AT_ONCE as usize) {
        let numbers = first..cuts.count().min(first + AT_ONCE);
        #[cfg(feature = "parallel")]
        let opened = numbers.into_par_iter().with_min_len(16).map_init(Room::default, run).sum();
        #[cfg(not(feature = "parallel"))]
        let opened = numbers.scan(Room::default(), |room, number| Some(run(room, number))).sum();
        observer.advance(opened);
    }
    left_over
}

/// Numbers from 0 the cells that `walls` lie between, and tells how many there are.
fn number_ends(grid: &impl Grid, walls: &mut [Candidate]) -> usize {
    let mut rim = CellSet::new(grid.cell_bound());
    let ends = walls.iter().flat_map(|wall| wall.ends);
    ends.for_each(|end| rim.insert_if(true, Cell::from_index(end as usize)));
    let rim = Numbering::new(rim);
    for end in walls.iter_mut().flat_map(|wall| &mut wall.ends) {
        *end = rim.number(Cell::from_index(*end as usize)) as u32;
    }
    rim.count()
}

/// Working space, which is kept from block to block.
#[derive(Default)]
struct Room {
    gathered: Gathered,
    spare: Vec<Candidate>,
    opened: Pile<Wall>,
    put_off: Vec<Candidate>,
}

impl Room {
    fn run<L: Loop, O: Observer>(&mut self, observer: &mut O) {
        let Self { gathered: Gathered { candidates, sets, .. }, spare, opened, put_off } = self;
        candidates::sort(candidates, spare);
        opened.reserve(sets.len());
        run_apart::<L, O>(candidates, sets, opened, put_off, observer);
    }

    /// Moves the walls that were opened into `passages`, and tells how many they were.
    fn hand_over(&mut self, passages: &mut WallSet) -> usize {
        let count = self.opened.len();
        self.opened.items().iter().for_each(|&wall| passages.insert_if(true, wall));
        self.opened.clear();
        count
    }
}

/// As arguments of a function, these are known not to overlap, and so can stay in registers.
#[inline(never)]
fn run_apart<L: Loop, O: Observer>(
    cheapest_first: &[Candidate],
    sets: &mut UnionFind,
    opened: &mut Pile<Wall>,
    put_off: &mut Vec<Candidate>,
    observer: &mut O,
) {
    L::run(Pass { cheapest_first, sets, opened, put_off, observer });
}
