//! `blocks`: a character for each tile, `#` for a wall.

use std::io::{self, Write};

use crate::{Figure, Spans, Tile, Tiles};

pub fn write(figure: Figure, spans: Spans, out: &mut dyn Write) -> io::Result<()> {
    let tiles = Tiles::of(Figure { shade: None, ..figure }, figure.maze.unit(), Tile::Open);
    super::write_tiles(&tiles, spans, |tile| tile.symbol() as u8, out)
}
