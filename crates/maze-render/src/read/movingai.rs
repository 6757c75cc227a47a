//! Reads the maps and scenarios of the Moving AI benchmarks.

use super::error::{Error, check_claim};
use super::line::{Line, decode};
use super::loaded::{Loaded, Options};
use super::tile_map::{TileMap, UNKNOWN as WATER};
use crate::Tile;
use crate::exchange::Scenario;
use crate::overlay::set_of;

/// What follows `key` in a line that has two words.
fn value<'a>(line: &'a Line, key: &str) -> Option<&'a str> {
    let (first, rest) = line.text.trim_start().split_once(char::is_whitespace)?;
    Some(rest.trim())
        .filter(|rest| first.eq_ignore_ascii_case(key) && !rest.contains(char::is_whitespace))
}

fn is_type(line: &Line) -> bool {
    value(line, "type").is_some_and(|kind| kind.eq_ignore_ascii_case("octile"))
}

/// Whether the lines have the header of a map.
pub(super) fn is_map(lines: &[Line]) -> bool {
    lines.iter().filter(|line| !line.is_blank()).take(20).any(is_type)
}

pub(super) fn read(mut lines: Vec<Line>) -> impl Iterator<Item = Result<Loaded, Error>> {
    lines.retain(|line| !line.is_blank());
    let starts: Vec<usize> = (0..lines.len()).filter(|&at| is_type(&lines[at])).collect();
    (0..starts.len())
        .map(move |at| map(&lines[starts[at]..starts.get(at + 1).copied().unwrap_or(lines.len())]))
}

fn map(lines: &[Line]) -> Result<Loaded, Error> {
    let end = lines.iter().take(6).position(|line| line.text.trim().eq_ignore_ascii_case("map"));
    let end = end.ok_or_else(|| lines[0].error("no line that says 'map' ends this header"))?;
    let (header, rows) = lines.split_at(end + 1);
    let side = |key: &str| {
        let (line, text) = header
            .iter()
            .find_map(|line| Some((line, value(line, key)?)))
            .ok_or_else(|| lines[0].error(format!("this header gives no {key}")))?;
        text.parse::<u64>()
            .map_err(|_| line.error(format!("{text:?} is no {key}; use a whole number")))
    };
    let (width, height) = (side("width")?, side("height")?);
    check_claim(width, height, u64::MAX)?;
    let is_footer =
        |line: &Line| line.text.trim().len() as u64 != width || line.text.trim().contains(' ');
    let rows = rows
        .split_at_checked(height as usize)
        .filter(|(_, rest)| rest.iter().all(is_footer))
        .map_or(rows, |split| split.0);
    if rows.len() as u64 != height {
        let line = rows.get(height as usize).unwrap_or(&lines[lines.len() - 1]);
        return Err(
            line.error(format!("the map has {} rows, but its header says {height}", rows.len()))
        );
    }

    let tile_of: [Option<Tile>; 256] =
        std::array::from_fn(|byte| match (byte as u8).to_ascii_uppercase() {
            b'.' | b'G' | b'S' => Some(Tile::Open),
            b'@' | b'O' | b'T' => Some(Tile::Wall),
            b'W' => Some(WATER),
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
    let mut shown = TileMap::new(width as usize, tiles).as_tiles()?;
    let water: Vec<_> = shown.marks.drain(..).map(|(tile, _)| tile).collect();
    let water = set_of(shown.maze.grid(), &water);
    shown.gaps.retain(|gap| !water.contains(gap.cell));
    shown.maze = shown.maze.with_water(water);
    shown.furnish(None, &Options::default())
}

/// Reads a Moving AI .scen file. Each scenario comes with the number of its line.
///
/// # Errors
/// If it has no `version` line, or a row is malformed.
pub fn scenarios(bytes: &[u8]) -> Result<Vec<(usize, Scenario)>, Error> {
    let lines = Line::split(decode(bytes)?);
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
