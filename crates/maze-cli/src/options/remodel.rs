//! The options that change a maze once it is carved.

use clap::Args;
use maze_algos::Share;
use maze_algos::remodel::{RoomSize, Rooms};
use maze_lab::Remodel;

use super::values;

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Rooms and rock")]
pub struct RemodelOptions {
    /// Open N rooms, joined by the maze
    #[arg(long, value_name = "N", value_parser = values::whole::<u32>(0..=10_000_000))]
    rooms: Option<u32>,
    /// The least and the most cells along a room's side [default: 3..6]
    #[arg(long, value_name = "A..B", requires = "rooms")]
    room_size: Option<RoomSize>,
    /// Remove this share of the cells, from the dead ends inwards; with --rooms, a dungeon
    #[arg(long, value_name = "P")]
    sparse: Option<Share>,
    /// A labyrinth: one path through every cell, without a fork
    #[arg(long)]
    unicursal: bool,
}

impl RemodelOptions {
    pub fn get(self) -> Remodel {
        let size = self.room_size.unwrap_or_default();
        let rooms = self.rooms.filter(|&count| count > 0).map(|count| Rooms { count, size });
        Remodel { rooms, sparse: self.sparse, unicursal: self.unicursal }
    }
}
