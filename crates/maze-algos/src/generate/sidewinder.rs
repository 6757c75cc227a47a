//! The sidewinder: runs to the east, each with one way north.
//!
//! 1. Make the top row one corridor.
//! 2. In each other row, carve east until a coin says stop, or the border does.
//! 3. Carve north from a random cell of that run, and start the next run.
//!
//! **Texture.** Every run has exactly one way north, so from anywhere the top is reached without
//! once going south. Solving from the bottom is easy, and from the top it is not.
//!
//! **Cost.** Linear time, and no memory.
//!
//! ```
//! # use {maze_algos::Recipe, maze_core::AnyGrid};
//! let maze = Recipe::named("sidewinder")?.generate(&AnyGrid::square(10, 10)?, 1)?;
//! assert!(maze.has_passage((4, 0), (5, 0))?);
//! # Ok::<(), maze_algos::Error>(())
//! ```

use maze_core::{Observer, Role, Side, Square, WallSet};

use super::support::{Carver, Job};

pub(super) fn sidewinder(grid: &Square, mut job: Job, observer: &mut impl Observer) -> WallSet {
    let mut carver = Carver::new(grid, observer);

    for y in 0..grid.height() {
        let mut first = 0;
        while first < grid.width() {
            let to_border = grid.width() - first - 1;
            let (moves, north) =
                if y == 0 { (to_border, 0) } else { job.random.heads_and_one_of_them(to_border) };
            let run = || (first..=first + moves).map(|x| grid.cell(x, y));
            carver.carve_east(grid.cell(first, y), moves);
            carver.mark_all(run(), Role::Active);

            let chosen = grid.cell(first + north, y);
            carver.step(chosen);
            if y > 0 {
                carver.carve(chosen, Side::NORTH);
            }
            carver.mark_all(run(), Role::Done);
            first += moves + 1;
        }
    }
    carver.finish()
}
