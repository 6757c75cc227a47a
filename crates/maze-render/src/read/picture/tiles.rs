//! Reads a picture that is made of equal squares, each wall or floor.

use super::edges::{Edges, filled_in, pitch};
use super::ink::{Ink, our_mark};
use crate::Tile;
use crate::read::tile_map::{TileMap, is_end};

/// The tiles, if drawn again they give the picture back. With `is_dense`, only if nearly every
/// column and row has an edge, which tells a map from a line drawing at no cost.
pub(super) fn read(ink: &Ink, edges: &[Edges; 2], is_dense: bool) -> Option<TileMap> {
    [false, true].into_iter().find_map(|is_noisy| {
        let cuts = edges
            .each_ref()
            .map(|edges| edges.cuts(is_noisy).into_iter().map(|at| at as f64).collect::<Vec<_>>());
        let steps = cuts.iter().flat_map(|cuts| cuts.windows(2).map(|two| two[1] - two[0]));
        let side = pitch(steps, 1.5).filter(|&side| !is_noisy || side >= 4.0)?;
        let starts = |axis: usize| {
            let all = filled_in(&cuts[axis], side, if side < 2.1 { 0.0 } else { 1.0 })?;
            let fits = all.len() > 3
                && cuts[0].len() + cuts[1].len() > 8
                && (!is_dense || 10 * cuts[axis].len() >= 9 * all.len());
            fits.then(|| all.iter().map(|place| place.0.round() as usize).collect::<Vec<_>>())
        };
        let (columns, rows) = (starts(0)?, starts(1)?);
        let middle = |two: &[usize]| two[0].midpoint(two[1]);
        let (mut tiles, mut wrong, mut grey) = (Vec::new(), 0, 0);
        for rows in rows.windows(2) {
            let (y, levels) = (middle(rows), &ink.plain[middle(rows) * ink.width..]);
            for columns in columns.windows(2) {
                let level = levels[middle(columns)];
                let plain = [Tile::Open, Tile::Wall][usize::from(level >= 128)];
                tiles.push(ink.mark([middle(columns), y]).unwrap_or(plain));
                grey += usize::from((64..192).contains(&level));
                if is_noisy {
                    let pixels = (rows[0]..rows[1])
                        .flat_map(|y| &ink.plain[y * ink.width..][columns[0]..columns[1]]);
                    wrong += pixels.filter(|&&other| (other >= 128) != (level >= 128)).count();
                }
            }
        }
        let mut map = TileMap::new(columns.len() - 1, tiles);
        for &(tile, [x, y]) in &ink.spots {
            let place = |starts: &[usize], at: usize| {
                starts.partition_point(|&start| start <= at).clamp(1, starts.len() - 1) - 1
            };
            map.set(place(&columns, x), place(&rows, y), tile);
        }
        let is_misplaced =
            ink.is_ours && map.marks().any(|(x, y, tile)| is_end(tile) && x % 2 + y % 2 < 2);
        let edge_length = edges[0].total() + edges[1].total();
        let entrances = map.marks().filter(|mark| mark.2 == Tile::Entrance).count();
        // Small tiles have exact colours, where a drawing of another shape has blends.
        let is_blended = || {
            let mut colours = map.marks().filter_map(|(x, y, _)| ink.paint([columns[x], rows[y]]));
            colours.any(|colour| our_mark(colour, 0).is_none())
        };
        let is_ours =
            ink.is_ours && (side >= 4.0 || !is_blended()) && entrances == 1 && map.has(Tile::Exit);
        let is_faithful = grey == 0
            && 3 * wrong <= edge_length
            && !(is_misplaced && (map.is_lattice() || map.is_outline()));
        // Any sharp drawing is a map of single pixels, but one with wide passages.
        let is_map = || {
            let open = map.tiles.iter().filter(|&&tile| tile != Tile::Wall).count() as f64;
            side >= 4.0 || 2.0 * open * side <= 1.7 * edge_length as f64
        };
        (is_faithful && (is_ours || (is_map() && is_paint_floor(&map)))).then_some(map)
    })
}

/// Paint could be wall as well, unless it is a mark or two, or one piece that joins two ends.
fn is_paint_floor(map: &TileMap) -> bool {
    let is_painted = |&(x, y): &(usize, usize)| map.at(x, y) == Tile::Route;
    let ends =
        || map.marks().filter(|mark| is_end(mark.2)).map(|(x, y, _)| (x, y)).chain(map.gaps());
    let is_reached = |&(x, y): &(usize, usize)| map.around(x, y).any(|place| is_painted(&place));
    map.marks().filter(|mark| mark.2 == Tile::Route).nth(2).is_none()
        || (map.pieces(|tile| tile == Tile::Route).1.len() == 2
            && ends().filter(is_reached).count() >= 2)
}
