//! The sets of one row, for Eller's algorithm.

use std::hint::select_unpredictable as select;

/// Each set is a ring of its columns, from left to right and round again.
///
/// Passages cannot cross, so two neighbouring columns are in one set exactly when one follows the
/// other in its ring. Joining and leaving are then a few assignments, with nothing to relabel.
pub(crate) struct RowSets {
    /// For each column, the one before it and the one after it in its ring.
    links: Box<[[u32; 2]]>,
}

const BEFORE: usize = 0;
const AFTER: usize = 1;

impl RowSets {
    /// Every column is alone in its set.
    pub fn new(width: u32) -> Self {
        Self { links: (0..width).map(|x| [x, x]).collect() }
    }

    /// Whether columns `x` and `x + 1` are in different sets.
    #[inline(always)]
    pub fn differs_from_next(&self, x: u32) -> bool {
        self.links[x as usize][AFTER] != x + 1
    }

    /// Whether column `x` is the only one in its set.
    #[inline(always)]
    pub fn is_alone_in_set(&self, x: u32) -> bool {
        self.links[x as usize][AFTER] == x
    }

    /// Merges the different sets of columns `x` and `x + 1`, if `condition` holds.
    #[inline(always)]
    pub fn merge_with_next_if(&mut self, condition: bool, x: u32) {
        self.swap_afters_if(condition, x, self.links[x as usize + 1][BEFORE], x + 1);
    }

    /// Moves column `x` into a set of its own, if `condition` holds.
    #[inline(always)]
    pub fn move_to_new_set_if(&mut self, condition: bool, x: u32) {
        self.swap_afters_if(condition, x, self.links[x as usize][BEFORE], x);
    }

    /// Swapping what follows `a` and `b` merges two rings, or splits one.
    #[inline(always)]
    fn swap_afters_if(&mut self, condition: bool, a: u32, b: u32, after_b: u32) {
        let after_a = self.links[a as usize][AFTER];
        self.links[b as usize][AFTER] = select(condition, after_a, after_b);
        self.links[after_a as usize][BEFORE] = select(condition, b, a);
        self.links[a as usize][AFTER] = select(condition, after_b, after_a);
        self.links[after_b as usize][BEFORE] = select(condition, a, b);
    }
}
