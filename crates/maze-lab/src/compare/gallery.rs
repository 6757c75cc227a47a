//! The sheets that show mazes: a column for each generator.

use maze_algos::solve::Solver;
use maze_core::{AnyGrid, Grid};
use maze_render::sheet::{Column, Gallery, Panel, Term, Titles};
use maze_render::{Look, Scene};

use super::findings::Findings;
use super::pictured::ROOM;
use super::study::solver_key;
use super::timings::Timings;
use crate::error::Error;
use crate::marking::{Marking, Marks, Shade};

/// The key of each figure under the textures, and its definition.
const FIGURES: [(&str, &str); 2] = [
    ("dead_ends", "the share of cells that have one passage"),
    ("route_length", "the fewest moves from entrance to exit"),
];

fn term(name: &str, meaning: &str) -> Term {
    Term { name: name.into(), meaning: meaning.into() }
}

pub fn of_textures(
    findings: &Findings,
    timings: Option<&Timings>,
    titles: impl Fn(&str, String) -> Titles,
) -> Result<Scene, Error> {
    let (comparison, rows) = (&findings.comparison, findings.comparison.shown_rows());
    let pictured =
        rows.iter().map(|&row| comparison.pictured(row)).collect::<Result<Vec<_>, _>>()?;
    let columns = comparison.heads().into_iter().enumerate().map(|(number, head)| {
        let mut values = FIGURES.map(|(key, _)| findings.labelled(number, key).1).to_vec();
        values.extend(
            timings.and_then(|timings| timings.figure(&comparison.lineup.get(number)?.recipe)),
        );
        Column {
            title: head.title.clone(),
            caption: head.caption.clone(),
            panels: pictured.iter().map(|row| row[number].panel()).collect(),
            values,
        }
    });
    let columns: Vec<Column> = columns.collect();
    let mut figures =
        FIGURES.map(|(key, meaning)| term(&findings.labelled(0, key).0, meaning)).to_vec();
    figures.extend(timings.map(|timings| term("Time per cell", &timings.method())));

    let panels = &columns[0].panels;
    let walled = panels.iter().find(|panel| panel.look.has_walls());
    let mut subtitle = subtitle(findings, walled.map(|panel| panel.figure.maze.grid()));
    let sized = |panel: &Panel| {
        let layout = panel.figure.maze.grid().layout();
        // A lone number needs its unit.
        let size = Some(layout.size_text()).filter(|size| size.contains('x'));
        format!("{} ({})", panel.look, size.unwrap_or_else(|| layout.describe()))
    };
    let grown: Vec<String> = panels.iter().filter(|panel| panel.dot.is_some()).map(sized).collect();
    if !grown.is_empty() {
        let verb = if grown.len() == 1 { "is" } else { "are" };
        subtitle += &format!(
            " The {} {verb} grown from the dot, if the generator has a start.",
            grown.join(" and the ")
        );
    }
    let titles = titles("How the algorithm shapes the maze", subtitle);
    let rows = rows.iter().map(|row| term(row.title(), row.meaning())).collect();
    Ok(laid_out(findings, &Gallery { titles, rows, figures, columns, palette: comparison.palette }))
}

pub fn of_searches(
    findings: &Findings,
    titles: impl Fn(&str, String) -> Titles,
) -> Result<Scene, Error> {
    let comparison = &findings.comparison;
    let specimens = comparison.first_mazes(ROOM)?;
    let marking = |&solver| Marking {
        solver: Some(solver),
        shade: Some(Shade::Examined),
        ..Marking::default()
    };
    let searches = |maze| Solver::ALL.iter().map(|solver| marking(solver).mark(maze)).collect();
    let searches: Vec<Vec<Marks>> = specimens.iter().map(|(_, maze)| searches(maze)).collect();
    let columns =
        specimens.iter().zip(&searches).enumerate().map(|(number, ((head, maze), searches))| {
            let panels = searches.iter().map(|marks| {
                let examined = marks.search.as_ref().map_or(0, |search| search.examined);
                let notes =
                    ["first".into(), format!("{examined} of {} cells", maze.grid().cell_count())];
                Panel { figure: marks.over(maze), look: Look::Walls, dot: None, notes }
            });
            let keys = Solver::ALL.iter().map(solver_key);
            Column {
                title: head.title.clone(),
                caption: head.caption.clone(),
                panels: panels.collect(),
                values: keys.map(|key| findings.labelled(number, &key).1).collect(),
            }
        });
    let subtitle = format!(
        "Cells are coloured in the order examined; a figure is the share of them. {}",
        subtitle(findings, Some(specimens[0].1.grid()))
    );
    let rows: Vec<Term> = Solver::ALL.iter().map(|solver| term(solver.title(), "")).collect();
    let gallery = Gallery {
        titles: titles("How much each solver examines", subtitle),
        figures: rows.clone(),
        rows,
        columns: columns.collect(),
        palette: comparison.palette,
    };
    Ok(laid_out(findings, &gallery))
}

fn laid_out(findings: &Findings, gallery: &Gallery) -> Scene {
    if findings.comparison.is_slide { gallery.slide() } else { gallery.sheet() }
}

fn subtitle(Findings { comparison, .. }: &Findings, shown: Option<&AnyGrid>) -> String {
    let means = format!("The figures are means over {}.", comparison.sample());
    match shown.filter(|&shown| shown != comparison.lineup.grid()) {
        Some(shown) => format!("Shown at {}. {means}", shown.layout().describe()),
        None => means,
    }
}
