//! What is to be shown.

use std::num::NonZeroU32;

use maze_core::{Cell, Distances, Heading, Item, Maze, Side, Unit, Wrap};

use crate::colour::SHADES;
use crate::{Colour, Error, Look, Palette, Tile};

/// A maze and what is laid over it. A `&Maze` converts into a plain one.
#[derive(Clone, Copy, Debug)]
pub struct Figure<'a> {
    /// The walls, ends and items.
    pub maze: &'a Maze,
    /// Neighbouring cells to draw a line through.
    pub route: &'a [Cell],
    /// A number for each cell that is to be coloured.
    pub shade: Option<&'a Distances>,
    /// The colours start again after this many; without it they span the numbers once.
    pub cycle: Option<NonZeroU32>,
    /// For a river: each cell's moves from the cell to which it drains.
    pub depth: Option<&'a Distances>,
    /// Cells to draw attention to.
    pub highlight: &'a [Cell],
}

impl<'a> From<&'a Maze> for Figure<'a> {
    fn from(maze: &'a Maze) -> Self {
        Self { maze, route: &[], shade: None, cycle: None, depth: None, highlight: &[] }
    }
}

impl<'a> Figure<'a> {
    pub(crate) fn check(&self, look: Look) -> Result<(), Error> {
        match look {
            Look::Flood if self.shade.is_none() => return Err(Error::Lacks(look, "shade")),
            Look::River if self.depth.is_none() => return Err(Error::Lacks(look, "depth")),
            _ => {}
        }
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
        let (number, span) = match self.cycle {
            Some(cycle) => (shade.get(cell)? % cycle, cycle.get()),
            None => (shade.get(cell)?, shade.max().max(1)),
        };
        Some((u64::from(number) * u64::from(SHADES - 1) / u64::from(span)) as u8)
    }

    /// Yellow would be lost among the shades, and none of them is white.
    pub(crate) fn highlight_colour(&self, palette: &Palette) -> Colour {
        if self.shade.is_some() { Colour::WHITE } else { palette.colour(Tile::Highlight) }
    }

    /// Every end with its mark, the entrance last.
    pub(crate) fn ends(&self) -> impl Iterator<Item = (Cell, Tile)> + use<'a> {
        let exits = self.maze.exits().iter().map(|&exit| (exit, Tile::Exit));
        exits.chain([(self.maze.entrance(), Tile::Entrance)])
    }

    /// The ends that gaps alone would not show.
    ///
    /// A reader takes the first of two gaps for the entrance and the other for the exit. Where
    /// that would mislead, or other openings look like gaps, every end is marked.
    pub(crate) fn marked_ends(&self) -> impl Iterator<Item = (Cell, Tile)> {
        let (maze, entrance) = (self.maze, self.maze.entrance());
        let gaps_tell = match (maze.exits(), maze.gaps()) {
            (&[exit], [gap]) => gap.cell == entrance || gap.cell == exit,
            (&[exit], [a, b]) => [a.cell.min(b.cell), a.cell.max(b.cell)] == [entrance, exit],
            _ => false,
        };
        let gaps_tell =
            gaps_tell && maze.unit() == Unit::Cell && maze.grid().layout().wrap == Wrap::default();
        // In rock, a gap may lead nowhere.
        let gaps_tell = gaps_tell && !maze.is_in_rock();
        self.ends()
            .filter(move |&(end, _)| !gaps_tell || maze.gaps().iter().all(|gap| gap.cell != end))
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
