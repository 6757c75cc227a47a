//! The description of a grid.

use std::fmt;

use crate::grid::Indexing;
use crate::{Error, Grid, Mask, Square};

/// The shape of a grid's cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// Four neighbours.
    #[default]
    Square,
    /// Six neighbours; odd rows lie half a cell to the right.
    Hex,
    /// Three neighbours; the top left cell points up.
    Triangle,
    /// Rings round a centre cell.
    Polar,
}

impl Shape {
    /// Every shape.
    pub const ALL: &[Self] = &[Self::Square, Self::Hex, Self::Triangle, Self::Polar];

    /// The name on the command line and in files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Square => "square",
            Self::Hex => "hex",
            Self::Triangle => "triangle",
            Self::Polar => "polar",
        }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Which opposite borders are joined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Wrap {
    /// Left and right.
    pub x: bool,
    /// Top and bottom.
    pub y: bool,
}

impl Wrap {
    /// Every choice.
    pub const ALL: &[Self] = &[
        Self { x: false, y: false },
        Self { x: true, y: false },
        Self { x: false, y: true },
        Self { x: true, y: true },
    ];

    /// The name on the command line and in files.
    pub const fn name(self) -> &'static str {
        ["none", "x", "y", "both"][self.x as usize + 2 * self.y as usize]
    }
}

/// Everything that decides a grid. [`AnyGrid::new`](crate::AnyGrid::new) builds it.
///
/// ```
/// use maze_core::{AnyGrid, Grid, Layout, Shape};
///
/// let tower = Layout { levels: 3, ..Layout::new(Shape::Hex, 8, 5) };
/// assert_eq!(AnyGrid::new(tower)?.cell_count(), 120);
/// # Ok::<(), maze_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The shape of the cells.
    pub shape: Shape,
    /// Cells in a row. For a polar grid, the rings, counting the centre cell as one.
    pub width: u32,
    /// Rows. For a polar grid, the same as `width`.
    pub height: u32,
    /// Floors, joined by stairs.
    pub levels: u32,
    /// The borders that are joined.
    pub wrap: Wrap,
    /// The outline of each level, of the same width and height.
    pub mask: Option<Mask>,
}

impl Layout {
    /// The most columns, rows or levels.
    pub const MAX_SIDE: u32 = 1_000_000;

    /// One level, not wrapped and not masked.
    pub fn new(shape: Shape, width: u32, height: u32) -> Self {
        Self { shape, width, height, levels: 1, wrap: Wrap::default(), mask: None }
    }

    /// Whether this is a plain rectangle of square cells, which is a [`Square`].
    pub fn is_plain_square(&self) -> bool {
        *self == Self::new(Shape::Square, self.width, self.height)
    }

    /// How many cells the grid has before a mask takes any away. This allocates nothing large, so
    /// it can tell whether a grid is worth building.
    ///
    /// # Errors
    /// Whatever [`AnyGrid::new`](crate::AnyGrid::new) would refuse.
    pub fn places(&self) -> Result<u64, Error> {
        crate::shape::tiling(self).map(|(_, places)| places)
    }

    /// The grid's [`cell_bound`](Grid::cell_bound), which is what its memory grows with: its
    /// places and their padding. This too allocates nothing large.
    ///
    /// # Errors
    /// As [`places`](Self::places).
    pub fn cell_bound(&self) -> Result<u64, Error> {
        let (tiling, _) = crate::shape::tiling(self)?;
        Ok(if self.is_plain_square() {
            Square::new(self.width, self.height)?.cell_bound() as u64
        } else {
            Indexing::new(self, &*tiling).bound()
        })
    }

    pub(crate) fn check_size(sides: &[u32], cells: u64, limit: u64) -> Result<(), Error> {
        if sides.contains(&0) {
            Err(Error::Empty)
        } else if let Some(&side) = sides.iter().find(|&&side| side > Self::MAX_SIDE) {
            Err(Error::SideTooLong { side, limit: Self::MAX_SIDE })
        } else if cells > limit {
            Err(Error::TooManyCells { cells, limit })
        } else {
            Ok(())
        }
    }
}
