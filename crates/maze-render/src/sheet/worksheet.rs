//! Puzzles to print, with their answers on later pages.

use std::io::Write;

use maze_core::{AnyGrid, Cell, Maze, Point};

use super::{INK, SOFT_INK};
use crate::vector::drawing::Frame;
use crate::vector::font::Face;
use crate::vector::scene::{CENTRE, LEFT, RIGHT, Type};
use crate::{Colour, Error, Figure, Palette, Scene, Tile};

const MARGIN: f64 = 42.0;
const TITLE: Type = Type::new(20.0, Face::Bold, INK);
const BODY: Type = Type::new(10.5, Face::Regular, INK);
const NUMBER: Type = Type::new(11.0, Face::Bold, INK);
const SMALL_PRINT: Type = Type::new(6.5, Face::Regular, SOFT_INK);

/// The size of the pages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 millimetres.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

maze_core::spelled!(Paper, by name);

impl Paper {
    /// Every size.
    pub const ALL: &[Self] = &[Self::A4, Self::Letter];

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
        }
    }

    fn size(self) -> Point {
        match self {
            Self::A4 => Point::new(595.276, 841.89),
            Self::Letter => Point::new(612.0, 792.0),
        }
    }
}

/// One maze of a [`Worksheet`].
#[derive(Clone, Debug)]
pub struct Puzzle {
    /// The maze, which the answer shows again.
    pub maze: Maze,
    /// The route in the answer.
    pub route: Vec<Cell>,
    /// The words beside its number on the puzzle page.
    pub question: String,
    /// The words beside its number in the answers.
    pub answer: String,
    /// The small print under it on the puzzle page and in the answers.
    pub small_print: [String; 2],
}

/// A class set.
#[derive(Clone, Debug)]
pub struct Worksheet {
    /// At the top of each page.
    pub title: String,
    /// What to do, under the title.
    pub task: String,
    /// The size of the pages.
    pub paper: Paper,
    /// How many puzzles share a page.
    pub per_page: usize,
    /// Whether to mark and label the start and the finish.
    pub marks_ends: bool,
    /// The colours.
    pub palette: Palette,
    /// The command that remakes it.
    pub command: Option<String>,
}

impl Worksheet {
    /// Tells whether the title can be printed.
    ///
    /// # Errors
    /// If the font lacks one of its letters, or it is too long for three lines.
    pub fn check(&self) -> Result<(), Error> {
        if let Some(letter) =
            self.title.chars().find(|&letter| !letter.is_whitespace() && !TITLE.face.has(letter))
        {
            return Err(Error::MissingLetter(letter));
        }
        let is_short = TITLE.width(&self.title) <= 2.5 * (self.paper.size().x - 2.0 * MARGIN);
        is_short
            .then_some(())
            .ok_or_else(|| Error::too_large("the title", "three lines, which is about 100 letters"))
    }

    /// Tells whether a pencil fits the passages of `grid`, at this many puzzles a page.
    ///
    /// # Errors
    /// If they would be under a millimetre wide.
    pub fn check_fit(&self, grid: &AnyGrid) -> Result<(), Error> {
        let (_, room) = self.arrange(grid, 110.0);
        let pitch = Frame::fit(grid, Point::default(), room - Self::SURROUND, false).pitch;
        let limit = "passages one millimetre wide; use a smaller size, or fewer mazes a page";
        (pitch >= 72.0 / 25.4)
            .then_some(())
            .ok_or_else(|| Error::too_large("the maze on paper", limit))
    }

    /// Writes a PDF: the puzzles, and from a fresh page the answers.
    ///
    /// # Errors
    /// As [`check`](Self::check), or if `out` fails.
    pub fn write(&self, puzzles: &[Puzzle], mut out: impl Write) -> Result<(), Error> {
        self.check()?;
        puzzles.iter().try_for_each(|puzzle| {
            Figure { route: &puzzle.route, ..(&puzzle.maze).into() }.check(crate::Look::Walls)
        })?;
        let per_page = self.per_page.max(1);
        let pages = |are_answers| {
            puzzles
                .chunks(per_page)
                .zip((1..).step_by(per_page))
                .map(move |(page, first)| self.page(page, first, are_answers))
        };
        let (title, command) = (Some(self.title.as_str()), self.command.as_deref());
        crate::vector::pdf::write(pages(false).chain(pages(true)), title, command, &mut out)?;
        Ok(out.flush()?)
    }

    /// The room round a maze for its number, labels and small print.
    const SURROUND: Point = Point::new(20.0, 66.0);

    /// The number of columns that makes the mazes largest, and the box that each then gets.
    fn arrange(&self, grid: &AnyGrid, top: f64) -> (usize, Point) {
        let (paper, extent, count) =
            (self.paper.size(), grid.geometry().extent(), self.per_page.max(1));
        let room = |columns: usize| {
            let width = paper.x - 2.0 * MARGIN + Self::SURROUND.x;
            Point::new(
                width / columns as f64,
                (paper.y - top - MARGIN) / count.div_ceil(columns) as f64,
            )
        };
        let pitch = |&columns: &usize| {
            ((room(columns).x - Self::SURROUND.x) / extent.x)
                .min((room(columns).y - Self::SURROUND.y) / extent.y)
        };
        let columns = (1..=count).max_by(|a, b| pitch(a).total_cmp(&pitch(b))).unwrap_or(1);
        (columns, room(columns))
    }

    fn page(&self, puzzles: &[Puzzle], first_number: usize, are_answers: bool) -> Scene {
        let mut scene = Scene::new(self.paper.size(), Colour::WHITE);
        let (width, mut y) = (scene.size.x - 2.0 * MARGIN, MARGIN);
        for line in TITLE.wrap(&self.title, width) {
            y += 24.0;
            scene.label(&line, Point::new(MARGIN, y - 6.0), LEFT, TITLE.fitted(&line, width));
        }
        let name = "Name: ________________________";
        let (task, kind) =
            if are_answers { ("Answer key", NUMBER) } else { (self.task.as_str(), BODY) };
        if !are_answers {
            scene.label(name, Point::new(MARGIN + width, y + 14.0), RIGHT, BODY);
        }
        for line in kind.wrap(task, width - BODY.width(name) - 16.0) {
            y += 14.0;
            scene.label(&line, Point::new(MARGIN, y), LEFT, kind);
        }

        let (columns, room) = self.arrange(puzzles[0].maze.grid(), y + 14.0);
        for (at, puzzle) in puzzles.iter().enumerate() {
            let corner = Point::new(
                MARGIN + (at % columns) as f64 * room.x,
                y + 14.0 + (at / columns) as f64 * room.y,
            );
            self.puzzle(
                &mut scene,
                puzzle,
                first_number + at,
                are_answers,
                corner,
                room - Self::SURROUND,
            );
        }
        scene
    }

    fn puzzle(
        &self,
        scene: &mut Scene,
        puzzle: &Puzzle,
        number: usize,
        is_answer: bool,
        corner: Point,
        room: Point,
    ) {
        let grid = puzzle.maze.grid();
        let mut frame = Frame::fit(grid, corner + Point::new(0.0, 34.0), room, false);
        frame.wall = frame.wall.clamp(0.5, 2.0);
        let size = grid.geometry().extent() * frame.pitch;
        let top = frame.origin.y - Frame::headroom(grid) * frame.pitch;

        let words =
            format!("{number}.  {}", if is_answer { &puzzle.answer } else { &puzzle.question });
        let left = frame.origin.x.min(corner.x + (room.x - NUMBER.width(&words)).max(0.0));
        scene.label(
            words.trim_end(),
            Point::new(left, top - if self.marks_ends { 21.0 } else { 8.0 }),
            LEFT,
            NUMBER.fitted(&words, room.x),
        );
        let small_print = &puzzle.small_print[usize::from(is_answer)];
        let below = Point::new(
            corner.x + room.x / 2.0,
            frame.origin.y + size.y + if self.marks_ends { 24.0 } else { 11.0 },
        );
        scene.label(small_print, below, CENTRE, SMALL_PRINT.fitted(small_print, room.x));

        if self.palette.floor != Colour::WHITE {
            scene.patch(
                crate::vector::path::Path::rectangle(frame.origin, size),
                self.palette.floor,
            );
        }
        let route = if is_answer { &puzzle.route[..] } else { &[] };
        // Without gaps the ends are marked beside any stairs, and no label meets a level's name.
        let mut maze = puzzle.maze.clone();
        if self.marks_ends && grid.layout().levels > 1 {
            _ = maze.set_gaps(&[]);
        }
        scene.maze(Figure { route, ..(&maze).into() }, frame, &self.palette);
        for gap in maze.gaps().iter().filter(|_| self.marks_ends) {
            let is_start =
                gap.cell == puzzle.maze.entrance() && Some(gap) == puzzle.maze.gaps().first();
            let (word, tile) =
                if is_start { ("Start", Tile::Entrance) } else { ("Finish", Tile::Exit) };
            let centre = frame.point(grid.geometry().centre(gap.cell));
            scene.mark(tile, centre, (frame.pitch - frame.wall) * 0.4, is_answer);
            let Some(edge) = grid.geometry().edges(gap.cell).find(|edge| edge.side == gap.side)
            else {
                continue;
            };
            let outwards = frame.point(edge.segment.middle()) - centre;
            let way = outwards * (1.0 / outwards.length());
            let kind = Type {
                size: 9.0,
                face: Face::Bold,
                colour: self.palette.colour(tile).towards(Colour::BLACK, 0.25),
            };
            scene.label(
                word,
                centre + outwards + way * 8.0 + Point::new(-4.0 * way.x, 3.2),
                0.5 - way.x / 2.0,
                kind,
            );
        }
    }
}
