//! A figure's route and highlight as sets, for writers that ask about each cell in turn.

use maze_core::{AnyGrid, Cell, CellSet, Grid, WallSet};

use crate::Figure;

#[derive(Debug)]
pub(crate) struct Overlay {
    pub route: CellSet,
    /// The passages through which the route goes.
    pub route_walls: WallSet,
    pub highlight: CellSet,
}

impl Overlay {
    pub fn memory(grid: &AnyGrid) -> u64 {
        (2 * grid.cell_bound() as u64 + grid.wall_bound() as u64) / 8
    }

    pub fn of(figure: Figure) -> Self {
        let grid = figure.maze.grid();
        let mut route_walls = WallSet::new(grid.wall_bound());
        for pair in figure.route.windows(2) {
            if let Some(side) = grid.side_towards(pair[0], pair[1]) {
                route_walls.insert(grid.wall(pair[0], side));
            }
        }
        Self {
            route: set_of(grid, figure.route),
            route_walls,
            highlight: set_of(grid, figure.highlight),
        }
    }
}

pub(crate) fn set_of(grid: &AnyGrid, cells: &[Cell]) -> CellSet {
    let mut set = CellSet::new(grid.cell_bound());
    cells.iter().for_each(|&cell| set.insert_if(true, cell));
    set
}
