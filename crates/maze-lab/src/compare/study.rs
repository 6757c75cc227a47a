//! Measures a comparison's mazes, as its view asks.

use maze_algos::measure::{MEASURES, Measure, Scale, Texture};
use maze_algos::solve::{Outcome, Solver};
use maze_core::{Grid, Maze};

use super::comparison::{Comparison, View};
use super::findings::{Column, Findings, Picture, Value};
use super::{growth, heat, odds};
use crate::batches::Progress;
use crate::ends::Ends;
use crate::error::Error;

impl Comparison {
    /// Makes and measures the mazes.
    ///
    /// # Errors
    /// If the view has no use for the ends or the knobs, or does not suit the grid.
    pub fn measure(&self, progress: Progress) -> Result<Findings, Error> {
        let remodel = self.lineup[0].remodel;
        let (ours, outside) = (self.lineup.grid(), self.outside.as_ref());
        if let Some(outside) = outside.filter(|outside| outside.grid() != ours) {
            let [theirs, ours] = [outside.grid(), ours].map(|grid| grid.layout().describe());
            let cause = format!("its mazes have {theirs}, and ours {ours}; ask for the same grid");
            return Err(Error::Sample { name: outside.name().into(), cause });
        }
        match self.view {
            View::Growth if outside.is_some() => Err(Error::Unsuited(
                "this view makes mazes of many sizes, so it cannot take a sample",
            )),
            _ if self.runs == 0 => Err(Error::Unsuited("a comparison needs one run or more")),
            View::Heat | View::Odds if self.lineup[0].ends != Ends::default() => {
                Err(Error::Unsuited(
                    "this view looks only at inner walls; leave the entrance, the exit and the outer wall alone",
                ))
            }
            View::Odds if remodel.is_given() => Err(Error::Unsuited(
                "the odds are those of the 192 perfect mazes; leave out rooms, sparse and unicursal",
            )),
            View::Heat if remodel.sparse().is_some() => Err(Error::Unsuited(
                "a heat map needs the same walls in every maze, and sparse ones lose different cells",
            )),
            View::Heat if self.lineup.grid().layout().crossings.is_some() => Err(Error::Unsuited(
                "a heat map needs the same walls in every maze, and each weave has its own crossings",
            )),
            View::Texture => textures(self, progress),
            View::Solvers => searches(self, progress),
            View::Heat => heat::study(self, progress),
            View::Odds => odds::study(self, progress),
            View::Growth => growth::study(self, progress),
        }
    }
}

fn textures(comparison: &Comparison, progress: Progress) -> Result<Findings, Error> {
    let figures = |maze: &Maze| {
        let texture = Texture::of(maze);
        let value = |measure: &Measure| {
            let value = Value::single((measure.value)(&texture)?)?;
            Some(Value { is_lower_bound: measure.is_lower_bound(&texture), ..value })
        };
        MEASURES.iter().map(value).collect()
    };
    Ok(Findings {
        comparison: comparison.clone(),
        caption: format!("Mean ± standard deviation over {}", comparison.sample()),
        columns: MEASURES
            .iter()
            .map(|each| Column::new(each.key, each.title, each.scale))
            .collect(),
        values: Value::summaries(comparison, progress, figures)?,
        details: Vec::new(),
        picture: Picture::Textures,
    })
}

/// A search that gives up is left out of its solver's mean.
pub(super) fn searches(comparison: &Comparison, progress: Progress) -> Result<Findings, Error> {
    let figures = |maze: &Maze| {
        let share = |solver: &Solver| {
            let search = solver.solve(maze);
            let share = Value::single(search.examined as f64 / maze.grid().cell_count() as f64);
            share.filter(|_| !matches!(search.outcome, Outcome::GaveUp(_)))
        };
        Solver::ALL.iter().map(share).collect()
    };
    let column = |solver: &Solver| Column::new(&solver_key(solver), solver.title(), Scale::Share);
    Ok(Findings {
        comparison: comparison.clone(),
        caption: format!("Share of the cells examined, over {}", comparison.sample()),
        columns: Solver::ALL.iter().map(column).collect(),
        values: Value::summaries(comparison, progress, figures)?,
        details: Vec::new(),
        picture: Picture::Searches,
    })
}

/// The key of a solver's column.
pub(super) fn solver_key(solver: &Solver) -> String {
    solver.name().replace('-', "_")
}
