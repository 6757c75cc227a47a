//! Finds which places of a lattice hold cells, where posts are missing.

use super::tile_map::{TileMap, is_end};
use crate::Tile;

impl TileMap {
    /// Whether it is a lattice with part of its rectangle left blank, as a mask or levels leave it.
    pub fn is_outline(&self) -> bool {
        let has_both_posts = |x: usize, y: usize| {
            self.is_wall(x - x % 2, y - y % 2) && self.is_wall(x + x % 2, y + y % 2)
        };
        let has_posts = |y: usize| {
            (1 - y % 2..self.width).step_by(2).all(|x| !self.is_wall(x, y) || has_both_posts(x, y))
        };
        self.has_open_cells()
            && !self.is_lattice()
            && (0..self.height()).all(has_posts)
            && (self.has_stairs() || find(self).is_some_and(|found| found.is_sound))
    }

    /// Adds the posts that a line drawing leaves out where no wall meets them, unless they are
    /// missing from the blanks of an outline. Gives their number.
    pub fn add_lone_posts(&mut self) -> usize {
        if self.is_lattice() || !self.has_open_cells() || self.is_outline() {
            return 0;
        }
        // A border that lacks posts may have gaps only for ends and for wrapping.
        let (right, bottom, border) = (self.width - 1, self.height() - 1, self.border());
        let is_stray = |&&(x, y): &&(usize, usize)| {
            let (across, down) = if x % right == 0 { (right - x, y) } else { (x, bottom - y) };
            (x + y) % 2 == 1
                && !self.is_wall(x, y)
                && self.is_wall(across, down)
                && !self.around(x, y).any(|(x, y)| is_end(self.at(x, y)))
        };
        let is_framed = border.iter().all(|&(x, y)| x % 2 + y % 2 > 0 || self.is_wall(x, y));
        if !is_framed
            && border.iter().filter(is_stray).count() > if self.has_both_ends() { 0 } else { 2 }
        {
            return 0;
        }
        let rows = self.tiles.chunks_mut(self.width).step_by(2);
        let posts = rows.flat_map(|row| row.iter_mut().step_by(2));
        posts.map(|post| usize::from(std::mem::replace(post, Tile::Wall) != Tile::Wall)).sum()
    }
}

pub(super) struct Outline {
    /// For each place in reading order, whether it holds a cell.
    pub inside: Vec<bool>,
    /// Whether every cell has its four posts, and the outside opens into few of them.
    pub is_sound: bool,
    /// A wall that belongs to no cell.
    pub stray_wall: Option<(usize, usize)>,
}

const UNSEEN: u32 = 0;
const OUTSIDE: u32 = 1;

/// Places that lack a post and connect to the border are outside. So are the regions that open to
/// them or lack a post themselves, which are notches and holes, but for the largest: the maze.
pub(super) fn find(map: &TileMap) -> Option<Outline> {
    let (width, height) = (map.width / 2, map.height() / 2);
    let tile = |place: usize| (2 * (place % width) + 1, 2 * (place / width) + 1);
    let is_bare = |place: usize| {
        let (x, y) = tile(place);
        [(x - 1, y - 1), (x + 1, y - 1), (x - 1, y + 1), (x + 1, y + 1)]
            .iter()
            .any(|&(x, y)| !map.is_wall(x, y))
    };
    // What lies beyond each open side; `None` beyond the border.
    let openings = |place: usize| {
        let (x, y) = tile(place);
        [
            (x - 1, y, (x > 1).then(|| place - 1)),
            (x, y - 1, (y > 1).then(|| place - width)),
            (x + 1, y, (x + 2 < map.width).then_some(place + 1)),
            (x, y + 1, (y + 2 < map.height()).then_some(place + width)),
        ]
        .into_iter()
        .filter_map(|(x, y, beyond)| (!map.is_wall(x, y)).then_some(beyond))
    };

    let mut labels = vec![UNSEEN; width * height];
    let flood = |labels: &mut [u32], first: usize, label: u32| {
        let (mut stack, mut region) = (vec![first], Region::default());
        labels[first] = label;
        while let Some(place) = stack.pop() {
            region.size += 1;
            region.has_bare |= is_bare(place);
            for beyond in openings(place) {
                match beyond.filter(|&next| labels[next] != OUTSIDE) {
                    None => {
                        region.openings += 1;
                        region.unmarked +=
                            usize::from(!is_end(map.at(tile(place).0, tile(place).1)));
                    }
                    Some(next) if labels[next] == UNSEEN && (label != OUTSIDE || is_bare(next)) => {
                        labels[next] = label;
                        stack.push(next);
                    }
                    Some(_) => {}
                }
            }
        }
        region
    };
    for place in 0..labels.len() {
        if labels[place] == UNSEEN
            && is_bare(place)
            && openings(place).any(|beyond| beyond.is_none())
        {
            flood(&mut labels, place, OUTSIDE);
        }
    }
    let mut regions = Vec::new();
    for place in 0..labels.len() {
        if labels[place] == UNSEEN {
            regions.push(flood(&mut labels, place, regions.len() as u32 + 2));
        }
    }

    // A hole can be larger than the maze round it.
    let maze = (0..regions.len())
        .rev()
        .max_by_key(|&at| (!regions[at].has_bare || regions[at].openings > 0, regions[at].size))?;
    let holds_cells =
        |at: usize| at == maze || (!regions[at].has_bare && regions[at].openings == 0);
    let inside: Vec<bool> =
        labels.iter().map(|&label| label > OUTSIDE && holds_cells(label as usize - 2)).collect();
    let is_cell = |(x, y): (usize, usize)| x % 2 + y % 2 == 2 && inside[y / 2 * width + x / 2];
    let mut walls =
        (0..map.height()).flat_map(|y| (1 - y % 2..map.width).step_by(2).map(move |x| (x, y)));
    let stray = walls.find(|&(x, y)| map.is_wall(x, y) && !map.around(x, y).any(is_cell));
    let has_few_openings = regions[maze].unmarked <= if map.has_both_ends() { 0 } else { 2 };
    Some(Outline {
        is_sound: !regions[maze].has_bare && has_few_openings && stray.is_none(),
        stray_wall: stray.map(|(x, y)| (x / 2, y / 2)),
        inside,
    })
}

#[derive(Default)]
struct Region {
    size: usize,
    has_bare: bool,
    /// The open sides that lead outside.
    openings: usize,
    /// Those of them that are not beside the mark of an end.
    unmarked: usize,
}
