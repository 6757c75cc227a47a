//! Reads mazes whose walls are lines: `+---+`, `o--o` or box-drawing characters.

use super::blocks::mark;
use crate::Tile;
use crate::read::{Error, Line, TileMap};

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

pub fn is_wall(symbol: char) -> bool {
    matches!(symbol, '+' | '-' | '|') || is_box(symbol)
}

pub fn knows(symbol: char) -> bool {
    symbol == ' '
        || is_wall(symbol)
        || is_post(symbol)
        || matches!(symbol, '^' | 'v')
        || mark(symbol).is_some()
}

pub fn read(lines: &[Line]) -> Result<TileMap, Error> {
    // A row of dashes above or below the maze underlines its title.
    let has_post = |line: &Line| line.text.contains(is_post);
    let (Some(first), Some(last)) =
        (lines.iter().position(has_post), lines.iter().rposition(has_post))
    else {
        return Err(lines[0].error("no post such as + shows where the cells are"));
    };
    if let Some(stray) =
        lines[..first].iter().chain(&lines[last + 1..]).find(|line| line.text.contains(is_upright))
    {
        return Err(
            stray.error("this row of cells has no row of posts beyond it; is the maze cut off?")
        );
    }
    let lines = &lines[first..=last];
    let indent = Line::common_indent(lines);
    let pitch = pitch(lines, indent);

    let (mut rows, mut empty_lines): (Vec<Vec<Tile>>, usize) = (Vec::new(), 0);
    let mut symbols = Vec::new();
    for line in lines {
        if line.text.is_empty() {
            empty_lines += 1;
            continue;
        }
        symbols.clear();
        symbols.extend(line.text.chars().skip(indent));
        let has_posts =
            symbols.iter().step_by(pitch).any(|&symbol| is_post(symbol) || is_flat(symbol));
        let wants_posts = rows.len() % 2 == 0;
        if has_posts && !wants_posts {
            if empty_lines == 0 {
                return Err(
                    line.error("a row of cells belongs between this row of posts and the last")
                );
            }
            rows.resize(rows.len() + (empty_lines | 1), Vec::new());
        } else if wants_posts && line.text.contains('|') && !has_posts {
            return Err(line.error("a row of posts belongs between this row of cells and the last"));
        }
        let row = read_row(&symbols, pitch, rows.len() % 2 == 0).map_err(|column| {
            let (symbol, column) = (symbols[column], indent + column + 1);
            line.error(format!(
                "{symbol:?} in column {column} does not line up with cells that are {} wide",
                pitch - 1
            ))
        })?;
        rows.push(row);
        empty_lines = 0;
    }
    let width = rows.iter().step_by(2).map(Vec::len).max().unwrap_or(0) | 1;
    rows.iter_mut().for_each(|row| {
        if row.len() == width + 1 && row[width] == Tile::Open {
            row.truncate(width)
        }
    });
    if let Some(at) = rows.iter().filter(|row| !row.is_empty()).position(|row| row.len() > width) {
        let line = lines.iter().filter(|line| !line.text.is_empty()).nth(at).unwrap_or(&lines[0]);
        return Err(line.error("this row runs past the last post"));
    }
    rows[0].resize(width, Tile::Open);
    Ok(TileMap::of_all_rows(&rows)?.drawn_in_lines())
}

/// The columns from one post to the next: the commonest step, or ours where lines run through posts.
fn pitch(lines: &[Line], indent: usize) -> usize {
    let (mut steps, mut all_fit) = ([0_usize; 17], [true; 5]);
    for line in lines.iter().take(200) {
        let symbols = line.text.chars().skip(indent).enumerate();
        let mut last = None;
        for (column, _) in
            symbols.filter(|&(_, symbol)| (is_post(symbol) && symbol != '·') || is_upright(symbol))
        {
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
fn read_row(symbols: &[char], pitch: usize, has_posts: bool) -> Result<Vec<Tile>, usize> {
    let mut row = Vec::with_capacity(2 * symbols.len() / pitch + 1);
    for (number, piece) in symbols.chunks(pitch).enumerate() {
        let (column, inside) = (number * pitch, &piece[1..]);
        row.push(match piece[0] {
            ' ' => Tile::Open,
            // A dot stands for a wall that is not known, and is taken as closed.
            symbol if is_upright(symbol) || symbol == '.' => Tile::Wall,
            symbol if has_posts && (is_post(symbol) || is_flat(symbol)) => Tile::Wall,
            symbol if has_posts || is_wall(symbol) => return Err(column),
            symbol => end_mark(symbol),
        });
        let is_stray = |&symbol: &char| is_wall(symbol) && !(has_posts && is_flat(symbol));
        if let Some(at) = inside.iter().position(is_stray) {
            return Err(column + 1 + at);
        }
        let mut marks = inside.iter().filter(|&&symbol| symbol != ' ');
        if has_posts && inside.iter().any(|&symbol| is_flat(symbol) || symbol == '.') {
            row.push(Tile::Wall);
        } else if has_posts {
            row.extend(
                (!inside.is_empty())
                    .then(|| marks.next().map_or(Tile::Open, |&symbol| end_mark(symbol))),
            );
        } else if !inside.is_empty() {
            row.push(
                marks
                    .filter_map(|&symbol| mark(symbol))
                    .find(|&tile| tile != Tile::Open)
                    .unwrap_or(Tile::Open),
            );
        }
    }
    Ok(row)
}

/// In the place of a wall, only the marks of the ends mean anything.
fn end_mark(symbol: char) -> Tile {
    mark(symbol).filter(|tile| matches!(tile, Tile::Entrance | Tile::Exit)).unwrap_or(Tile::Open)
}
