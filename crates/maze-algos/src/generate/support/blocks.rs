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
    Cell, CellSet, Event, Grid, Id, Numbering, Observer, Role, Side, Unobserved, Wall, WallSet,
};
#[cfg(feature = "parallel")]
use rayon::prelude::*;

use super::candidates::{self, Candidate};
use super::union_find::UnionFind;
use crate::random::Weights;

const BLOCK_SIDE: usize = 64;

/// One run of Kruskal's loop.
pub(crate) struct Pass<'a, O> {
    /// The walls to consider, cheapest first.
    pub candidates: &'a [Candidate],
    pub sets: &'a mut UnionFind,
    pub verdicts: Verdicts<'a, O>,
}

/// Where the walls that join two sets go.
pub(crate) struct Verdicts<'a, O> {
    passages: &'a mut WallSet,
    /// The wall that has index 0 in `passages`.
    first_wall: usize,
    put_off: &'a mut Vec<Candidate>,
    observer: &'a mut O,
}

impl<O: Observer> Verdicts<'_, O> {
    /// Opens the wall if `condition` holds. That is a toss-up, so there is no `if`.
    #[inline(always)]
    pub fn open_if(&mut self, condition: bool, candidate: Candidate) {
        let wall = candidate.wall();
        self.passages.insert_if(condition, Wall::from_index(wall.index() - self.first_wall));
        if O::WATCHING && condition {
            let marks =
                candidate.ends.map(|end| Event::Mark(Cell::from_index(end as usize), Role::InSet));
            let events = marks.into_iter().chain([Event::Open(wall), Event::Step]);
            events.for_each(|event| self.observer.see(event));
        }
    }

    /// Leaves the wall between the sets of these roots to the last pass.
    #[inline(always)]
    pub fn put_off(&mut self, candidate: Candidate, roots: [u32; 2]) {
        self.put_off.push(Candidate { ends: roots, ..candidate });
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
    let mut work = Workspace::default();
    let is_large = grid.cell_bound() > 3 * BLOCK_SIDE * BLOCK_SIDE;
    match grid.stride().filter(|&stride| is_large && stride > 2 && !O::WATCHING) {
        None => {
            let stride = grid.stride().unwrap_or(grid.cell_bound());
            let whole = Block { stride, rows: 0..grid.cell_bound() / stride, columns: 0..stride };
            work.gather(grid, &grid.all_cells(), weights, &whole, &mut Vec::new());
        }
        Some(stride) => {
            work.candidates =
                first_pass::<L, G>(grid, weights, stride, &mut passages, &mut work.sets, observer)
        }
    }
    work.run::<L, O>(&mut passages, 0, &mut Vec::new(), observer);
    if O::WATCHING {
        grid.cells().for_each(|cell| observer.see(Event::Mark(cell, Role::Done)));
    }
    passages
}

/// Runs every block. Gives the candidates of the last pass, and readies `sets` for it.
fn first_pass<L: Loop, G: Grid>(
    grid: &G,
    weights: Weights,
    stride: usize,
    passages: &mut WallSet,
    sets: &mut UnionFind,
    observer: &mut impl Observer,
) -> Vec<Candidate> {
    let (cells, row_count) = (grid.all_cells(), grid.cell_bound() / stride);
    let band_height = BLOCK_SIDE * BLOCK_SIDE / stride.min(BLOCK_SIDE).max(1);
    let bands = even_ranges(row_count, band_height);
    let mut left_over = Vec::new();
    // A few bands at a time keep the threads busy, the memory small and the progress bar moving.
    for group in bands.chunks(16) {
        #[cfg(feature = "parallel")]
        let each = group.par_iter();
        #[cfg(not(feature = "parallel"))]
        let each = group.iter();
        let results: Vec<_> =
            each.map(|rows| band::<L, G>(grid, &cells, weights, stride, rows)).collect();
        for (rows, (opened, put_off)) in group.iter().zip(results) {
            passages
                .insert_all(Wall::from_index(rows.start * stride * grid.walls_per_cell()), &opened);
            left_over.extend(put_off);
            observer.advance(opened.len());
        }
    }

    let mut rim = CellSet::new(grid.cell_bound());
    let ends = left_over.iter().flat_map(|candidate| candidate.ends);
    ends.for_each(|end| rim.insert_if(true, Cell::from_index(end as usize)));
    let rim = Numbering::new(rim);
    for end in left_over.iter_mut().flat_map(|candidate| &mut candidate.ends) {
        *end = rim.number(Cell::from_index(*end as usize)) as u32;
    }
    sets.reset(rim.count());
    left_over
}

/// Runs one row of blocks. Gives the walls opened, counted from the first row, and those left over.
fn band<L: Loop, G: Grid>(
    grid: &G,
    cells: &CellSet,
    weights: Weights,
    stride: usize,
    rows: &Range<usize>,
) -> (WallSet, Vec<Candidate>) {
    let row_walls = stride * grid.walls_per_cell();
    let (mut opened, mut left_over) = (WallSet::new(rows.len() * row_walls), Vec::new());
    let mut work = Workspace::default();
    for columns in even_ranges(stride, BLOCK_SIDE * BLOCK_SIDE / rows.len().min(BLOCK_SIDE)) {
        let block = Block { stride, rows: rows.clone(), columns };
        work.gather(grid, cells, weights, &block, &mut left_over);
        let between_blocks = left_over.len();
        work.run::<L, _>(&mut opened, rows.start * row_walls, &mut left_over, &mut Unobserved);
        for end in left_over[between_blocks..].iter_mut().flat_map(|candidate| &mut candidate.ends)
        {
            *end = block.cell(*end).index() as u32;
        }
    }
    (opened, left_over)
}

/// Cuts `0..total` into pieces of about `size`.
fn even_ranges(total: usize, size: usize) -> Vec<Range<usize>> {
    let count = (total / size).max(1) as u64;
    let cut = |n: u64| (total as u64 * n / count) as usize;
    (0..count).map(|n| cut(n)..cut(n + 1)).collect()
}

/// A window on the cell indices, laid out in rows of `stride`. It numbers its own members from 0.
struct Block {
    stride: usize,
    rows: Range<usize>,
    columns: Range<usize>,
}

impl Block {
    fn cell(&self, member: u32) -> Cell {
        let (row, column) =
            (member as usize / self.columns.len(), member as usize % self.columns.len());
        Cell::from_index((self.rows.start + row) * self.stride + self.columns.start + column)
    }

    #[inline(always)]
    fn member(&self, cell: Cell) -> Option<u32> {
        let (index, stride) = (cell.index() as u32, self.stride as u32);
        let (row, column) = ((index / stride) as usize, (index % stride) as usize);
        (self.rows.contains(&row) && self.columns.contains(&column)).then(|| {
            ((row - self.rows.start) * self.columns.len() + column - self.columns.start) as u32
        })
    }
}

/// The buffers of a pass, kept from block to block.
#[derive(Default)]
struct Workspace {
    candidates: Vec<Candidate>,
    spare: Vec<Candidate>,
    sets: UnionFind,
}

impl Workspace {
    /// Lists the walls inside `block`, marks its rim, and adds the walls out of it to `leaving`.
    fn gather<G: Grid>(
        &mut self,
        grid: &G,
        cells: &CellSet,
        weights: Weights,
        block: &Block,
        leaving: &mut Vec<Candidate>,
    ) {
        let (height, width) = (block.rows.len(), block.columns.len());
        self.sets.reset(height * width);
        self.candidates.clear();
        self.candidates.reserve(height * width * grid.side_count() / 2);
        let key = |cell, side: Side| weights.key(grid.wall(cell, side));
        for y in 0..height {
            let first = (block.rows.start + y) * block.stride + block.columns.start;
            for x in 0..width {
                let (cell, member) = (Cell::from_index(first + x), (y * width + x) as u32);
                if y > 0 && y + 2 < height && x > 0 && x + 2 < width {
                    for side in grid.inner_own_sides(cell) {
                        let step = (grid.neighbour(cell, side).index() - cell.index()) as u32;
                        let skipped = if step > 1 { (block.stride - width) as u32 } else { 0 };
                        self.candidates.push(Candidate {
                            key: key(cell, side),
                            ends: [member, member + step - skipped],
                        });
                    }
                } else if cells.contains(cell) {
                    for side in grid.sides_into(cell, cells) {
                        let other = grid.neighbour(cell, side);
                        let (list, ends) = match block.member(other) {
                            Some(other) => (&mut self.candidates, [member, other]),
                            None => {
                                self.sets.put_on_rim(member);
                                (&mut *leaving, [cell, other].map(|end| end.index() as u32))
                            }
                        };
                        if cell < other {
                            list.push(Candidate { key: key(cell, side), ends });
                        }
                    }
                }
            }
        }
    }

    fn run<L: Loop, O: Observer>(
        &mut self,
        passages: &mut WallSet,
        first_wall: usize,
        put_off: &mut Vec<Candidate>,
        observer: &mut O,
    ) {
        candidates::sort(&mut self.candidates, &mut self.spare);
        let verdicts = Verdicts { passages, first_wall, put_off, observer };
        L::run(Pass { candidates: &self.candidates, sets: &mut self.sets, verdicts });
    }
}
