//! Writes Eller's rows as text, for as long as anyone reads.

use std::io::{self, Write};
use std::ops::Range;

use maze_algos::generate::EllerRows;
use maze_core::{AnyGrid, Grid, GridLookup, Maze, Side, Square, Unit, WallSet};
use maze_render::{Format, Style};

use crate::error::Error;

/// Whether the format can go on for ever: it has a line or more for each row, and no header.
pub fn suits(format: Format) -> bool {
    matches!(format, Format::Ascii | Format::Unicode | Format::Blocks | Format::Matrix)
}

/// Writes the maze of this width and seed until `out` fails, and gives the failure.
///
/// The text is that of a maze which is tall enough. It is drawn in strips by the usual writers.
/// Each strip repeats the last row of the one before, since a post's shape depends on both sides.
///
/// # Errors
/// Always. It is at once if the format does not [suit](suits), or the width is zero or too large.
pub fn write(
    (width, seed): (u32, u64),
    format: Format,
    style: &Style,
    out: &mut dyn Write,
) -> Result<(), Error> {
    format.require(suits, || "a maze without an end".into())?;
    let mut rows = EllerRows::new(width, seed)?.peekable();
    let (height, spans) = ((8192 / width).max(4), style.spans(format, Unit::Cell));
    let grid = Square::new(width, height)?;
    let mut wanted = 0..spans.start(2 * height as usize);
    loop {
        let mut passages = WallSet::new(grid.wall_bound());
        for y in 0..height {
            let is_last = y + 1 == height;
            let Some(row) = (if is_last { rows.peek().cloned() } else { rows.next() }) else {
                return Ok(());
            };
            for (x, cell) in (0..width).map(|x| (x, grid.cell(x, y))) {
                passages.insert_if(row.opens_east(x), grid.wall(cell, Side::EAST));
                passages.insert_if(row.opens_south(x) & !is_last, grid.wall(cell, Side::SOUTH));
            }
        }
        let strip = Maze::carved(AnyGrid::Square(grid), passages);
        format.write(&strip, style, SomeLines { out, wanted: wanted.clone(), line: 0 })?;
        wanted.start = spans.start(2);
    }
}

/// Passes on only the `wanted` lines.
struct SomeLines<'a> {
    out: &'a mut dyn Write,
    wanted: Range<usize>,
    line: usize,
}

impl Write for SomeLines<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            if self.wanted.contains(&self.line) {
                self.out.write_all(piece)?;
            }
            self.line += usize::from(piece.ends_with(b"\n"));
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
