//! The page with recordings in place of the engine.

use std::collections::BTreeMap;

use anyhow::Result;
use maze_lab::compare::{Findings, Timings};
use maze_lab::{Progress, Shade};
use maze_render::animation::Board;
use maze_render::{Format, Look};
use serde_json::value::{RawValue, to_raw_value};

use crate::answers::{self, Film, Plan};
use crate::catalogue::{Catalogue, Named};
use crate::files::Made;
use crate::page;
use crate::settings::Settings;

/// The page that shows, carves and solves the mazes of `findings`, with their figures and
/// `timings`. It names `command` as the way to make it again.
///
/// # Errors
/// If the grid is too large to show.
pub fn lesson(
    findings: &Findings,
    command: &str,
    timings: Option<&Timings>,
    progress: Progress,
) -> Result<String> {
    let mazes = findings.comparison.exhibits()?;
    let blueprints = Vec::from_iter(mazes.iter().map(|(blueprint, _)| blueprint.clone()));
    let (plan, board) = (Plan::new(&blueprints), Board::new(&blueprints[0].grid));
    // By the keys under which page/source.js looks them up.
    let mut answers: BTreeMap<String, Box<RawValue>> = BTreeMap::from([
        ("plan".into(), to_raw_value(&plan)?),
        ("board".into(), to_raw_value(&board)?),
        ("measures".into(), to_raw_value(&answers::measures(&mazes))?),
        ("survey".into(), to_raw_value(&findings.survey(timings, progress)?)?),
    ]);
    for (done, (blueprint, maze)) in mazes.iter().enumerate() {
        progress(done as u64, mazes.len() as u64);
        let name = Named::of(blueprint).name;
        answers.insert(
            format!("carving {name}"),
            to_raw_value(&Film::of_carving(&board, blueprint)?)?,
        );
        answers.insert(format!("race {name}"), to_raw_value(&Film::of_race(&board, blueprint)?)?);
        for values in looks() {
            let named = ["style", "shade", "solve"].map(String::from).into_iter();
            let settings = Settings(named.zip(values.map(String::from)).collect());
            let made = Made::of_maze(blueprint, maze, &settings.looks()?, Format::Svg)?;
            answers.insert(format!("picture {name} {}", values.join(" ")), to_raw_value(&made)?);
        }
    }
    page::assemble(
        &Catalogue::recorded(plan.generators, command),
        &serde_json::to_vec(&answers)?,
        "",
    )
}

/// Each setting of the three controls of a picture that need no engine.
fn looks() -> impl Iterator<Item = [&'static str; 3]> {
    let shaded =
        Look::ALL.iter().flat_map(|look| ["", Shade::Distance.name()].map(|it| (look, it)));
    shaded.flat_map(|(look, shade)| ["", "on"].map(|solve| [look.name(), shade, solve]))
}
