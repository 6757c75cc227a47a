//! Replays what a generator or solver did, from its events alone.
//!
//! A [`Recording`] groups events into frames. A [`Projector`] turns frames into pixels, for a
//! terminal or a [GIF](write_gif), a [`Strip`] prints them one by one, and a [`Lesson`] hands
//! them to a web page.

mod gif;
mod ink;
mod lesson;
mod projector;
mod recording;
mod screen;
mod sets;
mod strip;

pub use gif::{check_gif, write_gif};
pub use ink::Ink;
pub use lesson::{Exhibit, Lesson, Race};
pub use projector::Projector;
pub use recording::{Change, MAX_CELLS, Recording};
pub use screen::Act;
pub use strip::Strip;
