//! Kruskal's pre-pass: settles most walls in blocks that fit the cache, without changing the maze.
//!
//! Given the weights, the maze is the one minimum spanning tree, however it is computed. Take the
//! walls of one block from the cheapest, and merge sets as Kruskal does:
//!
//! - A wall within one set is the costliest of a cycle, so it stays closed (the cycle rule).
//! - A wall out of a set that has no cell on the block's boundary is the cheapest way out of that set
//!   in the whole grid, so it opens (the cut rule).
//! - Between two sets that both reach the boundary, a cheaper path may lead through other blocks.
//!   That wall is unsettled, and so are those between blocks.
//!
//! Each set is then known by one of its boundary cells, so what is left is a far smaller graph. The
//! same is done once more in regions of many blocks, and Kruskal's loop gets what they leave.

mod block;
mod cycle_rule;
mod subgraph;

use std::sync::Mutex;

use maze_core::{Cell, Grid, Id, Observer, Wall, WallSet};
#[cfg(feature = "parallel")]
use rayon::prelude::*;

use super::radix_sort::sort_with;
use super::weights::{WeightedWall, Weights};
use crate::worklist::Worklist;
use crate::{Carver, UnionFind};
use block::{Block, Cuts};
use subgraph::{Subgraph, Unsettled};

/// Opens the walls that are sure to open, and gives the graph that is left: a bound on its cells'
/// numbers, and its walls. Watched, that is the whole grid.
pub(crate) fn settle_blocks(
    carver: &mut Carver<impl Grid, impl Observer>,
    weights: Weights,
) -> (usize, Vec<WeightedWall>) {
    let grid = carver.grid();
    if carver.is_watched() {
        let ends = |wall| grid.ends(wall).map(|end| end.index() as u32);
        let weighted = |wall| WeightedWall { key: weights.key(wall), ends: ends(wall) };
        return (grid.cell_bound(), grid.all_walls().iter().map(weighted).collect());
    }
    let (whole, mut left) = (Block { lattice: grid.lattice() }, Subgraph::default());
    if Cuts::new(&whole, 1).count() <= 2 {
        left.load_block(grid, weights, &whole);
    } else {
        left.load_unsettled(&whole, settle_regions(carver, weights, &whole));
    }
    (left.cell_count, left.walls)
}

/// Settles every region, on as many threads as there are.
fn settle_regions(
    carver: &mut Carver<impl Grid, impl Observer>,
    weights: Weights,
    whole: &Block,
) -> Unsettled {
    /// So many regions keep the threads busy, and the progress bar moving.
    const AT_ONCE: u32 = 64;
    /// What so many blocks each way leave fits the cache.
    const BLOCKS_ACROSS: u32 = 6;
    let (grid, passages) = (carver.grid(), Mutex::new(&mut carver.passages));
    let (regions, mut unsettled) = (Cuts::new(whole, BLOCKS_ACROSS), Unsettled::default());
    let settle = |worker: &mut Worker, number| {
        worker.settle_region(grid, weights, &regions.block(number), &passages)
    };
    for first in (0..regions.count()).step_by(AT_ONCE as usize) {
        let numbers = first..regions.count().min(first + AT_ONCE);
        #[cfg(feature = "parallel")]
        let results: Vec<_> = numbers.into_par_iter().map_init(Worker::default, settle).collect();
        #[cfg(not(feature = "parallel"))]
        let results = numbers.scan(Worker::default(), |worker, n| Some(settle(worker, n)));
        for (Unsettled { inner, leaving }, opened) in results {
            unsettled.inner.extend(inner);
            unsettled.leaving.extend(leaving);
            carver.observer.advance(opened);
        }
    }
    unsettled
}

/// One thread's buffers, which are kept from block to block.
#[derive(Default)]
struct Worker {
    subgraph: Subgraph,
    spare: Vec<WeightedWall>,
    opened: Worklist<Wall>,
}

impl Worker {
    /// Settles the blocks of `region` and then the region. Gives what is left, and how many walls opened.
    fn settle_region(
        &mut self,
        grid: &impl Grid,
        weights: Weights,
        region: &Block,
        passages: &Mutex<&mut WallSet>,
    ) -> (Unsettled, usize) {
        let (blocks, mut of_blocks) = (Cuts::new(region, 1), Unsettled::default());
        let (mut of_region, mut opened) = (Unsettled::default(), 0);
        for block in (0..blocks.count()).map(|number| blocks.block(number)) {
            self.subgraph.load_block(grid, weights, &block);
            opened += self.settle(|number| block.cell(number), &mut of_blocks, passages);
        }
        let touched = self.subgraph.load_unsettled(region, of_blocks);
        let cells: Vec<Cell> =
            touched.cells().iter().map(|at| region.cell(at.index() as u32)).collect();
        opened += self.settle(|number| cells[number as usize], &mut of_region, passages);
        (of_region, opened)
    }

    /// Settles the loaded subgraph, adds what is left to `unsettled`, and tells how many walls opened.
    fn settle(
        &mut self,
        cell_of: impl Fn(u32) -> Cell,
        unsettled: &mut Unsettled,
        passages: &Mutex<&mut WallSet>,
    ) -> usize {
        let Self { subgraph, spare, opened } = self;
        let mut sets = UnionFind::new(subgraph.cell_count);
        subgraph.boundary.drain(..).for_each(|cell| sets.pin(cell as usize));
        sort_with(&mut subgraph.walls, spare);
        opened.clear();

        let first_new = unsettled.inner.len();
        apply_rules(&subgraph.walls, &mut sets, opened, &mut unsettled.inner);
        for wall in &mut unsettled.inner[first_new..] {
            wall.ends = wall.ends.map(|end| cell_of(end).index() as u32);
        }
        unsettled.leaving.append(&mut subgraph.leaving);
        open_all(opened.items(), &mut passages.lock().expect("no other thread has panicked"));
        opened.len()
    }
}

fn open_all(walls: &[Wall], passages: &mut WallSet) {
    walls.iter().for_each(|&wall| passages.insert_if(true, wall));
}

/// As arguments of a function, these are known not to overlap, and so can stay in registers.
#[inline(never)]
fn apply_rules(
    cheapest_first: &[WeightedWall],
    sets: &mut UnionFind,
    opened: &mut Worklist<Wall>,
    unsettled: &mut Vec<WeightedWall>,
) {
    for &wall in cheapest_first {
        let [a, b] = wall.cells().map(|cell| sets.find(cell));
        if sets.differ_and_are_pinned(a, b) {
            unsettled.push(WeightedWall { ends: [a.0, b.0], ..wall });
        } else {
            opened.push_if(a != b, wall.wall());
        }
        sets.union(a, b);
    }
}
