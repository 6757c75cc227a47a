//! Answers the page's requests.

use anyhow::{Context, Result, ensure};
use maze_core::Grid;
use maze_lab::compare::{Comparison, View};
use maze_lab::{Blueprint, Progress};
use maze_render::animation::Board;
use serde::{Deserialize, Serialize};

use crate::answers::{self, Film, Plan};
use crate::files::Made;
use crate::opening;
use crate::settings::{Cast, Settings};
use crate::walk::Walk;

/// With more, a cell on the screen is too small to follow.
const MOST_BOARD_CELLS: usize = 10_000;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Job {
    Plan,
    Picture,
    Save,
    Measures,
    Survey,
    Board,
    Carving,
    Race,
    Walk,
    Open,
}

#[derive(Deserialize)]
struct Request {
    job: Job,
    settings: Settings,
}

/// The playground's source of answers. All that it remembers is the game in progress.
#[derive(Default)]
pub struct Engine {
    walk: Option<Walk>,
}

impl Engine {
    /// Answers a `request` in JSON, which may be about a `file`. The reply is a line of JSON, which
    /// has an `error` if the request cannot be met, and then any bytes that go with it.
    ///
    /// ```
    /// let request = r#"{"job": "plan", "settings": {"algos": "prim", "size": "8"}}"#;
    /// let reply = maze_web::Engine::default().ask(request, &[], maze_lab::QUIET);
    /// assert!(reply.starts_with(br#"{"about":"8x8 cells, seed 1.""#));
    /// ```
    pub fn ask(&mut self, request: &str, file: &[u8], progress: Progress) -> Vec<u8> {
        self.answer(request, file, progress).unwrap_or_else(|error| {
            format!("{}\n", serde_json::json!({ "error": format!("{error:#}") })).into()
        })
    }

    fn answer(&mut self, request: &str, file: &[u8], progress: Progress) -> Result<Vec<u8>> {
        let Request { job, settings } = serde_json::from_str(request)?;
        let made = |made: Made| reply(&made, &made.bytes);
        let cast = || settings.cast();
        let first = || {
            let blueprint = settings.blueprint()?;
            anyhow::Ok((blueprint.make_with_progress(progress)?, blueprint))
        };
        match job {
            Job::Plan => reply(&plan(cast()?), &[]),
            Job::Picture => {
                let (looks, (maze, blueprint)) = (settings.looks()?, first()?);
                made(Made::of_maze(&blueprint, &maze, &looks, Made::format_for(&maze))?)
            }
            Job::Save => made(match settings.text("format") {
                None => Made::command(&settings.blueprint()?, &settings.looks()?),
                Some("worksheet") => Made::worksheet(&settings.blueprint()?, progress)?,
                Some(format) => {
                    let (maze, blueprint) = first()?;
                    Made::of_maze(&blueprint, &maze, &settings.looks()?, format.parse()?)?
                }
            }),
            Job::Measures => {
                let pair = |blueprint: &Blueprint| Ok((blueprint.clone(), blueprint.make()?));
                let mazes = cast()?.lineup.iter().map(pair).collect::<Result<Vec<_>>>()?;
                reply(&answers::measures(&mazes), &[])
            }
            Job::Survey => {
                let findings = Comparison::new(cast()?.lineup, View::Texture).measure(progress)?;
                reply(&findings.survey(None, progress)?, &[])
            }
            Job::Board => reply(&board(&settings)?, &[]),
            Job::Carving => {
                reply(&Film::of_carving(&board(&settings)?, &settings.blueprint()?)?, &[])
            }
            Job::Race => reply(&Film::of_race(&board(&settings)?, &settings.blueprint()?)?, &[]),
            Job::Walk => {
                match settings.text("act").unwrap_or("start") {
                    "start" => {
                        self.walk = Some(Walk::new(settings.blueprint()?, board(&settings)?)?)
                    }
                    act => self.walk.as_mut().context("no game has begun")?.act(act)?,
                }
                reply(&self.walk.as_ref().map(Walk::show), &[])
            }
            Job::Open => {
                let opened = opening::open(file, &settings, progress).with_context(|| {
                    format!("cannot use {}", settings.text("file").unwrap_or("the file"))
                })?;
                reply(&opened, opened.picture.as_ref().map_or(&[], |made| &made.bytes))
            }
        }
    }
}

fn reply(answer: &impl Serialize, bytes: &[u8]) -> Result<Vec<u8>> {
    Ok([&serde_json::to_vec(answer)?, &b"\n"[..], bytes].concat())
}

fn plan(Cast { lineup, unsuited, idle }: Cast) -> Plan {
    let mut plan = Plan::new(&lineup);
    let titles = Vec::from_iter(unsuited.iter().map(|recipe| recipe.generator.title)).join(", ");
    plan.notes.extend(unsuited.first().map(|_| format!("Only for plain squares: {titles}.")));
    plan.idle = idle;
    plan
}

fn board(settings: &Settings) -> Result<Board> {
    let grid = settings.blueprint()?.grid;
    ensure!(
        grid.cell_count() <= MOST_BOARD_CELLS,
        "a maze of {} is too large to follow cell by cell; use up to {MOST_BOARD_CELLS} cells, such as 100x100",
        grid.layout().describe()
    );
    Ok(Board::new(&grid))
}
