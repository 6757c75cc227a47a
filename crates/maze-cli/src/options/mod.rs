//! The options that commands share. Each is defined once, with the checks that belong to it.

mod carving;
mod ends;
mod export;
mod generators;
mod grid;
mod items;
mod look;
mod marking;
mod source;
mod target;
pub mod values;

pub use carving::Carving;
pub use ends::Ends;
pub use export::ExportOptions;
pub use generators::{Algo, Algos};
pub use grid::GridOptions;
pub use items::Items;
pub use look::{Colours, Sizes};
pub use marking::{Marking, Marks, Solve, SolverOption};
pub use source::Source;
pub use target::{Count, Json, Kind, Target};
