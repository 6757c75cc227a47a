//! Finds where hunt-and-kill walks on, without scanning the grid from the top each time.

use maze_core::{Cell, CellSet, Grid, Id};

/// The unvisited cells beside a visited one.
pub(crate) struct OrderedFrontier {
    /// The cells with no visited neighbour.
    unseen: CellSet,
    len: usize,
    /// No frontier cell lies before this index.
    from: usize,
    /// No unvisited cell lies before this index.
    first_unvisited: usize,
}

impl OrderedFrontier {
    #[inline(always)]
    pub fn new(grid: &impl Grid) -> Self {
        Self { unseen: grid.all_cells(), len: 0, from: 0, first_unvisited: 0 }
    }

    /// Begins in a new part of the grid.
    #[inline(always)]
    pub fn start_at(&mut self, cell: Cell) {
        self.unseen.remove(cell);
        (self.len, self.from) = (1, cell.index());
    }

    /// Takes `cell` off the frontier as it is visited, and adds its unseen neighbours.
    #[inline(always)]
    pub fn replace_by_neighbours(&mut self, grid: &impl Grid, cell: Cell) {
        let fresh = grid.remove_neighbours(cell, &mut self.unseen);
        self.len = self.len + fresh.len() - 1;
        // Soon everything above the last find is visited, and no walk can lead back there.
        if self.first_unvisited < self.from {
            std::hint::cold_path();
            self.from =
                fresh.map(|side| grid.neighbour(cell, side).index()).fold(self.from, usize::min);
        }
    }

    /// The hunt.
    #[inline(always)]
    pub fn first_in_reading_order(&mut self, unvisited: &CellSet) -> Option<Cell> {
        (self.len > 0).then(|| {
            self.first_unvisited = first_one(self.first_unvisited, |at| unvisited.word_at(at));
            self.from = first_one(self.from, |at| unvisited.word_at(at) & !self.unseen.word_at(at));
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
