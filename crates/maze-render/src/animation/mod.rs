//! Replays what a generator or solver did, from its events alone.
//!
//! A [`Recording`] groups events into frames. A [`Projector`] turns frames into pixels, for a
//! terminal or a [GIF](write_gif), and a [`Lesson`] hands them to a web page.

mod gif;
mod ink;
mod lesson;
mod projector;
mod recording;
mod sets;

pub use gif::{Act, check_gif, write_gif};
pub use ink::Ink;
pub use lesson::{Exhibit, Lesson, Race};
pub use projector::Projector;
pub use recording::{Change, Recording};

/// The most cells that can be recorded.
pub const MAX_CELLS: usize = 250_000;
