//! Records mazes being carved and solved, for a GIF, a terminal or a page to replay.

use maze_algos::solve::Solver;
use maze_core::Maze;
use maze_render::animation::{Act, Recording};

use crate::batches::{self, Progress};
use crate::blueprint::Blueprint;
use crate::error::Error;
use crate::lineup::Lineup;

/// An act for each generator: its carving and then `solver`'s search, each in at most `frames`.
/// [`write_gif`](maze_render::animation::write_gif) shows them side by side.
///
/// # Errors
/// If the grid is too large to record.
pub fn record(
    lineup: &Lineup,
    solver: Option<Solver>,
    frames: usize,
    progress: Progress,
) -> Result<Vec<Act>, Error> {
    batches::map(lineup, progress, |blueprint| {
        let (mut parts, maze) = (vec![carving(blueprint, frames)?], blueprint.make_on_own_grid()?);
        parts.extend(solver.map(|solver| search(&maze, solver, frames)).transpose()?);
        Ok(Act { label: blueprint.title(), maze, parts })
    })
}

/// Records one carving in at most `frames`.
///
/// # Errors
/// If the maze cannot be made, or is too large to record.
pub fn carving(blueprint: &Blueprint, frames: usize) -> Result<Recording, Error> {
    blueprint.check()?;
    let grid = blueprint.grid_of(blueprint.seed)?;
    let mut recording = Recording::of_carving(&grid, frames, &|see| _ = blueprint.watch(see))?;
    recording.steps = blueprint.steps().into_iter().map(String::from).collect();
    Ok(recording)
}

pub(crate) fn search(maze: &Maze, solver: Solver, frames: usize) -> Result<Recording, Error> {
    let mut recording = Recording::of_search(maze, frames, &|see| _ = solver.watch(maze, see))?;
    recording.steps = solver.steps().iter().map(|&step| step.into()).collect();
    Ok(recording)
}
