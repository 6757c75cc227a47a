//! What the page tells of a visitor's file.

use anyhow::Result;
use maze_lab::compare::Table;
use maze_lab::{Marking, Progress};
use maze_render::{Style, read};
use serde::Serialize;

use crate::files::Made;
use crate::settings::Settings;

#[derive(Default, Serialize)]
pub struct Opened {
    pub picture: Option<Made>,
    verdict: String,
    findings: Vec<[String; 2]>,
    tables: Vec<Table>,
}

pub fn open(file: &[u8], _: &Settings, _: Progress) -> Result<Opened> {
    let maze = read::maze(file)?.maze;
    let marks = Marking::default().solving(true).mark(&maze);
    let picture = Made::of_figure(
        "solved",
        Made::format_for(&maze),
        marks.over(&maze),
        &Style::default(),
        ["", ""],
    )?;
    let tables = vec![Table::of_measures("Its texture", [("Yours".into(), &maze)])];
    Ok(Opened { picture: Some(picture), tables, ..Opened::default() })
}
