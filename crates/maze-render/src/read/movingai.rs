//! Reads the maps and scenarios of the Moving AI benchmarks.

use crate::Tile;
use crate::exchange::Scenario;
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
    let is_type =
        |line: &&Line| value(line, "type").is_some_and(|kind| kind.eq_ignore_ascii_case("octile"));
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
        return Err(
            line.error(format!("the map has {} rows, but its header says {height}", rows.len()))
        );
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
