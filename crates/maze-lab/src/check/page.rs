//! A printed page for each student.

use std::io::Write;

use maze_algos::Recipe;
use maze_algos::measure::Flaws;
use maze_algos::statistics::Sample;
use maze_core::{Cell, Maze};
use maze_render::Figure;
use maze_render::sheet::{HeatMap, Lot, Titles, write_report};

use super::assessment::{Assessment, p_in_words};
use super::hypothesis::Hypothesis;
use super::submission::Submission;
use crate::error::Error;

const SHOWN: usize = 4;
/// Far from the seeds that people type, so that a submission is never shown beside itself.
const FIRST_SEED: u64 = 1 << 62;

/// What a report shows of one submission. It is small, so the mazes need not be kept.
#[derive(Clone, Debug)]
pub struct Page {
    titles: Titles,
    lots: Vec<(HeatMap, Vec<Shown>)>,
}

/// A maze, a loop in it, and a part that it seals off.
type Shown = (Maze, Vec<Cell>, Vec<Cell>);

impl Page {
    /// The page of a submission that claimed to follow `recipe`, and was given this assessment.
    pub fn new(submission: &Submission, assessment: &Assessment, recipe: Recipe) -> Self {
        let p = assessment.p.map(|p| format!("; p-value {}", p_in_words(p))).unwrap_or_default();
        let titles = Titles {
            title: format!("{}: {}", assessment.path, assessment.verdict.name()),
            subtitle: assessment.reason.clone(),
            footer: format!("Checked against {recipe}{p}."),
        };
        let Some(grid) = submission.grid().filter(|_| assessment.size.is_some()) else {
            return Self { titles, lots: Vec::new() };
        };
        let all = submission.mazes.iter().map(|(_, maze)| maze);
        let theirs: Vec<Maze> = all.filter(|maze| maze.grid() == grid).cloned().collect();
        // As many of ours as of theirs, so that both maps are as speckled.
        let hypothesis =
            assessment.tested.clone().unwrap_or_else(|| Hypothesis::usual(recipe, grid));
        let ours: Vec<Maze> =
            hypothesis.mazes(FIRST_SEED..FIRST_SEED + theirs.len() as u64).collect();

        let count = format!("{} of {}", theirs.len(), grid.layout().describe());
        let lot = |title: &str, caption, mazes: &[Maze]| {
            let heat =
                HeatMap { title: title.into(), caption, shares: Sample::of(grid, mazes, 1).open };
            let flawed = mazes.iter().position(|maze| !Flaws::of(maze).is_perfect());
            let others = (0..mazes.len()).filter(|&number| Some(number) != flawed);
            (
                heat,
                flawed
                    .into_iter()
                    .chain(others)
                    .take(SHOWN)
                    .map(|number| shown(&mazes[number]))
                    .collect(),
            )
        };
        let lots = vec![
            lot(
                "Handed in",
                format!("{count}; the map shows how often each wall is open"),
                &theirs,
            ),
            lot("Reference", format!("As many by {hypothesis}"), &ours),
        ];
        Self { titles, lots }
    }
}

fn shown(maze: &Maze) -> Shown {
    let Flaws { mut a_loop, a_sealed_region, .. } = Flaws::of(maze);
    a_loop.extend(a_loop.first().copied());
    (maze.clone(), a_loop, a_sealed_region)
}

/// Writes the pages as a PDF, which records `command`.
///
/// # Errors
/// If `out` fails.
pub fn write_pdf(pages: &[Page], command: &str, out: impl Write) -> Result<(), Error> {
    fn lot((heat, mazes): &(HeatMap, Vec<Shown>)) -> Lot<'_> {
        let figures =
            mazes.iter().map(|(maze, route, highlight)| Figure { route, highlight, ..maze.into() });
        Lot { heat, mazes: figures.collect() }
    }
    let pages = pages.iter().map(|page| (page.titles.clone(), page.lots.iter().map(lot).collect()));
    Ok(write_report(pages, command, out).map_err(maze_render::Error::from)?)
}
