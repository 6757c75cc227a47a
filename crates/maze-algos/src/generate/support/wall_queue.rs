//! A priority queue of walls, for weighted Prim.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use maze_core::Wall;

use super::Weights;
use super::bucket_queue::BucketQueue;
use crate::worklist::Worklist;

/// Half of the walls are so costly that they wait until nearly the end, and the others are taken
/// almost at once. So the costly ones wait unsorted in bands of weight, where
/// they do not crowd the cache.
pub(crate) struct WallQueue {
    weights: Weights,
    /// The walls of the bands before the current one.
    cheap: BucketQueue,
    /// The keys of the current band, which lie too close together for buckets.
    current: BinaryHeap<Reverse<u64>>,
    current_band: usize,
    bands: Vec<Vec<Wall>>,
    /// Costly walls on their way to the bands. Many are of no use by the time they are put there.
    pending: Worklist<Wall>,
}

const BANDS: usize = 1024;
/// So many walls, and their buckets, fit the cache.
const FEW: usize = 8192;

impl WallQueue {
    pub fn new(weights: Weights, cell_count: usize) -> Self {
        Self {
            weights,
            cheap: BucketQueue::new(weights, 4 * cell_count.min(FEW)),
            current: BinaryHeap::new(),
            current_band: BANDS,
            bands: Vec::new(),
            pending: Worklist::new(),
        }
    }

    #[inline(always)]
    pub fn push(&mut self, wall: Wall) {
        let key = self.weights.key(wall);
        let band = band(key);
        if band < self.current_band {
            self.cheap.push(key);
        } else if band > self.current_band {
            self.pending.push(wall);
        } else {
            std::hint::cold_path();
            self.current.push(Reverse(key));
        }
    }

    /// Takes the cheapest wall that passes `test`. A wall that has failed must never pass again.
    #[inline(always)]
    pub fn pop_cheapest_where(&mut self, mut test: impl FnMut(Wall) -> bool) -> Option<Wall> {
        if self.cheap.len() > FEW {
            self.file_all();
        } else if self.pending.len() > FEW {
            self.file_pending(&mut test);
        }
        loop {
            match self.cheap.pop().or_else(|| self.current.pop().map(|key| Weights::wall(key.0))) {
                Some(wall) if test(wall) => return Some(wall),
                Some(_) => {}
                None => self.next_band(&mut test)?,
            }
        }
    }

    #[cold]
    fn next_band(&mut self, test: &mut impl FnMut(Wall) -> bool) -> Option<()> {
        self.file_pending(test);
        let mut band = std::mem::take(self.bands.get_mut(self.current_band + 1)?);
        self.current_band += 1;
        band.retain(|&wall| test(wall));
        self.current.extend(band.into_iter().map(|wall| Reverse(self.weights.key(wall))));
        Some(())
    }

    #[cold]
    fn file_pending(&mut self, test: &mut impl FnMut(Wall) -> bool) {
        self.pending.retain(test);
        while let Some(wall) = self.pending.pop() {
            self.bands[band(self.weights.key(wall))].push(wall);
        }
    }

    /// Sorts the cheap walls into bands again. At first all walls count as cheap, and too many do
    /// after the maze has had to open a costly one.
    #[cold]
    fn file_all(&mut self) {
        self.bands.resize(BANDS, Vec::new());
        self.current_band = 0;
        for Reverse(key) in std::mem::take(&mut self.current) {
            self.push(Weights::wall(key));
        }
        while let Some(wall) = self.cheap.pop() {
            self.push(wall);
        }
    }
}

#[inline(always)]
fn band(key: u64) -> usize {
    (key >> (64 - BANDS.ilog2())) as usize
}
