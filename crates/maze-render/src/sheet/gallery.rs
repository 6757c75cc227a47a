//! Mazes in labelled columns and rows.

use maze_core::Point;

use super::{
    BODY, GUTTER, INK, MARGIN, RULE, SMALL, Sheet, Titles, head_height, panel_size, per_block, span,
};
use crate::vector::drawing::Frame;
use crate::vector::font::Face;
use crate::vector::scene::{LEFT, RIGHT, Type};
use crate::{Colour, Figure, Palette, Scene};

const ROW_NAME: Type = Type::new(19.0, Face::Bold, INK);
const FIGURE: Type = Type::new(20.0, Face::Bold, INK);
const ROW_NAME_WIDTH: f64 = 124.0;

/// One picture in a column.
#[derive(Clone, Debug)]
pub struct Panel<'a> {
    /// What it shows. Shading brings a scale with it.
    pub figure: Figure<'a>,
    /// The words under its left and right corner, which label the ends of the scale.
    pub notes: [String; 2],
}

/// One column of a [`gallery`].
#[derive(Clone, Debug)]
pub struct Column<'a> {
    /// Its name.
    pub title: String,
    /// A line or two under the name.
    pub caption: String,
    /// A picture for each row.
    pub panels: Vec<Panel<'a>>,
    /// Names and values, under the pictures.
    pub figures: Vec<(String, String)>,
}

/// A sheet with these named rows. Columns that do not fit side by side go on in a block below.
pub fn gallery(titles: &Titles, rows: &[String], columns: &[Column], palette: &Palette) -> Scene {
    let across = per_block(columns.len(), 7);
    let first = columns.iter().flat_map(|column| &column.panels).next();
    let size = first.map_or(Point::new(300.0, 0.0), |panel| {
        panel_size(panel.figure.maze.grid(), if across > 4 { 290.0 } else { 400.0 })
    });
    let mut sheet = Sheet::new(titles, ROW_NAME_WIDTH + span(across, size.x));
    let left = |column: usize| MARGIN + ROW_NAME_WIDTH + column as f64 * (size.x + GUTTER);

    for block in columns.chunks(across) {
        for (at, column) in block.iter().enumerate() {
            sheet.column_head(
                Point::new(left(at), sheet.y),
                size.x,
                &column.title,
                &column.caption,
            );
        }
        sheet.y += head_height(block.iter().map(|column| column.caption.as_str()), size.x);

        for (row, name) in rows.iter().enumerate() {
            let lines = ROW_NAME.wrap(name, ROW_NAME_WIDTH - 12.0);
            for (number, line) in lines.iter().enumerate() {
                let y = sheet.y
                    + size.y / 2.0
                    + 24.0 * (number as f64 + 0.8 - lines.len() as f64 / 2.0);
                sheet.scene.label(
                    line,
                    Point::new(MARGIN, y),
                    LEFT,
                    ROW_NAME.fitted(line, ROW_NAME_WIDTH - 12.0),
                );
            }
            let panels = block
                .iter()
                .enumerate()
                .filter_map(|(at, column)| Some((at, column.panels.get(row)?)));
            let below = panels
                .map(|(at, panel)| sheet.panel(panel, Point::new(left(at), sheet.y), size, palette))
                .fold(0.0, f64::max);
            sheet.y += size.y + below + 18.0;
        }

        for (at, column) in block.iter().enumerate() {
            for ((name, value), number) in column.figures.iter().zip(0..) {
                let corner = Point::new(left(at) + 2.0, sheet.y + 34.0 * f64::from(number));
                let (width, baseline) = (size.x - 4.0, Point::new(0.0, 20.0));
                sheet.scene.label(
                    name,
                    corner + baseline,
                    LEFT,
                    BODY.fitted(name, width - FIGURE.width(value) - 8.0),
                );
                sheet.scene.label(value, corner + baseline + Point::new(width, 0.0), RIGHT, FIGURE);
                if number > 0 {
                    sheet.scene.line(
                        corner - Point::new(0.0, 3.5),
                        corner + Point::new(width, -3.5),
                        1.0,
                        RULE,
                    );
                }
            }
        }
        sheet.y +=
            34.0 * block.iter().map(|column| column.figures.len()).max().unwrap_or(0) as f64 + 24.0;
    }
    sheet.finish()
}

impl Sheet<'_> {
    /// Draws a panel in a box, and gives the height of what it put under that.
    fn panel(&mut self, panel: &Panel, at: Point, size: Point, palette: &Palette) -> f64 {
        let grid = panel.figure.maze.grid();
        let mut frame = Frame::fit(grid, at, size, true);
        // Where there is more to see than walls, they step back.
        let mut palette = *palette;
        if panel.figure.shade.is_some() && frame.pitch < 14.0 {
            frame = frame.with_wall(1.0);
        } else if !panel.figure.route.is_empty() && panel.figure.shade.is_none() {
            frame = frame.with_wall((frame.wall / 2.0).ceil().min(frame.wall));
            palette.wall = palette.wall.towards(palette.floor, 0.6);
        }
        if palette.floor != Colour::WHITE {
            self.scene.patch(crate::vector::path::Path::rectangle(at, size), palette.floor);
        }
        self.scene.maze(panel.figure, frame, &palette);

        let ([low, high], corner) = (&panel.notes, at + Point::new(2.0, size.y + 6.0));
        if panel.figure.shade.is_some() {
            self.scale(corner, size.x - 4.0, |share| palette.gradient.at(share), [low, high]);
            return 34.0;
        } else if low.is_empty() && high.is_empty() {
            return 0.0;
        }
        self.scene.label(low, corner + Point::new(0.0, 14.0), LEFT, SMALL);
        self.scene.label(high, corner + Point::new(size.x - 4.0, 14.0), RIGHT, SMALL);
        20.0
    }
}
