//! Hands a figure or a scene to the writer of its format.

use std::io::Write;

use maze_core::{AnyGrid, Unit};

use crate::limits::check_drawn;
use crate::{Error, Figure, Format, Look, Style, Tiles, picture, text};
#[cfg(feature = "vector")]
use crate::{Scene, vector};

impl Format {
    /// Tells whether a maze on `grid` can be written, without doing the work.
    ///
    /// # Errors
    /// If the format cannot show the grid, or the result would be too large.
    pub fn check(self, grid: &AnyGrid, unit: Unit, style: &Style) -> Result<(), Error> {
        self.check_grid(grid)?;
        if style.look != Look::Walls {
            self.require(Self::is_picture, || format!("the style '{}'", style.look))?;
        }
        if style.palette.is_clear && self.is_picture() {
            let has_alpha = |format: Self| format.is_picture() && format != Self::Ppm;
            self.require(has_alpha, || "a transparent floor".into())?;
        }
        match self {
            Self::Ppm | Self::Png => picture::check(grid, unit, style),
            Self::Svg | Self::Pdf => style.usual_widths(grid, unit).and_then(|_| check_drawn(grid)),
            Self::Braille => check_drawn(grid),
            _ if self.has_tiles() => {
                style.check_sizes()?;
                style.spans(self, unit).check(Tiles::size_of(grid, unit))
            }
            _ => Ok(()),
        }
    }

    /// About how many bytes writing takes at its peak, besides the figure itself; rather more than
    /// fewer. Items and ends that no gap shows count as `has_route` too, and a highlight as both
    /// that and `is_shaded`.
    pub fn peak_memory(
        self,
        grid: &AnyGrid,
        unit: Unit,
        style: &Style,
        has_route: bool,
        is_shaded: bool,
    ) -> u64 {
        #[cfg(feature = "vector")]
        let scene = || vector::drawing::memory(grid, unit, style, has_route, is_shaded);
        match self {
            Self::Ppm | Self::Png => picture::memory(self, grid, unit, style, has_route, is_shaded),
            Self::Braille => text::braille::memory(grid, has_route),
            #[cfg(feature = "vector")]
            Self::Svg => vector::svg::memory(scene()),
            #[cfg(feature = "pdf")]
            Self::Pdf => vector::pdf::memory(scene()),
            #[cfg(feature = "exchange")]
            Self::Json => crate::exchange::json::memory(grid, has_route),
            #[cfg(feature = "exchange")]
            Self::Dot => crate::exchange::dot::memory(grid),
            // The rest turn each band of tiles into text.
            _ => {
                let row = style.spans(self, unit).start(Tiles::size_of(grid, unit).0);
                Tiles::memory(grid, has_route, 12) + 6 * row as u64
            }
        }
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
        figure.check(style.look)?;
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
        let spans = style.spans(self, figure.maze.unit());
        match self {
            Self::Ascii => Ok(text::lines::write_ascii(figure, out)?),
            Self::Unicode => Ok(text::lines::write_unicode(figure, out)?),
            Self::Blocks => Ok(text::blocks::write(figure, spans, out)?),
            Self::Matrix => Ok(text::matrix::write(figure, spans, out)?),
            Self::Braille => Ok(text::braille::write(figure, out)?),
            Self::Ppm | Self::Png => picture::write(self, figure, style, out),
            #[cfg(feature = "vector")]
            Self::Svg | Self::Pdf => Scene::of_maze(figure, style, self == Self::Pdf)?.write(
                self,
                style.command.as_deref(),
                out,
            ),
            #[cfg(not(feature = "vector"))]
            Self::Svg | Self::Pdf => Err(Error::NotBuilt("vector")),
            #[cfg(feature = "exchange")]
            Self::Json => Ok(crate::exchange::json::write(figure, style, out)?),
            #[cfg(feature = "exchange")]
            Self::Dot => Ok(crate::exchange::dot::write(figure, out)?),
            #[cfg(feature = "exchange")]
            Self::Tmx => Ok(crate::exchange::tmx::write(figure, spans, out)?),
            #[cfg(feature = "exchange")]
            Self::MovingAi => Ok(crate::exchange::movingai::write(figure.maze, spans, out)?),
            #[cfg(not(feature = "exchange"))]
            Self::Json | Self::Dot | Self::Tmx | Self::MovingAi => Err(Error::NotBuilt("exchange")),
        }
    }
}

#[cfg(feature = "vector")]
impl Scene {
    /// Writes the scene. `command` is recorded where the format has a place for it.
    ///
    /// # Errors
    /// If the format is no [picture](Format::is_picture), the picture is too large or `out` fails.
    pub fn write(
        &self,
        format: Format,
        command: Option<&str>,
        mut out: impl Write,
    ) -> Result<(), Error> {
        format.require(Format::is_picture, || "a drawing".into())?;
        match format {
            Format::Svg => vector::svg::write(self, command, &mut out)?,
            #[cfg(feature = "pdf")]
            Format::Pdf => vector::pdf::write([self], vector::pdf::About::of(command), &mut out)?,
            #[cfg(not(feature = "pdf"))]
            Format::Pdf => return Err(Error::NotBuilt("pdf")),
            _ => picture::paint(format, self, command, &mut out)?,
        }
        Ok(out.flush()?)
    }
}
