//! What a solver reports.

use maze_core::Cell;

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The cells from the entrance to an exit, none of them twice.
    Found(Vec<Cell>),
    /// No exit can be reached.
    NoRoute,
    /// There is a route, but this method cannot find it, for the reason given.
    GaveUp(&'static str),
}

impl Outcome {
    /// The route, if one was found.
    pub fn route(&self) -> Option<&[Cell]> {
        match self {
            Self::Found(route) => Some(route),
            _ => None,
        }
    }
}

/// What a solver found, and how hard it had to look.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    /// The route, or why there is none.
    pub outcome: Outcome,
    /// How many different cells the solver examined.
    pub examined: usize,
}
