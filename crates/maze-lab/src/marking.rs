//! The route, the shading and the highlight that are laid over a maze.

use std::num::NonZeroU32;

use maze_algos::solve::{self, Search, Solver};
use maze_core::{Cell, Distances, Event, Grid, Maze, Role};
use maze_render::{Figure, Look};
use serde::{Deserialize, Serialize};

/// What the colour of a cell tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Shade {
    /// Its moves from the entrance.
    Distance,
    /// When the solver examined it.
    Examined,
}

impl Shade {
    /// Every kind.
    pub const ALL: &[Self] = &[Self::Distance, Self::Examined];

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Distance => "distance",
            Self::Examined => "examined",
        }
    }
}

/// A kind of cell to draw attention to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Highlight {
    /// Those with one passage.
    DeadEnds,
    /// Those with three or more.
    Junctions,
}

maze_core::spelled!(Highlight, by name);

impl Highlight {
    /// Every kind.
    pub const ALL: &[Self] = &[Self::DeadEnds, Self::Junctions];

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::DeadEnds => "dead-ends",
            Self::Junctions => "junctions",
        }
    }

    /// The cells of this kind.
    pub fn cells(self, maze: &Maze) -> Vec<Cell> {
        let passages = match self {
            Self::DeadEnds => 1..=1,
            Self::Junctions => 3..=usize::MAX,
        };
        maze.grid()
            .cells()
            .filter(|&cell| passages.contains(&maze.open_sides(cell).len()))
            .collect()
    }
}

/// What to lay over a maze. The default is nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Marking {
    /// The method that finds the route, if one is wanted.
    pub solver: Option<Solver>,
    /// The cells' colours.
    pub shade: Option<Shade>,
    /// The colours start again after this many moves.
    pub cycle: Option<NonZeroU32>,
    /// The cells to draw attention to.
    pub highlight: Option<Highlight>,
}

impl Marking {
    /// The same, with a route if `is_wanted` or the shading needs a search.
    pub fn solving(self, is_wanted: bool) -> Self {
        let is_wanted = is_wanted || self.shade == Some(Shade::Examined);
        Self { solver: self.solver.or(is_wanted.then(Solver::default)), ..self }
    }

    /// Whether cells are coloured in a picture of this `look`.
    pub fn is_shaded(&self, look: Look) -> bool {
        self.shade.is_some() || look == Look::Flood
    }

    /// About how much memory the marks take in a picture of this `look`.
    pub fn bytes_per_cell(&self, look: Look) -> u64 {
        6 * u64::from(self.solver.is_some())
            + 5 * (u64::from(self.is_shaded(look)) + u64::from(look == Look::River))
            + 4 * u64::from(self.highlight.is_some())
    }

    /// Works out the marks of `maze`.
    pub fn mark(&self, maze: &Maze) -> Marks {
        self.mark_for(Look::Walls, maze, maze.entrance())
    }

    /// Works out the marks of `maze`, and all else that `look` is drawn from. Distances count from
    /// `source`, to which a river drains.
    pub fn mark_for(&self, look: Look, maze: &Maze, source: Cell) -> Marks {
        let distances = || solve::distances(maze, source);
        let (search, shade) = if self.shade == Some(Shade::Examined) {
            let (mut order, mut count) = (Distances::new(maze.grid()), 0);
            let search = self.solver.unwrap_or_default().watch(maze, &mut |event| {
                if let Event::Mark(cell, Role::Searched) = event {
                    order.set(cell, count);
                    count += 1;
                }
            });
            (Some(search), Some(order))
        } else {
            (self.solver.map(|solver| solver.solve(maze)), self.is_shaded(look).then(distances))
        };
        let highlight = self.highlight.map(|kind| kind.cells(maze)).unwrap_or_default();
        let depth = (look == Look::River).then(distances);
        Marks { search, shade, cycle: self.cycle, depth, highlight }
    }
}

/// What is laid over one maze.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Marks {
    /// What the solver found, if one ran.
    pub search: Option<Search>,
    /// The number behind each cell's colour.
    pub shade: Option<Distances>,
    cycle: Option<NonZeroU32>,
    depth: Option<Distances>,
    highlight: Vec<Cell>,
}

impl Marks {
    /// `maze` with these marks, ready to be written.
    pub fn over<'a>(&'a self, maze: &'a Maze) -> Figure<'a> {
        let route = self.search.as_ref().and_then(|search| search.outcome.route());
        Figure {
            maze,
            route: route.unwrap_or_default(),
            shade: self.shade.as_ref(),
            cycle: self.cycle,
            depth: self.depth.as_ref(),
            highlight: &self.highlight,
        }
    }
}
