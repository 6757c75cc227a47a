//! The sheets that show mazes: a column for each generator.

use anyhow::Result;
use maze_algos::solve::{Solver, distances, shortest_route};
use maze_core::{Grid, Maze, Point};
use maze_render::sheet::{Column, Panel, gallery};
use maze_render::{Figure, Palette, Scene};

use super::findings::Findings;
use super::study::solver_key;
use super::{MakeTitles, Study, Timings};
use crate::options::Marks;
use crate::resize;

/// The most cells that a panel can show legibly.
const ROOM: Point = Point::new(200.0, 200.0);

pub fn of_textures(
    study: &Study,
    findings: &Findings,
    timings: Option<&Timings>,
    titles: MakeTitles,
    palette: &Palette,
) -> Result<Scene> {
    let specimens = study.specimens(ROOM)?;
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
                ["dead_ends", "route_length"].map(|key| findings.mean(number, key)).to_vec();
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
    let mut subtitle = subtitle(study, &specimens[0].1);
    subtitle.extend(timings.map(Timings::method));
    let rows = ["Maze", "Distance from the entrance", "Route"].map(String::from);
    Ok(gallery(
        &titles("How the algorithm shapes the maze", subtitle),
        &rows,
        &columns.collect::<Vec<_>>(),
        palette,
    ))
}

pub fn of_searches(
    study: &Study,
    findings: &Findings,
    titles: MakeTitles,
    palette: &Palette,
) -> Result<Scene> {
    let specimens = study.specimens(ROOM)?;
    let searches = |maze| Solver::ALL.iter().map(|&solver| Marks::examined(maze, solver)).collect();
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
                figures: keys.map(|key| findings.mean(number, &key)).collect(),
            }
        },
    );
    let subtitle =
        format!("Cells are coloured in the order examined. {}", subtitle(study, &specimens[0].1));
    let rows: Vec<String> = Solver::ALL.iter().map(|solver| solver.title().into()).collect();
    Ok(gallery(
        &titles("How much each solver examines", subtitle),
        &rows,
        &columns.collect::<Vec<_>>(),
        palette,
    ))
}

fn subtitle(study: &Study, shown: &Maze) -> String {
    let means = format!("The figures are means over {}.", study.sample());
    if *shown.grid() == study.grid {
        means
    } else {
        format!("Shown at {}. {means}", resize::describe(shown.grid()))
    }
}
