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
    /// Neither the built-in font nor the one that was given has this letter.
    #[error(
        "the letter {0:?} (U+{code:04X}) cannot be printed: the built-in font sets Latin, Greek \
         and Cyrillic letters and common symbols; give a font file that has it",
        code = u32::from(*.0)
    )]
    MissingLetter(char),
    /// The letter belongs to a script that runs from right to left.
    #[error("the letter {0:?} (U+{code:04X}) cannot be printed: letters are set from left to right", code = u32::from(*.0))]
    RunsLeftwards(char),
    /// A font file cannot be used, for this reason.
    #[error("{0}")]
    BadFont(&'static str),
    /// The words for an outline are blank.
    #[error("the text has no letters to make a maze of")]
    NoLetters,
    /// The look shows distances, which a puzzle must keep to itself.
    #[error("a {0} would give the answer away; a puzzle has walls or pipes")]
    NoPuzzle(Look),
    /// The crate was built without the feature that this needs.
    #[error("this needs the '{0}' feature of maze-render")]
    NotBuilt(&'static str),
}

impl Error {
    pub(crate) fn too_large(what: impl Into<String>, limit: impl Into<String>) -> Self {
        Self::TooLarge { what: what.into(), limit: limit.into() }
    }
}
