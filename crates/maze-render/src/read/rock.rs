//! The solid cells of a maze that is drawn in lines.

use maze_core::{Layout, Mask};

use super::error::Error;
use super::tile_map::{TileMap, UNKNOWN};

impl TileMap {
    /// Only what is walled in is rock. Any other solid cell becomes a mark like the rest.
    pub fn settle_rock(&mut self) {
        for y in (1..self.height()).step_by(2) {
            for x in (1..self.width).step_by(2) {
                if self.is_wall(x, y) && !self.around(x, y).all(|(x, y)| self.is_wall(x, y)) {
                    self.set(x, y, UNKNOWN);
                }
            }
        }
    }

    /// The cells of `layout` that are not rock, if any are.
    pub fn mask_in_rock(&self, layout: &Layout) -> Result<Option<Mask>, Error> {
        let is_cell = |x: u32, y: u32| !self.is_wall(2 * x as usize + 1, 2 * y as usize + 1);
        let has_rock = self.is_drawn_in_lines
            && (0..layout.height).any(|y| (0..layout.width).any(|x| !is_cell(x, y)));
        Ok(has_rock.then(|| Mask::from_fn(layout.width, layout.height, is_cell)).transpose()?)
    }
}
