//! Work that is done in pieces, on every thread, and handed over in order.

#[cfg(feature = "parallel")]
use rayon::prelude::*;

use crate::Error;

/// Makes pieces `0..count` and gives each to `take`. Only a few exist at a time.
pub(crate) fn in_order<T: Send>(
    count: usize,
    make: impl Fn(usize) -> T + Sync + Send,
    mut take: impl FnMut(T) -> Result<(), Error>,
) -> Result<(), Error> {
    #[cfg(feature = "parallel")]
    if count > 1 && rayon::current_num_threads() > 1 {
        let at_once = 2 * rayon::current_num_threads();
        return (0..count).step_by(at_once).try_for_each(|first| {
            let numbers = (first..count.min(first + at_once)).into_par_iter().with_max_len(1);
            numbers.map(&make).collect::<Vec<T>>().into_iter().try_for_each(&mut take)
        });
    }
    (0..count).map(make).try_for_each(&mut take)
}
