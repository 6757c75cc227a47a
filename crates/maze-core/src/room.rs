//! An open space in a maze.

use serde::{Deserialize, Serialize};

use crate::Coord;

/// A rectangle of cells with no wall inside it. It touches no other room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Room {
    /// Its first column.
    pub x: u32,
    /// Its first row.
    pub y: u32,
    /// Its level.
    #[serde(default)]
    pub z: u32,
    /// Its columns.
    pub width: u32,
    /// Its rows.
    pub height: u32,
}

impl Room {
    /// The places that it covers, in reading order.
    pub fn coords(self) -> impl Iterator<Item = Coord> {
        let Self { x, y, z, width, height } = self;
        let row = move |y| (x..x.saturating_add(width)).map(move |x| Coord { x, y, z });
        (y..y.saturating_add(height)).flat_map(row)
    }

    /// Whether it covers this place.
    pub fn contains(self, Coord { x, y, z }: Coord) -> bool {
        z == self.z && x.wrapping_sub(self.x) < self.width && y.wrapping_sub(self.y) < self.height
    }
}
