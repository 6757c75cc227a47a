//! A list that can be pushed to without a branch.
//!
//! Whether a neighbour is worth keeping is a coin toss to the processor, and a wrong guess costs as
//! much as a whole step. So a pile always writes the item, and only then decides to count it.

use maze_core::{Grid, Side, Sides};

use crate::random::Random;

/// A stack, a queue or a bag, depending on the end from which it is emptied.
pub(crate) struct Pile<T> {
    slots: Box<[T]>,
    /// The items lie in `slots[first..end]`.
    first: usize,
    end: usize,
}

impl<T: Copy + Default> Pile<T> {
    #[inline]
    pub fn new() -> Self {
        Self { slots: vec![T::default(); 256].into(), first: 0, end: 0 }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.end - self.first
    }

    #[inline(always)]
    pub fn push(&mut self, item: T) {
        self.push_if(true, item);
    }

    #[inline(always)]
    pub fn push_if(&mut self, condition: bool, item: T) {
        self.room::<1>()[0] = item;
        self.end += usize::from(condition);
    }

    /// Pushes `item(side)` for each of `sides`. It may also call `item` for other sides.
    #[inline(always)]
    pub fn push_sides<G: Grid>(&mut self, grid: &G, sides: Sides, item: impl Fn(Side) -> T) {
        let room = self.room::<8>();
        let mut count = 0;
        for side in (0..grid.side_count().min(G::MAX_SIDES)).map(Side::new) {
            room[count % 8] = item(side);
            count += usize::from(sides.contains(side));
        }
        self.end += sides.len();
    }

    /// Takes the newest item.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<T> {
        (self.end > self.first).then(|| {
            self.end -= 1;
            self.slots[self.end]
        })
    }

    /// Takes the oldest item.
    #[inline(always)]
    pub fn pop_oldest(&mut self) -> Option<T> {
        (self.end > self.first).then(|| {
            self.first += 1;
            self.slots[self.first - 1]
        })
    }

    /// Takes a random item. The newest fills its slot.
    #[inline(always)]
    pub fn pop_random(&mut self, random: &mut Random) -> Option<T> {
        let len = self.len();
        let newest = self.pop()?;
        Some(std::mem::replace(&mut self.slots[self.first + random.index(len)], newest))
    }

    /// The items, from the oldest.
    #[inline(always)]
    pub fn items(&mut self) -> &mut [T] {
        &mut self.slots[self.first..self.end]
    }

    /// Keeps, in order, the items that pass `test`.
    #[inline(always)]
    pub fn retain(&mut self, test: impl Fn(T) -> bool) {
        let mut kept = 0;
        for at in self.first..self.end {
            let item = self.slots[at];
            self.slots[kept] = item;
            kept += usize::from(test(item));
        }
        (self.first, self.end) = (0, kept);
    }

    #[inline(always)]
    fn room<const N: usize>(&mut self) -> &mut [T] {
        if self.end + N > self.slots.len() {
            self.slots = with_room(std::mem::take(&mut self.slots), self.first, self.end);
            (self.first, self.end) = (0, self.len());
        }
        &mut self.slots[self.end..self.end + N]
    }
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
