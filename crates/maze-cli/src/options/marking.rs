//! The options that lay a route and shading over a maze.

use clap::Args;
use clap::builder::PossibleValue;
use maze_algos::solve::Solver;
use maze_lab::{Marking, Shade};

use super::values;

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Route")]
pub struct Solve {
    /// Show the route from the entrance to the exit
    #[arg(long)]
    pub solve: bool,
}

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Route")]
pub struct SolverOption {
    /// Find the route by this method [default: breadth-first]
    #[arg(long, value_name = "NAME", value_parser = values::one_of(Solver::ALL, |solver| {
        PossibleValue::new(solver.name()).aliases(solver.aliases().iter().copied())
    }))]
    pub solver: Option<Solver>,
}

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Route")]
pub struct MarkOptions {
    #[command(flatten)]
    solver: SolverOption,
    /// Colour the cells by their distance from the entrance, or in the order that the solver
    /// examined them
    #[arg(long, value_name = "BY", num_args = 0..=1, default_missing_value = "distance")]
    #[arg(value_parser = values::one_of(Shade::ALL, |shade| shade.name().into()))]
    shade: Option<Shade>,
}

impl MarkOptions {
    /// What was asked for, with a route if `is_wanted`.
    pub fn solving(self, is_wanted: bool) -> Marking {
        Marking { solver: self.solver.solver, shade: self.shade }.solving(is_wanted)
    }
}
