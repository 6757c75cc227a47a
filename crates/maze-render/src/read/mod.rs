//! Reads mazes and masks, by their content and not their name.
//!
//! A reading must account for the input. Where symbols or ink are left unexplained, or two
//! readings fit, the result is an error; [`Error::Unclear`] tells what [`Options`] would settle.
//!
//! ```
//! use maze_render::read::{self, Options};
//!
//! let loaded = read::maze(b"My maze\r\n\r\n+--+--+\r\n|S  G |\r\n+--+--+\r\n")?;
//! assert!(loaded.maze.has_passage((0, 0), (1, 0))?);
//!
//! let two = b"# ###\n#   #\n### #\n\n### #\n#   #\n# ###\n";
//! assert_eq!(read::mazes(two, &Options::default()).flatten().count(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod assemble;
mod edges;
mod ends;
mod error;
mod json;
mod line;
mod loaded;
mod mask;
mod movingai;
mod outline;
mod picture;
mod rock;
mod text;
mod tile_map;

use std::iter::once;

pub use error::{Error, MAX_TILES, Question};
use line::Line;
pub use loaded::{Loaded, Options};
pub use mask::mask;
pub use movingai::scenarios;
pub use picture::{MAX_TRACED_PIXELS, Pixel, Trace, peak_memory, trace};

/// Reads the one maze in a text, a picture, a drawing, JSON or a Moving AI map.
///
/// # Errors
/// If the bytes are no maze of these kinds, or it is not clear which maze they are.
pub fn maze(bytes: &[u8]) -> Result<Loaded, Error> {
    maze_with(bytes, &Options::default())
}

/// As [`maze`], with answers to what the file leaves open.
///
/// # Errors
/// As [`maze`].
pub fn maze_with(bytes: &[u8], options: &Options) -> Result<Loaded, Error> {
    let mut all = mazes(bytes, options);
    let first = all.next().unwrap_or_else(|| Err(error::unreadable("it holds no maze")))?;
    match all.next().transpose()? {
        Some(_) => Err(Question::WhichMaze.ask(format!("it holds {} mazes", 2 + all.count()))),
        None => Ok(first),
    }
}

/// Reads the mazes of a file in turn. There is always a first item, if only an error, and in a
/// text the mazes after a faulty one are still read.
pub fn mazes<'a>(
    bytes: &'a [u8],
    options: &'a Options,
) -> impl Iterator<Item = Result<Loaded, Error>> + 'a {
    by_kind(bytes, options).unwrap_or_else(|error| Box::new(once(Err(error))))
}

type Mazes<'a> = Box<dyn Iterator<Item = Result<Loaded, Error>> + 'a>;

fn by_kind<'a>(bytes: &'a [u8], options: &'a Options) -> Result<Mazes<'a>, Error> {
    let only = |map: tile_map::TileMap| -> Mazes { Box::new(once(map.into_maze(options))) };
    if let Some(picture) = picture::decode(bytes)? {
        if String::from_utf8_lossy(&bytes[..bytes.len().min(4096)])
            .contains(crate::look::PIPES_NOTE)
        {
            return Err(error::unreadable(
                "it is drawn as pipes, which are not read; use JSON or a picture of walls",
            ));
        }
        return Ok(only(picture::read(picture, options)?));
    } else if let Some(map) = text::micromouse_bytes(bytes)? {
        return Ok(only(map));
    }
    let text = line::decode(bytes)?;
    let others = [("%PDF", "a PDF"), ("<?xml", "XML, such as a Tiled map"), ("graph {", "DOT")];
    if let Some((_, kind)) = others.iter().find(|other| text.trim_start().starts_with(other.0)) {
        return Err(error::unreadable(format!(
            "it is {kind}, which is written but not read; use JSON, text or a picture"
        )));
    }
    let json_start = json::start(&text);
    let is_saved = json_start.is_some() && text.contains("\"version\"");
    let (mazes, has_symbols): (Mazes, _) = if !is_saved && let Some(lists) = edges::read(&text) {
        (Box::new(lists.into_iter()), false)
    } else if let Some(start) = json_start {
        (Box::new(json::read(text, start)), false)
    } else {
        match Line::split(text) {
            lines if movingai::is_map(&lines) => (Box::new(movingai::read(lines)), false),
            lines => (Box::new(text::read(lines, options)?), true),
        }
    };
    if !has_symbols && (options.wall.is_some() || options.floor.is_some()) {
        return Err(error::unreadable("its format says what is wall and floor; name neither"));
    }
    Ok(mazes)
}
