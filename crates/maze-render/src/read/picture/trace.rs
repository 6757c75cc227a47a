//! Solves a picture that has no lattice, on its pixels.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io::{self, Write};

use image::codecs::png::PngEncoder;
use image::codecs::pnm::{PnmEncoder, PnmSubtype, SampleEncoding};
use image::{ExtendedColorType, ImageEncoder};

use super::colours::Picture;
use super::decode::decode;
use super::ink::{Ink, our_mark};
use super::parts::pieces;
use super::room::{Room, STEPS};
use crate::read::error::{Error, Question, unreadable};
use crate::read::loaded::Options;
use crate::read::tile_map::UNKNOWN;
use crate::{Colour, Format, Tile};

/// A route through a picture, down the middle of its passages.
#[derive(Debug)]
pub struct Trace {
    /// The pixels from the entrance to the exit, each beside the last or diagonally so.
    pub path: Vec<[u32; 2]>,
    /// How many pixels the search examined.
    pub examined: usize,
    /// How many pixels of floor lie inside the outline.
    pub floor: usize,
    picture: Picture,
    /// The radius of the line at each pixel of the path.
    radii: Vec<u16>,
}

/// An end of a route through a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pixel {
    /// This column and row.
    At(u32, u32),
    /// The floor nearest the middle of the maze.
    Centre,
}

/// Finds the route through a picture of a maze of any shape: round, hexagonal, drawn or scanned.
///
/// Ends that are not given come from coloured
/// marks, or else from the openings in the outer wall.
///
/// # Errors
/// If the bytes are no picture of a maze, the ends are not clear, or no route is found.
pub fn trace(
    bytes: &[u8],
    options: &Options,
    entrance: Option<Pixel>,
    exits: &[Pixel],
) -> Result<Trace, Error> {
    let picture = Picture::new(decode(bytes)?.ok_or_else(|| unreadable("it is no picture"))?);
    let ink = Ink::new(&picture, picture.floors_and_walls(options)?[0])?;
    let search = |plane: &[u8]| {
        let room = Room::of(plane, ink.width)?;
        let given = |&end: &Pixel| place(&room, end);
        let (entrance, exits) =
            (entrance.as_ref().map(given).transpose()?, exits.iter().map(given));
        let (entrance, exits) = ends(&ink, &room, entrance, exits.collect::<Result<_, _>>()?)?;
        let found = route(&room, entrance, &exits).ok_or_else(|| {
            unreadable(
                "no route joins its ends on the pixels; bridges and stairs cannot be followed",
            )
        })?;
        Ok::<_, Error>((room, found))
    };
    let (room, (path, examined)) = match (&ink.painted, paint_contact(&ink)) {
        (Some(painted), 0..2) if !ink.is_ours => search(painted).or_else(|_| search(&ink.plain)),
        (Some(painted), 2..50) if !ink.is_ours => search(painted),
        _ => search(&ink.plain),
    }?;
    let radius = |&at: &usize| {
        (room.half_width / 3).min(room.clearance[at] * 4 / 5 - STEPS[0] / 2).min(60) / STEPS[0]
    };
    Ok(Trace {
        radii: path.iter().map(radius).collect(),
        path: path
            .iter()
            .map(|at| [at % room.width, at / room.width].map(|at| at as u32 - 1))
            .collect(),
        examined,
        floor: (0..room.clearance.len()).filter(|&at| room.is_floor(at)).count(),
        picture,
    })
}

/// The per cent of the paint's edge that touches a wall: none for a route that is drawn already,
/// a little for coloured walls, and most for a coloured floor.
fn paint_contact(ink: &Ink) -> usize {
    let Some(painted) = &ink.painted else { return 0 };
    let is_paint = |at: usize| painted[at] != ink.plain[at];
    let pairs = (0..painted.len()).filter(|&at| is_paint(at)).flat_map(|at| {
        [at.wrapping_sub(2), at + 2, at.wrapping_sub(2 * ink.width), at + 2 * ink.width]
    });
    let edge = pairs.filter(|&at| at < painted.len() && !is_paint(at));
    let (touching, all) = edge.fold((0, 1), |(touching, all), at| {
        (touching + usize::from(ink.plain[at] >= 128), all + 1)
    });
    100 * touching / all
}

/// The pixel of the room for an end that was given.
fn place(room: &Room, end: Pixel) -> Result<usize, Error> {
    let centre = room.window.each_ref().map(|span| span.start.midpoint(span.end));
    let [x, y] = match end {
        Pixel::At(x, y) => [x, y].map(|at| at as usize + 1),
        Pixel::Centre => return nearest_floor(room, centre[1] * room.width + centre[0]),
    };
    let (right, bottom) = (room.width - 2, room.clearance.len() / room.width - 2);
    let cause = match y * room.width + x {
        _ if x > right || y > bottom => {
            format!("is beyond the picture, which has {right}x{bottom}")
        }
        at if room.clearance[at] == 0 => "is on a wall".into(),
        at if !room.is_outside[at] => return Ok(at),
        at => match by_opening(room, at) {
            Some(opening) => return Ok(opening),
            None => "is outside the maze, and by no opening".into(),
        },
    };
    Err(Question::Ends.ask(format!("pixel {},{} {cause}", x - 1, y - 1)))
}

fn nearest_floor(room: &Room, to: usize) -> Result<usize, Error> {
    let floor = (0..room.clearance.len()).filter(|&at| room.is_floor(at));
    floor
        .min_by_key(|&at| room.apart(at, to))
        .ok_or_else(|| unreadable("the picture's walls enclose no floor"))
}

fn by_opening(room: &Room, at: usize) -> Option<usize> {
    let nearest = room.openings.iter().copied().min_by_key(|&opening| room.apart(at, opening));
    nearest.filter(|&opening| room.apart(at, opening) <= (3 * room.passage() + 4).pow(2))
}

/// The coloured marks in the maze or by its openings.
fn marks(ink: &Ink, room: &Room) -> Vec<(Tile, usize)> {
    let mut marks = ink.spots.clone();
    for end in [Tile::Entrance, Tile::Exit].into_iter().filter(|_| ink.is_ours) {
        let is_mark = |at: usize| {
            ink.paint([at % ink.width, at / ink.width]).and_then(|c| our_mark(c, 20)) == Some(end)
        };
        let (_, pieces) = pieces([ink.width, ink.picture.height], true, is_mark);
        marks.extend(
            pieces[1..]
                .iter()
                .map(|piece| (end, piece.1.each_ref().map(|span| span.start.midpoint(span.end)))),
        );
    }
    let place = |(tile, [x, y]): (Tile, [usize; 2])| {
        let at = (y + 1) * room.width + x + 1;
        let inside = || nearest_floor(room, at).ok().filter(|&floor| room.apart(at, floor) <= 9);
        Some((tile, if room.is_outside[at] { by_opening(room, at) } else { inside() }?))
    };
    marks.into_iter().take(100).filter_map(place).collect()
}

/// Fills in the ends that were not given. A round maze with one opening has its goal in the centre.
fn ends(
    ink: &Ink,
    room: &Room,
    entrance: Option<usize>,
    mut exits: Vec<usize>,
) -> Result<(usize, Vec<usize>), Error> {
    let (marks, is_given) = (marks(ink, room), entrance.is_some() && !exits.is_empty());
    let marked = |tile: Tile| marks.iter().filter(move |mark| mark.0 == tile).map(|mark| mark.1);
    let mut entrance = entrance.or(marked(Tile::Entrance).next());
    if exits.is_empty() {
        exits.extend(marked(Tile::Exit));
    }
    let mut free = room.openings.clone();
    if ink.is_ours && !is_given && free.len() > 1 + exits.len().max(1) {
        return Err(unreadable(
            "the picture has more openings than ends, as a wrapped maze has; save that as JSON",
        ));
    }
    let missing = usize::from(entrance.is_none()) + usize::from(exits.is_empty());
    if free.len() == missing + 1 {
        // An end that lies by an opening has used it up.
        let used = entrance.iter().chain(&exits).find_map(|&end| by_opening(room, end));
        free.retain(|&opening| Some(opening) != used);
    }
    if free.len() < missing {
        free.extend(marked(UNKNOWN));
    }
    let [width, height] = room.window.each_ref().map(|span| span.len());
    let roundness =
        100 * room.is_outside.iter().filter(|&&outside| !outside).count() / (width * height);
    if free.len() + 1 == missing
        && room.openings.len() == 1
        && (74..82).contains(&roundness)
        && width.abs_diff(height) < width / 16
    {
        free.push(place(room, Pixel::Centre)?);
    }
    if missing > 0 && free.len() == missing {
        entrance = entrance.or(free.first().copied());
        exits.extend(free.last().filter(|_| exits.is_empty()));
    }
    entrance.zip(Some(exits).filter(|exits| !exits.is_empty())).filter(|ends| is_given || !ends.1.contains(&ends.0)).ok_or_else(|| {
        Question::Ends.ask(format!(
            "the picture has no square cells, {} openings and {} coloured marks, so its ends must be given in pixels",
            room.openings.len(),
            marks.len()
        ))
    })
}

/// Dijkstra's search, in which a step costs far more near a wall, so that the route keeps to the
/// middle and shuns cracks. It gives the route and the number of pixels examined.
fn route(room: &Room, entrance: usize, exits: &[usize]) -> Option<(Vec<usize>, usize)> {
    const UNSEEN: u8 = u8::MAX;
    let width = room.width as isize;
    let steps = [
        [-1, 0],
        [0, -width],
        [1, 0],
        [0, width],
        [-1, -width],
        [1, -width],
        [1, width],
        [-1, width],
    ];
    let toll = |at: usize| {
        16.0 * (f64::from(room.half_width) / f64::from(room.clearance[at])).clamp(0.8, 30.0).powi(4)
    };
    // The step by which each pixel was reached. The toll is the same from every side, so the first
    // offer is as good as the best.
    let mut came_by = vec![UNSEEN; room.clearance.len()];
    let (mut frontier, mut examined) = (BinaryHeap::from([Reverse((0_u64, entrance))]), 0);
    came_by[entrance] = 0;
    while let Some(Reverse((cost, mut at))) = frontier.pop() {
        examined += 1;
        if exits.contains(&at) {
            let mut path = vec![at];
            while at != entrance {
                at = at.wrapping_add_signed(-steps[usize::from(came_by[at])].iter().sum::<isize>());
                path.push(at);
            }
            path.reverse();
            return Some((path, examined));
        }
        for (number, &[across, down]) in steps.iter().enumerate() {
            let next = at.wrapping_add_signed(across + down);
            let is_clear = |step: isize| room.clearance[at.wrapping_add_signed(step)] > 0;
            if came_by[next] == UNSEEN && room.is_floor(next) && is_clear(across) && is_clear(down)
            {
                came_by[next] = number as u8;
                frontier.push(Reverse((
                    cost + (toll(next) * f64::from(STEPS[number / 4])) as u64,
                    next,
                )));
            }
        }
    }
    None
}

impl Trace {
    /// Writes the picture with the route drawn on it, as a PPM if that is the format and else as a PNG.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write(&self, format: Format, route: Colour, out: impl Write) -> io::Result<()> {
        let Picture { width, height, .. } = self.picture;
        let mut pixels: Vec<[u8; 3]> = (0..width * height).map(|at| self.picture.at(at)).collect();
        for (pixel, &radius) in self.path.iter().zip(&self.radii) {
            let ([x, y], radius) = (pixel.map(|at| at as usize), usize::from(radius));
            for row in y.saturating_sub(radius)..height.min(y + radius + 1) {
                let reach = (radius * radius + radius / 2 - row.abs_diff(y).pow(2)).isqrt();
                pixels[row * width..][x.saturating_sub(reach)..width.min(x + reach + 1)]
                    .fill(route.0);
            }
        }
        let (bytes, width, height, kind) =
            (pixels.as_flattened(), width as u32, height as u32, ExtendedColorType::Rgb8);
        let written = match format {
            Format::Ppm => PnmEncoder::new(out)
                .with_subtype(PnmSubtype::Pixmap(SampleEncoding::Binary))
                .write_image(bytes, width, height, kind),
            _ => PngEncoder::new(out).write_image(bytes, width, height, kind),
        };
        written.map_err(|error| match error {
            image::ImageError::IoError(error) => error,
            other => io::Error::other(other),
        })
    }
}
