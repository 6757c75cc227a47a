//! Pictures made of pixels, streamed a band of rows at a time.

#[cfg(feature = "png")]
pub mod png;
pub mod ppm;
mod tiled;

use std::io::Write;
use std::ops::Range;

use maze_core::{AnyGrid, Grid, Unit};

use crate::format::check_drawn;
use crate::style::Widths;
use crate::{Colour, Error, Figure, Format, Style, pieces};
use tiled::Tiled;

/// The length that a picture aims at by default.
pub(crate) fn usual_side(grid: &AnyGrid) -> f64 {
    grid.layout().shape.spec().picture_side.into()
}

/// Some rows of pixels.
#[derive(Clone, Copy)]
pub(crate) struct Rows<'a> {
    bytes: &'a [u8],
    /// The bytes of a row, and those from its start to that of the next.
    length: usize,
    pitch: usize,
    /// How often each row stands in succession.
    times: u32,
}

impl<'a> Rows<'a> {
    pub fn one(row: &'a [u8], times: u32) -> Self {
        Self { bytes: row, length: row.len(), pitch: row.len(), times }
    }

    /// Each row, once.
    #[inline(always)]
    pub fn each(self) -> impl ExactSizeIterator<Item = &'a [u8]> {
        self.bytes.chunks_exact(self.pitch).map(move |row| &row[..self.length])
    }
}

/// Makes something of each band of `raster`, on every thread, and hands them over in order.
fn each_band<T: Send>(
    raster: &dyn Raster,
    make: impl Fn(usize) -> T + Sync + Send,
    take: impl FnMut(T) -> Result<(), Error>,
) -> Result<(), Error> {
    // Threads wait for each other after every round, so small bands go many to a round.
    let per_thread = ((8 << 20) / (raster.size().0 * raster.band_height())).max(2);
    pieces::in_order(0..raster.band_count(), per_thread as usize, make, take)
}

/// A picture that can draw any of its rows on demand.
pub(crate) trait Raster: Sync {
    /// The width and height.
    fn size(&self) -> (u32, u32);

    /// The colours, if a row has one byte for each pixel; otherwise it has red, green and blue.
    fn palette(&self) -> Option<&[Colour]>;

    /// How many rows are best drawn at once.
    fn band_height(&self) -> u32;

    /// Draws `rows`, and hands them over a few at a time.
    fn draw(&self, rows: Range<u32>, take: &mut dyn FnMut(Rows));

    /// Whether it has so much detail that compressing it would gain next to nothing.
    #[cfg(feature = "png")]
    fn is_noise(&self) -> bool {
        false
    }

    /// How many bands there are.
    fn band_count(&self) -> usize {
        self.size().1.div_ceil(self.band_height()) as usize
    }

    /// The rows of one band.
    fn band(&self, number: usize) -> Range<u32> {
        let first = number as u32 * self.band_height();
        first..self.size().1.min(first + self.band_height())
    }
}

pub(crate) fn check(grid: &AnyGrid, unit: Unit, style: &Style) -> Result<(), Error> {
    let widths = style.widths(grid, unit, usual_side(grid))?;
    let size = grid.geometry().extent() * widths.pitch().into();
    if grid.layout().shape.is_square() {
        check_size(size.x, size.y, 16_000_000.0, 10e9)
    } else {
        check_drawn(grid).and_then(|()| check_painted(size.x, size.y))
    }
}

/// Beyond these limits, anti-aliasing would lose precision or take many minutes.
pub(crate) fn check_painted(width: f64, height: f64) -> Result<(), Error> {
    check_size(width, height, 1_000_000.0, 2e9)
}

fn check_size(width: f64, height: f64, side: f64, pixels: f64) -> Result<(), Error> {
    if width.max(height) <= side && width * height <= pixels {
        return Ok(());
    }
    let limit = format!("{side} pixels a side and {pixels} in all; use a smaller cell size");
    Err(Error::too_large(format!("a picture of {width:.0}x{height:.0} pixels"), limit))
}

pub(crate) fn write(
    format: Format,
    figure: Figure,
    style: &Style,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let (grid, command) = (figure.maze.grid(), style.command.as_deref());
    let widths = style.widths(grid, figure.maze.unit(), usual_side(grid))?;
    if grid.layout().shape.is_square()
        && !(cfg!(feature = "vector") && is_worth_painting(figure, widths))
    {
        return encode(format, &Tiled::new(figure, widths, &style.palette), command, out);
    }
    #[cfg(feature = "vector")]
    return crate::Scene::of_maze(figure, style)?.write(format, command, out);
    #[cfg(not(feature = "vector"))]
    Err(Error::NotBuilt("vector"))
}

/// Square walls lie on whole pixels, so tiles draw them just as a painter would, and far faster.
/// Only marks gain from painting, and only where they have room for a shape.
fn is_worth_painting(figure: Figure, widths: Widths) -> bool {
    let grid = figure.maze.grid();
    let size = grid.geometry().extent() * widths.pitch().into();
    widths.cell >= 4
        && figure.has_marks()
        && grid.cell_count() <= 1_000_000
        && check_size(size.x, size.y, 100_000.0, 4e8).is_ok()
}

pub(crate) fn encode(
    format: Format,
    raster: &dyn Raster,
    command: Option<&str>,
    out: &mut dyn Write,
) -> Result<(), Error> {
    match (format, command) {
        #[cfg(feature = "png")]
        (Format::Png, command) => png::write(raster, command, out),
        (Format::Ppm, _) => ppm::write(raster, out),
        _ => Err(Error::NotBuilt("png")),
    }
}
