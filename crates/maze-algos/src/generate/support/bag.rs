//! The frontier of the Prims, from which items come out in random order.

use std::hint::cold_path;
use std::mem::replace;
use std::num::NonZero;

use maze_core::{Cell, Grid, Id, Side, Sides, Wall};

use crate::random::Random;
use crate::worklist::Worklist;

/// Each item is as likely to come out next as any other.
pub(crate) struct Bag<T> {
    items: Worklist<T>,
    /// The next draw, which is made a turn early, and the number that it is below.
    next_lot: u32,
    next_range: u32,
    turns_to_sweep: u32,
}

impl<T: Copy + Default> Bag<T> {
    #[inline]
    pub fn new() -> Self {
        // The first sweep comes early, so that it also takes part in the tests of exact odds.
        Self { items: Worklist::new(), next_lot: 0, next_range: 0, turns_to_sweep: 3 }
    }

    /// As [`Worklist::push_sides`].
    #[inline(always)]
    pub fn push_sides(&mut self, grid: &impl Grid, sides: Sides, item: impl Fn(Side) -> T) {
        self.items.push_sides(grid, sides, item);
    }

    /// Takes a random item.
    ///
    /// The lot was drawn a turn early, so that the processor can work on two turns at once, and from
    /// a range with room for that turn's items. If it hits no item, or cannot hit all, it is redrawn.
    /// Either way, each item has the same chance.
    #[inline(always)]
    pub fn pop_random(&mut self, random: &mut Random) -> Option<T> {
        let len = self.items.len() as u32;
        let range = replace(&mut self.next_range, len + 2);
        let mut lot = replace(&mut self.next_lot, random.below((len + 2).into()) as u32);
        if lot >= len || range < len {
            cold_path();
            lot = random.below(NonZero::new(len)?.get().into()) as u32;
        }
        Some(self.items.swap_remove(lot as usize))
    }

    /// Once in many calls, throws out the items that fail `test`. That is far cheaper than drawing
    /// them one by one, and leaves the odds among the others as they are.
    #[inline(always)]
    pub fn now_and_then_retain(&mut self, test: impl Fn(T) -> bool) {
        self.turns_to_sweep -= 1;
        if self.turns_to_sweep == 0 {
            cold_path();
            self.items.retain(test);
            self.turns_to_sweep = 16 + self.items.len() as u32;
        }
    }
}

/// A wall as seen from one of its cells, in one word.
#[derive(Clone, Copy, Default)]
pub(crate) struct Door(u64);

impl Door {
    #[inline(always)]
    pub fn new(cell: Cell, side: Side) -> Self {
        Self((cell.index() as u64) << 32 | side.number() as u64)
    }

    /// The cell to which it leads.
    #[inline(always)]
    pub fn beyond(self, grid: &impl Grid) -> Cell {
        grid.neighbour(self.cell(), self.side())
    }

    #[inline(always)]
    pub fn wall(self, grid: &impl Grid) -> Wall {
        grid.wall(self.cell(), self.side())
    }

    #[inline(always)]
    fn cell(self) -> Cell {
        Cell::from_index((self.0 >> 32) as usize)
    }

    #[inline(always)]
    fn side(self) -> Side {
        Side::new(self.0 as usize)
    }
}
