//! A room has no posts.

use maze_core::{Cell, Grid, Maze, Side};

/// Whether the corner south-east of a square cell lies in a room, where no wall touches it.
pub(crate) fn has_open_corner(maze: &Maze, cell: Cell) -> bool {
    let beyond = |cell, side| {
        maze.open_sides(cell).contains(side).then(|| maze.grid().neighbour(cell, side))
    };
    let round = |first, then| beyond(beyond(cell, first)?, then).filter(|&it| maze.is_in_room(it));
    maze.is_in_room(cell)
        && round(Side::EAST, Side::SOUTH).is_some()
        && round(Side::SOUTH, Side::EAST).is_some()
}
