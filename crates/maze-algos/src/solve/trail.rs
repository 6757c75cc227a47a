//! What every solver keeps: the cells examined, and the way back from each.

use maze_core::{Cell, CellMap, CellSet, Event, Grid, Maze, Observer, Role, Side};

use super::outcome::Outcome;

/// An outcome, and how many cells were examined for it.
pub(super) type Verdict = (Outcome, usize);

pub(crate) struct Trail<'a, G, O> {
    grid: &'a G,
    exits: CellSet,
    /// Bytes, and not `Option<Side>`, so that it starts as zeros and untouched pages cost nothing.
    /// 0 is a cell not reached, 1 the entrance, and 2 more than its number the side that leads back.
    backs: CellMap<u8>,
    examined: usize,
    /// The number of the solver's step that is running.
    pub step: usize,
    observer: &'a mut O,
}

impl<'a, G: Grid, O: Observer> Trail<'a, G, O> {
    #[inline(always)]
    pub fn new(grid: &'a G, maze: &Maze, observer: &'a mut O) -> Self {
        let mut exits = CellSet::new(grid.cell_bound());
        maze.exits().iter().for_each(|&exit| exits.insert_if(true, exit));
        Self { grid, exits, backs: CellMap::new(grid, 0), examined: 0, step: 1, observer }
    }

    #[inline(always)]
    pub fn is_exit(&self, cell: Cell) -> bool {
        self.exits.contains(cell)
    }

    #[inline(always)]
    pub fn has_reached(&self, cell: Cell) -> bool {
        self.backs[cell] != 0
    }

    /// Notes that `cell` was first entered through `back`, and examines it.
    #[inline(always)]
    pub fn reach(&mut self, cell: Cell, back: Option<Side>) {
        self.link(cell, back);
        self.examine(cell);
    }

    /// Notes the way back from `cell`.
    #[inline(always)]
    pub fn link(&mut self, cell: Cell, back: Option<Side>) {
        self.backs[cell] = back.map_or(1, |side| side.number() as u8 + 2);
    }

    #[inline(always)]
    pub fn examine(&mut self, cell: Cell) {
        self.stand_on(cell);
        self.examined += 1;
        self.observer.see(Event::Mark(cell, Role::Searched));
    }

    /// Takes the colour off an examined cell, where that colour would say that it was filled.
    #[inline(always)]
    pub fn show_unfilled(&mut self, cell: Cell) {
        self.observer.see(Event::Mark(cell, Role::Done));
    }

    /// Ends the last turn, and shows the solver standing on `cell`.
    #[inline(always)]
    pub fn stand_on(&mut self, cell: Cell) {
        if self.examined > 0 {
            self.observer.see(Event::Turn);
        }
        self.observer.see(Event::Step(self.step));
        self.observer.see(Event::Focus(cell));
    }

    /// Shows those neighbours of `cell` that are waiting their turn.
    #[inline(always)]
    pub fn show_frontier(&mut self, maze: &Maze, cell: Cell) {
        if O::WATCHING {
            for next in maze.linked(cell) {
                if !self.has_reached(next) {
                    self.observer.see(Event::Mark(next, Role::Frontier));
                }
            }
        }
    }

    /// The search ends at `exit`, which was reached.
    #[inline(always)]
    pub fn found(self, exit: Cell) -> Verdict {
        let step_back = |&cell: &Cell| {
            let side = self.backs[cell].checked_sub(2)?;
            Some(self.grid.neighbour(cell, Side::new(side.into())))
        };
        let mut route: Vec<Cell> = std::iter::successors(Some(exit), step_back).collect();
        route.reverse();
        self.end(Outcome::Found(route))
    }

    #[inline(always)]
    pub fn end(self, outcome: Outcome) -> Verdict {
        (outcome, self.examined)
    }
}
