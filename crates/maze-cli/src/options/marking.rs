//! The options that lay a route and shading over a maze.

use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};
use maze_algos::solve::{self, Search, Solver};
use maze_core::{Distances, Event, Maze, Role};
use maze_render::Figure;

use super::values;
use crate::stop::Stop;

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Route")]
pub struct Solve {
    /// Show the route from the entrance to the exit
    #[arg(long)]
    pub solve: bool,
}

#[derive(Args, Clone, Copy, Default)]
#[command(next_help_heading = "Route")]
pub struct SolverOption {
    /// Find the route by this method [default: breadth-first]
    #[arg(long, value_name = "NAME", value_parser = values::one_of(Solver::ALL, |solver| {
        PossibleValue::new(solver.name()).aliases(solver.aliases().iter().copied())
    }))]
    solver: Option<Solver>,
}

impl SolverOption {
    /// The solver to run, if it was named or a route is wanted.
    pub fn get(self, is_wanted: bool) -> Option<Solver> {
        self.solver.or(is_wanted.then(Solver::default))
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Shade {
    Distance,
    Examined,
}

#[derive(Args, Clone, Copy, Default)]
#[command(next_help_heading = "Route")]
pub struct Marking {
    #[command(flatten)]
    solver: SolverOption,
    /// Colour the cells by their distance from the entrance, or in the order that the solver
    /// examined them
    #[arg(long, value_name = "BY", num_args = 0..=1, default_missing_value = "distance")]
    shade: Option<Shade>,
}

impl Marking {
    /// The same, with a route if `is_wanted`.
    pub fn solving(self, is_wanted: bool) -> Self {
        let solver = self.solver.get(is_wanted || self.shade == Some(Shade::Examined));
        Self { solver: SolverOption { solver }, ..self }
    }

    pub fn solver(&self) -> Option<Solver> {
        self.solver.solver
    }

    pub fn is_shaded(&self) -> bool {
        self.shade.is_some()
    }

    /// About how much memory the marks take.
    pub fn bytes_per_cell(&self) -> u64 {
        6 * u64::from(self.solver().is_some()) + 5 * u64::from(self.is_shaded())
    }

    pub fn mark(&self, maze: &Maze) -> Marks {
        match (self.shade, self.solver()) {
            (Some(Shade::Examined), Some(solver)) => Marks::examined(maze, solver),
            (shade, solver) => Marks {
                search: solver.map(|solver| solver.solve(maze)),
                shade: shade.map(|_| solve::distances(maze, maze.entrance())),
            },
        }
    }
}

/// What is laid over one maze.
pub struct Marks {
    pub search: Option<Search>,
    shade: Option<Distances>,
}

impl Marks {
    /// The search, with the cells shaded in the order in which it came to them.
    pub fn examined(maze: &Maze, solver: Solver) -> Self {
        let (mut order, mut count) = (Distances::new(maze.grid()), 0);
        let search = solver.watch(maze, &mut |event| {
            if let Event::Mark(cell, Role::Searched) = event {
                order.set(cell, count);
                count += 1;
            }
        });
        Self { search: Some(search), shade: Some(order) }
    }

    pub fn over<'a>(&'a self, maze: &'a Maze) -> Figure<'a> {
        let route = self.search.as_ref().and_then(|search| search.outcome.route());
        Figure { route: route.unwrap_or_default(), shade: self.shade.as_ref(), ..maze.into() }
    }

    /// Succeeds unless a route was looked for in vain.
    pub fn verdict(&self) -> Result<(), Stop> {
        self.search.iter().try_for_each(|search| Stop::unless_found(&search.outcome))
    }
}
