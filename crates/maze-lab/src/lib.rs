//! Whole jobs with mazes: describe one, compare generators, animate them, set puzzles, play.
//!
//! A [`Blueprint`] is all that decides a maze. It can be saved with serde, and [`Remake`] prints it
//! as the command that makes the same maze. A [`Lineup`] gives one blueprint to several generators.
//!
//! ```
//! use maze_lab::{Blueprint, Place, Remake};
//!
//! let mut blueprint = Blueprint::new(maze_core::AnyGrid::square(12, 6)?, "prim".parse()?);
//! (blueprint.seed, blueprint.ends.exits) = (7, vec![Place::Farthest]);
//! assert_eq!(blueprint.make()?.passages().len(), 71);
//! let command = Remake::default().blueprint(&blueprint).to_string();
//! assert_eq!(command, "maze --algo prim --size 12x6 --seed 7 --exit farthest");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Nothing here opens a file, prints or reads the clock, so it runs in a browser too. With the
//! feature `parallel`, many mazes are made on rayon's threads, and the results are the same.

pub mod animation;
pub mod batches;
mod blueprint;
pub mod book;
pub mod check;
pub mod compare;
pub mod endless;
mod ends;
mod error;
pub mod game;
mod inspection;
mod lineup;
mod lots;
mod markdown;
mod marking;
pub mod puzzles;
pub mod race;
mod remake;
mod remodel;
pub mod resize;
pub mod scenarios;
pub mod trace;
pub mod unique;
pub mod words;

pub use batches::{Progress, QUIET};
pub use blueprint::{Blueprint, Items, woven};
pub use ends::{Ends, Place};
pub use error::Error;
pub use inspection::Inspection;
pub use lineup::{Choice, Lineup};
pub use marking::{Highlight, Marking, Marks, Shade};
pub use remake::Remake;
pub use remodel::Remodel;
