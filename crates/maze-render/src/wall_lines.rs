//! The walls of a maze as lines, for every writer that draws geometry.

use maze_core::{Beyond, Cell, Geometry, Maze, Segment, Side, Wall};

/// Tells for each cell which lines it draws. Over all cells, each line comes once.
pub(crate) struct WallLines<'a> {
    maze: &'a Maze,
    geometry: Geometry<'a>,
    /// Sorted.
    gaps: Vec<(Cell, Side)>,
}

impl<'a> WallLines<'a> {
    pub fn new(maze: &'a Maze) -> Self {
        let mut gaps: Vec<_> = maze.gaps().iter().map(|gap| (gap.cell, gap.side)).collect();
        gaps.sort_unstable();
        Self { maze, geometry: maze.grid().geometry(), gaps }
    }

    /// The lines of `cell`, open or closed, each with its wall; the outer wall has none.
    pub fn all(&self, cell: Cell) -> impl Iterator<Item = (Option<Wall>, Segment)> {
        self.geometry.edges(cell).filter_map(move |edge| {
            let wall = match edge.beyond {
                Beyond::Nothing if self.gaps.binary_search(&(cell, edge.side)).is_ok() => {
                    return None;
                }
                Beyond::Nothing => None,
                Beyond::Neighbour(other, _) if other < cell => return None,
                Beyond::Neighbour(_, wall) | Beyond::Wrapped(_, wall) => Some(wall),
            };
            Some((wall, edge.segment))
        })
    }

    /// The lines of `cell` that are closed.
    pub fn closed(&self, cell: Cell) -> impl Iterator<Item = Segment> {
        let is_open = |wall| self.maze.passages().contains(wall);
        self.all(cell)
            .filter(move |(wall, _)| !wall.is_some_and(is_open))
            .map(|(_, segment)| segment)
    }
}
