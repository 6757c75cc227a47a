//! A gallery as a sheet: labelled columns and rows, as tall as they need.

use maze_core::Point;

use super::panel::{Column, Gallery, Panel, Term};
use super::{GUTTER, INK, MARGIN, RULE, SMALL, Sheet, head_height, panel_size, per_block, span};
use crate::vector::font::Face;
use crate::vector::scene::{LEFT, RIGHT, Type};
use crate::{Palette, Scene};

const TERM: Type = Type::new(21.0, Face::Bold, INK);
const VALUE: Type = Type::new(30.0, Face::Bold, INK);
/// The room for the terms, left of the columns.
const TERMS_WIDTH: f64 = 200.0;

impl Gallery<'_> {
    /// The gallery on a sheet. Columns that do not fit side by side go on in a block below.
    pub fn sheet(&self) -> Scene {
        let across = per_block(self.columns.len(), 7);
        let size = self.leading_panel().map_or(Point::new(300.0, 0.0), |panel| {
            let least_pitch = if panel.look.has_walls() { 4.0 } else { 1.0 };
            panel_size(
                panel.figure.maze.grid(),
                if across > 4 { 290.0 } else { 400.0 },
                least_pitch,
            )
        });
        let mut sheet = Sheet::new(&self.titles, TERMS_WIDTH + span(across, size.x));
        self.columns.chunks(across).for_each(|block| self.block(&mut sheet, block, size));
        sheet.finish()
    }

    fn block(&self, sheet: &mut Sheet, block: &[Column], size: Point) {
        let lefts = (0..).map(|at| MARGIN + TERMS_WIDTH + f64::from(at) * (size.x + GUTTER));
        let columns = || lefts.clone().zip(block);
        for (left, column) in columns() {
            sheet.column_head(Point::new(left, sheet.y), size.x, &column.title, &column.caption);
        }
        sheet.y += head_height(block.iter().map(|column| column.caption.as_str()), size.x);

        for (row, term) in self.rows.iter().enumerate() {
            let mut height = sheet.term(term);
            for (left, column) in columns() {
                let Some(panel) = column.panels.get(row) else { continue };
                height =
                    height.max(sheet.panel(panel, Point::new(left, sheet.y), size, &self.palette));
            }
            sheet.y += height + 18.0;
        }

        for (number, term) in self.figures.iter().enumerate() {
            let [from, to] =
                [MARGIN, sheet.scene.size.x - MARGIN].map(|x| Point::new(x, sheet.y + 0.5));
            sheet.scene.line(from, to, 1.0, RULE);
            sheet.y += 8.0;
            let height = sheet.term(term).max(40.0);
            for (left, column) in columns() {
                let Some(value) = column.values.get(number) else { continue };
                let at = Point::new(left, sheet.y + height / 2.0 + 10.0);
                sheet.scene.label(value, at, LEFT, VALUE.fitted(value, size.x));
            }
            sheet.y += height + 8.0;
        }
        sheet.y += if block.len() < self.columns.len() { 36.0 } else { 0.0 };
    }
}

impl Sheet<'_> {
    /// Writes a term in the margin, and gives its height.
    fn term(&mut self, term: &Term) -> f64 {
        let (at, room) = (Point::new(MARGIN, self.y), TERMS_WIDTH - 16.0);
        let name = self.scene.paragraph(&term.name, at, room, TERM, 1.3);
        name + self.scene.paragraph(&term.meaning, at + Point::new(0.0, name), room, SMALL, 1.3)
    }

    /// Draws a panel and what goes under it, and gives their height.
    fn panel(&mut self, panel: &Panel, at: Point, size: Point, palette: &Palette) -> f64 {
        panel.draw(&mut self.scene, at, size, palette);
        let ([low, high], corner) = (&panel.notes, at + Point::new(1.0, size.y + 6.0));
        if panel.figure.shade.is_some() {
            self.scale(corner, size.x - 2.0, |share| palette.gradient.at(share), [low, high]);
            return size.y + 34.0;
        } else if low.is_empty() && high.is_empty() {
            return size.y;
        }
        let kind = SMALL.fitted(&format!("{low}   {high}"), size.x);
        self.scene.label(low, corner + Point::new(0.0, 14.0), LEFT, kind);
        self.scene.label(high, corner + Point::new(size.x - 2.0, 14.0), RIGHT, kind);
        size.y + 20.0
    }
}
