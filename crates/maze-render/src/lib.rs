//! Every outside form of a maze: text, pictures, drawings, sheets, animations and game maps.
//!
//! A writer is handed plain data, a [`Figure`], and streams it in a [`Format`] to any
//! [`Write`](std::io::Write).
//!
//! ```
//! use maze_core::{AnyGrid, Maze};
//! use maze_render::Format;
//!
//! let mut maze = Maze::new(AnyGrid::square(2, 1)?);
//! maze.set_passage((0, 0), (1, 0), true)?;
//! assert_eq!(Format::Blocks.to_string(&maze)?, "# ###\n#   #\n### #\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Text and PPM need no feature. These are on by default:
//!
//! | Feature | Adds |
//! |---|---|
//! | `png` | PNG |
//! | `vector` | SVG, anti-aliased pictures of every shape, and sheets |
//! | `pdf` | PDF and worksheets |
//! | `animation` | Recordings, GIF, and the data that a web page replays |
//! | `exchange` | JSON, DOT, Tiled and Moving AI files |
//! | `read` | Reading mazes and masks |
//!
//! With `parallel`, large pictures are drawn on rayon's threads. The bytes are the same.

#[cfg(feature = "animation")]
pub mod animation;
mod colour;
mod error;
#[cfg(feature = "exchange")]
pub mod exchange;
mod figure;
mod format;
mod limits;
mod look;
mod overlay;
mod picture;
#[doc(hidden)]
pub mod pieces;
mod raster;
#[cfg(feature = "read")]
pub mod read;
mod rooms;
#[cfg(feature = "vector")]
pub mod sheet;
mod spans;
mod style;
mod text;
mod tile;
mod tiles;
#[cfg(feature = "vector")]
mod vector;
mod wall_lines;
mod write;

pub use colour::{Colour, Floor, Gradient, Palette};
pub use error::Error;
pub use figure::Figure;
pub use format::Format;
pub use look::Look;
pub use spans::Spans;
pub use style::Style;
pub use tile::Tile;
pub use tiles::Tiles;
#[cfg(feature = "vector")]
pub use vector::{Scene, lettering::Lettering, typeface::Typeface};
