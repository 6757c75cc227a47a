//! The growing tree's cells, in order of arrival.

use std::hint::cold_path;

use maze_core::{Cell, Id};
use rand::Rng;

use crate::Pick;
use crate::random::{Die, Draw};
use crate::worklist::Worklist;

/// Closing up the list after every removal would take quadratic time. A removed cell leaves a hole
/// instead, and the holes are swept out once there are enough of them. The last slot is no hole.
pub(crate) struct ActiveList {
    slots: Worklist<Cell>,
    holes: usize,
    /// Only holes lie before this slot.
    first: usize,
    die: Die,
    /// Rolls below the first mean the newest cell, below the second the oldest, and then any.
    limits: [u32; 2],
    /// Made a turn early, so that the processor learns of a wrong guess sooner. The first pick is
    /// among one cell, so its roll does not matter.
    next_roll: u32,
}

#[inline(always)]
fn hole() -> Cell {
    Cell::from_index(u32::MAX as usize)
}

impl ActiveList {
    #[inline(always)]
    pub fn new(pick: Pick) -> Self {
        let [newest, oldest, random] = pick.weights.map(u32::from);
        let (die, limits) = (Die::new(newest + oldest + random), [newest, newest + oldest]);
        Self { slots: Worklist::with_capacity(512), holes: 0, first: 0, die, limits, next_roll: 0 }
    }

    #[inline(always)]
    pub fn push(&mut self, cell: Cell) {
        self.slots.push(cell);
    }

    /// A cell by the pick rule, and its slot.
    #[inline(always)]
    pub fn pick_newest_oldest_or_random(&mut self, rng: &mut impl Rng) -> Option<(usize, Cell)> {
        let slots = self.slots.items();
        let newest = slots.len().checked_sub(1)?;
        let roll = std::mem::replace(&mut self.next_roll, self.die.roll(rng));
        let is_cell = |&slot: &usize| slots[slot] != hole();
        let slot = if roll >= self.limits[1] {
            std::iter::repeat_with(|| rng.index(slots.len())).find(is_cell)?
        } else if roll >= self.limits[0] {
            self.first = (self.first..).find(is_cell)?;
            self.first
        } else {
            newest
        };
        Some((slot, slots[slot]))
    }

    #[inline(always)]
    pub fn remove_keeping_order(&mut self, slot: usize) {
        // Whether it was the newest is a toss-up, so that case takes no branch.
        let was_newest = slot + 1 == self.slots.len();
        self.slots.items()[slot] = hole();
        self.slots.drop_newest_if(was_newest);
        self.holes += usize::from(!was_newest);
        while self.slots.items().last() == Some(&hole()) {
            cold_path();
            self.slots.pop();
            self.holes -= 1;
            self.first = self.first.min(self.slots.len());
        }
        if self.holes > 8 + self.slots.len() / 4 {
            cold_path();
            self.slots.retain(|cell| cell != hole());
            (self.holes, self.first) = (0, 0);
        }
    }
}
