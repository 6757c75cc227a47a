//! P-values by simulation. They hold at any sample size, however skewed or rare a feature is.

use std::collections::BTreeMap;

use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::chi_square::{chi_square_tail, critical};
use super::features::{CHOICES, Features, ROUTES, WIDTH};
use super::moments::Moments;
use crate::random::Draw;

const MOST_DRAWS: u32 = 9_999;
/// The least p-value that a simulation gives. It stands for that or less.
pub const LEAST_P: f64 = 1.0 / (MOST_DRAWS + 1) as f64;

/// How often `draw` reaches `observed`. Once that is clearly often it stops, by Besag and
/// Clifford's rule, which keeps the p-value exact.
fn p_value(observed: f64, mut draw: impl FnMut(&mut Xoshiro256PlusPlus) -> f64) -> f64 {
    const ENOUGH: u32 = 50;
    let (mut rng, mut reached) = (Xoshiro256PlusPlus::seed_from_u64(0), 0);
    for draws in 1..=MOST_DRAWS {
        // A tie counts, even if rounding has broken it.
        reached += u32::from(draw(&mut rng) >= observed * (1.0 - 1e-5));
        if reached == ENOUGH {
            return f64::from(ENOUGH) / f64::from(draws);
        }
    }
    f64::from(reached + 1) * LEAST_P
}

/// How often `size` of the `pool`, dealt at random, score as high as the first `size` do.
fn p_of_first(size: usize, mut pool: Vec<u32>, mut score: impl FnMut(&[u32]) -> f64) -> f64 {
    p_value(score(&pool[..size]), |rng| {
        for dealt in 0..size {
            let other = dealt + rng.index(pool.len() - dealt);
            pool.swap(dealt, other);
        }
        score(&pool[..size])
    })
}

/// Whether the mean of the first `size` rows lies unusually far from that of all, whose
/// moments are `pooled`.
pub(super) fn p_of_mean(size: usize, mut rows: Vec<Features>, pooled: &Moments) -> f64 {
    // A poor shuffle shows in a walk's choices alone, where the other features would drown it.
    let views = [0..WIDTH, CHOICES..ROUTES].map(|features| {
        let metric = pooled.only(&features).gaussian(Moments::ROUNDING);
        // Each is measured against what chance would very rarely reach.
        let rare = critical(metric.degrees.ceil() as u32, LEAST_P);
        (features, metric, rare)
    });
    for index in 0..WIDTH {
        let mean = rows.iter().map(|row| f64::from(row[index])).sum::<f64>() / rows.len() as f64;
        rows.iter_mut().for_each(|row| row[index] -= mean as f32);
    }
    p_of_first(size, (0..rows.len() as u32).collect(), |dealt| {
        let mut sums = [0.0; WIDTH];
        for &row in dealt {
            sums.iter_mut().zip(&rows[row as usize]).for_each(|(sum, value)| *sum += value);
        }
        let scores = views
            .iter()
            .map(|(features, metric, rare)| metric.length(&sums, features.clone()) / rare);
        scores.fold(0.0, f64::max)
    })
}

/// Whether the first `size` of `names` have unusual frequencies among all, by Pearson's statistic.
/// With `only_repeats`, a name scores from its second time on.
pub(super) fn p_of_frequencies(size: usize, names: &[u64], only_repeats: bool) -> f64 {
    let (mut kinds, mut totals) = (BTreeMap::new(), vec![0_u32; names.len()]);
    let mut kind_of = |name| {
        let next = kinds.len() as u32;
        let kind = *kinds.entry(name).or_insert(next);
        totals[kind as usize] += 1;
        kind
    };
    let pool = names.iter().map(&mut kind_of).collect();
    let mut counts = vec![0_u32; kinds.len()];
    p_of_first(size, pool, |dealt| {
        dealt.iter().for_each(|&kind| counts[kind as usize] += 1);
        let score = |&kind: &u32| {
            let count = f64::from(std::mem::take(&mut counts[kind as usize]));
            count * (count - f64::from(only_repeats)) / f64::from(totals[kind as usize])
        };
        dealt.iter().map(score).sum()
    })
}

/// The p-value of Pearson's test that all outcomes are equally likely, given how often each came
/// up. It is at least [`LEAST_P`].
pub fn p_of_uniform(counts: &[u64]) -> f64 {
    let (total, kinds) = (counts.iter().sum::<u64>(), counts.len());
    let fair = total.max(1) as f64 / kinds as f64;
    let pearson =
        |counts: &[u64]| counts.iter().map(|&count| (count as f64 - fair).powi(2) / fair).sum();
    if fair >= 20.0 {
        return chi_square_tail(pearson(counts), kinds.saturating_sub(1) as u32).max(LEAST_P);
    }
    p_value(pearson(counts), |rng| {
        let mut drawn = vec![0; kinds];
        (0..total).for_each(|_| drawn[rng.index(kinds)] += 1);
        pearson(&drawn)
    })
}
