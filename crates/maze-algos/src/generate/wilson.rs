//! Wilson's algorithm: loop-erased random walks.
//!
//! 1. Put any one cell in the maze.
//! 2. From a cell outside it, walk at random until the walk meets the maze.
//! 3. Whenever the walk crosses itself, erase the loop.
//! 4. Carve what is left of the walk, and start another.
//!
//! Step 3 costs nothing: each cell remembers only the side by which the walk last left it, and
//! following those sides skips every loop.
//!
//! **Texture.** Every possible maze is equally likely, so this is what "no bias" looks like.
//!
//! **Cost.** About n log n steps for n cells, most of them in the first walks. A byte for each cell.
//!
//! ```
//! # use {maze_algos::Recipe, maze_core::AnyGrid};
//! let maze = Recipe::named("wilson")?.generate(&AnyGrid::square(10, 10)?, 1)?;
//! assert_eq!(maze.passages().len(), 99);
//! # Ok::<(), maze_algos::Error>(())
//! ```

use maze_core::{CellMap, Grid, Observer, Role, Side, WallSet};

use super::support::{Carver, Job, Steering, WalkView};

/// A cell outside the maze has as its state the number of the side by which a walk last left it.
const IN_MAZE: u8 = 8;
const NO_CELL: u8 = 9;

pub(super) fn wilson<O: Observer>(grid: &impl Grid, mut job: Job, observer: &mut O) -> WallSet {
    let mut carver = Carver::new(grid, observer);
    let mut steering = Steering::new(grid, &job.knobs);
    let mut view = WalkView::new::<O>(grid);
    let mut states = CellMap::new(grid, NO_CELL);
    grid.cells().for_each(|cell| states[cell] = 0);
    // The first cell has no effect on the odds, and walks find one in the middle soonest.
    job.start = job.start.or(Some(grid.lattice().middle).filter(|&cell| grid.contains(cell)));
    for root in job.starts(grid) {
        states[root] = IN_MAZE;
        carver.mark(root, Role::Done);
    }

    for first in grid.cells() {
        if states[first] == IN_MAZE {
            continue;
        }
        let mut cell = first;
        loop {
            view.arrive(cell, &mut carver);
            let side = steering.wander(cell, &mut job.random);
            states[cell] = side.number() as u8;
            let next = grid.neighbour(cell, side);
            let state = states.get(next).copied().unwrap_or(NO_CELL);
            if state < IN_MAZE {
                cell = next;
            } else if state == IN_MAZE {
                break;
            }
        }

        let mut cell = first;
        while states[cell] != IN_MAZE {
            let side = Side::new(states[cell].into());
            states[cell] = IN_MAZE;
            carver.mark(cell, Role::Done);
            cell = carver.carve(cell, side);
            carver.step(cell);
        }
    }
    carver.finish()
}
