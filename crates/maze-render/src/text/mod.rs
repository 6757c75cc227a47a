//! Mazes in characters.

pub mod blocks;
pub mod braille;
pub mod lines;
#[cfg(feature = "read")]
pub mod lines_reader;
pub mod matrix;

use std::io::{self, Write};

use crate::Tiles;

/// Writes a line for each row of tiles, and `N` bytes for each tile. The last `trim` bytes of each
/// line are left out.
pub(crate) fn write_tiles<const N: usize>(
    tiles: &Tiles,
    symbols: &[[u8; N]; 16],
    trim: usize,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut line = vec![0; N * tiles.width() + 1];
    let end = line.len() - 1 - trim;
    tiles.each_row(|row| {
        for (bytes, &tile) in line.as_chunks_mut().0.iter_mut().zip(row) {
            *bytes = symbols[usize::from(tile % 16)];
        }
        line[end] = b'\n';
        out.write_all(&line[..=end])
    })
}

/// What `symbol` gives for each tile, by the tile's number.
pub(crate) fn symbols<T>(symbol: impl Fn(crate::Tile) -> T) -> [T; 16] {
    std::array::from_fn(|number| symbol(crate::Tile::numbered(number as u8)))
}
