//! The options that steer a generator: the seed and the knobs.

use anyhow::{Context, Result};
use clap::Args;
use maze_algos::{Knob, Knobs, Pick, Share, Start};
use rand::TryRng;

use super::values;
use crate::system::note;

#[derive(Args, Clone)]
#[command(next_help_heading = "Generator")]
pub struct Carving {
    /// The same seed gives the same maze. Without it one is picked and shown
    #[arg(long, value_name = "N", value_parser = values::whole::<u64>(0..=u64::MAX))]
    pub seed: Option<u64>,
    #[arg(long, value_name = "PLACE", help = Knob::Start.idea())]
    start: Option<Start>,
    #[arg(long, value_name = "P", help = Knob::Horizontal.idea())]
    horizontal: Option<Share>,
    #[arg(long, value_name = "P", help = Knob::Straight.idea())]
    straight: Option<Share>,
    #[arg(long, value_name = "RULE", help = Knob::Pick.idea())]
    pick: Option<Pick>,
    #[arg(long, value_name = "P", help = Knob::Braid.idea())]
    braid: Option<Share>,
}

/// A seed that is short enough to retype.
pub fn fresh_seed() -> Result<u64> {
    let fresh = rand::rngs::SysRng.try_next_u64();
    Ok(fresh.context("the system has no seed to give; use --seed")? % 1_000_000)
}

impl Carving {
    /// The seed that was given, or else a fresh one.
    pub fn seed(&self) -> Result<u64> {
        self.seed.map_or_else(fresh_seed, Ok)
    }

    /// Tells the seed, unless it was given.
    pub fn show_seed(&self, seed: u64) {
        if self.seed.is_none() {
            note(format!("seed {seed}"));
        }
    }

    pub fn knobs(&self) -> Knobs {
        let &Self { start, horizontal, straight, pick, braid, .. } = self;
        Knobs { start, horizontal, straight, pick, braid }
    }
}
