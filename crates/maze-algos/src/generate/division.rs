//! Division: the one generator that builds walls and does not carve them.
//!
//! 1. Start with one open room.
//! 2. Build a wall across its longer side at a random place; for a square, toss a coin.
//! 3. Leave one random gap in the wall.
//! 4. Do the same in both halves, until only corridors are left.
//!
//! **Texture.** The first walls cross the whole maze, and each has a single gap that every route
//! between its halves must find. The eye sees boxes within boxes.
//!
//! **Cost.** Linear time. Two bits for each cell, and a short stack of rooms.
//!
//! ```
//! # use {maze_algos::Recipe, maze_core::AnyGrid};
//! let maze = Recipe::named("division")?.generate(&AnyGrid::square(10, 10)?, 1)?;
//! assert_eq!(maze.passages().len(), 99);
//! # Ok::<(), maze_algos::Error>(())
//! ```

use std::hint::select_unpredictable as select;

use maze_core::{Cell, Event, Observer, Role, Square, WallSet};

use super::support::{Job, Lines};
use crate::worklist::Worklist;

pub(super) fn division(grid: &Square, mut job: Job, observer: &mut impl Observer) -> WallSet {
    let mut lines = Lines::new(grid, observer);
    let (mut rooms, mut batch) = (Worklist::new(), Worklist::new());
    let whole = Room { corner: grid.cell(0, 0), width: grid.width(), height: grid.height() };
    lines.show(whole.marks(grid, Role::Done));
    rooms.push_if(!whole.is_corridor(), whole);

    while let Some(room) = rooms.pop_in_batches(&mut batch) {
        let (long, short) = (room.width.max(room.height), room.width.min(room.height));
        let (place, gap_and_coin) = job.random.below_both(long - 1, 2 * short);
        let (gap, coin) = (gap_and_coin / 2, gap_and_coin % 2);
        let is_vertical = room.width + coin > room.height;

        let [before, after] = room.split(grid, is_vertical, place + 1);
        lines.show(room.marks(grid, Role::Active));
        lines.build(after.corner, is_vertical, short, gap);
        lines.show(room.marks(grid, Role::Done));
        rooms.push_if(!after.is_corridor(), after);
        rooms.push_if(!before.is_corridor(), before);
    }
    lines.finish()
}

#[derive(Clone, Copy, Default)]
struct Room {
    corner: Cell,
    width: u32,
    height: u32,
}

impl Room {
    /// A wall across a corridor would be all gap.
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
    fn marks(self, grid: &Square, role: Role) -> impl Iterator<Item = Event> {
        let row =
            move |y| (0..self.width).map(move |x| Event::Mark(grid.moved(self.corner, x, y), role));
        (0..self.height).flat_map(row)
    }
}
