//! Puts up a straight line of walls in constant time, for division.

use maze_core::{Cell, Event, Grid, Id, Observer, Side, Square, Wall, WallSet};

/// Only the ends of each line are noted, as switches. One sweep over the grid then runs the lines
/// out, thirty-two cells at a time: east walls downwards, and south walls rightwards.
pub(crate) struct Lines<'a, O> {
    grid: &'a Square,
    switches: WallSet,
    gaps: WallSet,
    observer: &'a mut O,
}

impl<'a, O: Observer> Lines<'a, O> {
    /// Every wall is open.
    #[inline(always)]
    pub fn new(grid: &'a Square, observer: &'a mut O) -> Self {
        if O::WATCHING {
            grid.all_walls().iter().for_each(|wall| observer.see(Event::Open(wall)));
            observer.see(Event::Step);
        }
        let [switches, gaps] = [(); 2].map(|()| WallSet::new(grid.wall_bound()));
        Self { grid, switches, gaps, observer }
    }

    /// Closes the west walls of `length` cells down from `first`, or the north walls of as many to
    /// its right, but for number `gap` among them.
    #[inline(always)]
    pub fn build(&mut self, first: Cell, is_vertical: bool, length: u32, gap: u32) {
        let step = 2 * std::hint::select_unpredictable(is_vertical, self.grid.stride(), 1);
        let first = self
            .grid
            .wall(first, std::hint::select_unpredictable(is_vertical, Side::WEST, Side::NORTH))
            .index();
        let nth = |n: u32| Wall::from_index(first + (n * step) as usize);
        self.switches.toggle(nth(0));
        self.switches.toggle(nth(length));
        self.gaps.insert(nth(gap));
        self.observer.advance(length as usize - 1);
        if O::WATCHING {
            (0..length).filter(|&n| n != gap).for_each(|n| self.observer.see(Event::Close(nth(n))));
            self.observer.see(Event::Step);
        }
    }

    /// Tells the observer of `events`.
    #[inline(always)]
    pub fn show(&mut self, events: impl Iterator<Item = Event>) {
        if O::WATCHING {
            events.for_each(|event| self.observer.see(event));
        }
    }

    /// The walls that stayed open.
    pub fn finish(self) -> WallSet {
        const EAST_WALLS: u64 = 0x5555_5555_5555_5555;
        let row_walls = 2 * self.grid.width() as usize;
        // The last cell of a row has no east wall.
        let in_last_word =
            u64::MAX >> (row_walls.wrapping_neg() % 64) ^ 1 << ((row_walls - 2) % 64);
        let mut passages = self.gaps;
        let mut from_above = vec![0; row_walls.div_ceil(64)];
        for y in 0..self.grid.height() {
            let row = self.grid.wall(self.grid.cell(0, y), Side::EAST).index();
            let in_grid = if y + 1 < self.grid.height() { u64::MAX } else { EAST_WALLS };
            let mut from_left = 0;
            for (n, east) in from_above.iter_mut().enumerate() {
                let first = Wall::from_index(row + 64 * n);
                let in_row = if row_walls - 64 * n > 64 { u64::MAX } else { in_last_word };
                let switches = self.switches.word_at(first);
                *east ^= switches & EAST_WALLS;
                let spread = |bits: u64, shift: u32| bits ^ bits << shift;
                let south =
                    [2, 4, 8, 16, 32].into_iter().fold(switches & !EAST_WALLS ^ from_left, spread);
                from_left = south >> 62;
                passages.insert_word(first, !(*east | south) & in_row & in_grid);
            }
        }
        passages
    }
}
