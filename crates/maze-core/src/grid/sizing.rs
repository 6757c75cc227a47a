//! How large a layout's grid would be, without building it.

use super::indexing::Indexing;
use crate::error::check_size;
use crate::tiling::Tiling;
use crate::{Error, GridLookup, Layout, Mask, Square, error};

impl Layout {
    /// How many cells the grid has before a mask takes any away. This allocates nothing large, so
    /// it can tell whether a grid is worth building.
    ///
    /// # Errors
    /// If the size is zero or too large, or the shape cannot tile or connect it.
    pub fn places(&self) -> Result<u64, Error> {
        self.count_places(&*self.tiling()?)
    }

    /// The grid's [`cell_bound`](GridLookup::cell_bound), which is what its memory grows with: its
    /// places and their padding. This too allocates nothing large.
    ///
    /// # Errors
    /// As [`places`](Self::places).
    pub fn cell_bound(&self) -> Result<u64, Error> {
        if self.is_plain_square() {
            return Ok(Square::new(self.width, self.height)?.cell_bound() as u64);
        }
        let tiling = self.tiling()?;
        self.count_places(&*tiling)?;
        Ok(Indexing::new(self, &*tiling)?.bound())
    }

    /// The same layout with about `scale` times as many columns and rows, if that can be built.
    pub fn scaled(&self, scale: f64) -> Option<Self> {
        let sides = [self.width, self.height].map(|side| f64::from(side) * scale + 1e-6);
        // Wrapped sides and some shapes need a few cells, or an even number.
        let sizes = [sides.map(|side| (side as u32).max(1)), sides.map(crate::tiling::even)];
        sizes.into_iter().find_map(|[width, height]| {
            let sample = |at: u32, of: u32, side: u32| {
                ((2 * u64::from(at) + 1) * u64::from(side) / (2 * u64::from(of))) as u32
            };
            let mask = self.mask.as_ref().map(|mask| {
                Mask::from_fn(width, height, |x, y| {
                    mask.contains(sample(x, width, self.width), sample(y, height, self.height))
                })
            });
            let mask = mask.transpose().ok()?;
            let mut layout = Self { width, height, mask, crossings: None, ..*self };
            // Crossings keep their density, so they are cut off or repeated and not stretched.
            let repeat = |at: u32, side: u32| 1 + (at - 1) % ((side - 2) / 2 * 2).max(2);
            layout.crossings = self.crossings.as_ref().and_then(|old| {
                let was_crossing =
                    |x, y| old.contains(repeat(x, self.width), repeat(y, self.height));
                Mask::from_fn(width, height, |x, y| layout.can_cross(x, y) && was_crossing(x, y))
                    .ok()
            });
            layout.places().is_ok().then_some(layout)
        })
    }

    pub(super) fn count_places(&self, tiling: &dyn Tiling) -> Result<u64, Error> {
        let row_length = |row| u64::from(tiling.row_length(row).unwrap_or(self.width));
        let level: u64 = (0..self.height).map(row_length).sum();
        let places = level.saturating_mul(self.levels.into());
        if places == 0 {
            return Err(Error::Empty);
        } else if self.is_plain_square() {
            check_size(&[], places, Square::MAX_CELLS)?;
        } else {
            check_size(&[], places, error::MAX_PLACES)?;
            // Narrow or uneven levels are mostly padding, and can run out of indices first.
            check_size(&[], places, Indexing::new(self, tiling)?.most_places(places))?;
        }
        Ok(places)
    }
}
