//! Whether a maze is perfect, and if not, where it goes wrong.

use maze_core::{Cell, CellMap, Grid, Maze, Side, with_grid};

use crate::bfs::Bfs;

/// What keeps a maze from having exactly one route between any two cells.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flaws {
    /// The number of groups of connected cells.
    pub regions: usize,
    /// The number of regions more than the grid has parts: those that walls seal off.
    pub sealed_regions: usize,
    /// The number of independent loops: how many passages must close to leave none.
    pub loops: usize,
    /// The cells of one loop, in order; empty if there is none.
    pub a_loop: Vec<Cell>,
    /// The cells of the smallest region that walls seal off; empty if there is none.
    pub a_sealed_region: Vec<Cell>,
}

impl Flaws {
    /// Examines `maze` in linear time.
    pub fn of(maze: &Maze) -> Self {
        with_grid!(maze.grid(), |grid| examine(grid, maze))
    }

    /// Whether there is no loop and nothing is sealed off. Where a mask makes separate parts, each
    /// must be perfect in itself; a map of tiles is perfect only in one piece.
    pub fn is_perfect(&self) -> bool {
        self.loops == 0 && self.sealed_regions == 0
    }
}

fn examine(grid: &impl Grid, maze: &Maze) -> Flaws {
    let passages = maze.passages();
    let is_of_tiles = maze.unit() == maze_core::Unit::Tile;
    let mut bfs = Bfs::new(grid, passages);
    let (mut regions, mut smallest_sealed) = (0, None);
    for first in std::iter::once(maze.entrance()).chain(grid.cells()) {
        if bfs.seen().contains(first) {
            continue;
        }
        let size = bfs.from(first).count();
        regions += 1;
        // In a map of tiles the mask is the wall, so every other region is sealed off.
        let is_sealed = || is_of_tiles || size < grid.part_size(grid.part_of(first));
        if regions > 1 && smallest_sealed.is_none_or(|(least, _)| size < least) && is_sealed() {
            smallest_sealed = Some((size, first));
        }
    }
    let loops = passages.len() + regions - grid.cell_count();
    let region =
        |(_, first)| Bfs::new(grid, passages).from(first).map(|reached| reached.cell).collect();
    Flaws {
        regions,
        sealed_regions: regions - if is_of_tiles { 1 } else { grid.part_count() },
        loops,
        a_loop: if loops > 0 { find_loop(grid, maze) } else { Vec::new() },
        a_sealed_region: smallest_sealed.map(region).unwrap_or_default(),
    }
}

/// Searches breadth-first until it meets itself, and follows both of its arms back to where they parted.
fn find_loop(grid: &impl Grid, maze: &Maze) -> Vec<Cell> {
    let mut bfs = Bfs::new(grid, maze.passages());
    let mut backs: CellMap<Option<Side>> = CellMap::new(grid, None);
    for first in std::iter::once(maze.entrance()).chain(grid.cells()) {
        bfs.from(first);
        while let Some(reached) = bfs.next() {
            backs[reached.cell] = reached.back;
            let behind = |&cell: &Cell| backs[cell].map(|side| grid.neighbour(cell, side));
            let closes_loop =
                |&other: &Cell| bfs.seen().contains(other) && Some(other) != behind(&reached.cell);
            let Some(other) = maze.linked(reached.cell).find(closes_loop) else { continue };

            let [mut one, mut two] = [reached.cell, other]
                .map(|end| std::iter::successors(Some(end), behind).collect::<Vec<_>>());
            let shared = one.iter().rev().zip(two.iter().rev()).take_while(|(a, b)| a == b).count();
            one.truncate(one.len() - shared + 1);
            two.truncate(two.len() - shared);
            one.reverse();
            one.extend(two);
            return one;
        }
    }
    Vec::new()
}
