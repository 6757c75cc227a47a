//! How often each perfect maze on 3x3 cells comes up.

use std::collections::BTreeMap;

use maze_algos::measure::{Flaws, Scale};
use maze_algos::statistics::p_of_uniform;
use maze_core::{AnyGrid, Maze};
use maze_render::sheet::Bars;

use super::comparison::Comparison;
use super::findings::{Column, Findings, Picture, Value};
use crate::batches::Progress;
use crate::check::p_in_words;
use crate::error::Error;

/// The spanning trees of a 3x3 grid.
const MAZES: usize = 192;

pub fn study(comparison: &Comparison, progress: Progress) -> Result<Findings, Error> {
    let lineup = &comparison.lineup;
    if *lineup.grid() != AnyGrid::square(3, 3)? {
        return Err(Error::Unsuited(
            "the odds are those of the 192 mazes on 3x3 square cells; leave out the grid's options, and any sample of another size",
        ));
    } else if lineup.iter().any(|blueprint| blueprint.recipe.knobs.braid.is_some()) {
        return Err(Error::Unsuited(
            "the odds are those of the 192 perfect mazes, and braiding makes loops; leave it out",
        ));
    }
    let outside = comparison.outside.iter().flat_map(|outside| outside.mazes());
    if outside.clone().any(|maze| !Flaws::of(maze).is_perfect()) {
        return Err(Error::Unsuited(
            "the odds are those of the 192 perfect mazes, and the sample has others",
        ));
    }
    let heads = comparison.heads();
    let walls = lineup.grid().all_walls();
    let name = |maze: Maze| {
        walls.iter().fold(0, |bits, wall| 2 * bits + u16::from(maze.passages().contains(wall)))
    };
    let mut tallies = vec![BTreeMap::<u16, u64>::new(); heads.len()];
    comparison.survey(progress, name, |generator, maze| {
        *tallies[generator].entry(maze).or_default() += 1
    })?;

    let (mut values, mut details, mut panels) = (Vec::new(), Vec::new(), Vec::new());
    for (head, tally) in heads.into_iter().zip(tallies) {
        let fair_share = head.runs as f64 / MAZES as f64;
        let mut counts: Vec<u64> = tally.into_values().collect();
        let seen = counts.len();
        counts.sort_unstable_by(|a, b| b.cmp(a));
        counts.resize(MAZES, 0);
        let heights: Vec<f64> = counts.iter().map(|&count| count as f64 / fair_share).collect();
        let p = p_of_uniform(&counts);
        values.push([seen as f64, heights[seen - 1], heights[0], p].map(Value::single).to_vec());
        details.push(("counts", counts.into()));
        let caption = match MAZES - seen {
            0 => format!("All {MAZES} came up"),
            missing => format!("{missing} of the {MAZES} never came up"),
        };
        panels.push(Bars {
            title: head.title,
            caption: format!("{caption}; p-value {}", p_in_words(p)),
            values: heights,
        });
    }
    Ok(Findings {
        comparison: comparison.clone(),
        caption: format!(
            "The {MAZES} perfect mazes, over {}; 1.00 is a fair share",
            comparison.sample()
        ),
        columns: vec![
            Column::new("seen", "Mazes seen", Scale::Count),
            Column::new("rarest", "Rarest seen", Scale::Ratio),
            Column::new("commonest", "Commonest", Scale::Ratio),
            Column::new("p", "p-value if all are equal", Scale::Chance),
        ],
        values,
        details,
        picture: Picture::Odds(panels),
    })
}
