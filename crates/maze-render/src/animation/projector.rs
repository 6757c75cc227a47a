//! Turns a recording's changes into pixels, for a grid of any shape.
//!
//! The pixels of each cell and each wall are found once. A change then touches only its own.

use std::ops::Range;

use maze_core::{Grid, Id, Maze, Point, Segment, Shape as Tiling};
use tiny_skia::{Pixmap, Transform};

use super::{Change, Ink};
use crate::outline::Outline;
use crate::vector::drawing::Frame;
use crate::vector::paint::paint;
use crate::vector::path::Path;
use crate::vector::scene::Shape;
use crate::{Colour, Error};

/// In how many steps a wall can cover a pixel, from not at all to wholly.
const COVERS: usize = 6;
const WALL: Colour = Colour::hex(0x1b2130);

/// A picture of a maze in the making, as a byte for each pixel.
#[derive(Clone, Debug)]
pub struct Projector {
    width: usize,
    pub(super) frame: Frame,
    /// For each pixel, the ink beneath and the sum of the closed walls' cover, in 255ths.
    layers: Vec<(Ink, u16)>,
    cell_pixels: Lists<u32>,
    wall_pixels: Lists<(u32, u8)>,
    /// The rows that have changed since they were last asked for.
    changed: Range<usize>,
}

/// A list for each index, all in one block.
#[derive(Clone, Debug)]
struct Lists<T> {
    items: Vec<T>,
    starts: Vec<u32>,
}

impl<T: Copy + Default> Lists<T> {
    fn new(bound: usize, pairs: &[(u32, T)]) -> Self {
        let mut starts = vec![0; bound + 2];
        pairs.iter().for_each(|&(index, _)| starts[index as usize + 2] += 1);
        (2..starts.len()).for_each(|at| starts[at] += starts[at - 1]);
        let mut items = vec![T::default(); pairs.len()];
        for &(index, item) in pairs {
            items[starts[index as usize + 1] as usize] = item;
            starts[index as usize + 1] += 1;
        }
        Self { items, starts }
    }

    fn of(&self, id: impl Id) -> &[T] {
        match self.starts.get(id.index()..id.index() + 2) {
            Some(&[start, end]) => &self.items[start as usize..end as usize],
            _ => &[],
        }
    }
}

impl Projector {
    /// The most pixels.
    pub const MAX_PIXELS: f64 = 40e6;

    /// The width and height that [`new`](Self::new) would give.
    pub fn size_for(grid: &maze_core::AnyGrid, cell_size: u32, wall_size: u32) -> (usize, usize) {
        let size =
            Frame::alone(grid, f64::from(cell_size) + f64::from(wall_size), wall_size.into()).1;
        (size.x as usize, size.y as usize)
    }

    /// The grid of `maze` with its gaps, but with every wall closed and every cell unvisited.
    ///
    /// # Errors
    /// If it would have more than [`MAX_PIXELS`](Self::MAX_PIXELS).
    pub fn new(maze: &Maze, cell_size: u32, wall_size: u32) -> Result<Self, Error> {
        let grid = maze.grid();
        let (frame, size) = Frame::alone(
            grid,
            f64::from(cell_size.max(1)) + f64::from(wall_size),
            wall_size.into(),
        );
        let too_large = || {
            Error::too_large(
                format!("an animation of {}x{} pixels", size.x, size.y),
                format!("{} pixels; use a smaller cell size", Self::MAX_PIXELS),
            )
        };
        let ids = (size.x * size.y <= Self::MAX_PIXELS)
            .then(|| Pixmap::new(size.x as u32, size.y as u32));
        let mut ids = ids.flatten().ok_or_else(too_large)?;
        let width = size.x as usize;

        // Each cell is painted with its number for a colour.
        for (cell, number) in grid.cells().zip(1..) {
            let mut path = Path::default();
            frame.outline(grid, cell, &mut path);
            paint(&mut ids, &Shape::Patch(path), Colour::hex(number), Transform::identity());
        }
        let cells: Vec<u32> = grid.cells().map(|cell| cell.index() as u32).collect();
        let owner = |&[high, middle, low, _]: &[u8; 4]| {
            cells.get((u32::from_be_bytes([0, high, middle, low]) as usize).wrapping_sub(1))
        };
        let owned: Vec<(u32, u32)> = ids
            .data()
            .as_chunks()
            .0
            .iter()
            .zip(0..)
            .filter_map(|(id, pixel)| Some((*owner(id)?, pixel)))
            .collect();
        let mut layers = vec![(Ink::DONE, 0_u16); width * size.y as usize];
        owned.iter().for_each(|&(_, pixel)| layers[pixel as usize].0 = Ink::default());

        let (outline, mut covered) = (Outline::new(maze), Vec::new());
        let is_round = grid.layout().shape != Tiling::Square;
        for (wall, segment) in grid.cells().flat_map(|cell| outline.lines(cell)) {
            cover(frame.segment(segment), frame.wall, is_round, size, |pixel, share| {
                layers[pixel as usize].1 += u16::from(share);
                covered.extend(wall.map(|wall| (wall.index() as u32, (pixel, share))));
            });
        }
        let (cell_pixels, wall_pixels) =
            (Lists::new(grid.cell_bound(), &owned), Lists::new(grid.wall_bound(), &covered));
        Ok(Self { width, frame, layers, cell_pixels, wall_pixels, changed: 0..size.y as usize })
    }

    /// The width in pixels.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> usize {
        self.layers.len() / self.width
    }

    /// Applies the next changes of a recording of this grid.
    pub fn apply(&mut self, changes: &[Change]) {
        let (mut first, mut last) = (u32::MAX, 0);
        let mut note = |pixel: u32| {
            (first, last) = (first.min(pixel), last.max(pixel));
            pixel as usize
        };
        for &change in changes {
            match change {
                Change::Paint(cell, ink) => self
                    .cell_pixels
                    .of(cell)
                    .iter()
                    .for_each(|&pixel| self.layers[note(pixel)].0 = ink),
                Change::Wall(wall, is_open) => {
                    for &(pixel, share) in self.wall_pixels.of(wall) {
                        let cover = &mut self.layers[note(pixel)].1;
                        *cover = cover
                            .saturating_add_signed(if is_open { -1 } else { 1 } * i16::from(share));
                    }
                }
            }
        }
        if first <= last {
            let rows = first as usize / self.width..last as usize / self.width + 1;
            self.changed = if self.changed.is_empty() {
                rows
            } else {
                rows.start.min(self.changed.start)..rows.end.max(self.changed.end)
            };
        }
    }

    /// The rows that have changed since the last call.
    pub(super) fn take_changed(&mut self) -> Range<usize> {
        std::mem::take(&mut self.changed)
    }

    /// The pixels of row `y`, as indices into the [`palette`](Self::palette).
    pub fn row(&self, y: usize) -> impl Iterator<Item = u8> {
        let layers = self.layers.get(y * self.width..(y + 1) * self.width).unwrap_or_default();
        layers.iter().map(|&(ink, cover)| {
            ink.number() as u8 * COVERS as u8
                + ((cover.min(255) + 25) / (255 / (COVERS as u16 - 1))) as u8
        })
    }

    /// The colour of each pixel value, and a character that can stand for it.
    pub fn palette() -> Vec<(Colour, char)> {
        let blend = |ink: Ink, cover: usize| {
            (
                ink.colour().towards(WALL, cover as f64 / (COVERS - 1) as f64),
                if 2 * cover >= COVERS { '#' } else { ink.symbol() },
            )
        };
        Ink::all().flat_map(|ink| (0..COVERS).map(move |cover| blend(ink, cover))).collect()
    }
}

/// Tells how much of each pixel near it a stroke along `segment` covers, in 255ths.
fn cover(segment: Segment, width: f64, is_round: bool, size: Point, mut take: impl FnMut(u32, u8)) {
    // A wall's arc is short, so a few chords follow it closely.
    let pieces = if matches!(segment, Segment::Arc { .. }) { 6 } else { 1 };
    let points: Vec<Point> =
        (0..=pieces).map(|n| segment.at(f64::from(n) / f64::from(pieces))).collect();
    let span = |of: fn(&Point) -> f64, length: f64| {
        let (low, high) = points
            .iter()
            .map(of)
            .fold((f64::MAX, 0.0_f64), |(low, high), at| (low.min(at), high.max(at)));
        (low - width / 2.0 - 0.5) as u32..(high + width / 2.0 + 0.5).ceil().min(length) as u32
    };
    for y in span(|point| point.y, size.y) {
        for x in span(|point| point.x, size.x) {
            let pixel = Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5);
            let distance = |chord: &[Point]| {
                let (along, to) = (chord[1] - chord[0], pixel - chord[0]);
                let share =
                    (to.x * along.x + to.y * along.y) / (along.x * along.x + along.y * along.y);
                let off = to - along * share.clamp(0.0, 1.0);
                if is_round {
                    (off.x * off.x + off.y * off.y).sqrt()
                } else {
                    off.x.abs().max(off.y.abs())
                }
            };
            let share = (width / 2.0 + 0.5
                - points.windows(2).map(distance).fold(f64::MAX, f64::min))
            .clamp(0.0, 1.0);
            if share > 0.01 {
                take(y * size.x as u32 + x, (share * 255.0).round() as u8);
            }
        }
    }
}
