//! Grids, walls and the [`Maze`] type.
//!
//! A [`Layout`] describes a grid, and [`AnyGrid::new`] builds it. The grid answers who a cell's
//! neighbours are ([`Grid`]) and where each cell and wall is drawn ([`Geometry`]). A [`Maze`] adds
//! one bit for each wall, an entrance, exits and items.
//!
//! Items that these docs leave out serve the other `maze` crates' inner loops, and may change.
//!
//! ```
//! use maze_core::{AnyGrid, Maze};
//!
//! let mut maze = Maze::new(AnyGrid::square(2, 1)?);
//! assert!(!maze.has_passage((0, 0), (1, 0))?);
//! maze.set_passage((0, 0), (1, 0), true)?;
//! assert!(maze.has_passage((0, 0), (1, 0))?);
//! # Ok::<(), maze_core::Error>(())
//! ```

mod cell;
mod cell_map;
mod ends;
mod error;
mod event;
mod geometry;
pub mod graph;
mod grid;
mod layout;
mod mask;
mod maze;
mod plane;
mod room;
mod set;
mod shape;
mod side;
mod spelling;
pub mod tiling;
mod wrap;

pub use cell::{Cell, Coord, Id, Wall};
pub use cell_map::{CellMap, Distances};
pub use error::Error;
pub use event::{Event, Observer, Role, Unobserved};
pub use geometry::{Beyond, Edge, Geometry};
pub use grid::{AnyGrid, Grid, GridInternals, GridLookup, GridSets, Lattice, Mesh, Square};
pub use layout::Layout;
pub use mask::Mask;
pub use maze::{Gap, Item, Maze, Unit};
pub use plane::{Point, Segment};
pub use room::Room;
pub use set::{CellSet, IdSet, Numbering, WallSet};
pub use shape::Shape;
pub use side::{Heading, Side, Sides};
pub use spelling::ParseError;
pub use wrap::Wrap;
