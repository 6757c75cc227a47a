//! Small bar charts side by side.

use maze_core::Point;

use super::{GUTTER, INK, MARGIN, RULE, SMALL, Sheet, Titles, head_height, per_block, span};
use crate::vector::path::Path;
use crate::vector::scene::{CENTRE, RIGHT};
use crate::{Colour, Scene};

/// One panel of [`bar_panels`].
#[derive(Clone, Debug)]
pub struct Bars {
    /// Its name.
    pub title: String,
    /// A line or two under the name.
    pub caption: String,
    /// The height of each bar, as a multiple of a fair share.
    pub values: Vec<f64>,
}

/// A panel for each set of bars, with a line at 1. `axis` says what the bars stand for.
pub fn bar_panels(titles: &Titles, axis: &str, panels: &[Bars]) -> Scene {
    const SIZE: Point = Point::new(384.0, 220.0);
    const AXIS_WIDTH: f64 = 44.0;
    let (across, width) = (per_block(panels.len(), 4), AXIS_WIDTH + SIZE.x);
    let mut sheet = Sheet::new(titles, span(across, width));
    for block in panels.chunks(across) {
        let head = head_height(block.iter().map(|bars| bars.caption.as_str()), SIZE.x) + 12.0;
        for (column, bars) in block.iter().enumerate() {
            let corner =
                Point::new(MARGIN + AXIS_WIDTH + column as f64 * (width + GUTTER), sheet.y);
            sheet.column_head(corner, SIZE.x, &bars.title, &bars.caption);
            let most = bars.values.iter().copied().fold(2.0, f64::max);
            let step = super::chart::round_up(most / 4.0).max(1.0);
            let steps = (most / step).ceil();
            let foot = corner + Point::new(0.0, head + SIZE.y);
            let level = |value: f64| foot - Point::new(0.0, value / (steps * step) * SIZE.y);

            for tick in (0..=steps as u32).map(|n| f64::from(n) * step) {
                sheet.scene.line(level(tick), level(tick) + Point::new(SIZE.x, 0.0), 1.0, RULE);
                sheet.scene.label(
                    &format!("{tick}×"),
                    level(tick) + Point::new(-8.0, 5.0),
                    RIGHT,
                    SMALL,
                );
            }
            let bar = Point::new(SIZE.x / bars.values.len() as f64, 0.0);
            let tops = bars
                .values
                .iter()
                .zip(0..)
                .flat_map(|(&value, n)| [n, n + 1].map(|n| level(value) + bar * f64::from(n)));
            sheet.scene.fill(
                Path::polygon(
                    [foot].into_iter().chain(tops).chain([foot + Point::new(SIZE.x, 0.0)]),
                ),
                Colour::hex(0x5b93d6),
            );
            for dash in
                (0..SIZE.x as u32).step_by(12).map(|x| level(1.0) + Point::new(x.into(), 0.0))
            {
                sheet.scene.line(dash, dash + Point::new(6.0, 0.0), 1.5, Colour::hex(INK));
            }
            sheet.scene.label(axis, foot + Point::new(SIZE.x / 2.0, 22.0), CENTRE, SMALL);
        }
        sheet.y += head + SIZE.y + 56.0;
    }
    sheet.finish()
}
