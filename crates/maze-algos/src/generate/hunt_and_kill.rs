//! Hunt-and-kill: the backtracker's walk, without its stack.
//!
//! 1. Stand on a random cell.
//! 2. Carve to a random unvisited neighbour for as long as there is one.
//! 3. Hunt in reading order for the first unvisited cell beside a visited one.
//! 4. Join it to a random visited neighbour, and walk on from it.
//!
//! **Texture.** The corridors wind as the backtracker's do, with as few dead ends. But each walk
//! hangs from the top of the maze and not from the end of the last walk, so routes are far shorter.
//!
//! **Cost.** Close to linear time, since a hunt skips what is known. Two bits for each cell.
//!
//! ```
//! # use {maze_algos::Recipe, maze_core::AnyGrid};
//! let maze = Recipe::named("hunt-and-kill")?.generate(&AnyGrid::square(10, 10)?, 1)?;
//! assert_eq!(maze.passages().len(), 99);
//! # Ok::<(), maze_algos::Error>(())
//! ```

use maze_core::{Grid, Observer, WallSet};

use super::support::{Carver, Hunt, Job, Steering};

pub(super) fn hunt_and_kill(
    grid: &impl Grid,
    mut job: Job,
    observer: &mut impl Observer,
) -> WallSet {
    let mut carver = Carver::new(grid, observer);
    let mut steering = Steering::new(grid, &job.knobs);
    let mut unvisited = grid.all_cells();
    let mut hunt = Hunt::new(grid);

    for mut cell in job.starts(grid) {
        hunt.start_at(cell);
        loop {
            hunt.note(grid, cell);
            let (_, free) = grid.visit(cell, &mut unvisited);
            carver.mark_with_frontier(cell, free);
            carver.step(cell);

            if !free.is_empty() {
                cell = carver.carve(cell, steering.choose(cell, free, &mut job.random));
            } else if let Some(found) = hunt.find(&unvisited) {
                let visited = grid.sides(found) & !grid.sides_into(found, &unvisited);
                carver.carve(found, job.random.side(visited, grid));
                cell = found;
            } else {
                break;
            }
        }
    }
    carver.finish()
}
