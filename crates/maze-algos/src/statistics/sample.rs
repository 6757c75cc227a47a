//! Many perfect mazes on one grid, reduced to what the tests need.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use maze_core::{AnyGrid, Id, Maze};
#[cfg(feature = "parallel")]
use rayon::prelude::*;

use super::chi_square::chi_square_tail;
use super::count::features_of;
use super::features::{Features, WIDTH};
use super::moments::{Gaussian, Moments};
use super::permutation::{p_of_frequencies, p_of_mean};
use super::turn::Turn;

/// Seeds that nobody is likely to have typed, so that a maze is never compared with itself.
const FIRST_SEED: u64 = 0x7e57_ab1e_0000_0000;

/// What `work` makes of each number below `count`, in order, on all threads.
fn each<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync + Send) -> Vec<T> {
    #[cfg(feature = "parallel")]
    return (0..count).into_par_iter().map(work).collect();
    #[cfg(not(feature = "parallel"))]
    (0..count).map(work).collect()
}

/// What `work` makes of `count` seeds, which are always the same.
pub fn simulate_each<T: Send>(count: usize, work: impl Fn(u64) -> T + Sync + Send) -> Vec<T> {
    each(count, |run| work(FIRST_SEED + run as u64))
}

/// Many perfect mazes on one grid.
#[derive(Clone, Debug)]
pub struct Sample {
    /// The moments of their features.
    pub moments: Moments,
    /// For each wall's index, the share of them in which it is open.
    pub open: Vec<f64>,
    /// A hash of each maze's passages.
    pub names: Vec<u64>,
    /// The normal distribution that fits their features.
    pub gaussian: Gaussian,
    /// The features, summed over each whole bundle of mazes.
    bundles: Vec<Features>,
}

impl Sample {
    /// Of `mazes`, which lie on `grid`. To keep a test short, it deals them out `bundle` at a time;
    /// both of its samples must agree on that.
    pub fn of(grid: &AnyGrid, mazes: &[Maze], bundle: usize) -> Self {
        Self::gather(grid, mazes.len(), bundle, |number| &mazes[number])
    }

    /// Of the mazes that `make` gives for `count` seeds, which are always the same.
    pub fn simulate(
        grid: &AnyGrid,
        count: usize,
        bundle: usize,
        make: impl Fn(u64) -> Maze + Sync,
    ) -> Self {
        Self::gather(grid, count, bundle, |run| make(FIRST_SEED + run as u64))
    }

    fn gather<M: std::borrow::Borrow<Maze>>(
        grid: &AnyGrid,
        count: usize,
        bundle: usize,
        maze: impl Fn(usize) -> M + Sync,
    ) -> Self {
        const BATCHES: usize = 8;
        let bundle = bundle.max(1);
        let length = count.div_ceil(BATCHES).next_multiple_of(bundle);
        let batches = each(BATCHES, |batch| {
            let (mut moments, mut open) = (Moments::default(), vec![0_u32; grid.wall_bound()]);
            let (mut names, mut bundles, mut sums) = (Vec::new(), Vec::new(), [0.0; WIDTH]);
            for number in batch * length..count.min((batch + 1) * length) {
                let maze = maze(number);
                let (maze, features) = (maze.borrow(), features_of(maze.borrow()));
                moments.add(&features);
                maze.passages().iter().for_each(|wall| open[wall.index()] += 1);
                names.push(Self::name(maze));
                sums.iter_mut().zip(features).for_each(|(sum, value)| *sum += value);
                if (number + 1) % bundle == 0 {
                    bundles.push(std::mem::replace(&mut sums, [0.0; WIDTH]));
                }
            }
            (moments, open, names, bundles)
        });
        let (mut moments, mut names, mut bundles) = (Moments::default(), Vec::new(), Vec::new());
        for batch in &batches {
            moments.merge(&batch.0, Turn::NONE);
            names.extend(&batch.2);
            bundles.extend(&batch.3);
        }
        let times_open = |wall: usize| batches.iter().map(|batch| batch.1[wall]).sum::<u32>();
        let open = (0..grid.wall_bound()).map(|wall| f64::from(times_open(wall)) / count as f64);
        let gaussian = moments.gaussian(Moments::ROUNDING);
        Self { moments, open: open.collect(), names, gaussian, bundles }
    }

    /// What stands for `maze` among the [`names`](Self::names).
    pub fn name(maze: &Maze) -> u64 {
        BuildHasherDefault::<DefaultHasher>::default().hash_one(maze.passages())
    }

    /// The number of mazes that are the same as an earlier one.
    pub fn repeats(&self) -> usize {
        self.names.len() - self.names.iter().collect::<std::collections::HashSet<_>>().len()
    }

    /// About how many bytes it takes.
    pub fn memory(&self) -> usize {
        8 * (self.open.len() + self.names.len())
            + size_of::<Features>() * (self.bundles.len() + 3 * WIDTH)
    }

    /// How far the mean features, after `turn`, lie from those of a large `reference`, squared and
    /// in standard errors. By chance it is about a chi-square with the reference's degrees.
    pub fn departure(&self, turn: Turn, reference: &Self) -> f64 {
        let [own, other] = [self, reference].map(|sample| sample.names.len() as f64);
        // A covariance that is estimated makes distances too long, by this much on average.
        let correction = (1.0 - reference.gaussian.degrees / other).max(0.1);
        let distance = reference.gaussian.distance(&turn.features(&self.moments.mean()));
        distance * correction / (1.0 / own + 1.0 / other)
    }

    /// The p-value of an exact test that these mazes, after `turn`, have the mean features of
    /// `reference`. It allows for chance in both.
    pub fn p_of_features(&self, turn: Turn, reference: &Self) -> f64 {
        // The metric comes from both samples, so it is the same however they are dealt.
        let mut pooled = reference.moments.clone();
        pooled.merge(&self.moments, turn);
        let turned = self.bundles.iter().map(|bundle| turn.features(bundle));
        let rows = turned.chain(reference.bundles.iter().copied()).collect();
        p_of_mean(self.bundles.len(), rows, &pooled)
    }

    /// Whether most of its mazes came up more than once, as on a tiny grid.
    pub fn is_exhaustive(&self) -> bool {
        2 * self.repeats() > self.names.len()
    }

    /// The p-value of an exact test that the mazes with these `names` come up as often as they do
    /// here. Unless this sample [is exhaustive](Self::is_exhaustive), only repeats can tell.
    pub fn p_of_whole_mazes(&self, names: &[u64]) -> f64 {
        p_of_frequencies(names.len(), &[names, &self.names].concat(), !self.is_exhaustive())
    }
}

impl Moments {
    /// Whether two large samples are beyond doubt of different odds.
    pub fn differs_from(&self, other: &Self) -> bool {
        let mut pooled = self.clone();
        pooled.merge(other, Turn::NONE);
        let gaussian = pooled.gaussian(Self::ROUNDING);
        let share = self.count() as f64 / other.count() as f64;
        let departure = gaussian.distance(&self.mean()) * pooled.count() as f64 * share;
        chi_square_tail(departure, gaussian.degrees.ceil() as u32) < 1e-6
    }
}
