//! Sets of cells or walls, as a bit each.

use std::marker::PhantomData;
use std::ops::Range;

use crate::{Cell, Wall};

/// Something that is known by a small index: a [`Cell`] or a [`Wall`].
pub trait Id: Copy {
    /// The id with this index.
    fn from_index(index: usize) -> Self;

    /// The index, for use in an array.
    fn index(self) -> usize;
}

/// A set of cells.
pub type CellSet = IdSet<Cell>;

/// A set of walls.
pub type WallSet = IdSet<Wall>;

/// A set of ids below a bound, as a bit each.
///
/// An id beyond the bound is never in the set, and adding one does nothing.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct IdSet<T> {
    words: Box<[u64]>,
    of: PhantomData<T>,
}

impl<T: Id> Default for IdSet<T> {
    fn default() -> Self {
        Self::new(0)
    }
}

impl<T: Id> IdSet<T> {
    /// An empty set with room for every index below `bound`.
    pub fn new(bound: usize) -> Self {
        Self { words: vec![0; bound.div_ceil(64)].into(), of: PhantomData }
    }

    /// Whether `id` is in the set.
    #[inline(always)]
    pub fn contains(&self, id: T) -> bool {
        let index = id.index();
        self.words.get(index / 64).is_some_and(|word| word >> (index % 64) & 1 == 1)
    }

    /// Adds `id`, and tells whether it is new.
    #[inline(always)]
    pub fn insert(&mut self, id: T) -> bool {
        let is_new = !self.contains(id);
        self.insert_if(true, id);
        is_new
    }

    /// Adds `id` if `condition` holds, without a branch on it.
    #[inline(always)]
    pub fn insert_if(&mut self, condition: bool, id: T) {
        let index = id.index();
        if let Some(word) = self.words.get_mut(index / 64) {
            *word |= u64::from(condition) << (index % 64);
        }
    }

    /// Takes `id` out, and tells whether it was there.
    #[inline(always)]
    pub fn remove(&mut self, id: T) -> bool {
        let index = id.index();
        self.words.get_mut(index / 64).is_some_and(|word| {
            let was_there = *word >> (index % 64) & 1 == 1;
            *word &= !(1 << (index % 64));
            was_there
        })
    }

    /// Adds `id` if it is not in the set, and takes it out if it is.
    #[inline(always)]
    pub fn toggle(&mut self, id: T) {
        let index = id.index();
        if let Some(word) = self.words.get_mut(index / 64) {
            *word ^= 1 << (index % 64);
        }
    }

    /// How many ids are in the set.
    pub fn len(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether the set has no id.
    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    /// The ids in rising order.
    pub fn iter(&self) -> impl Iterator<Item = T> {
        self.words.iter().enumerate().flat_map(|(at, &word)| ones(word, at * 64))
    }

    /// The 64 bits from `first` on; the lowest stands for `first` itself.
    #[inline]
    pub fn word_at(&self, first: T) -> u64 {
        let (at, shift) = (first.index() / 64, first.index() % 64);
        let word = |at: usize| u128::from(self.words.get(at).copied().unwrap_or(0));
        ((word(at + 1) << 64 | word(at)) >> shift) as u64
    }

    /// Adds up to 64 ids at once; the lowest bit of `bits` stands for `first`.
    #[inline]
    pub fn insert_word(&mut self, first: T, bits: u64) {
        let (at, shift) = (first.index() / 64, first.index() % 64);
        let spread = u128::from(bits) << shift;
        for (at, half) in [(at, spread as u64), (at + 1, (spread >> 64) as u64)] {
            if let Some(word) = self.words.get_mut(at) {
                *word |= half;
            }
        }
    }

    /// Adds every id of `other`, moved up so that its index 0 lands on `first`.
    pub fn insert_all(&mut self, first: T, other: &Self) {
        for (at, &word) in other.words.iter().enumerate() {
            self.insert_word(T::from_index(first.index() + at * 64), word);
        }
    }

    /// Keeps only the ids that are in `other` too.
    pub fn intersect(&mut self, other: &Self) {
        let others = other.words.iter().chain(std::iter::repeat(&0));
        self.words.iter_mut().zip(others).for_each(|(word, other)| *word &= other);
    }

    /// Adds the indices in `range` that have a 1 in `pattern`, which repeats from the first on.
    pub(crate) fn insert_pattern(&mut self, range: Range<usize>, pattern: u64) {
        for first in range.clone().step_by(64) {
            let in_range = u64::MAX >> 64_usize.saturating_sub(range.end - first);
            self.insert_word(T::from_index(first), pattern & in_range);
        }
    }
}

/// The ids that the 1 bits of `word` stand for, if its lowest bit has the index `first`.
fn ones<T: Id>(mut word: u64, first: usize) -> impl Iterator<Item = T> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(T::from_index(first + lowest))
    })
}

/// Numbers the cells of a set 0, 1, 2, ... in reading order.
#[derive(Clone, Debug)]
pub struct Numbering {
    cells: CellSet,
    /// How many cells come before each word of the set, and then how many there are in all.
    before: Vec<u32>,
}

impl Numbering {
    /// Numbers `cells`.
    pub fn new(cells: CellSet) -> Self {
        let totals = cells.words.iter().scan(0, |total, word| {
            *total += word.count_ones();
            Some(*total)
        });
        let before = std::iter::once(0).chain(totals).collect();
        Self { cells, before }
    }

    /// The cells that have a number.
    #[inline]
    pub fn cells(&self) -> &CellSet {
        &self.cells
    }

    /// How many cells have a number.
    pub fn count(&self) -> usize {
        self.before[self.cells.words.len()] as usize
    }

    /// How many cells of the set come before `cell`.
    #[inline]
    pub fn number(&self, cell: Cell) -> usize {
        let (at, shift) = (cell.index() / 64, cell.index() % 64);
        self.cells.words.get(at).map_or(self.count(), |word| {
            (self.before[at] + (word & !(u64::MAX << shift)).count_ones()) as usize
        })
    }

    /// The cell with this number.
    pub fn nth(&self, number: usize) -> Option<Cell> {
        let at = self.before.partition_point(|&before| before as usize <= number) - 1;
        ones(*self.cells.words.get(at)?, at * 64).nth(number - self.before[at] as usize)
    }
}
