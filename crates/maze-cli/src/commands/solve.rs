//! `maze solve`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use maze_algos::solve::{Outcome, Search, Solver};
use maze_core::{AnyGrid, Cell, Coord, Grid, Maze};
use maze_lab::{Marking, Place, scenarios};
use maze_render::Format;
use maze_render::read::{self, Loaded, Pixel, Question};
use serde::Serialize;
use serde_json::json;

use crate::options::{ExportOptions, Json, MarkOptions, Source};
use crate::stop::Stop;
use crate::system::{Destination, Progress, input, memory, note};

pub const EXAMPLES: &str = "Examples:
  maze solve maze.txt
  maze solve maze.png --solver a-star --shade examined -o search.png
  maze solve maze.txt --entrance 0,9 --exit center --json
  maze solve maze.map --scen maze.scen";

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    marking: MarkOptions,
    /// Answer the queries of a Moving AI scenario file, with diagonal moves
    #[arg(long, value_name = "FILE", help_heading = "Route", conflicts_with_all = [
        "entrance", "exit", "closed", "solver", "shade", "output", "format", "scenarios",
        "cell_size", "wall_size", "wall_color", "floor_color", "route_color",
        "style", "palette", "cycle", "highlight", "river_color", "seed",
    ])]
    scen: Option<PathBuf>,
    #[command(flatten)]
    export: ExportOptions,
    #[command(flatten)]
    report: Json,
}

impl Solve {
    pub fn run(self) -> Result<()> {
        let (input, marking) = (&self.source.file, self.marking.solving(true));
        if let Some(path) = &self.scen {
            ensure!(
                input != "-" || path != "-",
                "stdin can hold the map or the scenarios, not both"
            );
            return answer_scenarios(&self.source.load()?.maze, path, self.report.json);
        }
        let destination = match self.report.json {
            true => self.export.beside_report(&marking, input)?,
            false => Some(self.export.target.open(&[input])?),
        };
        let (bytes, options) = (input::contents(input)?, self.source.options());
        let to_stdout = destination.as_ref().is_none_or(|to| to.is_stdout() && !self.is_binary());
        let mazes = match self.source.parse(&bytes) {
            Err(error) => match error.downcast_ref() {
                Some(read::Error::NoLattice) => return self.trace(&bytes, &marking, destination),
                Some(read::Error::Unclear { question: Question::WhichMaze, .. }) if to_stdout => {
                    read::mazes(&bytes, &options)
                }
                _ => return Err(error),
            },
            Ok(loaded) => return Ok(self.solve(loaded, &marking, destination.as_ref())??),
        };
        let mut verdict = Ok(());
        for (loaded, index) in mazes.zip(0..) {
            let loaded = self.source.with_ends(loaded.with_context(|| input::failure(input))?)?;
            if let Some(to) = destination.as_ref().filter(|_| index > 0) {
                to.print("\n")?;
            }
            verdict = verdict.and(self.solve(loaded, &marking, destination.as_ref())?);
        }
        Ok(verdict?)
    }

    fn is_binary(&self) -> bool {
        self.export.target.format.is_some_and(Format::is_binary)
    }

    /// Draws and reports one maze, and tells whether it has a route.
    fn solve(
        &self,
        loaded: Loaded,
        marking: &Marking,
        destination: Option<&Destination>,
    ) -> Result<Result<(), Stop>> {
        let Loaded { maze, has_guessed_ends, .. } = loaded;
        if has_guessed_ends {
            let [entrance, exit] =
                [maze.entrance(), maze.exits()[0]].map(|cell| maze.grid().coord(cell));
            note(format!(
                "the file does not show both ends, so the route is from {entrance} to {exit}; --entrance and --exit move them"
            ));
        }
        let resolve = |to| self.export.resolve_for(&maze, marking, to);
        let export = destination.map(resolve).transpose()?;
        let look = self.export.look();
        memory::require(
            maze.grid().cell_bound() as u64 * marking.bytes_per_cell(look),
            "this search",
        )?;

        let progress = Progress::waiting("Solving");
        let marks = marking.mark_for(look, &maze, maze.entrance());
        drop(progress);
        if let Some((export, to)) = export.zip(destination) {
            let command = export.command(self.source.remake("solve").method(marking));
            export.save(marks.over(&maze), Some(command), (0, true), to)?;
        }
        if let Some((solver, search)) = marking.solver.zip(marks.search.as_ref()) {
            let report = Report::of(&maze, solver, search);
            if self.report.json {
                Destination::stdout().print_json(&report)?;
            } else {
                let Report { solver, examined, cells, unit, .. } = report;
                let route = report.moves.map(|moves| format!("{moves} moves by {unit}; "));
                note(format!(
                    "{}{solver} examined {examined} of {cells} {unit}s",
                    route.unwrap_or_default()
                ));
            }
        }
        Ok(Stop::unless_found(marks.search.as_ref()))
    }

    /// Solves a picture that has no cells on its pixels.
    fn trace(
        &self,
        bytes: &[u8],
        marking: &Marking,
        destination: Option<Destination>,
    ) -> Result<()> {
        let (ends, (format, colour)) = (self.source.ends.get(), self.export.over_picture(marking)?);
        ensure!(
            marking.solver == Some(Solver::default()) && !ends.closed,
            "--solver and --closed need cells, and this picture has none"
        );
        let pixel = |place: Place| match place {
            Place::At(Coord { x, y, z: 0 }) => Ok(Pixel::At(x, y)),
            Place::Centre => Ok(Pixel::Centre),
            _ => bail!("{place} is no pixel; in a picture without cells an end is X,Y or center"),
        };
        let entrance = ends.entrance.map(pixel).transpose()?;
        let exits = ends.exits.into_iter().map(pixel).collect::<Result<Vec<_>>>()?;
        let is_named = self.export.target.output.is_some() || self.export.target.format.is_some();
        let destination = destination.filter(|_| is_named);
        destination.iter().try_for_each(|to| to.expect_binary(format.name()))?;

        let trace = |bytes: &[u8]| read::trace(bytes, &self.source.options(), entrance, &exits);
        let trace = input::parsed_from(&self.source.file, bytes, trace)?;
        if let Some(to) = &destination {
            to.write(|out| Ok(trace.write(format, colour, out)?))?;
        }
        let (path, moves) = (&trace.path, trace.path.len() - 1);
        if self.report.json {
            return Destination::stdout().print_json(&json!({
                "moves": moves, "unit": "pixel", "outcome": "found", "solver": "dijkstra",
                "examined": trace.examined, "cells": trace.floor,
                "entrance": path[0], "exits": [path[moves]], "path": path,
            }));
        }
        let ([x, y], [to_x, to_y]) = (path[0], path[moves]);
        let hint = if is_named { "" } else { "; -o solved.png draws the route" };
        note(format!("{moves} moves by pixel, from {x},{y} to {to_x},{to_y}{hint}"));
        Ok(())
    }
}

fn answer_scenarios(map: &Maze, path: &Path, as_json: bool) -> Result<()> {
    let rows = input::parsed(path, read::scenarios)?;
    memory::require(scenarios::peak_memory(map, memory::side_by_side(u64::MAX)), "this map")?;
    let answers = scenarios::answer(map, &rows, &Progress::new("Solving").report())?;
    let pairs = || rows.iter().map(|(_, scenario)| scenario).zip(&answers);
    Destination::stdout().write(|out| {
        for (scenario, answer) in pairs() {
            let (start, goal, length) = (scenario.start, scenario.goal, answer.length());
            if as_json {
                let mut row = json!({ "start": start, "goal": goal, "length": length.as_ref().ok(), "published": scenario.length });
                length.err().into_iter().for_each(|reason| row["reason"] = reason.into());
                writeln!(out, "{row}")?;
            } else {
                let length = length.map_or_else(|reason| reason, |length| format!("{length:.8}"));
                writeln!(out, "{},{} to {},{}: {length}", start.0, start.1, goal.0, goal.1)?;
            }
        }
        Ok(())
    })?;
    let agreed = pairs().filter(|(scenario, answer)| answer.agrees_with(scenario)).count();
    note(format!("{agreed} of {} lengths match the file's", answers.len()));
    match answers.iter().filter(|answer| answer.length().is_err()).count() {
        0 => Ok(()),
        count => bail!(Stop::NoRoute(format!("no route in {count} of the scenarios"))),
    }
}

#[derive(Serialize)]
struct Report<'a> {
    moves: Option<usize>,
    unit: &'static str,
    outcome: &'static str,
    solver: &'static str,
    examined: usize,
    cells: usize,
    entrance: Vec<u32>,
    exits: Places<'a>,
    path: Places<'a>,
}

impl<'a> Report<'a> {
    fn of(maze: &'a Maze, solver: Solver, search: &'a Search) -> Self {
        let (grid, route) = (maze.grid(), search.outcome.route());
        Self {
            moves: route.map(|route| route.len() - 1),
            unit: maze.unit().name(),
            outcome: match search.outcome {
                Outcome::Found(_) => "found",
                Outcome::NoRoute => "no-route",
                Outcome::GaveUp(_) => "gave-up",
            },
            solver: solver.name(),
            examined: search.examined,
            cells: grid.cell_count(),
            entrance: Places(grid, &[]).coordinates(maze.entrance()),
            exits: Places(grid, maze.exits()),
            path: Places(grid, route.unwrap_or_default()),
        }
    }
}

/// Cells that are written as `[x, y]`, or as `[x, y, z]` where there are levels.
pub struct Places<'a>(pub &'a AnyGrid, pub &'a [Cell]);

impl Places<'_> {
    fn coordinates(&self, cell: Cell) -> Vec<u32> {
        let at = self.0.coord(cell);
        [at.x, at.y, at.z][..if self.0.layout().levels > 1 { 3 } else { 2 }].to_vec()
    }
}

impl Serialize for Places<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.1.iter().map(|&cell| self.coordinates(cell)))
    }
}
