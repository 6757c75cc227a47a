//! A part of a whole, in exact arithmetic.

use std::fmt;
use std::str::FromStr;

use crate::Error;

const EXPECTED: &str = "a share from 0 to 1, such as 0.1 or 10%";

/// A share from 0 to 1. It is kept in billionths, so that no draw depends on floating point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Share(u32);

impl Share {
    /// None of it.
    pub const ZERO: Self = Self(0);
    /// Half of it.
    pub const HALF: Self = Self(Self::WHOLE as u32 / 2);

    pub(crate) const WHOLE: u64 = 1_000_000_000;

    /// The share nearest to `fraction`.
    ///
    /// # Errors
    /// If `fraction` is not between 0 and 1.
    pub fn new(fraction: f64) -> Result<Self, Error> {
        if (0.0..=1.0).contains(&fraction) {
            Ok(Self((fraction * Self::WHOLE as f64).round() as u32))
        } else {
            Err(Error::bad_value(fraction, EXPECTED))
        }
    }

    /// The share as a number from 0 to 1.
    pub fn fraction(self) -> f64 {
        f64::from(self.0) / Self::WHOLE as f64
    }

    /// This share of `count`, to the nearest whole number.
    pub(crate) fn of(self, count: usize) -> usize {
        ((count as u64 * self.billionths() + Self::WHOLE / 2) / Self::WHOLE) as usize
    }

    pub(crate) fn billionths(self) -> u64 {
        self.0.into()
    }
}

/// Reads `0.1` or `10%`.
impl FromStr for Share {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (number, whole) = text.trim().strip_suffix('%').map_or((text, 1.0), |n| (n, 100.0));
        let share = number.trim().parse::<f64>().ok().and_then(|n| Self::new(n / whole).ok());
        share.ok_or_else(|| Error::bad_value(text, EXPECTED))
    }
}

/// Prints a percentage that reads back as the same share.
impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}%", f64::from(self.0) / (Self::WHOLE / 100) as f64)
    }
}

maze_core::spelled!(Share);
