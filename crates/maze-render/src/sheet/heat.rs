//! How often each wall is open, as a net of passages.

use std::collections::BTreeMap;

use maze_core::{AnyGrid, Grid, Id, Point};

use super::{GUTTER, INK, MARGIN, Sheet, Titles, head_height, panel_size, per_block, span};
use crate::vector::drawing::Frame;
use crate::vector::path::Path;
use crate::{Colour, Scene};

/// The scale runs this far either side of the mean; beyond that the colour stays the same.
const REACH: f64 = 0.25;
const LEVELS: f64 = 48.0;

/// One panel of [`heat_maps`].
#[derive(Clone, Debug)]
pub struct HeatMap {
    /// Its name.
    pub title: String,
    /// A line or two under the name.
    pub caption: String,
    /// For each wall's index, the share of mazes in which it is open.
    pub shares: Vec<f64>,
}

/// A panel for each map. A passage is redder and wider the more often it is open.
pub fn heat_maps(titles: &Titles, grid: &AnyGrid, maps: &[HeatMap]) -> Scene {
    let across = per_block(maps.len(), 5);
    let size = panel_size(grid, if across > 3 { 340.0 } else { 440.0 }, 4.0);
    let mut sheet = Sheet::new(titles, span(across, size.x));

    for block in maps.chunks(across) {
        let head = head_height(block.iter().map(|map| map.caption.as_str()), size.x);
        for (column, map) in block.iter().enumerate() {
            let corner = Point::new(MARGIN + column as f64 * (size.x + GUTTER), sheet.y);
            sheet.column_head(corner, size.x, &map.title, &map.caption);
            sheet.heat_map(grid, map, corner + Point::new(0.0, head), size);
        }
        sheet.y += head + size.y + 26.0;
    }
    sheet.heat_scale(grid);
    sheet.finish()
}

impl Sheet<'_> {
    /// Draws one map in a box.
    pub(super) fn heat_map(&mut self, grid: &AnyGrid, map: &HeatMap, at: Point, size: Point) {
        let mean = mean(grid);
        let frame = Frame::fit(grid, at, size, false);
        let mut paths: BTreeMap<u32, Path> = BTreeMap::new();
        for (cell, side) in
            grid.cells().flat_map(|cell| grid.sides(cell).map(move |side| (cell, side)))
        {
            let share = map.shares.get(grid.wall(cell, side).index()).copied().unwrap_or(0.0);
            let level =
                (((share - mean) / REACH / 2.0 + 0.5).clamp(0.0, 1.0) * LEVELS).round() as u32;
            let pieces = grid.geometry().crossing(cell, None, Some(side));
            pieces
                .into_iter()
                .for_each(|piece| paths.entry(level).or_default().add(frame.segment(piece)));
        }
        for (level, path) in paths {
            let share = f64::from(level) / LEVELS;
            self.scene.stroke(path, frame.pitch * (0.1 + 0.42 * share), colour(share));
        }
        self.scene.level_names(grid, frame, Colour::hex(INK));
    }

    /// Adds the key to the colours.
    pub(super) fn heat_scale(&mut self, grid: &AnyGrid) {
        let mean = mean(grid);
        let [low, high] = [mean - REACH, mean + REACH].map(|share| (100.0 * share).round());
        let ends = [format!("open in {low}% of mazes or fewer"), format!("in {high}% or more")];
        self.scale(Point::new(MARGIN, self.y), 560.0, colour, [&ends[0], &ends[1]]);
        self.y += 56.0;
    }
}

/// The share of a perfect maze's walls that are open, which is the middle of the scale.
fn mean(grid: &AnyGrid) -> f64 {
    let passages = grid.cell_count() - grid.part_count();
    (passages as f64 / grid.all_walls().len().max(1) as f64).clamp(REACH, 1.0 - REACH)
}

fn colour(share: f64) -> Colour {
    let lean = 2.0 * share - 1.0;
    let end = Colour::hex(if lean < 0.0 { 0x1560bd } else { 0xc8201a });
    Colour::hex(0xd9dbe0).towards(end, lean.abs().powf(0.75))
}
