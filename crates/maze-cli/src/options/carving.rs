//! The options that steer a generator: the seed and the knobs.

use anyhow::{Context, Result};
use clap::Args;
use maze_algos::{Knobs, Pick, Share, Start};
use rand::TryRng;

use super::values;
use crate::system::note;

#[derive(Args, Clone)]
#[command(next_help_heading = "Generator")]
pub struct Carving {
    /// The same seed gives the same maze. Without it one is picked and shown
    #[arg(long, value_name = "N", value_parser = values::whole::<u64>(0..=u64::MAX))]
    pub seed: Option<u64>,
    /// Where carving begins: X,Y from 0,0 at the top left, center or random [default: random; the middle for wilson]
    #[arg(long, value_name = "PLACE")]
    start: Option<Start>,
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
