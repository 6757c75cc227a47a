//! How the route's length grows with the maze's size.

use anyhow::{Result, ensure};
use maze_algos::measure::Scale;
use maze_algos::solve::shortest_route;
use maze_core::{AnyGrid, Maze};
use maze_render::Scene;
use maze_render::sheet::{Chart, Series, log_log};

use super::findings::{Column, Findings, Value};
use super::{MakeTitles, Study};
use crate::resize;

/// The sizes are the given one and up to this many halvings of it.
const HALVINGS: i32 = 4;

pub fn study(study: &Study, largest: &AnyGrid, titles: MakeTitles) -> Result<(Findings, Scene)> {
    let side = |grid: &AnyGrid| grid.layout().width.max(grid.layout().height);
    let halved =
        (0..=HALVINGS).rev().filter_map(|times| resize::scaled(largest, 0.5_f64.powi(times)));
    let mut grids: Vec<AnyGrid> = halved.filter(|grid| side(grid) >= 4).collect();
    grids.dedup_by_key(|grid| side(grid));
    ensure!(grids.len() >= 2, "growth needs room for several sizes; use --size 8 or more");

    let (mut columns, mut values) = (Vec::new(), vec![Vec::new(); study.blueprints.len()]);
    for grid in &grids {
        let size = resize::size_of(grid);
        columns.push(Column::new(
            &format!("route_length_{size}"),
            &format!("Route at {size}"),
            Scale::Count,
        ));
        let moves = |maze: &Maze| vec![shortest_route(maze).map(|route| (route.len() - 1) as f64)];
        for (row, mean) in values.iter_mut().zip(study.summarise(grid, 1, moves)?) {
            row.extend(mean);
        }
    }
    columns.push(Column::new("exponent", "Exponent", Scale::Ratio));
    let mut series = Vec::new();
    for (blueprint, row) in study.blueprints.iter().zip(&mut values) {
        let means = grids
            .iter()
            .zip(&*row)
            .filter_map(|(grid, value)| Some((side(grid).into(), value.as_ref()?.mean)));
        let points: Vec<(f64, f64)> = means.collect();
        let exponent = exponent(&points);
        row.push(Value::single(exponent));
        series.push(Series { name: format!("{}: {exponent:.2}", blueprint.title()), points });
    }

    let caption =
        format!("Moves from the entrance to the exit, over {} mazes of each size", study.runs);
    let subtitle = format!(
        "The route grows as a power of the side; each name has its fitted exponent. Means of {} mazes.",
        study.runs
    );
    let chart =
        Chart { x_axis: "Cells along a side".into(), y_axis: "Moves in the route".into(), series };
    let scene = log_log(&titles("How the route grows with the maze", subtitle), &chart);
    Ok((Findings { caption, columns, values, details: Vec::new() }, scene))
}

/// The slope of the least-squares line through the logarithms.
fn exponent(points: &[(f64, f64)]) -> f64 {
    let mean = |of: fn(f64, f64) -> f64| {
        points.iter().map(|(x, y)| of(x.ln(), y.ln())).sum::<f64>() / points.len() as f64
    };
    let (x, y) = (mean(|x, _| x), mean(|_, y| y));
    (mean(|x, y| x * y) - x * y) / (mean(|x, _| x * x) - x * x)
}
