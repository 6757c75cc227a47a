//! The options that choose generators, their knobs, the seed and the items.

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use maze_algos::{GENERATORS, Knob, Knobs, Pick, Recipe, Share};
use maze_core::{AnyGrid, Coord};
use rand::TryRng;

use super::values::{self, Generators};
use crate::system::note;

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

#[derive(Args, Clone)]
#[command(next_help_heading = "Generator")]
pub struct Carving {
    /// The same seed gives the same maze. Without it one is picked and shown
    #[arg(long, value_name = "N", value_parser = values::whole::<u64>(0..=u64::MAX))]
    seed: Option<u64>,
    /// Where carving begins, from 0,0 at the top left [default: random]
    #[arg(long, value_name = "X,Y", value_parser = values::coord)]
    pub start: Option<Coord>,
    /// A walk's lean: above 50% to horizontal moves, below it to vertical ones
    #[arg(long, value_name = "P")]
    horizontal: Option<Share>,
    /// A walk's lean: above 50% to going straight on, below it to turning
    #[arg(long, value_name = "P")]
    straight: Option<Share>,
    /// The cell that growing-tree extends: newest, oldest, random, or a mix such as 3newest+random
    #[arg(long, value_name = "RULE")]
    pick: Option<Pick>,
    /// Open this share of the dead ends into loops, as 0.1 or 10%
    #[arg(long, value_name = "P")]
    braid: Option<Share>,
}

impl Carving {
    pub fn has_seed(&self) -> bool {
        self.seed.is_some()
    }

    /// The seed that was given, or else a fresh one that is short enough to retype.
    pub fn seed(&self) -> Result<u64> {
        if let Some(seed) = self.seed {
            return Ok(seed);
        }
        let fresh = rand::rngs::SysRng
            .try_next_u64()
            .context("the system has no seed to give; use --seed")?;
        let seed = fresh % 1_000_000;
        note(format!("seed {seed}"));
        Ok(seed)
    }

    /// Gives each knob to the recipes that take it and have not set it themselves.
    pub fn tune(&self, recipes: &mut [Recipe]) -> Result<()> {
        let &Self { start, horizontal, straight, pick, braid, .. } = self;
        let knobs = Knobs { start, horizontal, straight, pick, braid };
        for knob in Knob::ALL.into_iter().filter(|&knob| knobs.has(knob)) {
            if !recipes.iter().any(|recipe| recipe.generator.takes(knob)) {
                bail!(maze_algos::Error::KnobNotTaken {
                    generator: recipes[0].generator.name,
                    knob
                });
            }
            let is_free =
                |recipe: &&mut Recipe| recipe.generator.takes(knob) && !recipe.knobs.has(knob);
            let tuned = recipes
                .iter_mut()
                .filter(is_free)
                .map(|recipe| recipe.knobs.copy_from(&knobs, knob));
            ensure!(
                tuned.count() > 0,
                "--{} is also set after the generator's name; give it once",
                knob.name()
            );
        }
        Ok(())
    }
}

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Output")]
pub struct Count {
    /// Make N mazes, each from the next seed
    #[arg(long, value_name = "N", value_parser = values::whole::<u64>(1..=1_000_000_000))]
    count: Option<u64>,
}

impl Count {
    pub fn or(self, usual: u64) -> u64 {
        self.count.unwrap_or(usual)
    }
}

#[derive(Args, Clone, Copy, Default)]
#[command(next_help_heading = "Ends and items")]
pub struct Items {
    /// Put a trap in this share of the cells
    #[arg(long, value_name = "P")]
    pub traps: Option<Share>,
    /// Put treasure in this share of the cells
    #[arg(long, value_name = "P")]
    pub treasure: Option<Share>,
}

impl Items {
    pub fn are_given(&self) -> bool {
        self.traps.is_some() || self.treasure.is_some()
    }
}
