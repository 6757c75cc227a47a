//! Who the neighbours are.

mod any;
mod exceptions;
mod flood;
mod indexing;
mod mesh;
mod parts;
mod pattern;
mod sizing;
mod square;
mod stencil;
mod window;

pub use any::AnyGrid;
pub(crate) use flood::flood;
pub use mesh::Mesh;
pub use square::Square;

use crate::{Cell, CellSet, Heading, Side, Sides, Wall, WallSet};

/// A box of indices that holds a grid's cells, so that work can be split into compact blocks.
///
/// Unless it [is an exception](Grid::is_exception), a cell touches only its neighbours in the box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Lattice {
    /// The index of the first corner, which may be no cell.
    pub first: Cell,
    /// The index in the middle of the grid, which may be no cell.
    pub middle: Cell,
    /// The columns, rows and levels.
    pub size: [u32; 3],
    /// How far apart the indices of two columns, rows and levels are.
    pub steps: [u32; 3],
    /// Whether a cell also touches the one that is a column and a row further on.
    pub has_diagonals: bool,
}

/// The cells of a maze and the walls between them: all that a generator or solver knows.
///
/// These methods run in the inner loops, so they trust their arguments. Given a cell of another
/// grid, or a side that is not among [`sides`](Self::sides), the answer means nothing unless the
/// method says otherwise.
pub trait Grid: Sync {
    /// No cell of any grid of this type has more sides.
    const MAX_SIDES: usize = 8;

    /// No cell of this grid has more sides.
    fn side_count(&self) -> usize;

    /// No cell has more sides, unless it [is an exception](Self::is_exception).
    #[inline(always)]
    #[doc(hidden)]
    fn usual_side_count(&self) -> usize {
        self.side_count()
    }

    /// Whether `cell` has other neighbours than most, as on a wrapped border.
    #[inline(always)]
    #[doc(hidden)]
    fn is_exception(&self, _cell: Cell) -> bool {
        false
    }

    /// The number of cells.
    fn cell_count(&self) -> usize;

    /// Every cell's index is below this.
    fn cell_bound(&self) -> usize;

    /// How many wall indices each cell has to itself. A wall belongs to the first of its cells.
    #[doc(hidden)]
    fn walls_per_cell(&self) -> usize;

    /// Whether `cell` is a cell of this grid.
    fn contains(&self, cell: Cell) -> bool;

    /// The cell's number, from 0 in reading order.
    fn number(&self, cell: Cell) -> usize;

    /// The cell with this number.
    fn nth(&self, number: usize) -> Option<Cell>;

    /// The cells, in reading order.
    fn cells(&self) -> impl Iterator<Item = Cell>;

    /// The cells, as a set.
    fn all_cells(&self) -> CellSet;

    /// The walls between cells, as a set. The outer wall is not among them.
    fn all_walls(&self) -> WallSet;

    /// The sides of `cell` that have a neighbour.
    fn sides(&self, cell: Cell) -> Sides;

    /// The cell across `side`. For a side below [`side_count`](Self::side_count) that has no
    /// neighbour, this is `cell` itself or else no cell of the grid.
    fn neighbour(&self, cell: Cell, side: Side) -> Cell;

    /// The wall on `side`.
    fn wall(&self, cell: Cell, side: Side) -> Wall;

    /// The side of the neighbour across `side` that leads back to `cell`.
    fn back(&self, cell: Cell, side: Side) -> Side;

    /// The two cells that `wall` parts, in reading order.
    fn ends(&self, wall: Wall) -> [Cell; 2];

    /// The direction of a move through `side`.
    fn heading(&self, cell: Cell, side: Side) -> Heading;

    /// The sides of `cell` whose neighbour is among `cells`, which must all be cells of this grid.
    fn sides_into(&self, cell: Cell, cells: &CellSet) -> Sides;

    /// The sides of `cell` whose wall is among `walls`, which must all be walls of this grid.
    fn sides_among(&self, cell: Cell, walls: &WallSet) -> Sides;

    /// Takes `cell` out of `unvisited`. Tells whether it was there, and which neighbours still are.
    #[doc(hidden)]
    fn visit(&self, cell: Cell, unvisited: &mut CellSet) -> (bool, Sides);

    /// Takes the neighbours of `cell` out of `cells`, and tells which of them were there.
    #[doc(hidden)]
    fn remove_neighbours(&self, cell: Cell, cells: &mut CellSet) -> Sides;

    /// The sides of `cell` whose wall belongs to it. Over all cells, these name each wall once.
    #[doc(hidden)]
    fn own_sides(&self, cell: Cell) -> Sides;

    /// The grid itself, if it is a plain rectangle of square cells.
    #[doc(hidden)]
    fn as_square(&self) -> Option<&Square> {
        None
    }

    /// The box in which the indices lie.
    #[doc(hidden)]
    fn lattice(&self) -> Lattice;

    /// How many separate parts the grid has: one, unless a mask cuts it up. Part 0 is the largest.
    fn part_count(&self) -> usize {
        1
    }

    /// The number of cells in `part`.
    fn part_size(&self, _part: usize) -> usize {
        self.cell_count()
    }

    /// The cell with this number within `part`, in reading order.
    fn part_cell(&self, _part: usize, number: usize) -> Option<Cell> {
        self.nth(number)
    }

    /// The part in which `cell` lies.
    fn part_of(&self, _cell: Cell) -> usize {
        0
    }

    /// Every wall's index is below this.
    fn wall_bound(&self) -> usize {
        self.cell_bound() * self.walls_per_cell()
    }

    /// The side of `cell` that faces `other`, if they are neighbours.
    fn side_towards(&self, cell: Cell, other: Cell) -> Option<Side> {
        self.sides(cell).find(|&side| self.neighbour(cell, side) == other)
    }
}
