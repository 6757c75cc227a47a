//! The maze that a command reads.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use maze_lab::{Ends, Remake};
use maze_render::read::{self, Loaded};

use super::ends::EndOptions;
use crate::system::{input, note};

#[derive(Args, Clone)]
pub struct Source {
    /// A maze as text, JSON, a picture or a Moving AI map; - for stdin
    pub file: PathBuf,
    #[command(flatten)]
    pub ends: EndOptions,
}

impl Source {
    pub fn load(&self) -> Result<Loaded> {
        let mut loaded = input::parsed(&self.file, read::maze)?;
        loaded.assumption.iter().for_each(note);
        let ends = self.ends.get();
        if ends != Ends::default() {
            ends.apply(&mut loaded.maze, std::mem::take(&mut loaded.has_guessed_ends))?;
            // They belong to the old ends.
            (loaded.route, loaded.command) = (Vec::new(), None);
        }
        Ok(loaded)
    }

    /// The start of a line on which `command` reads the same maze.
    pub fn remake(&self, command: &str) -> Remake {
        Remake::of(command).file(&self.file).ends(&self.ends.get())
    }
}
