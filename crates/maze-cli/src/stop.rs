//! The ways to end early that are no errors.

/// Travels up as an error does, but has an exit status of its own.
#[derive(Debug, thiserror::Error)]
pub enum Stop {
    /// Whoever read the output has seen enough.
    #[error("the pipe was closed")]
    ClosedPipe,
    #[error("{0}")]
    NoRoute(String),
}

impl Stop {
    pub fn no_route() -> Self {
        Self::NoRoute("no route leads from the entrance to an exit".into())
    }
}
