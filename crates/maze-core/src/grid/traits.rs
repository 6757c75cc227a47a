//! What a grid answers.

use crate::{Cell, CellSet, Heading, Side, Sides, Wall, WallSet};

/// The cells of a maze and the walls between them: all that a generator needs to know.
///
/// These methods, and those of the traits beneath, run in the inner loops, so they trust their
/// arguments. Given a cell of another grid, or a side that is not among [`sides`](Self::sides), the
/// answer means nothing unless the method says otherwise.
///
/// For a new kind of grid, implement [`Tiling`](crate::tiling::Tiling) and not this.
pub trait Grid: GridSets + GridLookup + Sync {
    /// The cells, in reading order.
    fn cells(&self) -> impl Iterator<Item = Cell>;

    /// The number of cells.
    fn cell_count(&self) -> usize;

    /// The sides of `cell` that have a neighbour.
    fn sides(&self, cell: Cell) -> Sides;

    /// The cell across `side`. For a side with no neighbour, that is `cell` itself or else no cell.
    fn neighbour(&self, cell: Cell, side: Side) -> Cell;

    /// The wall on `side`.
    fn wall(&self, cell: Cell, side: Side) -> Wall;

    /// The two cells that `wall` parts, in reading order.
    fn ends(&self, wall: Wall) -> [Cell; 2];

    /// The side of `cell` that faces `other`, if they are neighbours.
    fn side_towards(&self, cell: Cell, other: Cell) -> Option<Side> {
        self.sides(cell).find(|&side| self.neighbour(cell, side) == other)
    }
}

/// A grid's cells and walls as sets, which answer for all of a cell's neighbours at once.
pub trait GridSets {
    /// The cells, as a set.
    fn all_cells(&self) -> CellSet;

    /// The walls between cells, as a set. The outer wall is not among them.
    fn all_walls(&self) -> WallSet;

    /// The sides of `cell` whose neighbour is among `cells`, which must all be cells of this grid.
    fn sides_into(&self, cell: Cell, cells: &CellSet) -> Sides;

    /// The sides of `cell` whose wall is among `walls`, which must all be walls of this grid.
    fn sides_among(&self, cell: Cell, walls: &WallSet) -> Sides;

    /// Takes `cell` out of `unvisited`. Tells whether it was there, and which neighbours still are.
    fn visit(&self, cell: Cell, unvisited: &mut CellSet) -> (bool, Sides);

    /// Takes the neighbours of `cell` out of `cells`, and tells which of them were there.
    fn remove_neighbours(&self, cell: Cell, cells: &mut CellSet) -> Sides;
}

/// A grid's numbers, directions and separate parts.
pub trait GridLookup: GridInternals {
    /// Whether `cell` is a cell of this grid.
    fn contains(&self, cell: Cell) -> bool;

    /// The cell's number, from 0 in reading order.
    fn number(&self, cell: Cell) -> usize;

    /// The cell with this number.
    fn nth(&self, number: usize) -> Option<Cell>;

    /// Every cell's index is below this.
    fn cell_bound(&self) -> usize;

    /// Every wall's index is below this.
    fn wall_bound(&self) -> usize {
        self.cell_bound() * self.walls_per_cell()
    }

    /// The direction of a move through `side`.
    fn heading(&self, cell: Cell, side: Side) -> Heading;

    /// The side of the neighbour across `side` that leads back to `cell`.
    fn back(&self, cell: Cell, side: Side) -> Side;

    /// How many separate parts the grid has: one, unless a mask cuts it up. Part 0 is the largest.
    fn part_count(&self) -> usize {
        1
    }

    /// The number of cells in `part`.
    fn part_size(&self, part: usize) -> usize;

    /// The cell with this number within `part`, in reading order.
    fn part_cell(&self, _part: usize, number: usize) -> Option<Cell> {
        self.nth(number)
    }

    /// The part in which `cell` lies.
    fn part_of(&self, _cell: Cell) -> usize {
        0
    }
}

/// How a grid lies in memory, for the structures beneath the generators.
#[doc(hidden)]
pub trait GridInternals {
    /// No cell of this grid has more sides.
    fn side_count(&self) -> usize;

    /// No cell has more sides, unless it [is an exception](Self::is_exception).
    #[inline(always)]
    fn usual_side_count(&self) -> usize {
        self.side_count()
    }

    /// Whether `cell` has other neighbours than most, as on a wrapped border.
    #[inline(always)]
    fn is_exception(&self, _cell: Cell) -> bool {
        false
    }

    /// Whether `cell` may have more sides than the [usual count](Self::usual_side_count).
    #[inline(always)]
    fn needs_more_sides(&self, cell: Cell) -> bool {
        self.is_exception(cell)
    }

    /// How many wall indices each cell has to itself. A wall belongs to the first of its cells.
    fn walls_per_cell(&self) -> usize;

    /// The sides of `cell` whose wall belongs to it. Over all cells, these name each wall once.
    fn own_sides(&self, cell: Cell) -> Sides;

    /// Whether it is a plain rectangle of square cells.
    #[inline(always)]
    fn is_plain_square(&self) -> bool {
        false
    }

    /// The box in which the indices lie.
    fn lattice(&self) -> Lattice;
}

/// A box of indices that holds a grid's cells, so that work can be split into compact blocks.
///
/// Unless it [is an exception](GridInternals::is_exception), a cell touches only its neighbours in the box.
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
