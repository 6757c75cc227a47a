//! Every random choice, derived from `next_u64` alone.
//!
//! rand may change how it draws a range or shuffles in any minor release, and seeds must outlive
//! that. Each draw here is exactly fair, and none depends on the width of `usize`.

use maze_core::{Grid, Id, Side, Sides, Wall};
use rand::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

/// What the draws are for. Each purpose has its own stream, so that one never disturbs another.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Walls,
    Braid,
    Items,
}

pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    #[inline]
    pub fn new(seed: u64, stream: Stream) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        (0..stream as u8).for_each(|_| rng.jump());
        Self(rng)
    }

    /// Sixty-four fair coins.
    #[inline(always)]
    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number below `bound`, by Lemire's multiplication.
    #[inline(always)]
    pub fn below(&mut self, bound: u64) -> u64 {
        self.fair_for(bound).1
    }

    /// An index into something of length `len`.
    #[inline(always)]
    pub fn index(&mut self, len: usize) -> usize {
        self.below(len as u64) as usize
    }

    /// A number below `first` and one below `second`, for the price of one draw.
    #[inline(always)]
    pub fn below_both(&mut self, first: u32, second: u32) -> (u32, u32) {
        let mut word = self.fair_for(u64::from(first) * u64::from(second)).0;
        (take_digit(&mut word, first), take_digit(&mut word, second))
    }

    /// How many tosses of a coin come up heads before the first tails, but `most` at most; and then
    /// a number from 0 up to that count. One draw nearly always serves both.
    #[inline(always)]
    pub fn heads_and_one_of_them(&mut self, most: u32) -> (u32, u32) {
        let word = self.word();
        let heads = (word as u32).trailing_zeros().min(most);
        let product = (word >> 32) * u64::from(heads + 1);
        if heads < 32 && product as u32 > heads {
            return (heads, (product >> 32) as u32);
        }
        std::hint::cold_path();
        if heads < 32 && product as u32 >= (heads + 1).wrapping_neg() % (heads + 1) {
            return (heads, (product >> 32) as u32);
        }
        let mut heads = heads;
        while (32..most).contains(&heads) && self.word().is_multiple_of(2) {
            heads += 1;
        }
        (heads, self.below(u64::from(heads) + 1) as u32)
    }

    /// One of `sides`, which belong to a cell of `grid` and must not be empty.
    #[inline(always)]
    pub fn side(&mut self, sides: Sides, grid: &impl Grid) -> Side {
        // Twelve and sixty divide by any count, so the draw need not wait for the sides to be known.
        match grid.side_count() {
            ..=4 => {
                Side::new((PICK_OF_FOUR[self.index(12)] >> (2 * (sides.bits() % 16)) & 3) as usize)
            }
            5 | 6 => PICK_OF_SIX[self.index(60)][usize::from(sides.bits() % 64)],
            _ => sides.list()[self.index(sides.len()) % 8],
        }
    }

    /// A word that, multiplied by `bound`, makes every upper half equally likely; and that half.
    #[inline(always)]
    fn fair_for(&mut self, bound: u64) -> (u64, u64) {
        loop {
            let word = self.word();
            let product = u128::from(word) * u128::from(bound);
            if product as u64 >= bound || is_fair(product as u64, bound) {
                return (word, (product >> 64) as u64);
            }
        }
    }
}

/// Whether a product with this lower half is not among the few that would favour some numbers.
#[inline(always)]
fn is_fair(low: u64, bound: u64) -> bool {
    std::hint::cold_path();
    low >= bound.wrapping_neg() % bound
}

/// Reads `word` as a fraction, and takes its first digit in base `base`.
#[inline(always)]
fn take_digit(word: &mut u64, base: u32) -> u32 {
    let product = u128::from(*word) * u128::from(base);
    *word = product as u64;
    (product >> 64) as u32
}

/// For each draw from twelve, the side picked from each of the sixteen sets, at two bits each.
const PICK_OF_FOUR: &[u32; 12] = &{
    let mut table = [0; 12];
    let mut entry: usize = 0;
    while entry < 12 * 16 {
        let (draw, sides) = (entry / 16, Sides::from_bits(entry as u8 % 16));
        table[draw] |=
            (sides.list()[draw * sides.len() / 12].number() as u32) << (2 * sides.bits());
        entry += 1;
    }
    table
};

/// For each draw from sixty, the side picked from each of the sixty-four sets.
static PICK_OF_SIX: [[Side; 64]; 60] = {
    let (mut table, mut entry) = ([[Side::new(0); 64]; 60], 0);
    while entry < 60 * 64 {
        let (draw, sides) = (entry / 64, Sides::from_bits(entry as u8 % 64));
        table[draw][entry % 64] = sides.list()[draw * sides.len() / 60];
        entry += 1;
    }
    table
};

/// A die that gets many rolls from each draw.
pub(crate) struct Die {
    faces: u32,
    rolls_per_word: u32,
    /// `faces` to the power of `rolls_per_word`.
    outcomes: u64,
    word: u64,
    rolls_left: u32,
}

impl Die {
    #[inline(always)]
    pub fn new(faces: u32) -> Self {
        // Eight spare bits make a rejected word rare.
        let rolls_per_word = 56 / (faces.max(2) - 1).ilog2().saturating_add(1);
        let outcomes = u64::from(faces).pow(rolls_per_word);
        Self { faces, rolls_per_word, outcomes, word: 0, rolls_left: 0 }
    }

    /// A number below the die's number of faces.
    #[inline(always)]
    pub fn roll(&mut self, random: &mut Random) -> u32 {
        if self.rolls_left == 0 {
            (self.word, self.rolls_left) = (random.fair_for(self.outcomes).0, self.rolls_per_word);
        }
        self.rolls_left -= 1;
        take_digit(&mut self.word, self.faces)
    }
}

/// A random weight for every wall, computed on demand and so the same in any order of asking.
#[derive(Clone, Copy)]
pub(crate) struct Weights(u64);

impl Weights {
    pub fn new(random: &mut Random) -> Self {
        Self(random.word())
    }

    /// The wall's weight in the upper half and its index in the lower, so that no two are equal.
    #[inline(always)]
    pub fn key(self, wall: Wall) -> u64 {
        // One word serves two walls.
        let index = wall.index() as u64;
        self.word(index / 2) >> (32 * (index % 2)) << 32 | index
    }

    /// The keys of the two walls that belong to a cell of a [`Square`](maze_core::Square).
    #[inline(always)]
    pub fn keys_east_and_south(self, cell_index: usize) -> [u64; 2] {
        // This stops the compiler from hashing two cells at once, which is slower on plain x86-64.
        std::hint::black_box(());
        let word = self.word(cell_index as u64);
        [0, 1].map(|n| word >> (32 * n) << 32 | (2 * cell_index as u64 + n))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_side_of_every_set_is_picked_by_equally_many_draws() {
        for bits in 1..16_u8 {
            let sides = Sides::from_bits(bits);
            for side in sides {
                let picks = |answers: &&u32| (*answers >> (2 * bits) & 3) as usize == side.number();
                assert_eq!(PICK_OF_FOUR.iter().filter(picks).count(), 12 / sides.len());
            }
        }
    }

    #[test]
    fn so_is_every_side_of_a_hex() {
        for sides in (1..64).map(Sides::from_bits) {
            let picks = |side| {
                PICK_OF_SIX.iter().filter(|row| row[usize::from(sides.bits())] == side).count()
            };
            assert!(sides.into_iter().all(|side| picks(side) == 60 / sides.len()));
        }
    }

    #[test]
    fn a_huge_bound_shows_no_bias() {
        // Without rejection, multiples of three would come up half the time.
        let mut random = Random::new(1, Stream::Walls);
        let multiples = (0..30_000).filter(|_| random.below(3 << 62).is_multiple_of(3)).count();
        assert!((9_500..10_500).contains(&multiples), "{multiples}");
    }
}
