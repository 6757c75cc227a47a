//! A square maze as blocks of pixels, one block for each tile.

use std::ops::Range;

use super::{Raster, Rows};
use crate::colour::SHADES;
use crate::style::Widths;
use crate::tiles::FIRST_SHADE;
use crate::{Colour, Figure, Palette, Tile, Tiles};

pub struct Tiled<'a> {
    tiles: Tiles<'a>,
    /// The pixels of an even tile and of an odd one.
    spans: [u32; 2],
    palette: Vec<Colour>,
    is_clear: bool,
}

pub fn band_height(width: u32) -> u32 {
    ((1 << 20) / width).max(1)
}

/// The colour of each tile's number.
pub fn colours(figure: Figure, palette: &Palette) -> Vec<Colour> {
    let count = match () {
        () if figure.shade.is_some() => usize::from(FIRST_SHADE) + usize::from(SHADES),
        () if figure.has_marks() => Tile::ALL.len(),
        () => 2,
    };
    let colour = |number: u8| match (number.checked_sub(FIRST_SHADE), Tile::numbered(number)) {
        (Some(shade), _) => palette.shade(shade),
        (_, Tile::Highlight) if !figure.highlight.is_empty() => figure.highlight_colour(palette),
        (_, tile) => palette.colour(tile),
    };
    (0..=u8::MAX).take(count).map(colour).collect()
}

impl<'a> Tiled<'a> {
    pub fn new(figure: Figure<'a>, widths: Widths, palette: &Palette) -> Self {
        Self {
            tiles: Tiles::of(figure, figure.maze.unit(), Tile::Open),
            spans: [if widths.wall == 0 { widths.cell } else { widths.wall }, widths.cell],
            palette: colours(figure, palette),
            is_clear: palette.is_clear,
        }
    }

    /// The first pixel of a tile.
    fn start(&self, tile: usize) -> u32 {
        tile.div_ceil(2) as u32 * self.spans[0] + (tile / 2) as u32 * self.spans[1]
    }

    fn stretch<'b>(&self, row: &[u8], pixels: &'b mut Vec<u8>) -> &'b [u8] {
        const AT_ONCE: usize = 16;
        let width = self.size().0 as usize;
        pixels.resize(width + AT_ONCE, 0);
        let mut x = 0;
        for (number, &tile) in row.iter().enumerate() {
            let span = self.spans[number % 2] as usize;
            // A fill of fixed length is one move, and the next tile paints over the excess.
            if span <= AT_ONCE {
                pixels[x..x + AT_ONCE].fill(tile)
            } else {
                pixels[x..x + span].fill(tile)
            }
            x += span;
        }
        &pixels[..width]
    }
}

impl Raster for Tiled<'_> {
    fn size(&self) -> (u32, u32) {
        (self.start(self.tiles.width()), self.start(self.tiles.height()))
    }

    fn palette(&self) -> Option<&[Colour]> {
        Some(&self.palette)
    }

    fn is_clear(&self) -> bool {
        self.is_clear
    }

    fn band_height(&self) -> u32 {
        band_height(self.size().0)
    }

    #[cfg(feature = "png")]
    fn is_noise(&self) -> bool {
        self.spans == [1, 1] && self.palette.len() == 2
    }

    fn draw(&self, rows: Range<u32>, take: &mut dyn FnMut(Rows)) {
        let (mut buffer, mut pixels) = (Vec::new(), Vec::new());
        if self.spans == [1, 1] {
            let length = self.tiles.width();
            for band in self.tiles.bands(rows.start as usize..rows.end as usize) {
                take(Rows {
                    bytes: self.tiles.rows(band, &mut buffer),
                    length,
                    pitch: length + 1,
                    times: 1,
                });
            }
            return;
        }
        let first = 2 * (rows.start / (self.spans[0] + self.spans[1])) as usize;
        for y in (first..).take_while(|&y| self.start(y) < rows.end) {
            let times =
                self.start(y + 1).min(rows.end).saturating_sub(self.start(y).max(rows.start));
            if times > 0 {
                take(Rows::one(self.stretch(self.tiles.row(y, &mut buffer), &mut pixels), times));
            }
        }
    }
}
