//! The pixels of a GIF: mazes side by side, each with its name, its legend and its steps.

use std::ops::Range;

use maze_core::{AnyGrid, Maze, Point, Unit};

use super::projector::Projector;
use super::recording::Recording;
use crate::raster::Raster;
use crate::style::Widths;
use crate::vector::font::Face;
use crate::vector::paint::Painter;
use crate::vector::path::Path;
use crate::vector::scene::{LEFT, Type};
use crate::{Colour, Error, Scene, Style};

const MARGIN: usize = 18;
const HEAD: usize = 34;
const LEGEND: usize = 36;
const GREYS: usize = 32;
const UNCHANGED: u8 = 255;
/// Behind the step that is running.
const LIT: Colour = Colour::hex(0xffe27a);

/// One maze of an animation.
#[derive(Clone, Debug)]
pub struct Act {
    /// The words above it.
    pub label: String,
    /// The finished maze.
    pub maze: Maze,
    /// Its carving, and then perhaps a search. All acts go through each part together.
    pub parts: Vec<Recording>,
}

/// Where the mazes go, in pixels.
pub(super) struct Plan {
    widths: Widths,
    columns: usize,
    /// From one maze to the next, across and down.
    pitch: (usize, usize),
    size: (usize, usize),
    step_type: Type,
}

impl Plan {
    pub fn new(grid: &AnyGrid, count: usize, style: &Style, acts: &[Act]) -> Result<Self, Error> {
        let columns = crate::sheet::per_block(count, 5);
        let side = if count == 1 { 600.0 } else { 1140.0 / columns.max(3) as f64 };
        let longer_side = if grid.layout().levels > 1 { 1.5 * side } else { side };
        let mut widths = style.widths(grid, Unit::Cell, longer_side)?;
        // A still picture of a small maze is small, but this one is for a slide.
        let extent = grid.geometry().extent();
        let pitch = (longer_side / extent.x.max(extent.y)) as u32 / 2 * 2;
        if style.cell_size.is_none() && pitch > widths.pitch() {
            widths.wall = style.wall_size.unwrap_or((pitch / 12).max(widths.wall));
            widths.cell = pitch.saturating_sub(widths.wall).max(widths.cell);
        }
        let (maze_width, maze_height) = Projector::size_for(grid, widths.cell, widths.wall);
        let room = maze_width.max(side.min(380.0) as usize);
        let step_type =
            Type::new((room as f64 / 26.0).clamp(12.0, 20.0).round(), Face::Regular, 0x333333);
        let parts = acts.iter().flat_map(|act| &act.parts);
        let steps =
            parts.filter_map(|part| Some(step_rows(part, step_type, room).last()?.1.end)).max();
        let pitch = (room + MARGIN, HEAD + maze_height + LEGEND + steps.unwrap_or(0) + MARGIN / 2);
        let (width, height) =
            (MARGIN + columns * pitch.0, MARGIN / 2 + count.div_ceil(columns) * pitch.1);
        if width.max(height) > u16::MAX.into() || (width * height) as f64 > Projector::MAX_PIXELS {
            let limit = format!(
                "65535 pixels a side and {} in all; use a smaller size or cell size",
                Projector::MAX_PIXELS
            );
            return Err(Error::too_large(format!("a GIF of {width}x{height} pixels"), limit));
        }
        Ok(Self { widths, columns, pitch, size: (width, height), step_type })
    }

    /// The top left pixel of a maze.
    fn corner(&self, act: usize) -> (usize, usize) {
        (
            MARGIN + act % self.columns * self.pitch.0,
            MARGIN / 2 + act / self.columns * self.pitch.1 + HEAD,
        )
    }
}

/// The lines of each step in a column that is `room` wide, and the rows of pixels that they take.
fn step_rows(part: &Recording, kind: Type, room: usize) -> Vec<(Vec<String>, Range<usize>)> {
    let mut bottom = 0;
    let rows = |words: &String| {
        let (lines, top) = (kind.wrap(words, room as f64 - 2.0 * kind.size), bottom);
        bottom += (1.3 * kind.size) as usize * lines.len() + 6;
        (lines, top..bottom)
    };
    part.steps.iter().map(rows).collect()
}

pub(super) struct Screen<'a> {
    pub width: usize,
    pub pixels: Vec<u8>,
    pub palette: Vec<Colour>,
    acts: &'a [Act],
    plan: Plan,
    projectors: Vec<Projector>,
    /// The words of the current part on white, without the mazes.
    lettering: Vec<u8>,
    /// The pixels that differ from the last frame's.
    changed: Vec<usize>,
}

impl<'a> Screen<'a> {
    pub fn new(acts: &'a [Act], style: &Style) -> Result<Self, Error> {
        let grid = acts.first().ok_or(Error::NoMaze)?.maze.grid();
        let plan = Plan::new(grid, acts.len(), style, acts)?;
        if acts.iter().any(|act| act.maze.grid() != grid) {
            return Err(Error::NoMaze);
        }
        let blank = |act: &Act| Projector::new(&act.maze, plan.widths.cell, plan.widths.wall);
        let projectors = acts.iter().map(blank).collect::<Result<_, _>>()?;
        let inks = Projector::palette().into_iter().map(|(colour, _)| colour);
        let greys = |paper| {
            (0..GREYS)
                .map(move |grey| Colour::BLACK.towards(paper, grey as f64 / (GREYS - 1) as f64))
        };
        let mut palette: Vec<Colour> = inks.chain(greys(Colour::WHITE)).chain(greys(LIT)).collect();
        palette.resize(256, Colour::WHITE);
        let ((width, height), lettering, changed) = (plan.size, Vec::new(), Vec::new());
        let pixels = vec![UNCHANGED; width * height];
        Ok(Self { width, pixels, palette, acts, plan, projectors, lettering, changed })
    }

    /// Moves on to `frame`, from 1, of a part's `frames`. Gives the least picture that holds the
    /// changes, if there are any.
    pub fn show(
        &mut self,
        part: usize,
        frame: usize,
        frames: usize,
    ) -> Option<gif::Frame<'static>> {
        let first_grey = Projector::palette().len() as u8;
        let white = first_grey + GREYS as u8 - 1;
        if frame == 1 {
            self.letter(part, first_grey);
        }
        let Self { width, pixels, plan, lettering, changed, .. } = self;
        let mut put = |at: usize, new: u8| {
            if std::mem::replace(&mut pixels[at], new) != new {
                changed.push(at);
            }
        };
        if frame == 1 {
            lettering.iter().enumerate().for_each(|(at, &pixel)| put(at, pixel));
        }
        for (at, (act, projector)) in self.acts.iter().zip(&mut self.projectors).enumerate() {
            let ((left, top), room) = (plan.corner(at), plan.pitch.0 - MARGIN);
            if let Some(recording) = act.parts.get(part) {
                let reached = |frame: usize| (recording.frame_count() * frame).div_ceil(frames);
                projector.apply(recording.changes(reached(frame - 1), reached(frame)));
                let runs = |frame, step| recording.running(reached(frame)).any(|each| each == step);
                let below = top + projector.height() + LEGEND;
                for ((_, rows), step) in
                    step_rows(recording, plan.step_type, room).into_iter().zip(1..)
                {
                    let rows = rows.filter(|_| runs(frame, step) != runs(frame - 1, step));
                    for at in rows.flat_map(|y| {
                        (below + y) * *width + left..(below + y) * *width + left + room
                    }) {
                        put(at, lettering[at] + GREYS as u8 * u8::from(runs(frame, step)));
                    }
                }
            }
            let rows = projector.take_changed();
            for y in if frame == 1 { 0..projector.height() } else { rows } {
                let row = ((top + y) * *width + left..).zip(projector.row(y));
                row.filter(|&(at, _)| lettering[at] == white).for_each(|(at, new)| put(at, new));
            }
        }
        self.take_changes()
    }

    fn take_changes(&mut self) -> Option<gif::Frame<'static>> {
        let changed = std::mem::take(&mut self.changed);
        let span = |of: &dyn Fn(&usize) -> usize| -> Option<Range<usize>> {
            Some(changed.iter().map(of).min()?..changed.iter().map(of).max()? + 1)
        };
        let (columns, rows) = (span(&|at| at % self.width)?, span(&|at| at / self.width)?);
        let mut buffer = vec![UNCHANGED; columns.len() * rows.len()];
        for &at in &changed {
            buffer[(at / self.width - rows.start) * columns.len() + at % self.width
                - columns.start] = self.pixels[at];
        }
        let [left, top, width, height] =
            [columns.start, rows.start, columns.len(), rows.len()].map(|length| length as u16);
        let (transparent, buffer) = (Some(UNCHANGED), buffer.into());
        Some(gif::Frame { left, top, width, height, transparent, buffer, ..gif::Frame::default() })
    }

    /// Writes each act's name above its maze, and the legend and steps of `part` below.
    fn letter(&mut self, part: usize, first_grey: u8) {
        let Plan { size: (width, height), pitch, step_type, .. } = self.plan;
        let mut scene = Scene::new(Point::new(width as f64, height as f64), Colour::WHITE);
        let (name, room) =
            (Type { size: 21.0, colour: Colour::BLACK, ..crate::sheet::NAME }, pitch.0 - MARGIN);
        for (at, (act, projector)) in self.acts.iter().zip(&self.projectors).enumerate() {
            let corner = Point::new(self.plan.corner(at).0 as f64, self.plan.corner(at).1 as f64);
            scene.label(
                &act.label,
                corner - Point::new(0.0, 10.0),
                LEFT,
                name.fitted(&act.label, room as f64),
            );
            let mut frame = projector.frame;
            frame.origin = frame.origin + corner;
            scene.level_names(act.maze.grid(), frame, Colour::BLACK);
            let Some(recording) = act.parts.get(part) else { continue };
            let below = corner + Point::new(0.0, projector.height() as f64);
            scene.legend(recording, below + Point::new(0.0, 10.0), room as f64, step_type);
            for ((lines, rows), number) in
                step_rows(recording, step_type, room).into_iter().zip(1..)
            {
                let mut at =
                    below + Point::new(4.0, (LEGEND + rows.start) as f64 + step_type.size + 2.0);
                scene.label(
                    &format!("{number}."),
                    at,
                    LEFT,
                    Type { face: Face::Bold, ..step_type },
                );
                for line in lines {
                    scene.label(&line, at + Point::new(1.5 * step_type.size, 0.0), LEFT, step_type);
                    at.y += (1.3 * step_type.size).floor();
                }
            }
        }
        let index = |&rgb: &[u8; 3]| match rgb {
            [red, green, blue] if red == green && green == blue => {
                first_grey + (usize::from(red) * GREYS / 256) as u8
            }
            _ => self.palette.iter().position(|colour| colour.0 == rgb).unwrap_or(0) as u8,
        };
        let (painter, mut pixels) = (Painter::new(&scene), Vec::new());
        for band in 0..painter.band_count() {
            painter.draw(painter.band(band), &mut |rows| {
                rows.each().for_each(|row| pixels.extend(row.as_chunks().0.iter().map(index)))
            });
        }
        self.lettering = pixels;
    }
}

impl Scene {
    /// Names the inks of `recording` in a row that starts `at` its top left corner.
    pub(super) fn legend(&mut self, recording: &Recording, mut at: Point, room: f64, kind: Type) {
        let (inks, side) = (Recording::legend([recording]), (0.85 * kind.size).round());
        let words: String = inks.iter().map(|ink| ink.meaning()).collect();
        let kind = kind.fitted(&words, room - (2.0 * side + 5.0) * inks.len() as f64);
        for ink in inks {
            self.patch(Path::rectangle(at, Point::new(side, side)), ink.colour());
            self.label(ink.meaning(), at + Point::new(side + 5.0, 0.92 * side), LEFT, kind);
            at.x += (2.0 * side + 5.0 + kind.width(ink.meaning())).round();
        }
    }
}
