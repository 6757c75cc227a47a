//! Breadth-first search over a grid, through its walls.

use crate::{Cell, CellSet, Grid};

/// Takes `sources` and all that connects to them out of `unvisited`. `visit` gets the cells at each
/// distance in turn, from 0.
pub(crate) fn flood(
    grid: &impl Grid,
    sources: &[Cell],
    unvisited: &mut CellSet,
    mut visit: impl FnMut(&[Cell]),
) {
    let mut layer: Vec<Cell> = sources.iter().copied().filter(|&c| unvisited.remove(c)).collect();
    let mut next = Vec::new();
    while !layer.is_empty() {
        visit(&layer);
        for cell in layer.drain(..) {
            let fresh = grid.remove_neighbours(cell, unvisited);
            if fresh.is_short() && fresh.len() <= 2 {
                // Mostly it is one, or else none or two. Writing two spares a guess which.
                let length = next.len() + fresh.len();
                next.extend([0, 1].map(|nth| grid.neighbour(cell, fresh.list()[nth])));
                next.truncate(length);
            } else {
                next.extend(fresh.map(|side| grid.neighbour(cell, side)));
            }
        }
        std::mem::swap(&mut layer, &mut next);
    }
}
