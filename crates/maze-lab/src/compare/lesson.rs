//! Gathers the recordings, tables and charts of the lesson page.

use maze_algos::solve::{Outcome, Solver, distances, shortest_route};
use maze_core::{Grid, Maze, Point};
use maze_render::animation::{Exhibit, Lesson, Race};
use maze_render::sheet::{Titles, log_log};

use super::comparison::Comparison;
use super::findings::{Findings, Picture};
use super::timings::Timings;
use super::{growth, study};
use crate::batches::{self, Progress};
use crate::blueprint::Blueprint;
use crate::error::Error;
use crate::{animation, resize};

/// The most frames in each recording.
const FRAMES: usize = 800;

impl Findings {
    /// The page that replays the carving and races the solvers, with these figures and `timings`.
    ///
    /// # Errors
    /// If the grid is too large to show.
    pub fn lesson(
        &self,
        command: &str,
        timings: Option<&Timings>,
        progress: Progress,
    ) -> Result<Lesson, Error> {
        let comparison @ Comparison { lineup, is_size_chosen, .. } = &self.comparison;
        // Each cell must be large enough to follow from the back of a room.
        let side = if *is_size_chosen { 60.0 } else { 20.0 };
        let specimens = comparison.specimens(Point::new(side, side))?;
        let exhibits =
            batches::map(&specimens, progress, |(blueprint, maze)| exhibit(blueprint, maze))?;

        let table = |findings: &Findings| (findings.caption.clone(), findings.rows());
        let mut tables = vec![table(self), table(&study::searches(comparison, progress)?)];
        let mut charts = Vec::new();
        // Exponents show only in large mazes. The smallest have no halves to compare with, and no chart.
        let larger = resize::scaled(lineup.grid(), if *is_size_chosen { 1.0 } else { 3.2 });
        let larger = larger.filter(|grid| grid.cell_count() < 20_000);
        if let Ok(growth) =
            growth::study(&comparison.on(larger.as_ref().unwrap_or(lineup.grid())), progress)
            && let Picture::Growth(chart) = &growth.picture
        {
            let caption = "How the route grows with the maze, and the fitted exponent";
            charts.push((caption.into(), log_log(&Titles::default(), chart)));
        }
        if let Some(timings) = timings {
            let caption = "Nanoseconds per cell on one thread, measured by criterion";
            tables.push((caption.into(), timings.rows()));
            let caption = "Time to generate, measured by criterion";
            charts.push((caption.into(), timings.chart(&Titles::default())));
        }
        let subtitle = format!(
            "Each generator carves a maze of {} from seed {}. Press Play to see how.",
            specimens[0].1.grid().layout().describe(),
            lineup.seed()
        );
        Ok(Lesson { subtitle, exhibits, tables, charts, command: command.into() })
    }
}

fn exhibit(blueprint: &Blueprint, maze: &Maze) -> Result<Exhibit, Error> {
    let race = |&solver: &Solver| {
        let search = solver.solve(maze);
        let outcome = match &search.outcome {
            Outcome::Found(route) => format!("{} moves", route.len() - 1),
            Outcome::NoRoute => "No route".into(),
            Outcome::GaveUp(_) => "Gave up".into(),
        };
        Ok(Race {
            title: solver.title().into(),
            idea: solver.idea().into(),
            result: format!("{outcome}; examined {} cells", search.examined),
            search: animation::search(maze, solver, FRAMES)?,
        })
    };
    Ok(Exhibit {
        title: blueprint.title(),
        texture: blueprint.texture().into(),
        steps: blueprint.recipe.generator.steps.iter().map(|&step| step.into()).collect(),
        maze: maze.clone(),
        carving: animation::carving(blueprint, FRAMES)?,
        distances: distances(maze, maze.entrance()),
        route: shortest_route(maze).unwrap_or_default(),
        races: Solver::ALL.iter().map(race).collect::<Result<_, Error>>()?,
    })
}
