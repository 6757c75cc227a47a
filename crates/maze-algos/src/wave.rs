//! Breadth-first search: the one loop behind routes, distances and measures.

use maze_core::{Cell, CellSet, Grid, Side, Sides, WallSet};

use crate::pile::Pile;

/// A cell that the wave has come to.
#[derive(Clone, Copy, Default)]
pub(crate) struct Reached {
    pub cell: Cell,
    /// Moves from the source.
    pub distance: u32,
    /// The side through which the wave came in; none at the source.
    pub back: Option<Side>,
}

/// Spreads from a cell through the passages, and yields each cell once, the nearest first.
pub(crate) struct Wave<'a, G> {
    grid: &'a G,
    passages: &'a WallSet,
    seen: CellSet,
    queue: Pile<Reached>,
}

impl<'a, G: Grid> Wave<'a, G> {
    /// A wave with no source yet.
    #[inline(always)]
    pub fn new(grid: &'a G, passages: &'a WallSet) -> Self {
        Self { grid, passages, seen: CellSet::new(grid.cell_bound()), queue: Pile::new() }
    }

    /// Spreads from `source` too, into the cells that have not been yielded or skipped.
    #[inline(always)]
    pub fn from(&mut self, source: Cell) -> &mut Self {
        self.queue.push(Reached { cell: source, distance: 0, back: None });
        self
    }

    /// Treats `cell` as reached already.
    pub fn skip_cell(&mut self, cell: Cell) {
        self.seen.insert(cell);
    }

    /// The cells yielded or skipped so far.
    #[inline(always)]
    pub fn seen(&self) -> &CellSet {
        &self.seen
    }
}

impl<G: Grid> Iterator for Wave<'_, G> {
    type Item = Reached;

    #[inline(always)]
    fn next(&mut self) -> Option<Reached> {
        // Only a loop leads to a cell twice, so in a perfect maze this test is easy to predict.
        let reached = loop {
            let reached = self.queue.pop_oldest()?;
            if self.seen.insert(reached.cell) {
                break reached;
            }
        };
        let (grid, Reached { cell, distance, back }) = (self.grid, reached);
        let open: Sides = grid.sides_among(cell, self.passages);
        self.queue.push_sides(grid, back.map_or(open, |back| open.without(back)), |side| Reached {
            cell: grid.neighbour(cell, side),
            distance: distance + 1,
            back: Some(grid.back(cell, side)),
        });
        Some(reached)
    }
}
