//! The plain rectangle of square cells.

use crate::shape::SquareTiling;
use crate::{Cell, CellSet, Error, Grid, Heading, Id, Layout, Side, Sides, Wall, WallSet};

/// A rectangle of square cells, which needs no memory: its answers are arithmetic.
///
/// The indices leave an unused row above and below and an unused column between the rows, so every
/// cell has four indices around it and no loop has to test for the border:
///
/// ```text
///    .  .  .  .
///    4  5  6  .      a 3x2 grid: the stride is 4
///    8  9 10  .
///    .  .  .  .
/// ```
///
/// The cell with index `i` has the east wall `2i` and the south wall `2i + 1`, so the walls of a
/// row lie side by side in a [`WallSet`] and can be read a word at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    width: u32,
    height: u32,
    /// What to add to a cell's index to cross each side.
    steps: [u32; 4],
    /// What to add to twice a cell's index to name the wall on each side.
    wall_steps: [u32; 4],
}

impl Square {
    /// The most cells, such that every wall has a 32-bit index.
    pub const MAX_CELLS: u64 = 2_000_000_000;

    /// A grid of `width` columns and `height` rows.
    ///
    /// # Errors
    /// If a side is zero or beyond [`Layout::MAX_SIDE`], or there are too many cells.
    pub fn new(width: u32, height: u32) -> Result<Self, Error> {
        let cells = u64::from(width) * u64::from(height);
        Layout::check_size(&[width, height], cells, Self::MAX_CELLS)?;
        let stride = width + 1;
        let steps = [stride.wrapping_neg(), 1, stride, 1_u32.wrapping_neg()];
        let wall_steps = [(2 * stride - 1).wrapping_neg(), 0, 1, 2_u32.wrapping_neg()];
        Ok(Self { width, height, steps, wall_steps })
    }

    /// The number of columns.
    #[inline]
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The cell in column `x` of row `y`. Like the methods of [`Grid`], it trusts its arguments.
    #[inline(always)]
    pub fn cell(&self, x: u32, y: u32) -> Cell {
        Cell(y.wrapping_add(1).wrapping_mul(self.width + 1).wrapping_add(x))
    }

    /// The column and row of `cell`.
    #[inline]
    pub fn position(&self, cell: Cell) -> (u32, u32) {
        let stride = self.width + 1;
        (cell.0 % stride, (cell.0 / stride).wrapping_sub(1))
    }

    /// The indices around `cell`, spelled out so that the compiler sees the constants.
    #[inline(always)]
    fn around(&self, Cell(cell): Cell) -> [Cell; 4] {
        let stride = self.steps[2];
        [stride.wrapping_neg(), 1, stride, u32::MAX].map(|step| Cell(cell.wrapping_add(step)))
    }

    pub(crate) fn tiling(&self) -> SquareTiling {
        SquareTiling { width: self.width, height: self.height }
    }
}

impl Grid for Square {
    const MAX_SIDES: usize = 4;

    #[inline(always)]
    fn side_count(&self) -> usize {
        4
    }

    #[inline]
    fn cell_count(&self) -> usize {
        self.width as usize * self.height as usize
    }

    #[inline]
    fn cell_bound(&self) -> usize {
        (self.width as usize + 1) * (self.height as usize + 2)
    }

    #[inline(always)]
    fn walls_per_cell(&self) -> usize {
        2
    }

    #[inline]
    fn contains(&self, cell: Cell) -> bool {
        let (x, y) = self.position(cell);
        x < self.width && y < self.height
    }

    #[inline]
    fn number(&self, cell: Cell) -> usize {
        let (x, y) = self.position(cell);
        y.wrapping_mul(self.width).wrapping_add(x) as usize
    }

    #[inline]
    fn nth(&self, number: usize) -> Option<Cell> {
        (number < self.cell_count())
            .then(|| self.cell(number as u32 % self.width, number as u32 / self.width))
    }

    #[inline]
    fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(|y| (self.cell(0, y).0..self.cell(self.width, y).0).map(Cell))
    }

    fn all_cells(&self) -> CellSet {
        let mut cells = CellSet::new(self.cell_bound());
        for y in 0..self.height {
            let first = self.cell(0, y).index();
            cells.insert_pattern(first..first + self.width as usize, u64::MAX);
        }
        cells
    }

    fn all_walls(&self) -> WallSet {
        const EAST_WALLS: u64 = 0x5555_5555_5555_5555;
        let mut walls = WallSet::new(self.wall_bound());
        for y in 0..self.height {
            let has_row_below = y + 1 < self.height;
            let (first, last) = (self.cell(0, y), self.cell(self.width - 1, y));
            let pattern = if has_row_below { u64::MAX } else { EAST_WALLS };
            walls.insert_pattern(2 * first.index()..2 * last.index(), pattern);
            walls.insert_if(has_row_below, self.wall(last, Side::SOUTH));
        }
        walls
    }

    #[inline]
    fn sides(&self, cell: Cell) -> Sides {
        let (x, y) = self.position(cell);
        let exists = [y > 0, x + 1 < self.width, y < self.height - 1, x > 0];
        Sides::matching(4, |side| exists[side.number()])
    }

    #[inline(always)]
    fn neighbour(&self, cell: Cell, side: Side) -> Cell {
        Cell(cell.0.wrapping_add(self.steps[side.number() % 4]))
    }

    #[inline(always)]
    fn wall(&self, cell: Cell, side: Side) -> Wall {
        Wall(cell.0.wrapping_mul(2).wrapping_add(self.wall_steps[side.number() % 4]))
    }

    #[inline(always)]
    fn back(&self, _: Cell, side: Side) -> Side {
        Side::new((side.number() + 2) % 4)
    }

    #[inline(always)]
    fn ends(&self, wall: Wall) -> [Cell; 2] {
        let first = wall.0 / 2;
        [Cell(first), Cell(first.wrapping_add(self.steps[1 + wall.index() % 2]))]
    }

    #[inline]
    fn heading(&self, _: Cell, side: Side) -> Heading {
        SquareTiling::HEADINGS[side.number() % 4]
    }

    #[inline(always)]
    fn sides_into(&self, cell: Cell, cells: &CellSet) -> Sides {
        let around = self.around(cell);
        Sides::matching(4, |side| cells.contains(around[side.number()]))
    }

    #[inline(always)]
    fn sides_among(&self, cell: Cell, walls: &WallSet) -> Sides {
        Sides::matching(4, |side| walls.contains(self.wall(cell, side)))
    }

    #[inline(always)]
    fn inner_own_sides(&self, _: Cell) -> Sides {
        Sides::NONE.with(Side::EAST).with(Side::SOUTH)
    }

    #[inline]
    fn stride(&self) -> Option<usize> {
        Some(self.width as usize + 1)
    }
}
