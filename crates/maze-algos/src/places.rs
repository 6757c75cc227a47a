//! Cells that are named by a word, or drawn by lot.

use std::fmt;
use std::str::FromStr;

use maze_core::{AnyGrid, Cell, Coord, ParseError};

use crate::random::{Draw, Stream};

/// Where carving begins. It reads from `X,Y`, `center` or `random`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Start {
    /// These coordinates.
    At(Coord),
    /// The middle of the first level.
    Centre,
    /// Any cell, with equal odds. Of the built-in generators, only Wilson's has another default.
    Random,
}

impl Start {
    /// Its cell, unless the generator is to draw one.
    ///
    /// # Errors
    /// If it lies outside `grid`.
    pub fn cell(self, grid: &AnyGrid) -> Result<Option<Cell>, maze_core::Error> {
        match self {
            Self::At(coord) => grid.cell_at(coord).map(Some),
            Self::Centre => Ok(Some(grid.centre(0))),
            Self::Random => Ok(None),
        }
    }
}

impl<T: Into<Coord>> From<T> for Start {
    fn from(coord: T) -> Self {
        Self::At(coord.into())
    }
}

impl FromStr for Start {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text.trim().to_lowercase().as_str() {
            "center" | "centre" => Ok(Self::Centre),
            "random" => Ok(Self::Random),
            _ => text
                .parse()
                .map(Self::At)
                .map_err(|why| ParseError(format!("{why}; or center, or random"))),
        }
    }
}

impl fmt::Display for Start {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::At(coord) => coord.fmt(f),
            Self::Centre => f.write_str("center"),
            Self::Random => f.write_str("random"),
        }
    }
}

/// Endless fair draws from the cells of one `part` of the grid. They have a stream of their own, so
/// they are independent of the walls that `seed` gives.
pub fn random_cells(grid: &AnyGrid, part: usize, seed: u64) -> impl Iterator<Item = Cell> {
    let mut rng = Stream::Ends.of(seed);
    let size = if part < grid.part_count() { grid.part_size(part) } else { 0 };
    std::iter::from_fn(move || grid.part_cell(part, (size > 0).then(|| rng.index(size))?))
}
