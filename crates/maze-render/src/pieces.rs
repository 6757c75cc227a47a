//! Work that is done in pieces, on every thread, and handed over in order.

#[cfg(feature = "parallel")]
use rayon::prelude::*;

/// How many threads share the work.
pub(crate) fn threads() -> u64 {
    #[cfg(feature = "parallel")]
    return rayon::current_num_threads() as u64;
    #[cfg(not(feature = "parallel"))]
    1
}

/// Makes each of `pieces` and gives it to `take`. At a time, only `per_thread` of them exist for
/// each thread.
///
/// # Errors
/// The first that `take` gives.
#[cfg_attr(not(feature = "parallel"), expect(unused_variables, unused_mut))]
pub fn in_order<P: Send, T: Send, E>(
    mut pieces: impl Iterator<Item = P>,
    per_thread: usize,
    make: impl Fn(P) -> T + Sync + Send,
    mut take: impl FnMut(T) -> Result<(), E>,
) -> Result<(), E> {
    #[cfg(feature = "parallel")]
    while pieces.size_hint().0 > 1 && rayon::current_num_threads() > 1 {
        let round: Vec<P> =
            pieces.by_ref().take(per_thread * rayon::current_num_threads()).collect();
        let made: Vec<T> = round.into_par_iter().with_max_len(1).map(&make).collect();
        made.into_iter().try_for_each(&mut take)?;
    }
    pieces.map(make).try_for_each(&mut take)
}
