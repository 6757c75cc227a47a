//! Opens walls, and tells the observer.

use maze_core::{Cell, Event, Grid, Id, Observer, Role, Side, Sides, Square, Wall, WallSet};

/// The walls of a maze in the making. Unobserved, its `mark`, `focus` and `step` compile away.
pub(crate) struct Carver<'a, G, O> {
    grid: &'a G,
    passages: WallSet,
    observer: &'a mut O,
}

impl<'a, G: Grid, O: Observer> Carver<'a, G, O> {
    /// Every wall is closed.
    #[inline(always)]
    pub fn new(grid: &'a G, observer: &'a mut O) -> Self {
        Self { grid, passages: WallSet::new(grid.wall_bound()), observer }
    }

    /// Opens the wall on one side of `cell`, and gives the cell beyond.
    #[inline(always)]
    pub fn carve(&mut self, cell: Cell, side: Side) -> Cell {
        let beyond = self.grid.neighbour(cell, side);
        self.open_if(true, self.grid.wall(cell, side));
        beyond
    }

    /// Opens `wall` if `condition` holds. Where that is a toss-up, this is much faster than an `if`.
    #[inline(always)]
    pub fn open_if(&mut self, condition: bool, wall: Wall) {
        self.passages.insert_if(condition, wall);
        self.observer.advance(condition.into());
        if O::WATCHING && condition {
            self.observer.see(Event::Open(wall));
        }
    }

    /// Whether anyone sees the marks and steps.
    #[inline(always)]
    pub fn is_watched(&self) -> bool {
        O::WATCHING
    }

    /// Shows that `cell` has taken on `role`.
    #[inline(always)]
    pub fn mark(&mut self, cell: Cell, role: Role) {
        self.observer.see(Event::Mark(cell, role));
    }

    /// Shows that each of `cells` has taken on `role`.
    #[inline(always)]
    pub fn mark_all(&mut self, cells: impl IntoIterator<Item = Cell>, role: Role) {
        if O::WATCHING {
            cells.into_iter().for_each(|cell| self.mark(cell, role));
        }
    }

    /// Shows that `cell` has joined the maze, and its neighbours on `sides` the frontier.
    #[inline(always)]
    pub fn mark_with_frontier(&mut self, cell: Cell, sides: Sides) {
        let grid = self.grid;
        self.mark(cell, Role::Done);
        self.mark_all(sides.map(|side| grid.neighbour(cell, side)), Role::Frontier);
    }

    /// Shows that a turn of the loop has ended at `cell`.
    #[inline(always)]
    pub fn step(&mut self, cell: Cell) {
        self.observer.see(Event::Focus(cell));
        self.observer.see(Event::Step);
    }

    /// The walls that were opened.
    #[inline(always)]
    pub fn finish(self) -> WallSet {
        self.passages
    }
}

impl<O: Observer> Carver<'_, Square, O> {
    /// Carves `length` times eastwards from `cell`, a word of walls at a time.
    #[inline(always)]
    pub fn carve_east(&mut self, cell: Cell, length: u32) {
        let first = self.grid.wall(cell, Side::EAST).index();
        let (mut at, mut left) = (first, length);
        while left >= 32 {
            std::hint::cold_path();
            self.passages.insert_word(Wall::from_index(at), EAST_WALLS[32]);
            (at, left) = (at + 64, left - 32);
        }
        self.passages.insert_word(Wall::from_index(at), EAST_WALLS[left as usize]);
        self.observer.advance(length as usize);
        if O::WATCHING {
            let walls = (0..length as usize).map(|n| Wall::from_index(first + 2 * n));
            walls.for_each(|wall| self.observer.see(Event::Open(wall)));
        }
    }
}

/// The east walls of so many cells in a row, as bits.
const EAST_WALLS: [u64; 33] = {
    let (mut table, mut cells) = ([0; 33], 1);
    while cells < table.len() {
        table[cells] = table[cells - 1] << 2 | 1;
        cells += 1;
    }
    table
};
