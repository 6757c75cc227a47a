//! Many mazes on all cores, with results that do not depend on how many cores there are.

use std::ops::Range;

use anyhow::Result;
use maze_render::pieces;

/// Enough work to be worth handing to a thread, and little enough to stay in its cache.
const CELLS_IN_BATCH: usize = 1 << 14;
const CELLS_FOR_EACH_THREAD: usize = 1 << 20;

/// Splits `0..count` into batches of mazes that have `cells` each, and takes the results in order.
pub fn in_order<T: Send>(
    count: u64,
    cells: usize,
    make: impl Fn(Range<u64>) -> Result<T> + Sync + Send,
    mut take: impl FnMut(T) -> Result<()>,
) -> Result<()> {
    let cells = cells.max(64);
    let length = (CELLS_IN_BATCH / cells).max(1);
    let batches = (0..count).step_by(length).map(|first| first..count.min(first + length as u64));
    let per_thread = (CELLS_FOR_EACH_THREAD / (length * cells)).max(1);
    pieces::in_order(batches, per_thread, make, |result| take(result?))
}

/// How many of `count` mazes are in the making at one time.
pub fn side_by_side(count: u64) -> u64 {
    if count > 1 { count.min(rayon::current_num_threads() as u64) } else { 1 }
}
