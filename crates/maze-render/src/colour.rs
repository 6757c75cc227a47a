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

/// The floor as it is asked for: a colour, or none for `transparent`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Floor(pub Option<Colour>);

impl FromStr for Floor {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let is_clear = csscolorparser::parse(text).is_ok_and(|colour| colour.a == 0.0);
        let colour = (!is_clear).then(|| text.parse()).transpose();
        colour.map(Self).map_err(|ParseError(advice)| ParseError(advice + ", or transparent"))
    }
}

/// How many colours the shading has.
pub(crate) const SHADES: u8 = 240;

/// A scale of colours for shading. Each runs from light to dark, so it survives colour blindness
/// and grey print.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Gradient {
    /// Yellow, green, violet.
    #[default]
    Viridis,
    /// Cream, red, purple.
    Magma,
    /// Yellow, grey, navy.
    Cividis,
    /// Light grey to dark grey.
    Grey,
    /// To dark through orange, and back to light through blue.
    Dusk,
}

maze_core::spelled!(Gradient, by name);

impl Gradient {
    /// Every scale.
    pub const ALL: &[Self] = &[Self::Viridis, Self::Magma, Self::Cividis, Self::Grey, Self::Dusk];

    const fn row(self) -> [&'static str; 2] {
        match self {
            Self::Viridis => ["viridis", "Yellow, green, violet"],
            Self::Magma => ["magma", "Cream, red, purple"],
            Self::Cividis => ["cividis", "Yellow, grey, navy"],
            Self::Grey => ["gray", "Light to dark, for print"],
            Self::Dusk => ["dusk", "Orange and blue; it ends as it begins, so a cycle has no seam"],
        }
    }

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        self.row()[0]
    }

    /// What it looks like, in a line.
    pub const fn idea(self) -> &'static str {
        self.row()[1]
    }

    /// The colour `share` of the way along. None is so dark that black walls would vanish on it.
    pub fn at(self, share: f64) -> Colour {
        const DUSK: [u32; 7] =
            [0xeadfd6, 0xe39a5f, 0xb0473f, 0x432457, 0x4160ad, 0x83b1d1, 0xeadfd6];
        let share = share.clamp(0.0, 1.0);
        let (scale, first, length) = match self {
            Self::Viridis => (colorous::VIRIDIS, 1.0, -0.88),
            Self::Magma => (colorous::MAGMA, 0.95, -0.77),
            Self::Cividis => (colorous::CIVIDIS, 1.0, -0.92),
            Self::Grey => (colorous::GREYS, 0.18, 0.68),
            Self::Dusk => {
                let stop = ((share * 6.0) as usize).min(5);
                let [from, to] = [DUSK[stop], DUSK[stop + 1]].map(Colour::hex);
                return from.towards(to, share * 6.0 - stop as f64);
            }
        };
        Colour(scale.eval_continuous(first + length * share).into_array())
    }
}

/// The colours that can be chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Palette {
    /// The walls; black by default.
    pub wall: Colour,
    /// The passages and the background; white by default.
    pub floor: Colour,
    /// Whether the background is left transparent. What must cover something still has the floor's colour.
    pub is_clear: bool,
    /// The route; red by default.
    pub route: Colour,
    /// The passages of a river; dark blue by default.
    pub river: Colour,
    /// The shading.
    pub gradient: Gradient,
}

impl Default for Palette {
    fn default() -> Self {
        Self {
            wall: Colour::BLACK,
            floor: Colour::WHITE,
            is_clear: false,
            route: Colour::hex(0xe8352e),
            river: Colour::hex(0x0b3c8c),
            gradient: Gradient::default(),
        }
    }
}

impl Palette {
    /// The colour round a maze whose floor keeps to its outline: white, unless that would hide the walls.
    pub(crate) fn surround(&self) -> Colour {
        if self.wall.0.iter().all(|&level| level > 200) { self.floor } else { Colour::WHITE }
    }

    /// The colour of one of the shades.
    pub(crate) fn shade(&self, shade: u8) -> Colour {
        self.gradient.at(f64::from(shade) / f64::from(SHADES - 1))
    }

    /// The colour of a cell that a flood does not reach.
    pub(crate) fn dry(&self) -> Colour {
        self.floor.towards(Colour::hex(0x808080), 0.2)
    }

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
