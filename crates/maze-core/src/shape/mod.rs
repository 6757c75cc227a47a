//! The shapes, a file each, and their table.

mod hex;
mod polar;
mod square;
mod triangle;

pub(crate) use square::SquareTiling;

use crate::Point;
use crate::tiling::ShapeSpec;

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
    /// A shape of your own: see [`tiling`](crate::tiling).
    Custom(&'static ShapeSpec),
}

impl Shape {
    /// Every shape that can be read from its name.
    pub const ALL: &[Self] = &[Self::Square, Self::Hex, Self::Triangle, Self::Polar];

    /// What the shape's file says of it.
    pub const fn spec(self) -> &'static ShapeSpec {
        match self {
            Self::Square => &square::SPEC,
            Self::Hex => &hex::SPEC,
            Self::Triangle => &triangle::SPEC,
            Self::Polar => &polar::SPEC,
            Self::Custom(spec) => spec,
        }
    }

    /// The name on the command line and in files.
    pub const fn name(self) -> &'static str {
        self.spec().name
    }

    /// Whether its cells and walls can be shown as square tiles.
    pub const fn is_square(self) -> bool {
        matches!(self, Self::Square)
    }

    /// The width and height of one level whose drawing is about as large as `room`, in cells.
    pub fn filling(self, room: Point) -> (u32, u32) {
        (self.spec().filling)(room)
    }
}

crate::spelled!(Shape, by name);
