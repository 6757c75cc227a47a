//! `maze inspect`.

use anyhow::Result;
use clap::Args;
use maze_algos::measure::{Flaws, Likeness, MEASURES, Resemblance, Texture};
use maze_core::{Cell, Maze, Unit};
use maze_lab::Marking;
use maze_lab::compare::figure;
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
        let (flaws, texture, resembles) =
            (Flaws::of(&maze), Texture::of(&maze), Resemblance::default().of(&maze));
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
        let report = Report { maze: &maze, flaws, texture, resembles };
        match self.report.json {
            true => Destination::stdout().print_json(&report.as_json()),
            false if destination.is_some_and(|to| to.is_stdout()) => {
                note(report.as_text().trim_end());
                Ok(())
            }
            false => Destination::stdout().print(report.as_text()),
        }
    }
}

struct Report<'a> {
    maze: &'a Maze,
    flaws: Flaws,
    texture: Texture,
    resembles: Vec<Likeness>,
}

impl Report<'_> {
    fn as_json(&self) -> Value {
        let Self { maze, flaws, texture, resembles } = self;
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

    fn as_text(&self) -> String {
        let (Self { maze, flaws, texture, .. }, unit) = (self, self.maze.unit().name());
        let size = match maze.unit() {
            Unit::Tile => format!(
                "{} tiles, of which {} are open",
                maze.grid().layout().size_text(),
                texture.cells
            ),
            _ => maze.grid().layout().describe(),
        };
        let verdict = match flaws.regions {
            _ if !flaws.is_perfect() => "no".into(),
            1 => format!("yes: exactly one route joins any two {unit}s"),
            parts => format!("yes, in each of its {parts} separate parts"),
        };
        let mut findings = vec![["Size".into(), size], ["Perfect".into(), verdict]];
        for (name, count, cells, verb) in [
            ("Loops", flaws.loops, &flaws.a_loop, "one goes through"),
            ("Sealed parts", flaws.sealed_regions, &flaws.a_sealed_region, "the smallest holds"),
        ] {
            if count > 0 {
                findings.push([name.into(), format!("{count}; {verb} {}", self.some_of(cells))]);
            }
        }
        findings.push(["Resembles".into(), self.resemblance()]);

        let measures = MEASURES.iter().map(|measure| {
            let words = |value| figure(value, measure.scale, measure.is_lower_bound(texture));
            vec![measure.title.into(), (measure.value)(texture).map_or("no route".into(), words)]
        });
        let findings: Vec<Vec<String>> = findings.into_iter().map(Vec::from).collect();
        table::aligned(&findings, 2) + "\n" + &table::aligned(&measures.collect::<Vec<_>>(), 1)
    }

    fn some_of(&self, cells: &[Cell]) -> String {
        const SHOWN: usize = 8;
        let places: Vec<String> = cells
            .iter()
            .take(SHOWN)
            .map(|&cell| self.maze.grid().coord(cell).to_string())
            .collect();
        let more = (cells.len() > SHOWN).then(|| format!(" and {} more", cells.len() - SHOWN));
        places.join(" ") + &more.unwrap_or_default()
    }

    fn resemblance(&self) -> String {
        let family = |likeness: &Likeness| {
            let equals = likeness.equals.iter().map(|generator| generator.name);
            let names: Vec<&str> = [likeness.generator.name].into_iter().chain(equals).collect();
            names.join(" or ") + if names.len() > 1 { " (they cannot be told apart)" } else { "" }
        };
        match &self.resembles[..] {
            [] if self.maze.unit() == Unit::Tile => {
                "no generator: they make mazes of cells, not of tiles".into()
            }
            [] => "none of the generators".into(),
            [best, others @ ..] => {
                let others = others.iter().map(|other| format!("\nless likely {}", family(other)));
                family(best) + &others.collect::<String>()
            }
        }
    }
}
