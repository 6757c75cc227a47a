//! The frontier of the Prims and of blobs, from which items come out in random order.

use std::hint::cold_path;
use std::mem::replace;
use std::num::NonZero;

use maze_core::{Cell, Grid, Id, Side, Sides, Wall};
use rand::Rng;

use crate::random::Draw;
use crate::worklist::Worklist;

/// Each item is as likely to come out next as any other.
pub(crate) struct RandomQueue<T> {
    items: Worklist<T>,
    /// The next draw, which is made a turn early, and the number that it is below.
    next_slot: u32,
    next_range: u32,
    turns_to_sweep: u32,
}

impl<T: Copy + Default> RandomQueue<T> {
    #[inline]
    pub fn new() -> Self {
        // The first sweep comes early, so that it also takes part in the tests of exact odds.
        Self { items: Worklist::new(), next_slot: 0, next_range: 0, turns_to_sweep: 3 }
    }

    /// As [`Worklist::push_sides`].
    #[inline(always)]
    pub fn push_sides(&mut self, grid: &impl Grid, sides: Sides, item: impl Fn(Side) -> T) {
        self.items.push_sides(grid, sides, item);
    }

    /// Takes a random item.
    ///
    /// The slot was drawn a turn early, so that the processor can work on two turns at once, and from
    /// a range that allows for that turn's items. If it hits no item, or cannot hit all, it is redrawn.
    /// Either way, each item has the same chance.
    #[inline(always)]
    pub fn pop_random(&mut self, rng: &mut impl Rng) -> Option<T> {
        let len = self.items.len() as u32;
        let range = replace(&mut self.next_range, len + 2);
        let mut slot = replace(&mut self.next_slot, rng.below((len + 2).into()) as u32);
        if slot >= len || range < len {
            cold_path();
            slot = rng.below(NonZero::new(len)?.get().into()) as u32;
        }
        Some(self.items.swap_remove(slot as usize))
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.items.clear();
    }

    /// Once in many calls, throws out the items that fail `test`.
    #[inline(always)]
    pub fn retain_now_and_then(&mut self, test: impl FnMut(T) -> bool) {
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
pub(crate) struct HalfEdge(u64);

impl HalfEdge {
    #[inline(always)]
    pub fn new(cell: Cell, side: Side) -> Self {
        Self((cell.index() as u64) << 32 | side.number() as u64)
    }

    /// The cell to which it leads.
    #[inline(always)]
    pub fn target(self, grid: &impl Grid) -> Cell {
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
