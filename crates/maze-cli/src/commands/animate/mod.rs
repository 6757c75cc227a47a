//! `maze animate`.

mod player;
mod stage;

use std::io::{IsTerminal, stdin, stdout};

use anyhow::{Result, bail, ensure};
use clap::Args;
use maze_algos::solve::Solver;
use maze_core::{Grid, Maze, Point};
use maze_render::Style;
use maze_render::animation::{Act, Recording, check_gif, write_gif};
use rayon::prelude::*;
use stage::Stage;

use crate::blueprint::Blueprint;
use crate::options::{
    Algo, Algos, Carving, Ends, GridOptions, Items, Kind, Sizes, Solve, SolverOption, Target,
};
use crate::remake::Remake;
use crate::stop::Stop;
use crate::system::{Progress, note, terminal};

pub const EXAMPLES: &str = "Keys: space pauses, the left and right arrows step, + and - set the speed, r restarts, q quits.

Examples:
  maze animate --algo wilson --solve
  maze animate --algos backtracker,prim,kruskal --size 30 -o carving.gif
  maze animate --shape polar --algo kruskal --duration 5 -o round.gif";

/// Enough for every step of a maze that fits a terminal to have a frame of its own.
const TERMINAL_FRAMES: usize = 20_000;

#[derive(Clone, Copy)]
struct Gif;

impl Kind for Gif {
    const ALL: &[Self] = &[Self];

    fn extensions(self) -> &'static [&'static str] {
        &["gif"]
    }
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    let seconds = text.trim().trim_end_matches('s').parse().ok();
    seconds.filter(|seconds| (0.1..=600.0).contains(seconds)).ok_or("use seconds from 0.1 to 600")
}

#[derive(Args)]
#[command(next_help_heading = "Animation")]
pub struct Animate {
    /// How long the carving takes, together with any search
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    duration: f64,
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
    solve: Solve,
    #[command(flatten)]
    solver: SolverOption,
    #[command(flatten)]
    sizes: Sizes,
    #[command(flatten)]
    target: Target<Gif>,
}

impl Animate {
    pub fn run(self, remake: Remake) -> Result<()> {
        ensure!(
            !(self.algo.is_given() && self.algos.are_given()),
            "give --algo or --algos, not both"
        );
        let solver = self.solver.get(self.solve.solve);
        let seconds_for_each_part = self.duration / if solver.is_some() { 2.0 } else { 1.0 };
        if self.target.format()?.is_some() || self.target.output.is_some() {
            self.write(
                remake,
                solver,
                (seconds_for_each_part * Act::FRAMES_PER_SECOND).ceil() as usize,
            )
        } else {
            self.play(remake, solver, seconds_for_each_part)
        }
    }

    fn write(&self, remake: Remake, solver: Option<Solver>, frames: usize) -> Result<()> {
        let destination = self.target.open(&self.grid.inputs())?;
        destination.expect_binary("gif")?;
        let blueprints = self.blueprints(Point::new(20.0, 20.0))?;
        let grid = &blueprints[0].grid;
        check_gif(grid, blueprints.len(), &self.sizes.style())?;
        let seed = self.carving.seed()?;
        let command = remake.with_size(grid).with("seed", seed).with("format", "gif");
        let style = Style { command: Some(command.to_string()), ..self.sizes.style() };
        let acts = record(&blueprints, seed, solver, frames)?;
        let progress = Progress::writing();
        destination
            .write(|out| Ok(progress.count(out, |out| write_gif(&acts, frames, &style, out))?))?;
        verdict(&acts, solver)
    }

    fn play(&self, remake: Remake, solver: Option<Solver>, seconds: f64) -> Result<()> {
        if let Some(option) = self.sizes.given() {
            bail!("{option} is for a GIF; add -o maze.gif");
        }
        let count = self.algos.count();
        let blueprints =
            self.blueprints(Stage::room(count, self.grid.is_square(), terminal::size()))?;
        ensure!(
            stdin().is_terminal() && stdout().is_terminal(),
            "there is no terminal to play in; add -o maze.gif"
        );
        let (grid, (columns, rows)) = (&blueprints[0].grid, terminal::size());
        ensure!(
            Stage::largest(grid, blueprints.len(), (columns, rows)).is_some(),
            "this does not fit a terminal of {columns}x{rows}; use a smaller --size, fewer generators or -o maze.gif"
        );
        let seed = self.carving.seed()?;
        let acts = record(&blueprints, seed, solver, TERMINAL_FRAMES)?;
        player::play(&acts, seconds)?;
        note(format!("to see it again: {}", remake.with_size(grid).with("seed", seed)));
        verdict(&acts, solver)
    }

    fn blueprints(&self, room: Point) -> Result<Vec<Blueprint>> {
        let grid = self.grid.build(room)?;
        Recording::check(grid.cell_count())?;
        let mut recipes = self.algos.or_one(&self.algo, &grid)?;
        self.carving.tune(&mut recipes)?;
        let blueprints = Blueprint::each(&grid, &recipes, &self.ends, Items::default())?;
        blueprints[0].require_memory(200, blueprints.len() as u64)?;
        Ok(blueprints)
    }
}

/// Succeeds unless the solver failed on one of the mazes.
fn verdict(acts: &[Act], solver: Option<Solver>) -> Result<()> {
    let mut searches = acts.iter().filter_map(|act| Some(solver?.solve(&act.maze)));
    Ok(searches.try_for_each(|search| Stop::unless_found(&search.outcome))?)
}

fn record(
    blueprints: &[Blueprint],
    seed: u64,
    solver: Option<Solver>,
    frames: usize,
) -> Result<Vec<Act>> {
    let progress = Progress::new("Recording", blueprints.len() as u64);
    let act = |blueprint: &Blueprint| {
        let (maze, mut parts) =
            (blueprint.make(seed)?, vec![record_carving(blueprint, seed, frames)?]);
        parts.extend(solver.map(|solver| record_search(&maze, solver, frames)).transpose()?);
        progress.advance(1);
        Ok(Act { label: blueprint.title(), maze, parts })
    };
    blueprints.par_iter().map(act).collect()
}

pub fn record_carving(
    Blueprint { grid, recipe, .. }: &Blueprint,
    seed: u64,
    frames: usize,
) -> Result<Recording> {
    // A blueprint's recipe has been checked, so watching it cannot fail.
    Ok(Recording::of_carving(grid, frames, &|see| _ = recipe.watch(grid, seed, see))?)
}

pub fn record_search(maze: &Maze, solver: Solver, frames: usize) -> Result<Recording> {
    Ok(Recording::of_search(maze, frames, &|see| _ = solver.watch(maze, see))?)
}
