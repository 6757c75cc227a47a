//! Wilson's algorithm: loop-erased random walks.
//!
//! 1. Put a random cell in the maze.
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

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// Not in the maze yet. A walk last left it by this side.
    LeftBy(Side),
    InMaze,
    NoCell,
}

pub(super) fn wilson<O: Observer>(grid: &impl Grid, mut job: Job, observer: &mut O) -> WallSet {
    let mut carver = Carver::new(grid, observer);
    let mut steering = Steering::new(grid, &job.knobs);
    let mut view = WalkView::new::<O>(grid);
    let mut states = CellMap::new(grid, State::NoCell);
    grid.cells().for_each(|cell| states[cell] = State::LeftBy(Side::default()));
    for root in job.starts(grid) {
        states[root] = State::InMaze;
        carver.mark(root, Role::Done);
    }

    for first in grid.cells() {
        let mut cell = first;
        while states[cell] != State::InMaze {
            view.arrive(cell, &mut carver);
            let side = steering.wander(cell, &mut job.random);
            states[cell] = State::LeftBy(side);
            let next = grid.neighbour(cell, side);
            if states[next] == State::NoCell {
                std::hint::cold_path();
                continue;
            }
            cell = next;
        }

        let mut cell = first;
        while let State::LeftBy(side) = states[cell] {
            states[cell] = State::InMaze;
            carver.mark(cell, Role::Done);
            cell = carver.carve(cell, side);
            carver.step(cell);
        }
    }
    carver.finish()
}
