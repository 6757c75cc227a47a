//! Maze generators, solvers and measures of texture.
//!
//! ```
//! use maze_algos::{Recipe, solve};
//! use maze_core::AnyGrid;
//!
//! let maze = Recipe::named("prim")?.generate(&AnyGrid::square(20, 10)?, 7)?;
//! let route = solve::shortest_route(&maze).expect("a generated maze always has a route");
//! assert_eq!(route[0], maze.entrance());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A seed gives the same maze on every platform, at any number of threads, and in later versions.

mod bfs;
mod braid;
mod error;
pub mod generate;
mod items;
mod knobs;
pub mod measure;
mod places;
mod random;
mod recipe;
pub mod remodel;
mod share;
pub mod solve;
pub mod statistics;
mod union_find;
pub mod variants;
mod weave;
mod worklist;

pub use error::Error;
pub use generate::{Carver, GENERATORS, Generator};
pub use items::scatter_items;
pub use knobs::{Knob, Knobs, Pick};
pub use places::{Start, random_cells};
pub use recipe::Recipe;
pub use share::Share;
pub use union_find::{Root, UnionFind};
pub use weave::weave;
