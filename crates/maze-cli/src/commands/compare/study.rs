//! Makes and measures the mazes of a comparison.

use anyhow::{Context, Result};
use maze_algos::measure::{MEASURES, Scale, Summary, Texture};
use maze_algos::solve::{Outcome, Solver};
use maze_core::{AnyGrid, Grid, Maze, Point};

use super::findings::{Column, Findings, Value};
use crate::blueprint::Blueprint;
use crate::remake::Remake;
use crate::system::Progress;
use crate::{batches, resize};

pub struct Study {
    pub grid: AnyGrid,
    pub blueprints: Vec<Blueprint>,
    pub seed: u64,
    pub runs: u64,
    pub remake: Remake,
}

impl Study {
    /// Applies `measure` to every maze on `grid`. `take` gets each result, in order, with the
    /// number of its generator.
    pub fn survey<T: Send>(
        &self,
        grid: &AnyGrid,
        measure: impl Fn(Maze) -> T + Sync,
        mut take: impl FnMut(usize, T),
    ) -> Result<()> {
        let blueprints: Vec<Blueprint> =
            self.blueprints.iter().map(|blueprint| blueprint.on(grid)).collect();
        let total = self.runs * blueprints.len() as u64;
        let progress = Progress::new("Measuring", total);
        let one = |number: u64| {
            let (run, generator) =
                (number / blueprints.len() as u64, (number % blueprints.len() as u64) as usize);
            Ok((generator, measure(blueprints[generator].make(self.seed.wrapping_add(run))?)))
        };
        let batch = |numbers: std::ops::Range<u64>| {
            numbers
                .map(one)
                .collect::<Result<Vec<_>>>()
                .inspect(|results| progress.advance(results.len()))
        };
        batches::in_order(total, grid.cell_count(), batch, |results| {
            results.into_iter().for_each(|(generator, result)| take(generator, result));
            Ok(())
        })
    }

    /// For each generator, the mean and deviation of each of the `count` figures of a maze.
    pub fn summarise(
        &self,
        grid: &AnyGrid,
        count: usize,
        figures: impl Fn(&Maze) -> Vec<Option<f64>> + Sync,
    ) -> Result<Vec<Vec<Option<Value>>>> {
        let mut rows: Vec<Vec<Option<Summary>>> = vec![vec![None; count]; self.blueprints.len()];
        self.survey(
            grid,
            |maze| figures(&maze),
            |generator, figures| {
                for (summary, figure) in rows[generator].iter_mut().zip(figures) {
                    figure
                        .into_iter()
                        .for_each(|figure| summary.get_or_insert_default().add(figure));
                }
            },
        )?;
        let value =
            |summary: Summary| Value { mean: summary.mean(), deviation: Some(summary.deviation()) };
        Ok(rows
            .into_iter()
            .map(|row| row.into_iter().map(|summary| summary.map(value)).collect())
            .collect())
    }

    pub fn textures(&self) -> Result<Findings> {
        let figures = |maze: &Maze| {
            let texture = Texture::of(maze);
            MEASURES.iter().map(|measure| (measure.value)(&texture)).collect()
        };
        Ok(Findings {
            caption: format!("Mean ± standard deviation over {}", self.sample()),
            columns: MEASURES
                .iter()
                .map(|measure| Column::new(measure.key, measure.title, measure.scale))
                .collect(),
            values: self.summarise(&self.grid, MEASURES.len(), figures)?,
            details: Vec::new(),
        })
    }

    /// A search that gives up is left out of its solver's mean.
    pub fn searches(&self) -> Result<Findings> {
        let figures = |maze: &Maze| {
            let searches = Solver::ALL.iter().map(|solver| solver.solve(maze));
            let share = |examined: usize| examined as f64 / maze.grid().cell_count() as f64;
            searches
                .map(|search| {
                    (!matches!(search.outcome, Outcome::GaveUp(_))).then(|| share(search.examined))
                })
                .collect()
        };
        let column =
            |solver: &Solver| Column::new(&solver_key(solver), solver.title(), Scale::Share);
        Ok(Findings {
            caption: format!("Share of the cells examined, over {}", self.sample()),
            columns: Solver::ALL.iter().map(column).collect(),
            values: self.summarise(&self.grid, Solver::ALL.len(), figures)?,
            details: Vec::new(),
        })
    }

    /// Such as `100 mazes of 40x40 cells`.
    pub fn sample(&self) -> String {
        format!(
            "{} maze{} of {}",
            self.runs,
            if self.runs == 1 { "" } else { "s" },
            resize::describe(&self.grid)
        )
    }

    /// Each generator's first maze, on a smaller grid if it would not fit `room`.
    pub fn specimens(&self, room: Point) -> Result<Vec<(Blueprint, Maze)>> {
        let grid = resize::fitted(&self.grid, room)
            .context("this grid is too large to show; use fewer levels, or -o figures.csv")?;
        let specimen = |blueprint: Blueprint| Ok((blueprint.clone(), blueprint.make(self.seed)?));
        self.blueprints.iter().map(|blueprint| blueprint.on(&grid)).map(specimen).collect()
    }
}

/// The key of a solver's column in [`Study::searches`].
pub fn solver_key(solver: &Solver) -> String {
    solver.name().replace('-', "_")
}
