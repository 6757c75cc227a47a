//! Shows Wilson's walk. The generator never erases a loop by hand, so this does it for the eye.

use maze_core::{Cell, CellSet, Grid, Observer, Role};

use super::Carver;

/// The current walk, without its loops. It stays empty unless an observer is watching.
pub(crate) struct WalkView {
    trail: Vec<Cell>,
    on_trail: CellSet,
}

impl WalkView {
    #[inline(always)]
    pub fn new<O: Observer>(grid: &impl Grid) -> Self {
        let on_trail = CellSet::new(if O::WATCHING { grid.cell_bound() } else { 0 });
        Self { trail: Vec::new(), on_trail }
    }

    /// Shows the walker arriving at `cell`, and the loop vanishing if it has been there before.
    #[inline(always)]
    pub fn arrive<G: Grid, O: Observer>(&mut self, cell: Cell, carver: &mut Carver<G, O>) {
        if !O::WATCHING || self.trail.last() == Some(&cell) {
            return;
        }
        if self.on_trail.insert(cell) {
            self.trail.push(cell);
            carver.mark(cell, Role::Walk);
        }
        while let Some(erased) = self.trail.pop_if(|last| *last != cell) {
            self.on_trail.remove(erased);
            carver.mark(erased, Role::Unvisited);
        }
        carver.step(cell);
    }
}
