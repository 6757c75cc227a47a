//! What a reader is told, and what it gives back.

use maze_core::{Cell, Maze};

/// Answers to the [questions](super::Question) that a file may leave open.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The symbols that are wall in a grid of symbols: `#~`, or `1,-1` where some are longer.
    /// For a picture, the walls' CSS colour.
    pub wall: Option<String>,
    /// The symbols that are floor, or its colour, in the same form.
    pub floor: Option<String>,
    /// Whether the caller will place the entrance, so that the file need not make it clear.
    pub has_entrance: bool,
    /// Whether the caller will place the exits.
    pub has_exit: bool,
}

/// What a file held.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Loaded {
    /// The maze.
    pub maze: Maze,
    /// The route that a JSON file was saved with, or nothing.
    pub route: Vec<Cell>,
    /// The command that a JSON file records.
    pub command: Option<String>,
    /// Whether the file does not show both ends, so that the usual ones stand in for them.
    pub has_guessed_ends: bool,
}
