//! Finds where hunt-and-kill walks on, without scanning the grid from the top each time.

use maze_core::{Cell, CellSet, Grid, Id};

/// The quarry is the unvisited cells beside a visited one.
pub(crate) struct Hunt {
    /// The cells with no visited neighbour.
    untouched: CellSet,
    quarry_count: usize,
    /// No quarry lies before this index.
    from: usize,
    /// No unvisited cell lies before this index.
    first_unvisited: usize,
}

impl Hunt {
    #[inline(always)]
    pub fn new(grid: &impl Grid) -> Self {
        Self { untouched: grid.all_cells(), quarry_count: 0, from: 0, first_unvisited: 0 }
    }

    /// Begins in a new part of the grid.
    #[inline(always)]
    pub fn start_at(&mut self, cell: Cell) {
        self.untouched.remove(cell);
        (self.quarry_count, self.from) = (1, cell.index());
    }

    /// Notes that `cell` is visited.
    #[inline(always)]
    pub fn note(&mut self, grid: &impl Grid, cell: Cell) {
        let fresh = grid.remove_neighbours(cell, &mut self.untouched);
        self.quarry_count = self.quarry_count + fresh.len() - 1;
        // Soon everything above the last find is visited, and no walk can lead back there.
        if self.first_unvisited < self.from {
            std::hint::cold_path();
            self.from =
                fresh.map(|side| grid.neighbour(cell, side).index()).fold(self.from, usize::min);
        }
    }

    /// The first of the quarry in reading order.
    #[inline(always)]
    pub fn find(&mut self, unvisited: &CellSet) -> Option<Cell> {
        (self.quarry_count > 0).then(|| {
            self.first_unvisited = first_one(self.first_unvisited, |at| unvisited.word_at(at));
            self.from =
                first_one(self.from, |at| unvisited.word_at(at) & !self.untouched.word_at(at));
            Cell::from_index(self.from)
        })
    }
}

/// The first index from `at` on whose bit is set. There must be one.
#[inline(always)]
fn first_one(mut at: usize, word: impl Fn(Cell) -> u64) -> usize {
    loop {
        match word(Cell::from_index(at)) {
            0 => at += 64,
            bits => return at + bits.trailing_zeros() as usize,
        }
    }
}
