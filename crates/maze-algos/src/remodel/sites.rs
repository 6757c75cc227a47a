//! Finds places for rooms, with a cell or more between any two.

use maze_core::{AnyGrid, CellSet, Room};
use rand::Rng;

use crate::random::Draw;

/// How many random places a room tries before the grid counts as crowded.
const TRIES: usize = 300;

/// The cells that no room covers or touches yet.
struct Free<'a>(&'a AnyGrid, CellSet);

impl Free<'_> {
    /// Takes the cells of `room` and those round it, if it is free.
    fn claim(&mut self, room: Room) -> bool {
        let Self(grid, free) = self;
        let Room { x, y, z, width, height } = room;
        // Whatever is in the way most often covers a corner.
        let corners = [(x + width - 1, y + height - 1), (x, y + height - 1), (x + width - 1, y)];
        let mut places = corners.into_iter().map(|(x, y)| (x, y, z).into()).chain(room.coords());
        if !places.all(|at| grid.get(at).is_some_and(|cell| free.contains(cell))) {
            return false;
        }
        let (left, top) = (x.saturating_sub(1), y.saturating_sub(1));
        let wider =
            Room { x: left, y: top, z, width: x + width + 1 - left, height: y + height + 1 - top };
        wider.coords().filter_map(|at| grid.get(at)).for_each(|cell| _ = free.remove(cell));
        true
    }
}

/// `count` rooms with sides from `least` to `most` at random places, unless one finds no place.
pub fn scattered(
    grid: &AnyGrid,
    count: usize,
    [least, most]: [u32; 2],
    rng: &mut impl Rng,
) -> Option<Vec<Room>> {
    let (layout, mut free) = (grid.layout(), Free(grid, grid.all_cells()));
    let mut between = |low: u32, high: u32| low + rng.below((high - low + 1).into()) as u32;
    let mut random_room = || {
        let [width, height] =
            [layout.width, layout.height].map(|side| between(least, most.min(side)));
        let (x, y) = (between(0, layout.width - width), between(0, layout.height - height));
        Room { x, y, z: between(0, layout.levels - 1), width, height }
    };
    (0..count).map(|_| (0..TRIES).map(|_| random_room()).find(|&room| free.claim(room))).collect()
}

/// Square rooms, each at the first free place in reading order. No rectangle holds more.
pub fn packed(grid: &AnyGrid, side: u32) -> impl Iterator<Item = Room> {
    let (layout, mut free) = (grid.layout(), Free(grid, grid.all_cells()));
    let [width, height] = [layout.width, layout.height].map(|all| (all + 1).saturating_sub(side));
    let corners =
        (0..layout.levels).flat_map(move |z| Room { x: 0, y: 0, z, width, height }.coords());
    corners
        .map(move |at| Room { x: at.x, y: at.y, z: at.z, width: side, height: side })
        .filter(move |&room| free.claim(room))
}
