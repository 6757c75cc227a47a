//! Reads mazes and masks, by their content and not their name.
//!
//! ```
//! let loaded = maze_render::read::maze(b"My maze\r\n\r\n+--+--+\r\n|S  G |\r\n+--+--+\r\n")?;
//! assert!(loaded.maze.has_passage((0, 0), (1, 0))?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod assemble;
mod blocks;
mod json;
mod line;
mod lines;
mod mask;
mod matrix;
mod movingai;
mod outline;
mod picture;
mod text;
mod tidy;
mod tile_map;

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageReader};
pub(crate) use line::Line;
pub use mask::mask;
use maze_core::{Cell, Maze};
pub(crate) use tile_map::TileMap;

use crate::Tile;
pub use movingai::read_scenarios as scenarios;

/// The most tiles, or pixels, in a maze that is read.
pub const MAX_TILES: u64 = 300_000_000;

/// Why a file cannot be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// One line of a text is wrong.
    #[error("line {number}: {cause}")]
    Line {
        /// The line, from 1.
        number: usize,
        /// What is wrong with it.
        cause: String,
    },
    /// The file as a whole is no maze that can be read, for this cause.
    #[error("{0}")]
    Unreadable(String),
    /// The file describes a grid that cannot be built.
    #[error(transparent)]
    Grid(#[from] maze_core::Error),
}

/// What a file held.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Loaded {
    /// The maze.
    pub maze: Maze,
    /// The route that a JSON file was saved with, or nothing.
    pub route: Vec<Cell>,
    /// The command that a JSON file records.
    pub command: Option<String>,
    /// Whether the file does not show both ends, so that corners stand in for them.
    pub has_guessed_ends: bool,
    /// Anything else that had to be assumed, in words for whoever gave the file.
    pub assumption: Option<String>,
}

impl Loaded {
    fn of(mut map: TileMap, assemble: fn(TileMap) -> Result<Maze, Error>) -> Result<Self, Error> {
        let marks = [Tile::Entrance, Tile::Exit].into_iter().filter(|&mark| map.has(mark)).count();
        let (assumption, maze) = (map.assumption.take(), assemble(map)?);
        let has_guessed_ends = marks + maze.gaps().len() < 2;
        Ok(Self { maze, route: Vec::new(), command: None, has_guessed_ends, assumption })
    }
}

/// Reads a maze from text, JSON, a Moving AI map or a picture.
///
/// # Errors
/// If the bytes are no maze of these kinds, or it is not clear which maze they are.
pub fn maze(bytes: &[u8]) -> Result<Loaded, Error> {
    if let Some(picture) = picture(bytes)? {
        return Loaded::of(picture::read(&picture)?, TileMap::into_maze);
    }
    let text = decode(bytes)?;
    let start = text.trim_start();
    let line_starts = text
        .split_inclusive('\n')
        .take(20)
        .scan(0, |end, line| Some(std::mem::replace(end, *end + line.len())));
    let is_json = |rest: &&str| {
        rest.trim_start().strip_prefix('{').is_some_and(|keys| keys.trim_start().starts_with('"'))
    };
    if let Some(rest) = line_starts.map(|at| &text[at..]).find(is_json) {
        // Empty lines stand in for the title, so that errors count lines as the file does.
        return match text[..text.len() - rest.len()].matches('\n').count() {
            0 => json::read(rest),
            lines => json::read(&("\n".repeat(lines) + rest)),
        };
    }
    let others = [("%PDF", "a PDF"), ("<", "SVG, TMX or other markup"), ("graph {", "a DOT graph")];
    if let Some((_, kind)) = others.iter().find(|(opening, _)| start.starts_with(opening)) {
        return Err(Error::Unreadable(format!(
            "it is {kind}, which is written but not read; use JSON, text or a PNG"
        )));
    }
    let lines = Line::split(&text);
    if let Some(map) = movingai::read(&lines)? {
        return Loaded::of(map, TileMap::into_tile_maze);
    }
    let tidied = tidy::rows(&lines);
    let tidied = tidied.as_ref().map(|rows| {
        rows.iter().map(|(number, text)| Line { number: *number, text: text.trim_end() }).collect()
    });
    Loaded::of(text::read(&tidied.unwrap_or(lines))?, TileMap::into_maze)
}

/// About how much memory it takes to read `bytes` as a maze or a mask.
pub fn peak_memory(bytes: &[u8]) -> u64 {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok();
    match reader.and_then(|reader| reader.into_dimensions().ok()) {
        // A size that the file cannot hold is refused before anything is allocated.
        Some((width, height)) if check_picture(width, height, bytes).is_err() => 0,
        Some((width, height)) => 10 * u64::from(width) * u64::from(height),
        None => 6 * bytes.len() as u64,
    }
}

/// No picture format packs more than ten thousand pixels into a byte.
fn check_picture(width: u32, height: u32, bytes: &[u8]) -> Result<(), Error> {
    check_claim(width.into(), height.into(), 10_000 * bytes.len() as u64)
}

pub(crate) fn decode(bytes: &[u8]) -> Result<std::borrow::Cow<'_, str>, Error> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if text.trim().is_empty() {
        Err(Error::Unreadable("the file is empty".into()))
    } else if text.contains('\0') && !text.starts_with("%PDF") {
        Err(Error::Unreadable(
            "it is neither text (UTF-8, or UTF-16 with a byte-order mark) nor a PNG, PBM, PPM, JPEG, BMP or GIF picture".into(),
        ))
    } else {
        Ok(text)
    }
}

/// The picture, if the bytes start as one does.
fn picture(bytes: &[u8]) -> Result<Option<DynamicImage>, Error> {
    let Ok(format) = image::guess_format(bytes) else { return Ok(None) };
    // A title such as "BM maze" or "P1 homework" starts as a picture does.
    let is_title = str::from_utf8(bytes).is_ok_and(|text| {
        let rest_of_line = text.lines().next().and_then(|line| line.get(2..)?.split('#').next());
        !text.contains('\0') && rest_of_line.is_some_and(|rest| rest.contains(char::is_alphabetic))
    });
    if is_title {
        return Ok(None);
    }
    let broken = |error: image::ImageError| {
        Error::Unreadable(format!("the picture cannot be decoded: {error}"))
    };
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = image::Limits::no_limits();
    limits.max_alloc = Some(8 * MAX_TILES);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(broken)?;
    let (width, height) = decoder.dimensions();
    check_picture(width, height, bytes)?;
    let orientation = decoder.orientation().map_err(broken)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(broken)?;
    picture.apply_orientation(orientation);
    Ok(Some(picture))
}

/// Refuses a size that is beyond the limit, or beyond `most` that the file could hold.
pub(crate) fn check_claim(width: u64, height: u64, most: u64) -> Result<(), Error> {
    let cause = match width.saturating_mul(height) {
        0 => "that is no area at all".into(),
        area if area > MAX_TILES => format!("the limit is {MAX_TILES} tiles or pixels"),
        area if area > most => "the file is too short to hold that".into(),
        _ => return Ok(()),
    };
    Err(Error::Unreadable(format!("its size is {width}x{height}, but {cause}")))
}
