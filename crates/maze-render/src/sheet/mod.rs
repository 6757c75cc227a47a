//! Labelled sheets for slides and handouts. Each is a [`Scene`], made from plain data.

mod bars;
mod chart;
mod gallery;
mod heat;
mod panel;
#[cfg(feature = "pdf")]
mod paper;
#[cfg(feature = "pdf")]
mod plate;
#[cfg(feature = "pdf")]
mod report;
mod slide;
#[cfg(feature = "pdf")]
mod worksheet;

pub use bars::{Bars, bar_panels};
pub use chart::{Chart, Series, log_log};
pub use heat::{HeatMap, heat_maps};
use maze_core::{AnyGrid, Point};
pub use panel::{Column, Gallery, Panel, Term};
#[cfg(feature = "pdf")]
pub use paper::{Length, Paper};
#[cfg(feature = "pdf")]
pub use report::{Lot, write_report};
#[cfg(feature = "pdf")]
pub use worksheet::{Puzzle, Worksheet};

use crate::vector::drawing::Frame;
use crate::vector::font::Face;
use crate::vector::path::Path;
use crate::vector::scene::{LEFT, RIGHT, Type};
use crate::{Colour, Scene};

const MARGIN: f64 = 44.0;
const GUTTER: f64 = 36.0;
const INK: u32 = 0x1b2130;
const SOFT_INK: u32 = 0x566073;
const RULE: Colour = Colour::hex(0xdde1e8);

const TITLE: Type = Type::new(38.0, Face::Bold, INK);
const SUBTITLE: Type = Type::new(20.0, Face::Regular, SOFT_INK);
pub(crate) const NAME: Type = Type::new(26.0, Face::Bold, INK);
const BODY: Type = Type::new(17.0, Face::Regular, SOFT_INK);
const SMALL: Type = Type::new(15.0, Face::Regular, SOFT_INK);

/// The words above and below a sheet. Any of them may be empty.
#[derive(Clone, Debug, Default)]
pub struct Titles {
    /// In large type.
    pub title: String,
    /// Under the title.
    pub subtitle: String,
    /// In small type at the bottom: the command that remakes the sheet.
    pub footer: String,
}

/// A sheet that grows downwards.
struct Sheet<'a> {
    scene: Scene,
    titles: &'a Titles,
    /// The top of the space that is still free.
    y: f64,
}

impl<'a> Sheet<'a> {
    fn new(titles: &'a Titles, content_width: f64) -> Self {
        let width = content_width.max(560.0).ceil();
        let scene = Scene::new(Point::new(width + 2.0 * MARGIN, 0.0), Colour::WHITE);
        let mut sheet = Self { scene, titles, y: MARGIN - 12.0 };
        sheet.paragraph(&titles.title, TITLE.fitted(&titles.title, width - 1.0));
        sheet.paragraph(&titles.subtitle, SUBTITLE);
        sheet.y += if titles.title.is_empty() { 0.0 } else { 26.0 };
        sheet
    }

    fn paragraph(&mut self, text: &str, kind: Type) {
        let room = self.scene.size.x - 2.0 * MARGIN;
        self.y += self.scene.paragraph(text, Point::new(MARGIN, self.y), room, kind, 1.4);
    }

    /// Writes a column's name and the lines of its caption from `at` down.
    fn column_head(&mut self, at: Point, width: f64, name: &str, caption: &str) {
        self.scene.label(name, at + Point::new(0.0, NAME.size), LEFT, NAME.fitted(name, width));
        for (line, number) in BODY.wrap(caption, width).iter().zip(0..) {
            self.scene.label(
                line,
                at + Point::new(0.0, 54.0 + 22.0 * f64::from(number)),
                LEFT,
                BODY.fitted(line, width),
            );
        }
    }

    /// A bar of colours with a word under each end.
    fn scale(
        &mut self,
        at: Point,
        width: f64,
        colour: impl Fn(f64) -> Colour,
        [low, high]: [&str; 2],
    ) {
        colour_bar(&mut self.scene, at, Point::new(width, 10.0), colour);
        let kind = SMALL.fitted(&format!("{low}   {high}"), width);
        self.scene.label(low, at + Point::new(0.0, 28.0), LEFT, kind);
        self.scene.label(high, at + Point::new(width, 28.0), RIGHT, kind);
    }

    fn finish(mut self) -> Scene {
        if !self.titles.footer.is_empty() {
            let right = self.scene.size.x - MARGIN;
            self.scene.line(
                Point::new(MARGIN, self.y + 0.5),
                Point::new(right, self.y + 0.5),
                1.0,
                RULE,
            );
            self.y += 12.0;
            self.paragraph(&self.titles.footer, SMALL);
        }
        self.scene.size.y = (self.y + MARGIN / 2.0).ceil();
        self.scene
    }
}

fn colour_bar(scene: &mut Scene, at: Point, size: Point, colour: impl Fn(f64) -> Colour) {
    const STEPS: u32 = 60;
    for step in 0..STEPS {
        let left = f64::from(step) / f64::from(STEPS) * size.x;
        let width = (size.x / f64::from(STEPS) + 0.5).min(size.x - left);
        let path = Path::rectangle(at + Point::new(left, 0.0), Point::new(width, size.y));
        scene.patch(path, colour(f64::from(step) / f64::from(STEPS - 1)));
    }
}

/// How many of `count` columns stand side by side, so that the blocks come out even.
pub(crate) fn per_block(count: usize, most: usize) -> usize {
    count.div_ceil(count.div_ceil(most).max(1)).max(1)
}

/// The width of `count` columns and the gutters between them.
fn span(count: usize, width: f64) -> f64 {
    count as f64 * (width + GUTTER) - GUTTER
}

/// The height of the tallest head among columns with these captions.
fn head_height<'a>(captions: impl Iterator<Item = &'a str>, width: f64) -> f64 {
    46.0 + 22.0 * captions.map(|caption| BODY.wrap(caption, width).len()).max().unwrap_or(0) as f64
}

/// The box for a drawing of `grid`: about `side` long, with whole pixels for each cell.
fn panel_size(grid: &AnyGrid, side: f64, least_pitch: f64) -> Point {
    let extent = grid.geometry().extent() + Point::new(0.0, Frame::headroom(grid));
    let side = if extent.x > 1.8 * extent.y { 1.5 * side } else { side };
    let pitch = (side / extent.x.max(extent.y)).round().max(least_pitch);
    Point::new((extent.x * pitch + 4.0).ceil().max(240.0), (extent.y * pitch + 4.0).ceil())
}
