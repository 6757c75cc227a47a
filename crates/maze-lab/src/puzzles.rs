//! Chooses the mazes of a worksheet. All of one set differ, and sets of different seeds are independent.

use maze_algos::measure::effort;
use maze_algos::solve::shortest_route;
use maze_core::Point;
use maze_render::sheet::Puzzle;
use serde::{Deserialize, Serialize};

use crate::batches::{self, Progress, QUIET};
use crate::blueprint::Blueprint;
use crate::error::Error;
use crate::lineup::Lineup;
use crate::lots::lots;
use crate::remake::Remake;
use crate::unique::{Seen, fingerprint};

/// Generators that can be told apart by eye.
pub const QUIZ_GENERATORS: &[&str] =
    &["backtracker", "prim", "sidewinder", "binary-tree", "division"];

/// How many mazes are measured to learn what is easy and what is hard at one size.
const SAMPLE: usize = 200;

/// How much [`effort`] solving takes, among mazes of one size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Difficulty {
    /// The 10th percentile.
    Easy,
    /// The 50th.
    #[default]
    Medium,
    /// The 90th.
    Hard,
}

impl Difficulty {
    /// Every level.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// The name, the usual width in cells, and the percentile of effort.
    const fn row(self) -> (&'static str, f64, usize) {
        match self {
            Self::Easy => ("easy", 12.0, 10),
            Self::Medium => ("medium", 20.0, 50),
            Self::Hard => ("hard", 32.0, 90),
        }
    }

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        self.row().0
    }

    /// The usual size of the drawing in cells. A maze that has the page to itself is taller.
    pub fn usual_extent(self, per_page: usize) -> Point {
        Point::new(self.row().1, self.row().1 * if per_page == 1 { 1.25 } else { 1.0 })
    }
}

/// The usual title and the task: of a quiz if there are several generators, else of a class set.
pub fn instructions(lineup: &Lineup) -> (&'static str, String) {
    let names: Vec<String> = lineup.iter().map(Blueprint::title).collect();
    if names.len() > 1 {
        return (
            "Which algorithm made this?",
            format!("Each maze is by one of these: {}.", names.join("; ")),
        );
    }
    let stairs = " A triangle is stairs, up or down to the same place on the next level.";
    let stairs = if lineup.grid().layout().levels > 1 { stairs } else { "" };
    ("Find the way", format!("Draw a route from the dot to the star.{stairs}"))
}

/// The seeds of a set's mazes, short enough to retype.
fn seeds(of_the_set: u64) -> impl Iterator<Item = u64> {
    lots(of_the_set).map(|lot| lot % 1_000_000_000)
}

/// `count` mazes whose effort is within 3%, and 5 percentiles, of what `difficulty` aims at.
///
/// # Errors
/// If the maze cannot be made or solved, or there are not so many different ones.
pub fn class_set(
    blueprint: &Blueprint,
    difficulty: Difficulty,
    count: usize,
    progress: Progress,
) -> Result<Vec<Puzzle>, Error> {
    let mut seeds = seeds(blueprint.seed);
    let mut next_round = || {
        batches::map(&Vec::from_iter(seeds.by_ref().take(SAMPLE)), QUIET, |&seed| {
            Ok::<_, Error>((seed, effort(&blueprint.make_from(seed)?).ok_or(Error::NoRoute)?))
        })
    };
    let mut round = next_round()?;
    let mut sample: Vec<usize> = round.iter().map(|&(_, effort)| effort).collect();
    sample.sort_unstable();
    let percentile = difficulty.row().2;
    let [low, aim, high] =
        [percentile - 5, percentile, percentile + 5].map(|at| sample[at * SAMPLE / 100]);
    let band = low.max(aim - 3 * aim / 100)..=high.min(aim + 3 * aim / 100);

    let (mut puzzles, mut seen) = (Vec::new(), Seen::new(count));
    loop {
        for (seed, effort) in round.into_iter().filter(|(_, effort)| band.contains(effort)) {
            let blueprint = Blueprint { seed, ..blueprint.clone() };
            let maze = blueprint.make()?;
            if puzzles.len() < count && seen.admit(fingerprint(&maze))? {
                let route = shortest_route(&maze).unwrap_or_default();
                let answer = format!("{} moves, effort {effort}", route.len().saturating_sub(1));
                let command = Remake::default().blueprint(&blueprint).to_string();
                let (question, small_print) = (String::new(), [command.clone(), command]);
                puzzles.push(Puzzle { maze, route, question, answer, small_print });
            }
        }
        progress(puzzles.len() as u64, count as u64);
        if puzzles.len() == count {
            return Ok(puzzles);
        }
        round = next_round()?;
    }
}

/// `count` mazes that ask for their generator. Each comes equally often, in a shuffled order.
///
/// # Errors
/// If there is only one generator, or there are not so many different mazes.
pub fn quiz(lineup: &Lineup, count: usize) -> Result<Vec<Puzzle>, Error> {
    if lineup.len() < 2 {
        return Err(Error::Generators { count: lineup.len(), least: 2, most: Lineup::MOST });
    }
    let (mut puzzles, mut seen) = (Vec::new(), Seen::new(count));
    for seed in seeds(lineup.seed()) {
        if puzzles.len() == count {
            break;
        }
        let blueprint = Blueprint { seed, ..lineup[puzzles.len() % lineup.len()].clone() };
        let maze = blueprint.make()?;
        if seen.admit(fingerprint(&maze))? {
            let command = Remake::default().blueprint(&blueprint).to_string();
            let (question, answer) = ("_".repeat(22), blueprint.title());
            let small_print = [format!("seed {seed}"), command];
            puzzles.push((seed, Puzzle { maze, route: Vec::new(), question, answer, small_print }));
        }
    }
    // The seeds are random, so this shuffles.
    puzzles.sort_by_key(|&(seed, _)| seed);
    Ok(puzzles.into_iter().map(|(_, puzzle)| puzzle).collect())
}
