//! The maze that a command reads.

use std::path::PathBuf;
use std::sync::OnceLock;

use anyhow::{Result, ensure};
use clap::Args;
use maze_lab::{Ends, Remake};
use maze_render::read::{self, Loaded};

use super::carving::fresh_seed;
use super::ends::EndOptions;
use super::values;
use crate::system::{input, note};

#[derive(Args, Clone)]
pub struct Source {
    /// A maze as text, JSON, a picture or a Moving AI map; - for stdin
    pub file: PathBuf,
    #[command(flatten)]
    pub ends: EndOptions,
    /// The same seed gives the same random ends. Without it one is picked and shown
    #[arg(long, value_name = "N", value_parser = values::whole::<u64>(0..=u64::MAX), help_heading = "Ends and items")]
    seed: Option<u64>,
    #[arg(skip)]
    picked_seed: OnceLock<u64>,
}

impl Source {
    /// For a command that has a seed of its own.
    pub fn new(file: PathBuf, ends: EndOptions, seed: Option<u64>) -> Self {
        Self { file, ends, seed: None, picked_seed: seed.map(OnceLock::from).unwrap_or_default() }
    }

    fn seed(&self) -> Option<u64> {
        self.seed.or(self.picked_seed.get().copied())
    }

    pub fn load(&self) -> Result<Loaded> {
        let ends = self.ends.get();
        ensure!(
            ends.are_random() || self.seed.is_none(),
            "--seed has nothing to decide for a maze that is read; it goes with --entrance random or --exit random"
        );
        let mut loaded = input::parsed(&self.file, read::maze)?;
        loaded.assumption.iter().for_each(note);
        if ends.are_random() && self.seed().is_none() {
            let seed = fresh_seed()?;
            note(format!("seed {}", self.picked_seed.get_or_init(|| seed)));
        }
        if ends != Ends::default() {
            let are_guessed = std::mem::take(&mut loaded.has_guessed_ends);
            ends.apply(&mut loaded.maze, are_guessed, self.seed().unwrap_or(0))?;
            // They belong to the old ends.
            (loaded.route, loaded.command) = (Vec::new(), None);
        }
        Ok(loaded)
    }

    /// The start of a line on which `command` reads the same maze.
    pub fn remake(&self, command: &str) -> Remake {
        Remake::of(command).file(&self.file).ends(&self.ends.get()).with_some("seed", self.seed())
    }
}
