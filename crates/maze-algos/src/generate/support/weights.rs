//! The random weights of the walls, for Kruskal and weighted Prim.

use maze_core::{Event, Grid, Id, Observer, Wall};
use rand::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;

use crate::Carver;

/// A random weight for every wall, computed on demand and so the same in any order of asking.
#[derive(Clone, Copy)]
pub(crate) struct Weights(u64);

/// A wall, with its weight and the numbers by which a union-find knows its two cells.
#[derive(Clone, Copy, Default)]
pub(crate) struct WeightedWall {
    /// From [`Weights::key`].
    pub key: u64,
    pub ends: [u32; 2],
}

impl WeightedWall {
    #[inline(always)]
    pub fn wall(self) -> Wall {
        Weights::wall(self.key)
    }

    #[inline(always)]
    pub fn cells(self) -> [usize; 2] {
        self.ends.map(|end| end as usize)
    }
}

impl Weights {
    pub fn random(rng: &mut impl Rng) -> Self {
        Self(rng.next_u64())
    }

    /// Shows a turn in which every wall is weighed. Only the order matters, so it shows their ranks.
    #[inline(always)]
    pub fn show(self, carver: &mut Carver<impl Grid, impl Observer>) {
        if carver.is_watched() {
            let mut keys: Vec<_> = carver.grid().all_walls().iter().map(|w| self.key(w)).collect();
            keys.sort_unstable();
            for (key, rank) in keys.into_iter().zip(1..) {
                carver.observer.see(Event::Weigh(Self::wall(key), rank));
            }
            carver.end_turn(None);
        }
    }

    /// The wall's weight in the upper half and its index in the lower, so that no two are equal.
    #[inline(always)]
    pub fn key(self, wall: Wall) -> u64 {
        // One word serves two walls.
        let index = wall.index() as u64;
        self.word(index / 2) >> (32 * (index % 2)) << 32 | index
    }

    /// The keys of the two walls that share the word with this number.
    #[inline(always)]
    pub fn keys_of_pair(self, number: usize) -> [u64; 2] {
        // This stops the compiler from hashing two pairs at once, which is slower on plain x86-64.
        std::hint::black_box(());
        let word = self.word(number as u64);
        [0, 1].map(|n| word >> (32 * n) << 32 | (2 * number as u64 + n))
    }

    #[inline(always)]
    fn word(self, number: u64) -> u64 {
        const SPLITMIX_STEP: u64 = 0x9e37_79b9_7f4a_7c15;
        SplitMix64::seed_from_u64(self.0.wrapping_add(number.wrapping_mul(SPLITMIX_STEP)))
            .next_u64()
    }

    /// The wall that has this key.
    #[inline(always)]
    pub fn wall(key: u64) -> Wall {
        Wall::from_index(key as u32 as usize)
    }
}
