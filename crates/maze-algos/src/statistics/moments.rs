//! The mean and covariance of the features, and distances in their terms.

use std::array::from_fn;
use std::ops::Range;

use super::features::{Features, WIDTH};
use super::turn::Turn;

type Row = [f64; WIDTH];

/// The sums behind a mean and a covariance. For whole counts they are exact.
#[derive(Clone, Debug)]
pub struct Moments {
    count: usize,
    sums: Row,
    /// Of each feature with those up to it.
    products: Vec<Row>,
}

impl Default for Moments {
    fn default() -> Self {
        Self { count: 0, sums: [0.0; WIDTH], products: vec![[0.0; WIDTH]; WIDTH] }
    }
}

impl Moments {
    /// The variance of rounding to a whole count.
    pub(crate) const ROUNDING: f64 = 1.0 / 12.0;

    pub(crate) fn add(&mut self, features: &Features) {
        let row = features.map(f64::from);
        self.count += 1;
        add_times(&mut self.sums, &row, 1.0);
        for (index, products) in self.products.iter_mut().enumerate() {
            add_times(&mut products[..=index], &row, row[index]);
        }
    }

    /// Takes in the mazes of `other`, each after `turn`.
    pub(crate) fn merge(&mut self, other: &Self, turn: Turn) {
        self.count += other.count;
        add_times(&mut self.sums, &turn.features(&other.sums), 1.0);
        let source: [usize; WIDTH] = turn.features(&from_fn(|index| index));
        for (i, j) in (0..WIDTH).flat_map(|i| (0..=i).map(move |j| (i, j))) {
            self.products[i][j] +=
                other.products[source[i].max(source[j])][source[i].min(source[j])];
        }
    }

    /// The same, had every feature outside `kept` been zero.
    pub(super) fn only(&self, kept: &Range<usize>) -> Self {
        let keep =
            |row: &Row| from_fn(|index| if kept.contains(&index) { row[index] } else { 0.0 });
        let row =
            |index| if kept.contains(&index) { keep(&self.products[index]) } else { [0.0; WIDTH] };
        Self { count: self.count, sums: keep(&self.sums), products: (0..WIDTH).map(row).collect() }
    }

    /// The number of mazes.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The mean of each feature.
    pub fn mean(&self) -> Features {
        self.sums.map(|sum| (sum / self.count.max(1) as f64) as f32)
    }

    /// The standard deviation of the feature with this index.
    pub fn deviation(&self, index: usize) -> f64 {
        self.covariance(index, index).max(0.0).sqrt()
    }

    fn covariance(&self, i: usize, j: usize) -> f64 {
        let count = self.count.max(2) as f64;
        (self.products[i][j] - self.sums[i] * self.sums[j] / count) / (count - 1.0)
    }

    /// The normal distribution with these moments, and `blur` more variance in every feature. That
    /// makes room for features that never varied, or that follow from others.
    pub(crate) fn gaussian(&self, blur: f64) -> Gaussian {
        // Elimination turns the covariance into its Cholesky factor, and the identity into the inverse.
        let mut rest: Vec<Row> = (0..WIDTH)
            .map(|i| from_fn(|j| self.covariance(i.max(j), i.min(j)) + blur * f64::from(i == j)))
            .collect();
        let mut inverse: Vec<Row> = (0..WIDTH).map(|i| from_fn(|j| f64::from(i == j))).collect();
        let mut ln_volume = 0.0;
        for i in 0..WIDTH {
            let (pivot, pivot_inverse, variance) = (rest[i], inverse[i], rest[i][i].max(blur));
            for below in i + 1..WIDTH {
                add_times(&mut rest[below][below..], &pivot[below..], -pivot[below] / variance);
                add_times(&mut inverse[below][..=i], &pivot_inverse, -pivot[below] / variance);
            }
            inverse[i] = pivot_inverse.map(|value| value / variance.sqrt());
            ln_volume += variance.ln() / 2.0;
        }
        let blurred: f64 = inverse.iter().flatten().map(|value| value * value * blur).sum();
        Gaussian {
            mean: self.mean(),
            columns: (0..WIDTH).map(|j| from_fn(|i| inverse[i][j] as f32)).collect(),
            ln_volume,
            degrees: WIDTH as f64 - blurred,
        }
    }
}

#[inline(always)]
fn add_times(sums: &mut [f64], row: &[f64], times: f64) {
    sums.iter_mut().zip(row).for_each(|(sum, value)| *sum += value * times);
}

/// A normal distribution of the features.
#[derive(Clone, Debug)]
pub struct Gaussian {
    /// Its middle.
    pub mean: Features,
    /// The mean [`distance`](Self::distance) of its own mazes: how many features vary freely.
    pub degrees: f64,
    /// Of the triangular matrix that makes the features independent, each with a variance of 1.
    columns: Vec<Features>,
    ln_volume: f64,
}

impl Gaussian {
    /// The squared Mahalanobis distance of `features` from the middle.
    pub fn distance(&self, features: &Features) -> f64 {
        self.length(&from_fn(|index| features[index] - self.mean[index]), 0..WIDTH)
    }

    /// The squared length of these `features` of `step`, in standard deviations.
    pub(super) fn length(&self, step: &Features, features: Range<usize>) -> f64 {
        let mut white = [0.0; WIDTH];
        for (column, times) in self.columns[features.clone()].iter().zip(&step[features]) {
            white.iter_mut().zip(column).for_each(|(sum, value)| *sum += value * times);
        }
        white.iter().map(|value| value * value).sum::<f32>().into()
    }

    /// The logarithm of the density at this [`distance`](Self::distance), less a constant.
    pub(crate) fn ln_density(&self, distance: f64) -> f64 {
        -distance / 2.0 - self.ln_volume
    }
}
