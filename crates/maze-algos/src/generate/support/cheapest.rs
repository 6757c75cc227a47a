//! A priority queue of walls, for weighted Prim.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use maze_core::Wall;

use super::buckets::Buckets;
use crate::random::Weights;
use crate::worklist::Worklist;

/// Half of the walls are so dear that they wait until nearly the end, and the others are taken
/// almost at once. So the dear ones wait unsorted on shelves, where they do not crowd the cache.
pub(crate) struct CheapestFirst {
    weights: Weights,
    /// The walls of the shelves before the open one.
    cheap: Buckets,
    /// The keys on the open shelf, which lie too close together for buckets.
    open: BinaryHeap<Reverse<u64>>,
    open_shelf: usize,
    shelves: Vec<Vec<Wall>>,
    /// Dear walls on their way to the shelves. Many are of no use by the time they are put there.
    tray: Worklist<Wall>,
}

const SHELVES: usize = 1024;
/// So many walls, and their buckets, fit the cache.
const FEW: usize = 8192;

impl CheapestFirst {
    pub fn new(weights: Weights, cell_count: usize) -> Self {
        Self {
            weights,
            cheap: Buckets::new(weights, 4 * cell_count.min(FEW)),
            open: BinaryHeap::new(),
            open_shelf: SHELVES,
            shelves: Vec::new(),
            tray: Worklist::new(),
        }
    }

    #[inline(always)]
    pub fn push(&mut self, wall: Wall) {
        let key = self.weights.key(wall);
        let shelf = shelf(key);
        if shelf < self.open_shelf {
            self.cheap.push(key);
        } else if shelf > self.open_shelf {
            self.tray.push(wall);
        } else {
            std::hint::cold_path();
            self.open.push(Reverse(key));
        }
    }

    /// Takes the cheapest wall that passes `test`. A wall that has failed must never pass again.
    #[inline(always)]
    pub fn pop(&mut self, test: impl Fn(Wall) -> bool) -> Option<Wall> {
        if self.cheap.len() > FEW {
            self.shelve_all();
        } else if self.tray.len() > FEW {
            self.empty_tray(&test);
        }
        loop {
            match self.cheap.pop().or_else(|| self.open.pop().map(|key| Weights::wall(key.0))) {
                Some(wall) if test(wall) => return Some(wall),
                Some(_) => {}
                None => self.open_next_shelf(&test)?,
            }
        }
    }

    #[cold]
    fn open_next_shelf(&mut self, test: &impl Fn(Wall) -> bool) -> Option<()> {
        self.empty_tray(test);
        let mut shelf = std::mem::take(self.shelves.get_mut(self.open_shelf + 1)?);
        self.open_shelf += 1;
        shelf.retain(|&wall| test(wall));
        self.open.extend(shelf.into_iter().map(|wall| Reverse(self.weights.key(wall))));
        Some(())
    }

    #[cold]
    fn empty_tray(&mut self, test: &impl Fn(Wall) -> bool) {
        self.tray.retain(test);
        while let Some(wall) = self.tray.pop() {
            self.shelves[shelf(self.weights.key(wall))].push(wall);
        }
    }

    /// At first all walls count as cheap, and getting out of a pocket can make too many count so.
    #[cold]
    fn shelve_all(&mut self) {
        self.shelves.resize(SHELVES, Vec::new());
        self.open_shelf = 0;
        for Reverse(key) in std::mem::take(&mut self.open) {
            self.push(Weights::wall(key));
        }
        while let Some(wall) = self.cheap.pop() {
            self.push(wall);
        }
    }
}

#[inline(always)]
fn shelf(key: u64) -> usize {
    (key >> (64 - SHELVES.ilog2())) as usize
}
