//! Puts up a straight line of walls in constant time, for division.

use std::hint::select_unpredictable as select;

use maze_core::{Cell, Event, Grid, GridLookup, Id, Observer, Side, Square, Wall, WallSet};

use crate::Carver;

/// Only the ends of each line are noted. A prefix XOR over the grid then fills the lines in,
/// thirty-two cells at a time: east walls downwards, and south walls rightwards. Until then, the
/// carver's passages are only the gaps.
pub(crate) struct Lines {
    ends: WallSet,
}

impl Lines {
    #[inline(always)]
    pub fn open_every_wall(carver: &mut Carver<Square, impl Observer>) -> Self {
        let grid = carver.grid();
        carver.show_every_wall_open();
        Self { ends: WallSet::new(grid.wall_bound()) }
    }

    /// Closes the west walls of `length` cells down from `first`, or the north walls of as many to
    /// its right. Gives those walls by their number.
    #[inline(always)]
    pub fn build<O: Observer>(
        &mut self,
        carver: &mut Carver<Square, O>,
        first: Cell,
        is_vertical: bool,
        length: u32,
    ) -> impl Fn(u32) -> Wall + use<O> {
        let step = 2 * select(is_vertical, carver.grid().stride(), 1);
        let first = carver.grid().wall(first, select(is_vertical, Side::WEST, Side::NORTH)).index();
        let nth = move |n: u32| Wall::from_index(first + (n * step) as usize);
        self.ends.toggle(nth(0));
        self.ends.toggle(nth(length));
        // With the gap, that counts one for each wall that stays, and so about one for each cell.
        carver.observer.advance(length as usize - 2);
        if O::WATCHING {
            (0..length).for_each(|n| carver.observer.see(Event::Close(nth(n))));
        }
        nth
    }

    /// Hands the carver the walls that no line has closed.
    #[inline(always)]
    pub fn finish(self, carver: &mut Carver<Square, impl Observer>) {
        const EAST_WALLS: u64 = Square::wall_bits(Side::EAST, 32);
        let grid = carver.grid();
        let row_walls = 2 * grid.width() as usize;
        // The last cell of a row has no east wall.
        let in_last_word =
            u64::MAX >> (row_walls.wrapping_neg() % 64) ^ 1 << ((row_walls - 2) % 64);
        let mut from_above = vec![0; row_walls.div_ceil(64)];
        for y in 0..grid.height() {
            let row = grid.wall(grid.cell(0, y), Side::EAST).index();
            let in_grid = if y + 1 < grid.height() { u64::MAX } else { EAST_WALLS };
            let mut from_left = 0;
            for (n, east) in from_above.iter_mut().enumerate() {
                let first = Wall::from_index(row + 64 * n);
                let in_row = if row_walls - 64 * n > 64 { u64::MAX } else { in_last_word };
                let ends = self.ends.word_at(first);
                *east ^= ends & EAST_WALLS;
                let spread = |bits: u64, shift: u32| bits ^ bits << shift;
                let south =
                    [2, 4, 8, 16, 32].into_iter().fold(ends & !EAST_WALLS ^ from_left, spread);
                from_left = south >> 62;
                carver.passages.insert_word(first, !(*east | south) & in_row & in_grid);
            }
        }
    }
}
