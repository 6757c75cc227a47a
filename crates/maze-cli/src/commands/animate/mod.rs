//! `maze animate`.

mod player;
mod stage;

use std::io::{IsTerminal, stdin, stdout};

use anyhow::{Result, bail, ensure};
use clap::Args;
use maze_algos::GENERATORS;
use maze_core::{Grid, Point};
use maze_lab::{Choice, Items, Lineup, Marking, Remake, animation};
use maze_render::Style;
use maze_render::animation::{Act, Recording, check_gif, write_gif};
use stage::Stage;

use crate::options::{Algo, Algos, Design, Kind, Sizes, Solve, SolverOption, Target};
use crate::stop::Stop;
use crate::system::{Progress, memory, note, terminal};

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
    design: Design,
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
    pub fn run(self) -> Result<()> {
        ensure!(
            self.algo.algo.is_none() || self.algos.algos.is_empty(),
            "give --algo or --algos, not both"
        );
        let seconds_for_each_part =
            self.duration / if self.marking().solver.is_some() { 2.0 } else { 1.0 };
        let acts = if self.target.format()?.is_some() || self.target.output.is_some() {
            self.write((seconds_for_each_part * Act::FRAMES_PER_SECOND).ceil() as usize)?
        } else {
            self.play(seconds_for_each_part)?
        };
        let mut marks = acts.iter().map(|act| self.marking().mark(&act.maze));
        Ok(marks.try_for_each(|marks| Stop::unless_found(marks.search.as_ref()))?)
    }

    fn write(&self, frames: usize) -> Result<Vec<Act>> {
        let destination = self.target.open(&self.design.grid.inputs())?;
        destination.expect_binary("gif")?;
        let (lineup, style) = (self.lineup(Point::new(20.0, 20.0))?, self.sizes.style());
        check_gif(lineup.grid(), lineup.len(), &style)?;
        let command = self.remake(&lineup).style(&style).with("format", "gif");
        let style = Style { command: Some(command.to_string()), ..style };
        let (acts, progress) = (self.record(&lineup, frames)?, Progress::writing());
        destination
            .write(|out| Ok(progress.count(out, |out| write_gif(&acts, frames, &style, out))?))?;
        Ok(acts)
    }

    fn play(&self, seconds: f64) -> Result<Vec<Act>> {
        if let Some(option) = self.sizes.given() {
            bail!("{option} is for a GIF; add -o maze.gif");
        }
        let each =
            |choice: &Choice| if matches!(choice, Choice::All) { GENERATORS.len() } else { 1 };
        let count = self.algos.algos.iter().map(each).sum::<usize>().max(1);
        let size @ (columns, rows) = terminal::size();
        let lineup = self.lineup(Stage::room(count, self.design.grid.is_square(), size))?;
        ensure!(
            stdin().is_terminal() && stdout().is_terminal(),
            "there is no terminal to play in; add -o maze.gif"
        );
        ensure!(
            Stage::largest(lineup.grid(), lineup.len(), size).is_some(),
            "this does not fit a terminal of {columns}x{rows}; use a smaller --size, fewer generators or -o maze.gif"
        );
        let acts = self.record(&lineup, TERMINAL_FRAMES)?;
        player::play(&acts, seconds)?;
        note(format!("to see it again: {}", self.remake(&lineup)));
        Ok(acts)
    }

    fn lineup(&self, extent: Point) -> Result<Lineup> {
        let lineup =
            self.design.lineup(extent, Items::default(), |grid| match &self.algos.algos[..] {
                [] => vec![self.algo.recipe()],
                choices => Choice::recipes(choices, &[], grid),
            })?;
        Recording::check(lineup.grid().cell_count())?;
        let each = lineup.peak_memory(200 * lineup.grid().cell_bound() as u64)?;
        memory::require(each * lineup.len() as u64, "this animation")?;
        Ok(lineup)
    }

    fn marking(&self) -> Marking {
        Marking { solver: self.solver.solver, ..Marking::default() }.solving(self.solve.solve)
    }

    fn record(&self, lineup: &Lineup, frames: usize) -> Result<Vec<Act>> {
        self.design.carving.show_seed(lineup.seed());
        Ok(animation::record(
            lineup,
            self.marking().solver,
            frames,
            &Progress::new("Recording").report(),
        )?)
    }

    fn remake(&self, lineup: &Lineup) -> Remake {
        Remake::of("animate")
            .with("duration", self.duration)
            .lineup(lineup)
            .marking(&self.marking())
    }
}
