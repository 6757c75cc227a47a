//! The mazes, tables and charts of a lesson.

use maze_algos::measure::{MEASURES, Texture};
use maze_core::{Maze, Point};
use maze_render::sheet::Chart;
use serde::Serialize;

use super::comparison::Comparison;
use super::findings::{Findings, Picture, figure};
use super::timings::Timings;
use super::{growth, study};
use crate::batches::Progress;
use crate::blueprint::Blueprint;
use crate::error::Error;
use crate::resize;

/// Exponents show only in mazes of about this side.
const GROWN_SIDE: f64 = 128.0;

const GROWTH_NOTE: &str = "The number after each name is its exponent, the slope of its line. \
    With 1 the route is in proportion to the side, as a straight line would be. With 2 it is in \
    proportion to the area, as if it wound through every cell.";

/// Figures in words.
#[derive(Clone, Debug, Serialize)]
pub struct Table {
    /// What they are, in a line.
    pub caption: String,
    /// The head, and then a row for each generator or maze.
    pub rows: Vec<Vec<String>>,
}

impl Table {
    /// Every measure of each of `mazes`, which have names.
    pub fn of_measures<'a>(
        caption: &str,
        mazes: impl IntoIterator<Item = (String, &'a Maze)>,
    ) -> Self {
        let row = |(name, maze)| {
            let texture = Texture::of(maze);
            let figures = MEASURES.iter().map(|measure| {
                let words = |value| figure(value, measure.scale, measure.is_lower_bound(&texture));
                (measure.value)(&texture).map_or("none".into(), words)
            });
            [name].into_iter().chain(figures).collect()
        };
        let head = ["Maze"].into_iter().chain(MEASURES.iter().map(|measure| measure.title));
        let rows = [head.map(String::from).collect()].into_iter().chain(mazes.into_iter().map(row));
        Self { caption: caption.into(), rows: rows.collect() }
    }
}

#[derive(Clone, Debug, Serialize)]
struct Plot {
    caption: &'static str,
    note: &'static str,
    #[serde(flatten)]
    chart: Chart,
}

/// The tables and charts of means over many mazes.
#[derive(Clone, Debug, Serialize)]
pub struct Survey {
    tables: Vec<Table>,
    charts: Vec<Plot>,
}

impl Comparison {
    /// The mazes that a lesson shows. Each cell is large enough to follow from the back of a room.
    ///
    /// # Errors
    /// If the grid is too large to show.
    pub fn exhibits(&self) -> Result<Vec<(Blueprint, Maze)>, Error> {
        let side = if self.is_size_chosen { 60.0 } else { 20.0 };
        self.specimens(Point::new(side, side))
    }
}

impl Findings {
    /// These figures, the solvers' work, the route's growth and `timings`. Unless a size was asked
    /// for, the means are for the size of the [exhibits](Comparison::exhibits).
    ///
    /// # Errors
    /// If the grid is too large to show.
    pub fn survey(&self, timings: Option<&Timings>, progress: Progress) -> Result<Survey, Error> {
        if self.comparison.outside.is_some() {
            return Err(Error::Unsuited(
                "the lesson page replays each carving, so it cannot take a sample",
            ));
        }
        let findings = match self.comparison.is_size_chosen {
            true => self,
            false => {
                &self.comparison.on(&self.comparison.exhibits()?[0].0.grid).measure(progress)?
            }
        };
        let searches = study::searches(&findings.comparison, progress)?;
        let table = |found: &Findings| Table { caption: found.caption.clone(), rows: found.rows() };
        let mut survey =
            Survey { tables: vec![table(findings), table(&searches)], charts: Vec::new() };

        let grid = self.comparison.lineup.grid();
        let extent = grid.geometry().extent();
        let grown = resize::scaled(grid, GROWN_SIDE / extent.x.max(extent.y));
        let mut grown = self.comparison.on(grown.as_ref().unwrap_or(grid));
        grown.runs = grown.runs.min(100);
        if let Ok(Findings { picture: Picture::Growth(chart), .. }) =
            growth::study(&grown, progress)
        {
            let caption = "How the route grows with the maze";
            survey.charts.push(Plot { caption, note: GROWTH_NOTE, chart });
        }
        if let Some(timings) = timings {
            let caption = "Nanoseconds per cell on one thread, measured by criterion".into();
            survey.tables.push(Table { caption, rows: timings.rows() });
            let (caption, note) = ("Time to generate", "A level line means linear time.");
            survey.charts.push(Plot { caption, note, chart: timings.lines() });
        }
        Ok(survey)
    }
}
