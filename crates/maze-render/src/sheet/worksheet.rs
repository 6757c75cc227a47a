//! Puzzles to print, with their answers on later pages: loose sheets, or a book.

use std::io::Write;

use maze_core::{AnyGrid, Cell, Maze, Point};

use super::paper::{Length, Paper};
use super::plate::{Area, Plate};
use super::{INK, SOFT_INK};
use crate::vector::font::Face;
use crate::vector::pdf::{self, About};
use crate::vector::scene::{CENTRE, LEFT, RIGHT, Type};
use crate::{Colour, Error, Figure, Look, Scene, Style, Typeface};

const TITLE: Type = Type::new(20.0, Face::Title, INK);
const BODY: Type = Type::new(10.5, Face::Regular, INK);
const NUMBER: Type = Type::new(11.0, Face::Bold, INK);
const ASIDE: Type = Type::new(9.0, Face::Regular, SOFT_INK);
const SMALL_PRINT: Type = Type::new(6.5, Face::Regular, SOFT_INK);
const RULE: Colour = Colour::hex(0x9aa1ad);
const NAME_LINE: &str = "Name: ________________________";

/// The space between two mazes, and the heights of a caption, small print and a book's foot.
const BETWEEN: f64 = 18.0;
const CAPTION: f64 = 22.0;
const BELOW: f64 = 12.0;
const FOOT: f64 = 20.0;
const MILLIMETRE: f64 = 72.0 / 25.4;

/// One maze of a [`Worksheet`].
#[derive(Clone, Debug)]
pub struct Puzzle {
    /// The maze, which the answer shows again.
    pub maze: Maze,
    /// The route in the answer.
    pub route: Vec<Cell>,
    /// The words beside its number on the puzzle page.
    pub question: String,
    /// The words beside its number in the answers. A plain sheet has them only in place of a route.
    pub answer: String,
    /// The small print under it on the puzzle page and in the answers.
    pub small_print: [String; 2],
}

/// How puzzles are laid out on pages.
#[derive(Clone, Debug)]
pub struct Worksheet {
    /// At the top of each page; in a book, on the title page and at the foot of the others.
    pub title: String,
    /// The glyphs of the title, and any others that the built-in font lacks.
    pub typeface: Typeface,
    /// What to do.
    pub task: String,
    /// The size of the pages.
    pub paper: Paper,
    /// What is left blank along each edge.
    pub margin: Length,
    /// More margin for the binding: at the left of odd pages, and at the right of even ones.
    /// The default is a quarter of an inch in a book, and else none.
    pub gutter: Option<Length>,
    /// How many puzzles share a page.
    pub per_page: usize,
    /// How many answers share a page, if not as many.
    pub keys_per_page: Option<usize>,
    /// Whether to mark and label the start and the finish.
    pub marks_ends: bool,
    /// Whether it has a title page, page numbers, and answers that name their pages.
    pub is_book: bool,
    /// Whether to leave off the name line, the figures and the small print.
    pub is_plain: bool,
    /// Walls or pipes, their width in points, the colours, and the command that remakes it.
    pub style: Style,
}

impl Default for Worksheet {
    fn default() -> Self {
        Self {
            title: String::new(),
            typeface: Typeface::default(),
            task: String::new(),
            paper: Paper::A4,
            margin: Length::of_points(42.0),
            gutter: None,
            per_page: 1,
            keys_per_page: None,
            marks_ends: true,
            is_book: false,
            is_plain: false,
            style: Style::default(),
        }
    }
}

/// What a page shows.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Puzzles,
    Keys,
}

impl Worksheet {
    /// Tells whether the pages can be laid out.
    ///
    /// # Errors
    /// If the margins leave no room, the look would give the answer away, or the title has a letter
    /// that cannot be set or is too long for three lines.
    pub fn check(&self) -> Result<(), Error> {
        let ([from, to], look) = (self.page_area(1), self.style.look);
        if (to.x - from.x).min(to.y - from.y) < 100.0 {
            return Err(Error::too_large(
                "the margin",
                "what leaves 100 points (35 mm) of the page",
            ));
        } else if !look.has_walls() {
            return Err(Error::NoPuzzle(look));
        }
        self.typeface.check(&self.title)?;
        let kind = self.scaled(TITLE);
        (self.typeface.width(Face::Title, &self.title) * kind.size <= 2.5 * (to.x - from.x))
            .then_some(())
            .ok_or_else(|| Error::too_large("the title", "three lines, which is about 100 letters"))
    }

    /// Tells whether a pencil fits the passages of `grid`, at this many puzzles a page.
    ///
    /// # Errors
    /// If they would be under a millimetre wide, or under half of that in the answers.
    pub fn check_fit(&self, grid: &AnyGrid) -> Result<(), Error> {
        let frame = |part| self.plate(self.slots(part, 1, Some(grid))[0]).frame(grid, 0.0);
        let (puzzle, key) = (frame(Part::Puzzles), frame(Part::Keys));
        let (what, limit) = match () {
            () if puzzle.passage() < MILLIMETRE && self.style.wall_size.is_some() => (
                "the wall on paper",
                "passages one millimetre wide; use thinner walls, or a smaller size",
            ),
            () if puzzle.pitch < MILLIMETRE => (
                "the maze on paper",
                "passages one millimetre wide; use a smaller size, or fewer mazes a page",
            ),
            () if key.pitch < MILLIMETRE / 2.0 => (
                "the maze in the answer key",
                "passages half a millimetre wide; use fewer keys a page",
            ),
            () => return Ok(()),
        };
        Err(Error::too_large(what, limit))
    }

    /// The width and height that each puzzle has, in points.
    pub fn room(&self) -> Point {
        self.plate(self.slots(Part::Puzzles, 1, None)[0]).room()
    }

    /// Writes a PDF: the puzzles, and from a fresh page the answers.
    ///
    /// # Errors
    /// As [`check`](Self::check) and [`check_fit`](Self::check_fit), or if `out` fails.
    pub fn write(&self, puzzles: &[Puzzle], mut out: impl Write) -> Result<(), Error> {
        self.check()?;
        for (at, puzzle) in puzzles.iter().enumerate() {
            Figure { route: &puzzle.route, ..(&puzzle.maze).into() }.check(Look::Walls)?;
            if at == 0 || puzzles[at - 1].maze.grid() != puzzle.maze.grid() {
                self.check_fit(puzzle.maze.grid())?;
            }
        }
        let cover = Some(puzzles).filter(|all| self.is_book && !all.is_empty());
        let firsts = |part| (0..puzzles.len()).step_by(self.count(part)).map(move |at| (part, at));
        let pages: Vec<_> =
            firsts(Part::Puzzles).chain(firsts(Part::Keys)).zip(self.page_of(0)..).collect();

        let mut bookmarks = Vec::from_iter(cover.map(|_| ("Title page".to_owned(), 0)));
        let mazes = (0..puzzles.len()).map(|at| (format!("Maze {}", at + 1), self.page_of(at) - 1));
        let first_key = pages.iter().find(|((part, _), _)| *part == Part::Keys);
        bookmarks.extend(mazes.chain(first_key.map(|(_, page)| ("Answer key".into(), page - 1))));
        let notes = (1..).zip(puzzles).map(|(number, Puzzle { answer, small_print, .. })| {
            format!("{number}. {answer}: {}", small_print[1])
        });
        let about = About {
            title: Some(&self.title),
            command: self.style.command.as_deref(),
            keywords: self.is_plain.then(|| notes.collect::<Vec<_>>().join("; ")),
            bookmarks,
            typeface: self.typeface.clone(),
        };
        let pages =
            pages.iter().map(|&((part, first), page)| self.page(puzzles, part, first, page));
        pdf::write(
            cover.map(|all| self.title_page(all)).into_iter().chain(pages),
            about,
            &mut out,
        )?;
        Ok(out.flush()?)
    }

    fn count(&self, part: Part) -> usize {
        self.keys_per_page.filter(|_| part == Part::Keys).unwrap_or(self.per_page).max(1)
    }

    /// The page, from 1, of the puzzle that has so many before it.
    fn page_of(&self, puzzle: usize) -> usize {
        1 + usize::from(self.is_book) + puzzle / self.count(Part::Puzzles)
    }

    /// What lies within the margins of a page.
    fn page_area(&self, page: usize) -> Area {
        let gutter = self.gutter.map_or(if self.is_book { 18.0 } else { 0.0 }, Length::points);
        let (margin, left) = (self.margin.points(), gutter * (page % 2) as f64);
        [
            Point::new(margin + left, margin),
            self.paper.size() - Point::new(margin + gutter - left, margin),
        ]
    }

    /// Smaller type for narrow paper.
    fn scaled(&self, kind: Type) -> Type {
        let [from, to] = self.page_area(1);
        Type { size: kind.size * ((to.x - from.x) / 480.0).clamp(0.7, 1.0), ..kind }
    }

    /// Sets the title from `at` down, and gives the last baseline.
    fn title(&self, scene: &mut Scene, mut at: Point, room: f64, anchor: f64, kind: Type) -> f64 {
        for line in self.typeface.wrap(&self.title, room / kind.size) {
            at.y += 1.2 * kind.size;
            let left = anchor * self.typeface.width(Face::Title, &line) * kind.size;
            scene.label(&line, at - Point::new(left, 0.3 * kind.size), LEFT, kind);
        }
        at.y
    }

    /// Writes the head and the foot of a page, and gives the area between them.
    fn furnish(&self, scene: &mut Scene, part: Part, page: usize) -> Area {
        let [from, mut to] = self.page_area(page);
        let (width, mut y, body) = (to.x - from.x, from.y, self.scaled(BODY));
        if self.is_book {
            // The number is at the outer edge, and the title at the binding.
            let [(inner, anchor), (outer, other)] = match page % 2 {
                1 => [(from.x, LEFT), (to.x, RIGHT)],
                _ => [(to.x, RIGHT), (from.x, LEFT)],
            };
            scene.label(
                &page.to_string(),
                Point::new(outer, to.y - 2.0),
                other,
                Type { size: 10.0, ..NUMBER },
            );
            let size = ((width - 40.0) / self.typeface.width(Face::Title, &self.title)).min(8.0);
            let at = Point::new(inner, to.y - 2.0 - 0.9 * size);
            self.title(scene, at, width, anchor, Type { size, face: Face::Title, ..ASIDE });
            to.y -= FOOT;
        } else {
            y = self.title(scene, from, width, LEFT, self.scaled(TITLE));
        }
        let has_name = part == Part::Puzzles && !self.is_plain;
        let name = body.fitted(NAME_LINE, if self.is_book { width } else { 0.45 * width });
        if has_name {
            scene.label(NAME_LINE, Point::new(to.x, y + 14.0), RIGHT, name);
        }
        let (words, kind) = match part {
            Part::Keys => {
                ("Answer key", if self.is_book { Type { size: 16.0, ..NUMBER } } else { NUMBER })
            }
            Part::Puzzles => (if self.is_book { "" } else { &*self.task }, body),
        };
        let lines =
            kind.wrap(words, width - if has_name { name.width(NAME_LINE) + 16.0 } else { 0.0 });
        for (number, line) in (1..).zip(&lines) {
            scene.label(line, Point::new(from.x, y + 14.0 * f64::from(number)), LEFT, kind);
        }
        let lines = lines.len().max(has_name.into()) as f64;
        [
            Point::new(
                from.x,
                y + 14.0 * lines + if y == from.y && lines == 0.0 { 0.0 } else { 14.0 },
            ),
            to,
        ]
    }

    /// The boxes of a page, in the columns that make a maze on `grid` largest.
    fn slots(&self, part: Part, page: usize, grid: Option<&AnyGrid>) -> Vec<Area> {
        let [from, to] = self.furnish(&mut Scene::new(Point::default(), Colour::WHITE), part, page);
        let (count, between) = (self.count(part), Point::new(BETWEEN, BETWEEN));
        let all = to - from + between;
        let slot = |columns: usize, at: usize| {
            let step = Point::new(all.x / columns as f64, all.y / count.div_ceil(columns) as f64);
            let corner =
                from + Point::new((at % columns) as f64 * step.x, (at / columns) as f64 * step.y);
            [corner, corner + step - between]
        };
        let size = |&columns: &usize| {
            let plate = self.plate(slot(columns, 0));
            // The pages of a book are all alike, whatever their shapes.
            let grid = grid.filter(|_| !self.is_book);
            grid.map_or(plate.room().x.min(plate.room().y), |grid| plate.frame(grid, 0.0).pitch)
        };
        let columns = (1..=count).max_by(|a, b| size(a).total_cmp(&size(b))).unwrap_or(1);
        (0..count).map(|at| slot(columns, at)).collect()
    }

    /// The drawing between the caption and the small print of a box.
    fn plate(&self, [from, to]: Area) -> Plate<'_> {
        let below = Point::new(0.0, if self.is_plain { 0.0 } else { BELOW });
        let (style, area) = (&self.style, [from + Point::new(0.0, CAPTION), to - below]);
        Plate { style, wall: style.wall_size.map(f64::from), marks_ends: self.marks_ends, area }
    }

    fn title_page(&self, puzzles: &[Puzzle]) -> Scene {
        let mut scene = Scene::new(self.paper.size(), Colour::WHITE);
        let [from, to] = self.page_area(1);
        let (size, middle) = (to - from, from.x.midpoint(to.x));
        let unit = (size.x / 330.0).min(size.y / 440.0);
        let longest =
            self.title.split_whitespace().map(|word| self.typeface.width(Face::Title, word));
        let fitting = (size.x / longest.fold(0.0, f64::max) - 0.01).max(22.0 * unit);
        let large = (36.0 * unit)
            .min(fitting)
            .min(2.2 * size.x / self.typeface.width(Face::Title, &self.title));
        let at = Point::new(middle, from.y + 0.07 * size.y);
        let y = self.title(&mut scene, at, size.x, CENTRE, Type { size: large, ..TITLE });

        let count = format!("{} maze{}", puzzles.len(), if puzzles.len() > 1 { "s" } else { "" });
        let words = match [0, puzzles.len() - 1].map(|at| puzzles[at].question.to_lowercase()) {
            [first, last] if first != last => format!("{count}, from {first} to {last}"),
            _ => count + " and the answer key",
        };
        let kind = Type { size: 13.0 * unit, ..ASIDE }.fitted(&words, size.x);
        scene.label(&words, Point::new(middle, y + 20.0 * unit), CENTRE, kind);

        let kind = Type { size: 10.5 * unit, ..BODY };
        let mut bottom = to.y - 0.04 * size.y;
        for line in kind.wrap(&self.task, size.x).iter().rev() {
            scene.label(line, Point::new(middle, bottom), CENTRE, kind);
            bottom -= 1.4 * kind.size;
        }
        let area = [
            Point::new(from.x + 0.1 * size.x, y + 44.0 * unit),
            Point::new(to.x - 0.1 * size.x, bottom - 12.0 * unit),
        ];
        if area[1].y - area[0].y > 0.25 * size.y {
            // Of the first few, the one that comes nearest to a disc or a square.
            let oblong = |it: &&Puzzle| {
                let extent = it.maze.grid().geometry().extent();
                (100.0 * (extent.x / extent.y).ln().abs()) as u32
            };
            let sample = puzzles[puzzles.len() / 3..].iter().take(6).min_by_key(oblong);
            let plate = Plate { wall: None, area, ..self.plate(area) };
            sample.inspect(|sample| _ = plate.draw(&mut scene, &sample.maze, &[]));
        }
        scene
    }

    fn page(&self, puzzles: &[Puzzle], part: Part, first: usize, page: usize) -> Scene {
        let mut scene = Scene::new(self.paper.size(), Colour::WHITE);
        self.furnish(&mut scene, part, page);
        let slots = self.slots(part, page, Some(puzzles[first].maze.grid()));
        for ((at, puzzle), slot) in puzzles.iter().enumerate().skip(first).zip(slots) {
            let (mut plate, grid, is_key) =
                (self.plate(slot), puzzle.maze.grid(), part == Part::Keys);
            if let Some(wall) = plate.wall.filter(|_| is_key) {
                // A key is its puzzle made smaller, walls and all.
                let full = self.plate(self.slots(Part::Puzzles, 1, Some(grid))[0]);
                plate.wall =
                    Some(wall * plate.frame(grid, 0.0).pitch / full.frame(grid, 0.0).pitch);
            }
            let drawn =
                plate.draw(&mut scene, &puzzle.maze, if is_key { &puzzle.route } else { &[] });
            let words = match part {
                Part::Puzzles => &*puzzle.question,
                Part::Keys if self.is_plain && self.marks_ends => "",
                Part::Keys => &*puzzle.answer,
            };
            let [from, to] = slot;
            let width = to.x - from.x;
            if self.is_book {
                let own_page = is_key.then(|| format!("page {}", self.page_of(at)));
                let notes =
                    own_page.as_deref().into_iter().chain(Some(words).filter(|it| !it.is_empty()));
                caption(
                    &mut scene,
                    slot,
                    &format!("Maze {}", at + 1),
                    &notes.collect::<Vec<_>>().join(", "),
                );
            } else {
                let words = format!("{}.  {words}", at + 1);
                let left = drawn[0].x.min(from.x + (width - NUMBER.width(&words)).max(0.0));
                let kind = NUMBER.fitted(&words, width);
                scene.label(words.trim_end(), Point::new(left, drawn[0].y - 8.0), LEFT, kind);
            }
            if !self.is_plain {
                let words = &puzzle.small_print[usize::from(is_key)];
                let below = Point::new(from.x + width / 2.0, drawn[1].y + BELOW - 1.0);
                // A command may quote words that only the typeface has.
                let length = self.typeface.width(SMALL_PRINT.face, words);
                let kind = Type { size: SMALL_PRINT.size.min(width / length), ..SMALL_PRINT };
                scene.label(words, below - Point::new(length * kind.size / 2.0, 0.0), LEFT, kind);
            }
        }
        scene
    }
}

/// A name and a note above a rule, across the top of a box.
fn caption(scene: &mut Scene, [from, to]: Area, name: &str, note: &str) {
    let (width, y) = (to.x - from.x, from.y + 12.0);
    let kind = Type { size: (width / 20.0).clamp(9.0, 15.0), ..NUMBER }.fitted(name, 0.5 * width);
    let aside =
        Type { size: 0.8 * kind.size, ..ASIDE }.fitted(note, width - kind.width(name) - 6.0);
    scene.label(name, Point::new(from.x, y), LEFT, kind);
    scene.label(note, Point::new(to.x, y), RIGHT, aside);
    scene.line(Point::new(from.x, y + 5.0), Point::new(to.x, y + 5.0), 0.5, RULE);
}
