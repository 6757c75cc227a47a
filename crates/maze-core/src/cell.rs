//! The names of cells and walls.

use std::fmt;
use std::str::FromStr;

use crate::ParseError;

/// Something that is known by a small index: a [`Cell`] or a [`Wall`].
pub trait Id: Copy {
    /// The id with this index.
    fn from_index(index: usize) -> Self;

    /// The index, for use in an array.
    fn index(self) -> usize;
}

/// A cell of a grid.
///
/// Cells sort in reading order. Their indices have gaps, which spare the inner loops their border
/// tests; [`number`](crate::GridLookup::number) counts cells without gaps, and
/// [`AnyGrid::coord`](crate::AnyGrid::coord) gives a cell's coordinates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(pub(crate) u32);

/// The wall between two neighbouring cells. An open wall is a passage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Wall(pub(crate) u32);

impl Id for Cell {
    #[inline]
    fn from_index(index: usize) -> Self {
        Self(index as u32)
    }

    #[inline]
    fn index(self) -> usize {
        self.0 as usize
    }
}

impl Id for Wall {
    #[inline]
    fn from_index(index: usize) -> Self {
        Self(index as u32)
    }

    #[inline]
    fn index(self) -> usize {
        self.0 as usize
    }
}

/// Where a cell lies, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Coord {
    /// The column; on a polar grid the ring, from the centre.
    pub x: u32,
    /// The row; on a polar grid the place in the ring, clockwise from the top.
    pub y: u32,
    /// The level.
    pub z: u32,
}

impl From<(u32, u32)> for Coord {
    fn from((x, y): (u32, u32)) -> Self {
        Self { x, y, z: 0 }
    }
}

impl From<(u32, u32, u32)> for Coord {
    fn from((x, y, z): (u32, u32, u32)) -> Self {
        Self { x, y, z }
    }
}

/// Prints `X,Y`, or `X,Y,Z` above the first level.
impl fmt::Display for Coord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.z {
            0 => write!(f, "{},{}", self.x, self.y),
            z => write!(f, "{},{},{z}", self.x, self.y),
        }
    }
}

/// Reads `X,Y` or `X,Y,Z`.
impl FromStr for Coord {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let numbers: Result<Vec<u32>, _> =
            text.split(',').map(|part| part.trim().parse()).collect();
        match numbers.as_deref() {
            Ok(&[x, y]) => Ok((x, y).into()),
            Ok(&[x, y, z]) => Ok((x, y, z).into()),
            _ => Err(ParseError(
                "use X,Y (or X,Y,Z with levels), counted from 0 at the top left".into(),
            )),
        }
    }
}

crate::spelled!(Coord);
