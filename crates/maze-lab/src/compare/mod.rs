//! Shows and measures several generators side by side.
//!
//! ```
//! use maze_lab::compare::{Comparison, View};
//! use maze_lab::{Blueprint, Lineup, QUIET};
//!
//! let recipes = ["backtracker".parse()?, "prim".parse()?];
//! let blueprint = Blueprint::new(maze_core::AnyGrid::square(20, 20)?, recipes[0]);
//! let comparison = Comparison::new(Lineup::new(&blueprint, &recipes)?, View::Texture);
//! let findings = comparison.measure(QUIET)?;
//! assert!(findings.mean(0, "dead_ends") < findings.mean(1, "dead_ends"));
//! findings.sheet("", None)?.write(maze_render::Format::Png, None, &mut Vec::new())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod comparison;
mod findings;
mod gallery;
mod growth;
mod heat;
mod lesson;
mod odds;
mod outside;
mod pictured;
mod rows;
mod sheet;
mod study;
mod timings;

pub use comparison::{Comparison, Head, USUAL_GENERATORS, View};
pub use findings::{Findings, figure};
pub use lesson::{Survey, Table};
pub use outside::Outside;
pub use pictured::Pictured;
pub use rows::Row;
pub use timings::Timings;
