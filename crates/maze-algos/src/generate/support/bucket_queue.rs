//! Walls kept in order of weight.

use maze_core::Wall;

use super::Weights;

/// The weights are spread evenly, so the walls fall into buckets by their leading bits, and nearly
/// every bucket holds one wall or none. A tree of bits finds the first bucket in use.
pub(crate) struct BucketQueue {
    weights: Weights,
    shift: u32,
    /// The first node of each bucket. Node 0 stands for none.
    heads: Box<[u32]>,
    nodes: Vec<Node>,
    /// The first of the nodes that are free for reuse.
    spare: u32,
    len: usize,
    /// A bit for each bucket in use, then a bit for each word of those, and so on up to one word.
    in_use: Vec<Box<[u64]>>,
}

#[derive(Clone, Copy, Default)]
struct Node {
    wall: Wall,
    next: u32,
}

impl BucketQueue {
    /// It is quickest with a few more buckets than walls.
    pub fn new(weights: Weights, buckets: usize) -> Self {
        let buckets = buckets.max(64).next_power_of_two();
        let levels = std::iter::successors(Some(buckets / 64), |&words| {
            (words > 1).then(|| words.div_ceil(64))
        });
        Self {
            weights,
            shift: 64 - buckets.ilog2(),
            heads: vec![0; buckets].into(),
            nodes: vec![Node::default()],
            spare: 0,
            len: 0,
            in_use: levels.map(|words| vec![0; words].into()).collect(),
        }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Adds the wall that has this key.
    #[inline(always)]
    pub fn push(&mut self, key: u64) {
        self.len += 1;
        if self.spare == 0 {
            self.add_spare_nodes();
        }
        let (wall, mut bucket) = (Weights::wall(key), (key >> self.shift) as usize);
        let next = std::mem::replace(&mut self.heads[bucket], self.spare);
        self.spare =
            std::mem::replace(&mut self.nodes[self.spare as usize], Node { wall, next }).next;
        for level in &mut self.in_use {
            level[bucket / 64] |= 1 << (bucket % 64);
            bucket /= 64;
        }
    }

    /// Takes the cheapest wall.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Wall> {
        let mut bucket = 0;
        for level in self.in_use.iter().rev() {
            bucket = 64 * bucket + std::num::NonZero::new(level[bucket])?.trailing_zeros() as usize;
        }
        // Bring the bucket's cheapest wall to its first node.
        let first = self.heads[bucket];
        let Node { mut wall, next } = self.nodes[first as usize];
        let mut at = next;
        while at != 0 {
            let other = &mut self.nodes[at as usize];
            let is_cheaper = self.weights.key(other.wall) < self.weights.key(wall);
            (wall, other.wall) =
                std::hint::select_unpredictable(is_cheaper, (other.wall, wall), (wall, other.wall));
            at = other.next;
        }
        (self.heads[bucket], self.len) = (next, self.len - 1);
        self.nodes[first as usize].next = std::mem::replace(&mut self.spare, first);
        let mut is_empty = next == 0;
        for level in &mut self.in_use {
            level[bucket / 64] &= !(u64::from(is_empty) << (bucket % 64));
            bucket /= 64;
            is_empty = level[bucket] == 0;
        }
        Some(wall)
    }

    #[cold]
    fn add_spare_nodes(&mut self) {
        self.spare = self.nodes.len() as u32;
        let nexts = (self.spare + 1..self.spare + 256).chain([0]);
        self.nodes.extend(nexts.map(|next| Node { next, ..Node::default() }));
    }
}
