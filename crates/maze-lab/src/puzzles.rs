//! Chooses the mazes of a worksheet. All of one set differ, and sets of different seeds are independent.

use maze_algos::measure::effort_along;
use maze_algos::solve::shortest_route;
use maze_core::{Geometry, Point};
use maze_render::sheet::{Paper, Puzzle, Worksheet};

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

/// How much [effort](maze_algos::measure::effort) solving takes and how long the route is, among mazes of one size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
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

maze_core::spelled!(Difficulty, by name);

impl Difficulty {
    /// Every level.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard];

    const fn row(self) -> (&'static str, &'static str, f64, usize) {
        match self {
            Self::Easy => ("easy", "Easy", 12.0, 10),
            Self::Medium => ("medium", "Medium", 20.0, 50),
            Self::Hard => ("hard", "Hard", 32.0, 90),
        }
    }

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        self.row().0
    }

    pub(crate) const fn title(self) -> &'static str {
        self.row().1
    }

    /// The usual width of the drawing in cells, on upright A4.
    pub const fn usual_width(self) -> f64 {
        self.row().2
    }

    pub(crate) const fn percentile(self) -> usize {
        self.row().3
    }
}

/// The size in cells of one level of a maze on `sheet`, at a [usual width](Difficulty::usual_width).
/// On other paper it has as many cells, in the proportions of its room; levels share that room.
pub fn usual_extent(sheet: &Worksheet, width: f64, levels: u32) -> Point {
    let upright = Point::new(width, width * if sheet.per_page == 1 { 1.25 } else { 1.0 });
    if !sheet.is_book && levels == 1 && [Paper::A4, Paper::LETTER].contains(&sheet.paper) {
        return upright;
    }
    let room = Point::new(sheet.room().x.max(1.0), sheet.room().y.max(1.0));
    let room = room * (upright.x * upright.y / (room.x * room.y)).sqrt();
    if levels == 1 {
        return room + Point::new(0.5, 0.5);
    }
    // The gaps between levels, and their names, take room that would have been cells.
    let gap = Geometry::LEVEL_GAP;
    let level = |columns: u32| {
        let [columns, rows] = [columns, levels.div_ceil(columns)].map(f64::from);
        Point::new((room.x + 2.0 * gap) / columns - gap, (room.y + 2.0 * gap) / rows - gap)
    };
    let worth = |level: &Point| {
        level.x.min(level.y).max(0.1).powf(0.3) * level.x.max(0.1) * level.y.max(0.1)
    };
    (1..=levels.min(64)).map(level).max_by(|a, b| worth(a).total_cmp(&worth(b))).unwrap_or(room)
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
pub(crate) fn seeds(of_the_set: u64) -> impl Iterator<Item = u64> {
    lots(of_the_set).map(|lot| lot % 1_000_000_000)
}

/// The figures of the maze of one seed.
#[derive(Clone, Copy)]
pub(crate) struct Trial {
    pub seed: u64,
    pub effort: usize,
    /// The moves of its route.
    pub route: usize,
}

impl Trial {
    pub fn of(blueprint: &Blueprint, seed: u64) -> Result<Self, Error> {
        let maze = blueprint.make_from(seed)?;
        let route = shortest_route(&maze).ok_or(Error::NoRoute)?;
        Ok(Self { seed, effort: effort_along(&maze, &route), route: route.len() - 1 })
    }

    fn round(blueprint: &Blueprint, seeds: impl Iterator<Item = u64>) -> Result<Vec<Self>, Error> {
        batches::map(&Vec::from_iter(seeds.take(SAMPLE)), QUIET, |&seed| Self::of(blueprint, seed))
    }

    pub fn puzzle(self, blueprint: &Blueprint) -> Result<Puzzle, Error> {
        let blueprint = Blueprint { seed: self.seed, ..blueprint.clone() };
        let maze = blueprint.make()?;
        let route = shortest_route(&maze).unwrap_or_default();
        let answer = format!("{} moves, effort {}", self.route, self.effort);
        let command = Remake::default().blueprint(&blueprint).to_string();
        let (question, small_print) = (String::new(), [command.clone(), command]);
        Ok(Puzzle { maze, route, question, answer, small_print })
    }
}

/// The first mazes of a set, which tell what is easy and what is hard.
pub(crate) struct Sample(Vec<Trial>);

impl Sample {
    pub fn of(blueprint: &Blueprint) -> Result<Self, Error> {
        Trial::round(blueprint, seeds(blueprint.seed)).map(Self)
    }

    pub fn at(&self, percentile: usize, figure: fn(&Trial) -> usize) -> usize {
        let mut figures: Vec<usize> = self.0.iter().map(figure).collect();
        *figures.select_nth_unstable(percentile * SAMPLE / 100).1
    }
}

/// `count` mazes whose effort is within 3%, and 5 percentiles, of what `difficulty` aims at. Of
/// those, it keeps the third whose routes are nearest the same percentile of length.
///
/// # Errors
/// If the maze cannot be made or solved, or there are not so many different ones.
pub fn class_set(
    blueprint: &Blueprint,
    difficulty: Difficulty,
    count: usize,
    progress: Progress,
) -> Result<Vec<Puzzle>, Error> {
    let (sample, percentile) = (Sample::of(blueprint)?, difficulty.percentile());
    let [low, aim, high] =
        [percentile - 5, percentile, percentile + 5].map(|at| sample.at(at, |it| it.effort));
    let band = low.max(aim - 3 * aim / 100)..=high.min(aim + 3 * aim / 100);
    let (route, is_in_band) =
        (sample.at(percentile, |it| it.route), |trial: &&Trial| band.contains(&trial.effort));
    let mut misses =
        Vec::from_iter(sample.0.iter().filter(is_in_band).map(|it| it.route.abs_diff(route)));
    misses.sort_unstable();
    let mut tolerance = misses[misses.len() / 3];

    let (mut puzzles, mut seen) = (Vec::new(), Seen::new(count));
    let (mut round, mut seeds) = (sample.0, seeds(blueprint.seed).skip(SAMPLE));
    loop {
        for trial in round.iter().filter(is_in_band) {
            if puzzles.len() < count && trial.route.abs_diff(route) <= tolerance {
                let puzzle = trial.puzzle(blueprint)?;
                match seen.admit(fingerprint(&puzzle.maze))? {
                    true => puzzles.push(puzzle),
                    // A small size has too few mazes to be choosy.
                    false => tolerance += 1,
                }
            }
        }
        progress(puzzles.len() as u64, count as u64);
        if puzzles.len() == count {
            return Ok(puzzles);
        }
        round = Trial::round(blueprint, seeds.by_ref())?;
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
