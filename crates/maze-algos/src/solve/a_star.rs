//! A*: examine first the cell whose route so far, plus the fewest moves still possible, is least.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use maze_core::{Cell, Grid, Maze, Observer};

use super::outcome::Outcome;
use super::trail::{Trail, Verdict};

/// With more exits than this, estimating costs more than it saves, and the estimate is zero.
const MOST_EXITS: usize = 64;

pub(super) const STEPS: &[&str] = &[
    "Take the frontier cell with the least sum of moves made and fewest moves left; of equals, \
     that with the most made, then the last in reading order. Examine it, and add its new neighbours.",
    "At an exit, follow the way by which each cell was reached back to the entrance.",
];

pub(super) fn a_star<G: Grid>(
    grid: &G,
    maze: &Maze,
    mut trail: Trail<G, impl Observer>,
) -> Verdict {
    let exits = if maze.exits().len() <= MOST_EXITS { maze.exits() } else { &[] };
    let estimate = |cell: Cell| {
        exits.iter().map(|&exit| maze.grid().fewest_moves(cell, exit)).min().unwrap_or(0)
    };

    // Among equal totals, the cell with the most moves behind it comes first.
    let mut frontier = BinaryHeap::from([(Reverse(0), 0, maze.entrance(), None)]);
    while let Some((_, moves, cell, back)) = frontier.pop() {
        if trail.has_reached(cell) {
            continue;
        }
        trail.reach(cell, back);
        if trail.is_exit(cell) {
            return trail.found(cell);
        }
        for side in grid.sides_among(cell, maze.passages()) {
            let next = grid.neighbour(cell, side);
            if !trail.has_reached(next) {
                frontier.push((
                    Reverse(moves + 1 + estimate(next)),
                    moves + 1,
                    next,
                    Some(grid.back(cell, side)),
                ));
            }
        }
        trail.show_frontier(maze, cell);
    }
    trail.end(Outcome::NoRoute)
}
