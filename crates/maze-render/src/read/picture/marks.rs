//! Finds the coloured marks in a picture of a maze.

use crate::{Colour, Palette, Tile};

/// Puts marks into `tiles`, given the colour in the middle of each.
///
/// Our own marks have exact colours. In other pictures, two small spots of different strong colours
/// are the ends: green is the entrance before blue, and blue before red.
pub(super) fn find(tiles: &mut [Tile], colours: impl Iterator<Item = [u8; 4]>) {
    let ours = Tile::ALL.map(|tile| (Palette::default().colour(tile), tile));
    let (mut spots, mut has_ours) = ([const { Vec::new() }; 3], false);
    for (at, [red, green, blue, alpha]) in colours.enumerate() {
        if red.max(green).max(blue) - red.min(green).min(blue) < 32 || alpha < 128 {
            continue;
        }
        if let Some(&(_, mark)) = ours.iter().find(|mark| mark.0 == Colour([red, green, blue])) {
            (tiles[at], has_ours) = (mark, true);
        }
        let rivals = [(green, red.max(blue)), (blue, red.max(green)), (red, green.max(blue))];
        if let Some(hue) = rivals.iter().position(|&(own, other)| own.saturating_sub(other) > 80) {
            // A fourth tile is enough to show that this is no spot.
            let spot: &mut Vec<usize> = &mut spots[hue];
            spot.extend((spot.len() < 4).then_some(at));
        }
    }
    let spots: Vec<&Vec<usize>> = spots.iter().filter(|spot| !spot.is_empty()).collect();
    if !has_ours && spots.len() == 2 && spots.iter().all(|spot| spot.len() < 4) {
        for (spot, mark) in spots.into_iter().zip([Tile::Entrance, Tile::Exit]) {
            spot.iter().for_each(|&at| tiles[at] = Tile::Open);
            tiles[spot[spot.len() / 2]] = mark;
        }
    }
}
