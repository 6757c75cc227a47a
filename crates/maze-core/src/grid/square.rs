//! The plain rectangle of square cells.

use super::window::Window;
use crate::error::check_size;
use crate::shape::SquareTiling;
use crate::tiling::Level;
use crate::{
    Cell, CellSet, Error, Grid, GridInternals, GridLookup, GridSets, Heading, Id, Lattice, Side,
    Sides, Wall, WallSet, Wrap,
};

/// A rectangle of square cells, which needs no memory: its answers are arithmetic.
///
/// The indices leave unused rows above and below, and pad each row to a multiple of eight. So no
/// loop has to test for the border, each row starts at a whole byte of a set, and the four
/// neighbours of a cell are found with three loads and one shift.
///
/// ```text
///   32 33 34  .  .  .  .  .  ...      a 3x2 grid, whose stride is 16
///   48 49 50  .  .  .  .  .  ...
/// ```
///
/// The cell with index `i` has the east wall `2i` and the south wall `2i + 1`.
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
    /// If a side is zero or beyond [`Layout::MAX_SIDE`](crate::Layout::MAX_SIDE), or there are too many cells.
    pub fn new(width: u32, height: u32) -> Result<Self, Error> {
        let cells = u64::from(width) * u64::from(height);
        check_size(&[width, height], cells, Self::MAX_CELLS)?;
        let stride = Window::stride_for(width + 1);
        let steps = [1_u32.wrapping_neg(), stride.wrapping_neg(), 1, stride];
        let wall_steps = [2_u32.wrapping_neg(), (2 * stride - 1).wrapping_neg(), 0, 1];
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

    /// How far apart the indices of two rows are.
    #[inline(always)]
    pub fn stride(&self) -> u32 {
        self.steps[Side::SOUTH.number()]
    }

    /// The cell in column `x` of row `y`. Like the methods of [`Grid`], it trusts its arguments.
    #[inline(always)]
    pub fn cell(&self, x: u32, y: u32) -> Cell {
        Cell(y.wrapping_add(Window::ROWS_ABOVE).wrapping_mul(self.stride()).wrapping_add(x))
    }

    /// The cell `x` columns to the right of `cell`, and `y` rows below it.
    #[inline(always)]
    pub fn moved(&self, cell: Cell, x: u32, y: u32) -> Cell {
        Cell(y.wrapping_mul(self.stride()).wrapping_add(cell.0).wrapping_add(x))
    }

    /// The column and row of `cell`.
    #[inline]
    pub fn position(&self, cell: Cell) -> (u32, u32) {
        (cell.0 % self.stride(), (cell.0 / self.stride()).wrapping_sub(Window::ROWS_ABOVE))
    }

    /// Which pair of wall indices holds the east and then the south wall of `cell`. The next cell in
    /// the row has the next pair.
    #[inline(always)]
    pub fn wall_pair(cell: Cell) -> usize {
        cell.index()
    }

    /// The walls on the east or south `side` of `count` cells in a row, up to 32, as bits of a
    /// [`WallSet`]. The lowest bit stands for the east wall of the first cell.
    #[inline(always)]
    pub const fn wall_bits(side: Side, count: u32) -> u64 {
        let cells = ((1_u128 << (2 * count)) - 1) as u64;
        (cells & 0x5555_5555_5555_5555) << (side.number() % 2)
    }

    /// The bytes of `walls` that hold row `y`, four cells in each, as in [`wall_bits`](Self::wall_bits).
    /// Row -1 is there too, and has none.
    #[inline(always)]
    pub fn row_bytes<'a>(&self, walls: &'a WallSet, y: i32) -> &'a [u8] {
        let first = self.wall(self.cell(0, y as u32), Side::EAST).index() / 8;
        &walls.as_bytes()[first..][..self.width.div_ceil(4) as usize]
    }

    pub(crate) fn tiling(&self) -> SquareTiling {
        SquareTiling(Level { width: self.width, height: self.height, wrap: Wrap::default() })
    }
}

/// The neighbours that `rows` of a set of cells hold.
#[inline(always)]
fn sides_in(window: Window, rows: Option<[u32; 3]>) -> Sides {
    let [above, level, below] = rows.unwrap_or_default().map(|row| row >> window.shift);
    Sides::from_bits(((level & 0b101) + (above & 0b10) + 4 * (below & 0b10)).into())
}

impl Grid for Square {
    #[inline]
    fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(|y| (self.cell(0, y).0..self.cell(self.width, y).0).map(Cell))
    }

    #[inline]
    fn cell_count(&self) -> usize {
        self.width as usize * self.height as usize
    }

    #[inline]
    fn sides(&self, cell: Cell) -> Sides {
        let (x, y) = self.position(cell);
        let exists = [x > 0, y > 0, x + 1 < self.width, y < self.height - 1];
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
    fn ends(&self, wall: Wall) -> [Cell; 2] {
        let first = Cell(wall.0 / 2);
        [first, self.neighbour(first, Side::new(Side::EAST.number() + wall.index() % 2))]
    }
}

impl GridSets for Square {
    fn all_cells(&self) -> CellSet {
        let mut cells = CellSet::new(self.cell_bound());
        cells.fill(self.cell(0, 0).index()..self.cell(0, self.height).index(), u8::MAX);
        let padding = (1 << (self.stride() - self.width)) - 1;
        (0..self.height).for_each(|y| cells.remove_word(self.cell(self.width, y), padding));
        cells
    }

    fn all_walls(&self) -> WallSet {
        let mut walls = WallSet::new(self.wall_bound());
        let [first, last, end] =
            [0, self.height - 1, self.height].map(|y| 2 * self.cell(0, y).index());
        walls.fill(first..last, u8::MAX);
        walls.fill(last..end, Self::wall_bits(Side::EAST, 4) as u8);
        // A row's last cell has no east wall, and its padding has no walls at all.
        let missing = ((1 << (2 * (self.stride() - self.width))) - 1) << 2 | 1;
        (0..self.height).for_each(|y| {
            walls.remove_word(self.wall(self.cell(self.width - 1, y), Side::EAST), missing)
        });
        walls
    }

    #[inline(always)]
    fn sides_into(&self, cell: Cell, cells: &CellSet) -> Sides {
        let window = Window::around(cell, self.stride(), 1);
        sides_in(window, window.read(cells.as_bytes()))
    }

    #[inline(always)]
    fn sides_among(&self, cell: Cell, walls: &WallSet) -> Sides {
        let window = Window::around(cell, self.stride(), 2);
        let Some([above, level, _]) = window.read(walls.as_bytes()) else { return Sides::NONE };
        // The north wall is the south wall of the cell above.
        Sides::from_bits(
            ((level >> window.shift & 0b1101) | (above >> window.shift >> 2 & 0b10)).into(),
        )
    }

    #[inline(always)]
    fn visit(&self, cell: Cell, unvisited: &mut CellSet) -> (bool, Sides) {
        let window = Window::around(cell, self.stride(), 1);
        let rows = window.take_middle(unvisited.as_bytes_mut());
        (rows.is_some_and(|rows| window.has_middle(rows)), sides_in(window, rows))
    }

    #[inline(always)]
    fn remove_neighbours(&self, cell: Cell, cells: &mut CellSet) -> Sides {
        let window = Window::around(cell, self.stride(), 1);
        sides_in(window, window.take(cells.as_bytes_mut(), [0b10, 0b101, 0b10]))
    }
}

impl GridLookup for Square {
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
    fn cell_bound(&self) -> usize {
        self.cell(0, self.height + 1).index()
    }

    #[inline]
    fn heading(&self, _: Cell, side: Side) -> Heading {
        [Heading::West, Heading::North, Heading::East, Heading::South][side.number() % 4]
    }

    #[inline(always)]
    fn back(&self, _: Cell, side: Side) -> Side {
        Side::new((side.number() % 4) ^ 2)
    }

    fn part_size(&self, _: usize) -> usize {
        self.cell_count()
    }
}

impl GridInternals for Square {
    #[inline(always)]
    fn side_count(&self) -> usize {
        4
    }

    #[inline(always)]
    fn walls_per_cell(&self) -> usize {
        2
    }

    #[inline(always)]
    fn own_sides(&self, cell: Cell) -> Sides {
        self.sides(cell).without(Side::WEST).without(Side::NORTH)
    }

    #[inline(always)]
    fn is_plain_square(&self) -> bool {
        true
    }

    fn lattice(&self) -> Lattice {
        Lattice {
            first: self.cell(0, 0),
            middle: self.cell(self.width / 2, self.height / 2),
            size: [self.width, self.height, 1],
            steps: [1, self.stride(), self.cell_bound() as u32],
            has_diagonals: false,
        }
    }
}
