//! Depth-first search: always go on from the cell found last.

use maze_core::{Grid, Maze, Observer};

use super::outcome::Outcome;
use super::trail::{Trail, Verdict};
use crate::worklist::Worklist;

pub(super) const STEPS: &[&str] = &[
    "Take the newest cell off the frontier, at first the entrance. Examine it, and add its \
     new neighbours.",
    "At an exit, follow the way by which each cell was reached back to the entrance.",
];

pub(super) fn depth_first<G: Grid>(
    grid: &G,
    maze: &Maze,
    mut trail: Trail<G, impl Observer>,
) -> Verdict {
    let mut stack = Worklist::new();
    stack.push((maze.entrance(), None));
    while let Some((cell, back)) = stack.pop() {
        if trail.has_reached(cell) {
            continue;
        }
        trail.reach(cell, back);
        if trail.is_exit(cell) {
            return trail.found(cell);
        }
        let open = grid.sides_among(cell, maze.passages());
        let onward = back.map_or(open, |back| open.without(back));
        stack.push_sides(grid, onward, |side| {
            (grid.neighbour(cell, side), Some(grid.back(cell, side)))
        });
        trail.show_frontier(maze, cell);
    }
    trail.end(Outcome::NoRoute)
}
