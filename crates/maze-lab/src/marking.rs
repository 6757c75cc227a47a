//! The route and the shading that are laid over a maze.

use maze_algos::solve::{self, Search, Solver};
use maze_core::{Distances, Event, Maze, Role};
use maze_render::Figure;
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

/// What to lay over a maze. The default is nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marking {
    /// The method that finds the route, if one is wanted.
    pub solver: Option<Solver>,
    /// The cells' colours.
    pub shade: Option<Shade>,
}

impl Marking {
    /// The same, with a route if `is_wanted` or the shading needs a search.
    pub fn solving(self, is_wanted: bool) -> Self {
        let is_wanted = is_wanted || self.shade == Some(Shade::Examined);
        Self { solver: self.solver.or(is_wanted.then(Solver::default)), ..self }
    }

    /// About how much memory the marks take.
    pub fn bytes_per_cell(&self) -> u64 {
        6 * u64::from(self.solver.is_some()) + 5 * u64::from(self.shade.is_some())
    }

    /// Works out the marks of `maze`.
    pub fn mark(&self, maze: &Maze) -> Marks {
        if self.shade != Some(Shade::Examined) {
            let search = self.solver.map(|solver| solver.solve(maze));
            return Marks {
                search,
                shade: self.shade.map(|_| solve::distances(maze, maze.entrance())),
            };
        }
        let (mut order, mut count) = (Distances::new(maze.grid()), 0);
        let search = self.solver.unwrap_or_default().watch(maze, &mut |event| {
            if let Event::Mark(cell, Role::Searched) = event {
                order.set(cell, count);
                count += 1;
            }
        });
        Marks { search: Some(search), shade: Some(order) }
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
}

impl Marks {
    /// `maze` with these marks, ready to be written.
    pub fn over<'a>(&'a self, maze: &'a Maze) -> Figure<'a> {
        let route = self.search.as_ref().and_then(|search| search.outcome.route());
        Figure { route: route.unwrap_or_default(), shade: self.shade.as_ref(), ..maze.into() }
    }
}
