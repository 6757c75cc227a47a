//! The two cells that lie the most moves apart: the maze's diameter.
//!
//! In a perfect maze, a cell farthest from any cell is one end of a longest path. With loops it
//! need not be, and a search from every cell would take too long. But one search bounds every
//! cell's eccentricity, which is its distance from the cell farthest from it. So a few searches
//! rule out nearly all cells as ends, as in the algorithms iFUB and BoundingDiameters.

use maze_core::{Cell, CellMap, Grid, Maze, WallSet, with_grid};

use crate::bfs::{Bfs, Reached};

/// A longest shortest route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LongestPath {
    /// Its first and last cell.
    pub ends: [Cell; 2],
    /// The moves between them.
    pub moves: usize,
    /// Whether it is proved that no two cells lie further apart.
    pub is_exact: bool,
}

impl LongestPath {
    /// Up to this many cells the result is always exact, and without loops at any size.
    pub const EXACT_CELLS: usize = 40_000;

    /// The longest path among the cells that `cell` can reach.
    pub fn around(maze: &Maze, cell: Cell) -> Self {
        with_grid!(maze.grid(), |grid| Finder::new(grid, maze.passages()).around(cell))
    }
}

/// How many cells the searches of a larger maze may visit in all: a few seconds' work.
const VISITS: usize = 1 << 28;

/// What is known about one cell's eccentricity.
#[derive(Clone, Copy)]
struct Bounds {
    cell: Cell,
    lower: u32,
    /// No longer path leads to a cell that may still be an end.
    upper: u32,
}

pub(super) struct Finder<'a, G> {
    grid: &'a G,
    passages: &'a WallSet,
    visits_left: usize,
    distances: Option<CellMap<u32>>,
}

impl<'a, G: Grid> Finder<'a, G> {
    pub fn new(grid: &'a G, passages: &'a WallSet) -> Self {
        let is_small = grid.cell_count() <= LongestPath::EXACT_CELLS;
        let visits_left = if is_small { usize::MAX } else { VISITS };
        Self { grid, passages, visits_left, distances: None }
    }

    pub fn around(&mut self, cell: Cell) -> LongestPath {
        let (grid, passages) = (self.grid, self.passages);
        let search = |source, visit: &mut dyn FnMut(Reached)| {
            Bfs::new(grid, passages)
                .from(source)
                .inspect(|&at| visit(at))
                .last()
                .unwrap_or_default()
        };
        let (mut cells, mut half_edges) = (0, 0);
        let far = search(cell, &mut |at| {
            (cells, half_edges) =
                (cells + 1, half_edges + grid.sides_among(at.cell, passages).len())
        });
        let first = search(far.cell, &mut |_| {}).cell;
        let last = search(first, &mut |_| {});
        let (ends, moves) = ([first, last.cell], last.distance as usize);
        let mut best = LongestPath { ends, moves, is_exact: half_edges / 2 < cells };

        // A search also clears a bit for each cell of the grid.
        let cost = cells + grid.cell_bound() / 64;
        if best.is_exact || self.visits_left < 4 * cost {
            return best;
        }
        let mut region = Vec::with_capacity(cells);
        search(cell, &mut |at| region.push(Bounds { cell: at.cell, lower: 0, upper: u32::MAX }));
        let distances = self.distances.get_or_insert_with(|| CellMap::new(grid, 0));
        let (mut source, mut from_the_middle) = (first, false);
        while self.visits_left >= cost {
            self.visits_left -= cost;
            let last = search(source, &mut |at| distances[at.cell] = at.distance);
            if last.distance as usize > best.moves {
                (best.ends, best.moves) = ([source, last.cell], last.distance as usize);
            }
            // Both ends of a longer path are candidates, and the way through the source is no shorter.
            let is_candidate = |bounds: &&Bounds| bounds.upper as usize > best.moves;
            let candidates = region.iter().filter(is_candidate);
            let reach = candidates.map(|bounds| distances[bounds.cell]).max().unwrap_or(0);
            for Bounds { cell, lower, upper } in &mut region {
                let distance = distances[*cell];
                *upper = (distance + reach).min(*upper);
                *lower = distance.max(last.distance - distance).max(*lower);
                if distance == 0 {
                    // It has been searched from, and is never picked again.
                    *lower = u32::MAX;
                }
            }
            // A central source rules out many cells, and an outlying one may find a longer path.
            let outlying = region.iter().filter(is_candidate).max_by_key(|bounds| bounds.upper);
            let Some(outlying) = outlying else { return LongestPath { is_exact: true, ..best } };
            from_the_middle = !from_the_middle;
            let central =
                region.iter().filter(|_| from_the_middle).min_by_key(|bounds| bounds.lower);
            source = central.unwrap_or(outlying).cell;
        }
        best
    }
}
