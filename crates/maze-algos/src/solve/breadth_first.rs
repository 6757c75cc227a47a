//! Breadth-first search: examine the cells in order of their distance from the entrance.

use maze_core::{Grid, Maze, Observer};

use super::outcome::Outcome;
use super::trail::{Trail, Verdict};
use crate::bfs::{Bfs, Reached};

pub(super) const STEPS: &[&str] = &[
    "Take the oldest cell off the frontier, at first the entrance. Examine it, and add its \
     new neighbours.",
    "At an exit, follow the way by which each cell was reached back to the entrance.",
];

pub(super) fn breadth_first<G: Grid>(
    grid: &G,
    maze: &Maze,
    mut trail: Trail<G, impl Observer>,
) -> Verdict {
    for Reached { cell, back, .. } in Bfs::new(grid, maze.passages()).from(maze.entrance()) {
        trail.reach(cell, back);
        if trail.is_exit(cell) {
            return trail.found(cell);
        }
        trail.show_frontier(maze, cell);
    }
    trail.end(Outcome::NoRoute)
}
