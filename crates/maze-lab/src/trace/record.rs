//! Runs an algorithm, and keeps its trace.

use maze_algos::solve::{Search, Solver};
use maze_core::{Event, Grid, Maze, Wall};
use maze_render::animation::Recording;

use super::state::{State, Step, label};
use super::turns::Lines;
use crate::blueprint::Blueprint;
use crate::error::Error;

/// The steps by which a small maze was carved or solved.
#[derive(Clone, Debug)]
pub struct Trace {
    /// The algorithm and the grid, for a heading.
    pub title: String,
    /// How to read it, in a line or two.
    pub subtitle: String,
    /// The finished maze.
    pub maze: Maze,
    /// What the solver found, if one is traced.
    pub search: Option<Search>,
    /// Its lines.
    pub steps: Vec<Step>,
    /// A frame for each line and one for the result, with the algorithm's rules.
    pub(super) recording: Recording,
    pub(super) weights: Vec<(Wall, u32)>,
}

impl Trace {
    /// The most cells.
    pub const MAX_CELLS: usize = 100;
    /// The most lines.
    pub const MAX_STEPS: usize = 5000;

    /// Traces the carving of a maze or, if there is a `solver`, its search.
    ///
    /// # Errors
    /// If the maze cannot be made, or the trace would be too long to read.
    pub fn new(blueprint: &Blueprint, solver: Option<Solver>) -> Result<Self, Error> {
        let (grid, seed) = (&blueprint.grid_of(blueprint.seed)?, blueprint.seed);
        if grid.cell_count() > Self::MAX_CELLS {
            return Err(Error::LongTrace {
                count: grid.cell_count(),
                of: "cells",
                limit: Self::MAX_CELLS,
            });
        }
        if blueprint.remodel.unicursal && solver.is_none() {
            return Err(Error::Unsuited(
                "the generator of a unicursal maze takes its steps on a grid of half the size; trace a plain maze of that size, or animate this one",
            ));
        }
        let (maze, mut lines) = (blueprint.make_on_own_grid()?, Lines::default());
        let mut see = |event| lines.see(event);
        let search = solver.map(|solver| solver.watch(&maze, &mut see));
        if search.is_none() {
            blueprint.watch(&mut see)?;
        }
        let (mut state, (lines, rest)) = (State::new(grid), lines.finish());
        let mut followed = lines.iter().filter_map(|line| Some((state.follow(line)?, line)));
        let (steps, events): (Vec<Step>, Vec<_>) = followed.by_ref().take(Self::MAX_STEPS).unzip();
        if followed.next().is_some() {
            return Err(Error::LongTrace {
                count: lines.len(),
                of: "steps",
                limit: Self::MAX_STEPS,
            });
        }

        let replay = |see: &mut dyn FnMut(Event)| {
            events
                .iter()
                .flat_map(|line| line.iter().copied().chain([Event::Turn]))
                .chain(rest.iter().copied())
                .for_each(see)
        };
        let (size, made_by) = (grid.layout().describe(), blueprint.title());
        let mut subtitle = String::from(
            "A cell is named by a letter for its X and a number for its Y: A1 is 0,0.",
        );
        if grid.layout().crossings.is_some() {
            subtitle += " A u marks the tunnel under a bridge.";
        }
        let (title, mut recording, rules): (_, _, Vec<&str>) = match solver {
            None => (
                format!("{made_by} on {size}, seed {seed}"),
                Recording::of_carving(grid, usize::MAX, &replay)?,
                blueprint.steps(),
            ),
            Some(solver) => {
                let exits = Vec::from_iter(maze.exits().iter().map(|&exit| label(grid, exit)));
                let first = if grid.layout().shape.is_square() { " from the west" } else { "" };
                subtitle += &format!(
                    " The route is from {} to {}. Neighbours are added clockwise{first}.",
                    label(grid, maze.entrance()),
                    exits.join(" or ")
                );
                (
                    format!("{} on {size} by {made_by}, seed {seed}", solver.title()),
                    Recording::of_search(&maze, usize::MAX, &replay)?,
                    solver.steps().to_vec(),
                )
            }
        };
        recording.steps = rules.into_iter().map(String::from).collect();
        let weights = state.weights.into_iter().collect();
        Ok(Self { title, subtitle, maze, search, steps, recording, weights })
    }

    /// The algorithm's rules in words. A [`Step`] counts them from 1.
    pub fn rules(&self) -> &[String] {
        &self.recording.steps
    }
}
