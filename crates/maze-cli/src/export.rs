//! Writes a maze in a format, with the files that belong beside it.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use maze_core::{AnyGrid, Maze, Shape};
use maze_render::exchange::{self, TILESET_FILE};
use maze_render::{Figure, Format, Style};

use crate::options::{ExportOptions, Marking};
use crate::remake::Remake;
use crate::scenarios;
use crate::system::{Destination, Progress, note};

pub struct Export {
    pub format: Format,
    pub style: Style,
    pub scenarios: Option<usize>,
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
                format if format.is_picture() => 140 + 420 * u64::from(marking.is_shaded()),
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
            let scenarios = scenarios::make(maze, count, seed)?;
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
        if !self.format.has_marks() && figure.maze.items().next().is_some() {
            note(format!("{} has no traps or treasure, so they are left out", self.format.name()));
        }
        self.write_to(figure, command, to)?;
        let path = options.target.output.as_deref().filter(|_| to.is_file());
        path.map_or(Ok(()), |path| self.write_companions(figure.maze, path, 0, &[input]))
    }
}

fn scenario_path(map: &Path) -> PathBuf {
    let is_map = map.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("map"));
    if is_map { map.with_extension("scen") } else { map.with_added_extension("scen") }
}
