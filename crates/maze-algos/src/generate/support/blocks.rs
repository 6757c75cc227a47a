//! Splits Kruskal's work into blocks that fit the cache, without changing the maze.
//!
//! Given the weights, the maze is the one minimum spanning tree, however it is computed.
//!
//! 1. Kruskal runs inside each block. A wall that joins two sets is final, unless both sets touch
//!    the block's rim: a cheaper way round might then lead through other blocks, so it is put off.
//! 2. Kruskal runs in each region of many blocks, over the walls put off and those between blocks.
//!    Each set is named by one of its rim cells, so this pass is small. It puts walls off likewise.
//! 3. Kruskal runs once more, over what the regions leave.
//!
//! A small grid is a single block, and so is any grid while an observer watches. Nothing is then
//! put off. An observer sees every wall in the textbook's order; otherwise `sieve.rs` spares the
//! loop many that it would refuse.

use std::sync::Mutex;

use maze_core::{Cell, Event, Grid, Id, Observer, Role, Unobserved, Wall, WallSet};
#[cfg(feature = "parallel")]
use rayon::prelude::*;

use super::block::{Block, Cuts};
use super::candidates::{self, Candidate};
use super::gather::{Gathered, Rest};
use super::union_find::UnionFind;
use crate::random::Weights;
use crate::worklist::Worklist;

/// One run of Kruskal's loop.
pub(crate) struct Pass<'a, O> {
    /// The walls to consider. Their weights are random, so this is a random order.
    pub cheapest_first: &'a [Candidate],
    pub sets: &'a mut UnionFind,
    opened: &'a mut Worklist<Wall>,
    put_off: &'a mut Vec<Candidate>,
    observer: &'a mut O,
}

impl<O: Observer> Pass<'_, O> {
    /// Opens the wall if the roots `a` and `b` of its two sides differ. If both sets reach into
    /// other blocks, they may be joined there already, and a later pass decides.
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
    let whole = Block { lattice: grid.lattice() };
    if O::WATCHING {
        room.gathered.whole(grid, weights);
    } else if Cuts::new(&whole, 1).count() <= 2 {
        room.gathered.block(grid, weights, &whole);
    } else {
        let rest = run_regions::<L>(grid, weights, &whole, &Mutex::new(&mut passages), observer);
        if rest.leaving.is_empty() {
            return passages;
        }
        room.gathered.rest(&whole, rest);
    }
    room.run::<L, O>(observer);
    room.hand_over(&mut passages);
    if O::WATCHING {
        grid.cells().for_each(|cell| observer.see(Event::Mark(cell, Role::Done)));
    }
    passages
}

/// Runs every region, on as many threads as there are.
fn run_regions<L: Loop>(
    grid: &impl Grid,
    weights: Weights,
    whole: &Block,
    passages: &Mutex<&mut WallSet>,
    observer: &mut impl Observer,
) -> Rest {
    /// So many regions keep the threads busy, and the progress bar moving.
    const AT_ONCE: u32 = 64;
    /// What so many blocks each way leave fits the cache.
    const BLOCKS_ACROSS: u32 = 6;
    let (regions, mut rest) = (Cuts::new(whole, BLOCKS_ACROSS), Rest::default());
    let run =
        |room: &mut Room, number| room.region::<L>(grid, weights, &regions.block(number), passages);
    for first in (0..regions.count()).step_by(AT_ONCE as usize) {
        let numbers = first..regions.count().min(first + AT_ONCE);
        #[cfg(feature = "parallel")]
        let results: Vec<_> = numbers.into_par_iter().map_init(Room::default, run).collect();
        #[cfg(not(feature = "parallel"))]
        let results = numbers.scan(Room::default(), |room, number| Some(run(room, number)));
        for (Rest { put_off, leaving }, opened) in results {
            rest.put_off.extend(put_off);
            rest.leaving.extend(leaving);
            observer.advance(opened);
        }
    }
    rest
}

/// Working space, which is kept from block to block.
#[derive(Default)]
struct Room {
    gathered: Gathered,
    spare: Vec<Candidate>,
    opened: Worklist<Wall>,
    put_off: Vec<Candidate>,
}

impl Room {
    /// Runs the blocks of `region` and then the region. Gives what is left, and how many walls opened.
    fn region<L: Loop>(
        &mut self,
        grid: &impl Grid,
        weights: Weights,
        region: &Block,
        passages: &Mutex<&mut WallSet>,
    ) -> (Rest, usize) {
        let (blocks, mut inner, mut outer) =
            (Cuts::new(region, 1), Rest::default(), Rest::default());
        let mut opened = 0;
        for block in (0..blocks.count()).map(|number| blocks.block(number)) {
            self.gathered.block(grid, weights, &block);
            opened += self.run_part::<L>(|member| block.cell(member), &mut inner, passages);
        }
        let touched = self.gathered.rest(region, inner);
        let cells: Vec<Cell> =
            touched.cells().iter().map(|at| region.cell(at.index() as u32)).collect();
        opened += self.run_part::<L>(|member| cells[member as usize], &mut outer, passages);
        (outer, opened)
    }

    /// Runs a gathered part of the grid, and adds what it leaves to `rest`.
    fn run_part<L: Loop>(
        &mut self,
        cell_of: impl Fn(u32) -> Cell,
        rest: &mut Rest,
        passages: &Mutex<&mut WallSet>,
    ) -> usize {
        self.run::<L, _>(&mut Unobserved);
        rest.put_off.extend(self.put_off.drain(..).map(|wall| Candidate {
            ends: wall.ends.map(|end| cell_of(end).index() as u32),
            ..wall
        }));
        rest.leaving.append(&mut self.gathered.leaving);
        self.hand_over(&mut passages.lock().expect("no other thread has panicked"))
    }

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
    opened: &mut Worklist<Wall>,
    put_off: &mut Vec<Candidate>,
    observer: &mut O,
) {
    L::run(Pass { cheapest_first, sets, opened, put_off, observer });
}
