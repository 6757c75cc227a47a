//! How often each wall is open.

use anyhow::{Result, ensure};
use maze_algos::measure::Scale;
use maze_core::{Grid, Id};
use maze_render::Scene;
use maze_render::sheet::{HeatMap, heat_maps};
use serde_json::json;

use super::findings::{Column, Findings, Value};
use super::{MakeTitles, Study};

const MAX_CELLS: usize = 200 * 200;

pub fn study(study: &Study, titles: MakeTitles) -> Result<(Findings, Scene)> {
    let (grid, walls) = (&study.grid, study.grid.all_walls());
    let extent = grid.geometry().extent();
    ensure!(
        grid.cell_count() <= MAX_CELLS && extent.x.max(extent.y) <= 1000.0,
        "a heat map shows at most {MAX_CELLS} cells, and 1000 in a row; use a size such as 21"
    );
    let mut counts = vec![vec![0_u32; grid.wall_bound()]; study.blueprints.len()];
    study.survey(
        grid,
        |maze| maze,
        |generator, maze| {
            maze.passages().iter().for_each(|wall| counts[generator][wall.index()] += 1);
        },
    )?;
    let maps: Vec<HeatMap> = (study.blueprints.iter().zip(counts))
        .map(|(blueprint, counts)| HeatMap {
            title: blueprint.title(),
            caption: blueprint.texture().into(),
            shares: counts.into_iter().map(|count| f64::from(count) / study.runs as f64).collect(),
        })
        .collect();

    let figures = |map: &HeatMap| {
        let shares = || walls.iter().map(|wall| map.shares[wall.index()]);
        let always = shares().filter(|&share| share == 1.0).count() as f64;
        [shares().fold(f64::NAN, f64::min), shares().fold(f64::NAN, f64::max), always]
            .map(Value::single)
            .to_vec()
    };
    let details = |map: &HeatMap| {
        let rows = walls.iter().map(|wall| {
            let [a, b] = grid.ends(wall).map(|cell| grid.number(cell));
            json!([a, b, map.shares[wall.index()]])
        });
        ("walls", rows.collect())
    };
    let findings = Findings {
        caption: format!("How often a wall is open, over {}", study.sample()),
        columns: vec![
            Column::new("least_open", "Least open wall", Scale::Share),
            Column::new("most_open", "Most open wall", Scale::Share),
            Column::new("always_open", "Walls always open", Scale::Count),
        ],
        values: maps.iter().map(figures).collect(),
        details: maps.iter().map(details).collect(),
    };
    let subtitle = format!(
        "Each stroke is a passage, over {}. Carving always starts in the same cell.",
        study.sample()
    );
    Ok((findings, heat_maps(&titles("How often each wall is open", subtitle), grid, &maps)))
}
