//! The table of formats, and the one call that writes any of them.

use std::io::Write;

use maze_core::{AnyGrid, Grid, Unit, Wrap};

use crate::{Error, Figure, Style, raster, text};

/// A way to write a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// `+---+` text.
    Ascii,
    /// A character for each tile, `#` for a wall.
    Blocks,
    /// A digit for each tile, 0 for a wall.
    Matrix,
    /// Joined box-drawing lines.
    Unicode,
    /// Any shape in braille dots, for a terminal.
    Braille,
    /// A binary PPM picture.
    Ppm,
    /// A PNG picture.
    Png,
    /// An SVG drawing.
    Svg,
    /// A PDF page.
    Pdf,
    /// Everything about the maze, as one line of JSON.
    Json,
    /// A Graphviz graph, with positions.
    Dot,
    /// A Tiled map.
    Tmx,
    /// A Moving AI map.
    MovingAi,
}

/// The grids that a format can show.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Grids {
    UnwrappedFlatSquares,
    FlatSquares,
    Squares,
    All,
}

maze_core::spelled!(Format, by name);

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Ascii,
        Self::Blocks,
        Self::Matrix,
        Self::Unicode,
        Self::Braille,
        Self::Ppm,
        Self::Png,
        Self::Svg,
        Self::Pdf,
        Self::Json,
        Self::Dot,
        Self::Tmx,
        Self::MovingAi,
    ];

    const fn row(self) -> (&'static str, &'static [&'static str], Grids) {
        match self {
            Self::Ascii => ("ascii", &["txt"], Grids::Squares),
            Self::Blocks => ("blocks", &[], Grids::Squares),
            Self::Matrix => ("matrix", &[], Grids::Squares),
            Self::Unicode => ("unicode", &[], Grids::Squares),
            Self::Braille => ("braille", &[], Grids::All),
            Self::Ppm => ("ppm", &["ppm"], Grids::All),
            Self::Png => ("png", &["png"], Grids::All),
            Self::Svg => ("svg", &["svg"], Grids::All),
            Self::Pdf => ("pdf", &["pdf"], Grids::All),
            Self::Json => ("json", &["json"], Grids::All),
            Self::Dot => ("dot", &["dot", "gv"], Grids::All),
            Self::Tmx => ("tmx", &["tmx"], Grids::FlatSquares),
            Self::MovingAi => ("movingai", &["map"], Grids::UnwrappedFlatSquares),
        }
    }

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        self.row().0
    }

    /// The file extensions that stand for it, without the dot.
    pub const fn extensions(self) -> &'static [&'static str] {
        self.row().1
    }

    /// The names of `formats`, parted by commas.
    pub fn list(formats: &[Self]) -> String {
        formats.iter().map(|format| format.name()).collect::<Vec<_>>().join(", ")
    }

    /// Whether it has sizes, colours and shading.
    pub const fn is_picture(self) -> bool {
        matches!(self, Self::Ppm | Self::Png | Self::Svg | Self::Pdf)
    }

    /// Whether its bytes would garble a terminal.
    pub const fn is_binary(self) -> bool {
        matches!(self, Self::Ppm | Self::Png | Self::Pdf)
    }

    /// Whether it can show a route and items.
    pub const fn has_marks(self) -> bool {
        !matches!(self, Self::MovingAi)
    }

    /// The text format that suits this maze best.
    pub fn text_for(grid: &AnyGrid, unit: Unit) -> Self {
        match unit {
            _ if !grid.layout().shape.is_square() => Self::Braille,
            Unit::Tile => Self::Blocks,
            _ => Self::Ascii,
        }
    }

    /// Tells whether a maze on `grid` can be written, without doing the work.
    ///
    /// # Errors
    /// If the format cannot show the grid, or the result would be too large.
    pub fn check(self, grid: &AnyGrid, unit: Unit, style: &Style) -> Result<(), Error> {
        let layout = grid.layout();
        let (needed, what) = match () {
            () if !layout.shape.is_square() => (Grids::All, layout.shape.name()),
            () if layout.levels > 1 => (Grids::Squares, "multi-level"),
            () if layout.wrap != Wrap::default() => (Grids::FlatSquares, "wrapped"),
            () => (Grids::UnwrappedFlatSquares, "square"),
        };
        self.require(|format| format.row().2 >= needed, || format!("a {what} maze"))?;
        match self {
            Self::Ppm | Self::Png => raster::check(grid, unit, style),
            Self::Svg | Self::Pdf => style.widths(grid, unit, 0.0).and_then(|_| check_drawn(grid)),
            Self::Braille => check_drawn(grid),
            _ => Ok(()),
        }
    }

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

    /// Writes a maze. It makes many small writes, so a file should be buffered.
    ///
    /// A format leaves out the shading, route or items if it has no way to show them.
    ///
    /// # Errors
    /// As [`check`](Self::check), or if `out` fails.
    pub fn write<'a>(
        self,
        figure: impl Into<Figure<'a>>,
        style: &Style,
        mut out: impl Write,
    ) -> Result<(), Error> {
        let figure = figure.into();
        self.check(figure.maze.grid(), figure.maze.unit(), style)?;
        figure.check()?;
        self.dispatch(figure, style, &mut out)?;
        Ok(out.flush()?)
    }

    /// A maze in a text format, or in any other that is not binary.
    ///
    /// # Errors
    /// As [`check`](Self::check), or if the format is binary.
    pub fn to_string<'a>(self, figure: impl Into<Figure<'a>>) -> Result<String, Error> {
        self.require(|format| !format.is_binary(), || "a maze as a string".into())?;
        let mut bytes = Vec::new();
        self.write(figure, &Style::default(), &mut bytes)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    fn dispatch(self, figure: Figure, style: &Style, out: &mut dyn Write) -> Result<(), Error> {
        match self {
            Self::Ascii => Ok(text::lines::write_ascii(figure, out)?),
            Self::Unicode => Ok(text::lines::write_unicode(figure, out)?),
            Self::Blocks => Ok(text::blocks::write(figure, out)?),
            Self::Matrix => Ok(text::matrix::write(figure, out)?),
            Self::Braille => Ok(text::braille::write(figure, out)?),
            Self::Ppm | Self::Png => raster::write(self, figure, style, out),
            #[cfg(feature = "vector")]
            Self::Svg | Self::Pdf => {
                crate::Scene::of_maze(figure, style)?.write(self, style.command.as_deref(), out)
            }
            #[cfg(not(feature = "vector"))]
            Self::Svg | Self::Pdf => Err(Error::NotBuilt("vector")),
            #[cfg(feature = "exchange")]
            Self::Json => Ok(crate::exchange::json::write(figure, style, out)?),
            #[cfg(feature = "exchange")]
            Self::Dot => Ok(crate::exchange::dot::write(figure, out)?),
            #[cfg(feature = "exchange")]
            Self::Tmx => Ok(crate::exchange::tmx::write(figure, out)?),
            #[cfg(feature = "exchange")]
            Self::MovingAi => Ok(crate::exchange::movingai::write(figure.maze, out)?),
            #[cfg(not(feature = "exchange"))]
            Self::Json | Self::Dot | Self::Tmx | Self::MovingAi => Err(Error::NotBuilt("exchange")),
        }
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
