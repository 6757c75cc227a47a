//! A list that can be pushed to without a branch.
//!
//! Whether a neighbour is worth keeping is a coin toss to the processor, and a wrong guess costs as
//! much as a whole step. So a pile always writes the item, and only then decides to count it.

use maze_core::{Cell, Grid, Id, Side, Sides};

use crate::random::Random;

/// A stack, a queue or a bag, depending on the end from which it is emptied.
pub(crate) struct Pile<T> {
    slots: Box<[T]>,
    /// The items lie in `slots[first..end]`.
    first: u32,
    end: u32,
    /// The range of [`pop_random`](Self::pop_random)'s draws: a little more than the length.
    draw_below: u32,
    /// The next draw, which is made a turn early.
    next_lot: u32,
}

impl<T: Copy + Default> Pile<T> {
    #[inline]
    pub fn new() -> Self {
        Self { slots: vec![T::default(); 120].into(), first: 0, end: 0, draw_below: 0, next_lot: 0 }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        (self.end - self.first) as usize
    }

    #[inline(always)]
    pub fn push(&mut self, item: T) {
        self.push_if(true, item);
    }

    #[inline(always)]
    pub fn push_if(&mut self, condition: bool, item: T) {
        self.room(1)[0] = item;
        self.end += u32::from(condition);
    }

    /// Pushes `item(side)` for each of `sides`. It may also call `item` for other sides.
    #[inline(always)]
    pub fn push_sides<G: Grid>(&mut self, grid: &G, sides: Sides, item: impl Fn(Side) -> T) {
        let (room, list) = (self.room(G::MAX_SIDES), sides.list());
        let mut fill = |slots: std::ops::Range<usize>| slots.for_each(|n| room[n] = item(list[n]));
        // One side leads back, so only a first cell has all of them.
        let usual = if grid.side_count() <= 4 { 3 } else { 5 };
        fill(0..3);
        fill(3..usual);
        if sides.len() > usual {
            std::hint::cold_path();
            fill(usual..G::MAX_SIDES);
        }
        self.end += sides.len() as u32;
    }

    /// Takes the newest item.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<T> {
        (self.end != self.first).then(|| {
            self.end -= 1;
            self.slots[self.end as usize]
        })
    }

    /// Takes the oldest item.
    #[inline(always)]
    pub fn pop_oldest(&mut self) -> Option<T> {
        (self.end != self.first).then(|| {
            let oldest = self.slots[self.first as usize];
            self.first += 1;
            oldest
        })
    }

    /// Takes one of the newest items, by way of `batch`. The items of a batch do not depend on one
    /// another, so the processor can work on several at once.
    #[inline(always)]
    pub fn pop_in_batches(&mut self, batch: &mut Self) -> Option<T> {
        if batch.len() == 0 {
            std::hint::cold_path();
            let count = self.len().min(96);
            self.end -= count as u32;
            batch.room(count).copy_from_slice(&self.slots[self.end as usize..][..count]);
            batch.end += count as u32;
        }
        batch.pop()
    }

    /// Takes a random item. The newest fills its slot.
    ///
    /// It draws from a range that seldom changes, and draws again if it hits no item. So the draw
    /// need not wait for the last push, and the processor can work on several turns at once.
    #[inline(always)]
    pub fn pop_random(&mut self, random: &mut Random) -> Option<T> {
        let lot =
            std::mem::replace(&mut self.next_lot, random.below(self.draw_below.into()) as u32);
        let mut at = self.first + lot;
        if at >= self.end || self.end > self.first + self.draw_below {
            std::hint::cold_path();
            let len = std::num::NonZero::new(self.end - self.first)?.get();
            if len > self.draw_below || self.draw_below - len > 2 * slack(len) {
                self.draw_below = len + slack(len);
                self.next_lot = random.below(self.draw_below.into()) as u32;
            }
            at = self.first + random.below(len.into()) as u32;
        }
        let items = &mut self.slots[..self.end as usize];
        self.end -= 1;
        let newest = items[items.len() - 1];
        Some(std::mem::replace(&mut items[at as usize], newest))
    }

    /// The items, from the oldest.
    #[inline(always)]
    pub fn items(&mut self) -> &mut [T] {
        &mut self.slots[self.first as usize..self.end as usize]
    }

    /// Keeps, in order, the items that pass `test`.
    #[inline(always)]
    pub fn retain(&mut self, test: impl Fn(T) -> bool) {
        let (items, mut kept) = (self.items(), 0);
        for at in 0..items.len() {
            items[kept] = items[at];
            kept += usize::from(test(items[at]));
        }
        self.end = self.first + kept as u32;
    }

    #[inline(always)]
    fn room(&mut self, count: usize) -> &mut [T] {
        while self.end as usize + count > self.slots.len() {
            self.slots =
                with_room(std::mem::take(&mut self.slots), self.first as usize, self.end as usize);
            (self.first, self.end) = (0, self.end - self.first);
        }
        &mut self.slots[self.end as usize..self.end as usize + count]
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

    #[inline(always)]
    pub fn parts(self) -> (Cell, Side) {
        (Cell::from_index((self.0 >> 32) as usize), Side::new(self.0 as usize))
    }
}

fn slack(len: u32) -> u32 {
    3 + len / 200
}

/// Moves the items to the front, and grows the slots by a quarter unless that frees as much.
#[cold]
fn with_room<T: Copy + Default>(slots: Box<[T]>, first: usize, end: usize) -> Box<[T]> {
    let mut slots = slots.into_vec();
    slots.drain(..first);
    let wanted = (end - first) + (end - first) / 4 + 256;
    let len = wanted.max(slots.len() + first);
    slots.reserve_exact(len - slots.len());
    slots.resize(len, T::default());
    slots.into()
}
