//! Makes and answers the queries of Moving AI scenario files.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use maze_algos::solve::Octile;
use maze_core::{Cell, Grid, Maze, Unit};
use maze_render::exchange::{self, Scenario};
use maze_render::read;
use rayon::prelude::*;
use serde_json::json;

use crate::lots::lots;
use crate::stop::Stop;
use crate::system::{Destination, Progress, input, memory, note};

/// Published lengths are rounded, some of them to two decimals.
const TOLERANCE: f64 = 0.0051;

pub fn answer(maze: &Maze, path: &Path, as_json: bool) -> Result<()> {
    let map = if maze.unit() == Unit::Tile { maze.clone() } else { exchange::as_map(maze)? };
    let scenarios = input::parsed(path, read::scenarios)?;
    let query = |(line, scenario): &(usize, Scenario)| {
        ends(&map, scenario).with_context(|| format!("{}, line {line}", path.display()))
    };
    let queries = scenarios.iter().map(query).collect::<Result<Vec<_>>>()?;

    let threads = rayon::current_num_threads() as u64;
    memory::require(map.grid().cell_bound() as u64 * 12 * (1 + threads), "this map")?;
    let octile = Octile::new(&map).context("scenarios need a flat square map")?;
    let progress = Progress::new("Solving", queries.len() as u64);
    let lengths: Vec<Option<f64>> = (queries.par_iter().with_min_len(16))
        .map_with(octile, |octile, &[start, goal]| octile.length(start, goal))
        .inspect(|_| progress.advance(1))
        .collect();
    drop(progress);

    let answers = || scenarios.iter().map(|(_, scenario)| scenario).zip(&lengths);
    Destination::stdout().write(|out| {
        for (Scenario { start, goal, length: published, .. }, length) in answers() {
            if as_json {
                writeln!(out, "{}", json!({ "start": start, "goal": goal, "length": length, "published": published }))?;
            } else {
                let length = length.map_or("no route".into(), |length| format!("{length:.8}"));
                writeln!(out, "{},{} to {},{}: {length}", start.0, start.1, goal.0, goal.1)?;
            }
        }
        Ok(())
    })?;
    let agrees = |(scenario, length): &(&Scenario, &Option<f64>)| {
        length.is_some_and(|length| (length - scenario.length).abs() <= TOLERANCE)
    };
    note(format!(
        "{} of {} lengths match the file's",
        answers().filter(agrees).count(),
        lengths.len()
    ));
    match lengths.iter().filter(|length| length.is_none()).count() {
        0 => Ok(()),
        count => bail!(Stop::NoRoute(format!("no route in {count} of the scenarios"))),
    }
}

fn ends(map: &Maze, scenario: &Scenario) -> Result<[Cell; 2]> {
    let (layout, (width, height)) = (map.grid().layout(), scenario.map_size);
    ensure!(
        (width, height) == (layout.width, layout.height),
        "the scenario is for a map of {width}x{height} tiles, but this one has {}x{}",
        layout.width,
        layout.height
    );
    let tile = |(x, y)| {
        map.grid().get((x, y)).with_context(|| format!("{x},{y} is no open tile of this map"))
    };
    Ok([tile(scenario.start)?, tile(scenario.goal)?])
}

/// From the entrance to the exit, and then between random tiles of the largest connected part.
pub fn make(maze: &Maze, count: usize, seed: u64) -> Result<Vec<Scenario>> {
    let map = exchange::as_map(maze)?;
    let (grid, layout) = (map.grid(), map.grid().layout());
    let mut octile = Octile::new(&map).context("scenarios need a flat square map")?;
    let mut tiles =
        lots(seed).filter_map(|lot| grid.part_cell(0, (lot % grid.part_size(0) as u64) as usize));
    let random = std::iter::from_fn(|| tiles.next().zip(tiles.next()));
    let progress = Progress::new("Scenarios", count as u64);
    let scenarios =
        [(map.entrance(), map.exits()[0])].into_iter().chain(random).filter_map(|(from, to)| {
            let [start, goal] = [from, to].map(|cell| (grid.coord(cell).x, grid.coord(cell).y));
            progress.advance(1);
            Some(Scenario {
                map_size: (layout.width, layout.height),
                start,
                goal,
                length: octile.length(from, to)?,
            })
        });
    Ok(scenarios.take(count).collect())
}
