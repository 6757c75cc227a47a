//! Maps and scenarios of the Moving AI path-finding benchmarks.

use std::io::{self, Write};

use maze_core::{AnyGrid, Grid, Layout, Mask, Maze, Shape, Unit};

use crate::{Error, Format, Spans, Style, Tile, Tiles};

/// One query on a map, with its answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scenario {
    /// The width and height of the map.
    pub map_size: (u32, u32),
    /// The column and row of the first tile.
    pub start: (u32, u32),
    /// The column and row of the last tile.
    pub goal: (u32, u32),
    /// The shortest length, with diagonal moves of √2 that cut no corner.
    pub length: f64,
}

pub(crate) fn write(maze: &Maze, spans: Spans, out: &mut dyn Write) -> io::Result<()> {
    let tiles = Tiles::solid(maze.into());
    let (width, height) = (spans.start(tiles.width()), spans.start(tiles.height()));
    write!(out, "type octile\nheight {height}\nwidth {width}\nmap\n")?;
    if maze.unit() == Unit::Tile {
        let terrain = |x, y| {
            let tile = maze.grid().get((spans.narrow(x) as u32, spans.narrow(y) as u32));
            tile.map_or(b'@', |tile| if maze.is_water(tile) { b'W' } else { b'.' })
        };
        let row = |y| (0..width).map(|x| terrain(x, y)).chain(*b"\n").collect::<Vec<_>>();
        return (0..height).try_for_each(|y| out.write_all(&row(y)));
    }
    crate::text::write_tiles(
        &tiles,
        spans,
        |tile| if tile == Tile::Wall { b'@' } else { b'.' },
        out,
    )
}

/// The maze as its Moving AI map in this `style` has it: a maze of tiles, with the same entrance
/// and exits.
///
/// # Errors
/// If such a map cannot show the maze, or it is too large.
pub fn as_map(maze: &Maze, style: &Style) -> Result<Maze, Error> {
    Format::MovingAi.check_grid(maze.grid())?;
    style.check_sizes()?;
    let (tiles, spans) = (Tiles::solid(maze.into()), style.spans(Format::MovingAi, maze.unit()));
    if maze.unit() == Unit::Tile && spans == Spans::ONE {
        return Ok(maze.clone());
    }
    let (width, height) = (spans.start(tiles.width()) as u32, spans.start(tiles.height()) as u32);
    let narrow =
        |x: u32, y: u32| (spans.narrow(x as usize) as u32, spans.narrow(y as usize) as u32);
    let is_water = |x, y| maze.grid().get(narrow(x, y)).is_some_and(|tile| maze.is_water(tile));
    let build = || {
        let mut row = Vec::new();
        let mask = Mask::from_fn(width, height, |x, y| {
            if x == 0 {
                tiles.row(spans.narrow(y as usize), &mut row);
            }
            row[spans.narrow(x as usize)] != Tile::Wall as u8 || is_water(x, y)
        })?;
        let grid =
            AnyGrid::new(Layout { mask: Some(mask), ..Layout::new(Shape::Square, width, height) })?;
        let tile_of = |&cell| {
            let (x, y) = spans.middle(tiles.position(cell));
            grid.cell_at((x as u32, y as u32))
        };
        let (entrance, exits) = (
            tile_of(&maze.entrance())?,
            maze.exits().iter().map(tile_of).collect::<Result<Vec<_>, _>>()?,
        );
        let mut water = grid.all_cells();
        let land = grid.cells().filter(|&tile| !is_water(grid.coord(tile).x, grid.coord(tile).y));
        land.for_each(|tile| _ = water.remove(tile));
        let mut map = Maze::of_tiles(grid).with_water(water);
        map.set_ends(entrance, &exits).map(|()| map)
    };
    build().map_err(|error: maze_core::Error| {
        Error::too_large("a map for scenarios", error.to_string())
    })
}

/// Writes a .scen file for the map in the file `map_name`.
///
/// # Errors
/// If `out` fails.
pub fn write_scenarios(
    scenarios: &[Scenario],
    map_name: &str,
    mut out: impl Write,
) -> io::Result<()> {
    writeln!(out, "version 1")?;
    // The reference loader parts fields at any white space, and knows no quoting.
    let map_name = map_name.replace(char::is_whitespace, "_");
    for &Scenario { map_size: (width, height), start: (x, y), goal: (to_x, to_y), length } in
        scenarios
    {
        let bucket = (length / 4.0) as u64;
        writeln!(
            out,
            "{bucket}\t{map_name}\t{width}\t{height}\t{x}\t{y}\t{to_x}\t{to_y}\t{length:.8}"
        )?;
    }
    out.flush()
}
