//! Every random choice, derived from `next_u64` alone.
//!
//! rand may change how it draws a range or shuffles in any minor release, and seeds must outlive
//! that. Each draw here is exactly fair, and none depends on the width of `usize`.

use maze_core::{Grid, Side, Sides};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// What the draws are for. Each purpose has its own stream, so that one never disturbs another.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Walls,
    Braid,
    Items,
    Ends,
    Rooms,
    Sparse,
    Crossings,
}

impl Stream {
    #[inline]
    pub fn of(self, seed: u64) -> Xoshiro256PlusPlus {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        (0..self as u8).for_each(|_| rng.jump());
        rng
    }
}

impl<R: Rng> Draw for R {}

/// Our own draws, from any source of random words.
pub(crate) trait Draw: Rng {
    /// A number below `bound`, by Lemire's multiplication.
    #[inline(always)]
    fn below(&mut self, bound: u64) -> u64 {
        self.fair_for(bound).1
    }

    /// An index into something of length `len`.
    #[inline(always)]
    fn index(&mut self, len: usize) -> usize {
        self.below(len as u64) as usize
    }

    /// `items` in random order, by Fisher and Yates.
    fn shuffled<T>(&mut self, mut items: Vec<T>) -> Vec<T> {
        (1..items.len()).rev().for_each(|last| items.swap(last, self.index(last + 1)));
        items
    }

    /// Two different indices into something of length `len`, which must be 2 or more.
    #[inline(always)]
    fn two_below(&mut self, len: usize) -> [usize; 2] {
        let [first, other] = self.one_below_each([len as u32, len as u32 - 1]);
        [first, other + u32::from(other >= first)].map(|index| index as usize)
    }

    /// A number below each of `bounds`, all from one draw. Their product must fit 64 bits.
    #[inline(always)]
    fn one_below_each<const N: usize>(&mut self, bounds: [u32; N]) -> [u32; N] {
        let mut word = self.fair_for(bounds.into_iter().map(u64::from).product()).0;
        bounds.map(|bound| take_digit(&mut word, bound))
    }

    /// One of `sides`, which belong to a cell of `grid` and must not be empty.
    #[inline(always)]
    fn side_among(&mut self, sides: Sides, grid: &impl Grid) -> Side {
        // Twelve and sixty divide by any count, so the draw need not wait for the sides to be known.
        match grid.side_count() {
            ..=4 => {
                Side::new((PICK_OF_FOUR[self.index(12)] >> (2 * (sides.bits() % 16)) & 3) as usize)
            }
            5 | 6 => PICK_OF_SIX[self.index(60)][sides.bits() as usize % 64],
            7 | 8 => sides.list()[self.index(sides.len()) % 8],
            _ => { sides }.nth(self.index(sides.len())).unwrap_or_default(),
        }
    }

    /// A word that, multiplied by `bound`, makes every upper half equally likely; and that half.
    #[inline(always)]
    fn fair_for(&mut self, bound: u64) -> (u64, u64) {
        loop {
            let word = self.next_u64();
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
        let (draw, sides) = (entry / 16, Sides::from_bits(entry as u64 % 16));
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
        let (draw, sides) = (entry / 64, Sides::from_bits(entry as u64 % 64));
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
    pub fn roll(&mut self, rng: &mut impl Rng) -> u32 {
        if self.rolls_left == 0 {
            (self.word, self.rolls_left) = (rng.fair_for(self.outcomes).0, self.rolls_per_word);
        }
        self.rolls_left -= 1;
        take_digit(&mut self.word, self.faces)
    }
}

/// A fair coin.
pub(crate) struct Coin(Die);

impl Coin {
    #[inline(always)]
    pub fn new() -> Self {
        Self(Die::new(2))
    }

    /// Tosses it.
    #[inline(always)]
    pub fn is_heads(&mut self, rng: &mut impl Rng) -> bool {
        self.0.roll(rng) == 1
    }
}

/// A run of coin tosses and then a number, which nearly always share one draw.
pub(crate) struct Tosses<'a, R> {
    rng: &'a mut R,
    /// The lower half is 32 coins, with 0 for heads. The upper half is for the number.
    word: u64,
}

impl<'a, R: Rng> Tosses<'a, R> {
    #[inline(always)]
    pub fn new(rng: &'a mut R) -> Self {
        Self { word: rng.next_u64(), rng }
    }

    /// Tosses until the first tails, or until there are `most` heads, and counts the heads.
    #[inline(always)]
    pub fn count_heads_until_tails(&mut self, most: u32) -> u32 {
        let mut heads = (self.word as u32).trailing_zeros().min(most);
        if heads >= 32 {
            std::hint::cold_path();
            while heads < most && self.rng.next_u64().is_multiple_of(2) {
                heads += 1;
            }
        }
        heads
    }

    /// A number below `bound`.
    #[inline(always)]
    pub fn random_below(self, bound: u32) -> u32 {
        let product = (self.word >> 32) * u64::from(bound);
        if bound > 32 || (product as u32) < bound {
            std::hint::cold_path();
            if bound > 32 || (product as u32) < bound.wrapping_neg() % bound {
                return self.rng.below(bound.into()) as u32;
            }
        }
        (product >> 32) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_side_of_every_set_is_picked_by_equally_many_draws() {
        for bits in 1..16 {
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
            let picks =
                |side| PICK_OF_SIX.iter().filter(|row| row[sides.bits() as usize] == side).count();
            assert!(sides.into_iter().all(|side| picks(side) == 60 / sides.len()));
        }
    }

    #[test]
    fn a_huge_bound_shows_no_bias() {
        // Without rejection, multiples of three would come up half the time.
        let mut rng = Stream::Walls.of(1);
        let multiples = (0..30_000).filter(|_| rng.below(3 << 62).is_multiple_of(3)).count();
        assert!((9_500..10_500).contains(&multiples), "{multiples}");
    }
}
