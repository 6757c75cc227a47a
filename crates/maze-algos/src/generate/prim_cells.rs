//! Prim's algorithm on a frontier of cells, each as likely as any other.
//!
//! 1. Visit a random cell. Its neighbours are the frontier.
//! 2. Take a random frontier cell, and join it to a random visited neighbour.
//! 3. Add its unvisited neighbours to the frontier.
//! 4. Stop when the frontier is empty.
//!
//! **Texture.** As [`prim`](super::prim), but a cell in a nook is no likelier than one on a tip. So
//! nooks are filled late, when all around them is taken, and still more cells are dead ends.
//!
//! **Cost.** Linear time. Two bits for each cell, and the frontier.
//!
//! ```
//! # use {maze_algos::Recipe, maze_core::AnyGrid};
//! let maze = Recipe::named("prim-cells")?.generate(&AnyGrid::square(10, 10)?, 1)?;
//! assert_eq!(maze.passages().len(), 99);
//! # Ok::<(), maze_algos::Error>(())
//! ```

use maze_core::{CellSet, Grid, Observer, WallSet};

use super::support::{Bag, Carver, Job};

pub(super) fn prim_cells(grid: &impl Grid, mut job: Job, observer: &mut impl Observer) -> WallSet {
    let mut carver = Carver::new(grid, observer);
    let mut visited = CellSet::new(grid.cell_bound());
    // The cells that are neither visited nor on the frontier.
    let mut unseen = grid.all_cells();
    let mut frontier = Bag::new();

    for mut cell in job.starts(grid) {
        unseen.remove(cell);
        loop {
            visited.insert(cell);
            let fresh = grid.remove_neighbours(cell, &mut unseen);
            frontier.push_sides(grid, fresh, |side| grid.neighbour(cell, side));
            carver.mark_with_frontier(cell, fresh);
            carver.step(cell);

            let Some(next) = frontier.pop_random(&mut job.random) else { break };
            cell = next;
            carver.carve(cell, job.random.side(grid.sides_into(cell, &visited), grid));
        }
    }
    carver.finish()
}
