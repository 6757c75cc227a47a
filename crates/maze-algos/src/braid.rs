//! Opens dead ends into loops.

use maze_core::{Event, Grid, Observer, WallSet};

use crate::Share;
use crate::random::{Draw, Stream};
use crate::worklist::Worklist;

/// Braiding in words. It follows the generator's own steps.
pub(crate) const STEP: &str = "Braid: open one more wall of a random dead end.";

/// Opens one more wall of random dead ends until `share` of them are gone, as step number `step`.
///
/// A wall between two dead ends does away with both, so the share may be passed by one. A dead end
/// with no other neighbour, such as a corner triangle, stays.
pub(crate) fn braid<G: Grid>(
    grid: &G,
    passages: &mut WallSet,
    share: Share,
    seed: u64,
    step: usize,
    observer: &mut impl Observer,
) {
    let mut rng = Stream::Braid.of(seed);
    let is_dead_end = |passages: &WallSet, cell| grid.sides_among(cell, passages).len() == 1;
    let mut dead_ends = Worklist::new();
    grid.cells().for_each(|cell| dead_ends.push_if(is_dead_end(passages, cell), cell));

    let mut wanted = share.of(dead_ends.len());
    while wanted > 0 && dead_ends.len() > 0 {
        let cell = dead_ends.swap_remove(rng.index(dead_ends.len()));
        let closed = grid.sides(cell) & !grid.sides_among(cell, passages);
        if !is_dead_end(passages, cell) || closed.is_empty() {
            continue;
        }
        let side = rng.side_among(closed, grid);
        let also_neighbour = is_dead_end(passages, grid.neighbour(cell, side));
        wanted = wanted.saturating_sub(1 + usize::from(also_neighbour));
        let wall = grid.wall(cell, side);
        passages.insert(wall);
        for event in [Event::Step(step), Event::Open(wall), Event::Focus(cell), Event::Turn] {
            observer.see(event);
        }
    }
}
