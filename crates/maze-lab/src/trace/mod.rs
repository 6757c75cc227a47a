//! Each step of a generator or a solver in words, with the state after it.
//!
//! A trace is read off the events of the real function, so it ends in the very maze of its seed,
//! and a generator of your own gets one unaided.
//!
//! ```
//! use maze_lab::{Blueprint, trace::Trace};
//!
//! let blueprint = Blueprint::new(maze_core::AnyGrid::square(3, 3)?, "kruskal".parse()?);
//! let trace = Trace::new(&blueprint, None)?;
//! assert_eq!(trace.steps.iter().filter(|step| step.words.ends_with("refused")).count(), 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod forms;
mod record;
mod state;
mod turns;

pub use record::Trace;
pub use state::Step;
