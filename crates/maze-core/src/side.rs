//! The sides of a cell.

use std::ops::{BitAnd, BitOr, Not};

/// One side of a cell, numbered from 0. The numbers run clockwise; stairs come last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Side(u8);

impl Side {
    /// The left of a square cell.
    pub const WEST: Self = Self(0);
    /// The top of a square cell.
    pub const NORTH: Self = Self(1);
    /// The right of a square cell.
    pub const EAST: Self = Self(2);
    /// The bottom of a square cell.
    pub const SOUTH: Self = Self(3);

    /// The most sides that a cell can have, with its stairs.
    pub const LIMIT: usize = 64;

    /// The side with this number, modulo [`LIMIT`](Self::LIMIT).
    #[inline]
    pub const fn new(number: usize) -> Self {
        Self((number % Self::LIMIT) as u8)
    }

    /// The side's number.
    #[inline]
    pub const fn number(self) -> usize {
        self.0 as usize
    }
}

/// A set of one cell's sides, as a bit each. It iterates in rising order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sides(u64);

impl Sides {
    /// No side.
    pub const NONE: Self = Self(0);

    /// The set in which bit `n` stands for side `n`.
    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// Those of the first `count` sides that pass `test`. Nothing here branches on the answers.
    #[inline(always)]
    pub fn matching(count: usize, mut test: impl FnMut(Side) -> bool) -> Self {
        Self((0..count).fold(0, |bits, n| bits | u64::from(test(Side::new(n))) << n))
    }

    /// The set as a bit for each side.
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// Whether there is no side in the set.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether there are two sides or more in the set.
    #[inline]
    pub const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// How many sides are in the set.
    #[inline]
    pub const fn len(self) -> usize {
        if self.is_short() {
            TABLES.counts[self.0 as usize] as usize
        } else {
            self.0.count_ones() as usize
        }
    }

    /// Whether the sides are all among the first eight, for which there are tables.
    #[inline]
    #[doc(hidden)]
    pub const fn is_short(self) -> bool {
        self.0 < 256
    }

    /// The sides of a short set in rising order, and then side 0 to fill the list.
    #[inline]
    #[doc(hidden)]
    pub const fn list(self) -> &'static [Side; 8] {
        &TABLES.lists[self.0 as u8 as usize]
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

/// Answers for every short set of sides; baseline x86-64 has no instruction that counts bits.
struct Tables {
    counts: [u8; 256],
    lists: [[Side; 8]; 256],
}

const TABLES: &Tables = &{
    let mut tables = Tables { counts: [0; 256], lists: [[Side(0); 8]; 256] };
    let mut entry = 0;
    while entry < 256 * 8 {
        let (bits, side) = (entry / 8, entry % 8);
        if bits >> side & 1 == 1 {
            tables.lists[bits][tables.counts[bits] as usize] = Side(side as u8);
            tables.counts[bits] += 1;
        }
        entry += 1;
    }
    tables
};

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
    /// The point of the compass that is nearest a step of `x` rightwards and `y` downwards.
    pub fn of_step(x: f64, y: f64) -> Self {
        use Heading::*;
        // The tangent of a sixteenth of a turn is √2 - 1.
        let sign = |along: f64, across: f64| {
            let least = across.abs() * (std::f64::consts::SQRT_2 - 1.0);
            usize::from(along >= -least) + usize::from(along > least)
        };
        [[NorthWest, North, NorthEast], [West, North, East], [SouthWest, South, SouthEast]]
            [sign(y, x)][sign(x, y)]
    }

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

    /// Whether the move goes to another level.
    pub const fn is_stairs(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }
}
