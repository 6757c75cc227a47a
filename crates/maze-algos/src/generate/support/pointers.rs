//! A maze held as a pointer in each cell, for origin shift.

use std::collections::VecDeque;

use maze_core::{Cell, CellMap, Event, Grid, Observer, Side};

use crate::Carver;

/// For each cell, the side through which it points. A wall is open while a cell points through it.
/// An observer hears of each change, but the carver gets only the passages that are left at the end.
pub(crate) struct Pointers(CellMap<u8>);

const NONE: u8 = u8::MAX;

impl Pointers {
    /// Each cell points along a shortest way to one of `origins`. No such pointer lasts to the end,
    /// so they are made only for an observer.
    #[inline(always)]
    pub fn towards(carver: &mut Carver<impl Grid, impl Observer>, origins: &[Cell]) -> Self {
        let (grid, mut pointers) = (carver.grid(), Self(CellMap::new(carver.grid(), NONE)));
        if carver.is_watched() {
            let (mut unreached, mut queue) = (grid.all_cells(), VecDeque::from(origins.to_vec()));
            origins.iter().for_each(|&origin| _ = unreached.remove(origin));
            while let Some(cell) = queue.pop_front() {
                for side in grid.remove_neighbours(cell, &mut unreached) {
                    queue.push_back(grid.neighbour(cell, side));
                    pointers.point(carver, grid.neighbour(cell, side), grid.back(cell, side));
                }
            }
        }
        pointers
    }

    /// Points `cell`, which has no pointer, through `side`.
    #[inline(always)]
    pub fn point(&mut self, carver: &mut Carver<impl Grid, impl Observer>, cell: Cell, side: Side) {
        self.0[cell] = side.number() as u8;
        if carver.is_watched() && !self.points_back(carver.grid(), cell, side) {
            carver.observer.see(Event::Open(carver.grid().wall(cell, side)));
        }
    }

    /// Takes away the pointer of `cell`.
    #[inline(always)]
    pub fn drop(&mut self, carver: &mut Carver<impl Grid, impl Observer>, cell: Cell) {
        let side = Side::new(std::mem::replace(&mut self.0[cell], NONE).into());
        if carver.is_watched() && !self.points_back(carver.grid(), cell, side) {
            carver.observer.see(Event::Close(carver.grid().wall(cell, side)));
        }
    }

    fn points_back(&self, grid: &impl Grid, cell: Cell, side: Side) -> bool {
        usize::from(self.0[grid.neighbour(cell, side)]) == grid.back(cell, side).number()
    }

    /// Hands the carver the walls through which the cells point.
    #[inline(always)]
    pub fn finish(self, carver: &mut Carver<impl Grid, impl Observer>) {
        let grid = carver.grid();
        for cell in grid.cells().filter(|&cell| self.0[cell] != NONE) {
            carver.passages.insert(grid.wall(cell, Side::new(self.0[cell].into())));
        }
    }
}
