//! Reads a picture of a maze whose walls run across and down.
//!
//! The picture is made black and white, cropped, and cut along its edges into tiles. A reading
//! counts only if the tiles keep a steady rhythm and, drawn again, give the picture back.

use image::{DynamicImage, GenericImageView, GrayImage};

use super::strips::{Bitmap, Rhythm, Window};
use crate::read::{Error, TileMap};
use crate::{Colour, Palette, Tile};

pub fn read(picture: &DynamicImage) -> Result<TileMap, Error> {
    let refuse = |cause: &str| Err(Error::Unreadable(cause.into()));
    let brightness = brightness(picture);
    let mut counts = [0_usize; 256];
    brightness.iter().for_each(|&level| counts[usize::from(level)] += 1);
    // The very darkest and lightest pixels may be specks.
    let is_common = |&count: &usize| count > brightness.len() / 2000;
    let (darkest, lightest) = (
        counts.iter().position(is_common).unwrap_or(0),
        counts.iter().rposition(is_common).unwrap_or(0),
    );
    if lightest < darkest + 32 {
        return refuse("the picture is all of one brightness, so it shows no walls");
    }
    let level = |percent: usize| darkest + (lightest - darkest) * percent / 100;
    let grey_share =
        counts[level(30)..level(70)].iter().sum::<usize>() as f64 / brightness.len() as f64;

    let mut as_tiles = None;
    for percent in [50, 70, 30] {
        let bitmap = walls(&brightness, level(percent) as u8);
        // The second window leaves out a caption or arrows beside the frame.
        for (share, is_noisy) in [(0.0, false), (0.0, true), (0.6, false), (0.6, true)] {
            let Some(window) = bitmap.crop(share) else { continue };
            for reading in readings(&bitmap, &window, is_noisy) {
                let map = reading.tiles(&bitmap, picture);
                if map.has(Tile::StairsUp) || map.has(Tile::StairsBoth) {
                    return refuse("the picture shows several levels; save those as JSON or text");
                } else if map.is_lattice() || map.is_outline() {
                    return Ok(map);
                } else if as_tiles.is_none()
                    && percent == 50
                    && share == 0.0
                    && reading.is_plausible_map(&bitmap, &map, grey_share)
                {
                    as_tiles = Some(map);
                }
            }
            if grey_share == 0.0
                && let Some(map) =
                    as_tiles.take_if(|_| !is_noisy && window.iter().all(|span| span.start == 0))
            {
                return Ok(map);
            }
        }
    }
    match as_tiles {
        Some(map) => Ok(map),
        None if grey_share > 0.2 => refuse(
            "the picture has no clear walls and floor, as in a photograph; use a drawn or exported one",
        ),
        None => refuse(
            "the picture's walls do not run straight across and down at even spacing; round, slanted and photographed mazes cannot be read",
        ),
    }
}

/// Where the walls are near black, any strong colour counts as light, since it is a route or a mark.
fn brightness(picture: &DynamicImage) -> GrayImage {
    if !picture.color().has_color() && !picture.color().has_alpha() {
        return picture.to_luma8();
    }
    let pixels = picture.to_rgba8();
    let on_white =
        |level: u8, alpha: u8| 255 - (u16::from(255 - level) * u16::from(alpha) / 255) as u8;
    let plane = |level: fn([u8; 3]) -> u8| {
        let levels = pixels
            .as_chunks()
            .0
            .iter()
            .map(|&[red, green, blue, alpha]| on_white(level([red, green, blue]), alpha));
        GrayImage::from_raw(picture.width(), picture.height(), levels.collect()).unwrap_or_default()
    };
    let strongest = plane(|[red, green, blue]| red.max(green).max(blue));
    if strongest.iter().filter(|&&level| level < 64).count() > strongest.len() / 100 {
        return strongest;
    }
    plane(|[red, green, blue]| {
        ((54 * u16::from(red) + 183 * u16::from(green) + 19 * u16::from(blue)) >> 8) as u8
    })
}

/// The dark pixels, unless the light ones draw a frame and are too few to be the floor.
fn walls(brightness: &GrayImage, threshold: u8) -> Bitmap {
    let width = brightness.width() as usize;
    let mut bitmap = Bitmap {
        width,
        pixels: brightness.iter().map(|&level| u8::from(level > threshold)).collect(),
    };
    let are_light = bitmap.crop(0.0).is_some_and(|[columns, rows]| {
        let across = [rows.start, rows.end - 1].into_iter().flat_map(|y| bitmap.row(y, &columns));
        let down = rows
            .clone()
            .flat_map(|y| [columns.start, columns.end - 1].map(|x| &bitmap.pixels[y * width + x]));
        let frame = across.chain(down).map(|&pixel| f64::from(pixel)).sum::<f64>()
            / (2 * (columns.len() + rows.len())) as f64;
        let is_margin =
            frame == 1.0 && (columns.len() == width || rows.len() * width == bitmap.pixels.len());
        let light = || bitmap.pixels.iter().map(|&pixel| usize::from(pixel)).sum::<usize>();
        frame > 0.94 && !is_margin && 5 * light() <= 3 * columns.len() * rows.len()
    });
    bitmap.pixels.iter_mut().for_each(|pixel| *pixel ^= u8::from(!are_light));
    bitmap
}

/// One way to cut a window into tiles.
struct Reading {
    /// Where each column and each row of tiles starts in the picture, and where the last ends.
    starts: [Vec<usize>; 2],
    edge_length: u64,
}

/// The ways to cut the window that give the picture back, the likeliest first.
fn readings<'a>(
    bitmap: &'a Bitmap,
    window: &'a Window,
    is_noisy: bool,
) -> impl Iterator<Item = Reading> + 'a {
    let edges = bitmap.edges(window);
    let edge_length = edges[0].total() + edges[1].total();
    let strips = edges.map(|edges| edges.strips(is_noisy));
    let [across, down] = [0, 1].map(|axis| Rhythm::alternating(&strips[axis]));
    let even = Rhythm::even(&strips.concat());
    let mut rhythms = vec![[across, across], [down, down], [across, down]];
    let has_thin_walls = across.is_some_and(|Rhythm([wall, passage])| passage > 3.0 * wall);
    rhythms.insert(if has_thin_walls { 3 } else { 0 }, [even, even]);
    rhythms.dedup();
    rhythms.into_iter().filter_map(move |rhythms| {
        let cut = |axis: usize| {
            Some(
                rhythms[axis]?
                    .cut(&strips[axis])?
                    .iter()
                    .map(|at| window[axis].start + at)
                    .collect(),
            )
        };
        let reading = Reading { starts: [cut(0)?, cut(1)?], edge_length };
        (!is_noisy || reading.wrong_pixels(bitmap) <= edge_length / 3).then_some(reading)
    })
}

impl Reading {
    fn middles(&self, axis: usize) -> impl Iterator<Item = usize> {
        self.starts[axis].windows(2).map(|pair| pair[0].midpoint(pair[1]))
    }

    fn tiles(&self, bitmap: &Bitmap, picture: &DynamicImage) -> TileMap {
        let marks = Tile::ALL.map(|tile| (Palette::default().colour(tile), tile));
        let has_colour = picture.color().has_color();
        let tile = |x: usize, y: usize| match bitmap.pixels[y * bitmap.width + x] {
            1 => Tile::Wall,
            _ if has_colour => {
                let [red, green, blue, _] = picture.get_pixel(x as u32, y as u32).0;
                marks[1..]
                    .iter()
                    .find(|mark| mark.0 == Colour([red, green, blue]))
                    .map_or(Tile::Open, |mark| mark.1)
            }
            _ => Tile::Open,
        };
        let mut tiles = Vec::with_capacity(self.starts[0].len() * self.starts[1].len());
        self.middles(1).for_each(|y| tiles.extend(self.middles(0).map(|x| tile(x, y))));
        TileMap::new(self.starts[0].len() - 1, tiles)
    }

    /// How many pixels differ from the middle of their tile.
    fn wrong_pixels(&self, bitmap: &Bitmap) -> u64 {
        let mut wrong = 0;
        for (rows, middle_y) in self.starts[1].windows(2).zip(self.middles(1)) {
            for (columns, middle_x) in self.starts[0].windows(2).zip(self.middles(0)) {
                let middle = bitmap.pixels[middle_y * bitmap.width + middle_x];
                let pixels =
                    (rows[0]..rows[1]).flat_map(|y| bitmap.row(y, &(columns[0]..columns[1])));
                wrong += pixels.filter(|&&pixel| pixel != middle).count() as u64;
            }
        }
        wrong
    }

    /// Any picture at all is a map of single pixels, so a map must look like one.
    fn is_plausible_map(&self, bitmap: &Bitmap, map: &TileMap, grey_share: f64) -> bool {
        let [columns, rows] =
            self.starts.each_ref().map(|starts| starts[starts.len() - 1] - starts[0]);
        let tile_side = ((columns * rows) as f64 / (map.width() * map.height()) as f64).sqrt();
        let grey_pixels = grey_share * bitmap.pixels.len() as f64;
        let is_sharp = if tile_side < 3.0 {
            grey_share < 0.002
        } else {
            grey_pixels <= self.edge_length as f64
        };
        let is_ours = grey_share == 0.0 && map.has(Tile::Entrance) && map.has(Tile::Exit);
        is_ours || (is_sharp && map.width().min(map.height()) >= 3 && map.looks_rectilinear())
    }
}
