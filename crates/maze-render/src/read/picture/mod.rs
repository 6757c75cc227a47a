//! Reads a picture of a maze whose walls run across and down.
//!
//! The picture is made black and white, cropped, and cut along its edges into tiles. A reading
//! counts only if the tiles keep a steady rhythm and, drawn again, give the picture back.

mod bitmap;
mod marks;
mod strips;

use image::imageops::crop_imm;
use image::{DynamicImage, GenericImageView, GrayImage};

use self::bitmap::{Bitmap, Window, brightness, inside_margin, walls};
use self::strips::Rhythm;
use crate::Tile;
use crate::read::{Error, TileMap};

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

    let threshold = |percent: usize| level(percent) as u8;
    let attempt = |brightness: &GrayImage, picture: &DynamicImage, is_reversed: bool| {
        let bitmaps = [50, 70, 30]
            .into_iter()
            .map(|percent| walls(brightness, threshold(percent), is_reversed));
        find_maze(bitmaps, picture, grey_share)
    };
    let mut usual = attempt(&brightness, picture, false);
    if usual.as_ref().is_some_and(|map| map.has(Tile::StairsUp) || map.has(Tile::StairsBoth)) {
        return refuse("the picture shows several levels; save those as JSON or text");
    }
    let is_sure = |map: &TileMap| {
        map.is_outline() || (map.is_lattice() && (map.gap_count() <= 2 || map.is_spanned()))
    };
    if let Some(map) = usual.take_if(|map| is_sure(map)) {
        return Ok(map);
    }

    // The walls of a maze are a maze too, but one in many pieces. So the other colour gets its turn,
    // also inside a margin of a third colour.
    let reversed = || attempt(&brightness, picture, true);
    let inside_margin = || {
        let [columns, rows] = inside_margin(&brightness)?;
        let [x, y, width, height] =
            [columns.start, rows.start, columns.len(), rows.len()].map(|n| n as u32);
        let (brightness, picture) = (
            crop_imm(&brightness, x, y, width, height).to_image(),
            picture.crop_imm(x, y, width, height),
        );
        attempt(&brightness, &picture, false)
    };
    let is_whole = |map: &TileMap| map.is_lattice() && map.is_spanned();
    match reversed().filter(is_whole).or_else(|| inside_margin().filter(is_whole)).or(usual) {
        Some(map) if map.is_lattice() && !map.is_spanned() && map.has_stray_gaps() => refuse(
            "the picture has no frame that tells which colour is the wall; draw dark walls on a light floor",
        ),
        Some(map) => Ok(map),
        None if grey_share > 0.2 => refuse(
            "the picture has no clear walls and floor, as in a photograph; use a drawn or exported one",
        ),
        None => refuse(
            "the picture's walls do not run straight across and down at even spacing; round, slanted and photographed mazes cannot be read",
        ),
    }
}

/// The first reading of any of `bitmaps` that is made of cells, or else a map of tiles from the first.
fn find_maze(
    bitmaps: impl Iterator<Item = Bitmap>,
    picture: &DynamicImage,
    grey_share: f64,
) -> Option<TileMap> {
    let mut as_tiles = None;
    for (attempt, bitmap) in bitmaps.enumerate() {
        for (number, window) in bitmap.windows().enumerate() {
            for reading in
                [false, true].into_iter().flat_map(|is_noisy| readings(&bitmap, &window, is_noisy))
            {
                let map = reading.tiles(&bitmap, picture);
                // Any blotch with a hole is a tiny maze, so those count only in a clean picture.
                let is_telling =
                    map.width() * map.height() >= 81 || (attempt + number == 0 && grey_share < 0.1);
                if map.has_stairs() || (is_telling && (map.is_lattice() || map.is_outline())) {
                    return Some(map);
                } else if as_tiles.is_none()
                    && attempt + number == 0
                    && reading.is_plausible_map(&bitmap, &map, grey_share)
                {
                    as_tiles = Some(map);
                }
            }
            // A sharp map that fills its picture has nothing round it to leave out.
            if grey_share == 0.0 && as_tiles.is_some() && window.iter().all(|span| span.start == 0)
            {
                return as_tiles;
            }
        }
    }
    as_tiles
}

/// One way to cut a window into tiles.
struct Reading {
    /// Where each column and each row of tiles starts in the picture, and where the last ends.
    starts: [Vec<usize>; 2],
    edge_length: u64,
    /// Whether the walls are lines, which may stop short of their corners.
    has_thin_walls: bool,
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
        let has_thin_walls =
            rhythms.iter().flatten().all(|&Rhythm([wall, passage])| passage >= 2.5 * wall);
        let reading = Reading { starts: [cut(0)?, cut(1)?], edge_length, has_thin_walls };
        (!is_noisy || reading.wrong_pixels(bitmap) <= edge_length / 3).then_some(reading)
    })
}

impl Reading {
    fn middles(&self, axis: usize) -> impl Iterator<Item = usize> {
        self.starts[axis].windows(2).map(|pair| pair[0].midpoint(pair[1]))
    }

    fn tiles(&self, bitmap: &Bitmap, picture: &DynamicImage) -> TileMap {
        let width = self.starts[0].len() - 1;
        let mut tiles = Vec::with_capacity(width * self.starts[1].len());
        let tile = |x: usize, y: usize| {
            [Tile::Open, Tile::Wall][usize::from(bitmap.pixels[y * bitmap.width + x] & 1)]
        };
        self.middles(1).for_each(|y| tiles.extend(self.middles(0).map(|x| tile(x, y))));
        if picture.color().has_color() {
            let middles =
                self.middles(1).flat_map(|y| self.middles(0).map(move |x| (x as u32, y as u32)));
            self::marks::find(&mut tiles, middles.map(|(x, y)| picture.get_pixel(x, y).0));
        }
        let map = TileMap::new(width, tiles);
        if self.has_thin_walls { map.with_posts() } else { map }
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
