//! Lengths on paper, and sizes of paper.

use std::fmt;
use std::str::FromStr;

use maze_core::{ParseError, Point};

/// A unit's name, and its points.
type Unit = (&'static str, f64);

const MM: Unit = ("mm", 72.0 / 25.4);
const IN: Unit = ("in", 72.0);
const PT: Unit = ("pt", 1.0);
const UNITS: [Unit; 4] = [MM, ("cm", 72.0 / 2.54), IN, PT];

/// PDF readers show no longer page, in points.
const LONGEST: f64 = 14_400.0;

/// A length such as `15mm`, `2cm`, `0.5in` or `42pt`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length(f64, Unit);

impl Length {
    pub(super) const fn of_points(points: f64) -> Self {
        Self(points, PT)
    }

    /// The length in 72nds of an inch.
    pub fn points(self) -> f64 {
        self.0 * self.1.1
    }

    /// Reads a number, whose unit may be left out if there is a `usual` one.
    fn read(text: &str, usual: Option<Unit>) -> Option<Self> {
        let text = text.trim().to_lowercase();
        let named = UNITS.into_iter().find_map(|unit| Some((text.strip_suffix(unit.0)?, unit)));
        let (number, unit) = named.or(usual.map(|unit| (&*text, unit)))?;
        Some(Self(number.trim().parse().ok()?, unit))
            .filter(|length| (0.0..=LONGEST).contains(&length.points()))
    }
}

impl FromStr for Length {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let expected = "use a length in mm, cm, in or pt, such as 15mm or 0.5in, of up to 200in";
        Self::read(text, (text.trim() == "0").then_some(PT)).ok_or(ParseError(expected.into()))
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.0, self.1.0)
    }
}

/// The width and height of a page. It reads from a name, or from text such as `6x9in`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper([Length; 2]);

maze_core::spelled!(Paper);

impl Paper {
    /// 210 by 297 millimetres; the default.
    pub const A4: Self = Self::new(210.0, 297.0, MM);
    /// 8.5 by 11 inches.
    pub const LETTER: Self = Self::new(8.5, 11.0, IN);

    const NAMED: [(&str, Self); 6] = [
        ("a3", Self::new(297.0, 420.0, MM)),
        ("a4", Self::A4),
        ("a5", Self::new(148.0, 210.0, MM)),
        ("letter", Self::LETTER),
        ("legal", Self::new(8.5, 14.0, IN)),
        ("tabloid", Self::new(11.0, 17.0, IN)),
    ];

    const fn new(width: f64, height: f64, unit: Unit) -> Self {
        Self([Length(width, unit), Length(height, unit)])
    }

    /// The same paper with its longer side across.
    #[must_use]
    pub fn landscape(self) -> Self {
        let Self([width, height]) = self;
        if width.points() < height.points() { Self([height, width]) } else { self }
    }

    pub(super) fn size(self) -> Point {
        Point::new(self.0[0].points(), self.0[1].points())
    }
}

impl FromStr for Paper {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let named = Self::NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
        let measured = || {
            let (width, height) = text.split_once(['x', 'X', '×'])?;
            let height = Length::read(height, None)?;
            Some([Length::read(width, Some(height.1))?, height])
                .filter(|sides| sides.iter().all(|side| side.points() >= 144.0))
        };
        named.map(|&(_, paper)| paper).or_else(|| measured().map(Self)).ok_or_else(|| {
            ParseError(format!(
                "use {}, or WxH in mm, cm, in or pt, such as 6x9in, with sides from 2in to 200in",
                Self::NAMED.map(|(name, _)| name).join(", ")
            ))
        })
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self([width, height]) = self;
        match Self::NAMED.iter().find(|(_, paper)| paper == self) {
            Some((name, _)) => f.write_str(name),
            None if width.1 == height.1 => write!(f, "{}x{height}", width.0),
            None => write!(f, "{width}x{height}"),
        }
    }
}
