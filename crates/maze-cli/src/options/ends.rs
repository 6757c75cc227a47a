//! The options that place the entrance, the exits and the items.

use clap::Args;
use maze_algos::Share;
use maze_lab::{Ends, Items, Place};

#[derive(Args, Clone)]
#[command(next_help_heading = "Ends and items")]
pub struct EndOptions {
    /// X,Y, center, random or farthest [default: top left]
    #[arg(long, value_name = "PLACE")]
    entrance: Option<Place>,
    /// X,Y, center, random or farthest; repeat it for several exits [default: far from the entrance]
    #[arg(long, value_name = "PLACE")]
    exit: Vec<Place>,
    /// Keep the outer wall shut, and mark the ends instead
    #[arg(long)]
    closed: bool,
}

impl EndOptions {
    pub fn get(&self) -> Ends {
        Ends { entrance: self.entrance, exits: self.exit.clone(), closed: self.closed }
    }
}

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Ends and items")]
pub struct ItemOptions {
    /// Put a trap in this share of the cells
    #[arg(long, value_name = "P")]
    traps: Option<Share>,
    /// Put treasure in this share of the cells
    #[arg(long, value_name = "P")]
    treasure: Option<Share>,
}

impl ItemOptions {
    pub fn get(self) -> Items {
        Items { traps: self.traps, treasure: self.treasure }
    }
}
