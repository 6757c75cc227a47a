//! Which generator could have made a maze, found by simulating them all.

use maze_core::{AnyGrid, Beyond, Grid, Heading, Layout, Maze, Unit, with_grid};
#[cfg(feature = "parallel")]
use rayon::prelude::*;

use super::census::Census;
use super::texture::ratio;
use super::{Summary, Texture};
use crate::solve::distances;
use crate::{GENERATORS, Generator, Recipe};

/// Larger mazes are compared with simulations of about this many cells.
const MOST_CELLS: usize = 128 * 128;
const RUNS: u64 = 48;
/// Seeds that nobody is likely to have typed, so that a maze is never compared with itself.
const FIRST_SEED: u64 = 0x7e57_ab1e_0000_0000;
/// A maze fits a generator if its features lie, in root mean square, this many deviations away.
const FITS: f64 = 2.2;
/// Two generators cannot be told apart if their means lie as close as this.
const ALIKE: f64 = 0.55;

/// A generator whose mazes look like the one examined.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Likeness {
    /// The generator.
    pub generator: &'static Generator,
    /// The generators that cannot be told from it at this size.
    pub equals: Vec<&'static Generator>,
    /// How far the maze lies from its typical maze, in standard deviations; about 1 for its own.
    pub distance: f64,
}

/// The generators that fit `maze`, the likeliest first. None does if it is a map of tiles.
///
/// Mirroring a maze does not change the answer, nor does turning one that is as wide as it is high.
pub fn resemblance(maze: &Maze) -> Vec<Likeness> {
    let Some(grid) = grid_to_simulate(maze).filter(|_| maze.unit() == Unit::Cell) else {
        return Vec::new();
    };
    let same_size = &grid == maze.grid();
    let observed = features(maze, same_size);

    let suited: Vec<&Generator> =
        GENERATORS.iter().filter(|generator| generator.suits(maze.grid())).collect();
    #[cfg(feature = "parallel")]
    let each = suited.par_iter().with_max_len(1);
    #[cfg(not(feature = "parallel"))]
    let each = suited.iter();
    let models: Vec<Model> =
        each.map(|generator| Model::simulate(generator, &grid, same_size)).collect();

    // Equals go by the first of them in the table, so the name does not depend on chance.
    let mut groups: Vec<Vec<&Model>> = Vec::new();
    for model in &models {
        match groups.iter_mut().find(|group| group[0].is_like(model)) {
            Some(group) => group.push(model),
            None => groups.push(vec![model]),
        }
    }
    let least = |group: &[&Model], of: fn(&Model, &[f64]) -> f64| {
        group.iter().map(|model| of(model, &observed)).fold(f64::INFINITY, f64::min)
    };
    groups.retain(|group| least(group, Model::distance) < FITS);
    groups.sort_by(|a, b| least(a, Model::surprise).total_cmp(&least(b, Model::surprise)));
    let likeness = |group: Vec<&Model>| Likeness {
        generator: group[0].generator,
        equals: group[1..].iter().map(|model| model.generator).collect(),
        distance: least(&group, Model::distance),
    };
    groups.into_iter().map(likeness).collect()
}

fn grid_to_simulate(maze: &Maze) -> Option<AnyGrid> {
    let (grid, layout) = (maze.grid(), maze.grid().layout());
    // The random walks take the square of the way across, however few the cells.
    let across = || {
        let open = Maze::of_tiles(grid.clone());
        distances(&open, open.entrance()).max()
    };
    if grid.cell_count() <= MOST_CELLS && across() <= 500 {
        return Some(grid.clone());
    }
    let levels = layout.levels.min(8);
    // Rows may be longer than the width, as rings are.
    let per_place = layout.places().ok()?
        / [layout.width, layout.height, layout.levels].map(u64::from).iter().product::<u64>();
    let side = (MOST_CELLS as u32 / levels / per_place.max(1) as u32).isqrt();
    AnyGrid::new(Layout {
        levels,
        ..Layout::new(layout.shape, layout.width.min(side), layout.height.min(side))
    })
    .ok()
}

/// Figures of texture that stay the same when the maze is turned or mirrored.
fn features(maze: &Maze, with_size_dependent: bool) -> Vec<f64> {
    // Leaving out the border keeps the shares alike at every size.
    let least_sides = if with_size_dependent { 0 } else { inner_sides(maze.grid()) };
    let census = with_grid!(maze.grid(), |grid| {
        let inner = grid.cells().filter(|&cell| grid.sides(cell).len() >= least_sides);
        Census::take(grid, maze.passages(), inner, |_, _| {})
    });
    let cells = census.degrees.iter().sum();
    let share = |count: usize| ratio(count, cells);
    let mut features: Vec<f64> = census.degrees[1..5].iter().map(|&count| share(count)).collect();
    features.push(share(census.straights()));

    let compass = [Heading::North, Heading::East, Heading::South, Heading::West];
    let dead_ends = compass.map(|way| census.sum(|kind| kind.headings() == 1 && kind.opens(way)));
    let turns = [0, 1, 2, 3].map(|n| {
        census.sum(|kind| {
            kind.is_corridor() && kind.opens(compass[n]) && kind.opens(compass[(n + 1) % 4])
        })
    });
    for counts in [dead_ends, turns] {
        let opposed = [counts[0].abs_diff(counts[2]), counts[1].abs_diff(counts[3])];
        features.push(share(opposed[0] + opposed[1]));
        features.push(share((counts[0] + counts[2]).abs_diff(counts[1] + counts[3])));
    }

    let texture = Texture::of(maze);
    features.extend([texture.river, texture.horizontal_bias.abs()]);
    if with_size_dependent {
        features.push((texture.longest_path as f64).ln_1p());
    }
    features
}

/// The mean and deviation of each feature over one generator's mazes.
struct Model {
    generator: &'static Generator,
    features: Vec<(f64, f64)>,
}

impl Model {
    fn simulate(generator: &'static Generator, grid: &AnyGrid, same_size: bool) -> Self {
        let mazes = (0..RUNS)
            .filter_map(|run| Recipe::new(generator).generate(grid, FIRST_SEED + run).ok());
        let runs: Vec<Vec<f64>> = mazes.map(|maze| features(&maze, same_size)).collect();
        // A feature that never varied may still differ by a cell.
        let least_deviation = 0.5 / grid.cell_count() as f64;
        let summarise = |feature: usize| {
            let summary: Summary = runs.iter().map(|run| run[feature]).collect();
            (summary.mean(), summary.deviation().max(least_deviation))
        };
        Self { generator, features: (0..runs.first().map_or(0, Vec::len)).map(summarise).collect() }
    }

    fn distance(&self, observed: &[f64]) -> f64 {
        let squares = self
            .features
            .iter()
            .zip(observed)
            .map(|((mean, deviation), x)| ((x - mean) / deviation).powi(2));
        (squares.sum::<f64>() / observed.len() as f64).sqrt()
    }

    /// The negative log-likelihood, if each feature is normal.
    fn surprise(&self, observed: &[f64]) -> f64 {
        let spread: f64 = self.features.iter().map(|(_, deviation)| deviation.ln()).sum();
        self.distance(observed).powi(2) * observed.len() as f64 / 2.0 + spread
    }

    fn is_like(&self, other: &Self) -> bool {
        self.distance(&other.features.iter().map(|&(mean, _)| mean).collect::<Vec<_>>()) < ALIKE
    }
}

/// The fewest sides that a cell has away from the border, judged by a sample.
fn inner_sides(grid: &AnyGrid) -> usize {
    let (geometry, stairs) = (grid.geometry(), grid.layout().levels.min(3) as usize - 1);
    let numbers = (0..grid.cell_count()).step_by((grid.cell_count() / 997) | 1);
    let inner = numbers
        .filter_map(|number| grid.nth(number))
        .filter(|&cell| geometry.edges(cell).all(|edge| edge.beyond != Beyond::Nothing));
    let fewest = inner.map(|cell| geometry.edges(cell).count() + stairs).min();
    let most = grid.cells().map(|cell| grid.sides(cell).len()).max().unwrap_or(0);
    fewest.unwrap_or(most).min(most)
}
