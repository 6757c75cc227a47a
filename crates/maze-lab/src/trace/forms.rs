//! A trace as a table, as JSON and as a strip of pictures. An exercise has only the choices, and
//! the key after it.

use std::io::Write;

use maze_algos::solve::Outcome;
use maze_core::{Event, Grid, Maze};
use maze_render::animation::Strip;
use maze_render::sheet::Titles;
use maze_render::{Figure, Format};
use serde_json::{Value, json};

use super::record::Trace;
use super::state::{Step, label};
use crate::error::Error;
use crate::markdown;

/// Sets a table from its head and its rows.
type Layout<'a> = &'a dyn Fn(&[Vec<String>]) -> String;

const TASK: &str = "Fill in each step, and the state after it. What chance decided is given.";

impl Trace {
    /// The most pictures in a strip.
    pub const MAX_PICTURES: usize = 200;

    /// The trace as plain text whose tables `layout` sets, or else as Markdown.
    ///
    /// # Errors
    /// If the maze cannot be drawn.
    pub fn text(&self, is_exercise: bool, layout: Option<Layout>) -> Result<String, Error> {
        let (is_markdown, table) =
            (layout.is_none(), layout.unwrap_or(&|rows| markdown::table(rows, "---|")));
        let heading = |words: &str| {
            if is_markdown { format!("## {words}\n\n") } else { format!("{words}\n\n") }
        };
        let fenced = |drawing: String| {
            if is_markdown { format!("```text\n{drawing}```\n") } else { drawing }
        };
        let rules = (1..).zip(self.rules()).map(|(number, rule)| format!("{number}. {rule}\n"));
        let mut text =
            format!("{}{}\n\n{}\n", heading(&self.title), self.subtitle, String::from_iter(rules));
        let rows = |head: &[&str], row: &dyn Fn(&Step) -> Vec<String>| {
            let rows = (1..)
                .zip(&self.steps)
                .map(|(number, step)| [vec![format!("{number}")], row(step)].concat());
            table(&Vec::from_iter(
                [head.iter().map(|&word| word.into()).collect()].into_iter().chain(rows),
            ))
        };
        if is_exercise {
            let blank = |step: &Step| vec![step.choice.clone(), ".".repeat(20), ".".repeat(20)];
            let grid = match self.search {
                Some(_) => self.drawing((&self.maze).into())?,
                None => self
                    .drawing((&Maze::new(self.maze.grid().clone())).into())?
                    .replace('-', ".")
                    .replace('|', ":"),
            };
            let table = rows(&["Step", "Given", "What happens", "State after"], &blank);
            text += &format!("{TASK}\n\n{}\n{table}\n{}", fenced(grid), heading("Key"));
        }
        let full = |step: &Step| vec![rule_list(step), step.words.clone(), step.state.clone()];
        let route =
            self.search.as_ref().and_then(|search| search.outcome.route()).unwrap_or_default();
        let result = self.drawing(Figure { route, ..(&self.maze).into() })?;
        Ok(format!(
            "{text}{}\n{}",
            rows(&["Step", "Rule", "What happens", "State after"], &full),
            fenced(result)
        ))
    }

    /// The maze as text. A flat one of square cells gets its columns' letters and its rows' numbers.
    fn drawing(&self, figure: Figure) -> Result<String, Error> {
        let (grid, layout) = (self.maze.grid(), self.maze.grid().layout());
        let text = Format::text_for(grid, self.maze.unit()).to_string(figure)?;
        if !layout.shape.is_square() || layout.levels > 1 || layout.width > 26 {
            return Ok(text);
        }
        let letters = String::from_iter(
            (b'A'..).take(layout.width as usize).map(|letter| format!("   {}", char::from(letter))),
        );
        let row = |(at, line): (usize, &str)| match at % 2 {
            0 => format!("    {line}\n"),
            _ => format!("{:>3} {line}\n", at / 2 + 1),
        };
        Ok(format!("   {letters}\n{}", String::from_iter(text.lines().enumerate().map(row))))
    }

    /// The trace and `command`. A line that decides several walls is an entry for each.
    pub fn json(&self, command: &str) -> Value {
        let grid = self.maze.grid();
        let entries = (1..).zip(&self.steps).flat_map(|(number, step): (usize, _)| {
            let entry = move |decision: Option<&Event>| {
                let mut entry = json!({ "step": number, "rule": step.rule, "words": step.words, "state": step.state });
                let (key, wall) = match decision {
                    Some(&Event::Open(wall)) => ("opened", wall),
                    Some(&Event::Close(wall)) => ("closed", wall),
                    Some(&Event::Refuse(wall)) => ("refused", wall),
                    _ => return entry,
                };
                entry[key] = json!(grid.ends(wall).map(|cell| grid.number(cell)));
                entry
            };
            (0..step.walls.len().max(1)).map(move |at| entry(step.walls.get(at)))
        });
        let route = self.search.as_ref().and_then(|search| search.outcome.route());
        json!({
            "command": command,
            "rules": self.rules(),
            "labels": Vec::from_iter(grid.cells().map(|cell| label(grid, cell))),
            "steps": Vec::from_iter(entries),
            "path": route.map(|route| Vec::from_iter(route.iter().map(|&cell| grid.number(cell)))),
        })
    }

    /// Writes a picture for each step, and records `command`.
    ///
    /// # Errors
    /// If there would be too many pictures, the format has none, or `out` fails.
    pub fn write_strip(
        &self,
        format: Format,
        is_exercise: bool,
        command: &str,
        out: impl Write,
    ) -> Result<(), Error> {
        if self.steps.len() > Self::MAX_PICTURES {
            return Err(Error::LongTrace {
                count: self.steps.len(),
                of: "pictures",
                limit: Self::MAX_PICTURES,
            });
        }
        let grid = self.maze.grid();
        let strip = |title: String, is_blank: bool| {
            // The pictures show the weights themselves.
            let short = |words: &String| {
                if words.starts_with("weights") {
                    "the walls get their weights".into()
                } else {
                    words.clone()
                }
            };
            let caption = |(number, step): (usize, &Step)| match is_blank {
                true => [format!("Step {number}"), short(&step.choice), String::new()],
                false => [
                    format!("Step {number}, rule {}", rule_list(step)),
                    short(&step.words),
                    step.state.clone(),
                ],
            };
            let result = match self.search.as_ref().map(|search| &search.outcome) {
                None => Some(String::new()),
                Some(Outcome::Found(_)) => None,
                Some(Outcome::NoRoute) => Some("no route".into()),
                Some(Outcome::GaveUp(reason)) => Some(format!("gave up: {reason}")),
            };
            let result =
                result.filter(|_| !is_blank).map(|words| ["Finished".into(), words, String::new()]);
            let subtitle =
                if is_blank { format!("{} {TASK}", self.subtitle) } else { self.subtitle.clone() };
            Strip {
                titles: Titles { title, subtitle, footer: command.into() },
                maze: &self.maze,
                recording: &self.recording,
                is_search: self.search.is_some(),
                is_blank,
                labels: grid.cells().map(|cell| (cell, label(grid, cell))).collect(),
                weights: self.weights.clone(),
                captions: (1..).zip(&self.steps).map(caption).chain(result).collect(),
            }
        };
        let strips = match is_exercise {
            true => {
                vec![strip(self.title.clone(), true), strip(format!("Key: {}", self.title), false)]
            }
            false => vec![strip(self.title.clone(), false)],
        };
        Ok(Strip::write(&strips, format, command, out)?)
    }
}

fn rule_list(step: &Step) -> String {
    Vec::from_iter(step.rules.iter().map(usize::to_string)).join(", ")
}
