//! Figures that describe a maze: its texture, its flaws, its difficulty and its likely maker.

mod census;
mod effort;
mod flaws;
mod longest_path;
mod resemblance;
mod summary;
mod texture;

pub use effort::{effort, effort_along};
pub use flaws::Flaws;
pub use longest_path::LongestPath;
pub use resemblance::{Likeness, Resemblance};
pub use summary::Summary;
pub use texture::{MEASURES, Measure, Scale, Texture};
