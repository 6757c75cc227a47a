//! A comparison as text: small mazes side by side, their floods, and the table in blocks that fit.

use anyhow::Result;
use maze_core::{Maze, Point};
use maze_lab::compare::{Comparison, Findings, Row, View};
use maze_render::{Format, Tile, Tiles};

use super::flood;
use crate::table;

const GUTTER: usize = 2;

pub fn page(findings: &Findings, columns: usize, has_flood: bool) -> Result<String> {
    let comparison = &findings.comparison;
    let mut page = if comparison.view == View::Texture {
        mazes(comparison, columns, has_flood)?
    } else {
        String::new()
    };
    page += &format!("{}\n", findings.caption);

    // Generators run across, since there are more measures than a line can hold.
    let rows = findings.rows();
    let width =
        |row: &Vec<String>| GUTTER + row.iter().map(|cell| cell.chars().count()).max().unwrap_or(0);
    let widest = rows[1..].iter().map(width).max().unwrap_or(1);
    let most = ((columns + GUTTER).saturating_sub(width(&rows[0])) / widest).max(1);
    for block in rows[1..].chunks(even_share(rows.len() - 1, most)) {
        let line =
            |at: usize| [&rows[0]].into_iter().chain(block).map(|row| row[at].clone()).collect();
        page +=
            &format!("\n{}", table::aligned(&(0..rows[0].len()).map(line).collect::<Vec<_>>(), 1));
    }
    Ok(page)
}

/// How many of `count` things to put in each row, if `most` would fit.
fn even_share(count: usize, most: usize) -> usize {
    count.div_ceil(count.div_ceil(most))
}

fn mazes(comparison: &Comparison, columns: usize, has_flood: bool) -> Result<String> {
    let grid = comparison.lineup.grid();
    let is_square = grid.layout().shape.is_square();
    let least_width = if is_square && grid.layout().levels == 1 { 25 } else { 38 };
    let across =
        even_share(comparison.heads().len(), ((columns + GUTTER) / (least_width + GUTTER)).max(1));
    let width = ((columns + GUTTER) / across).saturating_sub(GUTTER).max(5);
    let cells = (width - 1) as f64 / if is_square { 2.0 } else { 3.6 };
    // Where not even a tiny maze fits, the table stands alone.
    let Ok(specimens) = comparison.first_mazes(Point::new(cells, cells.min(20.0))) else {
        return Ok(String::new());
    };
    // So it does beside a sample that does not fit, since that cannot be made smaller.
    if specimens.iter().any(|(_, maze)| maze.grid() != specimens[0].1.grid()) {
        return Ok(String::new());
    }

    let floods = if has_flood { comparison.pictured(Row::Flood)? } else { Vec::new() };
    let (mut text, mut floods_by_block) = (String::new(), floods.chunks(across));
    for block in specimens.chunks(across) {
        let titles: Vec<_> = block.iter().map(|(head, _)| head.title.replace(", ", "\n")).collect();
        let drawings: Vec<_> =
            block.iter().map(|(_, maze)| drawing(maze)).collect::<Result<_>>()?;
        let widest = |text: &str| text.lines().map(|line| line.chars().count()).max().unwrap_or(0);
        let mut lefts = vec![0];
        for (at, title) in titles.iter().enumerate() {
            lefts.push(lefts[at] + widest(title).max(widest(&drawings[at])) + GUTTER);
        }
        let width = drawings.iter().map(|drawing| widest(drawing)).min().unwrap_or(width);
        text += &table::aligned(&[titles, drawings], across);
        if let Some(floods) = floods_by_block.next() {
            text += &flood::side_by_side(floods, &lefts, width, comparison.palette)?;
        }
        text += "\n";
    }
    let shown = specimens[0].1.grid();
    if shown != grid {
        text += &format!("Shown at {}.\n", shown.layout().describe());
    }
    if let Some(flood) = floods.first() {
        let size = flood.panel().figure.maze.grid().layout().describe();
        text += &format!("Colours: moves from the start or the centre of {size}.\n");
    }
    Ok(text)
}

/// Square mazes are drawn in half blocks, which fit twice as many cells as lines do.
fn drawing(maze: &Maze) -> Result<String> {
    let Some(tiles) = Tiles::new(maze) else {
        return Ok(Format::Braille.to_string(maze)?.trim_end().into());
    };
    let [mut upper, mut lower] = [Vec::new(), Vec::new()];
    let line = |y: usize| {
        let pairs = tiles.row(y, &mut upper).iter().zip(tiles.row(y + 1, &mut lower));
        let is_wall = |&tile: &u8| usize::from(Tile::numbered(tile) == Tile::Wall);
        pairs
            .map(|(upper, lower)| [' ', '▀', '▄', '█'][is_wall(upper) + 2 * is_wall(lower)])
            .collect()
    };
    Ok((0..tiles.height()).step_by(2).map(line).collect::<Vec<String>>().join("\n"))
}
