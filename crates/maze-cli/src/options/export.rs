//! The options of the commands that write a maze, and their checks.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use clap::Args;
use maze_core::{AnyGrid, Maze, Unit};
use maze_lab::Marking;
use maze_render::exchange::TILESET_FILE;
use maze_render::{Format, Style};

use super::look::{Colours, Sizes};
use super::target::Target;
use super::values;
use crate::export::Export;
use crate::system::{Destination, note};

#[derive(Args, Clone)]
pub struct ExportOptions {
    #[command(flatten)]
    sizes: Sizes,
    #[command(flatten)]
    colours: Colours,
    #[command(flatten)]
    pub target: Target<Format>,
    /// Beside a Moving AI map, write a .scen file of N queries with their shortest lengths
    #[arg(long, value_name = "N", value_parser = values::whole::<usize>(1..=1_000_000), help_heading = "Output")]
    scenarios: Option<usize>,
}

impl ExportOptions {
    /// For a command that prints a report: where its drawing goes, if one is asked for.
    pub fn beside_report(&self, marking: &Marking, input: &Path) -> Result<Option<Destination>> {
        let destination = self.target.open(&[input])?;
        if !destination.is_stdout() {
            return Ok(Some(destination));
        }
        let given = (self.target.format.map(|_| "--format"))
            .or(marking.shade.map(|_| "--shade"))
            .or(self.sizes.given())
            .or(self.colours.given())
            .or(self.scenarios.map(|_| "--scenarios"))
            .or(self.target.output.as_ref().map(|_| "-o -"));
        match given {
            Some(option) => {
                bail!("{option} is for a drawing, and stdout has the report; add -o FILE")
            }
            None => Ok(None),
        }
    }

    /// As [`resolve`](Self::resolve), for a maze that was read.
    pub fn resolve_for(&self, maze: &Maze, marking: &Marking, to: &Destination) -> Result<Export> {
        let export = self.resolve(maze.grid(), maze.unit(), marking, to)?;
        export.check(maze, to).map(|()| export)
    }

    /// Checks that a maze on `grid` can be written as asked, before there is one.
    pub fn resolve(
        &self,
        grid: &AnyGrid,
        unit: Unit,
        marking: &Marking,
        to: &Destination,
    ) -> Result<Export> {
        let format = match self.target.format()? {
            // A .txt file gets the text that suits the maze.
            None | Some(Format::Ascii) if self.target.format.is_none() => {
                Format::text_for(grid, unit)
            }
            named => named.unwrap_or(Format::Ascii),
        };
        let pictorial =
            marking.shade.map(|_| "--shade").or(self.sizes.given()).or(self.colours.given());
        if let Some(option) = pictorial {
            format.require(Format::is_picture, || option.into()).map_err(|error| {
                match &self.target.output {
                    None => anyhow::anyhow!("{error}; add -o maze.png"),
                    Some(_) => error.into(),
                }
            })?;
        }
        if marking.solver.is_some() {
            format.require(Format::has_marks, || "a route".into())?;
        }
        ensure!(
            unit == Unit::Cell || self.sizes.wall_size.is_none(),
            "--wall-size cannot apply to a maze of tiles, whose walls are tiles too; use --cell-size"
        );
        ensure!(
            self.scenarios.is_none() || (format == Format::MovingAi && to.file().is_some()),
            "--scenarios go beside a Moving AI map; add -o maze.map"
        );
        let style = Style {
            palette: self.colours.palette(marking.solver.is_some())?,
            ..self.sizes.style()
        };
        format.check(grid, unit, &style)?;
        if format.is_binary() {
            to.expect_binary(format.name())?;
        }
        let export = Export { format, style, marking: *marking, scenarios: self.scenarios };
        if format == Format::Braille && self.target.format.is_none() && to.is_terminal() {
            note(
                "this shape is sketched in braille dots; add -o maze.png or -o maze.svg for a picture",
            );
        } else if format == Format::Tmx && to.file().is_none() {
            note(format!(
                "the map refers to {TILESET_FILE}, which is written beside it with -o maze.tmx"
            ));
        }
        Ok(export)
    }
}
