//! The frames of a recording as a numbered strip of pictures with labelled cells.

use std::io::Write;

use maze_core::{Cell, CellMap, Grid, Maze, Point, Wall, WallSet};

use super::ink::Ink;
use super::projector::WALL;
use super::recording::{Change, Recording};
use crate::sheet::Titles;
use crate::vector::drawing::Frame;
use crate::vector::font::Face;
use crate::vector::path::Path;
use crate::vector::scene::{CENTRE, LEFT, Type};
use crate::wall_lines::WallLines;
use crate::{Colour, Error, Format, Scene};

/// An A4 page, at twice its size in points.
const PAGE: Point = Point::new(1190.0, 1684.0);
const MARGIN: f64 = 56.0;
const GUTTER: f64 = 26.0;
const TITLE: Type = Type::new(32.0, Face::Bold, 0x1b2130);
const BODY: Type = Type::new(17.0, Face::Regular, 0x1b2130);
const CAPTION: Type = Type::new(15.0, Face::Regular, 0x1b2130);
const STATE: Type = Type::new(13.0, Face::Regular, 0x566073);
const OPENED: Colour = Colour::hex(0x00873c);
const FAINT: Colour = Colour::hex(0xc5cad4);

/// A picture for each frame of a recording.
#[derive(Clone, Debug)]
pub struct Strip<'a> {
    /// The words above and below.
    pub titles: Titles,
    /// The finished maze.
    pub maze: &'a Maze,
    /// The frames, and the steps in words.
    pub recording: &'a Recording,
    /// Whether the maze stands finished before the first frame.
    pub is_search: bool,
    /// Whether the pictures are left for a student to fill in.
    pub is_blank: bool,
    /// Each cell's name.
    pub labels: Vec<(Cell, String)>,
    /// The number that stands on each wall, if they have weights.
    pub weights: Vec<(Wall, u32)>,
    /// For each picture: a heading, what happens, and the state after it.
    pub captions: Vec<[String; 3]>,
}

/// One frame.
struct State {
    inks: CellMap<Ink>,
    passages: WallSet,
    /// The walls that this frame opened, closed or refused.
    touched: Vec<(Wall, Colour)>,
    is_last: bool,
}

impl Strip<'_> {
    /// Writes the strips one below the other: on A4 pages in a PDF, and else as one picture.
    ///
    /// # Errors
    /// If the cells would be too small for their labels, or as for [`Scene::write`].
    pub fn write(
        strips: &[Self],
        format: Format,
        command: &str,
        mut out: impl Write,
    ) -> Result<(), Error> {
        let as_pages = format == Format::Pdf && cfg!(feature = "pdf");
        let mut pages = Pages { scenes: Vec::new(), y: MARGIN, as_pages };
        for strip in strips {
            pages.start();
            strip.draw(&mut pages)?;
        }
        #[cfg(feature = "pdf")]
        if as_pages {
            return Ok(crate::vector::pdf::write(
                &pages.scenes,
                crate::vector::pdf::About::of(Some(command)),
                &mut out,
            )?);
        }
        let mut scene = pages.scenes.pop().ok_or(Error::NoMaze)?;
        scene.size.y = pages.y.ceil();
        scene.write(format, Some(command), &mut out)
    }

    fn draw(&self, pages: &mut Pages) -> Result<(), Error> {
        let (grid, room) = (self.maze.grid(), PAGE.x - 2.0 * MARGIN);
        let extent = grid.geometry().extent() + Point::new(0.0, Frame::headroom(grid));
        let least_pitch = if self.weights.is_empty() { 36.0 } else { 48.0 };
        if extent.x * least_pitch > room || extent.y * least_pitch > PAGE.y / 2.0 {
            let limit = "about 17 cells along a side; use a size such as 4";
            return Err(Error::too_large("a strip of this grid", limit));
        }
        let columns = ((room + GUTTER) / (extent.x * least_pitch + GUTTER)).floor().clamp(1.0, 5.0);
        let width = (room + GUTTER) / columns - GUTTER;
        let size = extent * (width / extent.x).min(PAGE.y / 2.0 / extent.y).min(64.0);

        pages.paragraph(&self.titles.title, TITLE, 0.0);
        pages.paragraph(&self.titles.subtitle, Type { colour: STATE.colour, ..BODY }, 0.0);
        pages.y += 8.0;
        for (words, number) in self.recording.steps.iter().zip(1..) {
            let at = Point::new(MARGIN, pages.y + BODY.size);
            pages.scene().label(
                &format!("Rule {number}"),
                at,
                LEFT,
                Type { face: Face::Bold, ..BODY },
            );
            pages.paragraph(words, BODY, 76.0);
        }
        if !self.is_blank {
            let at = Point::new(MARGIN, pages.y + 14.0);
            pages.scene().legend(self.recording, at, room, CAPTION);
            pages.y += 30.0;
        }
        pages.y += 18.0;

        let (ink, passages) = match self.is_search {
            true => (Ink::DONE, self.maze.passages().clone()),
            false => (Ink::default(), WallSet::new(grid.wall_bound())),
        };
        let ink = if self.is_blank { Ink::DONE } else { ink };
        let mut state =
            State { inks: CellMap::new(grid, ink), passages, touched: Vec::new(), is_last: false };
        for (row, captions) in self.captions.chunks(columns as usize).enumerate() {
            let lines = |[_, words, after]: &[String; 3]| {
                [(CAPTION, words), (STATE, after)]
                    .map(|(kind, text)| (kind, kind.wrap(text, width)))
            };
            let height = |caption| {
                lines(caption)
                    .iter()
                    .map(|(kind, lines)| 1.3 * kind.size * lines.len() as f64)
                    .sum::<f64>()
            };
            let below =
                captions.iter().map(height).fold(if self.is_blank { 56.0 } else { 0.0 }, f64::max);
            let top = pages.reserve(26.0 + size.y + 8.0 + below + 24.0);
            for (column, caption) in captions.iter().enumerate() {
                let (scene, frame) = (pages.scene(), row * columns as usize + column);
                let mut at = Point::new(MARGIN + column as f64 * (width + GUTTER), top + 17.0);
                scene.label(
                    &caption[0],
                    at,
                    LEFT,
                    Type { face: Face::Bold, ..CAPTION }.fitted(&caption[0], width),
                );
                if !self.is_blank {
                    state.apply(self.recording, frame);
                }
                self.picture(
                    scene,
                    &state,
                    Frame::fit(grid, at + Point::new(0.0, 9.0), size, false),
                );
                at.y += 9.0 + size.y + 4.0;
                for (kind, line) in lines(caption)
                    .into_iter()
                    .flat_map(|(kind, lines)| lines.into_iter().map(move |line| (kind, line)))
                {
                    at.y += 1.3 * kind.size;
                    scene.label(&line, at, LEFT, kind);
                }
            }
        }
        pages.paragraph(&self.titles.footer, STATE, 0.0);
        pages.y += MARGIN / 2.0;
        Ok(())
    }

    fn picture(&self, scene: &mut Scene, state: &State, frame: Frame) {
        let (grid, lines) = (self.maze.grid(), WallLines::new(self.maze));
        for cell in grid.cells() {
            let mut path = Path::default();
            frame.outline(grid, cell, &mut path);
            // Black labels must read on every floor.
            let floor = state.inks[cell]
                .colour()
                .towards(Colour::WHITE, if state.inks[cell] == Ink::FOCUS { 0.15 } else { 0.35 });
            scene.patch(path, floor);
        }
        let walls: Vec<_> = grid.cells().flat_map(|cell| lines.all(cell)).collect();
        let mut stroke = |width: f64, colour: Colour, wanted: &dyn Fn(Option<Wall>) -> bool| {
            let mut path = Path::default();
            walls
                .iter()
                .filter(|(wall, _)| wanted(*wall))
                .for_each(|&(_, line)| path.add(frame.segment(line)));
            scene.stroke(path, width, colour);
        };
        if self.is_blank && !self.is_search {
            stroke(1.0, FAINT, &|wall| wall.is_some());
            stroke(3.0, WALL, &|wall| wall.is_none());
        } else {
            stroke(3.0, WALL, &|wall| wall.is_none_or(|wall| !state.passages.contains(wall)));
        }
        for &(touched, colour) in state.touched.iter().filter(|(_, colour)| *colour != OPENED) {
            stroke(6.0, colour, &|wall| wall == Some(touched));
        }
        for &(wall, line) in &walls {
            let middle = frame.segment(line).middle();
            let weight = self.weights.iter().find(|&&(weighed, _)| Some(weighed) == wall);
            let touch = state.touched.iter().find(|&&(touched, _)| Some(touched) == wall);
            match (weight, touch) {
                (Some(&(wall, _)), None) if state.passages.contains(wall) || state.is_last => {}
                (Some((_, weight)), _) => {
                    let (paper, ink) = touch
                        .map_or((Colour::WHITE, STATE.colour), |&(_, colour)| {
                            (colour, Colour::WHITE)
                        });
                    scene.fill(Path::circle(middle, 9.5), paper);
                    let (text, kind) =
                        (weight.to_string(), Type { size: 11.5, colour: ink, face: Face::Bold });
                    scene.label(
                        &text,
                        middle + Point::new(0.0, 4.2),
                        CENTRE,
                        kind.fitted(&text, 17.0),
                    );
                }
                (None, Some(&(_, OPENED))) => scene.fill(Path::circle(middle, 4.5), OPENED),
                _ => {}
            }
        }
        for (cell, label) in &self.labels {
            let colour = if state.inks[*cell] == Ink::FOCUS { Colour::WHITE } else { WALL };
            let is_end = self.is_search
                && (self.maze.entrance() == *cell || self.maze.exits().contains(cell));
            let face = if is_end || colour != WALL { Face::Bold } else { Face::Regular };
            let kind = Type { size: (0.34 * frame.pitch).min(15.0), colour, face }
                .fitted(label, 0.8 * frame.pitch);
            let centre = frame.point(grid.geometry().centre(*cell));
            scene.label(label, centre + Point::new(0.0, 0.36 * kind.size), CENTRE, kind);
            // Stairs have no wall to leave out.
            let stairs =
                grid.sides_among(*cell, &state.passages).map(|side| grid.heading(*cell, side));
            let arrows: String = stairs
                .filter(|way| way.is_stairs())
                .map(|way| if way == maze_core::Heading::Up { '▲' } else { '▼' })
                .collect();
            scene.label(
                &arrows,
                centre + Point::new(0.0, 0.4 * frame.pitch),
                CENTRE,
                Type { size: 0.22 * frame.pitch, ..kind },
            );
        }
        scene.level_names(grid, frame, WALL);
    }
}

impl State {
    fn apply(&mut self, recording: &Recording, frame: usize) {
        self.is_last = frame + 1 == recording.frame_count();
        self.touched.clear();
        for &change in recording.changes(frame, frame + 1) {
            match change {
                Change::Paint(cell, ink) if self.inks.get(cell).is_some() => self.inks[cell] = ink,
                Change::Wall(wall, is_open) => {
                    self.passages.toggle(wall);
                    self.touched.push((wall, if is_open { OPENED } else { WALL }));
                }
                Change::Refuse(wall, true) => self.touched.push((wall, Ink::REFUSED.colour())),
                _ => {}
            }
        }
    }
}

/// Scenes that fill up from the top.
struct Pages {
    scenes: Vec<Scene>,
    y: f64,
    as_pages: bool,
}

impl Pages {
    /// Goes to a fresh page, if there are pages.
    fn start(&mut self) {
        if self.as_pages || self.scenes.is_empty() {
            self.scenes.push(Scene { points_per_pixel: 0.5, ..Scene::new(PAGE, Colour::WHITE) });
            self.y = MARGIN - 12.0;
        }
    }

    fn scene(&mut self) -> &mut Scene {
        self.scenes.last_mut().expect("a strip starts a page")
    }

    /// The top of a space of this height.
    fn reserve(&mut self, height: f64) -> f64 {
        if self.y + height > PAGE.y - MARGIN / 2.0 {
            self.start();
        }
        self.y += height;
        self.y - height
    }

    fn paragraph(&mut self, text: &str, kind: Type, indent: f64) {
        for line in kind.wrap(text, PAGE.x - 2.0 * MARGIN - indent) {
            let top = self.reserve((1.4 * kind.size).round());
            self.scene().label(&line, Point::new(MARGIN + indent, top + kind.size), LEFT, kind);
        }
    }
}
