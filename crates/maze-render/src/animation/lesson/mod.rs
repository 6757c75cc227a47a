//! One web page that replays recordings, and needs nothing else.
//!
//! The page's script only draws: the types of what it is handed are at the top of card.js.

use std::io::{self, Write};

use maze_core::{Cell, Distances, Grid, Id, Maze};
use quick_xml::escape::escape;
use serde_json::{Value, json};

use super::{Change, Ink, Recording};
use crate::vector::drawing::Frame;
use crate::vector::path::Path;
use crate::vector::svg;
use crate::wall_lines::WallLines;
use crate::{Colour, Error, Figure, Palette, Scene};

/// A change is one number: its cell or wall times this, plus its ink or one of the next two.
const KINDS: usize = 32;
const OPENS: usize = 30;
const CLOSES: usize = 31;

/// One solver's search of an [`Exhibit`].
#[derive(Clone, Debug)]
pub struct Race {
    /// The solver's name.
    pub title: String,
    /// What it does, in a line.
    pub idea: String,
    /// How its search ended.
    pub result: String,
    /// The search.
    pub search: Recording,
}

/// One generator of a [`Lesson`].
#[derive(Clone, Debug)]
pub struct Exhibit {
    /// Its name.
    pub title: String,
    /// What its mazes look like, in a line.
    pub texture: String,
    /// Its steps in words.
    pub steps: Vec<String>,
    /// The finished maze.
    pub maze: Maze,
    /// How it was carved.
    pub carving: Recording,
    /// The moves from the entrance.
    pub distances: Distances,
    /// A shortest route.
    pub route: Vec<Cell>,
    /// The solvers on this maze.
    pub races: Vec<Race>,
}

/// What the page shows.
#[derive(Clone, Debug, Default)]
pub struct Lesson {
    /// The line under the title.
    pub subtitle: String,
    /// The generators, whose mazes share one grid.
    pub exhibits: Vec<Exhibit>,
    /// Tables, each with a caption and rows; the first row is the head.
    pub tables: Vec<(String, Vec<Vec<String>>)>,
    /// Charts, each with a caption.
    pub charts: Vec<(String, Scene)>,
    /// The command that remakes the page.
    pub command: String,
}

impl Lesson {
    /// Writes the page.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write(&self, mut out: impl Write) -> Result<(), Error> {
        // Every other piece of the template names a slot. Nothing that is put in is read again.
        for (at, piece) in include_str!("lesson.html").split(['\u{ab}', '\u{bb}']).enumerate() {
            match piece {
                text if at % 2 == 0 => out.write_all(text.as_bytes()),
                "style" => write!(out, "<style>\n{}</style>", include_str!("lesson.css")),
                "script" => {
                    let controls =
                        include_str!("lesson.js").split_once("./card.js\";").unwrap_or_default().1;
                    write!(
                        out,
                        "<script type=\"module\">\n{}{controls}</script>",
                        include_str!("card.js")
                    )
                }
                "data" => {
                    let data = self.data().to_string().replace('<', "\\u003c");
                    write!(out, r#"<script id="data" type="application/json">{data}</script>"#)
                }
                "subtitle" => out.write_all(escape(&self.subtitle).as_bytes()),
                "command" => out.write_all(escape(&self.command).as_bytes()),
                "tables" => self
                    .tables
                    .iter()
                    .try_for_each(|(caption, rows)| write_table(caption, rows, &mut out)),
                _ => self.charts.iter().try_for_each(|(caption, scene)| {
                    write!(out, "<figure><figcaption>{}</figcaption>", escape(caption))?;
                    svg::write(scene, None, &mut out)?;
                    writeln!(out, "</figure>")
                }),
            }?;
        }
        Ok(out.flush()?)
    }

    fn data(&self) -> Value {
        let Some(Exhibit { maze, .. }) = self.exhibits.first() else { return Value::Null };
        let grid = maze.grid();
        let (frame, size) = Frame::alone(grid, 20.0, 3.0);
        let outlines = grid.cells().map(|cell| {
            let mut path = Path::default();
            frame.outline(grid, cell, &mut path);
            svg::data([&path])
        });
        let mut wall_numbers = vec![0; grid.wall_bound()];
        grid.all_walls()
            .iter()
            .enumerate()
            .for_each(|(number, wall)| wall_numbers[wall.index()] = number);

        // Stairs have no line, and a wrapped wall has two.
        let (lines, mut walls) =
            (WallLines::new(maze), vec![Path::default(); grid.all_walls().len()]);
        for (wall, segment) in grid.cells().flat_map(|cell| lines.all(cell)) {
            wall.into_iter()
                .for_each(|wall| walls[wall_numbers[wall.index()]].add(frame.segment(segment)));
        }
        let recording = |recording: &Recording| {
            let code = |&change: &Change| {
                Some(match change {
                    Change::Refuse(..) => return None,
                    Change::Paint(cell, ink) => grid.number(cell) * KINDS + ink.number(),
                    Change::Wall(wall, is_open) => {
                        wall_numbers.get(wall.index()).unwrap_or(&0) * KINDS
                            + if is_open { OPENS } else { CLOSES }
                    }
                })
            };
            let frames = (0..recording.frame_count()).map(|frame| {
                recording.changes(frame, frame + 1).iter().filter_map(code).collect::<Value>()
            });
            let legend: Value =
                Recording::legend([recording]).into_iter().map(Ink::number).collect();
            json!({ "steps": recording.turns(), "frames": frames.collect::<Value>(), "legend": legend })
        };
        json!({
            "width": size.x,
            "height": size.y,
            "isRound": !grid.layout().shape.is_square(),
            "cells": outlines.collect::<Value>(),
            "walls": walls.iter().map(|path| svg::data([path])).collect::<Value>(),
            "inks": Ink::all().map(|ink| json!({ "colour": ink.colour().to_string(), "meaning": ink.meaning() })).collect::<Value>(),
            "shades": (0..crate::colour::SHADES).map(|shade| Palette::default().shade(shade).to_string()).collect::<Value>(),
            "exhibits": self.exhibits.iter().map(|exhibit| exhibit.data(frame, &recording)).collect::<Value>(),
        })
    }
}

impl Exhibit {
    fn data(&self, frame: Frame, recording: &dyn Fn(&Recording) -> Value) -> Value {
        let (grid, lines) = (self.maze.grid(), WallLines::new(&self.maze));
        let figure =
            Figure { route: &self.route, shade: Some(&self.distances), ..(&self.maze).into() };
        let mut border = Path::default();
        let lines = grid.cells().flat_map(|cell| lines.all(cell));
        lines
            .filter(|(wall, _)| wall.is_none())
            .for_each(|(_, segment)| border.add(frame.segment(segment)));
        let drawn = |draw: &dyn Fn(&mut Scene)| {
            let mut scene = Scene::new(maze_core::Point::default(), Colour::WHITE);
            draw(&mut scene);
            let elements = scene.elements.iter().filter_map(|(colour, element)| {
                Some(json!([colour.to_string(), svg::data([element.path()?])]))
            });
            elements.collect::<Value>()
        };
        let race = |race: &Race| json!({ "title": race.title, "idea": race.idea, "result": race.result, "search": recording(&race.search) });
        json!({
            "title": self.title,
            "texture": self.texture,
            "steps": self.steps,
            "border": svg::data([&border]),
            "carving": recording(&self.carving),
            "shades": grid.cells().map(|cell| figure.shade_of(cell).map_or(-1, i32::from)).collect::<Value>(),
            "farthest": self.distances.max(),
            "route": drawn(&|scene| scene.route(figure, frame, Palette::default().route)),
            "marks": drawn(&|scene| scene.marks((&self.maze).into(), frame)),
            "races": self.races.iter().map(race).collect::<Value>(),
        })
    }
}

fn write_table(caption: &str, rows: &[Vec<String>], out: &mut impl Write) -> io::Result<()> {
    let caption = escape(caption);
    write!(
        out,
        r#"<h3>{caption}</h3><section class="table" tabindex="0" aria-label="{caption}"><table>"#
    )?;
    for (number, row) in rows.iter().enumerate() {
        write!(out, "<tr>")?;
        for (column, text) in row.iter().map(escape).enumerate() {
            match (number, column) {
                (0, _) => write!(out, r#"<th scope="col">{text}</th>"#),
                (_, 0) => write!(out, r#"<th scope="row">{text}</th>"#),
                _ => write!(out, "<td>{text}</td>"),
            }?;
        }
        writeln!(out, "</tr>")?;
    }
    writeln!(out, "</table></section>")
}
