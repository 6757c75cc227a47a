//! Formats for other programs: JSON, Graphviz, Tiled, NumPy and the Moving AI benchmarks.
//!
//! [`Format::write`](crate::Format::write) writes the maze. This module has the files that go
//! beside it.

pub(crate) mod dot;
pub(crate) mod json;
pub(crate) mod movingai;
mod numpy;
pub(crate) mod tmx;

pub use movingai::{Scenario, as_map, write_scenarios};
pub use numpy::Arrays;
pub use tmx::{TILESET_FILE, write_tileset};
