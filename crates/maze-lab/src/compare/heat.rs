//! How often each wall is open.

use maze_algos::measure::Scale;
use maze_algos::{Knob, Start};
use maze_core::{Grid, Id, Maze};
use maze_render::sheet::HeatMap;
use serde_json::json;

use super::comparison::Comparison;
use super::findings::{Column, Findings, Picture, Value};
use crate::batches::Progress;
use crate::error::Error;

pub fn study(comparison: &Comparison, progress: Progress) -> Result<Findings, Error> {
    let (lineup, grid) = (&comparison.lineup, comparison.lineup.grid());
    let extent = grid.geometry().extent();
    if grid.cell_count() > 40_000 || extent.x.max(extent.y) > 1000.0 {
        return Err(Error::Unsuited(
            "a heat map shows at most 40000 cells, and 1000 in a row; use a size such as 21",
        ));
    }
    // A grain that points to the start would be averaged away if the start moved.
    let centred = lineup.changed(|blueprint| {
        let mut blueprint = blueprint.clone();
        if blueprint.recipe.generator.takes(Knob::Start) {
            blueprint.recipe.knobs.start.get_or_insert(Start::Centre);
        }
        blueprint
    });
    let (walls, mut counts) =
        (grid.all_walls(), vec![vec![0_u32; grid.wall_bound()]; comparison.heads().len()]);
    let tally = |generator: usize, maze: Maze| {
        maze.passages().iter().for_each(|wall| counts[generator][wall.index()] += 1);
    };
    Comparison { lineup: centred, ..comparison.clone() }.survey(progress, |maze| maze, tally)?;
    let maps: Vec<HeatMap> = (comparison.heads().into_iter().zip(counts))
        .map(|(head, counts)| HeatMap {
            title: head.title,
            caption: head.caption,
            shares: counts.into_iter().map(|count| f64::from(count) / head.runs as f64).collect(),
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
    Ok(Findings {
        comparison: comparison.clone(),
        caption: format!("How often a wall is open, over {}", comparison.sample()),
        columns: vec![
            Column::new("least_open", "Least open wall", Scale::Share),
            Column::new("most_open", "Most open wall", Scale::Share),
            Column::new("always_open", "Walls always open", Scale::Count),
        ],
        values: maps.iter().map(figures).collect(),
        details: maps.iter().map(details).collect(),
        picture: Picture::Heat(maps),
    })
}
