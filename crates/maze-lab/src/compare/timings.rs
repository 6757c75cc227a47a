//! Benchmark times, for a comparison to show.

use maze_algos::Recipe;
use maze_render::Scene;
use maze_render::sheet::{Chart, Series, Titles, log_log};

use crate::blueprint::title_of;

/// How long each generator takes for one cell.
#[derive(Clone, Debug)]
pub struct Timings {
    /// The sides of the square mazes that were timed, the least first.
    pub sides: Vec<u32>,
    /// The side whose time a sheet quotes.
    pub quoted_side: u32,
    /// Each generator, and its nanoseconds for a cell at each side.
    pub nanoseconds: Vec<(Recipe, Vec<f64>)>,
}

impl Timings {
    /// Time against size, under `titles`.
    pub fn chart(&self, titles: &Titles) -> Scene {
        log_log(titles, &self.lines())
    }

    pub(super) fn lines(&self) -> Chart {
        let series = self.nanoseconds.iter().map(|(recipe, times)| Series {
            name: title_of(recipe),
            points: self.sides.iter().map(|&side| side.into()).zip(times.iter().copied()).collect(),
        });
        let (x_axis, y_axis) = ("Cells along a side".into(), "Nanoseconds per cell".into());
        Chart { x_axis, y_axis, series: series.collect() }
    }

    pub(super) fn figure(&self, recipe: &Recipe) -> Option<String> {
        let (_, times) = self
            .nanoseconds
            .iter()
            .find(|(timed, _)| timed.without_start() == recipe.without_start())?;
        let time = times.get(self.sides.iter().position(|&side| side == self.quoted_side)?)?;
        Some(format!("{time:.1} ns"))
    }

    pub(super) fn method(&self) -> String {
        format!("by criterion, on one thread at {0}x{0}", self.quoted_side)
    }

    /// The head, and then a row for each generator.
    pub(super) fn rows(&self) -> Vec<Vec<String>> {
        let head = ["Generator".into()]
            .into_iter()
            .chain(self.sides.iter().map(|side| format!("{side}x{side}")));
        let rows = self.nanoseconds.iter().map(|(recipe, times)| {
            [title_of(recipe)]
                .into_iter()
                .chain(times.iter().map(|time| format!("{time:.1}")))
                .collect()
        });
        [head.collect()].into_iter().chain(rows).collect()
    }
}
