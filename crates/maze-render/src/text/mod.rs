//! Mazes in characters.

pub mod blocks;
pub mod braille;
pub mod lines;
pub mod matrix;

use std::io::{self, Write};

use crate::tiles::ROW_END;
use crate::{Tile, Tiles};

/// Writes a line for each row of tiles, and a character for each tile.
pub(crate) fn write_tiles(
    tiles: &Tiles,
    symbol: impl Fn(Tile) -> u8,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut symbols = symbols(symbol);
    symbols[usize::from(ROW_END)] = b'\n';
    each_band(tiles, |band, text| {
        text.extend(band.iter().map(|&tile| symbols[usize::from(tile % 16)]));
        out.write_all(text)
    })
}

/// Calls `take` with each band of rows in turn, and with an empty buffer for its text.
pub(crate) fn each_band(
    tiles: &Tiles,
    mut take: impl FnMut(&[u8], &mut Vec<u8>) -> io::Result<()>,
) -> io::Result<()> {
    let (mut buffer, mut text) = (Vec::new(), Vec::new());
    tiles.bands(0..tiles.height()).try_for_each(|rows| {
        text.clear();
        take(tiles.rows(rows, &mut buffer), &mut text)
    })
}

/// What `symbol` gives for each tile, by the tile's number.
pub(crate) fn symbols<T>(symbol: impl Fn(Tile) -> T) -> [T; 16] {
    std::array::from_fn(|number| symbol(Tile::numbered(number as u8)))
}
