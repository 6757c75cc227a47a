//! `maze trace`.

use anyhow::{Result, ensure};
use clap::Args;
use maze_core::Point;
use maze_lab::trace;
use maze_lab::{Items, Marking, Remake};
use maze_render::Format;

use crate::options::{Algo, Design, Json, Kind, Report, Solve, SolverOption, Target};
use crate::stop::Stop;
use crate::system::terminal;
use crate::table;

pub const EXAMPLES: &str = "Examples:
  maze trace --algo kruskal --size 3
  maze trace --algo wilson -o wilson.png
  maze trace --algo prim --blank -o exercise.pdf
  maze trace --solver a-star --braid 50% -o search.md";

#[derive(Clone, Copy)]
struct Form(Report);

impl Kind for Form {
    const ALL: &[Self] = &[
        Self(Report::Text),
        Self(Report::Json),
        Self(Report::Markdown),
        Self(Report::Sheet(Format::Png)),
        Self(Report::Sheet(Format::Svg)),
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
#[command(next_help_heading = "Trace")]
pub struct Trace {
    /// Give only the choices and empty grids, as an exercise, and the key after it
    #[arg(long)]
    blank: bool,
    #[command(flatten)]
    algo: Algo,
    #[command(flatten)]
    design: Design,
    #[command(flatten)]
    solve: Solve,
    #[command(flatten)]
    solver: SolverOption,
    #[command(flatten)]
    target: Target<Form>,
    #[command(flatten)]
    report: Json,
}

impl Trace {
    pub fn run(self) -> Result<()> {
        let destination = self.target.open(&self.design.grid.inputs())?;
        let report = self.report.choose(self.target.format()?.map(|form| form.0), &destination)?;
        ensure!(!self.blank || report != Report::Json, "JSON has no exercise; leave out --blank");
        let lineup = self
            .design
            .lineup(Point::new(4.0, 4.0), Items::default(), |_| vec![self.algo.recipe()])?;
        let marking =
            Marking { solver: self.solver.solver, ..Marking::default() }.solving(self.solve.solve);
        let trace = trace::Trace::new(&lineup[0], marking.solver)?;
        self.design.carving.show_seed(lineup.seed());

        let remake =
            |blank| Remake::of("trace").switch("blank", blank).lineup(&lineup).marking(&marking);
        let json = || trace.json(&remake(false).with("format", "json").to_string());
        let columns = if destination.is_terminal() { terminal::size().0 } else { 100 };
        match report {
            Report::Sheet(format) => {
                let command = remake(self.blank).with("format", format).to_string();
                destination.write(|out| Ok(trace.write_strip(format, self.blank, &command, out)?))
            }
            Report::Json => destination.print_json(&json()),
            Report::Markdown => destination.print(trace.text(self.blank, None)?),
            _ => destination
                .print(trace.text(self.blank, Some(&|rows| table::wrapped(rows, columns)))?),
        }?;
        self.report.beside(&destination, json)?;
        Ok(Stop::unless_found(trace.search.as_ref())?)
    }
}
