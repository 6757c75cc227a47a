//! Finds where hunt-and-kill walks on, without scanning the grid from the top each time.

use maze_core::{Cell, CellSet, Grid, Id, Side};

/// The cells with no visited neighbour, and the indices between which all candidates lie.
pub(crate) struct Hunt {
    untouched: CellSet,
    from: usize,
    to: usize,
}

impl Hunt {
    #[inline(always)]
    pub fn new(grid: &impl Grid) -> Self {
        Self { untouched: grid.all_cells(), from: usize::MAX, to: 0 }
    }

    /// Notes that `cell` is visited.
    #[inline(always)]
    pub fn note<G: Grid>(&mut self, grid: &G, cell: Cell) {
        grid.remove_neighbours(cell, &mut self.untouched);
        for side in (0..grid.side_count().min(G::MAX_SIDES)).map(Side::new) {
            let neighbour = grid.neighbour(cell, side);

            (self.from, self.to) =
                (self.from.min(neighbour.index()), self.to.max(neighbour.index()));
        }
    }

    /// The first of `unvisited`, in reading order, that has a visited neighbour.
    #[inline(always)]
    pub fn find(&mut self, unvisited: &CellSet) -> Option<Cell> {
        while self.from <= self.to {
            let first = Cell::from_index(self.from);
            let found = !self.untouched.word_at(first) & unvisited.word_at(first);
            self.from += found.trailing_zeros() as usize;
            if found != 0 {
                return Some(Cell::from_index(self.from));
            }
        }
        (self.from, self.to) = (usize::MAX, 0);
        None
    }
}
