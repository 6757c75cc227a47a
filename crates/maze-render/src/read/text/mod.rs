//! Finds the mazes in a text, and reads each by its family: lines, wall bits or symbols.

mod bits;
mod lines;
mod literal;
mod marks;
mod prose;
mod surround;
mod symbols;
mod tiles;

pub(super) use bits::micromouse_bytes;
use surround::Block;

use super::error::{Error, unreadable};
use super::line::Line;
use super::loaded::{Loaded, Options};
use super::tile_map::TileMap;

pub(super) fn read<'a>(
    lines: Vec<Line<'a>>,
    options: &'a Options,
) -> Result<impl Iterator<Item = Result<Loaded, Error>> + 'a, Error> {
    let is_braille = |symbol| ('\u{2801}'..='\u{28ff}').contains(&symbol);
    if let Some(line) = lines.iter().take(20).find(|line| line.text.contains(is_braille)) {
        return Err(line.error("braille is written but not read; save this shape as JSON"));
    }
    let no_maze = lines[0].error(
        "no maze starts here or below; expected rows of symbols, lines or wall bits, JSON or a Moving AI map",
    );
    let runs = literal::rows(&lines).map_or_else(|| prose::between(lines), |rows| vec![rows]);
    let mut blocks: Vec<Block> = runs.iter().flat_map(|run| blocks(run, options)).collect();
    // Two rows are a maze only if nothing better is there.
    let least = if blocks.iter().any(|block| block.rows.len() > 2) { 3 } else { 2 };
    blocks.retain(|block| block.rows.len() >= least);
    if blocks.is_empty() {
        return Err(no_maze);
    }
    Ok(blocks.into_iter().map(|block| tiles_of(&block, options)?.into_maze(options)))
}

/// Cuts a run of lines into mazes. An empty line parts two mazes, but it may also be a slip, or
/// lie between the levels or the parts of one.
fn blocks<'a>(run: &[Line<'a>], options: &Options) -> Vec<Block<'a>> {
    let run = surround::uncommented(run);
    let any_ends = Options { has_entrance: true, has_exit: true, ..options.clone() };
    // Whether a block shows its ends, if it is a whole maze.
    let shows_ends = |block: &Block| {
        let map = tiles_of(block, &any_ends).ok().filter(is_whole)?;
        Some(!map.into_maze(&any_ends).ok()?.has_guessed_ends)
    };
    let mut apart = Vec::new();
    for only_empty in [false, true] {
        let is_break = |line: &Line| line.is_blank() && (line.trimmed == 0 || !only_empty);
        if !run.iter().any(is_break) {
            continue;
        }
        apart = surround::paragraphs(run.split(is_break)).unwrap_or_default();
        let first: Vec<_> = apart.iter().take(2).map(shows_ends).collect();
        let all = |shows: bool| first.iter().all(|&other| other == Some(shows));
        if !first.is_empty() && (all(true) || (only_empty && all(false))) {
            return apart;
        }
    }
    let joined = Block::of(&run);
    let are_alike = apart.windows(2).all(|pair| pair[0].rows.len() == pair[1].rows.len());
    let are_apart = apart.len() > 1
        && tiles_of(&joined, options).map_or(true, |map| {
            let is_one =
                map.has_stairs() || map.is_outline() || (map.is_lattice() && is_whole(&map));
            are_alike && !is_one
        });
    if are_apart { apart } else { vec![joined] }
}

/// Whether no rows can be missing above or below.
fn is_whole(map: &TileMap) -> bool {
    let is_wall = |y: usize| {
        (0..map.width).filter(|&x| !map.is_wall(x, y)).count() <= (map.width / 8).clamp(1, 4)
    };
    (is_wall(0) && is_wall(map.height() - 1))
        || map.is_outline()
        || (map.is_lattice() && map.has_both_ends())
}

fn tiles_of(block: &Block, options: &Options) -> Result<TileMap, Error> {
    if block.rows.is_empty() {
        return Err(unreadable("it has no rows"));
    }
    let is_named = options.wall.is_some() || options.floor.is_some();
    let mut map = if !is_named && lines::are_lines(&block.rows) {
        lines::read(&block.rows)?
    } else {
        let symbols = symbols::Symbols::of(&block.rows)?;
        match bits::read(&symbols, block).filter(|_| !is_named) {
            Some(map) => map?,
            None => tiles::read(&symbols, &block.rows, options)?,
        }
    };
    // A pair that is not the size may be an end, in any order and counted from anywhere.
    let sizes = [map.width, map.height(), map.width / 2, map.height() / 2];
    let is_place = |pair: &&Vec<usize>| pair.len() > 1 && !pair.iter().all(|n| sizes.contains(n));
    if let Some(numbers) = block.numbers.iter().find(is_place) {
        map.doubt = Some(format!("has the numbers {numbers:?} beside the maze"));
    }
    Ok(map)
}
