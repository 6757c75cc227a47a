//! Takes off what stands round the rows of a maze: rules, numbers, comment signs and indents.

use std::collections::BTreeSet;

use super::lines::{family, is_line};
use super::symbols::separator;
use crate::read::line::Line;

/// The rows of one maze, and the lines of numbers above and below them.
#[derive(Default)]
pub(super) struct Block<'a> {
    pub rows: Vec<Line<'a>>,
    pub numbers: Vec<Vec<usize>>,
}

impl<'a> Block<'a> {
    pub fn of(mut lines: &[Line<'a>]) -> Self {
        let filled: Vec<&Line> = lines.iter().filter(|line| !line.is_blank()).collect();
        let middle = &filled[filled.len() / 4..filled.len() - filled.len() / 4];
        let Some(usual) = middle.iter().max_by_key(|line| line.text.len()) else {
            return Self::default();
        };
        let sample = middle.iter().step_by(1 + middle.len() / 32 * 2);
        let alphabet = sample.flat_map(|line| line.text.chars().take(200)).map(family).collect();
        let (mut above, mut below) = (Vec::new(), Vec::new());
        while let [line, rest @ ..] = lines
            && is_surround(line, rest.iter(), usual, &alphabet)
        {
            above.extend(numbers(&line.text));
            lines = rest;
        }
        while let [rest @ .., line] = lines
            && is_surround(line, rest.iter().rev(), usual, &alphabet)
        {
            below.extend(numbers(&line.text));
            lines = rest;
        }
        above.extend(below.into_iter().rev());
        above.retain(|numbers| numbers.len() <= 4 && !counts(numbers));

        let mut rows = lines.to_vec();
        remove_row_numbers(&mut rows);
        expand_tabs(&mut rows);
        remove_indent(&mut rows);
        Self { rows, numbers: above }
    }
}

/// A block for each paragraph that is tall enough for a maze, with the numbers from the short
/// ones near it. There is none if a short one may be a row that strayed from its maze.
pub(super) fn paragraphs<'a: 'b, 'b>(
    parts: impl Iterator<Item = &'b [Line<'a>]>,
) -> Option<Vec<Block<'a>>> {
    let (mut blocks, mut short) = (Vec::<Block>::new(), Vec::new());
    for part in parts {
        let block = Block::of(part);
        let is_tall = block.rows.len() > 2 && block.rows.iter().any(|row| row.width() > 2);
        if is_tall && !part.iter().all(|line| numbers(&line.text).is_some_and(|n| n.len() == 2)) {
            blocks.push(block);
        } else {
            short.extend(part.iter().map(|line| (blocks.len().saturating_sub(1), line)));
        }
    }
    for (at, line) in short {
        let block = blocks.get_mut(at)?;
        let (text, row) = (line.text.trim_start(), &block.rows[1]);
        let is_familiar =
            text.chars().take(50).any(|symbol| symbol != ' ' && row.text.contains(symbol));
        let is_pair = numbers(text).is_some_and(|numbers| numbers.len() == 2);
        if !is_rule(text) && !is_pair && is_familiar && line.width() + line.trimmed >= row.width() {
            return None;
        }
        block.numbers.extend(numbers(text).filter(|numbers| numbers.len() <= 4));
    }
    Some(blocks)
}

fn is_rule(text: &str) -> bool {
    text.chars().all(|symbol| text.starts_with(symbol))
}

/// The numbers in a line that has nothing else.
fn numbers(text: &str) -> Option<Vec<usize>> {
    let words = text.split([' ', ',', ';', '\t', '(', ')', '"']).filter(|word| !word.is_empty());
    let numbers: Vec<usize> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    (!numbers.is_empty()).then_some(numbers)
}

/// Whether the numbers count rows or columns from 0 or 1, up or down, maybe by their last digit.
fn counts(numbers: &[usize]) -> bool {
    let rises = |from: usize, to: usize| to.wrapping_sub(from) == 1 || (from, to) == (9, 0);
    numbers.len() > 2
        && (numbers[0] < 2 && numbers.windows(2).all(|pair| rises(pair[0], pair[1]))
            || numbers[numbers.len() - 1] < 2
                && numbers.windows(2).all(|pair| rises(pair[1], pair[0])))
}

/// Whether an outermost line is no row of the maze whose other lines are `inward`.
fn is_surround<'a>(
    line: &Line,
    inward: impl Iterator<Item = &'a Line<'a>>,
    usual: &Line,
    alphabet: &BTreeSet<char>,
) -> bool {
    let (text, width) = (line.text.trim_start(), usual.text.trim_start().chars().count());
    let symbols = || text.chars().filter(|symbol| !" ,;\t\"".contains(*symbol));
    let digits: Option<Vec<usize>> = symbols().map(|c| Some(c.to_digit(10)? as usize)).collect();
    let are_rows_numbers = 4 * usual.text.bytes().filter(u8::is_ascii_hexdigit).count() > width;
    if let Some(digits) = digits {
        let numbers = numbers(text).unwrap_or_default();
        let is_short = numbers.len() <= 2
            && text.len() + 1 < width
            && text.split([' ', ',']).all(|word| word.len() < 5)
            && (text.len() < 3 || text.bytes().any(|byte| !b"01".contains(&byte)));
        let is_tens = line.indent() > Some(8) && digits.is_sorted();
        let is_header = counts(&numbers) || counts(&digits) || is_tens;
        let is_pair = numbers.len() == 2 && !usual.text.contains([' ', ',', ';', '\t']);
        return digits.is_empty() || is_short || is_header || is_pair || !are_rows_numbers;
    }
    let known = symbols().filter(|&symbol| alphabet.contains(&family(symbol))).count();
    let is_hex = are_rows_numbers
        && line.width() == usual.width()
        && symbols().all(|c| c.is_ascii_hexdigit());
    let inward: Vec<usize> =
        inward.filter(|line| !line.is_blank()).take(4).map(Line::width).collect();
    let is_long_rule =
        is_rule(text) && inward.len() > 2 && inward[..3].iter().all(|&other| line.width() > other);
    let is_stub = text.chars().count() < 3 && width > 4 && !text.contains(is_line);
    (3 * known < symbols().count() && !is_hex) || is_long_rule || is_stub
}

/// The run without empty lines at its ends, and without a comment sign before every line.
pub(super) fn uncommented<'a>(run: &[Line<'a>]) -> Vec<Line<'a>> {
    let first = run.iter().position(|line| !line.is_blank()).unwrap_or(0);
    let end = run.iter().rposition(|line| !line.is_blank()).map_or(0, |last| last + 1);
    let mut run = Line::single_spaced(&run[first..end]);
    let is_fence = |line: &Line| ["/*", "*/", "/**", "```"].contains(&line.text.trim());
    run.retain(|line| !is_fence(line));
    let sign = run.first().and_then(|line| line.text.split_whitespace().next()).unwrap_or_default();
    let sign = sign.to_owned();
    let is_sign = ["//", "///", "//!", "#", "*", ">", ";", ";;", "%", "--", "'"].contains(&&*sign);
    let rest = |line: &'_ Line| {
        let rest = line.text.trim_start().strip_prefix(&sign)?;
        (rest.is_empty() || rest.starts_with([' ', '\t']))
            .then(|| rest.get(1..).unwrap_or_default().to_owned())
    };
    let filled = run.iter().filter(|line| !line.is_blank());
    let Some(rests) = filled.map(rest).collect::<Option<Vec<_>>>().filter(|_| is_sign) else {
        return run;
    };
    // Where the sign is the wall as well, it may be a left wall with a passage all along it, or
    // the first of tiles that spaces part. Then no second wall stands right behind it.
    let rests: Vec<&String> = rests.iter().filter(|rest| !rest.is_empty()).collect();
    let is_wall = 2 * rests.iter().filter(|rest| rest.contains(&sign)).count() > rests.len();
    let open = rests.iter().filter(|rest| !rest.trim_start().starts_with(&sign)).count();
    let has_other_end =
        |rest: &&String| rest.contains(char::is_alphabetic) || !rest.ends_with(&sign);
    let is_walled = open == 0 && rests.iter().filter(|rest| !rest.starts_with(&sign)).count() <= 1;
    let is_shut = rests.iter().all(|rest| rest.starts_with(&sign))
        || rests.iter().any(has_other_end)
        || !rests.iter().take(1).chain(rests.last()).all(|rest| is_rule(rest));
    let is_solid = rests.first().is_some_and(|rest| rest.contains(&sign.repeat(2)));
    if !is_wall || sign.len() > 1 || (is_walled && is_shut && is_solid) {
        for line in &mut run {
            line.skip(line.indent().unwrap_or(0) + sign.len());
        }
    }
    run
}

/// Row numbers stand before every row, or before every other where lines lie between the cells.
fn remove_row_numbers(rows: &mut [Line]) {
    let label = |line: &Line| {
        let text = line.text.trim_start();
        let digits = text.bytes().take(8).take_while(u8::is_ascii_digit).count();
        let length = digits + usize::from(text[digits..].starts_with([',', ';', '\t', ':']));
        Some((text[..digits].parse::<usize>().ok()?, line.text.len() - text.len() + length))
    };
    let labels: Vec<_> = rows.iter().map(label).collect();
    let numbers: Vec<usize> = labels.iter().flatten().map(|label| label.0).collect();
    if 2 * numbers.len() + 1 < rows.len() || !counts(&numbers) {
        return;
    }
    let mut starts = rows.iter().zip(&labels).filter_map(|(line, label)| {
        let rest = &line.text[(*label)?.1..];
        Some(line.text.len() - rest.trim_start().len())
    });
    let is_padded = numbers.len() < rows.len() || starts.next() == starts.next_back();
    for (line, (number, end)) in rows.iter_mut().zip(labels).filter_map(|(a, b)| Some((a, b?))) {
        let rest = &line.text[end..];
        let right =
            rest.strip_suffix(&format!(" {number}")).filter(|row| !row.ends_with(char::is_numeric));
        let text = " ".repeat(if is_padded { end } else { 0 }) + right.unwrap_or(rest);
        *line = Line::new(line.number, text.into());
    }
}

/// Tabs that part no fields stand for spaces, up to the stops that line the rows up best.
fn expand_tabs(rows: &mut [Line]) {
    if !rows.iter().any(|line| line.text.contains('\t')) || separator(rows).is_some() {
        return;
    }
    let expanded = |line: &Line, stop: usize| {
        let (mut text, mut column) = (String::new(), 0);
        for symbol in line.text.chars() {
            let count = if symbol == '\t' { stop - column % stop } else { 1 };
            text.extend(std::iter::repeat_n(if symbol == '\t' { ' ' } else { symbol }, count));
            column += count;
        }
        text
    };
    let aligned = |&stop: &usize| {
        let widths: Vec<usize> =
            rows.iter().map(|row| expanded(row, stop).chars().count()).collect();
        widths.windows(2).filter(|pair| pair[0] == pair[1]).count()
    };
    let stop = [1, 2, 4, 8].into_iter().max_by_key(aligned).unwrap_or(8);
    rows.iter_mut().for_each(|row| row.text = expanded(row, stop).into());
}

fn remove_indent(rows: &mut [Line]) {
    let Some((first, rest)) = rows.split_first_mut() else { return };
    let indent = rest.iter().filter_map(Line::indent).min().unwrap_or(0);
    // Pasting often loses the indent of the first line alone.
    let widest = || rest.iter().map(Line::width).max();
    let is_lost = first.indent() < Some(indent) && widest() == Some(first.width() + indent);
    let indent = if is_lost { indent } else { indent.min(first.indent().unwrap_or(0)) };
    first.skip(if is_lost { 0 } else { indent });
    rest.iter_mut().for_each(|row| row.skip(indent));
}
