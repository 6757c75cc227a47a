//! What the symbols that are neither wall nor floor stand for.

use crate::Tile;
use crate::read::tile_map::UNKNOWN;

/// The end that a symbol marks, in either letter case.
pub(super) fn end(symbol: &str) -> Option<Tile> {
    match &*symbol.to_uppercase() {
        "S" | "A" | "P" | "START" => Some(Tile::Entrance),
        "E" | "G" | "B" | "F" | "🏁" | "END" | "EXIT" | "GOAL" => Some(Tile::Exit),
        _ => None,
    }
}

/// The tile of a mark. What people draw routes with can be walked on, but may yet be an end.
pub(super) fn tile(symbol: &str) -> Tile {
    let ours = |tile: &Tile| symbol.eq_ignore_ascii_case(tile.symbol().encode_utf8(&mut [0; 4]));
    match symbol {
        " " | "\u{a0}" => Tile::Open,
        "." | "*" | "o" | "O" | "•" | "·" | "!" => Tile::Route,
        "C" => Tile::Treasure,
        _ => end(symbol).or(Tile::ALL[1..].iter().copied().find(ours)).unwrap_or(UNKNOWN),
    }
}

/// How much a symbol looks like a wall, whatever lies round it.
pub(super) fn solidity(symbol: &str) -> u8 {
    match symbol {
        " " => 0,
        "." | "·" => 1,
        "-" | "_" => 2,
        "#" | "█" | "▓" | "■" | "🧱" => SOLID,
        _ => 3,
    }
}

/// The solidity of what is always wall.
pub(super) const SOLID: u8 = 4;
