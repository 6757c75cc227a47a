//! The growing tree: a list of cells, and a rule for which of them grows.
//!
//! 1. Put a random cell on a list.
//! 2. Pick a cell from the list by the [`Pick`](crate::Pick) rule.
//! 3. Carve to a random unvisited neighbour, and add that to the list.
//! 4. If there is none, drop the cell. Stop when the list is empty.
//!
//! **Texture.** Always the newest cell is the backtracker; always a random one is much like Prim;
//! always the oldest gives long straight rays. Half newest and half random, the default, spreads
//! from the start as Prim does, but in short winding runs.
//!
//! **Cost.** Linear time. A bit for each cell, and the list.
//!
//! ```
//! # use {maze_algos::Recipe, maze_core::AnyGrid};
//! let maze = Recipe::named("growing-tree")?.generate(&AnyGrid::square(10, 10)?, 1)?;
//! assert_eq!(maze.passages().len(), 99);
//! # Ok::<(), maze_algos::Error>(())
//! ```

use maze_core::{Grid, Observer, Role, WallSet};

use super::support::{ActiveList, Carver, Job, Steering};

pub(super) fn growing_tree(
    grid: &impl Grid,
    mut job: Job,
    observer: &mut impl Observer,
) -> WallSet {
    let mut carver = Carver::new(grid, observer);
    let mut steering = Steering::new(grid, &job.knobs);
    let mut unvisited = grid.all_cells();
    let mut active = ActiveList::new(job.knobs.pick.unwrap_or_default());

    for start in job.starts(grid) {
        unvisited.remove(start);
        active.push(start);
        carver.mark(start, Role::Active);
        while let Some((slot, cell)) = active.pick(&mut job.random) {
            let free = grid.sides_into(cell, &unvisited);
            if free.is_empty() {
                active.remove(slot);
                carver.mark(cell, Role::Done);
            } else {
                let next = carver.carve(cell, steering.choose(cell, free, &mut job.random));
                unvisited.remove(next);
                active.push(next);
                carver.mark(next, Role::Active);
            }
            carver.step(cell);
        }
    }
    carver.finish()
}
