//! An outline for a maze.

use crate::{Cell, CellSet, Error, Layout, Mesh};

/// Tells for each column and row whether it holds a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mask {
    width: u32,
    height: u32,
    inside: CellSet,
}

impl Mask {
    /// Asks `is_inside(x, y)` about every place, in reading order.
    ///
    /// # Errors
    /// If the size is zero or beyond [`Mesh::MAX_CELLS`], or nothing is inside.
    pub fn from_fn(
        width: u32,
        height: u32,
        mut is_inside: impl FnMut(u32, u32) -> bool,
    ) -> Result<Self, Error> {
        let places = u64::from(width) * u64::from(height);
        Layout::check_size(&[width, height], places, Mesh::MAX_CELLS)?;
        let mut inside = CellSet::new(places as usize);
        for y in 0..height {
            for x in 0..width {
                inside.insert_if(is_inside(x, y), Cell(y * width + x));
            }
        }
        if inside.is_empty() {
            return Err(Error::EmptyMask);
        }
        Ok(Self { width, height, inside })
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// Whether there is a cell at this place.
    #[inline]
    pub fn contains(&self, x: u32, y: u32) -> bool {
        x < self.width && y < self.height && self.inside.contains(Cell(y * self.width + x))
    }

    /// A bit for each of 64 places in reading order, from this one on.
    pub(crate) fn word_at(&self, x: u32, y: u32) -> u64 {
        self.inside.word_at(Cell(y * self.width + x))
    }
}
