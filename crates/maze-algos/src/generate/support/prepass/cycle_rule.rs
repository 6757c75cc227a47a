//! Drops walls by the cycle rule, before they are sorted.
//!
//! The costliest wall of any cycle is not in the minimum spanning tree: Kruskal would refuse it.
//! Looking only at the shortest cycles finds over a third of all walls, and among hexes or levels half.

use std::ops::Range;

use maze_core::Heading;

use super::block::Block;
use crate::generate::support::weights::WeightedWall;

/// The directions in which a wall can lead from its first cell, as numbers of tables.
/// Stairs have the last table.
const ACROSS: usize = 0;
const DOWN: usize = 1;
const DIAGONAL: usize = 2;

/// Costlier than any wall.
const NO_WALL: i16 = i16::MAX;

/// The walls inside a block. Each direction has a table, with a slot for each of the block's cells.
#[derive(Default)]
pub(super) struct CycleRule {
    cell_count: usize,
    /// For each direction, how far apart the numbers of a wall's two cells are.
    steps: Vec<usize>,
    has_diagonals: bool,
    keys: Vec<u64>,
    /// The leading bits of each key, which the processor can compare eight at a time.
    weights: Vec<i16>,
    /// For each wall, the lowest bottleneck among the other paths found between its cells. A path's
    /// bottleneck is the weight of its costliest wall.
    bottlenecks: Vec<i16>,
    /// The lower of each weight and bottleneck, as they stood when a round began: a longer path may
    /// take the wall or go round it.
    least: Vec<i16>,
}

impl CycleRule {
    /// Starts again with no walls.
    pub fn reset(&mut self, block: &Block) {
        (self.cell_count, self.has_diagonals) = (block.len(), block.lattice.has_diagonals);
        let diagonal = self.has_diagonals.then_some([1, 1, 0]);
        let stairs = (block.lattice.size[2] > 1).then_some([0, 0, 1]);
        let directions = [[1, 0, 0], [0, 1, 0]].into_iter().chain(diagonal).chain(stairs);
        self.steps.clear();
        self.steps.extend(directions.map(|direction| block.at(direction).1 as usize));

        let slots = self.cell_count * self.steps.len();
        self.keys.resize(slots, 0);
        // With no other path found, any wall survives, but a missing wall does not.
        for (table, weight) in [(&mut self.weights, NO_WALL), (&mut self.bottlenecks, NO_WALL - 1)]
        {
            table.clear();
            table.resize(slots, weight);
        }
    }

    /// The direction of a wall between two neighbours in the lattice, by its heading from the first.
    pub fn directions_by_heading(&self) -> [usize; 16] {
        let mut directions = [ACROSS; 16];
        directions[Heading::South as usize] = DOWN;
        directions[Heading::SouthWest as usize] = DOWN;
        directions[Heading::SouthEast as usize] = DIAGONAL;
        directions[Heading::Up as usize] = self.steps.len() - 1;
        directions
    }

    /// The direction that leads from one cell to another, if any does.
    pub fn direction_between(&self, [first, second]: [u32; 2]) -> Option<usize> {
        self.steps.iter().position(|&step| first as usize + step == second as usize)
    }

    #[inline(always)]
    pub fn put(&mut self, direction: usize, cell: u32, key: u64) {
        let slot = direction * self.cell_count + cell as usize;
        (self.keys[slot], self.weights[slot]) = (key, weight(key));
    }

    /// Puts in the walls across and down from some cells in a row, but for the last one across.
    #[inline(always)]
    pub fn put_row(&mut self, cells: Range<usize>, keys_of: impl Fn(usize) -> [u64; 2]) {
        let slots = [ACROSS, DOWN]
            .map(|direction| direction * self.cell_count + cells.start)
            .map(|first| first..first + cells.len());
        let keys = self.keys.get_disjoint_mut(slots.clone()).expect("cells of the block");
        let weights = self.weights.get_disjoint_mut(slots).expect("cells of the block");
        for x in 0..cells.len() {
            let pair = keys_of(x);
            (0..2).for_each(|direction| {
                (keys[direction][x], weights[direction][x]) =
                    (pair[direction], weight(pair[direction]))
            });
        }
        self.weights[ACROSS * self.cell_count + cells.end - 1] = NO_WALL;
    }

    /// Takes out the walls down from the last `count` cells.
    pub fn take_out_last_down(&mut self, count: usize) {
        self.weights[(DOWN + 1) * self.cell_count - count..][..count].fill(NO_WALL);
    }

    /// Makes `walls` the list of those between whose cells no cheaper path is found.
    pub fn list_survivors(&mut self, walls: &mut Vec<WeightedWall>) {
        if self.weights.iter().all(|&weight| weight == NO_WALL) {
            return walls.clear();
        }
        // The second round builds on the paths of the first, and so finds longer cycles.
        (0..2).for_each(|_| self.find_bottlenecks());
        // Counting in sixteen bits takes eight walls at a time.
        let parts = self.weights.chunks(1 << 15).zip(self.bottlenecks.chunks(1 << 15));
        let surviving = |(weights, bottlenecks): (&[i16], &[i16])| {
            weights
                .iter()
                .zip(bottlenecks)
                .map(|(weight, bottleneck)| u16::from(weight <= bottleneck))
                .sum::<u16>()
        };
        let count = parts.map(surviving).map(usize::from).sum();
        walls.resize(count + 1, WeightedWall::default());
        let (slots, mut kept) = (&mut walls[..], 0);
        for (direction, &step) in self.steps.iter().enumerate() {
            let table = direction * self.cell_count..(direction + 1) * self.cell_count;
            let pairs = self.weights[table.clone()].iter().zip(&self.bottlenecks[table.clone()]);
            // Both ends in one word, so that one addition moves on to the next cell.
            let mut ends = (step as u64) << 32;
            for (&key, (weight, bottleneck)) in self.keys[table].iter().zip(pairs) {
                slots[kept] = WeightedWall { key, ends: [ends as u32, (ends >> 32) as u32] };
                kept += usize::from(weight <= bottleneck);
                ends += 1 << 32 | 1;
            }
        }
        walls.truncate(count);
    }

    fn find_bottlenecks(&mut self) {
        self.least.clear();
        self.least.extend(self.weights.iter().zip(&self.bottlenecks).map(|(&a, &b)| a.min(b)));
        let flat_directions = if self.has_diagonals {
            self.check_cycles([(ACROSS, 0), (DOWN, self.steps[ACROSS]), (DIAGONAL, 0)]);
            self.check_cycles([(DOWN, 0), (ACROSS, self.steps[DOWN]), (DIAGONAL, 0)]);
            3
        } else {
            self.check_squares(ACROSS, DOWN);
            2
        };
        if self.steps.len() > flat_directions {
            (0..flat_directions)
                .for_each(|direction| self.check_squares(direction, flat_directions));
        }
    }

    fn check_squares(&mut self, a: usize, b: usize) {
        self.check_cycles([(a, 0), (b, 0), (a, self.steps[b]), (b, self.steps[a])]);
    }

    /// Looks at the same cycle at every cell. Its walls are given by their direction, and by how far
    /// their first cell is from that one.
    fn check_cycles<const N: usize>(&mut self, walls: [(usize, usize); N]) {
        let farthest = walls.iter().map(|&(_, distance)| distance).max().unwrap_or(0);
        let Some(count) = self.cell_count.checked_sub(farthest) else { return };
        let mut firsts = walls.map(|(direction, distance)| direction * self.cell_count + distance);
        for _ in 0..N {
            let least = firsts.map(|first| &self.least[first..][..count]);
            for (at, bottleneck) in self.bottlenecks[firsts[0]..][..count].iter_mut().enumerate() {
                *bottleneck =
                    (1..N).fold(0, |costliest, n| least[n][at].max(costliest)).min(*bottleneck);
            }
            firsts.rotate_left(1);
        }
    }
}

#[inline(always)]
fn weight(key: u64) -> i16 {
    (key >> 50) as i16
}
