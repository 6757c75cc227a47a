//! What can go wrong in writing.

use crate::{Format, Look};

pub(crate) const MAX_SIZE: u32 = 1000;

/// Why something cannot be written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The destination failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// The format has no way to show this.
    #[error("{} cannot show {what}; these formats can: {}", format.name(), Format::list(able))]
    CannotShow {
        /// The format asked for.
        format: Format,
        /// What it lacks.
        what: String,
        /// The formats that would do.
        able: Vec<Format>,
    },
    /// The result would pass a limit of size.
    #[error("{what} is too large: the limit is {limit}")]
    TooLarge {
        /// What was asked for.
        what: String,
        /// The limit, and how to stay below it.
        limit: String,
    },
    /// The grid is not one rectangle of tiles.
    #[error("an .npz file holds mazes of square cells on one level; .jsonl holds any")]
    NoArrays,
    /// A cell or wall size is zero or too large.
    #[error("{0} is no size for a cell or a wall; use 1 to {max}", max = MAX_SIZE)]
    BadSize(u32),
    /// The route or the highlight has a cell of another grid.
    #[error("the route or the highlight has a cell that is not in the maze")]
    NotInMaze,
    /// The look is drawn from this field of the figure, which is `None`.
    #[error("a {0} is drawn from distances; set the figure's `{1}`")]
    Lacks(Look, &'static str),
    /// An animation has no maze, or mazes on different grids.
    #[error("an animation needs one maze or more, all on the same grid")]
    NoMaze,
    /// The font has no such letter, or cannot set it in the right order.
    #[error(
        "the letter {0:?} (U+{code:04X}) cannot be printed: the built-in font sets Latin, Greek \
         and Cyrillic letters and common symbols",
        code = u32::from(*.0)
    )]
    MissingLetter(char),
    /// The crate was built without the feature that this needs.
    #[error("this needs the '{0}' feature of maze-render")]
    NotBuilt(&'static str),
}

impl Error {
    pub(crate) fn too_large(what: impl Into<String>, limit: impl Into<String>) -> Self {
        Self::TooLarge { what: what.into(), limit: limit.into() }
    }
}
