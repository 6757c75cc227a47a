//! The binary tree: one coin for each cell.
//!
//! 1. Take each cell in turn.
//! 2. Toss a coin, and carve north or east.
//! 3. On the border, take whichever of the two exists.
//!
//! **Texture.** Every cell leads north or east, so everything drains diagonally to the top right
//! corner, and the top row and the right column are open corridors. There are no crossroads, and a
//! quarter of the cells are dead ends.
//!
//! **Cost.** Linear time, and no memory.
//!
//! ```
//! # use {maze_algos::Recipe, maze_core::AnyGrid};
//! let maze = Recipe::named("binary-tree")?.generate(&AnyGrid::square(10, 10)?, 1)?;
//! assert!(maze.has_passage((9, 4), (9, 5))?);
//! # Ok::<(), maze_algos::Error>(())
//! ```

use maze_core::{Observer, Role, Side, Square, WallSet};

use super::support::{Carver, Job};
use crate::random::Die;

pub(super) fn binary_tree(grid: &Square, mut job: Job, observer: &mut impl Observer) -> WallSet {
    let mut carver = Carver::new(grid, observer);
    let mut coin = Die::new(2);

    for y in 0..grid.height() {
        for x in 0..grid.width() {
            let cell = grid.cell(x, y);
            carver.mark(cell, Role::Done);
            let side = match (y > 0, x + 1 < grid.width()) {
                (true, true) => [Side::NORTH, Side::EAST][coin.roll(&mut job.random) as usize],
                (true, false) => Side::NORTH,
                (false, true) => Side::EAST,
                (false, false) => continue,
            };
            carver.carve(cell, side);
            carver.step(cell);
        }
    }
    carver.finish()
}
