//! A looping GIF of mazes side by side. Each frame stores only the pixels that changed.

use std::io::{self, Write};
use std::ops::Range;

use gif::{Encoder, EncodingError, Repeat};
use maze_core::{AnyGrid, Maze, Point, Unit};

use super::{Projector, Recording};
use crate::raster::Raster;
use crate::style::Widths;
use crate::vector::font::Face;
use crate::vector::paint::Painter;
use crate::vector::path::Path;
use crate::vector::scene::{LEFT, Type};
use crate::{Colour, Error, Scene, Style, pieces};

const MARGIN: usize = 18;
const HEAD: usize = 34;
const FOOT: usize = 30;
const GREYS: usize = 32;
const UNCHANGED: u8 = 255;
/// In hundredths of a second. Browsers slow down a GIF whose frames are much shorter.
const FRAME_TIME: u16 = 5;
const PAUSE: u16 = 90;
const FINAL_PAUSE: u16 = 250;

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

impl Act {
    /// How many frames a GIF shows in a second.
    pub const FRAMES_PER_SECOND: f64 = 100.0 / FRAME_TIME as f64;
}

/// Writes `acts`, which share one grid. Each part takes `frames` frames.
///
/// # Errors
/// If the picture would be too large, or `out` fails.
pub fn write_gif(acts: &[Act], frames: usize, style: &Style, out: impl Write) -> Result<(), Error> {
    let mut screen = Screen::new(acts, style)?;
    let (width, height) = (screen.width as u16, (screen.pixels.len() / screen.width) as u16);
    let mut encoder = Encoder::new(
        out,
        width,
        height,
        screen.palette.iter().flat_map(|colour| colour.0).collect::<Vec<u8>>().as_slice(),
    )
    .map_err(into_io)?;
    encoder.set_repeat(Repeat::Infinite).map_err(into_io)?;
    if let Some(command) = &style.command {
        encoder
            .write_raw_extension(gif::Extension::Comment.into(), &[command.as_bytes()])
            .map_err(into_io)?;
    }

    screen.refresh();
    let mut waiting = vec![gif::Frame {
        width,
        height,
        delay: FRAME_TIME,
        buffer: screen.pixels.clone().into(),
        ..gif::Frame::default()
    }];
    let (parts, frames) =
        (acts.iter().map(|act| act.parts.len()).max().unwrap_or(0), frames.max(1));
    for (part, frame) in (0..parts).flat_map(|part| (1..=frames).map(move |frame| (part, frame))) {
        for (act, (projector, _)) in acts.iter().zip(&mut screen.panels) {
            if let Some(recording) = act.parts.get(part) {
                let reached = |frame: usize| recording.frame_count() * frame / frames;
                projector.apply(recording.changes(reached(frame - 1), reached(frame)));
            }
        }
        let pause = if frame < frames {
            FRAME_TIME
        } else if part + 1 < parts {
            PAUSE
        } else {
            FINAL_PAUSE
        };
        waiting.extend(screen.refresh());
        let last = waiting.len() - 1;
        waiting[last].delay = waiting[last].delay.saturating_add(pause);
        if last * screen.pixels.len() > 1 << 24 {
            write_frames(&mut encoder, &waiting[..last])?;
            waiting.drain(..last);
        }
    }
    write_frames(&mut encoder, &waiting)?;
    Ok(encoder.into_inner().map_err(into_io)?.flush()?)
}

fn write_frames(
    encoder: &mut Encoder<impl Write>,
    frames: &[gif::Frame<'static>],
) -> Result<(), Error> {
    let packed = |at: usize| {
        let mut frame = frames[at].clone();
        frame.make_lzw_pre_encoded();
        frame
    };
    pieces::in_order(0..frames.len(), 2, packed, |frame| {
        Ok(encoder.write_lzw_pre_encoded_frame(&frame).map_err(into_io)?)
    })
}

fn into_io(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}

struct Screen {
    width: usize,
    pixels: Vec<u8>,
    /// For each pixel, whether it shows words and not a maze.
    is_lettering: Vec<bool>,
    palette: Vec<Colour>,
    /// Each maze, and the index of its top left pixel.
    panels: Vec<(Projector, usize)>,
}

/// Tells whether `count` mazes on `grid` fit a GIF, without doing the work.
///
/// # Errors
/// If the picture would be too large.
pub fn check_gif(grid: &AnyGrid, count: usize, style: &Style) -> Result<(), Error> {
    Plan::new(grid, count.max(1), style).map(drop)
}

/// Where the mazes go, in pixels.
struct Plan {
    widths: Widths,
    columns: usize,
    /// From one maze to the next, across and down.
    pitch: (usize, usize),
    size: (usize, usize),
}

impl Plan {
    fn new(grid: &AnyGrid, count: usize, style: &Style) -> Result<Self, Error> {
        let columns = crate::sheet::per_block(count, 5);
        let side = if count == 1 { 600.0 } else { 1140.0 / columns.max(3) as f64 };
        let longer_side = if grid.layout().levels > 1 { 1.5 * side } else { side };
        let widths = style.widths(grid, Unit::Cell, longer_side)?;
        let (maze_width, maze_height) = Projector::size_for(grid, widths.cell, widths.wall);
        let pitch = (maze_width.max(200) + MARGIN, HEAD + maze_height + FOOT + MARGIN / 2);
        let (width, height) =
            (MARGIN + columns * pitch.0, MARGIN / 2 + count.div_ceil(columns) * pitch.1);
        if width.max(height) > u16::MAX.into() || (width * height) as f64 > Projector::MAX_PIXELS {
            let limit = format!(
                "65535 pixels a side and {} in all; use a smaller size or cell size",
                Projector::MAX_PIXELS
            );
            return Err(Error::too_large(format!("a GIF of {width}x{height} pixels"), limit));
        }
        Ok(Self { widths, columns, pitch, size: (width, height) })
    }
}

impl Screen {
    fn new(acts: &[Act], style: &Style) -> Result<Self, Error> {
        let first = acts.first().ok_or(Error::NoMaze)?;
        let Plan { widths, columns, pitch: (pitch_x, pitch_y), size: (width, height) } =
            Plan::new(first.maze.grid(), acts.len(), style)?;
        if acts.iter().any(|act| act.maze.grid() != first.maze.grid()) {
            return Err(Error::NoMaze);
        }
        let mut scene = Scene::new(Point::new(width as f64, height as f64), Colour::WHITE);
        let mut panels = Vec::new();
        for (at, act) in acts.iter().enumerate() {
            let (x, y) =
                (MARGIN + at % columns * pitch_x, MARGIN / 2 + at / columns * pitch_y + HEAD);
            let projector = Projector::new(&act.maze, widths.cell, widths.wall)?;
            letter(
                &mut scene,
                act,
                &projector,
                Point::new(x as f64, y as f64),
                (pitch_x - MARGIN) as f64,
            );
            panels.push((projector, y * width + x));
        }

        let mut palette: Vec<Colour> =
            Projector::palette().into_iter().map(|(colour, _)| colour).collect();
        let first_grey = palette.len();
        palette
            .extend((0..GREYS).map(|grey| {
                Colour::BLACK.towards(Colour::WHITE, grey as f64 / (GREYS - 1) as f64)
            }));
        palette.resize(256, Colour::WHITE);
        let index = |&rgb: &[u8; 3]| match rgb {
            [red, green, blue] if red == green && green == blue => {
                (first_grey + usize::from(red) * GREYS / 256) as u8
            }
            _ => palette.iter().position(|colour| colour.0 == rgb).unwrap_or(0) as u8,
        };
        let (painter, mut pixels) = (Painter::new(&scene), Vec::new());
        for band in 0..painter.band_count() {
            painter.draw(painter.band(band), &mut |rows| {
                rows.each().for_each(|row| pixels.extend(row.as_chunks().0.iter().map(index)))
            });
        }
        let is_lettering = pixels.iter().map(|&pixel| pixel != index(&[255; 3])).collect();
        Ok(Self { width, pixels, is_lettering, palette, panels })
    }

    /// Brings the pixels up to date, and gives the least frame that holds the changes, if any.
    fn refresh(&mut self) -> Option<gif::Frame<'static>> {
        let mut changed = Vec::new();
        for (projector, corner) in &mut self.panels {
            for y in projector.take_changed() {
                let start = *corner + y * self.width;
                let row = projector.row(y).zip(&mut self.pixels[start..]).enumerate();
                for (x, (new, old)) in
                    row.filter(|(x, (new, old))| new != *old && !self.is_lettering[start + x])
                {
                    *old = new;
                    changed.push(start + x);
                }
            }
        }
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
        Some(gif::Frame {
            left,
            top,
            width,
            height,
            transparent: Some(UNCHANGED),
            buffer: buffer.into(),
            ..gif::Frame::default()
        })
    }
}

/// Writes an act's name above its maze, and its legend below.
fn letter(scene: &mut Scene, act: &Act, projector: &Projector, corner: Point, room: f64) {
    let name = Type { size: 21.0, colour: Colour::BLACK, ..crate::sheet::NAME };
    scene.label(&act.label, corner - Point::new(0.0, 10.0), LEFT, name.fitted(&act.label, room));
    let frame = crate::vector::drawing::Frame {
        origin: projector.frame.origin + corner,
        ..projector.frame
    };
    scene.level_names(act.maze.grid(), frame, Colour::BLACK);

    let (legend, small) = (Recording::legend(&act.parts), Type::new(14.0, Face::Regular, 0x444444));
    let words: String = legend.iter().map(|ink| ink.meaning()).collect();
    let small = small.fitted(&words, room - 27.0 * legend.len() as f64);
    let mut at = corner + Point::new(0.0, projector.height() as f64 + 10.0);
    for ink in legend {
        scene.patch(Path::rectangle(at, Point::new(12.0, 12.0)), ink.colour());
        scene.label(ink.meaning(), at + Point::new(17.0, 11.0), LEFT, small);
        at.x += (27.0 + small.width(ink.meaning())).round();
    }
}
