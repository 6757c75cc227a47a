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

    let top_row = || (0..grid.width()).map(|x| grid.cell(x, 0));
    carver.carve_east(grid.cell(0, 0), grid.width() - 1);
    carver.mark_all(top_row(), Role::Active);
    carver.step(grid.cell(0, 0));
    carver.mark_all(top_row(), Role::Done);

    for y in 1..grid.height() {
        let (mut first, mut cells_left) = (grid.cell(0, y), grid.width());
        while cells_left > 0 {
            let (moves, north) = job.random.heads_and_one_of_them(cells_left - 1);
            let run = || (0..=moves).map(move |x| grid.moved(first, x, 0));
            carver.carve_east(first, moves);
            carver.mark_all(run(), Role::Active);

            let chosen = grid.moved(first, north, 0);
            carver.step(chosen);
            carver.carve(chosen, Side::NORTH);
            carver.mark_all(run(), Role::Done);
            (first, cells_left) = (grid.moved(first, moves + 1, 0), cells_left - moves - 1);
        }
    }
    carver.finish()
}
