//! Drawings: a [`Scene`] of paths and labels, and its writers for SVG, PDF and pixels.

mod bridges;
pub mod drawing;
pub mod font;
pub mod frame;
pub mod lettering;
mod marks;
pub mod paint;
pub mod path;
#[cfg(feature = "pdf")]
pub mod pdf;
mod pipes;
mod river;
pub mod scene;
mod strokes;
pub mod svg;
pub mod typeface;

pub use scene::Scene;
