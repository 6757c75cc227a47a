//! The answers that both the engine and a recorded page give. page/types.d.ts describes them.

use anyhow::Result;
use maze_algos::solve::{distances, shortest_route};
use maze_core::Maze;
use maze_lab::compare::Table;
use maze_lab::{Blueprint, animation, race};
use maze_render::Figure;
use maze_render::animation::{Board, Outline, Reel};
use serde::Serialize;

use crate::catalogue::Named;

/// Up to so many steps, each is a frame.
const FRAMES: usize = 200_000;

#[derive(Serialize)]
pub struct Plan {
    about: String,
    pub generators: Vec<Named>,
    pub notes: Vec<String>,
    pub idle: Vec<&'static str>,
}

impl Plan {
    /// For blueprints that share a grid and a seed.
    pub fn new(blueprints: &[Blueprint]) -> Self {
        let mut generators: Vec<Named> = Vec::new();
        for named in blueprints.iter().map(Named::of) {
            generators.extend(generators.iter().all(|it| it.name != named.name).then_some(named));
        }
        let Blueprint { grid, seed, .. } = &blueprints[0];
        let about = format!("{}, seed {seed}.", grid.layout().describe());
        let parts =
            (grid.part_count() > 1).then(|| "Each part of the mask is a maze of its own.".into());
        Self { about, generators, notes: Vec::from_iter(parts), idle: Vec::new() }
    }
}

pub fn measures(mazes: &[(Blueprint, Maze)]) -> Table {
    let named = mazes.iter().map(|(blueprint, maze)| (blueprint.title(), maze));
    Table::of_measures("The very mazes that are shown above", named)
}

#[derive(Serialize)]
struct Runner {
    #[serde(flatten)]
    named: Named,
    reel: Reel,
    result: String,
    place: String,
    honour: &'static str,
}

#[derive(Serialize)]
pub struct Film {
    maze: Outline,
    runners: Vec<Runner>,
}

impl Film {
    pub fn of_carving(board: &Board, blueprint: &Blueprint) -> Result<Self> {
        let maze = &blueprint.make_on_own_grid()?;
        let recording = animation::carving(blueprint, FRAMES)?;
        let (reel, result) =
            (board.reel(&recording), format!("Done in {} steps", recording.turns()));
        let runner =
            Runner { named: Named::of(blueprint), reel, result, place: String::new(), honour: "" };
        let (route, shade) =
            (shortest_route(maze).unwrap_or_default(), distances(maze, maze.entrance()));
        let figure = Figure { route: &route, shade: Some(&shade), ..maze.into() };
        Ok(Self { maze: board.outline(figure), runners: vec![runner] })
    }

    pub fn of_race(board: &Board, blueprint: &Blueprint) -> Result<Self> {
        let maze = &blueprint.make_on_own_grid()?;
        let ordinal =
            |place: usize| format!("{place}{}", ["st", "nd", "rd", "th"][place.min(4) - 1]);
        let runner = |runner: race::Runner| Runner {
            named: Named::new(runner.solver.name(), runner.solver.title(), runner.solver.idea()),
            reel: board.reel(&runner.recording),
            result: runner.result(),
            place: runner.place.map(ordinal).unwrap_or_default(),
            honour: if runner.is_thriftiest { "Fewest cells" } else { "" },
        };
        let runners = race::run(maze, FRAMES)?.into_iter().map(runner).collect();
        Ok(Self { maze: board.outline(maze.into()), runners })
    }
}
