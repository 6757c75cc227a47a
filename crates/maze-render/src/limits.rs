//! What a format cannot show, and what is too large to draw.

use maze_core::{AnyGrid, Grid, Shape, Wrap};

use crate::format::Grids;
use crate::{Error, Format};

impl Format {
    /// Succeeds if this format passes `test`.
    ///
    /// # Errors
    /// Otherwise one that says that it cannot show `what`, and names the formats that pass.
    pub fn require(
        self,
        test: impl Fn(Self) -> bool,
        what: impl FnOnce() -> String,
    ) -> Result<(), Error> {
        if test(self) {
            return Ok(());
        }
        let able = Self::ALL.iter().copied().filter(|&format| test(format)).collect();
        Err(Error::CannotShow { format: self, what: what(), able })
    }

    pub(crate) fn check_grid(self, grid: &AnyGrid) -> Result<(), Error> {
        let (layout, shape) = (grid.layout(), grid.layout().shape);
        let (needed, kind, reason) = match () {
            () if shape == Shape::Weave => (Grids::Named, "woven", ""),
            () if !Shape::ALL.contains(&shape) => {
                (Grids::All, shape.name(), ", since no reader knows that shape")
            }
            () if !shape.is_square() => (Grids::Named, shape.name(), ""),
            () if layout.levels > 1 => (Grids::Squares, "multi-level", ""),
            () if layout.wrap != Wrap::default() => (Grids::FlatSquares, "wrapped", ""),
            () => (Grids::UnwrappedFlatSquares, "square", ""),
        };
        let reason = if self.grids() == Grids::Named { reason } else { "" };
        let article = if kind.starts_with(['a', 'e', 'i', 'o']) { "an" } else { "a" };
        self.require(|format| format.grids() >= needed, || format!("{article} {kind} maze{reason}"))
    }
}

/// The most cells in a drawing that is built in memory, and not streamed as tiles.
pub(crate) const MAX_DRAWN_CELLS: usize = 20_000_000;

pub(crate) fn check_drawn(grid: &AnyGrid) -> Result<(), Error> {
    if grid.cell_count() <= MAX_DRAWN_CELLS {
        return Ok(());
    }
    let limit = format!("{MAX_DRAWN_CELLS} cells; json has none, nor has png for square cells");
    Err(Error::too_large(format!("a drawing of {} cells", grid.cell_count()), limit))
}

/// Beyond these limits, anti-aliasing would lose precision or take many minutes.
pub(crate) fn check_painted(width: f64, height: f64) -> Result<(), Error> {
    check_size(width, height, 1_000_000.0, 2e9)
}

pub(crate) fn check_size(width: f64, height: f64, side: f64, pixels: f64) -> Result<(), Error> {
    if width.max(height) <= side && width * height <= pixels {
        return Ok(());
    }
    let limit = format!("{side} pixels a side and {pixels} in all; use a smaller cell size");
    Err(Error::too_large(format!("a picture of {width:.0}x{height:.0} pixels"), limit))
}
