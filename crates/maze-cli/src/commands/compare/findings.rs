//! A table of figures with a row for each generator, in each form that it is given in.

use std::io::Write;

use anyhow::Result;
use maze_algos::measure::Scale;
use serde_json::{Map, json};

use super::Study;
use crate::{resize, table};

pub struct Column {
    key: String,
    pub title: String,
    scale: Scale,
}

impl Column {
    pub fn new(key: &str, title: &str, scale: Scale) -> Self {
        Self { key: key.into(), title: title.into(), scale }
    }
}

/// A mean over many mazes, or a single figure, which has no deviation.
#[derive(Clone, Copy)]
pub struct Value {
    pub mean: f64,
    pub deviation: Option<f64>,
}

impl Value {
    pub fn single(mean: f64) -> Option<Self> {
        mean.is_finite().then_some(Self { mean, deviation: None })
    }
}

pub struct Findings {
    pub caption: String,
    pub columns: Vec<Column>,
    /// By generator and column. There is no value where no maze had a route.
    pub values: Vec<Vec<Option<Value>>>,
    /// For each generator, a key and all the data behind its figures. Only JSON has room for them.
    pub details: Vec<(&'static str, serde_json::Value)>,
}

impl Findings {
    /// The title of the column `key`, and one generator's mean in it.
    pub fn mean(&self, generator: usize, key: &str) -> (String, String) {
        let mut cells = self.columns.iter().zip(&self.values[generator]);
        let found = cells.find(|(column, _)| column.key == key).map(|(column, value)| {
            (
                column.title.clone(),
                value.map_or("none".into(), |value| table::figure(value.mean, column.scale)),
            )
        });
        found.unwrap_or_default()
    }

    /// The head, and then a row for each generator.
    pub fn rows(&self, study: &Study) -> Vec<Vec<String>> {
        let cell = |(column, value): (&Column, &Option<Value>)| {
            let Some(Value { mean, deviation }) = *value else { return "none".into() };
            let spread =
                deviation.map(|deviation| format!(" ± {}", table::figure(deviation, column.scale)));
            table::figure(mean, column.scale) + spread.unwrap_or_default().trim_end_matches('%')
        };
        let head = ["Generator".into()]
            .into_iter()
            .chain(self.columns.iter().map(|column| column.title.clone()));
        let rows = study.blueprints.iter().zip(&self.values).map(|(blueprint, values)| {
            [blueprint.title()]
                .into_iter()
                .chain(self.columns.iter().zip(values).map(cell))
                .collect()
        });
        [head.collect()].into_iter().chain(rows).collect()
    }

    pub fn as_json(&self, study: &Study) -> serde_json::Value {
        let generators = study.blueprints.iter().zip(&self.values).enumerate().map(|(number, (blueprint, values))| {
            let measures = self.columns.iter().zip(values).map(|(column, value)| {
                let value = value.map(|Value { mean, deviation }| match deviation {
                    Some(deviation) => json!({ "mean": mean, "sd": deviation }),
                    None => mean.into(),
                });
                (column.key.clone(), value.into())
            });
            let mut generator = json!({ "algo": blueprint.recipe.without_start().to_string(), "measures": measures.collect::<Map<_, _>>() });
            if let Some((key, details)) = self.details.get(number) {
                generator[key] = details.clone();
            }
            generator
        });
        json!({
            "command": study.remake.to_string(),
            "size": resize::size_of(&study.grid),
            "seed": study.seed,
            "runs": study.runs,
            "generators": generators.collect::<serde_json::Value>(),
        })
    }

    pub fn write_csv(&self, study: &Study, out: &mut dyn Write) -> Result<()> {
        let is_single = |at: usize| {
            self.values.iter().any(|row| row[at].is_some_and(|value| value.deviation.is_none()))
        };
        let mut head = vec!["algo".to_owned()];
        for (at, Column { key, .. }) in self.columns.iter().enumerate() {
            head.extend(if is_single(at) {
                vec![key.clone()]
            } else {
                vec![format!("{key}_mean"), format!("{key}_sd")]
            });
        }
        let mut csv = csv::Writer::from_writer(out);
        csv.write_record(head)?;
        for (blueprint, values) in study.blueprints.iter().zip(&self.values) {
            let figures = values.iter().enumerate().flat_map(|(at, value)| {
                let both = [value.map(|value| value.mean), value.and_then(|value| value.deviation)];
                both.into_iter().take(if is_single(at) { 1 } else { 2 })
            });
            csv.serialize((
                blueprint.recipe.without_start().to_string(),
                figures.collect::<Vec<_>>(),
            ))?;
        }
        Ok(csv.flush()?)
    }
}
