//! Sets of cells or walls, as a bit each.

use std::hint::cold_path;
use std::marker::PhantomData;
use std::ops::Range;

use crate::{Cell, Id, Wall};

/// A set of cells.
pub type CellSet = IdSet<Cell>;

/// A set of walls.
pub type WallSet = IdSet<Wall>;

/// A set of ids below a bound, as a bit each.
///
/// An id for which there is no room is never in the set, and adding one does nothing.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct IdSet<T> {
    /// Little-endian words, with one to spare so that a few bytes can be read at any id.
    words: Box<[[u8; 8]]>,
    of: PhantomData<T>,
}

impl<T: Id> IdSet<T> {
    /// An empty set with room for every index below `bound`.
    pub fn new(bound: usize) -> Self {
        Self { words: vec![[0; 8]; bound.div_ceil(64) + 1].into(), of: PhantomData }
    }

    /// Whether `id` is in the set.
    #[inline(always)]
    pub fn contains(&self, id: T) -> bool {
        let Some(&word) = self.words.get(id.index() / 64) else {
            cold_path();
            return false;
        };
        u64::from_le_bytes(word) >> (id.index() % 64) & 1 == 1
    }

    /// Adds `id`, and tells whether it is new.
    #[inline(always)]
    pub fn insert(&mut self, id: T) -> bool {
        self.update(id, |word, bit| word | bit) == Some(false)
    }

    /// Adds `id` if `condition` holds, without a branch on it.
    #[inline(always)]
    pub fn insert_if(&mut self, condition: bool, id: T) {
        self.update(id, |word, _| word | u64::from(condition) << (id.index() % 64));
    }

    /// Takes `id` out, and tells whether it was there.
    #[inline(always)]
    pub fn remove(&mut self, id: T) -> bool {
        self.update(id, |word, bit| word & !bit) == Some(true)
    }

    /// Adds `id` if it is not in the set, and takes it out if it is.
    #[inline(always)]
    pub fn toggle(&mut self, id: T) {
        self.update(id, |word, bit| word ^ bit);
    }

    /// Changes the word that holds `id`, and tells whether `id` was there before.
    #[inline(always)]
    fn update(&mut self, id: T, change: impl FnOnce(u64, u64) -> u64) -> Option<bool> {
        let Some(bytes) = self.words.get_mut(id.index() / 64) else {
            cold_path();
            return None;
        };
        let (word, bit) = (u64::from_le_bytes(*bytes), 1 << (id.index() % 64));
        *bytes = change(word, bit).to_le_bytes();
        Some(word & bit != 0)
    }

    /// How many ids are in the set.
    pub fn len(&self) -> usize {
        self.words().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether the set has no id.
    pub fn is_empty(&self) -> bool {
        self.words().all(|word| word == 0)
    }

    /// The ids in rising order.
    pub fn iter(&self) -> impl Iterator<Item = T> {
        self.words().enumerate().flat_map(|(at, word)| ones(word, at * 64))
    }

    /// The bits themselves: index `i` is bit `i % 8` of byte `i / 8`.
    #[inline(always)]
    #[doc(hidden)]
    pub fn as_bytes(&self) -> &[u8] {
        self.words.as_flattened()
    }

    #[inline(always)]
    pub(crate) fn as_bytes_mut(&mut self) -> &mut [u8] {
        self.words.as_flattened_mut()
    }

    /// The 64 bits from `first` on; the lowest stands for `first` itself.
    #[inline]
    #[doc(hidden)]
    pub fn word_at(&self, first: T) -> u64 {
        let (at, shift) = (first.index() / 64, first.index() % 64);
        ((u128::from(self.word(at + 1)) << 64 | u128::from(self.word(at))) >> shift) as u64
    }

    /// Adds up to 64 ids at once; the lowest bit of `bits` stands for `first`.
    #[inline(always)]
    #[doc(hidden)]
    pub fn insert_word(&mut self, first: T, bits: u64) {
        let (at, shift) = (first.index() / 64, first.index() % 64);
        if let Some([low, high]) = self.words.get_mut(at..at + 2) {
            *low = (u64::from_le_bytes(*low) | bits << shift).to_le_bytes();
            *high = (u64::from_le_bytes(*high) | bits >> 1 >> (63 - shift)).to_le_bytes();
        }
    }

    /// Takes out up to 56 ids at once; the lowest bit of `bits` stands for `first`.
    #[inline(always)]
    pub(crate) fn remove_word(&mut self, first: T, bits: u64) {
        if let Some(bytes) = self.as_bytes_mut()[first.index() / 8..].first_chunk_mut() {
            *bytes = (u64::from_le_bytes(*bytes) & !(bits << (first.index() % 8))).to_le_bytes();
        }
    }

    /// Keeps only the ids that are in `other` too.
    pub fn intersect(&mut self, other: &Self) {
        let (bytes, other) = (self.as_bytes_mut(), other.as_bytes());
        let (shared, beyond) = bytes.split_at_mut(other.len().min(bytes.len()));
        shared.iter_mut().zip(other).for_each(|(byte, other)| *byte &= other);
        beyond.fill(0);
    }

    /// Sets the indices in `range`, which starts at a whole byte, by a repeating `pattern`. It
    /// clears the rest of the last byte.
    #[inline]
    pub(crate) fn fill(&mut self, range: Range<usize>, pattern: u8) {
        self.as_bytes_mut()[range.start / 8..range.end / 8].fill(pattern);
        self.as_bytes_mut()[range.end / 8] = pattern & !(u8::MAX << (range.end % 8));
    }

    #[inline]
    fn word(&self, at: usize) -> u64 {
        self.words.get(at).map_or(0, |&word| u64::from_le_bytes(word))
    }

    fn words(&self) -> impl Iterator<Item = u64> {
        self.words.iter().map(|&word| u64::from_le_bytes(word))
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
#[doc(hidden)]
pub struct Numbering {
    cells: CellSet,
    /// How many cells come before each word of the set, and then how many there are in all.
    before: Vec<u32>,
}

impl Numbering {
    /// Numbers `cells`.
    pub fn new(cells: CellSet) -> Self {
        let totals = cells.words().scan(0, |total, word| {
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
        self.before[self.before.len() - 1] as usize
    }

    /// How many cells of the set come before `cell`.
    #[inline]
    pub fn number(&self, cell: Cell) -> usize {
        let (at, shift) = (cell.index() / 64, cell.index() % 64);
        let in_word = (self.cells.word(at) & !(u64::MAX << shift)).count_ones();
        self.before.get(at).map_or(self.count(), |before| (before + in_word) as usize)
    }

    /// The cell with this number.
    pub fn nth(&self, number: usize) -> Option<Cell> {
        let at = self.before.partition_point(|&before| before as usize <= number) - 1;
        ones(self.cells.word(at), at * 64).nth(number - self.before[at] as usize)
    }
}
