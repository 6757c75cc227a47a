//! Places the crossings of a weave, before any generator runs.

use maze_core::{AnyGrid, Layout, Mask, Shape};

use crate::random::{Draw, Stream};
use crate::{Error, Share};

/// The grid of `layout`, with crossings in this share of the places that [could](Layout::can_cross)
/// have one. Every choice of places is equally likely.
///
/// The result is just another graph, so every generator that needs no rows has its exact odds on it.
/// It may also close a wall of a bridge or a tunnel, which is then a dead end.
///
/// ```
/// use maze_core::{Grid, Layout, Shape};
///
/// let grid = maze_algos::weave(&Layout::new(Shape::Square, 6, 6), "50%".parse()?, 1)?;
/// assert_eq!((grid.crossings().len(), grid.cell_count()), (4, 40));
/// # Ok::<(), maze_algos::Error>(())
/// ```
///
/// # Errors
/// Unless the layout is one level of square cells.
pub fn weave(layout: &Layout, share: Share, seed: u64) -> Result<AnyGrid, Error> {
    layout.check_weave()?;
    let plain = Layout { shape: Shape::Weave, crossings: None, ..layout.clone() };
    plain.places()?;
    let in_row = |y| (0..plain.width).filter(|&x| plain.can_cross(x, y)).count();
    let mut places_left: usize = (0..plain.height).map(in_row).sum();
    let (mut wanted, mut rng) = (share.of(places_left), Stream::Crossings.of(seed));

    // Each place draws one of the lots that are left, so the count comes out exactly.
    let crossings = (wanted > 0).then(|| {
        Mask::from_fn(plain.width, plain.height, |x, y| {
            plain.can_cross(x, y) && {
                let is_chosen = rng.index(places_left) < wanted;
                (places_left, wanted) = (places_left - 1, wanted - usize::from(is_chosen));
                is_chosen
            }
        })
    });
    Ok(AnyGrid::new(Layout { crossings: crossings.transpose()?, ..plain })?)
}
