//! Graphviz DOT: the cells as nodes, pinned where they are drawn, and the passages as edges.

use std::io::{self, Write};

use maze_core::{AnyGrid, Cell, Maze};
use petgraph::dot::{Config, Dot};
use petgraph::visit::EdgeRef;

use crate::overlay::{Overlay, set_of};
use crate::{Figure, Palette, Tile};

/// Points from one cell to the next. With `layout=nop`, Graphviz takes the positions as they are.
const PITCH: f64 = 22.0;

/// The bytes of the sets that it looks cells up in.
pub fn memory(grid: &AnyGrid) -> u64 {
    Overlay::memory(grid) + grid.cell_bound() as u64 / 8
}

pub fn write(figure: Figure, out: &mut dyn Write) -> io::Result<()> {
    let (maze, geometry) = (figure.maze, figure.maze.grid().geometry());
    let (overlay, exits) = (Overlay::of(figure), set_of(maze.grid(), maze.exits()));
    let colour = |tile| Palette::default().colour(tile);

    let edge = |_: &Maze, passage: maze_core::graph::Passage| {
        if overlay.route_walls.contains(passage.id()) {
            format!("color=\"{}\" penwidth=4", colour(Tile::Route))
        } else {
            String::new()
        }
    };
    let node = |_: &Maze, (cell, ()): (Cell, ())| {
        let at = geometry.centre(cell) * PITCH;
        let end = (cell == maze.entrance())
            .then_some(Tile::Entrance)
            .or(exits.contains(cell).then_some(Tile::Exit));
        let mark = end
            .or(maze.item(cell).map(Tile::from))
            .or(overlay.highlight.contains(cell).then_some(Tile::Highlight));
        let look =
            mark.map(|tile| format!(" color=\"{}\" width=0.18", colour(tile))).unwrap_or_default();
        format!("pos=\"{:.1},{:.1}\" tooltip=\"{}\"{look}", at.x, -at.y, maze.grid().coord(cell))
    };
    let config = [Config::GraphContentOnly, Config::NodeNoLabel, Config::EdgeNoLabel];
    let content = Dot::with_attr_getters(maze, &config, &edge, &node);
    write!(
        out,
        "graph {{\n    layout=nop outputorder=edgesfirst\n    node [shape=point width=0.07]\n    edge [penwidth=2]\n{content:?}}}\n"
    )
}
