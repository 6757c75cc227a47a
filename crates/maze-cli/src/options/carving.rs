//! The options that steer a generator: the seed and the knobs.

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use maze_algos::{Knob, Knobs, Pick, Recipe, Share};
use maze_core::Coord;
use rand::TryRng;

use super::values;
use crate::system::note;

#[derive(Args, Clone)]
#[command(next_help_heading = "Generator")]
pub struct Carving {
    /// The same seed gives the same maze. Without it one is picked and shown
    #[arg(long, value_name = "N", value_parser = values::whole::<u64>(0..=u64::MAX))]
    seed: Option<u64>,
    /// Where carving begins, from 0,0 at the top left [default: random; the middle for wilson]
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
