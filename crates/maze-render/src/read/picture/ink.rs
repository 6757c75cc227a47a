//! How much ink each pixel has, and which pixels are paint: a mark, a route or a coloured wall.

use std::ops::Range;

use super::colours::{Picture, Rgb, apart};
use crate::read::error::{Error, unreadable};
use crate::read::tile_map::{UNKNOWN, is_stairs};
use crate::{Palette, Tile};

/// A part of a picture: its columns and its rows.
pub(super) type Window = [Range<usize>; 2];

/// A picture as seen with one colour for the floor and one for the walls.
pub(super) struct Ink<'a> {
    pub picture: &'a Picture,
    pub width: usize,
    /// From 0 for floor to 255 for wall, and 0 for paint.
    pub plain: Vec<u8>,
    /// The same with paint as ink, if there is any paint.
    pub painted: Option<Vec<u8>>,
    /// The small patches of a strong colour, by their middles. They are in neither plane.
    pub spots: Vec<(Tile, [usize; 2])>,
    /// Whether some paint has exactly the colour of one of our own marks.
    pub is_ours: bool,
}

/// The mark of ours that has this colour, give or take `tolerance`.
pub(super) fn our_mark(colour: Rgb, tolerance: u8) -> Option<Tile> {
    let is_near = |tile: &Tile| apart(Palette::default().colour(*tile).0, colour) <= tolerance;
    Tile::ALL[2..].iter().copied().find(is_near)
}

impl<'a> Ink<'a> {
    pub fn new(picture: &'a Picture, [floor, wall]: [Rgb; 2]) -> Result<Self, Error> {
        let from_floor =
            |colour: Rgb| [0, 1, 2].map(|at| f32::from(colour[at]) - f32::from(floor[at]));
        let dot = |a: [f32; 3], b: [f32; 3]| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
        let axis = from_floor(wall);
        // Blends of floor and wall are ink, and any other colour is paint.
        let split = |colour: Rgb| {
            let step = from_floor(colour);
            let share = dot(step, axis) / dot(axis, axis);
            let is_paint = (0..3).any(|at| (step[at] - share * axis[at]).abs() > 36.0)
                || (our_mark(colour, 0).is_some()
                    && apart(colour, floor).min(apart(colour, wall)) > 12);
            let level = if is_paint {
                apart(colour, floor).saturating_mul(2)
            } else {
                (255.0 * share) as u8
            };
            (level, is_paint)
        };
        let width = picture.width;
        let mut ink = Self {
            picture,
            width,
            plain: Vec::new(),
            painted: None,
            spots: Vec::new(),
            is_ours: our_mark(floor, 4).is_some(),
        };
        if picture.is_grey {
            let levels: [u8; 256] = std::array::from_fn(|grey| split([grey as u8; 3]).0);
            ink.plain = picture.bytes.iter().map(|&grey| levels[usize::from(grey)]).collect();
            return Ok(ink);
        }

        let (mut paint, mut hues) = (Vec::new(), [const { None::<Window> }; 3]);
        // Most pictures have few colours, so the last few are remembered.
        let mut known = [(floor, (0, false), None); 64];
        let mut has_stairs = false;
        let level = |(at, &colour): (usize, &Rgb)| {
            let known = &mut known[usize::from(colour[0] ^ colour[1] >> 1 ^ colour[2] >> 2) % 64];
            if known.0 != colour {
                *known = (colour, split(colour), hue(colour));
                let ours = known.1.1.then(|| our_mark(colour, 0)).flatten();
                (ink.is_ours, has_stairs) =
                    (ink.is_ours || ours.is_some(), has_stairs || ours.is_some_and(is_stairs));
            }
            let (_, (level, true), hue) = *known else { return known.1.0 };
            paint.resize(picture.bytes.len() / 3, 0);
            paint[at] = level;
            hue.into_iter().for_each(|hue: usize| grow(&mut hues[hue], [at % width, at / width]));
            0
        };
        ink.plain = picture.bytes.as_chunks().0.iter().enumerate().map(level).collect();
        if has_stairs {
            return Err(unreadable("the picture shows several levels; save those as JSON or text"));
        }
        if !ink.is_ours {
            ink.take_spots(&hues, &mut paint);
        }
        if paint.iter().any(|&level| level > 0) {
            paint.iter_mut().zip(&ink.plain).for_each(|(paint, plain)| *paint |= plain);
            ink.painted = Some(paint);
        }
        Ok(ink)
    }

    /// Two spots are the ends: green is the entrance before blue, and blue before red.
    fn take_spots(&mut self, hues: &[Option<Window>; 3], paint: &mut [u8]) {
        let (width, height) = (self.width, self.picture.height);
        let is_spot = |window: &&Window| {
            let [short, long] =
                [usize::min, usize::max].map(|pick| pick(window[0].len(), window[1].len()));
            long <= 4 * short && 4 * long <= width.max(height)
        };
        let spots: Vec<&Window> = hues.iter().flatten().filter(is_spot).collect();
        let tiles =
            if spots.len() == 2 { [Tile::Entrance, Tile::Exit, UNKNOWN] } else { [UNKNOWN; 3] };
        for ([columns, rows], tile) in spots.into_iter().zip(tiles) {
            self.spots.push((tile, [columns, rows].map(|span| span.start.midpoint(span.end - 1))));
            for y in rows.start.saturating_sub(2)..height.min(rows.end + 2) {
                paint[y * width..][columns.start.saturating_sub(2)..width.min(columns.end + 2)]
                    .fill(0);
            }
        }
    }

    /// The plane without paint, and then the one with it.
    pub fn planes(&self) -> impl Iterator<Item = &[u8]> {
        [Some(&self.plain), self.painted.as_ref()].into_iter().flatten().map(Vec::as_slice)
    }

    /// The colour at a pixel, if it is paint.
    pub fn paint(&self, [x, y]: [usize; 2]) -> Option<Rgb> {
        let at = y * self.width + x;
        (self.painted.as_ref()?[at] != self.plain[at]).then(|| self.picture.at(at))
    }

    /// The mark that paint at this pixel stands for.
    pub fn mark(&self, pixel: [usize; 2]) -> Option<Tile> {
        let ours = our_mark(self.paint(pixel)?, 20).filter(|&tile| !is_stairs(tile));
        Some(ours.unwrap_or(Tile::Route))
    }
}

/// 0 for a strong green, 1 for blue and 2 for red.
fn hue([red, green, blue]: Rgb) -> Option<usize> {
    let rivals = [(green, red.max(blue)), (blue, red.max(green)), (red, green.max(blue))];
    rivals.iter().position(|&(own, other)| own.saturating_sub(other) > 60)
}

/// Widens a window to hold a pixel.
#[inline]
pub(super) fn grow(window: &mut Option<Window>, pixel: [usize; 2]) {
    let window = window.get_or_insert(pixel.map(|at| at..at));
    for (span, at) in window.iter_mut().zip(pixel) {
        *span = span.start.min(at)..span.end.max(at + 1);
    }
}

/// The smallest window that holds all levels from `threshold` on.
pub(super) fn bounds(plane: &[u8], width: usize, threshold: u8) -> Option<Window> {
    let (mut window, is_ink) = (None, |&level: &u8| level >= threshold);
    for (y, row) in plane.chunks(width).enumerate() {
        if row.iter().fold(0, |most, &level| most.max(level)) >= threshold {
            let ends = [row.iter().position(is_ink), row.iter().rposition(is_ink)];
            ends.into_iter().flatten().for_each(|x| grow(&mut window, [x, y]));
        }
    }
    window
}
