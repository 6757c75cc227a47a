//! A cell's neighbourhood, as offsets from the cell.

use std::hint::select_unpredictable;

use super::indexing::Indexing;
use crate::tiling::{Place, Tiling};
use crate::{Cell, CellSet, Heading, Layout, Side, Sides, Wall};

/// Most cells of a grid share one or two of these. A side on the border leads to no cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(align(128))]
pub(super) struct Pattern {
    /// What to add to the cell's index to cross each side; 0 where it has no such side.
    pub steps: [u32; 8],
    /// What to add to eight times the cell's index to name the wall on each side.
    wall_steps: [u32; 8],
    pub backs: [Side; 8],
    pub headings: [Heading; 8],
    /// The sides that the cell has.
    pub sides: Sides,
    /// The sides whose neighbour comes later in reading order.
    pub own: Sides,
    /// The sides whose neighbour lies across a wrapped border.
    pub wrapped: Sides,
}

impl Pattern {
    /// The pattern of `place`, on any level.
    pub fn at(
        place: Place,
        layout: &Layout,
        tiling: &dyn Tiling,
        indexing: &Indexing,
        flat_sides: usize,
    ) -> Self {
        let mut pattern = Self::default();
        let wrap =
            |at: i64, length: u32, wraps| if wraps { at.rem_euclid(length.into()) } else { at };
        for side in 0..tiling.sides(place) {
            let Some(beyond @ (x, y)) = tiling.neighbour(place, side) else { continue };
            let leads_back = |&back: &usize| tiling.neighbour(beyond, back) == Some(place);
            let back = (0..tiling.sides(beyond)).find(leads_back).unwrap_or(0);
            let to = (wrap(x, layout.width, layout.wrap.x), wrap(y, layout.height, layout.wrap.y));
            pattern.link(
                side,
                indexing.index(to) - indexing.index(place),
                back,
                tiling.heading(place, side),
            );
            if to != beyond {
                pattern.wrapped = pattern.wrapped.with(Side::new(side));
            }
        }
        if layout.levels > 1 {
            let (down, up, storey) = (flat_sides, flat_sides + 1, indexing.storey as i64);
            pattern.link(down, -storey, up, Heading::Down);
            pattern.link(up, storey, down, Heading::Up);
        }
        pattern
    }

    #[inline(always)]
    pub fn neighbour(&self, cell: Cell, side: Side) -> Cell {
        Cell(cell.0.wrapping_add(self.steps[side.number()]))
    }

    #[inline(always)]
    pub fn wall(&self, cell: Cell, side: Side) -> Wall {
        Wall(cell.0.wrapping_mul(8).wrapping_add(self.wall_steps[side.number()]))
    }

    /// As [`Grid::sides_into`](crate::Grid::sides_into), a side at a time.
    #[inline(never)]
    pub fn sides_into(&self, cell: Cell, cells: &CellSet) -> Sides {
        self.sides_where(|side| cells.contains(self.neighbour(cell, side)))
    }

    /// As [`Grid::remove_neighbours`](crate::Grid::remove_neighbours), a side at a time.
    #[inline(never)]
    pub fn remove_neighbours(&self, cell: Cell, cells: &mut CellSet) -> Sides {
        // A side that the cell lacks must not lead to the cell itself.
        let beyond = |side| {
            select_unpredictable(self.sides.contains(side), self.neighbour(cell, side), Cell(0))
        };
        self.sides_where(|side| cells.remove(beyond(side)))
    }

    /// The sides that pass `test`. The loop is unrolled, and may test sides that the cell lacks.
    #[inline(always)]
    pub fn sides_where(&self, test: impl FnMut(Side) -> bool) -> Sides {
        self.sides
            & match self.sides.bits() {
                ..16 => Sides::matching(4, test),
                16..64 => Sides::matching(6, test),
                _ => Sides::matching(8, test),
            }
    }

    fn link(&mut self, side: usize, step: i64, back: usize, heading: Heading) {
        self.sides = self.sides.with(Side::new(side));
        (self.steps[side], self.backs[side], self.headings[side]) =
            (step as u32, Side::new(back), heading);
        if step > 0 {
            self.own = self.own.with(Side::new(side));
            self.wall_steps[side] = side as u32;
        } else {
            self.wall_steps[side] = (8 * step + back as i64) as u32;
        }
    }
}
