//! Every solver on one maze, and who did best.

use maze_algos::solve::{Outcome, Search, Solver};
use maze_core::Maze;
use maze_render::animation::Recording;

use crate::animation;
use crate::error::Error;

/// One solver's part in a race.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Runner {
    /// The method.
    pub solver: Solver,
    /// What it found.
    pub search: Search,
    /// How it went about it.
    pub recording: Recording,
    /// From 1, by the turns of its loop, if it found a route. Equals share a place.
    pub place: Option<usize>,
    /// Whether it found a route, and none that did examined fewer cells.
    pub is_thriftiest: bool,
}

impl Runner {
    /// How its search ended, in words.
    pub fn result(&self) -> String {
        let outcome = in_words(&self.search.outcome);
        let (turns, examined) = (self.recording.turns(), self.search.examined);
        format!("{outcome}. {turns} steps, {examined} cells examined")
    }
}

/// What a search found, or why it found nothing.
pub fn in_words(outcome: &Outcome) -> String {
    match outcome {
        Outcome::Found(route) => format!("Route of {} moves", route.len() - 1),
        Outcome::NoRoute => "No route".into(),
        Outcome::GaveUp(reason) => format!("Gave up: {reason}"),
    }
}

/// Records each solver in at most `frames`.
///
/// # Errors
/// If the maze is too large to record.
pub fn run(maze: &Maze, frames: usize) -> Result<Vec<Runner>, Error> {
    let run = |&solver: &Solver| {
        let (search, recording) = (solver.solve(maze), animation::search(maze, solver, frames)?);
        Ok(Runner { solver, search, recording, place: None, is_thriftiest: false })
    };
    let mut runners = Solver::ALL.iter().map(run).collect::<Result<Vec<_>, Error>>()?;
    let score = |Runner { search, recording, .. }: &Runner| {
        search.outcome.route().map(|_| (recording.turns(), search.examined))
    };
    let scores: Vec<(u64, usize)> = runners.iter().filter_map(score).collect();
    for runner in &mut runners {
        let Some((turns, examined)) = score(runner) else { continue };
        runner.place = Some(1 + scores.iter().filter(|other| other.0 < turns).count());
        runner.is_thriftiest = scores.iter().all(|other| examined <= other.1);
    }
    Ok(runners)
}
