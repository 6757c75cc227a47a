//! Lists of a square maze's passages, as students' programs print them.
//!
//! A passage is four numbers, two cells' coordinates, or else two cells' numbers in reading order.
//! Punctuation does not matter, so JSON, Python's lists and `(0,0)-(0,1)` are all the same. A maze
//! is a list in brackets, a long line, or a run of lines with a passage each.

use std::collections::{HashMap, HashSet};

use maze_core::{AnyGrid, Grid, Maze};

use super::error::{Error, check_claim};
use super::loaded::Loaded;

/// Some numbers that stand together.
struct Run {
    line: usize,
    numbers: Vec<u32>,
    /// Whether it is a title or a rule, or else has words among its numbers.
    has_words: bool,
}

/// The passages of one maze, each with its line.
type List<'a> = Vec<(usize, &'a [u32])>;

/// The mazes in `text`, if it consists of such lists.
pub(super) fn read(text: &str) -> Option<Vec<Result<Loaded, Error>>> {
    // A large text of another kind is spared the search.
    const PROBE: usize = 1 << 14;
    if text.len() > 2 * PROBE {
        read(&text[..text.floor_char_boundary(PROBE)])?;
    }
    let runs = runs(text);
    let reading = |length| {
        let lists = lists(&runs, length);
        let steps: usize = lists.iter().map(count_steps).sum();
        let numbers: usize =
            runs.iter().filter(|run| !run.has_words).map(|run| run.numbers.len()).sum();
        let listed: usize = lists.iter().map(Vec::len).sum();
        // Only a list that was cut short has numbers left over. Rows of tiles may all have some.
        let is_ragged = |run: &&Run| {
            !run.has_words && run.numbers.len() > 4 && !run.numbers.len().is_multiple_of(length)
        };
        let are_lists =
            runs.iter().filter(is_ragged).count() <= 1 + listed / 100 && listed >= 3 * lists.len();
        (are_lists && steps >= 3 && 10 * steps >= 8 * listed && 3 * steps * length >= 2 * numbers)
            .then_some(lists)
    };
    let lists = reading(4).or_else(|| reading(2))?;
    let loaded = |maze| Loaded { maze, route: Vec::new(), command: None, has_guessed_ends: true };
    Some(lists.iter().map(|list| whole(maze(list)?, list, &runs).map(loaded)).collect())
}

/// A line with three numbers passes for a title, unless the list beside it lacks a passage.
fn whole(maze: Maze, list: &List, runs: &[Run]) -> Result<Maze, Error> {
    let lacks_one = list[0].1.len() == 4 && maze.passages().len() + 1 < maze.grid().cell_count();
    let near = list[0].0 - 1..=list[list.len() - 1].0 + 1;
    let is_damaged = |run: &&Run| run.numbers.len() == 3 && near.contains(&run.line);
    match lacks_one.then(|| runs.iter().find(is_damaged)).flatten() {
        Some(run) => Err(Error::Line {
            number: run.line,
            cause: "a passage needs four whole numbers, and this has three".into(),
        }),
        None => Ok(maze),
    }
}

/// The innermost brackets that hold more than one passage, and the lines outside such brackets.
fn runs(text: &str) -> Vec<Run> {
    let (mut runs, mut numbers) = (Vec::new(), Vec::new());
    // For each open bracket: its line, and how many numbers and runs came before it.
    let mut open: Vec<(usize, usize, usize)> = Vec::new();
    let mut runs_before = 0;
    for (text, line) in text.lines().flat_map(|line| line.split('\r')).zip(1..) {
        let mut has_words = false;
        for piece in text.split_inclusive(|symbol: char| !symbol.is_alphanumeric()) {
            let word = piece.trim_end_matches(|symbol: char| !symbol.is_alphanumeric());
            match word.parse() {
                Ok(number) => numbers.push(number),
                Err(_) => has_words |= !word.is_empty(),
            }
            if piece.ends_with(['[', '(', '{']) {
                open.push((line, numbers.len(), runs.len()));
            } else if piece.ends_with([']', ')', '}'])
                && let Some((line, first, runs_before)) = open.pop()
                && numbers.len() - first > 4
            {
                let numbers = numbers.split_off(first);
                runs.extend((runs.len() == runs_before).then_some(Run {
                    line,
                    numbers,
                    has_words: false,
                }));
            }
        }
        // A bracket that a title leaves open holds nothing.
        if open.is_empty() || (has_words && !text.contains(['"', '\'', '['])) {
            let numbers = std::mem::take(&mut numbers);
            has_words |= numbers.is_empty() && !text.trim().is_empty();
            runs.extend((runs.len() == runs_before).then_some(Run { line, numbers, has_words }));
            (runs_before, open) = (runs.len(), Vec::new());
        }
    }
    // What is left was cut short, and will show as a maze with a part sealed off.
    runs.extend(open.last().map(|&(line, ..)| {
        let first = open.iter().map(|bracket| bracket.1).rfind(|first| numbers.len() - first > 4);
        Run { line, numbers: numbers.split_off(first.unwrap_or(0)), has_words: false }
    }));
    runs
}

/// Sorts the runs into mazes, if a passage has `length` numbers.
fn lists(runs: &[Run], length: usize) -> Vec<List<'_>> {
    // Each block, and whether what comes before it ends a maze for certain.
    let mut blocks: Vec<(List, bool)> = Vec::new();
    let (mut block, mut is_first) = (Vec::new(), true);
    for Run { line, numbers, has_words } in runs {
        let passages = numbers.chunks_exact(length).map(|passage| (*line, passage));
        if numbers.len() == length && (!has_words || (length == 4 && stride(numbers) == 1)) {
            block.extend(passages);
            continue;
        }
        // Where an empty line follows every passage, it takes two to end a maze.
        let is_wide_gap = block.is_empty() && blocks.last().is_some_and(|last| last.0.len() == 1);
        if !block.is_empty() {
            blocks.push((std::mem::take(&mut block), std::mem::take(&mut is_first)));
        }
        if numbers.len() > 4 && !has_words {
            blocks.push((passages.collect(), std::mem::take(&mut is_first)));
        } else {
            is_first |= *has_words || !numbers.is_empty() || is_wide_gap;
        }
    }
    blocks.push((block, is_first));
    // Two mazes on one grid always share a passage, so a block that shares none goes on with the last.
    let (mut lists, mut seen) = (Vec::<List>::new(), HashSet::new());
    for (mut block, is_first) in blocks.into_iter().filter(|block| !block.0.is_empty()) {
        let ends = |&(_, passage): &(usize, &'_ [u32])| {
            let (a, b) = passage.split_at(length / 2);
            let key = |cell: &[u32]| (cell[0], cell[cell.len() - 1]);
            (key(a).min(key(b)), key(a).max(key(b)))
        };
        if let [(_, &[width, height]), ref rest @ ..] = block[..]
            && rest
                .iter()
                .flat_map(|each| each.1)
                .max()
                .is_some_and(|&last| is_size(width, height, last))
        {
            block.remove(0);
        }
        if is_first || block.iter().any(|passage| seen.contains(&ends(passage))) {
            lists.push(Vec::new());
            seen.clear();
        }
        seen.extend(block.iter().map(ends));
        lists.last_mut().into_iter().for_each(|list| list.append(&mut block));
    }
    lists
}

/// Whether two numbers above a list are its size, and no passage.
fn is_size(width: u32, height: u32, last_cell: u32) -> bool {
    let is_step = [1, width, height].contains(&width.abs_diff(height));
    let cells = u64::from(width) * u64::from(height);
    width.min(height) > 1
        && [0, 1].contains(&cells.wrapping_sub(last_cell.into()))
        && (!is_step || cells > 30)
}

/// How far apart a passage's cells are; 0 if they are not in line.
fn stride(passage: &[u32]) -> u32 {
    match *passage {
        [a, b] => a.abs_diff(b),
        [x, y, other_x, other_y] if x == other_x || y == other_y => {
            x.abs_diff(other_x) + y.abs_diff(other_y)
        }
        _ => 0,
    }
}

/// For cells' numbers, the width. For coordinates 1, or 2 where they count the walls as well.
fn usual_stride(list: &List) -> u32 {
    let mut counts = HashMap::new();
    for &(_, passage) in list {
        *counts.entry(stride(passage)).or_insert(0) +=
            usize::from(passage.len() == 4 || stride(passage) > 1);
    }
    let commonest = counts.into_iter().max_by_key(|&(stride, count)| (count, stride));
    commonest.map_or(0, |(stride, _)| stride)
}

/// How many passages of `list` join neighbours.
fn count_steps(list: &List) -> usize {
    let usual = usual_stride(list);
    let is_step = |passage: &&[u32]| match passage.len() {
        2 => usual > 1 && [1, usual].contains(&stride(passage)),
        _ => (1..=2).contains(&usual) && stride(passage) == usual,
    };
    list.iter().map(|each| each.1).filter(is_step).count()
}

fn maze(list: &List) -> Result<Maze, Error> {
    let at = |number, cause| Error::Line { number, cause };
    let (first_line, stride) = (list[0].0, usual_stride(list).max(1));
    // Cells are counted from 1 if there is no 0.
    let base = list.iter().flat_map(|each| each.1).min().map_or(0, |&least| least.min(1));
    let cells = |passage: &[u32]| match *passage {
        [x, y, other_x, other_y] => {
            [(x, y), (other_x, other_y)].map(|(x, y)| ((x - base) / stride, (y - base) / stride))
        }
        _ => [passage[0], passage[1]]
            .map(|number| ((number - base) % stride, (number - base) / stride)),
    };
    let all = || list.iter().flat_map(|each| cells(each.1));
    let size = |of: fn((u32, u32)) -> u32| u64::from(all().map(of).max().unwrap_or(0)) + 1;
    let (width, height) = (size(|cell| cell.0), size(|cell| cell.1));
    check_claim(width, height, 100 * list.len() as u64)
        .map_err(|error| at(first_line, error.to_string()))?;

    let (mut maze, mut seen) =
        (Maze::new(AnyGrid::square(width as u32, height as u32)?), HashSet::new());
    for &(line, passage) in list {
        let [a, b] = cells(passage);
        if maze.set_passage(a, b, true).is_err() {
            return Err(at(
                line,
                format!(
                    "the passage {passage:?} joins cells that are not neighbours on a grid of {width}x{height}"
                ),
            ));
        } else if !seen.insert(passage) {
            return Err(at(
                line,
                format!(
                    "the passage {passage:?} is listed twice; if a new maze has begun, print an empty line before it"
                ),
            ));
        }
    }
    if maze.passages().len() as u64 == (width - 1) * (height - 1) && width.min(height) > 2 {
        return Err(at(
            first_line,
            format!(
                "this list is as long as the walls of a {width}x{height} maze, and too short for its passages; list the passages"
            ),
        ));
    }
    Ok(maze)
}
