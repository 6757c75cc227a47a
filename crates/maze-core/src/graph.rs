//! petgraph's visit traits, so that its algorithms run on a `&Maze` without a copy.
//!
//! The nodes are the cells, indexed by [`number`](crate::GridLookup::number), and the edges are the passages. They have
//! no weights, so Bellman-Ford and the maximum flows, which read numbers from edges, need a copy.
//!
//! ```
//! use maze_core::{AnyGrid, Maze};
//!
//! let mut maze = Maze::new(AnyGrid::square(3, 1)?);
//! maze.set_passage((0, 0), (1, 0), true)?;
//! assert_eq!(petgraph::algo::connected_components(&maze), 2);
//! # Ok::<(), maze_core::Error>(())
//! ```

use petgraph::data::DataMap;
use petgraph::visit::{
    Data, EdgeCount, EdgeRef, GetAdjacencyMatrix, GraphBase, GraphProp, IntoEdgeReferences,
    IntoEdges, IntoEdgesDirected, IntoNeighbors, IntoNeighborsDirected, IntoNodeIdentifiers,
    IntoNodeReferences, NodeCompactIndexable, NodeCount, NodeIndexable, VisitMap, Visitable,
};
use petgraph::{Direction, Undirected};

use crate::{Cell, CellSet, Grid, Maze, Sides, Wall};

/// An open wall, seen from one of its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Passage {
    ends: [Cell; 2],
    wall: Wall,
}

impl EdgeRef for Passage {
    type NodeId = Cell;
    type EdgeId = Wall;
    type Weight = ();

    fn source(&self) -> Cell {
        self.ends[0]
    }

    fn target(&self) -> Cell {
        self.ends[1]
    }

    fn weight(&self) -> &() {
        &()
    }

    fn id(&self) -> Wall {
        self.wall
    }
}

/// The passages that lead out of one cell.
#[derive(Clone, Debug)]
pub struct Passages<'a> {
    maze: &'a Maze,
    cell: Cell,
    sides: Sides,
}

impl Iterator for Passages<'_> {
    type Item = Passage;

    fn next(&mut self) -> Option<Passage> {
        let (grid, side) = (self.maze.grid(), self.sides.next()?);
        let ends = [self.cell, grid.neighbour(self.cell, side)];
        Some(Passage { ends, wall: grid.wall(self.cell, side) })
    }
}

impl GraphBase for Maze {
    type NodeId = Cell;
    type EdgeId = Wall;
}

impl GraphProp for Maze {
    type EdgeType = Undirected;
}

impl Data for Maze {
    type NodeWeight = ();
    type EdgeWeight = ();
}

impl DataMap for Maze {
    fn node_weight(&self, cell: Cell) -> Option<&()> {
        self.grid().contains(cell).then_some(&())
    }

    fn edge_weight(&self, wall: Wall) -> Option<&()> {
        self.passages().contains(wall).then_some(&())
    }
}

impl GetAdjacencyMatrix for Maze {
    type AdjMatrix = ();

    fn adjacency_matrix(&self) {}

    fn is_adjacent(&self, (): &(), a: Cell, b: Cell) -> bool {
        self.linked(a).any(|cell| cell == b)
    }
}

impl NodeCount for Maze {
    fn node_count(&self) -> usize {
        self.grid().cell_count()
    }
}

impl EdgeCount for Maze {
    fn edge_count(&self) -> usize {
        self.passages().len()
    }
}

impl NodeIndexable for Maze {
    fn node_bound(&self) -> usize {
        self.grid().cell_count()
    }

    fn to_index(&self, cell: Cell) -> usize {
        self.grid().number(cell)
    }

    fn from_index(&self, number: usize) -> Cell {
        self.grid().nth(number).expect("petgraph asks only for indices below node_bound")
    }
}

impl NodeCompactIndexable for Maze {}

impl VisitMap<Cell> for CellSet {
    fn visit(&mut self, cell: Cell) -> bool {
        self.insert(cell)
    }

    fn is_visited(&self, cell: &Cell) -> bool {
        self.contains(*cell)
    }

    fn unvisit(&mut self, cell: Cell) -> bool {
        self.remove(cell)
    }
}

impl Visitable for Maze {
    type Map = CellSet;

    fn visit_map(&self) -> CellSet {
        CellSet::new(self.grid().cell_bound())
    }

    fn reset_map(&self, map: &mut CellSet) {
        *map = self.visit_map();
    }
}

/// Gives `items` an exact `size_hint`, which some of petgraph's algorithms take for the count.
fn counted<T>(mut items: impl Iterator<Item = T>, count: usize) -> impl Iterator<Item = T> {
    (0..count).map(move |_| items.next().expect("the count is exact"))
}

impl<'a> IntoNodeIdentifiers for &'a Maze {
    type NodeIdentifiers = Box<dyn Iterator<Item = Cell> + 'a>;

    fn node_identifiers(self) -> Self::NodeIdentifiers {
        Box::new(counted(self.grid().cells(), self.node_count()))
    }
}

impl<'a> IntoNodeReferences for &'a Maze {
    type NodeRef = (Cell, ());
    type NodeReferences = Box<dyn Iterator<Item = (Cell, ())> + 'a>;

    fn node_references(self) -> Self::NodeReferences {
        Box::new(self.node_identifiers().map(|cell| (cell, ())))
    }
}

impl<'a> IntoEdgeReferences for &'a Maze {
    type EdgeRef = Passage;
    type EdgeReferences = Box<dyn Iterator<Item = Passage> + 'a>;

    fn edge_references(self) -> Self::EdgeReferences {
        Box::new(self.passages().iter().map(|wall| Passage { ends: self.grid().ends(wall), wall }))
    }
}

impl<'a> IntoEdges for &'a Maze {
    type Edges = Passages<'a>;

    fn edges(self, cell: Cell) -> Passages<'a> {
        Passages { maze: self, cell, sides: self.open_sides(cell) }
    }
}

impl<'a> IntoEdgesDirected for &'a Maze {
    type EdgesDirected = std::iter::Map<Passages<'a>, fn(Passage) -> Passage>;

    fn edges_directed(self, cell: Cell, direction: Direction) -> Self::EdgesDirected {
        self.edges(cell).map(match direction {
            Direction::Outgoing => |passage| passage,
            Direction::Incoming => |Passage { ends: [a, b], wall }| Passage { ends: [b, a], wall },
        })
    }
}

impl<'a> IntoNeighbors for &'a Maze {
    type Neighbors = std::iter::Map<Passages<'a>, fn(Passage) -> Cell>;

    fn neighbors(self, cell: Cell) -> Self::Neighbors {
        self.edges(cell).map(|passage| passage.target())
    }
}

impl IntoNeighborsDirected for &Maze {
    type NeighborsDirected = Self::Neighbors;

    fn neighbors_directed(self, cell: Cell, _: Direction) -> Self::Neighbors {
        self.neighbors(cell)
    }
}
