//! Turns a recording's changes into pixels, for a grid of any shape.
//!
//! The pixels of each cell and each wall are found once. A change then touches only its own.

use std::collections::HashMap;
use std::ops::Range;

use maze_core::{Grid, Id, Maze, Point, Segment};
use tiny_skia::{Pixmap, Transform};

use super::ink::Ink;
use super::recording::Change;
use crate::vector::drawing::Frame;
use crate::vector::paint::paint;
use crate::vector::path::Path;
use crate::vector::scene::Element;
use crate::wall_lines::WallLines;
use crate::{Colour, Error};

/// In how many steps a wall can cover a pixel, from not at all to wholly.
const COVERS: usize = 6;
pub(super) const WALL: Colour = Colour::hex(0x1b2130);

/// A picture of a maze in the making, as a byte for each pixel.
#[derive(Clone, Debug)]
pub struct Projector {
    width: usize,
    pub(super) frame: Frame,
    /// For each pixel, the ink beneath, the sum of the closed walls' cover in 255ths, and how many
    /// refused walls lie on it.
    layers: Vec<(Ink, u16, u8)>,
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
            paint(&mut ids, &Element::Patch(path), Colour::hex(number), Transform::identity());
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
        let mut layers = vec![(Ink::DONE, 0_u16, 0); width * size.y as usize];
        owned.iter().for_each(|&(_, pixel)| layers[pixel as usize].0 = Ink::default());

        let (lines, mut covered) = (WallLines::new(maze), Vec::new());
        let is_round = !grid.layout().shape.is_square();
        let mut stamps = Stamps { width: frame.wall, is_round, known: HashMap::new() };
        for (wall, segment) in grid.cells().flat_map(|cell| lines.all(cell)) {
            stamps.cover(frame.segment(segment), size, |pixel, share| {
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
                Change::Refuse(wall, is_shown) => {
                    for &(pixel, _) in
                        self.wall_pixels.of(wall).iter().filter(|(_, share)| *share > 100)
                    {
                        let count = &mut self.layers[note(pixel)].2;
                        *count = count.saturating_add_signed(if is_shown { 1 } else { -1 });
                    }
                }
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
        layers.iter().map(|&(ink, cover, refused)| {
            let (ink, cover) = if refused > 0 { (Ink::REFUSED, 0) } else { (ink, cover) };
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

/// The pixels that walls cover. Most walls lie on the pixels as an earlier one did, so each such
/// stamp is painted once.
struct Stamps {
    width: f64,
    is_round: bool,
    /// By the start, middle and end of a wall.
    known: HashMap<[[u32; 2]; 3], Stamp>,
}

/// The column, row and cover of each pixel.
type Stamp = Vec<(u16, u16, u8)>;

impl Stamps {
    /// Tells how much of each pixel in a picture of `size` a wall covers, in 255ths.
    fn cover(&mut self, wall: Segment, size: Point, mut take: impl FnMut(u32, u8)) {
        let points = [0.0, 0.5, 1.0].map(|share| wall.at(share));
        // The margin has room for the bulge of an arc too.
        let margin = 1.0 + self.width + ((points[0] + points[2]) * 0.5 - points[1]).length();
        let bound = |pick: fn(f64, f64) -> f64, margin: f64| {
            let [a, b, c] = points;
            Point::new(
                (pick(a.x, pick(b.x, c.x)) + margin).round(),
                (pick(a.y, pick(b.y, c.y)) + margin).round(),
            )
        };
        let (corner, end) = (bound(f64::min, -margin), bound(f64::max, margin));
        let key =
            points.map(|at| at - corner).map(|at| [at.x, at.y].map(|n| (n * 32.0).round() as u32));
        if self.known.len() > 4096 {
            self.known.clear();
        }
        let stamp = self.known.entry(key).or_insert_with(|| {
            let (columns, rows) = ((end.x - corner.x) as u32, (end.y - corner.y) as u32);
            let Some(mut pixmap) = Pixmap::new(columns, rows) else { return Vec::new() };
            let mut path = Path::default();
            path.add(wall.placed(1.0, corner * -1.0));
            let stroke = Element::Stroke { path, width: self.width, is_round: self.is_round };
            paint(&mut pixmap, &stroke, Colour::BLACK, Transform::identity());
            let covered = pixmap.pixels().iter().zip(0..).filter(|(pixel, _)| pixel.alpha() > 0);
            covered
                .map(|(pixel, at)| ((at % columns) as u16, (at / columns) as u16, pixel.alpha()))
                .collect()
        });
        for &(x, y, share) in &*stamp {
            let (x, y) = (corner.x + f64::from(x), corner.y + f64::from(y));
            if (0.0..size.x).contains(&x) && (0.0..size.y).contains(&y) {
                take((y * size.x + x) as u32, share);
            }
        }
    }
}
