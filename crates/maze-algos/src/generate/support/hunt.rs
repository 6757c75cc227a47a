//! Finds where hunt-and-kill walks on, without scanning the grid from the top each time.

use maze_core::{Cell, CellSet, Grid, Id, Side};

/// The cells that have a visited neighbour, and the index before which none of them is unvisited.
pub(crate) struct Hunt {
    touched: CellSet,
    from: usize,
    to: usize,
}

impl Hunt {
    #[inline(always)]
    pub fn new(grid: &impl Grid) -> Self {
        Self { touched: CellSet::new(grid.cell_bound()), from: usize::MAX, to: 0 }
    }

    /// Notes that `cell` is visited.
    #[inline(always)]
    pub fn note<G: Grid>(&mut self, grid: &G, cell: Cell) {
        for side in (0..grid.side_count().min(G::MAX_SIDES)).map(Side::new) {
            let neighbour = grid.neighbour(cell, side);
            self.touched.insert_if(true, neighbour);
            (self.from, self.to) =
                (self.from.min(neighbour.index()), self.to.max(neighbour.index()));
        }
    }

    /// The first of `unvisited`, in reading order, that has a visited neighbour.
    #[inline(always)]
    pub fn find(&mut self, unvisited: &CellSet) -> Option<Cell> {
        while self.from <= self.to {
            let first = Cell::from_index(self.from);
            let found = self.touched.word_at(first) & unvisited.word_at(first);
            self.from += found.trailing_zeros() as usize;
            if found != 0 {
                return Some(Cell::from_index(self.from));
            }
        }
        (self.from, self.to) = (usize::MAX, 0);
        None
    }
}
