//! Maps and scenarios of the Moving AI path-finding benchmarks.

use std::io::{self, Write};

use maze_core::{AnyGrid, Layout, Mask, Maze, Shape};

use crate::{Error, Format, Tile, Tiles};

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

pub(crate) fn write(maze: &Maze, out: &mut dyn Write) -> io::Result<()> {
    let tiles = Tiles::solid(maze.into());
    write!(out, "type octile\nheight {}\nwidth {}\nmap\n", tiles.height(), tiles.width())?;
    crate::text::write_tiles(&tiles, |tile| if tile == Tile::Wall { b'@' } else { b'.' }, out)
}

/// The maze as its Moving AI map has it: a maze of tiles, with the same entrance and exits.
///
/// # Errors
/// If such a map cannot show the maze, or it is too large.
pub fn as_map(maze: &Maze) -> Result<Maze, Error> {
    Format::MovingAi.check_grid(maze.grid())?;
    let tiles = Tiles::solid(maze.into());
    let (width, height) = (tiles.width() as u32, tiles.height() as u32);
    let build = || {
        let mut row = Vec::new();
        let mask = Mask::from_fn(width, height, |x, y| {
            if x == 0 {
                tiles.row(y as usize, &mut row);
            }
            row[x as usize] != Tile::Wall as u8
        })?;
        let grid =
            AnyGrid::new(Layout { mask: Some(mask), ..Layout::new(Shape::Square, width, height) })?;
        let tile_of =
            |&cell| grid.cell_at((tiles.position(cell).0 as u32, tiles.position(cell).1 as u32));
        let (entrance, exits) = (
            tile_of(&maze.entrance())?,
            maze.exits().iter().map(tile_of).collect::<Result<Vec<_>, _>>()?,
        );
        let mut map = Maze::of_tiles(grid);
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
