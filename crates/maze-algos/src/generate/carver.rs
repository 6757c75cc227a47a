//! Opens walls, and tells the observer.

use maze_core::{Cell, Event, Grid, Id, Observer, Role, Side, Sides, Square, Wall, WallSet};
use rand::Rng;

use crate::Knobs;
use crate::random::Draw;

/// A maze in the making: what a generator works on.
///
/// Unobserved, all that only shows something compiles away. Like the methods of [`Grid`], these
/// trust you to pass the grid's own cells, sides and walls.
pub struct Carver<'a, G, O> {
    grid: &'a G,
    pub(super) passages: WallSet,
    pub(super) observer: O,
    pub(super) start: Option<Cell>,
    pub(super) knobs: Knobs,
}

impl<'a, G: Grid, O: Observer> Carver<'a, G, O> {
    /// Every wall is closed, and no knob is set.
    #[inline(always)]
    pub fn new(grid: &'a G, observer: O) -> Self {
        let passages = WallSet::new(grid.wall_bound());
        Self { grid, passages, observer, start: None, knobs: Knobs::default() }
    }

    /// The grid.
    #[inline(always)]
    pub fn grid(&self) -> &'a G {
        self.grid
    }

    /// A cell in each part of the grid: the start that was asked for, or else a random one.
    /// A grid has one part, unless a mask cuts it up.
    #[inline(always)]
    pub fn starts(&self, rng: &mut impl Rng) -> Vec<Cell> {
        let grid = self.grid;
        let mut starts = Vec::with_capacity(grid.part_count());
        for part in 0..grid.part_count() {
            starts.extend(grid.part_cell(part, rng.index(grid.part_size(part))));
        }
        if let Some(start) = self.start {
            starts[grid.part_of(start)] = start;
        }
        starts
    }

    /// Moves the start to the middle of the grid, unless one was asked for.
    #[inline(always)]
    pub(super) fn prefer_middle_start(&mut self) {
        let middle = self.grid.lattice().middle;
        if self.knobs.start.is_none() && self.grid.contains(middle) {
            self.start = Some(middle);
        }
    }

    /// Opens the wall on one side of `cell`, and gives the cell beyond.
    #[inline(always)]
    pub fn carve(&mut self, cell: Cell, side: Side) -> Cell {
        let beyond = self.grid.neighbour(cell, side);
        self.open(self.grid.wall(cell, side));
        beyond
    }

    /// Opens `wall`.
    #[inline(always)]
    pub fn open(&mut self, wall: Wall) {
        self.open_or_refuse(true, wall);
    }

    /// Opens `wall` if `opens` holds. Where that is a toss-up, this is much faster than an `if`.
    #[inline(always)]
    pub fn open_or_refuse(&mut self, opens: bool, wall: Wall) {
        self.passages.insert_if(opens, wall);
        self.observer.advance(opens.into());
        if O::WATCHING {
            self.observer.see(if opens { Event::Open(wall) } else { Event::Refuse(wall) });
        }
    }

    /// Shows that `wall` was looked at and stays closed, unless it is a passage already.
    #[inline(always)]
    pub fn refuse(&mut self, wall: Wall) {
        if O::WATCHING && !self.passages.contains(wall) {
            self.observer.see(Event::Refuse(wall));
        }
    }

    /// Gives `is_kept`. If that is false, it shows a turn in which `wall` is refused.
    #[inline(always)]
    pub(super) fn keep_or_refuse(&mut self, is_kept: bool, wall: Wall) -> bool {
        if O::WATCHING && !is_kept {
            self.refuse(wall);
            self.end_turn(None);
        }
        is_kept
    }

    /// Shows the start of a generator that builds walls.
    #[inline(always)]
    pub(super) fn show_every_wall_open(&mut self) {
        if O::WATCHING {
            self.grid.all_walls().iter().for_each(|wall| self.observer.see(Event::Open(wall)));
        }
    }

    /// Moves a progress bar on, where opening a wall does not.
    #[inline(always)]
    pub(super) fn count_cell(&mut self) {
        self.observer.advance(1);
    }

    /// Whether anyone sees the events.
    #[inline(always)]
    pub fn is_watched(&self) -> bool {
        O::WATCHING
    }

    /// Shows that the step with this number begins, counted from 1.
    #[inline(always)]
    pub fn step(&mut self, number: usize) {
        self.observer.see(Event::Step(number));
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

    /// As [`mark_with_frontier`](Self::mark_with_frontier), where the frontier is made of walls.
    #[inline(always)]
    pub fn mark_with_frontier_walls(&mut self, cell: Cell, sides: Sides) {
        self.mark_with_frontier(cell, sides);
        if self.is_watched() {
            sides.for_each(|side| self.observer.see(Event::Queue(self.grid.wall(cell, side))));
        }
    }

    /// Shows that a turn of the loop is over, and on which cell, if any. Animations draw then.
    #[inline(always)]
    pub fn end_turn(&mut self, cell: impl Into<Option<Cell>>) {
        if let Some(cell) = cell.into() {
            self.observer.see(Event::Focus(cell));
        }
        self.observer.see(Event::Turn);
    }

    /// The walls that were opened, for [`Maze::with_passages`](maze_core::Maze::with_passages).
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

/// The east walls of so many cells in a row, as bits. Looking them up is quicker than shifting.
const EAST_WALLS: [u64; 33] = {
    let (mut table, mut cells) = ([0; 33], 0);
    while cells < table.len() {
        table[cells] = Square::wall_bits(Side::EAST, cells as u32);
        cells += 1;
    }
    table
};
