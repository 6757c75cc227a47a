//! Dead-end filling: fill every dead end, and every cell that this turns into one.
//!
//! What is left of a perfect maze is its route. A loop has no dead end, so it is left as well.

use maze_core::{Grid, Maze, Observer, WallSet};

use super::outcome::Outcome;
use super::trail::{Trail, Verdict};
use crate::bfs::{Bfs, Reached};

pub(super) const STEPS: &[&str] = &[
    "Fill each dead end that is no entrance or exit, and any that this makes.",
    "Walk through what is left, from the entrance.",
    "The way to the nearest exit is the route.",
];

pub(super) fn dead_end_filling<G: Grid>(
    grid: &G,
    maze: &Maze,
    mut trail: Trail<G, impl Observer>,
) -> Verdict {
    let mut left: WallSet = maze.passages().clone();
    let mut unfilled = grid.all_cells();
    for mut cell in grid.cells() {
        loop {
            let mut open = grid.sides_among(cell, &left);
            if open.len() > 1
                || cell == maze.entrance()
                || trail.is_exit(cell)
                || !unfilled.remove(cell)
            {
                break;
            }
            trail.examine(cell);
            let Some(side) = open.next() else { break };
            left.remove(grid.wall(cell, side));
            cell = grid.neighbour(cell, side);
        }
    }

    trail.step = 2;
    // Read off what is left. With several exits it forks, and the nearest wins.
    let (mut exit, mut cells, mut passage_ends) = (None, 0, 0);
    for Reached { cell, back, .. } in Bfs::new(grid, &left).from(maze.entrance()) {
        trail.reach(cell, back);
        trail.show_unfilled(cell);
        exit = exit.or(trail.is_exit(cell).then_some(cell));
        (cells, passage_ends) = (cells + 1, passage_ends + grid.sides_among(cell, &left).len());
    }
    match exit {
        None => trail.end(Outcome::NoRoute),
        Some(exit) if passage_ends / 2 < cells || exit == maze.entrance() => trail.found(exit),
        Some(_) => trail
            .end(Outcome::GaveUp("loops have no dead end, so they are left along with the route")),
    }
}
