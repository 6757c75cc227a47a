//! Breadth-first search: the one loop behind routes, distances and measures.

use maze_core::{Cell, CellSet, Grid, Side, Sides, WallSet};

use crate::worklist::Worklist;

/// A cell that the search has come to.
#[derive(Clone, Copy, Default)]
pub(crate) struct Reached {
    pub cell: Cell,
    /// Moves from the source.
    pub distance: u32,
    /// The side through which the search came in; none at the source.
    pub back: Option<Side>,
}

/// Searches from a cell through the passages, and yields each cell once, the nearest first.
pub(crate) struct Bfs<'a, G> {
    grid: &'a G,
    passages: &'a WallSet,
    seen: CellSet,
    source: Option<Cell>,
    /// The passages to go through: out of which cell, by which side, and to what distance.
    queue: Worklist<(Cell, Side, u32)>,
}

impl<'a, G: Grid> Bfs<'a, G> {
    /// A search with no source yet.
    #[inline(always)]
    pub fn new(grid: &'a G, passages: &'a WallSet) -> Self {
        Self {
            grid,
            passages,
            seen: CellSet::new(grid.cell_bound()),
            source: None,
            queue: Worklist::new(),
        }
    }

    /// Searches from `source` next, into the cells that have not been yielded or skipped.
    #[inline(always)]
    pub fn from(&mut self, source: Cell) -> &mut Self {
        self.source = Some(source);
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

impl<G: Grid> Iterator for Bfs<'_, G> {
    type Item = Reached;

    #[inline(always)]
    fn next(&mut self) -> Option<Reached> {
        let grid = self.grid;
        loop {
            let (reached, onward) = if let Some((from, side, distance)) = self.queue.pop_oldest() {
                let back = grid.back(from, side);
                (
                    Reached { cell: grid.neighbour(from, side), distance, back: Some(back) },
                    !Sides::NONE.with(back),
                )
            } else {
                std::hint::cold_path();
                (Reached { cell: self.source.take()?, distance: 0, back: None }, !Sides::NONE)
            };
            // Only a loop leads to a cell twice, so in a perfect maze this test is easy to predict.
            if self.seen.insert(reached.cell) {
                let open = grid.sides_among(reached.cell, self.passages) & onward;
                self.queue
                    .push_sides(grid, open, |side| (reached.cell, side, reached.distance + 1));
                return Some(reached);
            }
        }
    }
}
