//! Reads a picture of a maze: as cells, as tiles, or else pixel by pixel.
//!
//! The walls of a maze are a maze too, so each pair of the picture's main colours gets a turn as
//! floor and wall, until the border shows that a reading is the right way round.

mod cells;
mod colours;
mod decode;
mod edges;
mod ink;
mod parts;
mod room;
mod tiles;
mod trace;

use colours::{Picture, lightness};
pub(super) use decode::decode;
pub use decode::peak_memory;
use edges::Edges;
use image::DynamicImage;
use ink::{Ink, Window, bounds};
pub use parts::MAX_TRACED_PIXELS;
pub use trace::{Pixel, Trace, trace};

use super::error::{Error, Question};
use super::loaded::Options;
use super::tile_map::TileMap;

pub(super) fn read(picture: DynamicImage, options: &Options) -> Result<TileMap, Error> {
    let picture = Picture::new(picture);
    let is_named = options.wall.is_some() || options.floor.is_some();
    let mut readings = Vec::new();
    for [floor, wall] in picture.floors_and_walls(options)? {
        // Against our own route, all else is paint, in which any lattice may be seen.
        if !is_named && !readings.is_empty() && ink::our_mark(floor, 4) == Some(crate::Tile::Route)
        {
            continue;
        }
        let ink = Ink::new(&picture, [floor, wall])?;
        let is_usual = lightness(floor) > lightness(wall);
        let map = find(&ink).map(|map| {
            let is_ours = ink.is_ours && map.has_both_ends();
            // The margin round a line drawing is a shut frame too, if taken for wall.
            let is_outline = map.is_outline();
            let has_true_frame = is_usual || map.is_lattice() || map.gaps().len() == 2;
            let is_sure =
                is_named || is_ours || is_outline || (has_true_frame && map.is_wall_evident());
            (is_sure, [is_outline, is_usual], map)
        });
        match map {
            Ok((true, _, map)) if is_named || map.is_lattice() => return Ok(map),
            other => readings.push(other),
        }
    }
    // Failing that, dark walls on a light floor need less proof.
    let first_fault = readings[0].as_ref().err().cloned();
    match (readings.into_iter().flatten().rev().max_by_key(|map| (map.0, map.1)), first_fault) {
        (Some((true, _, map)), _) => Ok(map),
        (_, Some(error)) => Err(error),
        (Some((_, [_, true], map)), _) if map.has_border() && map.gaps().len() <= 4 => Ok(map),
        _ => Err(Question::Walls
            .ask("the picture has no clear border, so either of its colours could be the wall")),
    }
}

/// The maze in all the ink, or else in what is left without titles and frames.
fn find(ink: &Ink) -> Result<TileMap, Error> {
    let size = [ink.width, ink.picture.height];
    let edges = |plane, window: &Window, threshold| Edges::of(plane, ink.width, window, threshold);
    let as_cells = |plane, window: &Window| {
        [128, 64]
            .into_iter()
            .find_map(|level| cells::read(ink, &edges(plane, window, level), window))
    };
    let as_tiles =
        |window: &Window, is_dense| tiles::read(ink, &edges(&ink.plain, window, 128), is_dense);
    let Some(all) = bounds(&ink.plain, ink.width, 64) else { return Err(Error::NoLattice) };

    let quick =
        ink.painted.is_none().then(|| as_tiles(&all, true)).flatten().filter(TileMap::has_border);
    let whole = quick
        .or_else(|| ink.planes().find_map(|plane| as_cells(plane, &bounds(plane, ink.width, 64)?)));
    // A map without a border fills its picture.
    let full = || as_tiles(&size.map(|side| 0..side), false);
    let mut whole = whole.or_else(|| ink.is_ours.then(full)?.filter(TileMap::has_both_ends));
    if let Some(map) = whole.take_if(|map| !may_be_framed(map)) {
        return Ok(map);
    }
    let mut inner = all.clone();
    for plane in ink.planes() {
        inner = parts::maze(size, |at| plane[at] >= 64)?.1;
        if let Some(map) =
            as_cells(plane, &inner).filter(|map| whole.is_none() || map.is_wall_evident())
        {
            return Ok(map);
        }
    }
    let bordered = |window| as_tiles(window, false).filter(TileMap::has_border);
    whole
        .or_else(|| bordered(&all))
        .or_else(|| bordered(&inner))
        .or_else(full)
        .ok_or(Error::NoLattice)
}

/// Whether the outer wall touches no other, as the axes of a chart do not.
fn may_be_framed(map: &TileMap) -> bool {
    let is_inner = |&(x, y): &(usize, usize)| x % (map.width - 1) > 0 && y % (map.height() - 1) > 0;
    let is_free = |(x, y)| {
        map.is_wall(x, y) && map.around(x, y).filter(is_inner).all(|(x, y)| !map.is_wall(x, y))
    };
    map.border().into_iter().all(is_free)
}
