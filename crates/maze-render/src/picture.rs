//! A maze as PNG or PPM: in tiles where they will do, and otherwise painted.

use std::io::Write;

use maze_core::{AnyGrid, Grid, Point, Unit};

use crate::limits::{check_drawn, check_painted, check_size};
use crate::raster::flooded::Flooded;
use crate::raster::tiled::{self, Tiled};
use crate::raster::{self, Raster};
use crate::style::Widths;
use crate::{Error, Figure, Format, Look, Style, Tiles};
#[cfg(feature = "vector")]
use crate::{Scene, vector};

fn size(grid: &AnyGrid, widths: Widths) -> Point {
    grid.geometry().extent() * widths.pitch().into()
}

pub(crate) fn check(grid: &AnyGrid, unit: Unit, style: &Style) -> Result<(), Error> {
    let size = size(grid, style.usual_widths(grid, unit)?);
    if suits_tiles(grid, unit, style) {
        check_size(size.x, size.y, 16_000_000.0, 10e9)
    } else {
        check_drawn(grid).and_then(|()| check_painted(size.x, size.y))
    }
}

fn suits_tiles(grid: &AnyGrid, unit: Unit, style: &Style) -> bool {
    grid.layout().shape.is_square()
        && matches!(style.look, Look::Walls | Look::Flood)
        && !style.has_surround(grid, unit)
}

/// Square walls lie on whole pixels, so tiles draw them just as a painter would, and far faster.
/// Only round joins and marks gain from painting, and marks only where they have room for a shape.
fn is_tiled(
    (grid, unit): (&AnyGrid, Unit),
    style: &Style,
    widths: Widths,
    has_marks: bool,
    marks_ends: bool,
) -> bool {
    let size = size(grid, widths);
    // Painted below 7 pixels, an end has no pixel of its own colour and could not be read back.
    let is_worth_painting = cfg!(feature = "vector")
        && (has_marks || widths.are_round())
        && widths.cell >= if marks_ends { 7 } else { 4 }
        && grid.cell_count() <= 1_000_000
        && check_size(size.x, size.y, 100_000.0, 4e8).is_ok();
    suits_tiles(grid, unit, style) && !is_worth_painting
}

pub(crate) fn write(
    format: Format,
    figure: Figure,
    style: &Style,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let (grid, command) = (figure.maze.grid(), style.command.as_deref());
    let widths = style.usual_widths(grid, figure.maze.unit())?;
    let marks_ends = style.look.has_walls() && figure.marked_ends().next().is_some();
    if is_tiled(
        (grid, figure.maze.unit()),
        style,
        widths,
        figure.has_overlay() || marks_ends,
        marks_ends,
    ) {
        return match style.look {
            Look::Flood => {
                encode(format, &Flooded::new(figure, widths.cell, &style.palette), command, out)
            }
            _ => encode(format, &Tiled::new(figure, widths, &style.palette), command, out),
        };
    }
    #[cfg(feature = "vector")]
    return paint(format, &Scene::of_maze(figure, style, false)?, command, out);
    #[cfg(not(feature = "vector"))]
    Err(Error::NotBuilt("vector"))
}

#[cfg(feature = "vector")]
pub(crate) fn paint(
    format: Format,
    scene: &Scene,
    command: Option<&str>,
    out: &mut dyn Write,
) -> Result<(), Error> {
    check_painted(scene.size.x, scene.size.y)?;
    encode(format, &vector::paint::Painter::new(scene), command, out)
}

fn encode(
    format: Format,
    raster: &dyn Raster,
    command: Option<&str>,
    out: &mut dyn Write,
) -> Result<(), Error> {
    match (format, command) {
        #[cfg(feature = "png")]
        (Format::Png, command) => raster::png::write(raster, command, out),
        (Format::Ppm, _) => raster::ppm::write(raster, out),
        _ => Err(Error::NotBuilt("png")),
    }
}

pub(crate) fn memory(
    format: Format,
    grid: &AnyGrid,
    unit: Unit,
    style: &Style,
    has_route: bool,
    is_shaded: bool,
) -> u64 {
    let Ok(widths) = style.usual_widths(grid, unit) else { return 0 };
    let (size, layout) = (size(grid, widths), grid.layout());
    let size = [size.x, size.y].map(|side| (side as u32).saturating_add(2 * widths.pitch()));
    // Ends are marked where there is no outer wall to open.
    let marks_ends =
        style.look.has_walls() && (unit == Unit::Tile || (layout.wrap.x && layout.wrap.y));
    let has_marks = has_route || marks_ends || layout.levels > 1;
    #[cfg(feature = "vector")]
    if !is_tiled((grid, unit), style, widths, has_marks, marks_ends) {
        // Four bytes a pixel on the canvas and three or four in its rows, in a buffer that doubles.
        let depth = 3 + u64::from(style.palette.is_clear);
        let pixels =
            raster::memory(size, vector::paint::band_height(size[0]), 4 + depth, 2 * depth);
        return pixels + vector::drawing::memory(grid, unit, style, has_route, is_shaded);
    }
    // PPM writes each row at once. PNG keeps a band's bits or bytes, plain and deflated.
    let band_bytes =
        u64::from(format == Format::Png) * raster::memory(size, tiled::band_height(size[0]), 1, 3);
    let band_bytes = band_bytes / if has_marks || is_shaded { 1 } else { 8 };
    Tiles::memory(grid, has_route || is_shaded, 8) + 8 * u64::from(size[0]) + band_bytes
}
