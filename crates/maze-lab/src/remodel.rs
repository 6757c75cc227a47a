//! What is done to a maze once its generator has finished.

use maze_algos::remodel::{Rooms, Sparse, Unicursal};
use maze_algos::{Recipe, Share, Start};
use maze_core::{AnyGrid, Grid};
use serde::{Deserialize, Serialize};

use crate::ends::Ends;
use crate::error::Error;

/// Rooms, rock or a labyrinth. The default leaves a maze as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Remodel {
    /// Open rectangles.
    pub rooms: Option<Rooms>,
    /// The share of the cells that is removed, from the dead ends inwards.
    pub sparse: Option<Share>,
    /// Whether the maze is one path without a fork.
    pub unicursal: bool,
}

impl Remodel {
    /// Whether it changes anything.
    pub fn is_given(&self) -> bool {
        self.rooms.is_some() || self.sparse().is_some() || self.unicursal
    }

    pub(crate) fn sparse(&self) -> Option<Sparse> {
        self.sparse.filter(|&share| share > Share::ZERO).map(Sparse)
    }

    pub(crate) fn check(&self, grid: &AnyGrid, recipe: &Recipe, ends: &Ends) -> Result<(), Error> {
        if self.unicursal {
            Unicursal::new(grid)?;
            if self.rooms.is_some() || self.sparse.is_some() || recipe.knobs.braid.is_some() {
                return Err(Error::Unsuited(
                    "a unicursal maze is one path through every cell, so it cannot have rooms, be sparse or be braided",
                ));
            } else if ends.entrance.is_some() || !ends.exits.is_empty() {
                return Err(Error::Unsuited(
                    "a unicursal maze has its entrance and exit at the two ends of its path; leave them alone",
                ));
            }
        }
        self.rooms.map(|rooms| rooms.check(grid)).transpose()?;
        self.sparse().map(|sparse| sparse.check(grid)).transpose()?;
        Ok(())
    }

    /// The same for a grid of another size, with the rooms as dense as before.
    pub(crate) fn moved(mut self, from: &AnyGrid, to: &AnyGrid) -> Self {
        if let Some(rooms) = &mut self.rooms {
            let count = u64::from(rooms.count) * to.cell_count() as u64 / from.cell_count() as u64;
            rooms.count = count as u32;
        }
        self
    }

    /// About how much memory it takes besides the maze.
    pub(crate) fn bytes_per_cell(&self) -> u64 {
        (7 * u64::from(self.rooms.is_some())).max(16 * u64::from(self.sparse().is_some()))
    }
}

/// The recipe for the half grid of a unicursal maze on `grid`.
pub(crate) fn halved(mut recipe: Recipe, grid: &AnyGrid) -> Recipe {
    if let Some(Start::At(at)) = &mut recipe.knobs.start {
        let half = |place: u32, side: u32| place.saturating_sub(side % 2) / 2;
        (at.x, at.y) = (half(at.x, grid.layout().width), half(at.y, grid.layout().height));
    }
    recipe
}
