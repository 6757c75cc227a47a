//! How often each perfect maze on 3x3 cells comes up.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use maze_algos::measure::Scale;
use maze_core::{Grid, Maze};
use maze_render::Scene;
use maze_render::sheet::{Bars, bar_panels};

use super::findings::{Column, Findings, Value};
use super::{MakeTitles, Study};

/// The spanning trees of a 3x3 grid.
const MAZES: usize = 192;

pub fn study(study: &Study, titles: MakeTitles) -> Result<(Findings, Scene)> {
    ensure!(
        study.blueprints.iter().all(|blueprint| blueprint.recipe.knobs.braid.is_none()),
        "the odds are those of the {MAZES} perfect mazes, and braiding makes loops; leave it out"
    );
    let walls = study.grid.all_walls();
    let name = |maze: Maze| {
        walls.iter().fold(0, |bits, wall| 2 * bits + u16::from(maze.passages().contains(wall)))
    };
    let mut tallies = vec![BTreeMap::<u16, u64>::new(); study.blueprints.len()];
    study.survey(&study.grid, name, |generator, maze| {
        *tallies[generator].entry(maze).or_default() += 1
    })?;

    let fair_share = study.runs as f64 / MAZES as f64;
    let (mut values, mut details, mut panels) = (Vec::new(), Vec::new(), Vec::new());
    for (blueprint, tally) in study.blueprints.iter().zip(tallies) {
        let mut counts: Vec<u64> = tally.into_values().collect();
        let seen = counts.len();
        counts.sort_unstable_by(|a, b| b.cmp(a));
        counts.resize(MAZES, 0);
        let heights: Vec<f64> = counts.iter().map(|&count| count as f64 / fair_share).collect();
        values.push([seen as f64, heights[seen - 1], heights[0]].map(Value::single).to_vec());
        details.push(("counts", counts.into()));
        let caption = match MAZES - seen {
            0 => format!("All {MAZES} came up"),
            missing => format!("{missing} of the {MAZES} never came up"),
        };
        panels.push(Bars { title: blueprint.title(), caption, values: heights });
    }
    let findings = Findings {
        caption: format!(
            "The {MAZES} perfect mazes, over {}; 1.00 is a fair share",
            study.sample()
        ),
        columns: vec![
            Column::new("seen", "Mazes seen", Scale::Count),
            Column::new("rarest", "Rarest seen", Scale::Ratio),
            Column::new("commonest", "Commonest", Scale::Ratio),
        ],
        values,
        details,
    };
    let subtitle = format!(
        "How often each came up in {}. The dashed line is a fair share; the scales differ.",
        study.sample()
    );
    let titles = titles("Is every maze equally likely?", subtitle);
    Ok((findings, bar_panels(&titles, &format!("the {MAZES} mazes, commonest first"), &panels)))
}
