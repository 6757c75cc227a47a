//! The sides of a cell.

use std::ops::{BitAnd, BitOr, Not};

/// One side of a cell, numbered from 0 to 7. The numbers run clockwise; stairs come last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Side(Number);

/// An enum and not a `u8`, so that a side indexes a table of eight without a bounds test, and an
/// enum that holds a side still fits in a byte.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[rustfmt::skip]
enum Number { #[default] N0, N1, N2, N3, N4, N5, N6, N7 }

impl Side {
    /// The top of a square cell.
    pub const NORTH: Self = Self::new(0);
    /// The right of a square cell.
    pub const EAST: Self = Self::new(1);
    /// The bottom of a square cell.
    pub const SOUTH: Self = Self::new(2);
    /// The left of a square cell.
    pub const WEST: Self = Self::new(3);

    /// The side with this number, modulo 8.
    #[inline]
    pub const fn new(number: usize) -> Self {
        use Number::{N0, N1, N2, N3, N4, N5, N6, N7};
        Self(match number % 8 {
            0 => N0,
            1 => N1,
            2 => N2,
            3 => N3,
            4 => N4,
            5 => N5,
            6 => N6,
            _ => N7,
        })
    }

    /// The side's number.
    #[inline]
    pub const fn number(self) -> usize {
        self.0 as usize
    }
}

/// A set of one cell's sides, as a bit each. It iterates in rising order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sides(u8);

impl Sides {
    /// No side.
    pub const NONE: Self = Self(0);

    /// The set in which bit `n` stands for side `n`.
    #[inline]
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits)
    }

    /// Those of the first `count` sides that pass `test`. Nothing here branches on the answers.
    #[inline(always)]
    pub fn matching(count: usize, mut test: impl FnMut(Side) -> bool) -> Self {
        Self((0..count).fold(0, |bits, n| bits | u8::from(test(Side::new(n))) << n))
    }

    /// The set as a bit for each side.
    #[inline]
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// Whether there is no side in the set.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many sides are in the set.
    #[inline]
    pub const fn len(self) -> usize {
        // A table, since baseline x86-64 has no instruction that counts bits.
        static COUNTS: [u8; 256] = {
            let mut counts = [0; 256];
            let mut bits = 0;
            while bits < 256 {
                counts[bits] = bits.count_ones() as u8;
                bits += 1;
            }
            counts
        };
        COUNTS[self.0 as usize] as usize
    }

    /// Whether `side` is in the set.
    #[inline]
    pub const fn contains(self, side: Side) -> bool {
        self.0 >> side.number() & 1 == 1
    }

    /// The set and `side`.
    #[inline]
    pub const fn with(self, side: Side) -> Self {
        Self(self.0 | 1 << side.number())
    }

    /// The set less `side`.
    #[inline]
    pub const fn without(self, side: Side) -> Self {
        Self(self.0 & !(1 << side.number()))
    }

    /// The set itself if `keep` holds, else the empty set.
    #[inline]
    pub fn only_if(self, keep: bool) -> Self {
        std::hint::select_unpredictable(keep, self, Self::NONE)
    }
}

impl Iterator for Sides {
    type Item = Side;

    #[inline]
    fn next(&mut self) -> Option<Side> {
        let lowest = (self.0 != 0).then(|| Side::new(self.0.trailing_zeros() as usize))?;
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}

impl BitAnd for Sides {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Sides {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for Sides {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

/// The direction of a move. On a polar grid north is inwards and east is clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names are the points of the compass")]
pub enum Heading {
    #[default]
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
    /// By stairs to the next level.
    Up,
    /// By stairs to the level before.
    Down,
}

impl Heading {
    /// The direction of the way back.
    pub const fn opposite(self) -> Self {
        match self {
            Self::North => Self::South,
            Self::NorthEast => Self::SouthWest,
            Self::East => Self::West,
            Self::SouthEast => Self::NorthWest,
            Self::South => Self::North,
            Self::SouthWest => Self::NorthEast,
            Self::West => Self::East,
            Self::NorthWest => Self::SouthEast,
            Self::Up => Self::Down,
            Self::Down => Self::Up,
        }
    }

    /// Whether the move stays in its row.
    pub const fn is_horizontal(self) -> bool {
        matches!(self, Self::East | Self::West)
    }

    /// Whether the move goes to another row of the same level.
    pub const fn is_vertical(self) -> bool {
        !self.is_horizontal() && !self.is_stairs()
    }

    /// Whether the move goes to another level.
    pub const fn is_stairs(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }
}
