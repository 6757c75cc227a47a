//! Replays what a generator or solver did, from its events alone.
//!
//! A [`Recording`] groups events into frames. A [`Projector`] turns frames into pixels, for a
//! terminal or a [GIF](write_gif), a [`Strip`] prints them one by one, and a [`Board`] hands
//! them to a web page.

mod board;
mod gif;
mod ink;
mod projector;
mod recording;
mod screen;
mod sets;
mod sign;
mod strip;

pub use board::{Board, Layer, Outline, Reel};
pub use gif::{check_gif, write_gif};
pub use ink::Ink;
pub use projector::Projector;
pub use recording::{Change, MAX_CELLS, Recording};
pub use screen::Act;
pub use sign::Sign;
pub use strip::Strip;
