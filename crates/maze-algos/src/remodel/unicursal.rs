//! Turns a perfect maze into one path without a fork.

use maze_core::{
    AnyGrid, Cell, Event, Grid, GridLookup, Maze, Observer, Side, Square, Wall, WallSet,
};

use crate::Error;

/// A labyrinth: one path through every cell, which runs along the walls of a maze half as wide.
///
/// Each cell of that maze stands for a ring of four, and each of its passages makes one ring of two.
/// So a spanning tree gives a single ring, which is cut open at the top left.
///
/// ```text
///   o--o  o--o        o--o--o--o
///   |  |  |  |   =>   |        |
///   o--o  o--o        o--o--o--o
/// ```
///
/// Where a side is odd, the first rings take in the spare row or column.
#[derive(Clone, Copy, Debug)]
pub struct Unicursal {
    grid: Square,
    half: Square,
}

impl Unicursal {
    /// The labyrinths that fill `grid`.
    ///
    /// # Errors
    /// If it is no plain rectangle of square cells, or has a side of one cell.
    pub fn new(grid: &AnyGrid) -> Result<Self, Error> {
        match *grid {
            AnyGrid::Square(grid) if grid.width().min(grid.height()) > 1 => {
                Ok(Self { grid, half: Square::new(grid.width() / 2, grid.height() / 2)? })
            }
            _ => Err(Error::Unsuited(
                "a unicursal maze is made of blocks of 2x2 squares; use a plain square grid of that size or more".into(),
            )),
        }
    }

    /// The grid on which the generator runs.
    pub fn half(&self) -> AnyGrid {
        AnyGrid::Square(self.half)
    }

    /// The labyrinth of a perfect maze on the [`half`](Self::half) grid.
    ///
    /// # Errors
    /// Never, for a maze on that grid.
    pub fn of(&self, tree: &Maze) -> Result<Maze, Error> {
        let mut passages = WallSet::new(self.grid.wall_bound());
        let mut apply = |event| match event {
            Event::Open(wall) => _ = passages.insert(wall),
            Event::Close(wall) => _ = passages.remove(wall),
            _ => {}
        };
        self.open_rings(&mut apply);
        tree.passages().iter().for_each(|wall| self.follow(Event::Open(wall), &mut apply));

        let mut maze = Maze::with_passages(AnyGrid::Square(self.grid), &passages);
        let (x, y) = self.corner(self.half.cell(0, 0));
        maze.set_ends(self.grid.cell(x * (1 - y), 0), &[self.grid.cell(x + 1, 0)])?;
        Ok(maze)
    }

    /// Shows the passages from which it starts: a ring for each cell of the half grid.
    pub fn open_rings(&self, observer: &mut impl Observer) {
        let mut open = |walls: &[Wall]| walls.iter().for_each(|&it| observer.see(Event::Open(it)));
        let (east, south) = (self.walls(Side::EAST), self.walls(Side::SOUTH));
        for (x, y) in self.half.cells().map(|cell| self.corner(cell)) {
            open(&[east(x, y + 1), south(x + 1, y)]);
            match x {
                1 => open(&[east(0, y), south(0, y), east(0, y + 1)]),
                _ => open(&[south(x, y)]),
            }
            if y == 1 {
                open(&[south(x, 0), south(x + 1, 0)]);
            }
            // The first ring has no top, which is the cut. A spare corner lengthens one end.
            match (x, y) {
                (1, 1) => open(&[east(0, 0)]),
                (..=1, 0) | (0, 1) => {}
                (_, 1) => open(&[east(x, 0)]),
                _ => open(&[east(x, y)]),
            }
        }
    }

    /// Shows what an event on the half grid does to the labyrinth.
    pub fn follow(&self, event: Event, observer: &mut impl Observer) {
        match event {
            Event::Open(wall) | Event::Close(wall) => {
                let [(x, y), (_, next_y)] = self.half.ends(wall).map(|cell| self.corner(cell));
                let (east, south) = (self.walls(Side::EAST), self.walls(Side::SOUTH));
                let mut pairs = match next_y == y {
                    true => {
                        [[east(x + 1, y), east(x + 1, y + 1)], [south(x + 1, y), south(x + 2, y)]]
                    }
                    false => {
                        [[south(x, y + 1), south(x + 1, y + 1)], [east(x, y + 1), east(x, y + 2)]]
                    }
                };
                pairs.rotate_left((event == Event::Close(wall)).into());
                pairs[0].into_iter().for_each(|wall| observer.see(Event::Open(wall)));
                pairs[1].into_iter().for_each(|wall| observer.see(Event::Close(wall)));
            }
            Event::Mark(cell, role) => {
                let (x, y) = self.corner(cell);
                let span = |first: u32| (if first == 1 { 0 } else { first })..first + 2;
                let cells = span(y).flat_map(|y| span(x).map(move |x| self.grid.cell(x, y)));
                cells.for_each(|cell| observer.see(Event::Mark(cell, role)));
            }
            Event::Focus(cell) => {
                let (x, y) = self.corner(cell);
                observer.see(Event::Focus(self.grid.cell(x, y)));
            }
            Event::Step(_) | Event::Turn => observer.see(event),
            _ => {}
        }
    }

    /// The column and row at which the ring of a cell of the half grid starts.
    fn corner(&self, cell: Cell) -> (u32, u32) {
        let (x, y) = self.half.position(cell);
        (2 * x + self.grid.width() % 2, 2 * y + self.grid.height() % 2)
    }

    /// The wall on one side of the cell in any column and row.
    fn walls(&self, side: Side) -> impl Fn(u32, u32) -> Wall {
        move |x, y| self.grid.wall(self.grid.cell(x, y), side)
    }
}
