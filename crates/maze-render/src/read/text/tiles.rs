//! Reads a grid of symbols: one is wall, one is floor, and the rest are marks.

use super::marks::{self, SOLID, solidity};
use super::symbols::Symbols;
use crate::Tile;
use crate::read::error::{Error, Question};
use crate::read::line::Line;
use crate::read::loaded::Options;
use crate::read::tile_map::{TileMap, UNKNOWN};

pub(super) fn read(symbols: &Symbols, lines: &[Line], options: &Options) -> Result<TileMap, Error> {
    let (census, name) = (symbols.census(), |symbol: u8| symbols.name(symbol));
    let total: usize = census.iter().map(|pair| pair.1).sum();
    let is_end = |&(symbol, count): &(u8, usize)| {
        marks::end(&name(symbol)).is_some() && (count < 5 || 8 * count < total)
    };
    let mut plain: Vec<u8> =
        census.iter().filter(|pair| !is_end(pair)).map(|pair| pair.0).collect();
    let mut walls = named(symbols, &census, options.wall.as_deref())?;
    let mut floors = named(symbols, &census, options.floor.as_deref())?;
    plain.retain(|symbol| !walls.contains(symbol) && !floors.contains(symbol));

    // Where the symbols' looks do not tell the wall, the border must.
    let mut rival = None;
    if walls.is_empty() {
        walls.extend(plain.iter().take(3).filter(|&&symbol| solidity(&name(symbol)) == SOLID));
    }
    if walls.is_empty() {
        let rim = rim(&symbols.rows);
        let outer = plain.iter().rev().max_by_key(|&&symbol| rim[usize::from(symbol)]).copied();
        let inner = plain.iter().copied().find(|&symbol| Some(symbol) != outer);
        let [outside, inside] = [outer, inner].map(|symbol| symbol.map(|s| solidity(&name(s))));
        let is_inner = inside > outside && (floors.is_empty() && outside < Some(3));
        walls.extend(if is_inner { inner } else { outer.filter(|_| outside > Some(1)) });
        rival = inner.filter(|_| inside == outside && floors.is_empty());
    }
    plain.retain(|symbol| !walls.contains(symbol));
    let is_ours = walls == b"0" && census.iter().all(|pair| pair.0.is_ascii_digit());
    // Spaces may be trimmed away, and then the commonest symbol left is no floor.
    let is_common = |symbol: &&u8| census.iter().any(|pair| pair.0 == **symbol && pair.1 > 1);
    if floors.is_empty() && !(is_ours && census.iter().any(|pair| b"156".contains(&pair.0))) {
        floors.extend(
            plain
                .first()
                .filter(is_common)
                .filter(|&&s| !b"X$<>%".contains(&s) || !plain.contains(&b' ')),
        );
    }

    let mut meanings = [UNKNOWN; 256];
    for &(symbol, _) in &census {
        meanings[usize::from(symbol)] = match symbol {
            _ if walls.contains(&symbol) => Tile::Wall,
            _ if floors.contains(&symbol) => Tile::Open,
            _ if is_ours => Tile::numbered(symbol - b'0'),
            b'2' => Tile::Trap,
            b'3' => Tile::Treasure,
            _ => marks::tile(&name(symbol)),
        };
    }
    // Of B and E, or E and F, with no entrance, the first is the beginning.
    let means = |tile: Tile| (0..256).filter(move |&symbol| meanings[symbol] == tile);
    if let (None, Some(first), 2) =
        (means(Tile::Entrance).next(), means(Tile::Exit).next(), means(Tile::Exit).count())
    {
        meanings[first] = UNKNOWN;
    }
    let (mut map, rows) = rectangle(symbols, lines, &meanings)?;

    if let Some(rival) = rival
        && !(is_ours && map.has_both_ends())
        && !map.is_wall_evident()
    {
        let (first, a, b) = (lines[0].number, name(walls[0]), name(rival));
        return Err(Question::Walls.ask(format!(
            "line {first}: the grid has no clear border, so either {a:?} or {b:?} could be the wall"
        )));
    }
    // A symbol in a cell must be floor. Elsewhere it could be another kind of wall.
    let has_cells = map.is_lattice() || map.is_outline() || map.has_stairs();
    if !map.has_stairs() {
        map.name_ends();
    }
    let is_stray = |&(x, y, tile): &(usize, usize, Tile)| {
        let is_doubtful = matches!(tile, UNKNOWN | Tile::Trap)
            || (tile == Tile::Treasure && symbols.rows[rows[y]][x] == b'3');
        is_doubtful && symbols.rows[rows[y]][x] != b'!' && !(has_cells && x % 2 + y % 2 == 2)
    };
    if let Some((x, y, _)) = map.marks().find(is_stray) {
        let (number, symbol) = (lines[rows[y]].number, name(symbols.rows[rows[y]][x]));
        let seen = format!("line {number}: {symbol:?}, at {x},{y}, could be wall or floor");
        return Err(Question::Walls.ask(seen));
    }
    Ok(map)
}

/// The symbols in `list`, which is one symbol, or several that are bare or parted by commas.
fn named(symbols: &Symbols, census: &[(u8, usize)], list: Option<&str>) -> Result<Vec<u8>, Error> {
    let Some(list) = list else { return Ok(Vec::new()) };
    let those = |test: &dyn Fn(&str) -> bool| -> Vec<u8> {
        census.iter().map(|pair| pair.0).filter(|&symbol| test(&symbols.name(symbol))).collect()
    };
    let found = [
        those(&|name| list.split(',').any(|part| part == name)),
        those(&|name| list.contains(name)),
    ];
    found.into_iter().find(|found| !found.is_empty()).ok_or_else(|| {
        let names: Vec<String> = census.iter().map(|pair| symbols.name(pair.0)).collect();
        Question::Walls.ask(format!("it has no {list:?}; its symbols are {names:?}"))
    })
}

/// How often each symbol occurs on the border.
fn rim(rows: &[Vec<u8>]) -> [usize; 256] {
    let mut counts = [0; 256];
    let sides = rows.iter().flat_map(|row| row.first().into_iter().chain(row.last()));
    let all = rows[0].iter().chain(&rows[rows.len() - 1]).chain(sides);
    all.for_each(|&symbol| counts[usize::from(symbol)] += 1);
    counts
}

/// The tiles, and for each of their rows the line that it came from. Empty lines are left out,
/// unless they are the space between levels or the parts of an outline.
fn rectangle(
    symbols: &Symbols,
    lines: &[Line],
    meanings: &[Tile; 256],
) -> Result<(TileMap, Vec<usize>), Error> {
    let tiles_of = |rows: Vec<usize>| -> Result<_, Error> {
        let row = |&y: &usize| symbols.rows[y].iter().map(|&s| meanings[usize::from(s)]).collect();
        Ok((TileMap::of_rows(&rows.iter().map(row).collect::<Vec<Vec<Tile>>>())?, rows))
    };
    let width = |y: usize| symbols.rows[y].len();
    let (map, rows) = tiles_of((0..lines.len()).filter(|&y| width(y) > 0).collect())?;
    if map.is_outline() {
        return Ok((map, rows));
    } else if rows.len() < lines.len() && !map.is_lattice() {
        let with_empty = tiles_of((0..lines.len()).collect());
        if let Some(found) = with_empty.ok().filter(|(map, _)| map.is_outline()) {
            return Ok(found);
        }
    }

    // Only spaces can have been trimmed, and one overlong row would open the whole right side.
    let has_spaces = symbols.may_be_trimmed && symbols.rows.iter().any(|row| row.contains(&b' '));
    let mut widths: Vec<usize> = rows.iter().map(|&y| width(y)).collect();
    widths.sort_unstable();
    let usual = widths[widths.len() / 2];
    let is_rectangle =
        3 * widths.iter().filter(|&&width| width == usual).count() >= 2 * widths.len();
    let is_odd =
        |y: usize| if has_spaces { is_rectangle && width(y) > usual } else { width(y) != usual };
    match rows.iter().find(|&&y| is_odd(y)) {
        Some(&y) => Err(lines[y].wrong_width(width(y), usual)),
        None => Ok((map, rows)),
    }
}
