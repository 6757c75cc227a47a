//! `maze inspect`.

use anyhow::Result;
use clap::Args;
use maze_algos::measure::{Likeness, MEASURES};
use maze_core::Cell;
use maze_lab::compare::figure;
use maze_lab::{Inspection, Marking};
use maze_render::{Figure, Format};
use serde_json::{Map, Value, json};

use super::solve::Places;
use crate::options::{ExportOptions, Json, Source};
use crate::system::{Destination, Progress, memory, note};
use crate::table;

pub const EXAMPLES: &str = "Examples:
  maze inspect maze.txt
  maze inspect maze.png -o flaws.png
  maze inspect maze.json --json";

#[derive(Args)]
pub struct Inspect {
    #[command(flatten)]
    source: Source,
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
        let maze = self.source.load()?.maze;
        let resolve = |to| self.export.resolve_for(&maze, &marking, to);
        let export = destination.as_ref().map(resolve).transpose()?;
        if let Some(export) = &export {
            // JSON would pass the loop off as the maze's route.
            let highlights = |format: Format| format.has_marks() && format != Format::Json;
            export.format.require(highlights, || "flaws".into())?;
        }
        memory::require(maze.grid().cell_bound() as u64 * 24, "this inspection")?;

        let progress = Progress::waiting("Inspecting");
        let report = Inspection::of(&maze);
        let flaws = &report.flaws;
        drop(progress);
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
}

fn as_json(report: &Inspection) -> Value {
    let Inspection { maze, flaws, texture, resembles } = report;
    let measures =
        MEASURES.iter().map(|measure| (measure.key.into(), (measure.value)(texture).into()));
    let likeness = |likeness: &Likeness| {
        let equals: Value = likeness.equals.iter().map(|generator| generator.name).collect();
        json!({ "algo": likeness.generator.name, "equals": equals, "distance": likeness.distance })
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
