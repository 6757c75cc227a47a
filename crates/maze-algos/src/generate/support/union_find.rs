//! Which cells are connected, for Kruskal.
//!
//! petgraph's `UnionFind` cannot keep a chosen member as the root, which the blocks rely on.

use std::hint::select_unpredictable as select;

/// Sets of the numbers from 0 up. Each set is a tree, known by its root.
#[derive(Default)]
pub(crate) struct UnionFind {
    parents: Vec<u32>,
    /// For a root, a bound on the height of its tree. The lower tree goes under the higher.
    ranks: Vec<u8>,
}

/// A rank that no tree reaches by growing, so that a set with a rim member has one as its root.
const RIM: u8 = 64;

impl UnionFind {
    /// Starts again with `count` sets of one member each.
    pub fn reset(&mut self, count: usize) {
        self.parents.clear();
        self.parents.extend(0..count as u32 + 1);
        self.ranks.clear();
        self.ranks.resize(count + 1, 0);
    }

    /// How many members there are.
    pub fn len(&self) -> usize {
        self.parents.len() - 1
    }

    /// Notes that `member`, still alone, has a neighbour in another block.
    pub fn put_on_rim(&mut self, member: u32) {
        self.ranks[member as usize] = RIM;
    }

    /// Whether two roots differ, and both of their sets touch another block.
    #[inline(always)]
    pub fn apart_on_rim(&self, a: u32, b: u32) -> bool {
        // One test, since each half alone is a toss-up.
        self.ranks[a as usize] & self.ranks[b as usize] & select(a != b, RIM, 0) != 0
    }

    /// The root of the set of `member`.
    #[inline(always)]
    pub fn find(&mut self, member: u32) -> u32 {
        let parent = |of: u32| self.parents[of as usize];
        // A root is its own parent, so climbing too far is harmless and saves guessing the height.
        let above = parent(member);
        let mut root = parent(parent(above));
        while parent(root) != root {
            root = parent(root);
        }
        self.parents[above as usize] = root;
        root
    }

    /// Merges the sets of two roots, which may be the same.
    #[inline(always)]
    pub fn union(&mut self, a: u32, b: u32) {
        let (rank_a, rank_b) = (self.ranks[a as usize], self.ranks[b as usize]);
        let (lower, higher) = select(rank_a < rank_b, (a, b), (b, a));
        // A write that changes nothing goes to a spare slot, where it cannot hold up a later read.
        let spare = self.parents.len() as u32 - 1;
        self.parents[select(a != b, lower, spare) as usize] = higher;
        self.ranks[select((rank_a == rank_b) & (a != b), higher, spare) as usize] = rank_a + 1;
    }
}
