//! `maze compare`.

mod text;

use anyhow::{Result, bail, ensure};
use clap::Args;
use clap::builder::PossibleValue;

use maze_lab::compare::{Comparison, USUAL_GENERATORS, View};
use maze_lab::{Choice, Items, Remake};

use crate::options::{Algos, Colours, Design, Json, Kind, Report, Target, values};
use crate::system::{Destination, Progress, memory, note, terminal};

pub const EXAMPLES: &str = "Examples:
  maze compare
  maze compare --algos all -o sheet.png
  maze compare --algos backtracker:straight=10%,backtracker,backtracker:straight=90% -o knob.png
  maze compare --view odds --algos wilson,kruskal,backtracker -o odds.png
  maze compare --view solvers
  maze compare -o lesson.html";

#[derive(Args)]
#[command(next_help_heading = "Comparison")]
pub struct Compare {
    /// What to compare
    #[arg(long, default_value = "texture", value_parser = values::one_of(View::ALL, |view| {
        PossibleValue::new(view.name()).help(view.idea())
    }))]
    view: View,
    /// How many mazes of each generator to measure [default: 100; thousands for heat and odds]
    #[arg(long, value_name = "N", value_parser = values::whole::<u64>(1..=100_000_000))]
    runs: Option<u64>,
    #[command(flatten)]
    algos: Algos,
    #[command(flatten)]
    design: Design,
    #[command(flatten)]
    colours: Colours,
    #[command(flatten)]
    target: Target<Report>,
    #[command(flatten)]
    report: Json,
}

impl Compare {
    pub fn run(self) -> Result<()> {
        let destination = self.target.open(&self.design.grid.inputs())?;
        let report = self.choose_report(&destination)?;
        let comparison = self.comparison()?;
        let findings = comparison.measure(&Progress::new("Measuring").report())?;
        self.design.carving.show_seed(comparison.lineup.seed());

        let remake = Remake::comparison(&comparison);
        let command = |report: Report| remake.clone().with("format", report.name()).to_string();
        let footer = format!("{remake} -o compare.{}", report.extensions()[0]);
        let json = || findings.json(&command(Report::Json));
        match report {
            Report::Sheet(format) => {
                let sheet = findings.sheet(&footer, None)?;
                destination.write(|out| Ok(sheet.write(format, Some(&command(report)), out)?))
            }
            Report::Html => {
                let lesson = maze_web::lesson(
                    &findings,
                    &footer,
                    None,
                    &Progress::new("Recording").report(),
                )?;
                destination.write(|out| Ok(out.write_all(lesson.as_bytes())?))
            }
            Report::Text if destination.is_terminal() => {
                destination.print(text::page(&findings, terminal::size().0)?)?;
                note("\nadd -o sheet.png for the picture");
                Ok(())
            }
            Report::Text => destination.print(text::page(&findings, 80)?),
            Report::Json => destination.print_json(&json()),
            Report::Csv => destination.write(|out| Ok(findings.write_csv(out)?)),
            Report::Markdown => destination.print(findings.markdown(&command(report))),
        }?;
        self.report.beside(&destination, json)
    }

    /// It also refuses the options that the report has no use for.
    fn choose_report(&self, destination: &Destination) -> Result<Report> {
        let report = self.report.choose(self.target.format()?, destination)?;
        ensure!(
            report != Report::Html || self.view == View::Texture,
            "the lesson page has all the views that it needs; leave out --view, or use -o sheet.png"
        );
        let shows_mazes =
            matches!((self.view, report), (View::Texture | View::Solvers, Report::Sheet(_)));
        if let Some(option) = self.colours.given().filter(|_| !shows_mazes) {
            bail!(
                "{option} colours the mazes of a sheet; use -o sheet.png, with the texture or solvers view"
            );
        }
        Ok(report)
    }

    fn comparison(&self) -> Result<Comparison> {
        let recipes = |grid: &_| Choice::recipes(&self.algos.algos, USUAL_GENERATORS, grid);
        let lineup = self.design.lineup(self.view.usual_extent(), Items::default(), recipes)?;
        let mut comparison = Comparison::new(lineup, self.view);
        comparison.runs = self.runs.unwrap_or(comparison.runs);
        comparison.is_size_chosen = self.design.grid.size.is_some();
        comparison.palette = self.colours.palette(true)?;
        let Comparison { lineup, runs, .. } = &comparison;
        let each = lineup.peak_memory(24 * lineup.grid().cell_bound() as u64)?;
        memory::require(each * memory::side_by_side(runs * lineup.len() as u64), "this maze")?;
        Ok(comparison)
    }
}
