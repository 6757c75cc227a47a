//! What the page tells of a visitor's file: a maze is solved and inspected, and many are checked.

use anyhow::{Result, anyhow, bail, ensure};
use maze_algos::{GENERATORS, Recipe};
use maze_core::{Cell, Coord, Grid};
use maze_lab::check::{Checker, Submission, p_in_words};
use maze_lab::compare::Table;
use maze_lab::{Ends, Inspection, Marking, Place, Progress, race};
use maze_render::read::{self, Loaded, Options, Pixel, Question};
use maze_render::{Figure, Format, Palette, Style};
use serde::Serialize;

use crate::files::{MOST_MEMORY, Made};
use crate::settings::{MAX_CELLS, Settings};

#[derive(Default, Serialize)]
pub struct Opened {
    pub picture: Option<Made>,
    verdict: String,
    findings: Vec<[String; 2]>,
}

pub fn open(file: &[u8], settings: &Settings, progress: Progress) -> Result<Opened> {
    ensure!(
        read::peak_memory(file) <= MOST_MEMORY,
        "it is too large for the page; use the maze command"
    );
    let exits = Vec::from_iter(settings.get("to")?);
    let ends = Ends { entrance: settings.get("from")?, exits, closed: false };
    let [wall, floor] = ["wall", "floor"].map(|name| settings.text(name).map(String::from));
    let (has_entrance, has_exit) = (ends.entrance.is_some(), !ends.exits.is_empty());
    let options = Options { wall, floor, has_entrance, has_exit };
    // A check has no use for ends, and a faulty maze among many is part of its verdict.
    let any_ends = Options { has_entrance: true, has_exit: true, ..options.clone() };
    if read::mazes(file, &any_ends).nth(1).is_some() {
        return check(read::mazes(file, &any_ends), settings, progress);
    }
    match read::maze_with(file, &options) {
        Ok(loaded) => solve(loaded, &ends),
        Err(read::Error::NoLattice) => trace(file, &options, &ends),
        Err(error @ read::Error::Unclear { question: Question::Walls | Question::Ends, .. }) => {
            bail!("{error}; the settings have a place for the answer")
        }
        Err(error) => Err(error.into()),
    }
}

fn solve(Loaded { mut maze, has_guessed_ends, .. }: Loaded, ends: &Ends) -> Result<Opened> {
    ensure!(
        maze.grid().cell_count() as u64 <= 4 * MAX_CELLS,
        "it is too large for the page; use the maze command"
    );
    ends.apply(&mut maze, has_guessed_ends, 0)?;
    let (marks, inspection) = (Marking::default().solving(true).mark(&maze), Inspection::of(&maze));
    let flaws = [&inspection.flaws.a_loop, &inspection.flaws.a_sealed_region];
    let highlight: Vec<Cell> = flaws.into_iter().flatten().copied().collect();
    let (figure, format) =
        (Figure { highlight: &highlight, ..marks.over(&maze) }, Made::format_for(&maze));
    let words = ["", "a loop, or a sealed part"];
    let picture = Made::of_figure("solved", format, figure, &Style::default(), words)?;
    let mut verdict =
        marks.search.map(|search| race::in_words(&search.outcome)).unwrap_or_default();
    if has_guessed_ends {
        let [from, to] = [maze.entrance(), maze.exits()[0]].map(|cell| maze.grid().coord(cell));
        verdict += &format!(", from {from} to {to}, as the file does not show both ends");
    }
    let rows = Table::of_measures("", [(String::new(), &maze)]).rows;
    let measures =
        rows[0].iter().zip(&rows[1]).skip(1).map(|(name, value)| [name, value].map(String::clone));
    let findings = inspection.findings().into_iter().chain(measures).collect();
    Ok(Opened { picture: Some(picture), verdict, findings })
}

/// Solves a picture that has no cells on its pixels.
fn trace(file: &[u8], options: &Options, ends: &Ends) -> Result<Opened> {
    let pixel = |&place: &Place| match place {
        Place::At(Coord { x, y, z: 0 }) => Ok(Pixel::At(x, y)),
        Place::Centre => Ok(Pixel::Centre),
        _ => Err(anyhow!("in a picture without cells, an end is X,Y in pixels or center")),
    };
    let exits = ends.exits.iter().map(pixel).collect::<Result<Vec<_>>>()?;
    let trace = read::trace(file, options, ends.entrance.as_ref().map(pixel).transpose()?, &exits)?;
    let mut bytes = Vec::new();
    trace.write(Format::Png, Palette::default().route, &mut bytes)?;
    Ok(Opened {
        picture: Some(Made::new("solved", Format::Png, bytes)),
        verdict: format!("Route of {} pixels. It has no cells to inspect", trace.path.len() - 1),
        ..Opened::default()
    })
}

fn check(
    mazes: impl Iterator<Item = Result<Loaded, read::Error>>,
    settings: &Settings,
    progress: Progress,
) -> Result<Opened> {
    let claim = settings.get("claim")?.unwrap_or(Recipe::new(&GENERATORS[0]));
    let mut submission = Submission::default();
    for (number, read) in (1..).zip(mazes.take(Submission::MOST_MAZES + 1)) {
        match read {
            Ok(loaded) => submission.mazes.push((format!("maze {number}"), loaded.maze)),
            Err(error) => submission.unread.push(format!("maze {number}: {error}")),
        }
    }
    let found = Checker::new(claim)?.check(&submission, progress);
    let findings = [
        ("Why", Some(found.reason)),
        ("Mazes", Some(found.mazes.to_string())),
        ("Size", found.size),
        ("p", found.p.map(p_in_words)),
        ("Resembles", found.resembles),
    ];
    let findings = findings.into_iter().filter_map(|(name, text)| Some([name.into(), text?]));
    let verdict = format!("Checked against {}: {}", claim.generator.title, found.verdict.name());
    Ok(Opened { verdict, findings: findings.collect(), ..Opened::default() })
}
