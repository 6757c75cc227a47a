//! A flood of square cells: a block of pixels for each cell, and nothing between them.

use std::ops::Range;

use maze_core::{AnyGrid, Cell};

use super::{Raster, Rows, tiled};
use crate::overlay::Overlay;
use crate::tiles::FIRST_SHADE;
use crate::{Colour, Figure, Palette, Tile};

pub struct Flooded<'a> {
    figure: Figure<'a>,
    overlay: Option<Overlay>,
    /// The pixels across a cell.
    pitch: u32,
    colours: Vec<Colour>,
    is_clear: bool,
}

impl<'a> Flooded<'a> {
    pub fn new(figure: Figure<'a>, pitch: u32, palette: &Palette) -> Self {
        // With no walls to show, their number is free for the cells that the flood does not reach.
        let colours = tiled::colours(figure, &Palette { wall: palette.dry(), ..*palette });
        Self {
            figure,
            overlay: figure.has_overlay().then(|| Overlay::of(figure)),
            pitch,
            colours,
            is_clear: palette.is_clear,
        }
    }

    #[inline(always)]
    fn colour_number(&self, cell: Cell) -> u8 {
        let mark = self.overlay.as_ref().and_then(|overlay| {
            (self.figure.maze.item(cell).map(Tile::from))
                .or_else(|| overlay.route.contains(cell).then_some(Tile::Route))
                .or_else(|| overlay.highlight.contains(cell).then_some(Tile::Highlight))
        });
        let shade = || self.figure.shade_of(cell).map_or(Tile::Wall as u8, |it| FIRST_SHADE + it);
        mark.map_or_else(shade, |tile| tile as u8)
    }

    /// Fills in one row of cells, across all the levels that lie side by side.
    fn fill(&self, y: u32, row: &mut [u8]) {
        let grid = self.figure.maze.grid();
        if let AnyGrid::Square(grid) = grid {
            return (0..).zip(row).for_each(|(x, it)| *it = self.colour_number(grid.cell(x, y)));
        }
        row.fill(Tile::Open as u8);
        let (layout, geometry) = (grid.layout(), grid.geometry());
        for level in 0..layout.levels {
            let origin = geometry.level_origin(level);
            let Some(y) = y.checked_sub(origin.y as u32) else { continue };
            for (x, number) in (0..layout.width).zip(&mut row[origin.x as usize..]) {
                *number = grid.get((x, y, level)).map_or(*number, |cell| self.colour_number(cell));
            }
        }
    }
}

impl Raster for Flooded<'_> {
    fn size(&self) -> (u32, u32) {
        let extent = self.figure.maze.grid().geometry().extent();
        (extent.x as u32 * self.pitch, extent.y as u32 * self.pitch)
    }

    fn palette(&self) -> Option<&[Colour]> {
        Some(&self.colours)
    }

    fn is_clear(&self) -> bool {
        self.is_clear
    }

    fn band_height(&self) -> u32 {
        // Many small bands, so that PNG compresses them lightly and on every thread.
        tiled::band_height(self.size().0).div_ceil(8)
    }

    fn draw(&self, rows: Range<u32>, take: &mut dyn FnMut(Rows)) {
        let (pitch, width) = (self.pitch, self.size().0 as usize);
        let (mut cells, mut pixels) = (vec![0; width / pitch as usize], vec![0; width]);
        for y in rows.start / pitch..rows.end.div_ceil(pitch) {
            if pitch == 1 {
                self.fill(y, &mut pixels);
            } else {
                self.fill(y, &mut cells);
                let blocks = pixels.chunks_exact_mut(pitch as usize);
                blocks.zip(&cells).for_each(|(block, &number)| block.fill(number));
            }
            take(Rows::one(&pixels, rows.end.min((y + 1) * pitch) - rows.start.max(y * pitch)));
        }
    }
}
