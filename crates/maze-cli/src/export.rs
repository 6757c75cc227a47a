//! Writes a maze in a format, with the files that belong beside it.

use std::io::Write;

use anyhow::{Result, ensure};
use maze_core::{AnyGrid, Maze, Unit};
use maze_lab::{Marking, Marks, Remake, scenarios};
use maze_render::exchange::{self, TILESET_FILE};
use maze_render::{Figure, Format, Style};

use crate::system::{Destination, Progress, memory, note};

pub struct Export {
    pub format: Format,
    pub style: Style,
    pub marking: Marking,
    pub scenarios: Option<usize>,
}

impl Export {
    /// About how much memory the marks and the writer take. A maze `has_marks` of its own if it
    /// has items, or an end that no gap shows.
    pub fn peak_memory(&self, grid: &AnyGrid, unit: Unit, has_marks: bool) -> u64 {
        let (look, has_highlight) = (self.style.look, self.marking.highlight.is_some());
        let has_route = self.marking.solver.is_some() || has_highlight;
        let is_shaded = self.marking.is_shaded(look) || has_highlight;
        let searching = self.marking.bytes_per_cell(look)
            + self.scenarios.map_or(0, |_| {
                let pitch = self.style.spans(self.format, unit).start(2) as u64;
                scenarios::BYTES_PER_CELL * pitch * pitch / 4
            });
        grid.cell_bound() as u64 * searching
            + self.format.peak_memory(grid, unit, &self.style, has_route || has_marks, is_shaded)
    }

    /// Works out all that is drawn over `maze`.
    pub fn mark(&self, maze: &Maze) -> Marks {
        self.marking.mark_for(self.style.look, maze, maze.entrance())
    }

    /// Checks that a maze that was read, and its companions, can be written to `to`.
    pub fn check(&self, maze: &Maze, to: &Destination) -> Result<()> {
        memory::require(self.peak_memory(maze.grid(), maze.unit(), true), "this drawing")?;
        self.companions(to).map(drop)
    }

    /// Whether the format has a place for the command that remakes it.
    pub fn records_command(&self) -> bool {
        matches!(self.format, Format::Png | Format::Svg | Format::Pdf | Format::Json)
    }

    pub fn command(&self, remake: Remake) -> String {
        remake.style(&self.style).with("format", self.format).to_string()
    }

    pub fn write(
        &self,
        figure: Figure,
        command: Option<String>,
        out: &mut dyn Write,
    ) -> Result<()> {
        Ok(self.format.write(figure, &Style { command, ..self.style.clone() }, out)?)
    }

    /// The scenarios and the tileset that go beside `map`. It fails if one cannot be written.
    pub fn companions(&self, map: &Destination) -> Result<[Option<Destination>; 2]> {
        let Some(path) = map.file() else { return Ok([None, None]) };
        let scenarios = self.scenarios.map(|_| {
            let is_map = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("map"));
            let path = if is_map { path.with_extension("scen") } else { path.with_added_extension("scen") };
            // Nobody named this file, so it may be somebody's work.
            let is_ours = || path.is_file() && std::fs::read(&path).is_ok_and(|old| scenarios::is_ours(&old));
            ensure!(
                !path.exists() || is_ours(),
                "the scenarios would replace {}, which maze did not write or which has changed since; move it away, or give the map another name",
                path.display()
            );
            map.sibling(&path)
        });
        // A tileset that is there already may have been repainted.
        let tileset = path.with_file_name(TILESET_FILE);
        let needs_tileset = self.format == Format::Tmx && tileset != path && !tileset.exists();
        Ok([scenarios.transpose()?, needs_tileset.then(|| map.sibling(&tileset)).transpose()?])
    }

    /// Writes the maze and its companions, whose queries come from `seed`. No file is replaced
    /// until all are written. Only one that `is_alone` shows its progress.
    pub fn save(
        &self,
        figure: Figure,
        command: Option<String>,
        (seed, is_alone): (u64, bool),
        to: &Destination,
    ) -> Result<()> {
        if !self.format.has_marks() && figure.maze.items().next().is_some() {
            note(format!("{} has no traps or treasure, so they are left out", self.format));
        }
        let shown = |start: fn() -> Progress| {
            if is_alone && !to.is_terminal() { start() } else { Progress::default() }
        };
        let [queries, tileset] = self.companions(to)?;
        let mut drafts = vec![to.draft(|out| {
            shown(Progress::writing).count(out, |out| self.write(figure, command, out))
        })?];
        if let Some((file, count)) = queries.zip(self.scenarios) {
            let name =
                to.file().and_then(|path| path.file_name()).unwrap_or_default().to_string_lossy();
            let bytes = scenarios::file(
                &exchange::as_map(figure.maze, &self.style)?,
                &name,
                (count, seed),
                &shown(|| Progress::new("Scenarios")).report(),
            )?;
            if let Some(path) = file.file().filter(|path| is_alone && path.exists()) {
                note(format!("replacing {}, which maze wrote", path.display()));
            }
            drafts.push(file.draft(|out| Ok(out.write_all(&bytes)?))?);
        }
        drafts.extend(
            tileset.map(|file| file.draft(|out| Ok(exchange::write_tileset(out)?))).transpose()?,
        );
        drafts.into_iter().try_for_each(|draft| draft.finish())
    }
}
