//! The options of the commands that write a maze, and their checks.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use clap::Args;
use clap::builder::PossibleValue;
use maze_core::{AnyGrid, Maze, Unit};
use maze_lab::Marking;
use maze_render::exchange::TILESET_FILE;
use maze_render::{Colour, Format, Look, Style};

use super::look::{AllColours, Parts, Sizes};
use super::target::Target;
use super::values;
use crate::export::Export;
use crate::system::{Destination, note};

#[derive(Args, Clone)]
pub struct ExportOptions {
    /// What a picture draws [default: walls]
    #[arg(long, value_name = "NAME", help_heading = "Pictures")]
    #[arg(value_parser = values::one_of(Look::ALL, |look| PossibleValue::new(look.name()).help(look.idea())))]
    style: Option<Look>,
    #[command(flatten)]
    sizes: Sizes,
    #[command(flatten)]
    colours: AllColours,
    #[command(flatten)]
    pub target: Target<Format>,
    /// Beside a Moving AI map, write a .scen file of N queries with their shortest lengths
    #[arg(long, value_name = "N", value_parser = values::whole::<usize>(1..=1_000_000), help_heading = "Output")]
    scenarios: Option<usize>,
}

impl ExportOptions {
    pub fn look(&self) -> Look {
        self.style.unwrap_or_default()
    }

    /// Checks that no option asks for what an .npz file cannot hold.
    pub fn check_for_arrays(&self, marking: &Marking) -> Result<()> {
        let given = self.pictorial(marking).or(self.sizes.given());
        match given.or(self.scenarios.map(|_| "--scenarios")) {
            Some(option) => bail!("{option} cannot apply to an .npz file, which has plain tiles"),
            None => Ok(()),
        }
    }

    /// The name of an option that was given and that only a picture can follow, if any.
    fn pictorial(&self, marking: &Marking) -> Option<&'static str> {
        (self.style.filter(|&look| look != Look::Walls).map(|_| "--style"))
            .or(marking.shade.map(|_| "--shade"))
            .or(marking.cycle.map(|_| "--cycle"))
            .or(marking.highlight.map(|_| "--highlight"))
            .or(self.colours.given())
    }

    /// For a command that prints a report: where its drawing goes, if one is asked for.
    pub fn beside_report(&self, marking: &Marking, input: &Path) -> Result<Option<Destination>> {
        let destination = self.target.open(&[input])?;
        if !destination.is_stdout() {
            return Ok(Some(destination));
        }
        let given = (self.target.format.map(|_| "--format"))
            .or(self.pictorial(marking))
            .or(self.sizes.given())
            .or(self.scenarios.map(|_| "--scenarios"))
            .or(self.target.output.as_ref().map(|_| "-o -"));
        match given {
            Some(option) => {
                bail!("{option} is for a drawing, and stdout has the report; add -o FILE")
            }
            None => Ok(None),
        }
    }

    /// The format and the route's colour for a route that is drawn on the user's own picture.
    pub fn over_picture(&self, marking: &Marking) -> Result<(Format, Colour)> {
        let given = self.pictorial(marking).filter(|&name| name != "--route-color");
        if let Some(option) = given.or(self.scenarios.map(|_| "--scenarios")) {
            bail!("{option} cannot apply to a picture without cells, which is kept as it is");
        }
        let format = self.target.format()?.unwrap_or(Format::Png);
        format.require(
            |format| matches!(format, Format::Png | Format::Ppm),
            || "a route by pixel".into(),
        )?;
        let has = Parts {
            walls: false,
            floor: false,
            route: true,
            river: false,
            shading: false,
            remedy: "the picture is kept as it is",
        };
        Ok((format, self.colours.palette(has)?.route))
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
        let require = |option: Option<&str>, test: fn(Format) -> bool| {
            let result = option.map_or(Ok(()), |option| format.require(test, || option.into()));
            result.map_err(|error| match &self.target.output {
                None => anyhow::anyhow!("{error}; add -o maze.png"),
                Some(_) => error.into(),
            })
        };
        require(self.pictorial(marking), Format::is_picture)?;
        require(self.sizes.given(), |format| format.is_picture() || format.has_tiles())?;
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
        let style = self.style(grid, marking)?;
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

    fn style(&self, grid: &AnyGrid, marking: &Marking) -> Result<Style> {
        let look = self.look();
        let has = Parts {
            walls: look.has_walls(),
            floor: look != Look::Flood || !grid.layout().is_plain_square(),
            route: marking.solver.is_some(),
            river: look == Look::River && marking.shade.is_none(),
            shading: marking.is_shaded(look),
            remedy: "--style, --solve and --shade choose what is drawn",
        };
        ensure!(
            has.walls || self.sizes.wall_size.is_none(),
            "--wall-size cannot apply to a {look}, which has no walls; use --cell-size"
        );
        ensure!(
            has.shading || marking.cycle.is_none(),
            "--cycle has no shading to repeat; add --style flood or --shade"
        );
        Ok(Style { look, palette: self.colours.palette(has)?, ..self.sizes.style() })
    }
}
