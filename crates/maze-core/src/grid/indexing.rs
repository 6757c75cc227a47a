//! The index of each place of a mesh.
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
use crate::{Cell, Layout};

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
}

impl Indexing {
    /// The most indices, such that each has room for eight walls in 32 bits.
    pub const MAX: u64 = 1 << 29;

    pub fn new(layout: &Layout, tiling: &dyn Tiling) -> Self {
        let row_length = |row| tiling.row_length(row).unwrap_or(layout.width);
        let longest = (0..layout.height).map(row_length).max().unwrap_or(0);
        let stride = Window::stride_for(longest + 2);
        let storey = u64::from(stride) * u64::from(layout.height + 1);
        Self { longest, stride, shear: tiling.shear().min(2), storey, levels: layout.levels }
    }

    /// Every cell's index is below this.
    pub fn bound(&self) -> u64 {
        self.storey * u64::from(self.levels) + self.first()
    }

    /// The indices that must fit [`MAX`](Self::MAX): stairs from the first level lead down too.
    pub fn needed(&self) -> u64 {
        self.bound() + if self.levels > 1 { self.storey } else { 0 }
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
