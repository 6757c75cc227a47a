//! Prim's algorithm on a frontier of walls, each as likely as any other.
//!
//! 1. Visit a random cell.
//! 2. Take a random wall between a visited and an unvisited cell.
//! 3. Open it, and visit the cell beyond.
//! 4. Stop when no such wall is left.
//!
//! **Texture.** The maze spreads from the start like a stain, so passages run outwards in rays and
//! routes are direct. Most branches are overtaken at once: a third of the cells are dead ends.
//!
//! **Cost.** Linear time. A bit for each cell, and the frontier.
//!
//! ```
//! # use {maze_algos::Recipe, maze_core::AnyGrid};
//! let maze = Recipe::named("prim")?.generate(&AnyGrid::square(10, 10)?, 1)?;
//! assert_eq!(maze.passages().len(), 99);
//! # Ok::<(), maze_algos::Error>(())
//! ```

use maze_core::{Grid, Observer, WallSet};

use super::support::{Bag, Carver, Door, Job};

pub(super) fn prim(grid: &impl Grid, mut job: Job, observer: &mut impl Observer) -> WallSet {
    let mut carver = Carver::new(grid, observer);
    let mut unvisited = grid.all_cells();
    let mut frontier = Bag::new();

    for start in job.starts(grid) {
        let (_, free) = grid.visit(start, &mut unvisited);
        frontier.push_sides(grid, free, |side| Door::new(start, side));
        carver.mark_with_frontier(start, free);

        while let Some(door) = frontier.pop_random(&mut job.random) {
            // The cell beyond may have been reached another way since its door was added.
            let cell = door.beyond(grid);
            let (is_new, free) = grid.visit(cell, &mut unvisited);
            frontier.push_sides(grid, free.only_if(is_new), |side| Door::new(cell, side));
            carver.open_if(is_new, door.wall(grid));
            if is_new {
                carver.mark_with_frontier(cell, free);
                carver.step(cell);
            }
            frontier.now_and_then_retain(|door| unvisited.contains(door.beyond(grid)));
        }
    }
    carver.finish()
}
