//! A table of figures with a row for each generator, in each form that it is given in.

use std::io::{self, Write};

use maze_algos::measure::{Scale, Summary};
use maze_core::Maze;
use maze_render::sheet::{Bars, Chart, HeatMap};
use serde_json::{Map, json};

use super::comparison::Comparison;
use crate::batches::Progress;
use crate::check::p_in_words;
use crate::error::Error;

/// A figure with as many digits as are worth reading.
pub fn figure(value: f64, scale: Scale, is_lower_bound: bool) -> String {
    let bound = if is_lower_bound { "at least " } else { "" };
    match scale {
        Scale::Share => format!("{bound}{:.1}%", 100.0 * value),
        // Adding zero turns -0.00 into 0.00.
        Scale::Ratio => format!("{bound}{:.2}", (100.0 * value).round() / 100.0 + 0.0),
        Scale::Chance => p_in_words(value),
        _ => format!("{bound}{value:.0}"),
    }
}

#[derive(Clone, Debug)]
pub(super) struct Column {
    key: String,
    title: String,
    scale: Scale,
}

impl Column {
    pub fn new(key: &str, title: &str, scale: Scale) -> Self {
        Self { key: key.into(), title: title.into(), scale }
    }
}

/// A mean over many mazes, or a single figure, which has no deviation.
#[derive(Clone, Copy, Debug)]
pub(super) struct Value {
    pub mean: f64,
    pub deviation: Option<f64>,
    pub is_lower_bound: bool,
}

impl Value {
    pub fn single(mean: f64) -> Option<Self> {
        mean.is_finite().then_some(Self { mean, deviation: None, is_lower_bound: false })
    }

    /// For each generator, the mean and deviation of each of a maze's `figures`.
    pub fn summaries(
        comparison: &Comparison,
        progress: Progress,
        figures: impl Fn(&Maze) -> Vec<Option<Self>> + Sync,
    ) -> Result<Vec<Vec<Option<Self>>>, Error> {
        let mut rows: Vec<Vec<Option<(Summary, bool)>>> =
            vec![Vec::new(); comparison.heads().len()];
        let add = |generator: usize, figures: Vec<Option<Self>>| {
            rows[generator].resize(figures.len(), None);
            for (sum, figure) in rows[generator].iter_mut().zip(figures) {
                let Some(figure) = figure else { continue };
                let (summary, is_lower_bound) = sum.get_or_insert_default();
                summary.add(figure.mean);
                *is_lower_bound |= figure.is_lower_bound;
            }
        };
        comparison.survey(progress, |maze| figures(&maze), add)?;
        let value = |(summary, is_lower_bound): (Summary, bool)| Self {
            mean: summary.mean(),
            deviation: Some(summary.deviation()),
            is_lower_bound,
        };
        Ok(rows
            .into_iter()
            .map(|row| row.into_iter().map(|sum| sum.map(value)).collect())
            .collect())
    }
}

/// What a view's sheet draws.
#[derive(Clone, Debug)]
pub(super) enum Picture {
    Textures,
    Searches,
    Heat(Vec<HeatMap>),
    Odds(Vec<Bars>),
    Growth(Chart),
}

/// What a [`Comparison`] found.
#[derive(Clone, Debug)]
pub struct Findings {
    /// What was asked.
    pub comparison: Comparison,
    /// What the figures are, in a line.
    pub caption: String,
    pub(super) columns: Vec<Column>,
    /// By generator and column. There is no value where no maze had a route.
    pub(super) values: Vec<Vec<Option<Value>>>,
    /// For each generator, a key and all the data behind its figures. Only JSON has room for them.
    pub(super) details: Vec<(&'static str, serde_json::Value)>,
    pub(super) picture: Picture,
}

impl Findings {
    fn cell(&self, generator: usize, key: &str) -> Option<(&Column, Option<Value>)> {
        let mut cells = self.columns.iter().zip(self.values.get(generator)?.iter().copied());
        cells.find(|(column, _)| column.key == key)
    }

    /// One generator's figure, by its key in the JSON.
    pub fn mean(&self, generator: usize, key: &str) -> Option<f64> {
        Some(self.cell(generator, key)?.1?.mean)
    }

    /// The title of the column `key`, and one generator's mean in it.
    pub(super) fn labelled(&self, generator: usize, key: &str) -> (String, String) {
        let words = |(column, value): (&Column, Option<Value>)| {
            let mean = value.map(|value| figure(value.mean, column.scale, value.is_lower_bound));
            (column.title.clone(), mean.unwrap_or("none".into()))
        };
        self.cell(generator, key).map(words).unwrap_or_default()
    }

    /// The table in words: the head, and then a row for each generator.
    pub fn rows(&self) -> Vec<Vec<String>> {
        let cell = |(column, value): (&Column, &Option<Value>)| {
            let Some(Value { mean, deviation, is_lower_bound }) = *value else {
                return "none".into();
            };
            let spread =
                deviation.map(|spread| format!(" ± {}", figure(spread, column.scale, false)));
            figure(mean, column.scale, is_lower_bound)
                + spread.unwrap_or_default().trim_end_matches('%')
        };
        let titles = self.columns.iter().map(|column| column.title.clone());
        let rows = self.comparison.heads().into_iter().zip(&self.values).map(|(head, values)| {
            [head.title].into_iter().chain(self.columns.iter().zip(values).map(cell)).collect()
        });
        [["Generator".into()].into_iter().chain(titles).collect()].into_iter().chain(rows).collect()
    }

    /// The table in Markdown, and under it the caption and `command`.
    pub fn markdown(&self, command: &str) -> String {
        let table = crate::markdown::table(&self.rows(), "--:|");
        format!("{table}\n{}. Made by `{command}`.\n", self.caption)
    }

    /// The figures, all the data behind them, and `command`.
    pub fn json(&self, command: &str) -> serde_json::Value {
        let Comparison { lineup, runs, .. } = &self.comparison;
        let measure = |(column, value): (&Column, &Option<Value>)| {
            let value = value.map(|Value { mean, deviation, is_lower_bound }| match deviation {
                Some(sd) if is_lower_bound => json!({ "mean": mean, "sd": sd, "at_least": true }),
                Some(sd) => json!({ "mean": mean, "sd": sd }),
                None => mean.into(),
            });
            (column.key.clone(), value.into())
        };
        let generators = self.comparison.heads().into_iter().zip(&self.values).enumerate().map(
            |(number, (head, values))| {
                let measures: Map<_, _> = self.columns.iter().zip(values).map(measure).collect();
                let mut generator =
                    json!({ "algo": head.key, "runs": head.runs, "measures": measures });
                if let Some((key, details)) = self.details.get(number) {
                    generator[key] = details.clone();
                }
                generator
            },
        );
        json!({
            "command": command,
            "size": lineup.grid().layout().size_text(),
            "seed": lineup.seed(),
            "runs": runs,
            "generators": generators.collect::<serde_json::Value>(),
        })
    }

    /// Writes the figures for a spreadsheet. Where some are lower bounds, a last column tells which.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_csv(&self, out: impl Write) -> io::Result<()> {
        let any = |at: usize, test: fn(Value) -> bool| {
            self.values.iter().any(|row| row[at].is_some_and(test))
        };
        let is_single = |at: usize| any(at, |value| value.deviation.is_none());
        let bounded = Vec::from_iter(
            (0..self.columns.len()).filter(|&at| any(at, |value| value.is_lower_bound)),
        );
        let mut head = vec!["algo".to_owned()];
        for (at, Column { key, .. }) in self.columns.iter().enumerate() {
            let endings: &[&str] = if is_single(at) { &[""] } else { &["_mean", "_sd"] };
            head.extend(endings.iter().map(|ending| format!("{key}{ending}")));
        }
        head.extend(bounded.iter().map(|&at| format!("{}_at_least", self.columns[at].key)));
        let mut csv = csv::Writer::from_writer(out);
        csv.write_record(head)?;
        for (head, values) in self.comparison.heads().into_iter().zip(&self.values) {
            let figures = values.iter().enumerate().flat_map(|(at, value)| {
                let both = [value.map(|value| value.mean), value.and_then(|value| value.deviation)];
                both.into_iter().take(if is_single(at) { 1 } else { 2 })
            });
            let bounds = bounded.iter().map(|&at| values[at].map(|value| value.is_lower_bound));
            csv.serialize((head.key, Vec::from_iter(figures), Vec::from_iter(bounds)))?;
        }
        csv.flush()
    }
}
