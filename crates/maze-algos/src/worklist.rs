//! A list that can be pushed to without a branch.
//!
//! Whether a neighbour is worth keeping is a coin toss to the processor, and a wrong guess costs as
//! much as a whole step. So a worklist always writes the item, and only then decides to count it.

use std::ops::Range;

use maze_core::{Grid, Side, Sides};

/// A stack or a queue, depending on the end from which it is emptied.
#[derive(Default)]
pub(crate) struct Worklist<T> {
    slots: Box<[T]>,
    /// The items lie in `slots[first..end]`.
    first: u32,
    end: u32,
}

impl<T: Copy + Default> Worklist<T> {
    #[inline]
    pub fn new() -> Self {
        Self::with_capacity(120)
    }

    #[inline]
    pub fn with_capacity(count: usize) -> Self {
        Self { slots: vec![T::default(); count].into(), first: 0, end: 0 }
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
        self.spare(1)[0] = item;
        self.end += u32::from(condition);
    }

    /// Pushes `item(side)` for each of `sides`. It may also call `item` for other sides.
    #[inline(always)]
    pub fn push_sides(&mut self, grid: &impl Grid, sides: Sides, item: impl Fn(Side) -> T) {
        if grid.side_count() > 8 {
            return sides.for_each(|side| self.push(item(side)));
        }
        let (spare, list) = (self.spare(8), sides.list());
        // Items are made before any is written, so that they can share what they look up.
        spare[..3].copy_from_slice(&[item(list[0]), item(list[1]), item(list[2])]);
        // One side leads back, so only a first cell has all of them.
        let usual = if grid.usual_side_count() <= 4 { 3 } else { 5 };
        if usual > 3 {
            spare[3..5].copy_from_slice(&[item(list[3]), item(list[4])]);
        }
        if sides.len() > usual {
            std::hint::cold_path();
            (usual..8).for_each(|n| spare[n] = item(list[n]));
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

    /// Throws the newest item away if `condition` holds. There must be one.
    #[inline(always)]
    pub fn drop_newest_if(&mut self, condition: bool) {
        self.end -= u32::from(condition);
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
            batch.spare(count).copy_from_slice(&self.slots[self.end as usize..][..count]);
            batch.end += count as u32;
        }
        batch.pop()
    }

    /// Takes the item at `slot`, counted from the oldest. The newest fills its place.
    #[inline(always)]
    pub fn swap_remove(&mut self, slot: usize) -> T {
        let items = self.items();
        let newest = items[items.len() - 1];
        let item = std::mem::replace(&mut items[slot], newest);
        self.end -= 1;
        item
    }

    /// The items, from the oldest.
    #[inline(always)]
    pub fn items(&mut self) -> &mut [T] {
        &mut self.slots[self.first as usize..self.end as usize]
    }

    /// Keeps, in order, the items that pass `test`.
    #[inline(always)]
    pub fn retain(&mut self, mut test: impl FnMut(T) -> bool) {
        let (items, mut kept) = (self.items(), 0);
        for at in 0..items.len() {
            let (item, passes) = (items[at], test(items[at]));
            items[kept] = item;
            kept += usize::from(passes);
        }
        self.end = self.first + kept as u32;
    }

    pub fn clear(&mut self) {
        (self.first, self.end) = (0, 0);
    }

    #[inline(always)]
    fn spare(&mut self, count: usize) -> &mut [T] {
        while self.end as usize + count > self.slots.len() {
            let items = self.first as usize..self.end as usize;
            self.slots = regrown(std::mem::take(&mut self.slots), items, count);
            (self.first, self.end) = (0, self.end - self.first);
        }
        &mut self.slots[self.end as usize..self.end as usize + count]
    }
}

/// Moves the items to the front, and grows the slots by a quarter unless that frees as much.
#[cold]
fn regrown<T: Copy + Default>(slots: Box<[T]>, items: Range<usize>, more: usize) -> Box<[T]> {
    let mut slots = slots.into_vec();
    let len = slots.len().max(items.len() + more.max(items.len() / 4 + 256));
    slots.drain(..items.start);
    slots.reserve_exact(len - slots.len());
    slots.resize(len, T::default());
    slots.into()
}
