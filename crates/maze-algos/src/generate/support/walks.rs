//! What Wilson's algorithm knows of each cell.

use maze_core::{Cell, CellMap, CellSet, Grid, Observer, Role, Side};

use crate::Carver;

/// For each cell: that it is in the maze, or else the side by which a walk last left it.
pub(crate) struct Walks {
    /// The side's number, or one of the two marks below. So one load answers every question.
    states: CellMap<u8>,
    /// The walks so far, without their loops. They are listed only for an observer.
    shown: (Vec<Cell>, CellSet),
}

const IN_MAZE: u8 = u8::MAX - 1;
const NO_CELL: u8 = u8::MAX;

impl Walks {
    #[inline(always)]
    pub fn new(carver: &Carver<impl Grid, impl Observer>) -> Self {
        let (grid, mut states) = (carver.grid(), CellMap::new(carver.grid(), NO_CELL));
        grid.cells().for_each(|cell| states[cell] = 0);
        let bound = if carver.is_watched() { grid.cell_bound() } else { 0 };
        Self { states, shown: (Vec::new(), CellSet::new(bound)) }
    }

    /// Beyond the border, this and [`is_outside_maze`](Self::is_outside_maze) are both false.
    #[inline(always)]
    pub fn is_in_maze(&self, cell: Cell) -> bool {
        self.states.get(cell) == Some(&IN_MAZE)
    }

    #[inline(always)]
    pub fn is_outside_maze(&self, cell: Cell) -> bool {
        self.states.get(cell).is_some_and(|&state| state < IN_MAZE)
    }

    #[inline(always)]
    pub fn set_last_exit(&mut self, cell: Cell, side: Side) {
        self.states[cell] = side.number() as u8;
    }

    /// Adds `cell` to the maze, and gives the side by which a walk last left it.
    #[inline(always)]
    pub fn add_to_maze(&mut self, cell: Cell) -> Side {
        Side::new(std::mem::replace(&mut self.states[cell], IN_MAZE).into())
    }

    /// Shows the walker arriving at `cell`. If the walk crosses itself, the loop vanishes in `step`.
    #[inline(always)]
    pub fn show(&mut self, carver: &mut Carver<impl Grid, impl Observer>, cell: Cell, step: usize) {
        let (walk, on_walk) = &mut self.shown;
        if !carver.is_watched() {
            return;
        } else if on_walk.insert(cell) {
            walk.push(cell);
            carver.mark(cell, Role::Walk);
        } else {
            carver.step(step);
            while let Some(erased) = walk.pop_if(|last| *last != cell) {
                on_walk.remove(erased);
                carver.mark(erased, Role::Unvisited);
            }
        }
        carver.end_turn(cell);
    }
}
