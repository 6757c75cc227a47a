//! An outline for a maze.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::error::{MAX_PLACES, check_size};
use crate::{Cell, CellSet, Error};

/// Tells for each column and row whether it holds a cell.
///
/// It is printed, parsed and stored as rows of `#` for inside and `.` for outside.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Mask {
    width: u32,
    height: u32,
    inside: CellSet,
}

impl Mask {
    /// Asks `is_inside(x, y)` about every place, in reading order.
    ///
    /// # Errors
    /// If the size is zero or beyond [`Mesh::MAX_CELLS`](crate::Mesh::MAX_CELLS), or nothing is inside.
    pub fn from_fn(
        width: u32,
        height: u32,
        mut is_inside: impl FnMut(u32, u32) -> bool,
    ) -> Result<Self, Error> {
        let places = u64::from(width) * u64::from(height);
        check_size(&[width, height], places, MAX_PLACES)?;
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

    /// The columns and rows that are inside, in reading order.
    pub fn places(&self) -> impl Iterator<Item = (u32, u32)> {
        self.inside.iter().map(|Cell(index)| (index % self.width, index / self.width))
    }

    /// A bit for each of 64 places in reading order, from this one on.
    pub(crate) fn word_at(&self, x: u32, y: u32) -> u64 {
        self.inside.word_at(Cell(y * self.width + x))
    }
}

impl From<Mask> for Vec<String> {
    fn from(mask: Mask) -> Self {
        let row =
            |y| (0..mask.width).map(|x| if mask.contains(x, y) { '#' } else { '.' }).collect();
        (0..mask.height).map(row).collect()
    }
}

impl TryFrom<Vec<String>> for Mask {
    type Error = Error;

    fn try_from(rows: Vec<String>) -> Result<Self, Error> {
        let width = rows.first().map_or(0, String::len);
        if rows.iter().any(|row| row.len() != width || row.contains(|c| c != '#' && c != '.')) {
            return Err(Error::BadMask);
        }
        let is_inside = |x, y| rows[y as usize].as_bytes()[x as usize] == b'#';
        Self::from_fn(width as u32, rows.len() as u32, is_inside)
    }
}

impl fmt::Display for Mask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Vec::from(self.clone()).iter().try_for_each(|row| writeln!(f, "{row}"))
    }
}

/// Reads rows that any white space parts.
impl FromStr for Mask {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.split_whitespace().map(String::from).collect::<Vec<_>>().try_into()
    }
}
