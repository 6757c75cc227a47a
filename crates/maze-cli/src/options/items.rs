//! The options that scatter traps and treasure.

use anyhow::Result;
use clap::Args;
use maze_algos::{Share, scatter_items};
use maze_core::Maze;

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

    /// Replaces the maze's items, if any were asked for.
    pub fn scatter(&self, maze: &mut Maze, seed: u64) -> Result<()> {
        if self.are_given() {
            scatter_items(
                maze,
                self.traps.unwrap_or_default(),
                self.treasure.unwrap_or_default(),
                seed,
            )?;
        }
        Ok(())
    }
}
