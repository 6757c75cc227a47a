//! Shortest lengths under the movement rule of the Moving AI benchmarks.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::f64::consts::SQRT_2;

use maze_core::{Cell, CellMap, Grid, Maze, Side, Sides};

/// A straight move and a diagonal one, in fixed point so that lengths compare exactly.
const STRAIGHT: u64 = 1 << 32;
const DIAGONAL: u64 = (SQRT_2 * STRAIGHT as f64).round() as u64;

/// Answers many queries on one flat square maze, by A*.
///
/// A move goes in any of eight directions. A diagonal one counts √2, and is allowed only if both
/// ways round the corner are open. No passage joins water to land, so a route stays on one of them.
#[derive(Clone, Debug)]
pub struct Octile<'a> {
    maze: &'a Maze,
    open: CellMap<Sides>,
    /// The shortest length found to each cell in the current query.
    lengths: CellMap<u64>,
    touched: Vec<Cell>,
}

impl<'a> Octile<'a> {
    /// Prepares for queries, unless the maze has another shape, levels or wrapping.
    pub fn new(maze: &'a Maze) -> Option<Self> {
        let (grid, layout) = (maze.grid(), maze.grid().layout());
        if !layout.is_flat_square() {
            return None;
        }
        let mut open = CellMap::new(grid, Sides::NONE);
        grid.cells().for_each(|cell| open[cell] = maze.open_sides(cell));
        Some(Self { maze, open, lengths: CellMap::new(grid, u64::MAX), touched: Vec::new() })
    }

    /// The length of a shortest route, if there is one.
    pub fn length(&mut self, from: Cell, to: Cell) -> Option<f64> {
        const STEPS: [(i32, i32); 4] = [(-1, 0), (0, -1), (1, 0), (0, 1)];
        let grid = self.maze.grid();
        if !grid.contains(from) || !grid.contains(to) {
            return None;
        }
        self.touched.drain(..).for_each(|cell| self.lengths[cell] = u64::MAX);
        let (start, goal) = (grid.coord(from), grid.coord(to));
        let estimate = |(x, y): (i32, i32)| {
            let (dx, dy) = (x.unsigned_abs(), y.unsigned_abs());
            u64::from(dx.min(dy)) * DIAGONAL + u64::from(dx.abs_diff(dy)) * STRAIGHT
        };

        let offset = (start.x as i32 - goal.x as i32, start.y as i32 - goal.y as i32);
        let mut frontier =
            BinaryHeap::from([Entry { total: Reverse(estimate(offset)), cell: from, offset }]);
        self.lengths[from] = 0;
        self.touched.push(from);
        while let Some(Entry { total: Reverse(total), cell, offset: (x, y) }) = frontier.pop() {
            let length = self.lengths[cell];
            if cell == to {
                return Some(length as f64 / STRAIGHT as f64);
            } else if total > length + estimate((x, y)) {
                continue;
            }
            let mut offer = |cell: Cell, length: u64, offset: (i32, i32)| {
                if length < self.lengths[cell] {
                    self.lengths[cell] = length;
                    self.touched.push(cell);
                    frontier.push(Entry {
                        total: Reverse(length + estimate(offset)),
                        cell,
                        offset,
                    });
                }
            };
            for side in self.open[cell] {
                let turn = Side::new((side.number() + 1) % 4);
                let ((dx, dy), (tx, ty)) = (STEPS[side.number()], STEPS[turn.number()]);
                let next = grid.neighbour(cell, side);
                offer(next, length + STRAIGHT, (x + dx, y + dy));
                let other_way = self.open[cell].contains(turn)
                    && self.open[grid.neighbour(cell, turn)].contains(side);
                if other_way && self.open[next].contains(turn) {
                    offer(
                        grid.neighbour(next, turn),
                        length + DIAGONAL,
                        (x + dx + tx, y + dy + ty),
                    );
                }
            }
        }
        None
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    total: Reverse<u64>,
    cell: Cell,
    /// Columns and rows from the goal.
    offset: (i32, i32),
}
