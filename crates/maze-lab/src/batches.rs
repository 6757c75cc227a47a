//! Many mazes on all threads, with results that do not depend on how many there are.

use std::ops::Range;

use maze_render::pieces;

/// Hears how many parts of a job are done, and how many there are. It is called on the caller's thread.
pub type Progress<'a> = &'a dyn Fn(u64, u64);

/// For a job whose progress nobody watches.
pub const QUIET: Progress = &|_, _| {};

/// Enough work to be worth handing to a thread, and little enough to stay in its cache.
const CELLS_IN_BATCH: usize = 1 << 14;
const CELLS_FOR_EACH_THREAD: usize = 1 << 20;

/// Splits `0..count` into batches of mazes that have `cells` each, and takes the results in order.
///
/// # Errors
/// The first that `make` or `take` gives.
pub fn in_order<T: Send, E: Send>(
    (count, cells): (u64, usize),
    progress: Progress,
    make: impl Fn(Range<u64>) -> Result<T, E> + Sync + Send,
    mut take: impl FnMut(T) -> Result<(), E>,
) -> Result<(), E> {
    let cells = cells.max(64);
    let length = (CELLS_IN_BATCH / cells).max(1);
    let batches = (0..count).step_by(length).map(|first| first..count.min(first + length as u64));
    let per_thread = (CELLS_FOR_EACH_THREAD / (length * cells)).max(1);
    let make = |batch: Range<u64>| (batch.end, make(batch));
    pieces::in_order(batches, per_thread, make, |(done, result)| {
        progress(done, count);
        take(result?)
    })
}

/// Applies `work` to each of `items`, on all threads.
pub(crate) fn map<I: Sync, T: Send, E: Send>(
    items: &[I],
    progress: Progress,
    work: impl Fn(&I) -> Result<T, E> + Sync + Send,
) -> Result<Vec<T>, E> {
    let mut results = Vec::new();
    pieces::in_order(items.iter(), 16, work, |result| {
        results.push(result?);
        progress(results.len() as u64, items.len() as u64);
        Ok(())
    })?;
    Ok(results)
}
