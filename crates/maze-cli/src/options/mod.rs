//! The options that commands share. Each is defined once, with the checks that belong to it.

mod carving;
mod ends;
mod grid;
mod look;
mod marking;
mod source;
mod target;
pub mod values;

pub use carving::{Algo, Algos, Carving, Count, Items};
pub use ends::Ends;
pub use grid::GridOptions;
pub use look::{Colours, Sizes};
pub use marking::{Marking, Marks, Solve, SolverOption};
pub use source::Source;
pub use target::{Json, Kind, Target};
