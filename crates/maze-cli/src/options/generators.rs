//! The options that choose generators.

use anyhow::{Result, ensure};
use clap::Args;
use maze_algos::{GENERATORS, Recipe};
use maze_core::AnyGrid;

use super::values::{self, Generators};

/// The most generators side by side.
const MAX_ALGOS: usize = 40;

#[derive(Args, Clone)]
#[command(next_help_heading = "Generator")]
pub struct Algo {
    /// The generator [default: backtracker]
    #[arg(long, value_name = "NAME", value_parser = Generators(values::recipe))]
    algo: Option<Recipe>,
}

impl Algo {
    pub fn is_given(&self) -> bool {
        self.algo.is_some()
    }

    pub fn recipe(&self) -> Recipe {
        self.algo.unwrap_or(Recipe::new(&GENERATORS[0]))
    }
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Generator")]
pub struct Algos {
    /// Several generators, or `all`. Each may have its own knobs, as in backtracker:straight=90%
    #[arg(long, value_name = "A,B,C", value_delimiter = ',', value_parser = Generators(one_or_all))]
    algos: Vec<Option<Recipe>>,
}

fn one_or_all(text: &str) -> Result<Option<Recipe>, String> {
    if text.trim().eq_ignore_ascii_case("all") { Ok(None) } else { values::recipe(text).map(Some) }
}

impl Algos {
    pub fn are_given(&self) -> bool {
        !self.algos.is_empty()
    }

    /// How many generators there are at most.
    pub fn count(&self) -> usize {
        self.algos.iter().map(|algo| algo.map_or(GENERATORS.len(), |_| 1)).sum::<usize>().max(1)
    }

    /// The generators named, or else those of `usual` that suit `grid`.
    pub fn recipes(&self, grid: &AnyGrid, usual: &[&str]) -> Result<Vec<Recipe>> {
        let suited = GENERATORS.iter().filter(|generator| generator.suits(grid)).map(Recipe::new);
        let recipes: Vec<Recipe> = match &self.algos[..] {
            [] => suited.filter(|recipe| usual.contains(&recipe.generator.name)).collect(),
            algos => {
                let named = |algo: &Option<Recipe>| {
                    algo.map_or_else(|| suited.clone().collect(), |one| vec![one])
                };
                algos.iter().flat_map(named).collect()
            }
        };
        ensure!(
            recipes.len() <= MAX_ALGOS,
            "--algos names {} generators; the limit is {MAX_ALGOS}",
            recipes.len()
        );
        Ok(recipes)
    }

    /// As [`recipes`](Self::recipes), for a command that takes `--algo` as well.
    pub fn or_one(&self, algo: &Algo, grid: &AnyGrid) -> Result<Vec<Recipe>> {
        if self.are_given() { self.recipes(grid, &[]) } else { Ok(vec![algo.recipe()]) }
    }
}
