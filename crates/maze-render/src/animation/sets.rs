//! Which cells passages connect, so that each set keeps a colour of its own.

use maze_core::{Cell, CellMap, Grid, Id};

pub(super) struct Sets {
    /// The name of each cell's set: one of its cells.
    names: CellMap<Cell>,
    /// Each set is a ring of its cells.
    next: CellMap<Cell>,
    sizes: CellMap<u32>,
}

impl Sets {
    pub fn new(grid: &impl Grid) -> Self {
        let mut names = CellMap::new(grid, Cell::default());
        grid.cells().for_each(|cell| names[cell] = cell);
        Self { next: names.clone(), names, sizes: CellMap::new(grid, 1) }
    }

    pub fn name(&self, cell: Cell) -> usize {
        self.names[cell].index()
    }

    /// Merges the sets of two cells. The smaller takes the other's name, and `renamed` hears of it.
    pub fn join(&mut self, ends: [Cell; 2], mut renamed: impl FnMut(Cell)) {
        let [a, b] = ends.map(|end| self.names[end]);
        if a == b {
            return;
        }
        let (small, large) = if self.sizes[a] < self.sizes[b] { (a, b) } else { (b, a) };
        let mut cell = small;
        for _ in 0..self.sizes[small] {
            self.names[cell] = large;
            renamed(cell);
            cell = self.next[cell];
        }
        self.sizes[large] += self.sizes[small];
        (self.next[small], self.next[large]) = (self.next[large], self.next[small]);
    }
}
