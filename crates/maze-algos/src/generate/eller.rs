//! Eller's algorithm: a row at a time, remembering only which cells of that row are connected.
//!
//! 1. From left to right, join neighbours of different sets with probability 1/2.
//! 2. From left to right, carve down from each cell with probability 1/2, and for certain if every
//!    other cell of its set has declined. So each set goes on.
//! 3. A cell that nothing carved into starts a set of its own.
//! 4. In the last row, join all neighbours of different sets.
//!
//! **Texture.** Even, and much like Kruskal's, but the last row has long corridors, since it must
//! tie up every set that is left.
//!
//! **Cost.** Linear time. Eight bytes for each column, however many rows there are.
//!
//! ```
//! # use {maze_algos::Recipe, maze_core::AnyGrid};
//! let maze = Recipe::named("eller")?.generate(&AnyGrid::square(10, 10)?, 1)?;
//! assert_eq!(maze.passages().len(), 99);
//! # Ok::<(), maze_algos::Error>(())
//! ```

use maze_core::{Grid, Observer, Role, Side, Square, WallSet};

use super::support::{Carver, Job, RowSets};
use crate::random::Die;

pub(super) fn eller(grid: &Square, mut job: Job, observer: &mut impl Observer) -> WallSet {
    let mut carver = Carver::new(grid, observer);
    let mut sets = RowSets::new(grid.width());
    let mut coin = Die::new(2);

    for y in 0..grid.height() {
        let row = || (0..grid.width()).map(|x| grid.cell(x, y));
        let is_last = y + 1 == grid.height();
        carver.mark_all(row(), Role::InSet);
        for x in 0..grid.width() - 1 {
            let joins = sets.apart_from_next(x) & (is_last | (coin.roll(&mut job.random) == 1));
            sets.join_next_if(joins, x);
            carver.open_if(joins, grid.wall(grid.cell(x, y), Side::EAST));
            carver.step(grid.cell(x, y));
        }
        if !is_last {
            for x in 0..grid.width() {
                let declines = sets.has_company(x) & (coin.roll(&mut job.random) == 1);
                sets.leave_if(declines, x);
                carver.open_if(!declines, grid.wall(grid.cell(x, y), Side::SOUTH));
                carver.mark_all((!declines).then(|| grid.cell(x, y + 1)), Role::InSet);
                carver.step(grid.cell(x, y));
            }
        }
        carver.mark_all(row(), Role::Done);
    }
    carver.finish()
}
