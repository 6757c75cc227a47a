//! Writes a maze in a format, with the files that belong beside it.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use maze_algos::solve::Octile;
use maze_core::{AnyGrid, Grid, Maze, Shape, Unit};
use maze_render::exchange::{self, Scenario, TILESET_FILE};
use maze_render::{Figure, Format, Style};

use crate::lots::lots;
use crate::options::{Colours, Marking, Sizes, Target, values};
use crate::remake::Remake;
use crate::system::{Destination, Progress, memory, note};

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
            .or(marking.is_shaded().then_some("--shade"))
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
        let pictorial = marking
            .is_shaded()
            .then_some("--shade")
            .or(self.sizes.given())
            .or(self.colours.given());
        if let Some(option) = pictorial {
            format.require(Format::is_picture, || option.into()).map_err(|error| {
                match &self.target.output {
                    None => anyhow::anyhow!("{error}; add -o maze.png"),
                    Some(_) => error.into(),
                }
            })?;
        }
        if marking.solver().is_some() {
            format.require(Format::has_marks, || "a route".into())?;
        }
        ensure!(
            unit == Unit::Cell || self.sizes.wall_size.is_none(),
            "--wall-size cannot apply to a maze of tiles, whose walls are tiles too; use --cell-size"
        );
        ensure!(
            self.scenarios.is_none() || (format == Format::MovingAi && to.is_file()),
            "--scenarios go beside a Moving AI map; add -o maze.map"
        );
        let style = Style {
            palette: self.colours.palette(marking.solver().is_some())?,
            ..self.sizes.style()
        };
        format.check(grid, unit, &style)?;
        if format.is_binary() {
            to.expect_binary(format.name())?;
        }
        let export = Export { format, style, scenarios: self.scenarios };
        memory::require(
            grid.cell_count() as u64 * export.bytes_per_cell(grid, marking),
            "this drawing",
        )?;
        if format == Format::Braille && self.target.format.is_none() && to.is_terminal() {
            note(
                "this shape is sketched in braille dots; add -o maze.png or -o maze.svg for a picture",
            );
        } else if format == Format::Tmx && !to.is_file() {
            note(format!(
                "the map refers to {TILESET_FILE}, which is written beside it with -o maze.tmx"
            ));
        }
        Ok(export)
    }
}

pub struct Export {
    pub format: Format,
    style: Style,
    scenarios: Option<usize>,
}

impl Export {
    /// About how much memory the marks and the writer take.
    pub fn bytes_per_cell(&self, grid: &AnyGrid, marking: &Marking) -> u64 {
        let is_tiled = grid.layout().shape == Shape::Square;
        marking.bytes_per_cell()
            + match self.format {
                Format::Png | Format::Ppm if is_tiled => 0,
                Format::Braille => 10,
                Format::MovingAi if self.scenarios.is_some() => 120,
                format if format.is_picture() => 120 + 200 * u64::from(marking.is_shaded()),
                _ => 0,
            }
    }

    /// Whether the format has a place for the command that remakes it.
    pub fn records_command(&self) -> bool {
        matches!(self.format, Format::Png | Format::Svg | Format::Pdf | Format::Json)
    }

    pub fn command(&self, remake: Remake) -> String {
        remake.with("format", self.format.name()).to_string()
    }

    pub fn write(
        &self,
        figure: Figure,
        command: Option<String>,
        out: &mut dyn Write,
    ) -> Result<()> {
        Ok(self.format.write(figure, &Style { command, ..self.style.clone() }, out)?)
    }

    /// Writes the maze, with a progress bar unless that would get in its way.
    pub fn write_to(
        &self,
        figure: Figure,
        command: Option<String>,
        to: &Destination,
    ) -> Result<()> {
        let progress = if to.is_terminal() { Progress::default() } else { Progress::writing() };
        to.write(|out| progress.count(out, |out| self.write(figure, command, out)))
    }

    /// Writes what belongs beside the file `path`, which holds `maze`.
    pub fn write_companions(
        &self,
        maze: &Maze,
        path: &Path,
        seed: u64,
        inputs: &[&Path],
    ) -> Result<()> {
        if let Some(count) = self.scenarios {
            let scenario_path = scenario_path(path);
            let (name, destination) = (
                path.file_name().unwrap_or_default(),
                Destination::open(Some(&scenario_path), inputs)?,
            );
            let scenarios = scenarios(maze, count, seed)?;
            destination.write(|out| {
                Ok(exchange::write_scenarios(&scenarios, &name.to_string_lossy(), out)?)
            })?;
        }
        // A tileset that is there already may have been repainted.
        let tileset = path.with_file_name(TILESET_FILE);
        if self.format == Format::Tmx && !tileset.exists() {
            Destination::open(Some(&tileset), inputs)?
                .write(|out| Ok(exchange::write_tileset(out)?))?;
        }
        Ok(())
    }

    /// Writes a maze that was read from `input`, and its companions.
    pub fn write_loaded(
        &self,
        figure: Figure,
        command: Option<String>,
        options: &ExportOptions,
        to: &Destination,
        input: &Path,
    ) -> Result<()> {
        self.write_to(figure, command, to)?;
        let path = options.target.output.as_deref().filter(|_| to.is_file());
        path.map_or(Ok(()), |path| self.write_companions(figure.maze, path, 0, &[input]))
    }
}

fn scenario_path(map: &Path) -> PathBuf {
    let is_map = map.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("map"));
    if is_map { map.with_extension("scen") } else { map.with_added_extension("scen") }
}

/// From the entrance to the exit, and then between random tiles of the largest connected part.
fn scenarios(maze: &Maze, count: usize, seed: u64) -> Result<Vec<Scenario>> {
    let map = exchange::as_map(maze)?;
    let (grid, layout) = (map.grid(), map.grid().layout());
    let mut octile = Octile::new(&map).context("scenarios need a flat square map")?;
    let mut tiles =
        lots(seed).filter_map(|lot| grid.part_cell(0, (lot % grid.part_size(0) as u64) as usize));
    let random = std::iter::from_fn(|| tiles.next().zip(tiles.next()));
    let progress = Progress::new("Scenarios", count as u64);
    let scenarios =
        [(map.entrance(), map.exits()[0])].into_iter().chain(random).filter_map(|(from, to)| {
            let [start, goal] = [from, to].map(|cell| (grid.coord(cell).x, grid.coord(cell).y));
            progress.advance(1);
            Some(Scenario {
                map_size: (layout.width, layout.height),
                start,
                goal,
                length: octile.length(from, to)?,
            })
        });
    Ok(scenarios.take(count).collect())
}
