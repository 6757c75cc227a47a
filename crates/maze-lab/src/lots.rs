//! Seeded draws for choices that are no part of a maze, such as the order of a quiz.

use rand::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;

/// An endless row of numbers.
pub fn lots(seed: u64) -> impl Iterator<Item = u64> {
    let mut random = SplitMix64::seed_from_u64(seed);
    std::iter::repeat_with(move || random.next_u64())
}
