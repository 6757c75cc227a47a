use std::hint::select_unpredictable as select;

use maze_core::{Cell, Observer, Role, Square};
use rand::Rng;

use super::Carver;
use super::support::Lines;
use crate::random::Draw;
use crate::worklist::Worklist;

crate::generator! {
    pub const DIVISION = rows(division);
    name: "division",
    title: "Division",
    idea: "Split each room with a wall that has one gap",
    texture: "Long straight walls and boxes within boxes",
    steps: [
        "Start with one open room.",
        "Build a line of walls across a room's longer side at a random place. For a square, toss a \
         coin.",
        "Open one random gap in the line.",
        "Do the same in both halves, until only corridors are left.",
    ],
    scratch_bits_per_cell: 2,
}

/// Division: a generator that builds walls and does not carve them.
///
#[doc = steps!()]
///
/// **Texture.** The first lines cross the whole maze, and each has a single gap that every route
/// between its halves must find. The eye sees boxes within boxes.
///
/// **Cost.** Linear time. Two bits for each cell, and a short stack of rooms.
#[doc = example!(division)]
pub fn division(carver: &mut Carver<Square, impl Observer>, rng: &mut impl Rng) {
    let grid = carver.grid();
    let (mut rooms, mut batch) = (Worklist::new(), Worklist::new());

    carver.step(1);
    // Lines of walls are kept aside, and handed to the carver at the end.
    let mut lines = Lines::open_every_wall(carver);
    let whole = Room { corner: grid.cell(0, 0), width: grid.width(), height: grid.height() };
    rooms.push_if(!whole.is_corridor(), whole);
    carver.mark_all(whole.cells(grid), Role::Done);
    carver.end_turn(None);

    // The order of the rooms has no effect on the odds.
    while let Some(room) = rooms.pop_in_batches(&mut batch) {
        carver.step(2);
        let (long, short) = (room.width.max(room.height), room.width.min(room.height));
        let [place, gap, coin] = rng.one_below_each([long - 1, short, 2]);
        // The coin is 0 or 1, so it decides only for a square.
        let is_vertical = room.width + coin > room.height;
        let [first_half, second_half] = room.split(grid, is_vertical, place + 1);
        carver.mark_all(room.cells(grid), Role::Active);
        let wall_of_line = lines.build(carver, second_half.corner, is_vertical, short);

        carver.step(3);
        carver.open(wall_of_line(gap));
        carver.end_turn(None);

        carver.step(4);
        rooms.push_if(!second_half.is_corridor(), second_half);
        rooms.push_if(!first_half.is_corridor(), first_half);
        carver.mark_all(room.cells(grid), Role::Done);
    }
    lines.finish(carver);
}

#[derive(Clone, Copy, Default)]
struct Room {
    corner: Cell,
    width: u32,
    height: u32,
}

impl Room {
    /// A line across a corridor would be all gap.
    #[inline(always)]
    fn is_corridor(self) -> bool {
        self.width.min(self.height) == 1
    }

    /// The two halves, the first of them `at` columns wide or `at` rows high.
    #[inline(always)]
    fn split(self, grid: &Square, is_vertical: bool, at: u32) -> [Self; 2] {
        let Self { corner, width, height } = self;
        let (dx, dy) = select(is_vertical, (at, 0), (0, at));
        let (first_width, first_height) = select(is_vertical, (at, height), (width, at));
        [
            Self { corner, width: first_width, height: first_height },
            Self { corner: grid.moved(corner, dx, dy), width: width - dx, height: height - dy },
        ]
    }

    #[inline(always)]
    fn cells(self, grid: &Square) -> impl Iterator<Item = Cell> {
        let row = move |y| (0..self.width).map(move |x| grid.moved(self.corner, x, y));
        (0..self.height).flat_map(row)
    }
}
