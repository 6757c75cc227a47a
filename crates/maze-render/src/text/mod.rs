//! Mazes in characters.

pub mod blocks;
pub mod braille;
pub mod lines;
pub mod matrix;

use std::io::{self, Write};

use crate::tiles::ROW_END;
use crate::{Spans, Tile, Tiles};

/// Writes a line for each row of tiles, and a character for each tile.
pub(crate) fn write_tiles(
    tiles: &Tiles,
    spans: Spans,
    symbol: impl Fn(Tile) -> u8,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut symbols = symbols(symbol);
    symbols[usize::from(ROW_END)] = b'\n';
    each_band(tiles, spans, |band, text| {
        text.extend(band.iter().map(|&tile| symbols[usize::from(tile % 16)]));
        out.write_all(text)
    })
}

/// Calls `take` with each band of rows in turn, and with an empty buffer for its text.
pub(crate) fn each_band(
    tiles: &Tiles,
    spans: Spans,
    mut take: impl FnMut(&[u8], &mut Vec<u8>) -> io::Result<()>,
) -> io::Result<()> {
    let [mut buffer, mut wide, mut text] = [const { Vec::new() }; 3];
    let mut take = |band: &[u8]| {
        text.clear();
        take(band, &mut text)
    };
    if spans == Spans::ONE {
        let mut bands = tiles.bands(0..tiles.height());
        return bands.try_for_each(|rows| take(tiles.rows(rows, &mut buffer)));
    }
    for y in 0..tiles.height() {
        let row = tiles.row(y, &mut buffer);
        for nth in 0..spans.span(y) {
            spans.widen(row, nth == spans.span(y) / 2, &mut wide);
            wide.push(ROW_END);
            take(&wide)?;
        }
    }
    Ok(())
}

/// What `symbol` gives for each tile, by the tile's number.
pub(crate) fn symbols<T>(symbol: impl Fn(Tile) -> T) -> [T; 16] {
    std::array::from_fn(|number| symbol(Tile::numbered(number as u8)))
}
