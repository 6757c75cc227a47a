//! Who the neighbours are.

mod any;
mod exceptions;
mod flood;
mod indexing;
mod mesh;
mod parts;
mod pattern;
mod shortcuts;
mod sizing;
mod square;
mod stencil;
mod traits;
mod window;

pub use any::AnyGrid;
pub(crate) use any::square_or_mesh;
pub(crate) use flood::flood;
pub use mesh::Mesh;
pub(crate) use parts::Reach;
pub use square::Square;
pub use traits::{Grid, GridInternals, GridLookup, GridSets, Lattice};
