//! Why a file cannot be read, and the limit of size.

/// The most tiles, or pixels, in a maze that is read.
pub const MAX_TILES: u64 = 300_000_000;

/// Why a file cannot be read.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// One line of a text is wrong.
    #[error("line {number}: {cause}")]
    Line {
        /// The line, from 1.
        number: usize,
        /// What is wrong with it.
        cause: String,
    },
    /// The file as a whole is no maze that can be read, for this cause.
    #[error("{0}")]
    Unreadable(String),
    /// Several readings fit, and the caller must choose.
    #[error("{seen}")]
    Unclear {
        /// What the file shows.
        seen: String,
        /// What would settle it.
        question: Question,
    },
    /// The picture has walls, but no square cells. [`trace`](crate::read::trace) can solve it.
    #[error("the picture's walls do not run across and down at even spacing, so it has no cells")]
    NoLattice,
    /// The file describes a grid that cannot be built.
    #[error(transparent)]
    Grid(#[from] maze_core::Error),
}

/// What a file leaves open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Which symbols or colours are wall, and which are floor.
    Walls,
    /// Where the entrance and the exit are.
    Ends,
    /// Which of its mazes is meant.
    WhichMaze,
}

impl Question {
    pub(super) fn ask(self, seen: impl Into<String>) -> Error {
        Error::Unclear { seen: seen.into(), question: self }
    }
}

pub(super) fn unreadable(cause: impl Into<String>) -> Error {
    Error::Unreadable(cause.into())
}

/// Refuses a size that is beyond the limit, or beyond `most` that the file could hold.
pub(super) fn check_claim(width: u64, height: u64, most: u64) -> Result<(), Error> {
    let cause = match width.saturating_mul(height) {
        0 => "that is no area at all".into(),
        area if area > MAX_TILES => format!("the limit is {MAX_TILES} tiles or pixels"),
        area if area > most => "the file is too short to hold that".into(),
        _ => return Ok(()),
    };
    Err(unreadable(format!("its size is {width}x{height}, but {cause}")))
}
