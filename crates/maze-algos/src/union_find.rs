//! Disjoint sets: which cells are connected, for Kruskal.
//!
//! petgraph's `UnionFind` cannot keep a chosen member as the root, which Kruskal's pre-pass needs.

use std::hint::select_unpredictable as select;

/// Disjoint sets of the numbers from 0 up, with union by rank and path compression.
///
/// Each set is a tree, in which every member points to its parent and the root to itself.
///
/// ```
/// let mut sets = maze_algos::UnionFind::new(3);
/// let (a, b) = (sets.find(0), sets.find(2));
/// sets.union(a, b);
/// assert!(sets.find(0) == sets.find(2) && sets.find(0) != sets.find(1));
/// ```
#[derive(Clone, Debug)]
pub struct UnionFind {
    /// Both lists have a spare slot at the end.
    parents: Vec<u32>,
    /// For a root, a bound on the height of its tree.
    ranks: Vec<u8>,
}

/// The member by which a set of a [`UnionFind`] is known, until its next union.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Root(pub(crate) u32);

/// A rank that no tree reaches by growing.
const PINNED: u8 = 64;

impl UnionFind {
    /// `count` sets of one member each.
    ///
    /// # Panics
    /// If `count` does not fit 32 bits, as the cells of any grid do.
    pub fn new(count: usize) -> Self {
        let slots = u32::try_from(count + 1).expect("a count that fits 32 bits");
        Self { parents: (0..slots).collect(), ranks: vec![0; count + 1] }
    }

    /// The set of `member`. As with a slice, a number out of range may panic.
    #[inline(always)]
    pub fn find(&mut self, member: usize) -> Root {
        let parent = |of: u32| self.parents[of as usize];
        // A root is its own parent, so climbing too far is harmless and saves guessing the height.
        let above = self.parents[member];
        let mut root = parent(parent(above));
        while parent(root) != root {
            root = parent(root);
        }
        // Shorten the path for the next time.
        self.parents[above as usize] = root;
        Root(root)
    }

    /// Merges two sets, which may be the same. The lower tree goes under the root of the higher.
    #[inline(always)]
    pub fn union(&mut self, Root(a): Root, Root(b): Root) {
        let (rank_a, rank_b) = (self.ranks[a as usize], self.ranks[b as usize]);
        let (lower, higher) = select(rank_a < rank_b, (a, b), (b, a));
        // A write that changes nothing goes to the spare slot, where it cannot hold up a later read.
        let spare = self.parents.len() as u32 - 1;
        self.parents[select(a != b, lower, spare) as usize] = higher;
        self.ranks[select((rank_a == rank_b) & (a != b), higher, spare) as usize] = rank_a + 1;
    }

    /// From now on, the set of `member`, which must still be alone, has a pinned member as its root.
    #[inline(always)]
    pub(crate) fn pin(&mut self, member: usize) {
        self.ranks[member] = PINNED;
    }

    /// Whether two sets differ, and both have a pinned member.
    #[inline(always)]
    pub(crate) fn differ_and_are_pinned(&self, Root(a): Root, Root(b): Root) -> bool {
        // One test, since each half alone is a toss-up.
        self.ranks[a as usize] & self.ranks[b as usize] & select(a != b, PINNED, 0) != 0
    }
}
