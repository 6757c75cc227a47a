//! The sheets that show mazes: a column for each generator.

use maze_algos::solve::{Solver, distances, shortest_route};
use maze_core::{Grid, Maze, Point};
use maze_render::sheet::{Column, Panel, Titles, gallery};
use maze_render::{Figure, Scene};

use super::comparison::Comparison;
use super::findings::Findings;
use super::study::solver_key;
use super::timings::Timings;
use crate::error::Error;
use crate::marking::{Marking, Marks, Shade};

/// The most cells that a panel can show legibly.
const ROOM: Point = Point::new(200.0, 200.0);

pub fn of_textures(
    findings: &Findings,
    timings: Option<&Timings>,
    titles: impl Fn(&str, String) -> Titles,
) -> Result<Scene, Error> {
    let comparison = &findings.comparison;
    let specimens = comparison.specimens(ROOM)?;
    let marks: Vec<_> = (specimens.iter())
        .map(|(_, maze)| {
            (distances(maze, maze.entrance()), shortest_route(maze).unwrap_or_default())
        })
        .collect();
    let columns = specimens.iter().zip(&marks).enumerate().map(
        |(number, ((blueprint, maze), (distances, route)))| {
            let moves = route
                .len()
                .checked_sub(1)
                .map_or("no route".into(), |moves| format!("{moves} moves in this maze"));
            let scale = ["entrance".into(), format!("{} moves away", distances.max())];
            let mut figures =
                ["dead_ends", "route_length"].map(|key| findings.labelled(number, key)).to_vec();
            figures.extend(timings.and_then(|timings| timings.figure(&blueprint.recipe)));
            Column {
                title: blueprint.title(),
                caption: blueprint.texture().into(),
                panels: vec![
                    Panel { figure: maze.into(), notes: Default::default() },
                    Panel {
                        figure: Figure { shade: Some(distances), ..maze.into() },
                        notes: scale,
                    },
                    Panel {
                        figure: Figure { route, ..maze.into() },
                        notes: [String::new(), moves],
                    },
                ],
                figures,
            }
        },
    );
    let mut subtitle = subtitle(comparison, &specimens[0].1);
    subtitle.extend(timings.map(Timings::method));
    let rows = ["Maze", "Distance from the entrance", "Route"].map(String::from);
    Ok(gallery(
        &titles("How the algorithm shapes the maze", subtitle),
        &rows,
        &columns.collect::<Vec<_>>(),
        &comparison.palette,
    ))
}

pub fn of_searches(
    findings: &Findings,
    titles: impl Fn(&str, String) -> Titles,
) -> Result<Scene, Error> {
    let comparison = &findings.comparison;
    let specimens = comparison.specimens(ROOM)?;
    let marking = |&solver| Marking {
        solver: Some(solver),
        shade: Some(Shade::Examined),
        ..Marking::default()
    };
    let searches = |maze| Solver::ALL.iter().map(|solver| marking(solver).mark(maze)).collect();
    let searches: Vec<Vec<Marks>> = specimens.iter().map(|(_, maze)| searches(maze)).collect();
    let columns = specimens.iter().zip(&searches).enumerate().map(
        |(number, ((blueprint, maze), searches))| {
            let panels = searches.iter().map(|marks| {
                let examined = marks.search.as_ref().map_or(0, |search| search.examined);
                let last = format!("{examined} of {} cells", maze.grid().cell_count());
                Panel { figure: marks.over(maze), notes: ["first".into(), last] }
            });
            let keys = Solver::ALL.iter().map(solver_key);
            Column {
                title: blueprint.title(),
                caption: blueprint.texture().into(),
                panels: panels.collect(),
                figures: keys.map(|key| findings.labelled(number, &key)).collect(),
            }
        },
    );
    let subtitle = format!(
        "Cells are coloured in the order examined. {}",
        subtitle(comparison, &specimens[0].1)
    );
    let rows: Vec<String> = Solver::ALL.iter().map(|solver| solver.title().into()).collect();
    Ok(gallery(
        &titles("How much each solver examines", subtitle),
        &rows,
        &columns.collect::<Vec<_>>(),
        &comparison.palette,
    ))
}

fn subtitle(comparison: &Comparison, shown: &Maze) -> String {
    let means = format!("The figures are means over {}.", comparison.sample());
    if shown.grid() == comparison.lineup.grid() {
        means
    } else {
        format!("Shown at {}. {means}", shown.grid().layout().describe())
    }
}
