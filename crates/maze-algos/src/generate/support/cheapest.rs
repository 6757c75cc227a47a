//! A priority queue of walls, for weighted Prim.

use maze_core::Wall;

use super::buckets::Buckets;
use crate::random::Weights;

/// Half of the walls are so dear that they wait until nearly the end. In a large maze they would
/// crowd the cache, so they wait unsorted on shelves, and a shelf is sorted when its turn comes.
pub(crate) struct CheapestFirst {
    weights: Weights,
    sorted: Buckets,
    shelves: Vec<Vec<Wall>>,
    /// The walls of the shelves before this one are in `sorted`.
    first_shelf: usize,
    /// How many walls `sorted` may hold.
    room: usize,
}

const SHELVES: usize = 1024;
/// Up to this many cells, everything fits the cache.
const SMALL: usize = 1 << 16;

impl CheapestFirst {
    pub fn new(weights: Weights, cell_count: usize) -> Self {
        let is_small = cell_count <= SMALL;
        Self {
            weights,
            sorted: Buckets::new(
                weights,
                if is_small { 4 * cell_count } else { SMALL.max(cell_count / 32) },
            ),
            shelves: vec![Vec::new(); if is_small { 0 } else { SHELVES }],
            first_shelf: if is_small { SHELVES } else { 0 },
            room: if is_small { usize::MAX } else { SMALL / 8 + cell_count / 100 },
        }
    }

    #[inline(always)]
    pub fn push(&mut self, wall: Wall) {
        let key = self.weights.key(wall);
        if shelf(key) < self.first_shelf {
            self.sorted.push(key)
        } else {
            self.shelves[shelf(key)].push(wall)
        }
    }

    /// Takes the cheapest wall that passes `test`. A wall that has failed must never pass again.
    #[inline(always)]
    pub fn pop(&mut self, test: impl Fn(Wall) -> bool) -> Option<Wall> {
        if self.sorted.len() > self.room {
            self.shelve_all();
        }
        loop {
            match self.sorted.pop() {
                Some(wall) if test(wall) => return Some(wall),
                Some(_) => {}
                None => self.sort_next_shelf(&test)?,
            }
        }
    }

    #[cold]
    fn sort_next_shelf(&mut self, test: &impl Fn(Wall) -> bool) -> Option<()> {
        let shelf = std::mem::take(self.shelves.get_mut(self.first_shelf)?);
        self.first_shelf += 1;
        shelf
            .into_iter()
            .filter(|&wall| test(wall))
            .for_each(|wall| self.sorted.push(self.weights.key(wall)));
        Some(())
    }

    /// Getting out of a pocket can take a dear wall, which leaves too many shelves open.
    #[cold]
    fn shelve_all(&mut self) {
        self.first_shelf = 0;
        while let Some(wall) = self.sorted.pop() {
            self.push(wall);
        }
    }
}

#[inline(always)]
fn shelf(key: u64) -> usize {
    (key >> (64 - SHELVES.ilog2())) as usize
}
