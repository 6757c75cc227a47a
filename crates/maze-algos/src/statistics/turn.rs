//! The eight ways to turn and mirror a rectangle of square cells.

use maze_core::{AnyGrid, Cell, Grid, Maze, Side, WallSet};

/// Swaps rows with columns or not, and then mirrors or not. It leaves other grids alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turn {
    /// Whether rows become columns.
    pub transposes: bool,
    flips_x: bool,
    flips_y: bool,
}

impl Turn {
    /// Changes nothing.
    pub const NONE: Self = Self { transposes: false, flips_x: false, flips_y: false };

    /// Those that apply to `grid`, beginning with [`NONE`](Self::NONE).
    pub fn all(grid: &AnyGrid) -> impl Iterator<Item = Self> + Clone + use<> {
        let count = if matches!(grid, AnyGrid::Square(_)) { 8 } else { 1 };
        (0..count).map(|n| Self { transposes: n & 4 > 0, flips_x: n & 1 > 0, flips_y: n & 2 > 0 })
    }

    /// The turn that undoes this one.
    pub fn inverse(self) -> Self {
        match self.transposes {
            true => Self { flips_x: self.flips_y, flips_y: self.flips_x, ..self },
            false => self,
        }
    }

    /// What `grid` becomes.
    pub fn grid(self, grid: &AnyGrid) -> AnyGrid {
        match grid {
            AnyGrid::Square(square) if self.transposes => {
                AnyGrid::square(square.height(), square.width()).expect("as many cells as before")
            }
            _ => grid.clone(),
        }
    }

    /// The cell of the turned grid that `cell` of `grid` becomes.
    pub fn cell(self, grid: &AnyGrid, cell: Cell) -> Cell {
        let (AnyGrid::Square(from), AnyGrid::Square(to)) = (grid, self.grid(grid)) else {
            return cell;
        };
        let (x, y) = from.position(cell);
        let (x, y) = if self.transposes { (y, x) } else { (x, y) };
        let flipped = |flips, at, length| if flips { length - 1 - at } else { at };
        to.cell(flipped(self.flips_x, x, to.width()), flipped(self.flips_y, y, to.height()))
    }

    /// The passages of `maze`, turned. The result has the usual ends.
    pub fn maze(self, maze: &Maze) -> Maze {
        let (from, to) = (maze.grid(), self.grid(maze.grid()));
        let mut passages = WallSet::new(to.wall_bound());
        for wall in maze.passages().iter() {
            let [a, b] = from.ends(wall).map(|cell| self.cell(from, cell));
            if let Some(side) = to.side_towards(a, b) {
                passages.insert(to.wall(a, side));
            }
        }
        Maze::carved(to, passages)
    }

    /// What the [`Side`] with this number becomes.
    pub(super) fn side(self, number: usize) -> usize {
        let number = number ^ usize::from(self.transposes);
        let is_across = number % 2 == Side::EAST.number() % 2;
        number ^ (2 * usize::from(if is_across { self.flips_x } else { self.flips_y }))
    }

    /// Whether left and right change places.
    pub(super) fn mirrors(self) -> bool {
        self.transposes ^ self.flips_x ^ self.flips_y
    }
}
