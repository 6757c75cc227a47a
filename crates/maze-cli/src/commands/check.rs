//! `maze check`.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;
use maze_algos::Recipe;
use maze_lab::check::{Assessment, Checker, Page, Verdict, p_in_words, write_csv, write_pdf};
use maze_lab::{QUIET, Remake};
use maze_render::Format;

use crate::options::values::Generators;
use crate::options::{Json, Kind, Report, Symbols, Target};
use crate::stop::Stop;
use crate::system::{Destination, Progress, input, terminal};
use crate::table;

pub const EXAMPLES: &str = "Examples:
  maze check --algo wilson handed-in/*
  maze check --algo prim handed-in/* -o marks.csv
  maze check --algo prim handed-in/* -o report.pdf";

/// The forms of report that this command has.
#[derive(Clone, Copy)]
struct Form(Report);

impl Kind for Form {
    const ALL: &[Self] = &[
        Self(Report::Text),
        Self(Report::Json),
        Self(Report::Csv),
        Self(Report::Sheet(Format::Pdf)),
    ];

    fn name(self) -> &'static str {
        self.0.name()
    }

    fn extensions(self) -> &'static [&'static str] {
        self.0.extensions()
    }
}

#[derive(Args)]
pub struct Check {
    /// The generator that the programs claim to be
    #[arg(long, value_name = "NAME", value_parser = Generators(str::parse::<Recipe>))]
    algo: Recipe,
    /// For each program, a file of many mazes or a folder of such files; - for stdin
    #[arg(value_name = "PATH", required = true)]
    file: Vec<PathBuf>,
    #[command(flatten)]
    symbols: Symbols,
    #[command(flatten)]
    target: Target<Form>,
    #[command(flatten)]
    report: Json,
}

impl Check {
    pub fn run(self) -> Result<()> {
        ensure!(
            self.file.iter().filter(|&path| path == "-").count() < 2,
            "- is named twice, but stdin can be read only once"
        );
        let files: Vec<PathBuf> =
            self.file.iter().flat_map(|path| input::files(path).unwrap_or_default()).collect();
        let destination =
            self.target.open(&files.iter().map(PathBuf::as_path).collect::<Vec<&Path>>())?;
        let report = self.report.choose(self.target.format()?.map(|form| form.0), &destination)?;

        let (mut checker, mut assessments, mut pages) =
            (Checker::new(self.algo)?, Vec::new(), Vec::new());
        let progress = Progress::new("Checking");
        for (path, done) in self.file.iter().zip(1..) {
            let submission = input::submission(path, &self.symbols.options());
            let assessment = checker.check(&submission, QUIET);
            pages.extend(
                matches!(report, Report::Sheet(_))
                    .then(|| Page::new(&submission, &assessment, self.algo)),
            );
            assessments.push(assessment);
            progress.report()(done, self.file.len() as u64);
        }
        drop(progress);

        let lines = |to: &Destination| {
            let lines = assessments.iter().map(|each| Ok(serde_json::to_string(each)? + "\n"));
            to.print(lines.collect::<Result<String>>()?)
        };
        match report {
            Report::Json => lines(&destination),
            Report::Csv => destination.write(|out| Ok(write_csv(&assessments, out)?)),
            Report::Sheet(_) => {
                let command = Remake::of("check").with("algo", self.algo).to_string();
                destination.write(|out| Ok(write_pdf(&pages, &command, out)?))
            }
            _ => destination.print(text(&assessments, &destination)),
        }?;
        if self.report.json && !destination.is_stdout() {
            lines(&Destination::stdout())?;
        }
        match assessments.iter().filter(|each| each.verdict != Verdict::Pass).count() {
            0 => Ok(()),
            others => Err(Stop::NotAllPass(others, assessments.len()).into()),
        }
    }
}

fn text(assessments: &[Assessment], destination: &Destination) -> String {
    let row = |each: &Assessment| {
        let p = each.p.map(p_in_words).unwrap_or_default();
        let row = [
            each.path.clone(),
            each.verdict.name().into(),
            each.mazes.to_string(),
            p,
            each.reason.clone(),
        ];
        // A file's name or text must not steer the terminal.
        row.map(|cell| cell.replace(char::is_control, "\u{fffd}")).to_vec()
    };
    let heading = ["Submission", "Verdict", "Mazes", "p", "Why"].map(String::from).to_vec();
    let rows: Vec<_> = [heading].into_iter().chain(assessments.iter().map(row)).collect();
    match destination.is_terminal() {
        true => table::wrapped(&rows, terminal::size().0),
        false => table::aligned(&rows, 5),
    }
}
