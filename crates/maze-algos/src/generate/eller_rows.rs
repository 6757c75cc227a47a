//! Eller's algorithm without a last row.

use maze_core::{Grid, Side, Square, Unobserved, WallSet};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::Carver;
use super::eller::carve_row;
use super::support::RowSets;
use crate::Error;
use crate::random::{Coin, Stream};

/// The endless rows of [`eller`](super::eller()), in memory that depends on the width alone.
///
/// A maze of the same width and seed has the same rows, but for its last, which joins all sets.
/// Here two cells may be connected only through rows that are yet to come.
///
/// ```
/// let row = maze_algos::generate::EllerRows::new(8, 1)?.nth(1_000).unwrap();
/// assert!((0..8).any(|x| row.opens_south(x)) && !row.opens_east(7));
/// # Ok::<(), maze_algos::Error>(())
/// ```
pub struct EllerRows {
    /// The row that is carved, and the one below it.
    grid: Square,
    sets: RowSets,
    coin: Coin,
    rng: Xoshiro256PlusPlus,
}

impl EllerRows {
    /// Rows of `width` cells.
    ///
    /// # Errors
    /// If the width is zero or too large.
    pub fn new(width: u32, seed: u64) -> Result<Self, Error> {
        let (grid, rng) = (Square::new(width, 2)?, Stream::Walls.of(seed));
        Ok(Self { grid, sets: RowSets::new(width), coin: Coin::new(), rng })
    }
}

impl Iterator for EllerRows {
    type Item = Row;

    fn next(&mut self) -> Option<Row> {
        let mut carver = Carver::new(&self.grid, Unobserved);
        carve_row(&mut carver, 0, &mut self.sets, &mut self.coin, &mut self.rng);
        Some(Row { grid: self.grid, passages: carver.finish() })
    }
}

/// The passages of one row of cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    grid: Square,
    passages: WallSet,
}

impl Row {
    /// Whether a passage leads from column `x` to the next.
    pub fn opens_east(&self, x: u32) -> bool {
        self.opens(x, Side::EAST)
    }

    /// Whether a passage leads from column `x` to the next row.
    pub fn opens_south(&self, x: u32) -> bool {
        self.opens(x, Side::SOUTH)
    }

    #[inline]
    fn opens(&self, x: u32, side: Side) -> bool {
        x < self.grid.width() && self.passages.contains(self.grid.wall(self.grid.cell(x, 0), side))
    }
}
