//! The wall follower: in each cell, leave by the first open side clockwise from the way in.
//!
//! The walk can be run backwards as well as forwards, so if it meets no exit it must come back to
//! its first move. That is how it knows to stop.

use maze_core::{Cell, Grid, Maze, Observer, Side};

use super::outcome::Outcome;
use super::trail::{Trail, Verdict};
use crate::bfs::Bfs;

pub(super) const STEPS: &[&str] = &[
    "From the entrance on, leave each cell by the first open side clockwise from the way in.",
    "At an exit, cut out the detours.",
];

pub(super) fn wall_follower<G: Grid>(
    grid: &G,
    maze: &Maze,
    mut trail: Trail<G, impl Observer>,
) -> Verdict {
    let way_out = |cell: Cell, way_in: Side| {
        let open = grid.sides_among(cell, maze.passages());
        open.clone().find(|&side| side > way_in).or(open.min())
    };
    // From an entrance on the outer wall, the hand starts on that wall.
    let mut cell = maze.entrance();
    let mut way_in = maze.grid().outer_sides(cell).next().unwrap_or_default();
    let first_move = (cell, way_out(cell, way_in));
    trail.reach(cell, None);

    while !trail.is_exit(cell) {
        let Some(side) = way_out(cell, way_in) else { return trail.end(Outcome::NoRoute) };
        (cell, way_in) = (grid.neighbour(cell, side), grid.back(cell, side));
        if trail.has_reached(cell) {
            trail.stand_on(cell);
        } else {
            trail.reach(cell, Some(way_in));
        }
        if (cell, way_out(cell, way_in)) == first_move {
            let has_route =
                Bfs::new(grid, maze.passages()).from(cell).any(|at| trail.is_exit(at.cell));
            return trail.end(match has_route {
                true => Outcome::GaveUp(
                    "the wall that it follows leads round a loop and touches no exit",
                ),
                false => Outcome::NoRoute,
            });
        }
    }
    trail.found(cell)
}
