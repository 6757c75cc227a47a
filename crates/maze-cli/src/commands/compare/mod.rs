//! `maze compare`.

mod findings;
mod gallery;
mod growth;
mod heat;
mod lesson;
mod odds;
mod study;
mod terminal;
mod timings;

use anyhow::{Result, bail, ensure};
use clap::{Args, ValueEnum};
use maze_algos::Knob;
use maze_core::{AnyGrid, Point};
use maze_render::Format;
use maze_render::sheet::Titles;
use study::Study;
pub use timings::Timings;

use crate::blueprint::Blueprint;
use crate::options::{
    Algos, Carving, Colours, Ends, GridOptions, Items, Json, Kind, Target, values,
};
use crate::remake::Remake;
use crate::system::{Destination, note};
use crate::{batches, table};

pub const EXAMPLES: &str = "Examples:
  maze compare
  maze compare --algos all -o sheet.png
  maze compare --algos backtracker:straight=10%,backtracker,backtracker:straight=90% -o knob.png
  maze compare --view odds --algos wilson,kruskal,backtracker -o odds.png
  maze compare --view solvers
  maze compare -o lesson.html";

const CLASSICS: [&str; 3] = ["backtracker", "prim", "kruskal"];

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
enum View {
    /// The mazes, and the measures of their texture
    #[default]
    Texture,
    /// How much of each generator's mazes each solver examines
    Solvers,
    /// How often each wall is open
    Heat,
    /// How often each of the 192 mazes on 3x3 cells comes up
    Odds,
    /// Route length against size, with the fitted exponent
    Growth,
}

impl View {
    /// The usual side in cells, and the usual number of runs.
    fn usual(self) -> (f64, u64) {
        match self {
            Self::Texture | Self::Solvers => (40.0, 100),
            Self::Heat => (21.0, 5000),
            Self::Odds => (3.0, 192_000),
            Self::Growth => (256.0, 100),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Report {
    Text,
    Json,
    Csv,
    Markdown,
    Html,
    Sheet(Format),
}

impl Kind for Report {
    const ALL: &[Self] = &[
        Self::Text,
        Self::Json,
        Self::Csv,
        Self::Markdown,
        Self::Html,
        Self::Sheet(Format::Png),
        Self::Sheet(Format::Ppm),
        Self::Sheet(Format::Svg),
        Self::Sheet(Format::Pdf),
    ];

    fn name(self) -> &'static str {
        if self == Self::Text { "text" } else { self.extensions()[0] }
    }

    fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Text => &["txt"],
            Self::Json => &["json"],
            Self::Csv => &["csv"],
            Self::Markdown => &["md"],
            Self::Html => &["html", "htm"],
            Self::Sheet(format) => format.extensions(),
        }
    }
}

#[derive(Args)]
#[command(next_help_heading = "Comparison")]
pub struct Compare {
    /// What to compare [default: texture]
    #[arg(long)]
    view: Option<View>,
    /// How many mazes of each generator to measure [default: 100; thousands for heat and odds]
    #[arg(long, value_name = "N", value_parser = values::whole::<u64>(1..=100_000_000))]
    runs: Option<u64>,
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
    target: Target<Report>,
    #[command(flatten)]
    report: Json,
}

impl Compare {
    pub fn run(self, remake: Remake, timings: Option<&Timings>) -> Result<()> {
        let view = self.view.unwrap_or_default();
        let destination = self.target.open(&self.grid.inputs())?;
        let report = self.choose_report(&destination)?;
        self.check_view(view, report)?;
        let study = self.study(view, remake)?;
        let palette = self.colours.palette(true)?;
        let command = match timings {
            Some(timings) => timings.command.clone(),
            None => format!("{} -o compare.{}", study.remake, report.extensions()[0]),
        };
        let titles = |title: &str, subtitle: String| Titles {
            title: title.into(),
            subtitle,
            footer: command.clone(),
        };

        // The views that show mazes draw them later, and only if a sheet is asked for.
        let charted = |(findings, chart)| (findings, Some(chart));
        let (findings, chart) = match view {
            View::Texture => (study.textures()?, None),
            View::Solvers => (study.searches()?, None),
            View::Heat => charted(heat::study(&study, &titles)?),
            View::Odds => charted(odds::study(&study, &titles)?),
            View::Growth => charted(growth::study(&study, &study.grid, &titles)?),
        };
        match report {
            Report::Sheet(format) => {
                let scene = match chart {
                    Some(chart) => chart,
                    None if view == View::Solvers => {
                        gallery::of_searches(&study, &findings, &titles, &palette)?
                    }
                    None => gallery::of_textures(&study, &findings, timings, &titles, &palette)?,
                };
                let command = study.remake.clone().with("format", format.name()).to_string();
                destination.write(|out| Ok(scene.write(format, Some(&command), out)?))
            }
            Report::Html => {
                let lesson = lesson::of(
                    &study,
                    &findings,
                    timings,
                    self.grid.size.is_some(),
                    command.clone(),
                )?;
                destination.write(|out| Ok(lesson.write(out)?))
            }
            Report::Text => {
                let columns =
                    if destination.is_terminal() { crate::system::terminal::size().0 } else { 80 };
                destination.print(terminal::page(
                    &study,
                    &findings,
                    view == View::Texture,
                    columns,
                )?)?;
                if destination.is_terminal() {
                    note("\nadd -o sheet.png for the picture");
                }
                Ok(())
            }
            Report::Json => destination.print_json(&findings.as_json(&study)),
            Report::Csv => destination.write(|out| findings.write_csv(&study, out)),
            Report::Markdown => destination.print(format!(
                "{}\n{}. Made by `{}`.\n",
                table::markdown(&findings.rows(&study)),
                findings.caption,
                study.remake
            )),
        }?;
        if self.report.json && !destination.is_stdout() {
            Destination::stdout().print_json(&findings.as_json(&study))?;
        }
        Ok(())
    }

    fn choose_report(&self, destination: &Destination) -> Result<Report> {
        let report = match self.target.format()? {
            None | Some(Report::Json) if self.report.json && destination.is_stdout() => {
                Report::Json
            }
            Some(other) if self.report.json && destination.is_stdout() => {
                bail!("--json and --format {} both want stdout; add -o FILE", other.name())
            }
            named => named.unwrap_or(Report::Text),
        };
        match report {
            Report::Sheet(format) if format.is_binary() => {
                destination.expect_binary(format.name())?
            }
            _ => {}
        }
        Ok(report)
    }

    /// Refuses the options that a view has no use for.
    fn check_view(&self, view: View, report: Report) -> Result<()> {
        ensure!(
            report != Report::Html || view == View::Texture,
            "the lesson page has all the views that it needs; leave out --view, or use -o sheet.png"
        );
        let shows_mazes =
            matches!((view, report), (View::Texture | View::Solvers, Report::Sheet(_)));
        if let Some(option) = self.colours.given().filter(|_| !shows_mazes) {
            bail!(
                "{option} colours the mazes of a sheet; use -o sheet.png, with the texture or solvers view"
            );
        }
        match view {
            View::Heat | View::Odds if self.ends != Ends::default() => {
                bail!(
                    "this view looks only at inner walls; leave out --entrance, --exit and --closed"
                )
            }
            View::Odds if !self.grid.is_at_most_square(3) => {
                bail!(
                    "the odds are those of the 192 mazes on 3x3 square cells; leave out the grid's options"
                )
            }
            View::Growth if self.carving.start.is_some() || self.ends.has_coordinates() => {
                bail!(
                    "growth is measured at several sizes, so coordinates cannot apply; use center or farthest"
                )
            }
            _ => Ok(()),
        }
    }

    fn study(&self, view: View, remake: Remake) -> Result<Study> {
        let (side, runs) = view.usual();
        let (grid, runs): (AnyGrid, _) =
            (self.grid.build(Point::new(side, side))?, self.runs.unwrap_or(runs));
        let mut recipes = self.algos.recipes(&grid, &CLASSICS)?;
        self.carving.tune(&mut recipes)?;
        // A grain that points to the start would be averaged away if the start moved.
        for recipe in recipes
            .iter_mut()
            .filter(|recipe| view == View::Heat && recipe.generator.takes(Knob::Start))
        {
            recipe.knobs.start.get_or_insert(grid.coord(grid.centre(0)));
        }
        let blueprints = Blueprint::each(&grid, &recipes, &self.ends, Items::default())?;
        for blueprint in &blueprints {
            blueprint.require_memory(16, batches::side_by_side(runs * recipes.len() as u64))?;
        }
        let seed = self.carving.seed()?;
        Ok(Study { grid, blueprints, seed, runs, remake: remake.with("seed", seed) })
    }
}

/// Adds the footer to a sheet's title and subtitle.
type MakeTitles<'a> = &'a dyn Fn(&str, String) -> Titles;
