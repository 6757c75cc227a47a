//! How the route's length grows with the maze's size.

use maze_algos::measure::Scale;
use maze_algos::solve::shortest_route;
use maze_core::{AnyGrid, Maze};
use maze_render::sheet::{Chart, Series};

use super::comparison::Comparison;
use super::findings::{Column, Findings, Picture, Value};
use crate::batches::Progress;
use crate::blueprint::Blueprint;
use crate::error::Error;
use crate::resize;

/// The sizes are the given one and up to this many halvings of it.
const HALVINGS: i32 = 4;

pub fn study(comparison: &Comparison, progress: Progress) -> Result<Findings, Error> {
    let (lineup, largest) = (&comparison.lineup, comparison.lineup.grid());
    if lineup.iter().any(Blueprint::has_coordinates) {
        return Err(Error::Unsuited(
            "growth is measured at several sizes, so coordinates cannot apply; use center or farthest",
        ));
    }
    let side = |grid: &AnyGrid| grid.layout().width.max(grid.layout().height);
    let halved =
        (0..=HALVINGS).rev().filter_map(|times| resize::scaled(largest, 0.5_f64.powi(times)));
    let mut grids: Vec<AnyGrid> = halved.filter(|grid| side(grid) >= 4).collect();
    grids.dedup_by_key(|grid| side(grid));
    if grids.len() < 2 {
        return Err(Error::Unsuited(
            "growth needs room for several sizes; use a size of 8 or more",
        ));
    }

    let (mut columns, mut values) = (Vec::new(), vec![Vec::new(); lineup.len()]);
    for grid in &grids {
        let size = grid.layout().size_text();
        columns.push(Column::new(
            &format!("route_length_{size}"),
            &format!("Route at {size}"),
            Scale::Count,
        ));
        let moves = |maze: &Maze| {
            vec![shortest_route(maze).and_then(|route| Value::single((route.len() - 1) as f64))]
        };
        for (row, mean) in
            values.iter_mut().zip(Value::summaries(&comparison.on(grid), progress, moves)?)
        {
            row.extend(mean);
        }
    }
    columns.push(Column::new("exponent", "Exponent", Scale::Ratio));
    let mut series = Vec::new();
    for (blueprint, row) in lineup.iter().zip(&mut values) {
        let means = grids
            .iter()
            .zip(&*row)
            .filter_map(|(grid, value)| Some((side(grid).into(), value.as_ref()?.mean)));
        let points: Vec<(f64, f64)> = means.collect();
        let exponent = exponent(&points);
        row.push(Value::single(exponent));
        series.push(Series { name: format!("{}: {exponent:.2}", blueprint.title()), points });
    }

    let (x_axis, y_axis) = ("Cells along a side".into(), "Moves in the route".into());
    Ok(Findings {
        comparison: comparison.clone(),
        caption: format!(
            "Moves from the entrance to the exit, over {} mazes of each size",
            comparison.runs
        ),
        columns,
        values,
        details: Vec::new(),
        picture: Picture::Growth(Chart { x_axis, y_axis, series }),
    })
}

/// The slope of the least-squares line through the logarithms.
fn exponent(points: &[(f64, f64)]) -> f64 {
    let mean = |of: fn(f64, f64) -> f64| {
        points.iter().map(|(x, y)| of(x.ln(), y.ln())).sum::<f64>() / points.len() as f64
    };
    let (x, y) = (mean(|x, _| x), mean(|_, y| y));
    (mean(|x, y| x * y) - x * y) / (mean(|x, _| x * x) - x * x)
}
