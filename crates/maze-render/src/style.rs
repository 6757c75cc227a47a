//! How a picture looks.

use maze_core::{AnyGrid, Grid, Unit};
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
    /// From wall to wall across a cell. Openings and tubes may be narrower.
    pub cell: u32,
    pub wall: u32,
}

/// The share of the pitch that a tube and one of its walls take. No two tubes of a round maze are
/// closer than this, from middle to middle.
pub(crate) const PIPE_SHARE: f64 = 0.65;

/// The narrowest opening between two walls of no width, where a cell is 1 across.
pub(crate) fn narrowest(grid: &AnyGrid) -> f64 {
    if grid.layout().shape.is_square() || grid.layout().crossings.is_some() {
        return 1.0;
    }
    // A round grid has its narrowest cells near the centre.
    let geometry = grid.geometry();
    let edges = grid.cells().take(64).flat_map(|cell| geometry.edges(cell));
    let lengths = edges.map(|edge| (edge.segment.at(1.0) - edge.segment.at(0.0)).length());
    lengths.filter(|&length| length > 0.1).fold(1.0, f64::min)
}

impl Widths {
    /// Whether walls are thick enough to gain from round joins, and still lines rather than blocks.
    pub fn are_round(self) -> bool {
        self.wall >= 8 && self.cell >= 3 * self.wall
    }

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

    /// Whether the floor's colour keeps to the cells or tubes, and another lies round them.
    pub(crate) fn has_surround(&self, grid: &AnyGrid, unit: Unit) -> bool {
        let is_outlined =
            self.look.has_walls() && unit == Unit::Cell && grid.layout().mask.is_some();
        (is_outlined || self.look == Look::Pipes) && self.palette.surround() != self.palette.floor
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
            (Look::Pipes, _) => 8,
            (Look::River, _) => 4,
            (Look::Flood, _) if !shape.is_square() => 2,
            (Look::Flood, _) | (_, Unit::Tile) => 1,
            _ if shape.is_square() => 2,
            _ => 5,
        };
        let pitch = ((longer_side / extent.x.max(extent.y)) as u32).clamp(least, 36);
        let pitch = pitch.next_multiple_of(shape.spec().pitch_step.max(1));
        let wall = match unit {
            _ if self.look == Look::Pipes => {
                self.wall_size.unwrap_or(self.cell_size.map_or(pitch / 12, |cell| cell / 7).max(1))
            }
            Unit::Tile => 0,
            _ if !self.look.has_walls() => 0,
            _ => self.wall_size.unwrap_or(((self.cell_size.unwrap_or(pitch) + 4) / 8).max(1)),
        };
        // A passage is measured where it is narrowest, and is by default no narrower than a wall.
        let share = match self.look {
            Look::Pipes => PIPE_SHARE,
            _ if wall == 0 || (self.cell_size, self.wall_size) == (None, None) => 1.0,
            _ => narrowest(grid),
        };
        let needed =
            (f64::from(self.cell_size.unwrap_or(wall) + wall) / share - 1e-6).ceil() as u32;
        // Tubes, walls and the gaps between them that were all alike would look like another maze.
        let needed = needed.max(if self.look == Look::Pipes { 6 } else { 0 });
        let pitch = if self.cell_size.is_some() { needed } else { pitch.max(needed) };
        Ok(Widths { cell: pitch - wall, wall })
    }
}
