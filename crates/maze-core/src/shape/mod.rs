//! The shapes, a file each, and their table.

mod hex;
mod octagon;
mod polar;
mod square;
mod triangle;
mod weave;

pub(crate) use {square::SquareTiling, weave::Weave};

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
    /// Octagons with eight neighbours, and small squares between them.
    Octagon,
    /// Squares, with the layout's [`crossings`](crate::Layout::crossings). It is not chosen by name:
    /// maze-algos' `weave` makes it of a square layout.
    Weave,
    /// A shape of your own: see [`tiling`](crate::tiling).
    Custom(&'static ShapeSpec),
}

impl Shape {
    /// Every shape that can be chosen by its name.
    pub const ALL: &[Self] = &[Self::Square, Self::Hex, Self::Triangle, Self::Polar, Self::Octagon];

    /// What the shape's file says of it.
    pub const fn spec(self) -> &'static ShapeSpec {
        match self {
            Self::Square => &square::SPEC,
            Self::Hex => &hex::SPEC,
            Self::Triangle => &triangle::SPEC,
            Self::Polar => &polar::SPEC,
            Self::Octagon => &octagon::SPEC,
            Self::Weave => &weave::SPEC,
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
