//! Reads a digit for each tile.

use crate::Tile;
use crate::read::{Error, Line, TileMap};

/// Digits, and what spreadsheets and programs put between them.
pub fn knows(symbol: char) -> bool {
    matches!(
        symbol,
        '0'..='9'
            | ' '
            | '\t'
            | '\u{a0}'
            | ','
            | ';'
            | '['
            | ']'
            | '{'
            | '}'
            | '"'
            | 'S'
            | 'E'
            | 'G'
            | 's'
            | 'e'
            | 'g'
    )
}

pub fn read(lines: &[Line]) -> Result<TileMap, Error> {
    let tile = |symbol: char| match symbol {
        '0'..='9' => Some(Tile::numbered(symbol as u8 - b'0')),
        _ if symbol.is_ascii_alphabetic() => super::blocks::mark(symbol),
        _ => None,
    };
    let mut rows: Vec<Vec<Tile>> =
        lines.iter().map(|line| line.text.chars().filter_map(tile).collect()).collect();
    let width = rows.iter().rev().map(Vec::len).find(|&len| len > 0).unwrap_or(0);
    // One or two numbers above the rows give their size, and say nothing new.
    for (line, row) in lines.iter().zip(&mut rows).take(2) {
        let is_size = |word: &str| {
            word.parse::<usize>()
                .is_ok_and(|size| size > 1 && size < 100_000 && !word.starts_with('0'))
        };
        if row.len() != width
            && line.text.split([' ', ',', '\t']).count() <= 2
            && line.text.split([' ', ',', '\t']).all(is_size)
        {
            row.clear();
        }
    }
    if let Some(at) = rows.iter().position(|row| !row.is_empty() && row.len() != width) {
        return Err(lines[at].wrong_width(rows[at].len(), width));
    }

    let has = |digit: char| lines.iter().any(|line| line.text.contains(digit));
    let map = TileMap::of_rows(&rows)?;
    let swapped = map.with_wall_and_floor_swapped();
    // Digits 5 and 6 are this format's own marks, in which 0 is always the wall.
    let is_maze = |map: &TileMap| map.is_lattice() && (map.is_spanned() || !map.has_stray_gaps());
    if is_maze(&map) || (has('5') && has('6')) {
        return Ok(map);
    }
    let is_framed = |map: &TileMap| map.has_border() && map.gap_count() <= 4;
    let assuming = |mut map: TileMap, wall: u8| {
        let words = format!(
            "{wall} is taken as the wall, since most of the border is {wall}; if that is wrong, put a border of walls round it"
        );
        map.assumption = (!map.is_lattice() && map.gap_count() > 0).then_some(words);
        map
    };
    if !is_maze(&swapped) && is_framed(&map) {
        return Ok(assuming(map, 0));
    } else if !is_maze(&swapped) && !is_framed(&swapped) {
        return Err(Error::Unreadable(
            "its border is part 0 and part 1, so it does not tell which is the wall; put a border of walls round it".into(),
        ));
    }
    let has_other_digit = |(line, row): &(&Line, &Vec<Tile>)| {
        !row.is_empty() && line.text.contains(|c| matches!(c, '2'..='9'))
    };
    match lines.iter().zip(&rows).find(has_other_digit) {
        Some((line, _)) => Err(line.error("where 1 is the wall, digits above 1 have no agreed meaning; mark the ends with S and E")),
        None => Ok(assuming(swapped, 1)),
    }
}
