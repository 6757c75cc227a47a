//! What can be wrong with a request for a maze.

/// Why a maze cannot be made as asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A cell lies outside the grid.
    #[error(transparent)]
    Grid(#[from] maze_core::Error),
    /// No generator has this name or alias.
    #[error("there is no generator called '{0}'")]
    UnknownGenerator(String),
    /// The generator works by rows and columns, and the grid is not a plain rectangle of squares.
    #[error(
        "{generator} needs the rows and columns of a plain square grid; on this grid use {others}"
    )]
    NeedsRows {
        /// The generator asked for.
        generator: &'static str,
        /// The names of those that work on any grid.
        others: String,
    },
    /// The generator would take hours to cross the grid.
    #[error(
        "{generator} takes sides of at most {limit} cells with these settings, since its random walk would not end in good time; use a shorter side or another generator"
    )]
    TooLong {
        /// The generator asked for.
        generator: &'static str,
        /// Its longest side.
        limit: u32,
    },
    /// The generator has no such knob.
    #[error("{generator} does not take '{knob}'; these do: {others}")]
    KnobNotTaken {
        /// The generator asked for.
        generator: &'static str,
        /// The name of the knob that was set.
        knob: &'static str,
        /// The names of the generators that take it.
        others: String,
    },
    /// A value is malformed or out of range.
    #[error("'{value}' is not {expected}")]
    BadValue {
        /// The value given.
        value: String,
        /// What would be accepted.
        expected: &'static str,
    },
    /// The grid is not of the kind that a change needs, for this reason.
    #[error("{0}")]
    Unsuited(String),
    /// Even the smallest rooms do not all fit.
    #[error(
        "this grid has space for {most} rooms of {side}x{side} cells with a cell between them, not for {count}; use a larger size, or fewer or smaller rooms"
    )]
    TooManyRooms {
        /// How many were asked for.
        count: usize,
        /// Their least side.
        side: u32,
        /// How many fit.
        most: usize,
    },
    /// Traps and treasure together would need more than every cell.
    #[error("traps and treasure add up to more than 100% of the cells")]
    TooManyItems,
}

impl Error {
    pub(crate) fn bad_value(value: impl ToString, expected: &'static str) -> Self {
        Self::BadValue { value: value.to_string(), expected }
    }
}
