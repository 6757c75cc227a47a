//! Maps and scenarios of the Moving AI path-finding benchmarks.

use std::io::{self, Write};

use maze_core::{AnyGrid, Layout, Mask, Maze, Shape};

use crate::{Error, Format, Style, Tile, Tiles};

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
    Format::MovingAi.check(maze.grid(), maze.unit(), &Style::default())?;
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
    let map_name = map_name.replace(['\t', '\n', '\r'], " ");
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

#[cfg(feature = "read")]
pub(crate) use reader::read;
#[cfg(feature = "read")]
pub use reader::read_scenarios;

#[cfg(feature = "read")]
mod reader {
    use super::Scenario;
    use crate::Tile;
    use crate::read::{Error, Line, TileMap, check_claim, decode};

    /// What follows `key` in a line that has two words.
    fn value<'a>(line: &Line<'a>, key: &str) -> Option<&'a str> {
        let (first, rest) = line.text.trim_start().split_once(char::is_whitespace)?;
        Some(rest.trim())
            .filter(|rest| first.eq_ignore_ascii_case(key) && !rest.contains(char::is_whitespace))
    }

    /// The map, if the lines have the header of one.
    pub(crate) fn read(lines: &[Line]) -> Result<Option<TileMap>, Error> {
        let lines: Vec<&Line> = lines.iter().filter(|line| !line.text.is_empty()).collect();
        let is_type = |line: &&Line| {
            value(line, "type").is_some_and(|kind| kind.eq_ignore_ascii_case("octile"))
        };
        let Some(first) = lines.iter().take(20).position(is_type) else { return Ok(None) };
        let end = lines
            .iter()
            .take(first + 6)
            .rposition(|line| line.text.trim().eq_ignore_ascii_case("map"))
            .filter(|&end| end > first);
        let (header, rows) = lines.split_at(
            end.ok_or_else(|| lines[first].error("no line that says 'map' ends this header"))? + 1,
        );
        let side = |key: &str| {
            let (line, text) = header[first..]
                .iter()
                .find_map(|line| Some((line, value(line, key)?)))
                .ok_or_else(|| lines[first].error(format!("this header gives no {key}")))?;
            text.parse::<u64>()
                .map_err(|_| line.error(format!("{text:?} is no {key}; use a whole number")))
        };
        let (width, height) = (side("width")?, side("height")?);
        check_claim(width, height, u64::MAX)?;
        if rows.len() as u64 != height {
            let line = rows.get(height as usize).unwrap_or(&lines[lines.len() - 1]);
            return Err(line
                .error(format!("the map has {} rows, but its header says {height}", rows.len())));
        }

        let tile_of: [Option<Tile>; 256] =
            std::array::from_fn(|byte| match (byte as u8).to_ascii_uppercase() {
                b'.' | b'G' | b'S' => Some(Tile::Open),
                b'@' | b'O' | b'T' | b'W' => Some(Tile::Wall),
                _ => None,
            });
        let mut tiles = Vec::new();
        for line in rows {
            let row = line.text.trim_start();
            if let Some(at) = row.bytes().position(|byte| tile_of[usize::from(byte)].is_none()) {
                let symbol = row[at..].chars().next().unwrap_or_default();
                return Err(line.error(format!(
                    "{symbol:?} in column {} is no terrain; use . G S @ O T or W",
                    at + 1
                )));
            } else if row.len() as u64 != width {
                return Err(line.wrong_width(row.len(), width as usize));
            }
            tiles.extend(row.bytes().map(|byte| tile_of[usize::from(byte)].unwrap_or(Tile::Wall)));
        }
        Ok(Some(TileMap::new(width as usize, tiles)))
    }

    /// Reads a Moving AI .scen file. Each scenario comes with the number of its line.
    ///
    /// # Errors
    /// If it has no `version` line, or a row is malformed.
    pub fn read_scenarios(bytes: &[u8]) -> Result<Vec<(usize, Scenario)>, Error> {
        let text = decode(bytes)?;
        let lines = Line::split(&text);
        let version =
            lines.iter().enumerate().find_map(|(at, line)| Some((at, value(line, "version")?)));
        let (at, version) =
            version.ok_or_else(|| lines[0].error("a scenario file starts with 'version 1'"))?;
        if version.parse() != Ok(1.0) {
            return Err(lines[at].error(format!(
                "scenarios of version {version} cannot be read, only those of version 1"
            )));
        }
        let scenario = |line: &Line| {
            // The map's name may have spaces, so the fields are counted from the end.
            let fields: Vec<&str> = line.text.split_whitespace().collect();
            let [_, _, .., width, height, x, y, to_x, to_y, length] = fields[..] else {
                return None;
            };
            let pair = |a: &str, b: &str| a.parse().ok().zip(b.parse().ok());
            let length = length.parse().ok().filter(|length: &f64| length.is_finite())?;
            Some(Scenario {
                map_size: pair(width, height)?,
                start: pair(x, y)?,
                goal: pair(to_x, to_y)?,
                length,
            })
        };
        let expected =
            "expected bucket, map, width, height, start x, start y, goal x, goal y and length";
        let rows = lines[at + 1..].iter().filter(|line| !line.text.is_empty());
        rows.map(|line| Ok((line.number, scenario(line).ok_or_else(|| line.error(expected))?)))
            .collect()
    }
}
