//! Changes to a finished maze, whichever generator made it: rooms, rock and the labyrinth.

mod rooms;
mod sites;
mod sparse;
mod unicursal;

pub use rooms::{RoomSize, Rooms};
pub use sparse::{Sparse, cut_out};
pub use unicursal::Unicursal;
