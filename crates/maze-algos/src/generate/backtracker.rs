//! The backtracker: a random depth-first search.
//!
//! 1. Stand on a random cell.
//! 2. Carve to a random unvisited neighbour, and stack the cell left behind.
//! 3. Where there is none, back up to the cell on top of the stack.
//! 4. Stop when the stack is empty.
//!
//! **Texture.** The walk branches only when it is stuck, so the corridors are long and winding, one
//! cell in ten is a dead end, and the route is the longest of any generator's.
//!
//! **Cost.** Linear time. A bit for each cell, and the stack.
//!
//! ```
//! # use {maze_algos::Recipe, maze_core::AnyGrid};
//! let maze = Recipe::named("backtracker")?.generate(&AnyGrid::square(10, 10)?, 1)?;
//! assert_eq!(maze.passages().len(), 99);
//! # Ok::<(), maze_algos::Error>(())
//! ```

use maze_core::{Grid, Observer, Role, WallSet};

use super::support::{Carver, Job, Steering};
use crate::worklist::Worklist;

pub(super) fn backtracker(grid: &impl Grid, mut job: Job, observer: &mut impl Observer) -> WallSet {
    let mut carver = Carver::new(grid, observer);
    let mut steering = Steering::new(grid, &job.knobs);
    let mut unvisited = grid.all_cells();
    let mut stack = Worklist::new();

    for mut cell in job.starts(grid) {
        loop {
            let (_, free) = grid.visit(cell, &mut unvisited);
            carver.mark(cell, Role::Stacked);
            carver.step(cell);
            if !free.is_empty() {
                // A cell with no second way out is not worth coming back to, except for show.
                stack.push_if(free.has_several() || carver.is_watched(), cell);
                cell = carver.carve(cell, steering.choose(cell, free, &mut job.random));
            } else {
                carver.mark(cell, Role::Done);
                let Some(previous) = stack.pop() else { break };
                cell = previous;
            }
        }
    }
    carver.finish()
}
