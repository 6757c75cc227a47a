//! How hard a maze is to solve with a pencil.

use maze_core::{Cell, Maze, with_grid};

use crate::bfs::Bfs;
use crate::solve::shortest_route;

/// The moves that solving takes: the route, plus the depth of every wrong turn off it.
///
/// It models someone who takes half of the wrong turns, and follows each to its farthest cell and
/// back. `None` if there is no route.
pub fn effort(maze: &Maze) -> Option<usize> {
    shortest_route(maze).map(|route| effort_along(maze, &route))
}

/// The [`effort`] of a maze whose route is known already.
pub fn effort_along(maze: &Maze, route: &[Cell]) -> usize {
    let before_exit = &route[..route.len().saturating_sub(1)];
    let wrong_turns: usize = with_grid!(maze.grid(), |grid| {
        let mut bfs = Bfs::new(grid, maze.passages());
        route.iter().for_each(|&cell| bfs.skip_cell(cell));
        let turnings = before_exit.iter().flat_map(|&cell| maze.linked(cell));
        turnings
            .filter_map(|first| bfs.from(first).last())
            .map(|end| end.distance as usize + 1)
            .sum()
    });
    before_exit.len() + wrong_turns
}
