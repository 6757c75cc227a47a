//! The index of each place and wall of a mesh.
//!
//! As in a [`Square`](crate::Square), rows are padded and have empty rows around them. Where a
//! shape's cells alternate, each row also starts a little earlier than the last, so that a step in
//! one direction is the same all over the grid:
//!
//! ```text
//!   32  33  34        three rows of hexes with a stride of 16:
//!     48  49  50      south-east is always 16 on, and south-west 15
//!   63  64  65
//! ```

use super::window::Window;
use crate::tiling::{Place, Tiling};
use crate::{Cell, Error, Layout, Side};

#[derive(Clone, Copy, Debug)]
pub(super) struct Indexing {
    /// The most cells in a row.
    pub longest: u32,
    pub stride: u32,
    /// See [`Tiling::shear`].
    pub shear: u32,
    /// How far apart the indices of two levels are.
    pub storey: u64,
    levels: u32,
    /// The most sides that a cell has, without stairs and with them.
    pub flat_sides: usize,
    pub side_count: usize,
    /// A power of two, and whole bytes of a set. A wall is named by its first cell and side.
    pub walls_per_cell: u32,
}

impl Indexing {
    pub fn new(layout: &Layout, tiling: &dyn Tiling) -> Result<Self, Error> {
        let row_length = |row| tiling.row_length(row).unwrap_or(layout.width);
        let longest = (0..layout.height).map(row_length).max().unwrap_or(0);
        let sides_in_row = |y: u32| {
            let is_even = tiling.row_repeats(y) || layout.crossings.is_some();
            let samples = row_length(y).min(if is_even { 5 } else { u32::MAX });
            let columns = (0..samples).chain(row_length(y).checked_sub(1));
            columns.map(move |x| tiling.sides((x.into(), y.into())))
        };
        let flat_sides = (0..layout.height).flat_map(sides_in_row).max().unwrap_or(0);
        let side_count = flat_sides.max(1) + if layout.levels > 1 { 2 } else { 0 };
        if side_count > Side::LIMIT {
            let limit = Side::LIMIT;
            return layout.shape.refuse(format!(
                "a cell has {side_count} sides with any stairs; the limit is {limit}"
            ));
        }
        let stride = Window::stride_for(longest + 2);
        Ok(Self {
            longest,
            stride,
            shear: tiling.shear().min(2),
            storey: u64::from(stride) * u64::from(layout.height + 1),
            levels: layout.storeys(),
            flat_sides,
            side_count,
            walls_per_cell: side_count.next_power_of_two().max(8) as u32,
        })
    }

    /// Every cell's index is below this.
    pub fn bound(&self) -> u64 {
        self.storey * u64::from(self.levels) + self.first()
    }

    /// How many places could have this much padding, with every wall's index in 32 bits.
    pub fn most_places(&self, places: u64) -> u64 {
        // Stairs from the first level lead down too.
        let needed = self.bound() + if self.levels > 1 { self.storey } else { 0 };
        places * ((1 << 32) / u64::from(self.walls_per_cell)) / needed
    }

    /// The index of the first place.
    pub fn first(&self) -> u64 {
        (Window::ROWS_ABOVE * self.stride).into()
    }

    /// The index of a place of the first level. Just beyond the border, that is no place's index.
    pub fn index(&self, (x, y): Place) -> i64 {
        self.first() as i64 + y * i64::from(self.stride) + x - ((y * i64::from(self.shear)) >> 1)
    }

    pub fn cell(&self, place: Place, level: u32) -> Cell {
        Cell(level * self.storey as u32 + self.index(place) as u32)
    }

    /// The place and level of `cell`.
    pub fn place(&self, cell: Cell) -> (Place, u32) {
        let (offset, storey) = (cell.0.wrapping_sub(self.first() as u32), self.storey as u32);
        let y = i64::from(offset % storey * 2 / (2 * self.stride - self.shear));
        let x = self.first() as i64 + i64::from(offset % storey) - self.index((0, y));
        ((x, y), offset / storey)
    }
}
