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
//! put off, and the walls come in the textbook's order.

use std::ops::Range;

use maze_core::{
    Cell, CellMap, CellSet, Event, Grid, Id, Lattice, Numbering, Observer, Role, Unobserved, Wall,
    WallSet,
};
#[cfg(feature = "parallel")]
use rayon::prelude::*;

use super::candidates::{self, Candidate};
use super::gather::{Block, Gathered};
use super::union_find::UnionFind;
use crate::random::Weights;

const BLOCK_SIDE: usize = 64;

/// One run of Kruskal's loop.
pub(crate) struct Pass<'a, O> {
    /// The walls to consider. Their weights are random, so this is a random order.
    pub cheapest_first: &'a [Candidate],
    pub sets: &'a mut UnionFind,
    verdicts: Verdicts<'a, O>,
}

impl<O: Observer> Pass<'_, O> {
    /// Opens the wall if the roots `a` and `b` of its two sides differ. If both sets reach into
    /// other blocks, they may be joined there already, and the last pass decides.
    #[inline(always)]
    pub fn open_if_apart(&mut self, wall: Candidate, a: u32, b: u32) {
        let is_unsure = self.sets.apart_on_rim(a, b);
        if is_unsure {
            self.verdicts.put_off.push(Candidate { ends: [a, b], ..wall });
        }
        self.verdicts.open_if((a != b) & !is_unsure, wall);
    }
}

/// Where the walls that join two sets go.
struct Verdicts<'a, O> {
    passages: &'a mut WallSet,
    /// The wall that has index 0 in `passages`.
    first_wall: usize,
    put_off: &'a mut Vec<Candidate>,
    observer: &'a mut O,
}

impl<O: Observer> Verdicts<'_, O> {
    /// Opens the wall if `condition` holds. That is a toss-up, so there is no `if`.
    #[inline(always)]
    fn open_if(&mut self, condition: bool, candidate: Candidate) {
        let wall = candidate.wall();
        self.passages.insert_if(condition, Wall::from_index(wall.index() - self.first_wall));
        if O::WATCHING && condition {
            let marks =
                candidate.ends.map(|end| Event::Mark(Cell::from_index(end as usize), Role::InSet));
            let events = marks.into_iter().chain([Event::Open(wall), Event::Step]);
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
    let mut passages = WallSet::new(grid.wall_bound());
    let mut gathered = Gathered::default();
    match grid.lattice().filter(|lattice| lattice.stride > 2 && !O::WATCHING) {
        None if !O::WATCHING && grid.cell_count() > 16 * BLOCK_SIDE * BLOCK_SIDE => {
            gathered = last_pass(grid, run_clusters::<L>(grid, weights, &mut passages, observer));
        }
        None => gathered.whole(grid, weights),
        Some(lattice) if grid.cell_count() > 3 * BLOCK_SIDE * BLOCK_SIDE => {
            gathered = last_pass(
                grid,
                run_bands::<L, G>(grid, weights, &lattice, &mut passages, observer),
            );
        }
        Some(Lattice { stride, columns, rows }) => {
            gathered.block(
                grid,
                weights,
                &Block { stride, rows, columns: 0..columns },
                &mut Vec::new(),
            );
        }
    }
    let verdicts =
        Verdicts { passages: &mut passages, first_wall: 0, put_off: &mut Vec::new(), observer };
    run::<L, O>(&mut gathered, &mut Vec::new(), verdicts);
    if O::WATCHING {
        grid.cells().for_each(|cell| observer.see(Event::Mark(cell, Role::Done)));
    }
    passages
}

/// Runs every block of a grid that has no lattice. Gives what is left for the last pass.
fn run_clusters<L: Loop>(
    grid: &impl Grid,
    weights: Weights,
    passages: &mut WallSet,
    observer: &mut impl Observer,
) -> Vec<Candidate> {
    let (mut members, mut left_over, (mut gathered, mut spare)) =
        (CellMap::new(grid, 0), Vec::new(), Room::default());
    for cells in grid.clusters() {
        gathered.cluster(grid, weights, &cells, &mut members, &mut left_over);
        run_block::<L>((&mut gathered, &mut spare), passages, 0, &mut left_over, |member| {
            cells[member as usize]
        });
        observer.advance(cells.len());
    }
    left_over
}

/// Runs one gathered block, and adds the walls that it puts off to `left_over`, with cells for ends.
fn run_block<L: Loop>(
    (gathered, spare): (&mut Gathered, &mut Vec<Candidate>),
    passages: &mut WallSet,
    first_wall: usize,
    left_over: &mut Vec<Candidate>,
    cell_of: impl Fn(u32) -> Cell,
) {
    let earlier = left_over.len();
    run::<L, _>(
        gathered,
        spare,
        Verdicts { passages, first_wall, put_off: left_over, observer: &mut Unobserved },
    );
    for end in left_over[earlier..].iter_mut().flat_map(|candidate| &mut candidate.ends) {
        *end = cell_of(*end).index() as u32;
    }
}

/// Runs every block of a lattice. Gives what is left for the last pass.
fn run_bands<L: Loop, G: Grid>(
    grid: &G,
    weights: Weights,
    lattice: &Lattice,
    passages: &mut WallSet,
    observer: &mut impl Observer,
) -> Vec<Candidate> {
    let stride = lattice.stride;
    let bands =
        even_ranges(&lattice.rows, BLOCK_SIDE * BLOCK_SIDE / lattice.columns.min(BLOCK_SIDE));
    let mut left_over = Vec::new();
    // A few bands at a time keep the threads busy, the memory small and the progress bar moving.
    for group in bands.chunks(32) {
        let run = |room: &mut Room, rows| band::<L, G>(grid, weights, lattice, rows, room);
        #[cfg(feature = "parallel")]
        let results: Vec<_> = group.par_iter().map_init(Room::default, run).collect();
        #[cfg(not(feature = "parallel"))]
        let results: Vec<_> =
            group.iter().scan(Room::default(), |room, rows| Some(run(room, rows))).collect();
        for (rows, (opened, put_off)) in group.iter().zip(results) {
            passages
                .insert_all(Wall::from_index(rows.start * stride * grid.walls_per_cell()), &opened);
            left_over.extend(put_off);
            observer.advance(opened.len());
        }
    }
    left_over
}

/// Numbers the rim cells that the walls left over lie between.
fn last_pass(grid: &impl Grid, mut left_over: Vec<Candidate>) -> Gathered {
    let mut rim = CellSet::new(grid.cell_bound());
    let ends = left_over.iter().flat_map(|candidate| candidate.ends);
    ends.for_each(|end| rim.insert_if(true, Cell::from_index(end as usize)));
    let rim = Numbering::new(rim);
    for end in left_over.iter_mut().flat_map(|candidate| &mut candidate.ends) {
        *end = rim.number(Cell::from_index(*end as usize)) as u32;
    }
    let mut sets = UnionFind::default();
    sets.reset(rim.count());
    Gathered { candidates: left_over, sets }
}

/// Working space, which is kept from block to block.
type Room = (Gathered, Vec<Candidate>);

/// Runs one row of blocks. Gives the walls opened, counted from the first row, and those left over.
fn band<L: Loop, G: Grid>(
    grid: &G,
    weights: Weights,
    &Lattice { stride, columns, .. }: &Lattice,
    rows: &Range<usize>,
    (gathered, spare): &mut Room,
) -> (WallSet, Vec<Candidate>) {
    let row_walls = stride * grid.walls_per_cell();
    let (mut opened, mut left_over) = (WallSet::new(rows.len() * row_walls), Vec::new());
    for columns in even_ranges(&(0..columns), BLOCK_SIDE * BLOCK_SIDE / rows.len().min(BLOCK_SIDE))
    {
        let block = Block { stride, rows: rows.clone(), columns };
        gathered.block(grid, weights, &block, &mut left_over);
        run_block::<L>(
            (gathered, spare),
            &mut opened,
            rows.start * row_walls,
            &mut left_over,
            |member| block.cell(member),
        );
    }
    (opened, left_over)
}

/// Cuts `whole` into pieces of about `size`.
fn even_ranges(whole: &Range<usize>, size: usize) -> Vec<Range<usize>> {
    let count = (whole.len() / size).max(1) as u64;
    let cut = |n: u64| whole.start + (whole.len() as u64 * n / count) as usize;
    (0..count).map(|n| cut(n)..cut(n + 1)).collect()
}

fn run<L: Loop, O: Observer>(
    Gathered { candidates, sets }: &mut Gathered,
    spare: &mut Vec<Candidate>,
    verdicts: Verdicts<O>,
) {
    candidates::sort(candidates, spare);
    L::run(Pass { cheapest_first: candidates, sets, verdicts });
}
