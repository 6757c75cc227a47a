//! The options that commands share. Each is defined once, and turns into a value of `maze-lab`.

mod carving;
mod design;
mod ends;
mod export;
mod generators;
mod grid;
mod look;
mod marking;
mod remodel;
mod report;
mod source;
mod target;
pub mod values;

pub use design::Design;
pub use ends::ItemOptions;
pub use export::ExportOptions;
pub use generators::{Algo, Algos};
pub use grid::GridOptions;
pub use look::{AllColours, Colours, Parts, Sizes};
pub use marking::{Cycle, MarkOptions, Solve, SolverOption};
pub use report::{Json, Report};
pub use source::{Reading, Source, Symbols, remedy};
pub use target::{Count, Kind, Target};
