//! The floor inside a maze of any shape, pixel by pixel, and the openings that lead into it.

use image::GrayImage;
use image::imageops::{FilterType, resize};

use super::ink::Window;
use super::parts;
use crate::read::error::{Error, unreadable};

/// The length of a step across or down, and of a diagonal one.
pub(super) const STEPS: [u16; 2] = [5, 7];

/// Pixels are numbered in a picture that has one more all round.
pub(super) struct Room {
    pub width: usize,
    /// How far each pixel lies from the nearest wall, in the units of [`STEPS`].
    pub clearance: Vec<u16>,
    pub is_outside: Vec<bool>,
    /// The clearance in the middle of a usual passage.
    pub half_width: u16,
    /// The middle of each opening in the outer wall, in reading order.
    pub openings: Vec<usize>,
    /// The maze's columns and rows.
    pub window: Window,
}

impl Room {
    pub fn of(plane: &[u8], width: usize) -> Result<Self, Error> {
        let size = [width + 2, plane.len() / width + 2];
        let (is_wall, width) = (walls(&evenly_lit(plane, width)?, width), width + 2);
        let (is_maze, window) = parts::maze(size, |at| is_wall[at])?;

        // Coming from the edge of the picture, the walls draw nearer up to the narrowest place of
        // each opening. All that can be reached so is outside, and so are bays too wide for passages.
        let clearance = distances(&is_maze, width);
        let mut is_outside = vec![false; is_wall.len()];
        let is_rim =
            |&at: &usize| at < width || at + width >= is_wall.len() || (at + 1) % width < 2;
        let flood = |is_outside: &mut [bool], mut stack: Vec<usize>, wide: u16| {
            stack.iter().for_each(|&at| is_outside[at] = true);
            while let Some(at) = stack.pop() {
                for next in [at.wrapping_sub(1), at + 1, at.wrapping_sub(width), at + width] {
                    let leads_on =
                        |&ahead: &u16| ahead > 0 && (ahead < clearance[at] || ahead >= wide);
                    if clearance.get(next).is_some_and(leads_on) && !is_outside[next] {
                        is_outside[next] = true;
                        stack.push(next);
                    }
                }
            }
        };
        flood(&mut is_outside, (0..is_wall.len()).filter(is_rim).collect(), u16::MAX);
        let wide =
            half_width(&clearance, &is_outside).saturating_mul(2).saturating_add(2 * STEPS[0]);
        let is_shore = |&at: &usize| is_outside[at] && (is_rim(&at) || clearance[at] >= wide);
        let shore = (0..is_wall.len()).filter(is_shore).collect();
        flood(&mut is_outside, shore, wide);

        let clearance = distances(&is_wall, width);
        let half_width = half_width(&clearance, &is_outside);
        let mut room =
            Self { width, clearance, is_outside, half_width, openings: Vec::new(), window };
        room.find_openings(size);
        Ok(room)
    }

    pub fn is_floor(&self, at: usize) -> bool {
        self.clearance[at] > 0 && !self.is_outside[at]
    }

    /// The squared distance between two pixels.
    pub fn apart(&self, a: usize, b: usize) -> usize {
        (a % self.width).abs_diff(b % self.width).pow(2)
            + (a / self.width).abs_diff(b / self.width).pow(2)
    }

    /// The width of a usual passage in pixels.
    pub fn passage(&self) -> usize {
        usize::from(self.half_width / STEPS[0]) * 2 + 1
    }

    /// Only the largest piece of floor counts, since notches in the outer wall hold small ones.
    /// Cracks are no openings.
    fn find_openings(&mut self, size: [usize; 2]) {
        let (labels, pieces) = parts::pieces(size, false, |at| self.is_floor(at));
        let main = (1..pieces.len()).max_by_key(|&label| pieces[label].0).unwrap_or(1) as u32;
        let is_sill = |at: usize| {
            labels[at] == main
                && [at - 1, at + 1, at - self.width, at + self.width]
                    .iter()
                    .any(|&at| self.is_outside[at])
        };
        let (sills, pieces) = parts::pieces(size, true, is_sill);
        let mut middles = vec![0; pieces.len()];
        for (at, &sill) in sills.iter().enumerate().filter(|pair| *pair.1 > 0) {
            let middle = &mut middles[sill as usize];
            if *middle == 0 || self.clearance[at] > self.clearance[*middle] {
                *middle = at;
            }
        }
        middles.retain(|&at| at > 0 && self.clearance[at] >= self.half_width / 3);
        middles.sort_by_key(|&at| std::cmp::Reverse(self.clearance[at]));
        for at in middles.into_iter().take(1000) {
            let reach = |other: usize| usize::from(self.clearance[other] / STEPS[0]) * 3 / 2;
            if self.openings.iter().all(|&other| self.apart(at, other) > reach(other).pow(2)) {
                self.openings.push(at);
            }
        }
        self.openings.sort_unstable();
    }
}

/// Takes out the shade of a scan or photograph, going by the palest pixel of each region.
fn evenly_lit(plane: &[u8], width: usize) -> Result<Vec<u8>, Error> {
    let (height, count) = (plane.len() / width, 12.min(width).min(plane.len() / width));
    let mut palest = GrayImage::from_pixel(count as u32, count as u32, [128].into());
    for (y, row) in plane.chunks(width).enumerate() {
        for (x, &level) in row.iter().enumerate() {
            let least = &mut palest[((x * count / width) as u32, (y * count / height) as u32)].0[0];
            *least = level.min(*least);
        }
    }
    let mut levels = plane.to_vec();
    if palest.iter().any(|&level| level > 16) {
        let shade = resize(&palest, width as u32, height as u32, FilterType::Triangle);
        for (level, &shade) in levels.iter_mut().zip(shade.iter()) {
            *level = (255 * u16::from(level.saturating_sub(shade)) / u16::from(255 - shade)) as u8;
        }
    }
    if 3 * levels.iter().filter(|level| (40..200).contains(*level)).count() > levels.len() {
        return Err(unreadable(
            "the picture has no clear walls and floor, as in a photograph of something else",
        ));
    }
    Ok(levels)
}

/// Dark pixels are wall, and so are the ridges of faint lines. The result has a rim of floor.
fn walls(levels: &[u8], width: usize) -> Vec<bool> {
    let mut is_wall = vec![false; (width + 2) * (levels.len() / width + 2)];
    for (at, &level) in levels.iter().enumerate().filter(|pair| *pair.1 >= 56) {
        let is_paler = |at: usize| levels.get(at).is_none_or(|&other| other < level - 40);
        let is_ridge = |step: usize| is_paler(at.wrapping_sub(step)) && is_paler(at + step);
        is_wall[at + at / width * 2 + width + 3] =
            level >= 128 || is_ridge(2) || is_ridge(2 * width);
    }
    is_wall
}

/// How far each pixel lies from the nearest wall: a sweep down the picture, and one back up.
fn distances(is_wall: &[bool], width: usize) -> Vec<u16> {
    let mut far: Vec<u16> =
        is_wall.iter().map(|&is_wall| if is_wall { 0 } else { u16::MAX - 8 }).collect();
    for _ in 0..2 {
        for y in 0..far.len() / width {
            for (x, at) in (y * width..(y + 1) * width).enumerate() {
                let (left, up, right) = (x > 0, y > 0, x + 1 < width);
                let behind = [
                    (left, 1, 0),
                    (up, width, 0),
                    (up && left, width + 1, 1),
                    (up && right, width - 1, 1),
                ];
                for (_, back, kind) in behind.into_iter().filter(|step| step.0) {
                    far[at] = far[at].min(far[at - back] + STEPS[kind]);
                }
            }
        }
        far.reverse();
    }
    far
}

/// Across a passage, half the pixels lie nearer the wall than the middle.
fn half_width(clearance: &[u16], is_outside: &[bool]) -> u16 {
    let inside = clearance.iter().zip(is_outside).filter(|pair| *pair.0 > 0 && !*pair.1);
    let mut inside: Vec<u16> = inside.map(|pair| *pair.0).collect();
    let middle = inside.len() / 2;
    if inside.is_empty() {
        STEPS[0]
    } else {
        inside.select_nth_unstable(middle).1.saturating_mul(2) - STEPS[0]
    }
}
