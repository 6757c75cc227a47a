//! A gallery as a slide: a fixed size, and type that reads from the back of a room.

use maze_core::Point;

use super::panel::{Column, Gallery, Term};
use super::{INK, MARGIN, SOFT_INK, colour_bar};
use crate::vector::drawing::Frame;
use crate::vector::font::Face;
use crate::vector::scene::{LEFT, RIGHT, Type};
use crate::{Colour, Scene};

const SIZE: Point = Point::new(1920.0, 1080.0);
const WIDTH: f64 = SIZE.x - 2.0 * MARGIN;
/// The pictures lie between these heights.
const TOP: f64 = 126.0;
const BOTTOM: f64 = 1008.0;
/// The room for the words at the left of a strip.
const WORDS_WIDTH: f64 = 560.0;
const GAP: f64 = 12.0;

const TITLE: Type = Type::new(34.0, Face::Bold, SOFT_INK);
const HEAD: Type = Type::new(34.0, Face::Bold, INK);
const NAME: Type = Type::new(52.0, Face::Bold, INK);
const WORDS: Type = Type::new(32.0, Face::Regular, SOFT_INK);
const NOTE: Type = Type::new(23.0, Face::Regular, SOFT_INK);

impl Gallery<'_> {
    /// The most columns that a slide shows with their captions.
    pub const MOST_STRIPS: usize = 4;

    /// The gallery on 1920x1080 pixels. A slide is wide, so each column is laid on its side.
    pub fn slide(&self) -> Scene {
        let mut scene = Scene::new(SIZE, Colour::WHITE);
        if self.columns.len() <= Self::MOST_STRIPS {
            self.strips(&mut scene);
        } else {
            self.cards(&mut scene);
        }
        let (footer, figures) = (&self.titles.footer, defined(&self.figures));
        let small = Type { size: 15.0, ..NOTE }.fitted(footer, WIDTH / 3.5);
        scene.label(footer, Point::new(MARGIN + WIDTH, BOTTOM + 24.0), RIGHT, small);
        let room = WIDTH - small.width(footer) - 24.0;
        line(&mut scene, &figures, Point::new(MARGIN, BOTTOM + 24.0), room, NOTE);
        line(&mut scene, &self.titles.subtitle, Point::new(MARGIN, BOTTOM + 54.0), WIDTH, NOTE);
        scene
    }

    /// One under another, each with its words on the left.
    fn strips(&self, scene: &mut Scene) {
        scene.paragraph(
            &self.titles.title,
            Point::new(MARGIN, 20.0),
            WORDS_WIDTH - 60.0,
            TITLE,
            1.22,
        );
        let slot = Point::new(
            (WIDTH - WORDS_WIDTH + GAP) / self.rows.len().max(1) as f64,
            (BOTTOM - TOP) / self.columns.len().max(1) as f64,
        );
        let size = self.panel_in(slot - Point::new(GAP, GAP));
        let step = slot.x.min(size.x.max(320.0) + 3.0 * GAP).floor();
        let left = |row: usize| MARGIN + WORDS_WIDTH + step * row as f64;
        for (row, Term { name, meaning }) in self.rows.iter().enumerate() {
            let baseline = if meaning.is_empty() { TOP - 16.0 } else { 54.0 };
            line(scene, name, Point::new(left(row), baseline), step - GAP, HEAD);
            let kind = NOTE.fitted(meaning, 1.75 * (step - GAP));
            scene.paragraph(meaning, Point::new(left(row), 59.0), step - GAP, kind, 1.22);
            let is_shaded = |column: &Column| {
                column.panels.get(row).is_some_and(|it| it.figure.shade.is_some())
            };
            let taken = HEAD.width(name) + 16.0;
            if self.columns.iter().any(is_shaded) && !meaning.is_empty() && size.x > taken + 40.0 {
                let at = Point::new(left(row) + taken, 34.0);
                colour_bar(scene, at, Point::new(size.x - taken, 18.0), |share| {
                    self.palette.gradient.at(share)
                });
            }
        }
        for (column, number) in self.columns.iter().zip(0..) {
            let top = (TOP + slot.y * f64::from(number)).floor();
            for (row, panel) in column.panels.iter().enumerate() {
                panel.draw(scene, Point::new(left(row), top), size, &self.palette);
            }
            let top = top + (size.y / 16.0).min(16.0);
            let (room, lines) = (WORDS_WIDTH - 50.0, 2.0 + self.figures.len() as f64);
            let scale = ((slot.y - 30.0) / (72.0 + 44.0 * lines)).min(1.0);
            let [name, words] = [NAME, WORDS].map(|kind| Type { size: kind.size * scale, ..kind });
            line(scene, &column.title, Point::new(MARGIN, top + name.size), room, name);
            let at = Point::new(MARGIN, top + 1.25 * name.size);
            let caption = scene.paragraph(
                &column.caption,
                at,
                room,
                words.fitted(&column.caption, 1.75 * room),
                1.22,
            );
            self.values(scene, column, at + Point::new(0.0, caption + 6.0), room, words);
        }
    }

    /// In as many lines as leave the pictures largest, each with its name above and its figures below.
    fn cards(&self, scene: &mut Scene) {
        line(
            scene,
            &self.titles.title,
            Point::new(MARGIN, 60.0),
            WIDTH,
            Type { size: 48.0, ..NAME },
        );
        line(
            scene,
            &defined(&self.rows),
            Point::new(MARGIN, 102.0),
            WIDTH,
            Type { size: 28.0, ..NOTE },
        );
        let (count, rows) = (self.columns.len(), self.rows.len().max(1) as f64);
        let layout = |across: usize| {
            let slot = Point::new(
                (WIDTH + 2.0 * GAP) / across as f64,
                (BOTTOM - TOP) / count.div_ceil(across) as f64,
            );
            let lines = 2.0 + self.figures.len() as f64;
            let words =
                Type { size: (slot.x / 10.5).min(slot.y / (3.0 * lines)).min(28.0), ..WORDS };
            let room = Point::new((slot.x - GAP) / rows - GAP, slot.y - 1.3 * words.size * lines);
            (across, slot, words, self.panel_in(room))
        };
        let layouts = (1..=count).map(layout);
        let Some((across, slot, words, size)) = layouts.max_by(|a, b| a.3.x.total_cmp(&b.3.x))
        else {
            return;
        };
        let name = Type { size: 1.2 * words.size, ..NAME };
        let width = rows * (size.x + GAP) - GAP;
        let spare = slot.y - size.y - 1.3 * words.size * (2.0 + self.figures.len() as f64);
        for (number, column) in self.columns.iter().enumerate() {
            let [x, y] = [number % across, number / across].map(|at| at as f64);
            let at = Point::new(
                (MARGIN + slot.x * x).floor(),
                (TOP + slot.y * y + spare / 2.0 + 1.4 * name.size).floor(),
            );
            line(
                scene,
                &column.title,
                at - Point::new(0.0, 0.35 * name.size),
                slot.x - 2.0 * GAP,
                name,
            );
            for (panel, row) in column.panels.iter().zip(0..) {
                panel.draw(
                    scene,
                    at + Point::new((size.x + GAP) * f64::from(row), 0.0),
                    size,
                    &self.palette,
                );
            }
            self.values(scene, column, at + Point::new(0.0, size.y + 2.0), width, words);
        }
    }

    /// The largest box for a panel within `room`, with whole pixels for each cell that has walls.
    fn panel_in(&self, room: Point) -> Point {
        let Some(panel) = self.leading_panel() else { return room };
        let grid = panel.figure.maze.grid();
        let frame = Frame::fit(grid, Point::default(), room, panel.look.has_walls());
        let size =
            (grid.geometry().extent() + Point::new(0.0, Frame::headroom(grid))) * frame.pitch;
        Point::new((size.x + 2.0).ceil(), (size.y + 2.0).ceil())
    }

    /// A line for each figure, from `at` down.
    fn values(&self, scene: &mut Scene, column: &Column, mut at: Point, width: f64, kind: Type) {
        for (Term { name, .. }, value) in self.figures.iter().zip(&column.values) {
            let kind = kind.fitted(&format!("{name}    {value}"), width);
            let bold = Type { size: kind.size, ..NAME };
            scene.label(name, at + Point::new(0.0, kind.size), LEFT, kind);
            scene.label(
                value,
                at + Point::new(
                    width.min(13.5 * kind.size).max(kind.width(name) + bold.width(value) + 8.0),
                    kind.size,
                ),
                RIGHT,
                bold,
            );
            at.y += 1.3 * kind.size;
        }
    }
}

/// Sets `text` on the baseline `at`, in smaller type if it would be wider than `room`.
fn line(scene: &mut Scene, text: &str, at: Point, room: f64, kind: Type) {
    scene.label(text, at, LEFT, kind.fitted(text, room));
}

/// The terms that have a meaning, in one line.
fn defined(terms: &[Term]) -> String {
    let with_meaning = terms.iter().filter(|term| !term.meaning.is_empty());
    with_meaning
        .map(|Term { name, meaning }| format!("{name}: {meaning}."))
        .collect::<Vec<_>>()
        .join(" ")
}
