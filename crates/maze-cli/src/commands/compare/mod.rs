//! `maze compare`.

mod flood;
mod text;

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use clap::Args;
use clap::builder::PossibleValue;
use maze_lab::compare::{Comparison, Outside, Row, USUAL_GENERATORS, View};
use maze_lab::{Choice, Items, Remake};
use maze_render::Look;

use crate::options::{Algos, AllColours, Cycle, Design, Json, Kind, Parts, Report, Target, values};
use crate::system::{Destination, Progress, input, memory, note, terminal};

pub const EXAMPLES: &str = "Examples:
  maze compare
  maze compare --algos all -o sheet.png
  maze compare --slide --rows river,flood -o slide.png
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
    /// Mazes from elsewhere, as one more column: a file of many, or a folder
    #[arg(long, value_name = "FILE")]
    sample: Option<PathBuf>,
    /// The rows of the sheet, in order [default: maze,dead-ends,river,flood]
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = values::one_of(Row::ALL, |row| {
        PossibleValue::new(row.name()).help(row.meaning())
    }))]
    rows: Vec<Row>,
    /// Lay the sheet out for 1920x1080, in large type
    #[arg(long)]
    slide: bool,
    #[command(flatten)]
    algos: Algos,
    #[command(flatten)]
    design: Design,
    #[command(flatten)]
    colours: AllColours,
    #[command(flatten)]
    cycle: Cycle,
    #[command(flatten)]
    target: Target<Report>,
    #[command(flatten)]
    report: Json,
}

impl Compare {
    pub fn run(self) -> Result<()> {
        let samples = self.sample.iter().flat_map(|path| input::files(path).unwrap_or_default());
        let (samples, mut inputs) = (samples.collect::<Vec<_>>(), self.design.grid.inputs());
        inputs.extend(samples.iter().map(PathBuf::as_path));
        let destination = self.target.open(&inputs)?;
        let report = self.choose_report(&destination)?;
        let has_flood = (report, self.view) == (Report::Text, View::Texture)
            && destination.is_terminal()
            && terminal::has_colour();
        let mut comparison = self.comparison()?;
        self.dress(&mut comparison, report, has_flood)?;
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
                destination.print(text::page(&findings, terminal::size().0, has_flood)?)?;
                note("\nadd -o sheet.png for the picture");
                Ok(())
            }
            Report::Text => destination.print(text::page(&findings, 80, false)?),
            Report::Json => destination.print_json(&json()),
            Report::Csv => destination.write(|out| Ok(findings.write_csv(out)?)),
            Report::Markdown => destination.print(findings.markdown(&command(report))),
        }?;
        self.report.beside(&destination, json)
    }

    fn choose_report(&self, destination: &Destination) -> Result<Report> {
        let report = self.report.choose(self.target.format()?, destination)?;
        ensure!(
            report != Report::Html || self.view == View::Texture,
            "the lesson page has all the views that it needs; leave out --view, or use -o sheet.png"
        );
        Ok(report)
    }

    /// Sets the layout and the colours, and refuses the options that the report has no use for.
    fn dress(&self, comparison: &mut Comparison, report: Report, has_flood: bool) -> Result<()> {
        let is_sheet_of = |view| matches!(report, Report::Sheet(_)) && self.view == view;
        let (shows_textures, shows_searches) =
            (is_sheet_of(View::Texture), is_sheet_of(View::Solvers));
        ensure!(
            self.rows.is_empty() || shows_textures,
            "--rows picks the rows of a sheet of textures; use -o sheet.png, without --view"
        );
        ensure!(
            !self.slide || shows_textures || shows_searches,
            "--slide lays out a sheet of mazes; use -o slide.png, with the texture or solvers view"
        );
        if let Some(at) = (0..self.rows.len()).find(|&at| self.rows[..at].contains(&self.rows[at]))
        {
            bail!("--rows has '{}' twice; give it once", self.rows[at]);
        }
        (comparison.rows, comparison.is_slide) = (self.rows.clone(), self.slide);

        let any =
            |test: fn(&Row) -> bool| shows_textures && comparison.shown_rows().iter().any(test);
        let has_distances = has_flood || any(|row| row.marking().is_shaded(row.look()));
        let has = Parts {
            walls: shows_searches || any(|row| row.look().has_walls()),
            floor: shows_searches || shows_textures,
            route: shows_searches || any(|row| row.marking().solver.is_some()),
            river: any(|row| row.look() == Look::River),
            shading: shows_searches || has_distances,
            remedy: "use -o sheet.png, with a view and --rows that show it",
        };
        ensure!(
            has_distances || self.cycle.get().is_none(),
            "--cycle has no flood to repeat here; use -o sheet.png, with the flood or distance row"
        );
        (comparison.palette, comparison.cycle) = (self.colours.palette(has)?, self.cycle.get());
        Ok(())
    }

    fn comparison(&self) -> Result<Comparison> {
        let recipes = |grid: &_| Choice::recipes(&self.algos.algos, USUAL_GENERATORS, grid);
        let read = |path: &PathBuf| Outside::new(input::submission(path, &Default::default()));
        let outside = self.sample.as_ref().map(read).transpose()?;
        let extent = outside
            .as_ref()
            .map_or(self.view.usual_extent(), |outside| outside.grid().geometry().extent());
        let lineup = self.design.lineup(extent, Items::default(), recipes)?;
        let mut comparison = Comparison::new(lineup, self.view);
        comparison.runs = self.runs.unwrap_or(comparison.runs);
        comparison.is_size_chosen = self.design.grid.size.is_some() || outside.is_some();
        comparison.outside = outside;
        let Comparison { lineup, runs, .. } = &comparison;
        let each = lineup.peak_memory(24 * lineup.grid().cell_bound() as u64)?;
        memory::require(each * memory::side_by_side(runs * lineup.len() as u64), "this maze")?;
        Ok(comparison)
    }
}
