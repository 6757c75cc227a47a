//! Colours. The fixed ones can be told apart with any common colour blindness.

use std::fmt;
use std::str::FromStr;

use maze_core::ParseError;
use serde::{Deserialize, Serialize};

use crate::Tile;

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    /// Black.
    pub const BLACK: Self = Self::hex(0x000000);
    /// White.
    pub const WHITE: Self = Self::hex(0xffffff);

    /// The colour `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue])
    }

    /// The colour `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f64) -> Self {
        let mix = |from: u8, to: u8| f64::from(from) + (f64::from(to) - f64::from(from)) * share;
        Self([0, 1, 2].map(|channel| mix(self.0[channel], other.0[channel]).round() as u8))
    }

    /// The shading scale, from yellow at 0 to violet at 1. It is viridis without its darkest end,
    /// on which black walls would vanish.
    pub(crate) fn shade(share: f64) -> Self {
        Self(colorous::VIRIDIS.eval_continuous(1.0 - 0.88 * share).into_array())
    }
}

/// Prints `#rrggbb`.
impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// Reads an opaque CSS colour.
impl FromStr for Colour {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match csscolorparser::parse(text).map(|colour| colour.to_rgba8()) {
            Ok([red, green, blue, 255]) => Ok(Self([red, green, blue])),
            _ => Err(ParseError("use an opaque CSS colour, such as navy or '#1b2130'".into())),
        }
    }
}

maze_core::spelled!(Colour);

/// The colours that can be chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Palette {
    /// The walls; black by default.
    pub wall: Colour,
    /// The passages and the background; white by default.
    pub floor: Colour,
    /// The route; red by default.
    pub route: Colour,
}

impl Default for Palette {
    fn default() -> Self {
        Self { wall: Colour::BLACK, floor: Colour::WHITE, route: Colour::hex(0xe8352e) }
    }
}

impl Palette {
    /// The colour of a tile, and of the mark that stands for it in a drawing.
    pub fn colour(&self, tile: Tile) -> Colour {
        match tile {
            Tile::Wall => self.wall,
            Tile::Open => self.floor,
            Tile::Route => self.route,
            Tile::Trap => Colour::hex(0xb5359c),
            Tile::Treasure => Colour::hex(0xf0a800),
            Tile::Entrance => Colour::hex(0x00a878),
            Tile::Exit => Colour::hex(0x1f6fe0),
            Tile::StairsUp => Colour::hex(0x6a54c8),
            Tile::StairsDown => Colour::hex(0xb8741a),
            Tile::StairsBoth => Colour::hex(0x8c8ca8),
            Tile::Highlight => Colour::hex(0xffd94a),
        }
    }
}
