//! Reads mazes whose walls are lines: `+---+`, `o--o`, `_|` or box-drawing characters.
//!
//! Each form is first drawn again with a line for the posts and a line for the cells of each row.

use super::marks;
use crate::Tile;
use crate::read::error::Error;
use crate::read::line::Line;
use crate::read::tile_map::{TileMap, is_end};

/// The box-drawing characters with an arm that points up, and those with one that points down.
const ARMS: [&str; 2] = ["│┃║└┘├┤┴┼╵┗┛┣┫┻╋╹╚╝╠╣╩╬╰╯", "│┃║┌┐├┤┬┼╷┏┓┣┫┳╋╻╔╗╠╣╦╬╭╮"];

fn is_box(symbol: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&symbol)
}

fn is_flat(symbol: char) -> bool {
    matches!(symbol, '-' | '─' | '━' | '═')
}

fn is_upright(symbol: char) -> bool {
    matches!(symbol, '|' | '│' | '┃' | '║')
}

/// A character that can only be a post.
fn is_post(symbol: char) -> bool {
    matches!(symbol, '+' | 'o' | 'O' | '·')
        || (is_box(symbol) && !is_flat(symbol) && !is_upright(symbol))
}

/// The symbol, with all those of a line drawing counted as one.
pub(super) fn family(symbol: char) -> char {
    if is_line(symbol) { '+' } else { symbol }
}

pub(super) fn is_line(symbol: char) -> bool {
    matches!(symbol, '+' | '-' | '|' | '_') || is_box(symbol)
}

/// Whether most of the ink is lines, some across and some down.
pub(super) fn are_lines(lines: &[Line]) -> bool {
    let without_rock = |line: &Line| {
        let start: String = line.text.chars().take(400).collect();
        start.replace("|###", "|").replace("│###", "│")
    };
    let sample: String = lines.iter().take(40).map(without_rock).collect();
    let ink = || sample.chars().filter(|&symbol| symbol != ' ');
    let is_other = |symbol: char| !is_line(symbol) && !is_post(symbol) && !".*•".contains(symbol);
    ink().any(|symbol| is_line(symbol) && !is_upright(symbol))
        && ink().any(|symbol| is_upright(symbol) || is_box(symbol) || symbol == '+')
        && ink().filter(|&symbol| is_line(symbol)).any(|symbol| Some(symbol) != ink().next())
        && 3 * ink().filter(|&symbol| is_other(symbol)).count() < ink().count()
}

pub(super) fn read(lines: &[Line]) -> Result<TileMap, Error> {
    let is_level = |line: &Line| line.text.contains(|c| is_flat(c) || (is_box(c) && is_post(c)));
    let is_boxed = |line: &Line| is_level(line) && line.text.contains(|c| is_box(c) && !is_flat(c));
    let redrawn = if lines
        .iter()
        .take(40)
        .any(|line| line.text.contains('_') && line.text.contains('|'))
    {
        Some(from_underscores(lines)?)
    } else {
        lines.windows(2).take(40).any(|two| two.iter().all(is_boxed)).then(|| from_compact(lines))
    };
    let mut map = read_rows(redrawn.as_deref().unwrap_or(lines))?;
    map.is_drawn_in_lines = true;

    // Micromouse mazes are shut squares, of 16 or 32 cells or with round posts.
    let (side, middle, has_round_posts) =
        (map.width, map.width / 2, lines[0].text.starts_with('o'));
    if ([33, 65].contains(&side) || (has_round_posts && side % 4 == 1 && side > 9))
        && map.height() == side
        && map.gaps().is_empty()
        && map.marks().all(|mark| is_end(mark.2))
    {
        let has_room = map.around(middle, middle).all(|(x, y)| !map.is_wall(x, y));
        if has_room || map.has(Tile::Exit) || (has_round_posts && side == 33) {
            map.mark_contest_ends();
        }
        map.doubt =
            Some("may be a micromouse maze, which runs from the bottom left to the centre".into());
    }
    Ok(map)
}

/// In `_|` text, an underscore is the wall below its cell.
fn from_underscores<'a>(lines: &[Line<'a>]) -> Result<Vec<Line<'a>>, Error> {
    let uprights =
        || lines.iter().flat_map(|line| line.text.chars().enumerate()).filter(|c| c.1 == '|');
    let pitch =
        (2..9).rev().find(|pitch| uprights().all(|(column, _)| column % pitch == 0)).unwrap_or(2);
    let width = uprights().map(|(column, _)| column + 1).max().unwrap_or(0);
    if lines[0].text.contains('|') {
        return Err(lines[0].error("this row of cells has no wall above it; is the maze cut off?"));
    }
    let mut redrawn = Vec::new();
    for (y, line) in lines.iter().filter(|line| !line.is_blank()).enumerate() {
        let symbols =
            || line.text.chars().chain(std::iter::repeat(' ')).take(width.max(line.width()));
        let cell = |(column, symbol)| match symbol {
            '_' | '.' | ',' | '+' if symbol == '_' || column % pitch == 0 => ' ',
            _ => symbol,
        };
        let floor = |(column, symbol)| match symbol {
            _ if column % pitch == 0 => '+',
            '_' => '-',
            // A mark hides the wall below it, which is known only in the last row.
            _ if symbol != ' ' && line.number == lines[lines.len() - 1].number => '-',
            _ => ' ',
        };
        let rows: [String; 2] =
            [symbols().enumerate().map(cell).collect(), symbols().enumerate().map(floor).collect()];
        redrawn.extend(
            rows.into_iter().skip((y == 0).into()).map(|row| Line::new(line.number, row.into())),
        );
    }
    Ok(redrawn)
}

/// With one line for each row of posts, a wall runs down where two arms meet.
fn from_compact<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    let lines: Vec<&Line> = lines.iter().filter(|line| !line.is_blank()).collect();
    let mut redrawn = vec![lines[0].clone()];
    for two in lines.windows(2) {
        let wall = |(above, below)| {
            if ARMS[1].contains(above) && ARMS[0].contains(below) { '│' } else { ' ' }
        };
        let cells: String = two[0].text.chars().zip(two[1].text.chars()).map(wall).collect();
        redrawn.push(Line::new(two[1].number, cells.into()));
        redrawn.push(Line::new(two[1].number, two[1].text.replace(is_upright, "┼").into()));
    }
    redrawn
}

fn read_rows(lines: &[Line]) -> Result<TileMap, Error> {
    // A row of dashes above or below the maze underlines its title.
    let has_post = |line: &Line| line.text.contains(is_post);
    let (Some(first), Some(last)) =
        (lines.iter().position(has_post), lines.iter().rposition(has_post))
    else {
        return Err(lines[0].error("no post such as + shows where the cells are"));
    };
    let mut beyond = lines[..first].iter().chain(&lines[last + 1..]);
    if let Some(stray) = beyond.find(|line| line.text.contains(is_upright)) {
        return Err(
            stray.error("this row of cells has no row of posts beyond it; is the maze cut off?")
        );
    }
    let lines = &lines[first..=last];
    let indent = lines.iter().filter_map(Line::indent).min().unwrap_or(0);
    let pitch = pitch(lines, indent);
    let has_flat = |line: &Line| line.text.contains(is_flat);
    let lines_per_cell = lines[1..]
        .iter()
        .filter(|line| !line.is_blank())
        .position(|line| has_post(line) || has_flat(line))
        .filter(|_| !lines[0].text.contains(is_box));

    let (mut rows, mut empty_lines, mut cell_lines): (Vec<Vec<Tile>>, usize, usize) =
        (Vec::new(), 0, 0);
    let (mut symbols, mut sources, mut known) = (Vec::new(), Vec::new(), [None; 128]);
    let mut mark = |symbol: char| {
        let look_up = || marks::tile(symbol.encode_utf8(&mut [0; 4]));
        known
            .get_mut(symbol as usize)
            .map_or_else(look_up, |tile| *tile.get_or_insert_with(look_up))
    };
    for line in lines {
        if line.is_blank() {
            empty_lines += 1;
            continue;
        }
        symbols.clear();
        symbols.extend(line.text.chars().skip(indent));
        let has_posts =
            symbols.iter().step_by(pitch).any(|&symbol| is_post(symbol) || is_flat(symbol));
        let wants_posts = rows.len() % 2 == 0;
        let is_repeat = wants_posts && !has_posts && Some(cell_lines) < lines_per_cell;
        if has_posts && !wants_posts {
            if empty_lines == 0 {
                return Err(
                    line.error("a row of cells belongs between this row of posts and the last")
                );
            }
            rows.resize(rows.len() + (empty_lines | 1), Vec::new());
        } else if wants_posts && line.text.contains('|') && !has_posts && !is_repeat {
            return Err(line.error("a row of posts belongs between this row of cells and the last"));
        }
        let is_of_posts = rows.len() % 2 == 0 && !is_repeat;
        let row = read_row(&symbols, pitch, is_of_posts, &mut mark).map_err(|column| {
            let (symbol, column, width) = (symbols[column], indent + column + 1, pitch - 1);
            line.error(format!(
                "{symbol:?} in column {column} does not fit walls round cells that are {width} wide"
            ))
        })?;
        (empty_lines, cell_lines) = (0, if is_of_posts { 0 } else { cell_lines + 1 });
        match rows.last_mut().filter(|_| is_repeat) {
            // Cells may be several lines tall, with their marks in any of them.
            Some(above)
                if row
                    .iter()
                    .map(|&t| t == Tile::Wall)
                    .eq(above.iter().map(|&t| t == Tile::Wall)) =>
            {
                above
                    .iter_mut()
                    .zip(row)
                    .filter(|pair| pair.1 != Tile::Open)
                    .for_each(|(old, new)| *old = new);
            }
            Some(_) => {
                return Err(line.error("its walls differ from those above, with no posts between"));
            }
            None => {
                sources.push((line, row.len() - usize::from(row.last() == Some(&Tile::Open))));
                rows.push(row);
            }
        }
    }
    let width = rows.iter().step_by(2).map(Vec::len).max().unwrap_or(0) | 1;
    if let Some((line, _)) = sources.iter().find(|source| source.1 > width) {
        return Err(line.error("this row runs past the last post"));
    }
    rows.iter_mut().for_each(|row| row.truncate(width));
    rows[0].resize(width, Tile::Open);
    let mut map = TileMap::of_rows(&rows)?;
    map.settle_rock();
    map.add_lone_posts();
    Ok(map)
}

/// The columns from one post to the next: the commonest step, or ours where lines run through posts.
fn pitch(lines: &[Line], indent: usize) -> usize {
    let (mut steps, mut all_fit) = ([0_usize; 17], [true; 5]);
    for line in lines.iter().take(200) {
        let symbols = line.text.chars().skip(indent).enumerate();
        let mut last = None;
        let is_on_post = |symbol: char| {
            (is_post(symbol) && !"·oO".contains(symbol))
                || is_upright(symbol)
                || line.text.starts_with('o') && symbol == 'o'
        };
        for (column, _) in symbols.filter(|&(_, symbol)| is_on_post(symbol)) {
            (2..5).for_each(|pitch| all_fit[pitch] &= column % pitch == 0);
            if let Some(count) = last.replace(column).and_then(|last| steps.get_mut(column - last))
            {
                *count += 1;
            }
        }
    }
    let commonest = (2..steps.len()).rev().max_by_key(|&step| steps[step]).unwrap_or(4);
    let has_every_post = !lines[0].text.contains(is_box)
        && steps[commonest] > 0
        && !lines[0].text.contains("--------");
    (2..5).rev().find(|&pitch| all_fit[pitch] && !has_every_post).unwrap_or(commonest)
}

/// The tiles of one line, or the column of a character that is out of place.
fn read_row(
    symbols: &[char],
    pitch: usize,
    has_posts: bool,
    mark: &mut impl FnMut(char) -> Tile,
) -> Result<Vec<Tile>, usize> {
    let mut row = Vec::with_capacity(2 * symbols.len() / pitch + 1);
    // In the place of a wall, only a route or an end is sure to be no wall.
    let opening = |symbol: char, tile: Tile, column: usize| match tile {
        Tile::Entrance | Tile::Exit => Ok(tile),
        _ if matches!(tile, Tile::Open | Tile::Route) || "^v<>".contains(symbol) => Ok(Tile::Open),
        _ => Err(column),
    };
    for (number, piece) in symbols.chunks(pitch).enumerate() {
        let (column, inside) = (number * pitch, &piece[1..]);
        row.push(match piece[0] {
            ' ' => Tile::Open,
            // A dot stands for a wall that is not known, and is taken as closed.
            symbol if is_upright(symbol) || symbol == '.' => Tile::Wall,
            symbol if has_posts && (is_post(symbol) || is_flat(symbol)) => Tile::Wall,
            _ if has_posts => return Err(column),
            symbol => opening(symbol, mark(symbol), column)?,
        });
        let is_stray = |&symbol: &char| is_line(symbol) && !(has_posts && is_flat(symbol));
        if let Some(at) = inside.iter().position(is_stray) {
            return Err(column + 1 + at);
        }
        let filled = inside.iter().position(|&symbol| symbol != ' ');
        row.extend(match filled {
            None => inside.first().map(|_| Tile::Open),
            _ if has_posts && inside.iter().any(|&symbol| is_flat(symbol) || symbol == '.') => {
                Some(Tile::Wall)
            }
            Some(at) if has_posts => Some(opening(inside[at], mark(inside[at]), column + 1 + at)?),
            _ if inside == ['#'; 3] => Some(Tile::Wall),
            Some(at) => inside
                .iter()
                .map(|&symbol| mark(symbol))
                .find(|&tile| is_end(tile))
                .or(Some(mark(inside[at]))),
        });
    }
    Ok(row)
}
