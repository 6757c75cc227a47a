//! `matrix`: a digit for each tile, parted by spaces.

use std::collections::BTreeMap;
use std::io::{self, Write};

use crate::{Figure, Spans, Tile, Tiles};

pub fn write(figure: Figure, spans: Spans, out: &mut dyn Write) -> io::Result<()> {
    let digit = |tile| b'0' + if tile == Tile::Highlight { Tile::Route } else { tile } as u8;
    let (tiles, symbols) = (Tiles::solid(figure), super::symbols(|tile| [digit(tile), b' ']));
    let width = spans.start(tiles.width());
    let length = 2 * width;
    // A route hides which gap is which, and a gap into a mask's solid surroundings is no gap.
    let hides_gaps = !figure.route.is_empty() || !figure.maze.grid().layout().is_plain_square();
    let start_of = |(x, y)| y * length + 2 * x;
    let ends = figure.ends().filter(|_| hides_gaps);
    let mut ends: BTreeMap<_, _> = ends
        .map(|(cell, tile)| (start_of(spans.middle(tiles.position(cell))), digit(tile)))
        .collect();
    let mut written = 0;
    super::each_band(&tiles, spans, |band, text| {
        text.resize(band.len() / (width + 1) * length, 0);
        for (line, row) in text.chunks_exact_mut(length).zip(band.chunks_exact(width + 1)) {
            for (pair, &tile) in line.as_chunks_mut().0.iter_mut().zip(row) {
                *pair = symbols[usize::from(tile % 16)];
            }
            line[length - 1] = b'\n';
        }
        while let Some(end) = ends.first_entry().filter(|end| *end.key() < written + text.len()) {
            let (at, mark) = end.remove_entry();
            text[at - written] = mark;
        }
        written += text.len();
        out.write_all(text)
    })
}
