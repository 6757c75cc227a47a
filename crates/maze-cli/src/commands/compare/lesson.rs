//! Gathers the recordings, tables and charts of the lesson page.

use anyhow::Result;
use maze_algos::solve::{Outcome, Solver, distances, shortest_route};
use maze_core::{Grid, Maze, Point};
use maze_render::animation::{Exhibit, Lesson, Race};
use maze_render::sheet::Titles;
use rayon::prelude::*;

use super::findings::Findings;
use super::{Study, Timings, growth};
use crate::blueprint::Blueprint;
use crate::commands::animate::{record_carving, record_search};
use crate::resize;

/// The most frames in each recording.
const FRAMES: usize = 800;

pub fn of(
    study: &Study,
    textures: &Findings,
    timings: Option<&Timings>,
    is_size_chosen: bool,
    command: String,
) -> Result<Lesson> {
    // Each cell must be large enough to follow from the back of a room.
    let side = if is_size_chosen { 60.0 } else { 20.0 };
    let specimens = study.specimens(Point::new(side, side))?;
    let exhibit = |(blueprint, maze): &(Blueprint, Maze)| exhibit(blueprint, maze, study.seed);
    let exhibits = specimens.par_iter().map(exhibit).collect::<Result<_>>()?;

    let table = |findings: &Findings| (findings.caption.clone(), findings.rows(study));
    let (mut tables, mut charts) = (vec![table(textures), table(&study.searches()?)], Vec::new());
    // Exponents show only in large mazes. The smallest have no halves to compare with, and no chart.
    let largest = resize::scaled(&study.grid, if is_size_chosen { 1.0 } else { 3.2 });
    let largest = largest.filter(|grid| grid.cell_count() < 20_000).unwrap_or(study.grid.clone());
    if !study.blueprints.iter().any(Blueprint::has_coordinates)
        && let Ok((_, chart)) = growth::study(study, &largest, &|_, _| Titles::default())
    {
        charts.push(("How the route grows with the maze, and the fitted exponent".into(), chart));
    }
    if let Some(timings) = timings {
        tables.push((
            "Nanoseconds per cell on one thread, measured by criterion".into(),
            timings.rows(),
        ));
        charts.push((
            "Time to generate, measured by criterion".into(),
            timings.chart(&Titles::default()),
        ));
    }
    let subtitle = format!(
        "Each generator carves a maze of {} from seed {}. Press Play to see how.",
        resize::describe(specimens[0].1.grid()),
        study.seed
    );
    Ok(Lesson { subtitle, exhibits, tables, charts, command })
}

fn exhibit(blueprint: &Blueprint, maze: &Maze, seed: u64) -> Result<Exhibit> {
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
            search: record_search(maze, solver, FRAMES)?,
        })
    };
    Ok(Exhibit {
        title: blueprint.title(),
        texture: blueprint.texture().into(),
        steps: blueprint.recipe.generator.steps.iter().map(|&step| step.into()).collect(),
        maze: maze.clone(),
        carving: record_carving(blueprint, seed, FRAMES)?,
        distances: distances(maze, maze.entrance()),
        route: shortest_route(maze).unwrap_or_default(),
        races: Solver::ALL.iter().map(race).collect::<Result<_>>()?,
    })
}
