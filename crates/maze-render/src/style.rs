//! How a picture looks.

use maze_core::{AnyGrid, Unit};
use serde::{Deserialize, Serialize};

use crate::{Error, Format, Look, Palette, Spans};

/// Sizes and colours. Formats that [have tiles](Format::has_tiles) take the sizes as numbers of
/// tiles, 1 by default. Others that are no pictures ignore it all.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Style {
    /// What is drawn.
    pub look: Look,
    /// The width of a passage, or of a map's tile, in pixels. The default suits the maze's size.
    pub cell_size: Option<u32>,
    /// The width of a wall in pixels. The default suits the passages.
    pub wall_size: Option<u32>,
    /// The colours.
    pub palette: Palette,
    /// The command that remakes the maze, for formats that can record it.
    pub command: Option<String>,
}

/// The widths of passages and walls in pixels. In a map of tiles, a flood or a river, walls have none.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Widths {
    pub cell: u32,
    pub wall: u32,
}

impl Widths {
    /// From the middle of one wall to the middle of the next.
    pub fn pitch(self) -> u32 {
        self.cell + self.wall
    }
}

impl Style {
    /// The greatest cell or wall size.
    pub const MAX_SIZE: u32 = crate::error::MAX_SIZE;

    /// How many tiles wide walls and cells are in `format`. In a map of tiles, both are cells.
    pub fn spans(&self, format: Format, unit: Unit) -> Spans {
        let wall_size = if unit == Unit::Tile { self.cell_size } else { self.wall_size };
        let [wall, cell] = [wall_size, self.cell_size]
            .map(|size| size.filter(|_| format.has_tiles()).unwrap_or(1) as usize);
        Spans { wall, cell }
    }

    pub(crate) fn check_sizes(&self) -> Result<(), Error> {
        let mut chosen = [self.cell_size, self.wall_size].into_iter().flatten();
        let bad = chosen.find(|size| !(1..=Self::MAX_SIZE).contains(size));
        bad.map_or(Ok(()), |size| Err(Error::BadSize(size)))
    }

    /// The widths for a picture of the maze alone.
    pub(crate) fn usual_widths(&self, grid: &AnyGrid, unit: Unit) -> Result<Widths, Error> {
        self.widths(grid, unit, grid.layout().shape.spec().picture_side.into())
    }

    /// The widths for a picture that is about `longer_side` pixels long, unless they were chosen.
    pub(crate) fn widths(
        &self,
        grid: &AnyGrid,
        unit: Unit,
        longer_side: f64,
    ) -> Result<Widths, Error> {
        self.check_sizes()?;
        let extent = grid.geometry().extent();
        let shape = grid.layout().shape;
        let least = match (self.look, unit) {
            (Look::River, _) => 4,
            (Look::Flood, _) if !shape.is_square() => 2,
            (Look::Flood, _) | (_, Unit::Tile) => 1,
            _ if shape.is_square() => 2,
            _ => 5,
        };
        let pitch = ((longer_side / extent.x.max(extent.y)) as u32).clamp(least, 36);
        let pitch = pitch.next_multiple_of(shape.spec().pitch_step.max(1));
        let wall = match unit {
            Unit::Tile => 0,
            _ if !self.look.has_walls() => 0,
            _ => self.wall_size.unwrap_or(((self.cell_size.unwrap_or(pitch) + 4) / 8).max(1)),
        };
        Ok(Widths { cell: self.cell_size.unwrap_or(pitch.saturating_sub(wall).max(wall)), wall })
    }
}
