//! `maze inspect`.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::Args;
use maze_algos::measure::{Likeness, MEASURES, Resemblance};
use maze_core::{Cell, Maze};
use maze_lab::compare::figure;
use maze_lab::{Inspection, Marking};
use maze_render::read::{self, Loaded};
use maze_render::{Figure, Format};
use serde_json::{Map, Value, json};

use super::solve::Places;
use crate::options::{ExportOptions, Json, Source, remedy};
use crate::system::{Destination, Progress, input, memory, note};
use crate::table;

pub const EXAMPLES: &str = "Examples:
  maze inspect maze.txt
  maze inspect maze.png -o flaws.png
  maze inspect maze.json --json
  maze inspect maze.txt maze.png";

#[derive(Args)]
pub struct Inspect {
    #[command(flatten)]
    source: Source,
    /// More files. Every maze in every file is inspected
    #[arg(value_name = "MORE")]
    more: Vec<PathBuf>,
    #[command(flatten)]
    export: ExportOptions,
    #[command(flatten)]
    report: Json,
}

impl Inspect {
    pub fn run(self) -> Result<()> {
        let (input, marking) = (&self.source.file, Marking::default().solving(true));
        let destination = match self.export.target.format {
            Some(_) if !self.report.json => Some(self.export.target.open(&[input])?),
            _ => self.export.beside_report(&marking, input)?,
        };
        if !self.more.is_empty() {
            ensure!(destination.is_none(), "a drawing shows one maze; name one file");
            return self.list(self.paths().map(|path| (path, input::contents(path))));
        }
        let maze = {
            let bytes = input::contents(input)?;
            let loaded = self.source.parse(&bytes);
            let are_several = || read::mazes(&bytes, &self.source.options()).nth(1).is_some();
            let wants_all = destination.is_none() && self.source.reading.index.is_none();
            if loaded.is_err() && wants_all && are_several() {
                return self.list([(input.as_path(), Ok(bytes))].into_iter());
            }
            loaded?.maze
        };
        let resolve = |to| self.export.resolve_for(&maze, &marking, to);
        let export = destination.as_ref().map(resolve).transpose()?;
        if let Some(export) = &export {
            // JSON would pass the loop off as the maze's route.
            let highlights = |format: Format| format.has_marks() && format != Format::Json;
            export.format.require(highlights, || "flaws".into())?;
        }
        let report = inspect(&maze, &mut Resemblance::default())?;
        let flaws = &report.flaws;
        if let Some((export, to)) = export.zip(destination.as_ref()) {
            let ring: Vec<Cell> =
                flaws.a_loop.iter().chain(flaws.a_loop.first()).copied().collect();
            let marks = Marking::default().mark_for(export.style.look, &maze, maze.entrance());
            let figure =
                Figure { route: &ring, highlight: &flaws.a_sealed_region, ..marks.over(&maze) };
            export.save(
                figure,
                Some(export.command(self.source.remake("inspect"))),
                (0, true),
                to,
            )?;
        }
        match self.report.json {
            true => Destination::stdout().print_json(&as_json(&report)),
            false if destination.is_some_and(|to| to.is_stdout()) => {
                note(as_text(&report).trim_end());
                Ok(())
            }
            false => Destination::stdout().print(as_text(&report)),
        }
    }

    fn paths(&self) -> impl Iterator<Item = &Path> {
        [&self.source.file].into_iter().chain(&self.more).map(PathBuf::as_path)
    }

    /// A line for each maze of each file. One that cannot be read does not stop the rest.
    fn list<'a>(&self, files: impl Iterator<Item = (&'a Path, Result<Vec<u8>>)>) -> Result<()> {
        let (options, only) = (self.source.options(), self.source.reading.index);
        let (mut resemblance, mut failures) = (Resemblance::default(), 0);
        let mut rows =
            vec![["File", "Index", "Size", "Perfect", "Resembles"].map(String::from).to_vec()];
        let mut fail = |error: anyhow::Error| {
            note(format!("error: {error:#}{}", remedy(&error)));
            failures += 1;
        };
        for (path, bytes) in files {
            let Ok(bytes) = bytes.map_err(&mut fail) else { continue };
            let all = read::mazes(&bytes, &options).enumerate();
            for (index, loaded) in all.filter(|(index, _)| only.is_none_or(|only| only == *index)) {
                let loaded = loaded
                    .map_err(anyhow::Error::from)
                    .and_then(|loaded| self.source.with_ends(loaded));
                let failure = |error: anyhow::Error| fail(error.context(input::failure(path)));
                let Ok(Loaded { maze, .. }) = loaded.map_err(failure) else { continue };
                let report = inspect(&maze, &mut resemblance)?;
                if self.report.json {
                    let mut json = as_json(&report);
                    (json["path"], json["index"]) = (path.to_string_lossy().into(), index.into());
                    Destination::stdout().print_json(&json)?;
                } else {
                    let perfect = if report.flaws.is_perfect() { "yes" } else { "no" };
                    let (size, best) =
                        (maze.grid().layout().size_text(), report.resemblance().swap_remove(0));
                    rows.push(vec![
                        path.display().to_string(),
                        index.to_string(),
                        size,
                        perfect.into(),
                        best,
                    ]);
                }
            }
        }
        if rows.len() > 1 {
            Destination::stdout().print(table::aligned(&rows, 5))?;
        }
        if failures > 0 {
            bail!("{failures} of the mazes or files could not be read");
        }
        Ok(())
    }
}

fn inspect<'a>(maze: &'a Maze, resemblance: &mut Resemblance) -> Result<Inspection<'a>> {
    memory::require(maze.grid().cell_bound() as u64 * 64, "this inspection")?;
    let _progress = Progress::waiting("Inspecting");
    Ok(Inspection::with(maze, resemblance))
}

fn as_json(report: &Inspection) -> Value {
    let Inspection { maze, flaws, texture, resembles } = report;
    let measures =
        MEASURES.iter().map(|measure| (measure.key.into(), (measure.value)(texture).into()));
    let likeness = |likeness: &Likeness| {
        let equals: Value = likeness.equals.iter().map(|generator| generator.name).collect();
        json!({
            "algo": likeness.generator.name,
            "equals": equals,
            "probability": likeness.probability,
            "distance": likeness.distance,
        })
    };
    json!({
        "unit": maze.unit().name(),
        "cells": texture.cells,
        "perfect": flaws.is_perfect(),
        "loops": flaws.loops,
        "regions": flaws.regions,
        "dead_ends": texture.dead_ends,
        "longest_path": texture.longest_path,
        "longest_path_at_least": !texture.is_longest_path_exact,
        "route_length": texture.route_length,
        "a_loop": Places(maze.grid(), &flaws.a_loop),
        "a_sealed_region": Places(maze.grid(), &flaws.a_sealed_region),
        "measures": measures.collect::<Map<_, _>>(),
        "resembles": resembles.iter().map(likeness).collect::<Value>(),
    })
}

fn as_text(report: &Inspection) -> String {
    let texture = &report.texture;
    let measures = MEASURES.iter().map(|measure| {
        let words = |value| figure(value, measure.scale, measure.is_lower_bound(texture));
        vec![measure.title.into(), (measure.value)(texture).map_or("no route".into(), words)]
    });
    let findings: Vec<Vec<String>> = report.findings().into_iter().map(Vec::from).collect();
    table::aligned(&findings, 2) + "\n" + &table::aligned(&measures.collect::<Vec<_>>(), 1)
}
