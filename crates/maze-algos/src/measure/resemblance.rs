//! Which generator made a maze, and how surely, found by simulating them all.
//!
//! Each generator's features are modelled as normal, and Bayes' rule weighs the models. They are
//! not quite normal, so the evidence is tempered by as much as suits mazes that no model has seen.

use maze_core::{AnyGrid, Grid, Layout, Maze, Unit};

use super::flaws::Flaws;
use crate::solve::distances;
use crate::statistics::{FEATURES, Features, Gaussian, Moments, Turn, features_of, simulate_each};
use crate::{GENERATORS, Generator, Knob, Recipe};

/// Larger mazes are compared with simulations of about this many cells.
const MOST_CELLS: usize = 64 * 64;
/// How many cells each generator carves, unless that makes too few or too many mazes.
const CELLS_SIMULATED: usize = 1_000_000;
/// One simulated maze in so many is held back from the model.
const HELD_BACK: usize = 5;

/// A generator that may have made a maze.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Likeness {
    /// The generator.
    pub generator: &'static Generator,
    /// The generators that cannot be told from it at this size.
    pub equals: Vec<&'static Generator>,
    /// The chance that it or an equal made the maze, if each such family was as likely beforehand.
    pub probability: f64,
    /// How far the maze lies from its typical maze, in standard deviations; about 1 for its own.
    pub distance: f64,
}

/// Names the makers of mazes. It keeps its simulations for the last few grids.
#[derive(Debug, Default)]
pub struct Resemblance(Vec<Models>);

impl Resemblance {
    /// Every generator that suits the grid of `maze`, the likeliest first. There is none if the maze
    /// is a map of tiles, is not perfect, or is unlike the mazes of them all.
    ///
    /// Mirroring a maze does not change the answer, nor does turning it.
    pub fn of(&mut self, maze: &Maze) -> Vec<Likeness> {
        if maze.unit() == Unit::Tile || !Flaws::of(maze).is_perfect() {
            return Vec::new();
        }
        let is_own = |models: &&Models| models.grid == *maze.grid();
        if !self.0.iter().any(|models| is_own(&models)) {
            self.0.truncate(15);
            self.0.splice(..0, Models::simulate(maze.grid()));
        }
        self.0.iter().find(is_own).map_or(Vec::new(), |models| models.weigh(maze))
    }
}

#[derive(Debug)]
struct Models {
    grid: AnyGrid,
    /// For a grid too large to simulate, the number of cells that its features are scaled to.
    scaled_to: Option<usize>,
    families: Vec<Family>,
    /// What the logarithm of the evidence is multiplied by.
    trust: f64,
}

/// Generators with the same odds.
#[derive(Debug)]
struct Family {
    generators: Vec<&'static Generator>,
    /// As they are, and on the transposed grid where that makes other mazes.
    models: Vec<Gaussian>,
    /// No maze of theirs lies further away than this.
    reach: f64,
}

impl Models {
    fn simulate(grid: &AnyGrid) -> Option<Self> {
        let small = shrunk(grid, MOST_CELLS)?;
        let scaled_to = (small != *grid).then(|| small.cell_count());
        let smaller = shrunk(grid, MOST_CELLS / 4).filter(|_| scaled_to.is_some());
        let runs = (CELLS_SIMULATED / small.cell_count()).clamp(400, 2500);
        let simulate = |generator, grid: &AnyGrid| {
            let features = |seed| features_of(&sample_maze(generator, grid, seed));
            simulate_each(runs, |seed| scaled(features(seed), grid, scaled_to))
        };
        let fitted = |rows: &[Features]| {
            let mut moments = Moments::default();
            rows[runs / HELD_BACK..].iter().for_each(|row| moments.add(row));
            moments
        };

        // Equals go by the first of them in the table, so the name does not depend on chance.
        let mut groups: Vec<(Vec<&Generator>, Moments, Vec<Features>)> = Vec::new();
        for generator in GENERATORS.iter().filter(|generator| generator.suits(grid)) {
            let rows = simulate(generator, &small);
            let moments = fitted(&rows);
            match groups.iter_mut().find(|group| !group.1.differs_from(&moments)) {
                Some(group) => group.0.push(generator),
                None => groups.push((vec![generator], moments, rows[..runs / HELD_BACK].to_vec())),
            }
        }

        let blur =
            Moments::ROUNDING + scaled_to.map_or(0.0, |cells| (cells as f64 / 1000.0).powi(2));
        let (mut families, mut held_back) = (Vec::new(), Vec::new());
        for (generators, moments, mut rows) in groups {
            let model = |turn: Turn, moments: Option<&Moments>| {
                let on = |grid| fitted(&simulate(generators[0], &turn.grid(grid)));
                let mut model = moments.cloned().unwrap_or_else(|| on(&small)).gaussian(blur);
                if let Some(smaller) = &smaller {
                    extrapolate(&mut model.mean, &on(smaller).mean(), [grid, &small, smaller]);
                }
                model
            };
            let mut models = vec![model(Turn::NONE, Some(&moments))];
            // Unless rows matter to a generator, its transposed mazes are like its own.
            let transposed = Turn::all(grid).find(|turn| turn.grid(grid) != *grid);
            models.extend(
                transposed.filter(|_| generators[0].needs_rows()).map(|turn| model(turn, None)),
            );

            let (old, new) = (moments.mean(), models[0].mean);
            for row in &mut rows {
                *row = std::array::from_fn(|index| row[index] + new[index] - old[index]);
            }
            let reach = 2.0 * rows.iter().map(|row| models[0].distance(row)).fold(1.0, f64::max);
            families.push(Family { generators, models, reach });
            held_back.push(rows);
        }
        let mut models = Self { grid: grid.clone(), scaled_to, families, trust: 1.0 };
        models.trust = models.best_trust(&held_back);
        Some(models)
    }

    /// For each family: the logarithm of the likelihood over all turns, and the least distance.
    fn evidence(&self, features: &Features) -> Vec<(f64, f64)> {
        let turn =
            |turn: Turn| (usize::from(turn.grid(&self.grid) != self.grid), turn.features(features));
        let turned: Vec<(usize, Features)> = Turn::all(&self.grid).map(turn).collect();
        let weigh = |family: &Family| {
            let (mut densities, mut least) = (Vec::new(), f64::INFINITY);
            for (model, features) in &turned {
                let Some(model) = family.models.get(*model) else { continue };
                let distance = model.distance(features);
                densities.push(model.ln_density(distance));
                least = least.min(distance);
            }
            (ln_mean_exp(&densities), least)
        };
        self.families.iter().map(weigh).collect()
    }

    /// The trust that gives the mazes held back from each family the best chance of its name.
    fn best_trust(&self, held_back: &[Vec<Features>]) -> f64 {
        let cases: Vec<(usize, Vec<(f64, f64)>)> = (held_back.iter().enumerate())
            .flat_map(|(family, rows)| rows.iter().map(move |row| (family, self.evidence(row))))
            .collect();
        // Where no maze is misnamed, a slight preference for caution settles it.
        let loss = |trust: &f64| {
            let surprise =
                |(family, evidence): &(usize, Vec<_>)| -ln_chances(evidence, *trust)[*family];
            cases.iter().map(surprise).sum::<f64>() + trust
        };
        let trusts = (1..=20).map(|step| f64::from(step) / 20.0).map(|trust| (loss(&trust), trust));
        trusts.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(1.0, |best| best.1)
    }

    fn weigh(&self, maze: &Maze) -> Vec<Likeness> {
        let evidence = self.evidence(&scaled(features_of(maze), &self.grid, self.scaled_to));
        let each = self.families.iter().zip(&evidence);
        if each.clone().all(|(family, (_, distance))| *distance > family.reach) {
            return Vec::new();
        }
        let mut all: Vec<Likeness> = (each.zip(ln_chances(&evidence, self.trust)))
            .map(|((family, (_, distance)), ln_chance)| Likeness {
                generator: family.generators[0],
                equals: family.generators[1..].to_vec(),
                probability: ln_chance.exp(),
                distance: (distance / family.models[0].degrees.max(1.0)).sqrt(),
            })
            .collect();
        all.sort_by(|a, b| b.probability.total_cmp(&a.probability));
        all
    }
}

/// Programs often start in a corner or the centre, so some of the simulations do.
fn sample_maze(generator: &'static Generator, grid: &AnyGrid, seed: u64) -> Maze {
    let mut recipe = Recipe::new(generator);
    let start = match seed % 12 {
        0 => grid.nth(0),
        1 => grid.nth(grid.cell_count() - 1),
        2 => Some(grid.centre(0)),
        _ => None,
    };
    recipe.knobs.start =
        start.filter(|_| generator.takes(Knob::Start)).map(|cell| grid.coord(cell).into());
    recipe.generate(grid, seed).expect("the generator suits the grid, which is small")
}

/// The grid itself, or else a plain one of its shape with about `most` cells.
fn shrunk(grid: &AnyGrid, most: usize) -> Option<AnyGrid> {
    // The random walks take the square of the way across, however few the cells.
    let across = || {
        let open = Maze::of_tiles(grid.clone());
        distances(&open, open.entrance()).max()
    };
    if grid.cell_count() <= most && across() <= 250 {
        return Some(grid.clone());
    }
    let layout = grid.layout();
    if layout.crossings.is_some() {
        let scale = (most as f64 / grid.cell_count() as f64).sqrt();
        return AnyGrid::new(layout.scaled(scale.min(1.0))?).ok();
    }
    let levels = layout.levels.min(8);
    // Rows may be longer than the width, as rings are.
    let boxed: u64 = [layout.width, layout.height, layout.levels].map(u64::from).iter().product();
    let side = (most as u32 / levels / (layout.places().ok()? / boxed).max(1) as u32).isqrt();
    let plain = Layout::new(layout.shape, layout.width.min(side), layout.height.min(side));
    AnyGrid::new(Layout { levels, ..plain }).ok()
}

/// The local features that so many cells of the same texture have; the others are dropped.
fn scaled(mut features: Features, grid: &AnyGrid, cells: Option<usize>) -> Features {
    if let Some(cells) = cells {
        for (value, feature) in features.iter_mut().zip(FEATURES.iter()) {
            *value *= f32::from(feature.is_local) * cells as f32 / grid.cell_count() as f32;
        }
    }
    features
}

/// The border disturbs a texture in proportion to the walls that it takes away. So the means on two
/// small grids tell the mean on a large one.
fn extrapolate(mean: &mut Features, on_smaller: &Features, grids: [&AnyGrid; 3]) {
    let [large, small, smaller] =
        grids.map(|grid| grid.all_walls().len() as f32 / grid.cell_count() as f32);
    let further =
        if small > smaller { ((large - small) / (small - smaller)).clamp(-3.0, 3.0) } else { 0.0 };
    mean.iter_mut().zip(on_smaller).for_each(|(mean, other)| *mean += (*mean - other) * further);
}

/// The logarithm of each family's chance.
fn ln_chances(evidence: &[(f64, f64)], trust: f64) -> Vec<f64> {
    let tempered: Vec<f64> =
        evidence.iter().map(|(ln_likelihood, _)| ln_likelihood * trust).collect();
    let total = ln_mean_exp(&tempered) + (tempered.len() as f64).ln();
    tempered.iter().map(|each| each - total).collect()
}

fn ln_mean_exp(values: &[f64]) -> f64 {
    let most = values.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    most + (values.iter().map(|value| (value - most).exp()).sum::<f64>() / values.len() as f64).ln()
}
