//! Reads a character for each tile.

use crate::Tile;
use crate::read::{Error, Line, TileMap};

/// The tile that a mark inside a cell stands for, in either letter case.
pub fn mark(symbol: char) -> Option<Tile> {
    match symbol.to_ascii_uppercase() {
        'A' => Some(Tile::Entrance),
        'G' | 'B' | 'F' => Some(Tile::Exit),
        '.' | '*' | 'O' | '•' | '·' | '!' | '\u{a0}' => Some(Tile::Open),
        upper => Tile::ALL[1..].iter().copied().find(|tile| tile.symbol() == upper),
    }
}

fn tile(symbol: char) -> Option<Tile> {
    match symbol {
        '#' | '█' => Some(Tile::Wall),
        ' ' => Some(Tile::Open),
        _ => mark(symbol),
    }
}

pub fn knows(symbol: char) -> bool {
    tile(symbol).is_some()
}

pub fn read(lines: &[Line]) -> Result<TileMap, Error> {
    let indent = Line::common_indent(lines);
    let row = |line: &Line| line.text.chars().skip(indent).filter_map(tile).collect();
    let rows: Vec<Vec<Tile>> = lines.iter().map(row).collect();
    let map = TileMap::of_rows(&rows)?;

    // Only spaces can have been trimmed, and one overlong row would open the whole right side.
    let has_spaces = lines.iter().any(|line| line.text.trim_start().contains(' '));
    let mut widths: Vec<usize> = rows.iter().map(Vec::len).filter(|&width| width > 0).collect();
    widths.sort_unstable();
    let usual = widths[widths.len() / 2];
    let is_rectangle =
        widths.iter().filter(|&&width| width == usual).count() * 3 > widths.len() * 2;
    let is_odd = |row: &Vec<Tile>| {
        row.len() > usual || (!has_spaces && !row.is_empty() && row.len() < usual)
    };
    match rows.iter().position(is_odd) {
        Some(at) if is_rectangle && !map.is_outline() => {
            Err(lines[at].wrong_width(rows[at].len(), usual))
        }
        _ => Ok(map),
    }
}
