//! The options that choose generators.

use clap::Args;
use maze_algos::{GENERATORS, Recipe};
use maze_lab::Choice;

use super::values::Generators;

#[derive(Args, Clone)]
#[command(next_help_heading = "Generator")]
pub struct Algo {
    /// The generator [default: backtracker]
    #[arg(long, value_name = "NAME", value_parser = Generators(str::parse::<Recipe>))]
    pub algo: Option<Recipe>,
}

impl Algo {
    pub fn recipe(&self) -> Recipe {
        self.algo.unwrap_or(Recipe::new(&GENERATORS[0]))
    }
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Generator")]
pub struct Algos {
    /// Several generators, or `all`. Each may have its own knobs, as in backtracker:straight=90%
    #[arg(long, value_name = "A,B,C", value_delimiter = ',', value_parser = Generators(str::parse::<Choice>))]
    pub algos: Vec<Choice>,
}
