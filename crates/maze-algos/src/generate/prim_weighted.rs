//! Prim's algorithm as Prim meant it: the minimum spanning tree of random weights.
//!
//! 1. Give every wall a random weight, and visit a random cell.
//! 2. Take the cheapest wall between a visited and an unvisited cell.
//! 3. Open it, and visit the cell beyond.
//! 4. Stop when every cell is visited.
//!
//! **Texture.** A dear wall stays dear, so the growth flows round it and leaves no rays. There is
//! only one minimum spanning tree, so a seed gives the very maze of [`kruskal`](super::kruskal).
//!
//! **Cost.** Close to linear time. About three bytes for each cell.
//!
//! ```
//! # use {maze_algos::Recipe, maze_core::AnyGrid};
//! let maze = Recipe::named("prim-weighted")?.generate(&AnyGrid::square(10, 10)?, 1)?;
//! assert_eq!(maze, Recipe::named("kruskal")?.generate(maze.grid(), 1)?);
//! # Ok::<(), maze_algos::Error>(())
//! ```

use maze_core::{Grid, Observer, WallSet};

use super::support::{Carver, CheapestFirst, Job};
use crate::random::Weights;

pub(super) fn prim_weighted(
    grid: &impl Grid,
    mut job: Job,
    observer: &mut impl Observer,
) -> WallSet {
    let mut carver = Carver::new(grid, observer);
    let mut frontier = CheapestFirst::new(Weights::new(&mut job.random), grid.cell_count());
    let mut unvisited = grid.all_cells();

    for mut cell in job.starts(grid) {
        loop {
            let (_, free) = grid.visit(cell, &mut unvisited);
            free.for_each(|side| frontier.push(grid.wall(cell, side)));
            carver.mark_with_frontier(cell, free);
            carver.step(cell);

            let is_frontier =
                |wall| grid.ends(wall).map(|end| unvisited.contains(end)) != [false; 2];
            let Some(wall) = frontier.pop(is_frontier) else { break };
            carver.open_if(true, wall);
            let [a, b] = grid.ends(wall);
            cell = if unvisited.contains(a) { a } else { b };
        }
    }
    carver.finish()
}
