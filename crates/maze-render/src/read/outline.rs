//! Finds which places of a lattice hold cells, where posts are missing.

use super::TileMap;

pub(super) struct Outline {
    /// For each place in reading order, whether it holds a cell.
    pub inside: Vec<bool>,
    /// Whether every cell has its four posts, and the outside opens into few of them.
    pub is_sound: bool,
}

const UNSEEN: u32 = 0;
const OUTSIDE: u32 = 1;

/// Places that lack a post and connect to the border are outside. So are the regions that open to
/// them or lack a post themselves, which are notches and holes, but for the largest: the maze.
pub(super) fn find(map: &TileMap) -> Option<Outline> {
    let (width, height) = (map.width() / 2, map.height() / 2);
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
            (x + 1, y, (x + 2 < map.width()).then_some(place + 1)),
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
                    None => region.openings += 1,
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
    Some(Outline {
        inside: labels
            .iter()
            .map(|&label| label > OUTSIDE && holds_cells(label as usize - 2))
            .collect(),
        is_sound: !regions[maze].has_bare && regions[maze].openings <= 2,
    })
}

#[derive(Default)]
struct Region {
    size: usize,
    has_bare: bool,
    /// The open sides that lead outside.
    openings: usize,
}
