//! `maze worksheet`.

use anyhow::{Context, Result, ensure};
use clap::Args;
use maze_lab::puzzles::{self, Difficulty, QUIZ_GENERATORS};
use maze_lab::{Choice, Items, Remake};
use maze_render::sheet::{self, Paper};

use crate::options::{Algo, Algos, Colours, Count, Design, Kind, Target, values};
use crate::system::Progress;

pub const EXAMPLES: &str = "Examples:
  maze worksheet --count 30 --difficulty hard -o class.pdf
  maze worksheet --shape polar --per-page 2 --paper letter --title 'Friday fun' -o round.pdf
  maze worksheet --quiz -o quiz.pdf";

const MAX_PUZZLES: u64 = 1000;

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
    #[arg(value_parser = values::one_of(Difficulty::ALL, |level| level.name().into()))]
    difficulty: Option<Difficulty>,
    /// Ask which of --algos made each maze
    #[arg(long, conflicts_with = "algo")]
    quiz: bool,
    /// The heading of each page
    #[arg(long)]
    title: Option<String>,
    /// The size of the pages
    #[arg(long, default_value = "a4", value_parser = values::one_of(Paper::ALL, |paper| paper.name().into()))]
    paper: Paper,
    /// Mazes on each page [default: 1, or 6 in a quiz]
    #[arg(long, value_name = "N", value_parser = values::whole::<usize>(1..=20))]
    per_page: Option<usize>,
    #[command(flatten)]
    algo: Algo,
    #[command(flatten)]
    algos: Algos,
    #[command(flatten)]
    design: Design,
    #[command(flatten)]
    colours: Colours,
    #[command(flatten)]
    target: Target<Pdf>,
    #[command(flatten)]
    count: Count,
}

impl Worksheet {
    pub fn run(self) -> Result<()> {
        ensure!(
            self.quiz || self.algos.algos.is_empty(),
            "--algos is for --quiz; a class set takes one --algo"
        );
        let per_page = self.per_page.unwrap_or(if self.quiz { 6 } else { 1 });
        let count = self.count.or(per_page as u64);
        ensure!(
            count <= MAX_PUZZLES,
            "--count {count} is too many for a worksheet; the limit is {MAX_PUZZLES}"
        );
        self.target.format()?;
        let destination = self.target.open(&self.design.grid.inputs())?;
        destination.expect_binary("pdf")?;

        let difficulty = self.difficulty.unwrap_or_default();
        let lineup =
            self.design.lineup(difficulty.usual_extent(per_page), Items::default(), |grid| {
                match self.quiz {
                    true => Choice::recipes(&self.algos.algos, QUIZ_GENERATORS, grid),
                    false => vec![self.algo.recipe()],
                }
            })?;
        let ((title, task), palette) =
            (puzzles::instructions(&lineup), self.colours.palette(!self.quiz)?);
        let command = Remake::of("worksheet")
            .with_some("difficulty", self.difficulty.map(Difficulty::name))
            .switch("quiz", self.quiz)
            .with_some("title", self.title.as_ref())
            .with("paper", self.paper)
            .with("per-page", per_page)
            .with("count", count)
            .lineup(&lineup)
            .palette(&palette)
            .with("format", "pdf");
        let sheet = sheet::Worksheet {
            title: self.title.clone().unwrap_or(title.into()),
            task,
            paper: self.paper,
            per_page,
            marks_ends: !self.quiz,
            palette,
            command: Some(command.to_string()),
        };
        sheet.check().context("--title")?;
        sheet.check_fit(lineup.grid())?;

        let puzzles = match self.quiz {
            true => puzzles::quiz(&lineup, count as usize),
            false => puzzles::class_set(
                &lineup[0],
                difficulty,
                count as usize,
                &Progress::new("Matching").report(),
            ),
        }?;
        self.design.carving.show_seed(lineup.seed());
        let progress = Progress::writing();
        destination.write(|out| Ok(progress.count(out, |out| sheet.write(&puzzles, out))?))
    }
}
