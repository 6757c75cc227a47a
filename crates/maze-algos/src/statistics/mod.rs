//! Whether two lots of mazes have the same odds.
//!
//! Neighbouring cells are not independent, but whole mazes are. So each maze is reduced to its
//! [`Features`], a [`Sample`] gathers those of many, and two samples are compared by permutation:
//! if both came from one generator, any other way to deal out their mazes was as likely.
//!
//! ```
//! use maze_algos::Recipe;
//! use maze_algos::statistics::{Sample, Turn};
//!
//! let grid = maze_core::AnyGrid::square(20, 20)?;
//! let sample = |name, count| {
//!     let recipe = Recipe::named(name).unwrap();
//!     Sample::simulate(&grid, count, 1, |seed| recipe.generate(&grid, seed).unwrap())
//! };
//! assert!(sample("kruskal", 100).p_of_features(Turn::NONE, &sample("wilson", 500)) < 0.001);
//! # Ok::<(), maze_algos::Error>(())
//! ```

mod chi_square;
mod count;
mod features;
mod moments;
mod permutation;
mod sample;
mod turn;

pub use chi_square::{chi_square_tail, noncentrality};
pub use features::{FEATURES, Feature, Features};
pub use moments::{Gaussian, Moments};
pub use permutation::{LEAST_P, p_of_uniform};
pub use sample::Sample;
pub use turn::Turn;

pub(crate) use {count::features_of, sample::simulate_each};
