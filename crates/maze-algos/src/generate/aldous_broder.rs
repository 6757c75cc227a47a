//! The Aldous-Broder algorithm: one long random walk.
//!
//! 1. Stand on a random cell.
//! 2. Step to a random neighbour, visited or not.
//! 3. If it is unvisited, open the wall just crossed.
//! 4. Stop when every cell is visited.
//!
//! **Texture.** Every possible maze is equally likely, as with [`wilson`](super::wilson).
//!
//! **Cost.** About n (log n)² steps for n cells of a square, most of them in search of the last
//! few; a long thin grid takes the square of its length. Two bits for each cell.
//!
//! ```
//! # use {maze_algos::Recipe, maze_core::AnyGrid};
//! let maze = Recipe::named("aldous-broder")?.generate(&AnyGrid::square(10, 10)?, 1)?;
//! assert_eq!(maze.passages().len(), 99);
//! # Ok::<(), maze_algos::Error>(())
//! ```

use maze_core::{Grid, Observer, Role, WallSet};

use super::support::{Carver, Job, Steering};

pub(super) fn aldous_broder(
    grid: &impl Grid,
    mut job: Job,
    observer: &mut impl Observer,
) -> WallSet {
    let mut carver = Carver::new(grid, observer);
    let mut steering = Steering::new(grid, &job.knobs);
    let mut visited = maze_core::CellSet::new(grid.cell_bound());
    let cells = grid.all_cells();

    for (part, mut cell) in job.starts(grid).into_iter().enumerate() {
        visited.insert(cell);
        carver.mark(cell, Role::Done);
        let mut cells_left = grid.part_size(part) - 1;
        while cells_left > 0 {
            let side = steering.wander(cell, &mut job.random);
            let next = grid.neighbour(cell, side);
            if !visited.contains(next) {
                std::hint::cold_path();
                if !cells.contains(next) {
                    continue;
                }
                visited.insert(carver.carve(cell, side));
                carver.mark(next, Role::Done);
                cells_left -= 1;
            }
            cell = next;
            carver.step(cell);
        }
    }
    carver.finish()
}
