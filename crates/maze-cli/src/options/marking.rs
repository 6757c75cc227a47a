//! The options that lay a route, shading and a highlight over a maze.

use std::num::NonZeroU32;

use clap::Args;
use clap::builder::PossibleValue;
use maze_algos::solve::Solver;
use maze_lab::{Highlight, Marking, Shade};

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
    /// Colour the cells that have one passage, or those that have three or more
    #[arg(long, value_name = "CELLS", help_heading = "Pictures")]
    #[arg(value_parser = values::one_of(Highlight::ALL, |kind| kind.name().into()))]
    highlight: Option<Highlight>,
    #[command(flatten)]
    cycle: Cycle,
}

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Pictures")]
pub struct Cycle {
    /// Repeat the palette every N moves [default: once over the whole maze]
    #[arg(long, value_name = "N", value_parser = values::whole::<u32>(2..=u32::MAX.into()))]
    cycle: Option<u32>,
}

impl Cycle {
    pub fn get(self) -> Option<NonZeroU32> {
        self.cycle.and_then(NonZeroU32::new)
    }
}

impl MarkOptions {
    /// What was asked for, with a route if `is_wanted`.
    pub fn solving(self, is_wanted: bool) -> Marking {
        let Self { solver, shade, highlight, cycle } = self;
        Marking { solver: solver.solver, shade, cycle: cycle.get(), highlight }.solving(is_wanted)
    }
}
