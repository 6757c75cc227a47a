//! What can be wrong with a grid or a place in it.

use crate::Coord;

pub(crate) const MAX_SIDE: u32 = 1_000_000;
/// The most places of a mask, and of any grid but the plain rectangle.
pub(crate) const MAX_PLACES: u64 = 250_000_000;

/// Why a grid cannot be built, or a cell or wall cannot be found.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The width, the height or the number of levels is zero.
    #[error("a maze needs at least one cell: every side, and the levels, must be 1 or more")]
    Empty,
    /// A side is longer than [`Layout::MAX_SIDE`](crate::Layout::MAX_SIDE).
    #[error("a side of {side} cells is too long; the limit is {limit}")]
    SideTooLong {
        /// The length asked for.
        side: u32,
        /// The greatest length.
        limit: u32,
    },
    /// The grid has more cells than its kind can hold.
    #[error("{cells} cells are too many; the limit for this kind of grid is {limit}")]
    TooManyCells {
        /// The cells asked for.
        cells: u64,
        /// The most cells.
        limit: u64,
    },
    /// The shape cannot tile or connect this layout.
    #[error("this {shape} grid cannot be built: {reason}")]
    CannotTile {
        /// The name of the shape asked for.
        shape: &'static str,
        /// What is wrong, and what would work.
        reason: String,
    },
    /// The mask has no cell inside.
    #[error("the mask is empty: no cell lies inside it")]
    EmptyMask,
    /// The rows of a mask differ in length, or have other characters than `#` and `.`.
    #[error("a mask's rows must be equally long, and hold only # and .")]
    BadMask,
    /// The coordinates name no cell.
    #[error("cell {coord} is outside the grid: {reason}")]
    Outside {
        /// The coordinates given.
        coord: Coord,
        /// Which coordinates exist.
        reason: String,
    },
    /// The cell, wall or side belongs to another grid.
    #[error("this cell or side is not part of the maze's grid")]
    NotInGrid,
    /// The two cells share no wall.
    #[error("cells {0} and {1} are not neighbours, so no wall lies between them")]
    NotNeighbours(Coord, Coord),
    /// The list of exits is empty.
    #[error("a maze needs at least one exit")]
    NoExit,
    /// The room that starts here is no rectangle of free cells.
    #[error("the room at {0} is empty, reaches beyond the grid or overlaps another")]
    BadRoom(Coord),
}

pub(crate) fn check_size(sides: &[u32], cells: u64, limit: u64) -> Result<(), Error> {
    if sides.contains(&0) {
        Err(Error::Empty)
    } else if let Some(&side) = sides.iter().find(|&&side| side > MAX_SIDE) {
        Err(Error::SideTooLong { side, limit: MAX_SIDE })
    } else if cells > limit {
        Err(Error::TooManyCells { cells, limit })
    } else {
        Ok(())
    }
}
