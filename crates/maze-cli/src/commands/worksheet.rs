//! `maze worksheet`.

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use maze_algos::measure::effort;
use maze_algos::solve::shortest_route;
use maze_core::Point;
use maze_render::sheet::{self, Paper, Puzzle};
use rayon::prelude::*;

use crate::blueprint::Blueprint;
use crate::lots::lots;
use crate::options::{
    Algo, Algos, Carving, Colours, Count, Ends, GridOptions, Items, Kind, Target, values,
};
use crate::remake::Remake;
use crate::system::Progress;

pub const EXAMPLES: &str = "Examples:
  maze worksheet --count 30 --difficulty hard -o class.pdf
  maze worksheet --shape polar --per-page 2 --paper letter --title 'Friday fun' -o round.pdf
  maze worksheet --quiz -o quiz.pdf";

const TASK: &str = "Draw a route from the dot to the star.";
const MAX_PUZZLES: u64 = 1000;
/// How many mazes are measured to learn what is easy and what is hard at one size.
const SAMPLE: u64 = 200;
/// Generators that can be told apart by eye.
const QUIZ: [&str; 5] = ["backtracker", "prim", "sidewinder", "binary-tree", "division"];

#[derive(Clone, Copy, Default, ValueEnum)]
enum Difficulty {
    Easy,
    #[default]
    Medium,
    Hard,
}

impl Difficulty {
    /// The usual side in cells, and the percentile of effort among mazes of one size.
    fn settings(self) -> (f64, usize) {
        match self {
            Self::Easy => (12.0, 10),
            Self::Medium => (20.0, 50),
            Self::Hard => (32.0, 90),
        }
    }
}

#[derive(Clone, Copy)]
struct Pdf;

impl Kind for Pdf {
    const ALL: &[Self] = &[Self];

    fn extensions(self) -> &'static [&'static str] {
        &["pdf"]
    }
}

#[derive(Args)]
#[command(next_help_heading = "Worksheet")]
pub struct Worksheet {
    /// How much effort solving takes; it also sets the usual size [default: medium]
    #[arg(long, conflicts_with = "quiz")]
    difficulty: Option<Difficulty>,
    /// Ask which of --algos made each maze
    #[arg(long, conflicts_with = "algo")]
    quiz: bool,
    /// The heading of each page
    #[arg(long)]
    title: Option<String>,
    /// The size of the pages
    #[arg(long, default_value = "a4", value_parser = values::one_of(&[Paper::A4, Paper::Letter], |paper| {
        if paper == Paper::A4 { "a4" } else { "letter" }.into()
    }))]
    paper: Paper,
    /// Mazes on each page [default: 1, or 6 in a quiz]
    #[arg(long, value_name = "N", value_parser = values::whole::<usize>(1..=20))]
    per_page: Option<usize>,
    #[command(flatten)]
    algo: Algo,
    #[command(flatten)]
    algos: Algos,
    #[command(flatten)]
    grid: GridOptions,
    #[command(flatten)]
    carving: Carving,
    #[command(flatten)]
    ends: Ends,
    #[command(flatten)]
    colours: Colours,
    #[command(flatten)]
    target: Target<Pdf>,
    #[command(flatten)]
    count: Count,
}

impl Worksheet {
    pub fn run(self, remake: Remake) -> Result<()> {
        ensure!(
            self.quiz || !self.algos.are_given(),
            "--algos is for --quiz; a class set takes one --algo"
        );
        let per_page = self.per_page.unwrap_or(if self.quiz { 6 } else { 1 });
        let count = self.count.or(per_page as u64);
        ensure!(
            count <= MAX_PUZZLES,
            "--count {count} is too many for a worksheet; the limit is {MAX_PUZZLES}"
        );
        self.target.format()?;
        let destination = self.target.open(&self.grid.inputs())?;
        destination.expect_binary("pdf")?;

        let (side, percentile) = self.difficulty.unwrap_or_default().settings();
        let grid =
            self.grid.build(Point::new(side, if per_page == 1 { 1.25 * side } else { side }))?;
        let mut recipes =
            if self.quiz { self.algos.recipes(&grid, &QUIZ)? } else { vec![self.algo.recipe()] };
        ensure!(!self.quiz || recipes.len() > 1, "a quiz needs two generators or more in --algos");
        self.carving.tune(&mut recipes)?;
        let blueprints = Blueprint::each(&grid, &recipes, &self.ends, Items::default())?;
        let names: Vec<String> = blueprints.iter().map(Blueprint::title).collect();
        let (title, task) = match self.quiz {
            true => (
                "Which algorithm made this?",
                format!("Each maze is by one of these: {}.", names.join("; ")),
            ),
            false if grid.layout().levels > 1 => (
                "Find the way",
                format!(
                    "{TASK} A triangle is stairs, up or down to the same place on the next level."
                ),
            ),
            false => ("Find the way", TASK.into()),
        };
        let mut sheet = sheet::Worksheet {
            title: self.title.clone().unwrap_or(title.into()),
            task,
            paper: self.paper,
            per_page,
            marks_ends: !self.quiz,
            palette: self.colours.palette(!self.quiz)?,
            command: None,
        };
        sheet.check().context("--title")?;
        sheet.check_fit(&grid)?;

        let seed = self.carving.seed()?;
        let remake = remake.with_size(&grid).with("seed", seed);
        sheet.command = Some(remake.clone().with("format", "pdf").to_string());
        let own = [
            "difficulty",
            "quiz",
            "title",
            "paper",
            "per-page",
            "count",
            "algos",
            "wall-color",
            "floor-color",
            "route-color",
        ];
        let remake = remake.generating().without(&own);
        let puzzles = match self.quiz {
            true => quiz(&blueprints, count, seed, &remake)?,
            false => class_set(&blueprints[0], count, seed, percentile, &remake)?,
        };
        let progress = Progress::writing();
        destination.write(|out| Ok(progress.count(out, |out| sheet.write(&puzzles, out))?))
    }
}

/// The first mazes from `seed` on whose effort is within 3%, and 5 percentiles, of `percentile`.
fn class_set(
    blueprint: &Blueprint,
    count: u64,
    seed: u64,
    percentile: usize,
    remake: &Remake,
) -> Result<Vec<Puzzle>> {
    let efforts = |first: u64| -> Result<Vec<(u64, usize)>> {
        let seeds = (first..first + SAMPLE).into_par_iter().map(|number| seed.wrapping_add(number));
        let unsolvable =
            "no route joins the entrance and the exit; put them in the same part of the mask";
        seeds.map(|seed| Ok((seed, effort(&blueprint.make(seed)?).context(unsolvable)?))).collect()
    };
    let first_round = efforts(0)?;
    let mut sample: Vec<usize> = first_round.iter().map(|&(_, effort)| effort).collect();
    sample.sort_unstable();
    let [low, aim, high] =
        [percentile - 5, percentile, percentile + 5].map(|at| sample[at * sample.len() / 100]);
    let band = low.max(aim - 3 * aim / 100)..=high.min(aim + 3 * aim / 100);

    let (mut puzzles, progress) = (Vec::new(), Progress::new("Matching", count));
    let later_rounds = (1..).map(|round| efforts(round * SAMPLE));
    for round in std::iter::once(Ok(first_round)).chain(later_rounds) {
        for (seed, effort) in round?.into_iter().filter(|(_, effort)| band.contains(effort)) {
            let (maze, command) =
                (blueprint.make(seed)?, remake.clone().with("seed", seed).to_string());
            let route = shortest_route(&maze).unwrap_or_default();
            let answer = format!("{} moves, effort {effort}", route.len().saturating_sub(1));
            puzzles.push(Puzzle {
                maze,
                route,
                question: String::new(),
                answer,
                small_print: [command.clone(), command],
            });
            progress.advance(1);
            if puzzles.len() as u64 == count {
                return Ok(puzzles);
            }
        }
    }
    Ok(puzzles)
}

/// The generators come equally often, in an order that the seed shuffles.
fn quiz(blueprints: &[Blueprint], count: u64, seed: u64, remake: &Remake) -> Result<Vec<Puzzle>> {
    let mut order: Vec<(u64, &Blueprint)> =
        lots(seed).zip(blueprints.iter().cycle()).take(count as usize).collect();
    order.sort_by_key(|&(lot, _)| lot);
    let knobs = maze_algos::Knob::ALL.map(maze_algos::Knob::name);
    let puzzle = |((_, blueprint), number): ((u64, &Blueprint), u64)| {
        let (seed, recipe) = (seed.wrapping_add(number), blueprint.recipe);
        let maze = blueprint.make(seed)?;
        let command =
            remake.clone().without(&knobs).with("algo", recipe.without_start()).with("seed", seed);
        let command = recipe
            .knobs
            .start
            .into_iter()
            .fold(command, |command, start| command.with("start", start));
        let small_print = [format!("seed {seed}"), command.to_string()];
        Ok(Puzzle {
            maze,
            route: Vec::new(),
            question: "_".repeat(22),
            answer: blueprint.title(),
            small_print,
        })
    };
    order.into_iter().zip(0..).map(puzzle).collect()
}

#[cfg(test)]
mod tests {
    use maze_algos::Recipe;
    use maze_core::AnyGrid;

    use super::*;

    #[test]
    fn a_class_set_is_matched_and_hard_takes_more_effort_than_easy_at_equal_size() {
        let (grid, recipe) = (AnyGrid::square(15, 15).unwrap(), Recipe::named("dfs").unwrap());
        let blueprint = Blueprint::new(&grid, recipe, &Ends::default(), Items::default()).unwrap();
        let [easy, medium, hard] =
            [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard].map(|level| {
                let puzzles =
                    class_set(&blueprint, 30, 1, level.settings().1, &Remake::default()).unwrap();
                let mut efforts: Vec<usize> =
                    puzzles.iter().map(|puzzle| effort(&puzzle.maze).unwrap()).collect();
                efforts.sort_unstable();
                assert!(efforts.len() == 30 && 100 * efforts[29] < 107 * efforts[0], "{efforts:?}");
                efforts
            });
        assert!(easy[29] < medium[0] && medium[29] < hard[0]);
    }
}
