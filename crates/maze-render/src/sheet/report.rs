//! A page for each of several lots of mazes, with a few of them and their heat map beside another lot's.

use std::io::{self, Write};

use maze_core::Point;

use super::heat::HeatMap;
use super::{GUTTER, MARGIN, Sheet, Titles, head_height, span};
use crate::vector::drawing::Frame;
use crate::{Figure, Look, Palette, Scene};

const COLUMN: f64 = 440.0;
const GAP: f64 = 16.0;
/// An A4 page, in points.
const PAPER: Point = Point::new(595.28, 841.89);

/// One column of a page.
#[derive(Clone, Debug)]
pub struct Lot<'a> {
    /// Its name, its caption, and how often each wall is open on the grid of its last maze.
    pub heat: &'a HeatMap,
    /// Up to four of its mazes.
    pub mazes: Vec<Figure<'a>>,
}

/// Writes a PDF of A4 pages, each with its words and up to two lots side by side.
///
/// # Errors
/// If `out` fails.
pub fn write_report<'a>(
    pages: impl IntoIterator<Item = (Titles, Vec<Lot<'a>>)>,
    command: &str,
    mut out: impl Write,
) -> io::Result<()> {
    let scenes = pages.into_iter().map(|(titles, lots)| page(&titles, &lots));
    crate::vector::pdf::write(scenes, crate::vector::pdf::About::of(Some(command)), &mut out)?;
    out.flush()
}

fn page(titles: &Titles, lots: &[Lot]) -> Scene {
    let mut sheet = Sheet::new(titles, span(2, COLUMN));
    if let Some(grid) = lots.first().and_then(|lot| lot.mazes.last()).map(|last| last.maze.grid()) {
        let extent = grid.geometry().extent();
        let size = Point::new(COLUMN, COLUMN * (extent.y / extent.x).clamp(0.2, 1.0));
        let small = (size - Point::new(GAP, GAP)) * 0.5;
        let head = head_height(lots.iter().map(|lot| lot.heat.caption.as_str()), COLUMN);
        for (lot, column) in lots.iter().zip(0..2) {
            let corner = Point::new(MARGIN + f64::from(column) * (COLUMN + GUTTER), sheet.y);
            sheet.column_head(corner, COLUMN, &lot.heat.title, &lot.heat.caption);
            for (&figure, n) in lot.mazes.iter().zip(0..4) {
                let (x, y) =
                    (f64::from(n % 2) * (small.x + GAP), f64::from(n / 2) * (small.y + GAP));
                let frame =
                    Frame::fit(figure.maze.grid(), corner + Point::new(x, head + y), small, false);
                sheet.scene.figure(figure, Look::Walls, frame, &Palette::default());
            }
            sheet.heat_map(
                grid,
                lot.heat,
                corner + Point::new(0.0, head + size.y + 2.0 * GAP),
                size,
            );
        }
        sheet.y += head + 2.0 * size.y + 3.0 * GAP;
        sheet.heat_scale(grid);
    }
    let mut scene = sheet.finish();
    scene.points_per_pixel = PAPER.x / scene.size.x;
    scene.size.y = scene.size.y.max(PAPER.y / scene.points_per_pixel);
    scene
}
