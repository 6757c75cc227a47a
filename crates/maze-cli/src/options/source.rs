//! The maze that a command reads.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use maze_render::read::{self, Loaded};

use super::Ends;
use crate::system::{input, note};

#[derive(Args, Clone)]
pub struct Source {
    /// A maze as text, JSON, a picture or a Moving AI map; - for stdin
    pub file: PathBuf,
    #[command(flatten)]
    pub ends: Ends,
}

impl Source {
    pub fn load(&self) -> Result<Loaded> {
        let mut loaded = input::parsed(&self.file, read::maze)?;
        loaded.assumption.iter().for_each(note);
        if self.ends != Ends::default() {
            loaded.has_guessed_ends = false;
            self.ends.apply(&mut loaded.maze)?;
            // They belong to the old ends.
            (loaded.route, loaded.command) = (Vec::new(), None);
        }
        Ok(loaded)
    }
}
