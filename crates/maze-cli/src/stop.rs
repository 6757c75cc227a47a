//! The ways to end early that are no errors.

use maze_algos::solve::{Outcome, Search};

/// Travels up as an error does, but has an exit status of its own.
#[derive(Debug, thiserror::Error)]
pub enum Stop {
    /// Whoever read the output has seen enough.
    #[error("the pipe was closed")]
    ClosedPipe,
    #[error("{0}")]
    NoRoute(String),
    #[error("{0} of {1} did not pass")]
    NotAllPass(usize, usize),
}

impl Stop {
    pub fn no_route() -> Self {
        Self::NoRoute("no route leads from the entrance to an exit".into())
    }

    /// Succeeds unless a route was looked for in vain.
    pub fn unless_found(search: Option<&Search>) -> Result<(), Self> {
        match search.map(|search| &search.outcome) {
            None | Some(Outcome::Found(_)) => Ok(()),
            Some(Outcome::NoRoute) => Err(Self::no_route()),
            Some(Outcome::GaveUp(reason)) => Err(Self::NoRoute(format!(
                "this solver cannot finish this maze: {reason}; there is a route, which --solver breadth-first finds"
            ))),
        }
    }
}
