//! What is to be shown.

use maze_core::{Cell, Distances, Grid, Heading, Item, Maze, Side};

use crate::{Colour, Error, Tile};

/// A maze and what is laid over it. A `&Maze` converts into a plain one.
#[derive(Clone, Copy, Debug)]
pub struct Figure<'a> {
    /// The walls, ends and items.
    pub maze: &'a Maze,
    /// Neighbouring cells to draw a line through.
    pub route: &'a [Cell],
    /// A number for each cell that is to be coloured.
    pub shade: Option<&'a Distances>,
    /// Cells to draw attention to.
    pub highlight: &'a [Cell],
}

impl<'a> From<&'a Maze> for Figure<'a> {
    fn from(maze: &'a Maze) -> Self {
        Self { maze, route: &[], shade: None, highlight: &[] }
    }
}

impl Figure<'_> {
    /// How many colours the shading has.
    pub(crate) const SHADES: u8 = 240;

    /// The colour of one of the shades.
    pub(crate) fn shade_colour(shade: u8) -> Colour {
        Colour::shade(f64::from(shade) / f64::from(Self::SHADES - 1))
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        let mut cells = self.route.iter().chain(self.highlight);
        if cells.all(|&cell| self.maze.grid().contains(cell)) {
            Ok(())
        } else {
            Err(Error::NotInMaze)
        }
    }

    /// Which of the shades `cell` has.
    #[inline]
    pub(crate) fn shade_of(&self, cell: Cell) -> Option<u8> {
        let shade = self.shade?;
        let scaled = u64::from(shade.get(cell)?) * u64::from(Self::SHADES - 1);
        Some((scaled / u64::from(shade.max().max(1))) as u8)
    }

    /// The ends that no gap shows, with their marks.
    pub(crate) fn marked_ends(&self) -> impl Iterator<Item = (Cell, Tile)> {
        let maze = self.maze;
        let exits = maze.exits().iter().map(|&exit| (exit, Tile::Exit));
        // Sorted only where there are many, so that a small maze allocates nothing.
        let mut sorted: Vec<Cell> = maze.gaps().iter().skip(2).map(|gap| gap.cell).collect();
        sorted.sort_unstable();
        exits.chain([(maze.entrance(), Tile::Entrance)]).filter(move |(cell, _)| {
            !maze.gaps().iter().take(2).any(|gap| gap.cell == *cell)
                && sorted.binary_search(cell).is_err()
        })
    }

    /// The gaps through which the route comes in and goes out. A loop has none.
    pub(crate) fn route_gaps(&self) -> [Option<Side>; 2] {
        let gaps_of = |cell: Option<&Cell>| {
            let cell = cell.copied();
            self.maze.gaps().iter().filter(move |gap| Some(gap.cell) == cell).map(|gap| gap.side)
        };
        let (first, last) = (self.route.first(), self.route.last());
        if self.route.len() > 1 && first == last {
            return [None; 2];
        }
        [gaps_of(first).next(), gaps_of(last).next_back()]
    }

    /// The stairs in `cell`.
    pub(crate) fn stairs(&self, cell: Cell) -> Option<Tile> {
        let grid = self.maze.grid();
        let leads = |way| self.maze.open_sides(cell).any(|side| grid.heading(cell, side) == way);
        match (leads(Heading::Up), leads(Heading::Down)) {
            (true, true) => Some(Tile::StairsBoth),
            (true, false) => Some(Tile::StairsUp),
            (false, true) => Some(Tile::StairsDown),
            (false, false) => None,
        }
    }

    /// Whether there is anything to show besides walls and shading.
    pub(crate) fn has_marks(&self) -> bool {
        self.has_overlay() || self.marked_ends().next().is_some()
    }

    /// Whether any cell has a route, a highlight, an item or stairs.
    pub(crate) fn has_overlay(&self) -> bool {
        !self.route.is_empty()
            || !self.highlight.is_empty()
            || self.maze.cells_with(Item::Trap).is_some()
            || self.maze.grid().layout().levels > 1
    }
}
