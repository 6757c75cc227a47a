//! The growing tree's cells, in order of arrival.

use maze_core::{Cell, Id};

use crate::Pick;
use crate::pile::Pile;
use crate::random::Random;

/// Closing up the list after every removal would take quadratic time. A removed cell leaves a hole
/// instead, and the holes are swept out once there are enough of them. No hole lies at either end.
pub(crate) struct ActiveList {
    slots: Pile<Cell>,
    holes: usize,
    /// Lots below the first mean the newest cell, below the second the oldest, and then any.
    lots: [u32; 3],
    /// Drawn a turn early, so that the processor learns of a wrong guess sooner. The first pick is
    /// among one cell, so its lot does not matter.
    next_lot: u32,
}

#[inline(always)]
fn hole() -> Cell {
    Cell::from_index(u32::MAX as usize)
}

impl ActiveList {
    #[inline(always)]
    pub fn new(pick: Pick) -> Self {
        let [newest, oldest, random] = pick.weights.map(u32::from);
        Self {
            slots: Pile::new(),
            holes: 0,
            next_lot: 0,
            lots: [newest, newest + oldest, newest + oldest + random],
        }
    }

    #[inline(always)]
    pub fn push(&mut self, cell: Cell) {
        self.slots.push(cell);
    }

    /// A cell by the pick rule, and its slot.
    #[inline(always)]
    pub fn pick(&mut self, random: &mut Random) -> Option<(usize, Cell)> {
        let slots = self.slots.items();
        let newest = slots.len().checked_sub(1)?;
        let lot = std::mem::replace(&mut self.next_lot, random.below(self.lots[2].into()) as u32);
        let mut slot = if lot < self.lots[0] { newest } else { 0 };
        if lot >= self.lots[1] {
            slot = std::iter::repeat_with(|| random.index(slots.len()))
                .find(|&slot| slots[slot] != hole())?;
        }
        Some((slot, slots[slot]))
    }

    #[inline(always)]
    pub fn remove(&mut self, slot: usize) {
        // Whether it was the newest is a toss-up, so that case takes no branch.
        let was_newest = slot + 1 == self.slots.len();
        self.slots.items()[slot] = hole();
        if let Some(newest) = self.slots.pop() {
            self.slots.push_if(!was_newest, newest);
        }
        self.holes += usize::from(!was_newest);
        while self.slots.items().last() == Some(&hole()) {
            self.slots.pop();
            self.holes -= 1;
        }
        while self.slots.items().first() == Some(&hole()) {
            self.slots.pop_oldest();
            self.holes -= 1;
        }
        if self.holes > 8 + self.slots.len() / 4 {
            self.slots.retain(|cell| cell != hole());
            self.holes = 0;
        }
    }
}
