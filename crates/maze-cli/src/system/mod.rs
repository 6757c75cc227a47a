//! All that touches the machine: files, memory, signals and the terminal.

mod destination;
pub mod input;
pub mod interrupt;
pub mod memory;
mod progress;
pub mod terminal;

use std::fmt::Display;
use std::io::Write;

pub use destination::Destination;
pub use progress::Progress;

/// Says something on stderr. If nobody is listening, the work goes on.
pub fn note(words: impl Display) {
    _ = writeln!(std::io::stderr(), "{words}");
}
