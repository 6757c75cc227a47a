//! Kruskal's algorithm: every wall in random order, unless it would close a loop.
//!
//! 1. Put every cell in a set of its own.
//! 2. Take the walls in random order: each gets a random weight, and the cheapest come first.
//! 3. If a wall's two cells are in different sets, open it and merge the sets.
//!
//! Two cells are in one set exactly when passages connect them, so no loop can form.
//!
//! **Texture.** Small trees sprout everywhere and merge, so there is no start and no grain: an even
//! patchwork in which three cells in ten are dead ends. It looks unbiased, but some mazes are
//! likelier than others; [`wilson`](super::wilson) is the fair one.
//!
//! **Cost.** Close to linear time, and about a byte for each cell. On a large grid the loop
//! runs in each block of cells, in each region of blocks and then across the regions, which gives the
//! same maze several times faster; `support/blocks.rs` shows why.
//!
//! ```
//! # use {maze_algos::Recipe, maze_core::AnyGrid};
//! let maze = Recipe::named("kruskal")?.generate(&AnyGrid::square(10, 10)?, 1)?;
//! assert_eq!(maze.passages().len(), 99);
//! # Ok::<(), maze_algos::Error>(())
//! ```

use maze_core::{Grid, Observer, WallSet};

use super::support::{Job, Loop, Pass, in_passes};
use crate::random::Weights;

pub(super) fn kruskal(grid: &impl Grid, mut job: Job, observer: &mut impl Observer) -> WallSet {
    in_passes::<Kruskal, _, _>(grid, Weights::new(&mut job.random), observer)
}

struct Kruskal;

impl Loop for Kruskal {
    fn run<O: Observer>(mut pass: Pass<'_, O>) {
        for &wall in pass.cheapest_first {
            let a = pass.sets.find(wall.ends[0]);
            let b = pass.sets.find(wall.ends[1]);
            pass.open_if_apart(wall, a, b);
            pass.sets.union(a, b);
        }
    }
}
