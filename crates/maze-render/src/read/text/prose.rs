//! Tells the lines that are words from those that may be rows of a maze.

use super::lines::family;
use crate::read::line::Line;

/// The runs of lines between titles, captions and other words.
pub(super) fn between(mut lines: Vec<Line>) -> Vec<Vec<Line>> {
    let wordy: Vec<bool> = lines.iter().map(|line| word(&line.text).is_some()).collect();
    let mut is_prose = wordy.clone();
    for at in (0..lines.len()).filter(|&at| wordy[at]) {
        for other in [at.wrapping_sub(1), at + 1] {
            let is_row = is_prose[at] && is_prose.get(other) == Some(&false);
            if let Some(row) = is_row.then(|| as_row(&lines[at].text, &lines[other].text)).flatten()
            {
                (lines[at], is_prose[at]) = (Line::new(lines[at].number, row.into()), false);
            }
        }
    }
    let mut runs = vec![Vec::new()];
    for (line, is_prose) in lines.into_iter().zip(is_prose) {
        match runs.last_mut() {
            Some(run) if !is_prose => run.push(line),
            _ => runs.push(Vec::new()),
        }
    }
    runs
}

/// The first run of three different letters, unless the line is hexadecimal or repeats a few words.
pub(super) fn word(text: &str) -> Option<&str> {
    // Most rows have no letter at all. Box drawing and blocks, which start with 0xe2, are none.
    let may_be_letter = |byte: u8| byte.is_ascii_alphabetic() | ((byte >= 0xc3) & (byte != 0xe2));
    if !text.bytes().fold(false, |found, byte| found | may_be_letter(byte))
        || text.bytes().all(|byte| byte.is_ascii_hexdigit() || b" ,".contains(&byte))
    {
        return None;
    }
    let is_word = |word: &&str| {
        let mut letters = word.chars();
        let first = letters.next();
        let second = letters.find(|&letter| Some(letter) != first);
        letters.any(|letter| ![first, second].contains(&Some(letter)))
    };
    let mut words: Vec<&str> = text.split(|c: char| !c.is_alphabetic()).filter(is_word).collect();
    let (first, count) = (words.first().copied(), words.len());
    words.sort_unstable();
    words.dedup();
    first.filter(|_| count < 4 || words.len() > 3 || 2 * words.len() > count)
}

/// The row in a line with a word, if it is one like `neighbour`: its letters are tiles, or the
/// word is a remark beside it.
fn as_row(text: &str, neighbour: &str) -> Option<String> {
    let symbols: std::collections::BTreeSet<char> = neighbour.chars().map(family).collect();
    let is_familiar = |part: &str| {
        let (known, unknown): (Vec<_>, Vec<_>) = part
            .chars()
            .filter(|&symbol| symbol != ' ')
            .partition(|symbol| symbols.contains(&family(*symbol)));
        known.len() >= unknown.len().max(2)
    };
    // One bad field does not make a title of a row.
    let fields = |line| str::split(line, [',', ';', '\t']).map(str::trim);
    let is_tile = |field: &&str| field.chars().count() == 1 && is_familiar(&field.repeat(2));
    let count = fields(neighbour).count();
    if count > 3
        && fields(text).count() == count
        && 2 * fields(text).filter(is_tile).count() > count
    {
        return Some(text.into());
    }
    let width = neighbour.chars().count();
    match text.char_indices().nth(width) {
        None => (text.chars().count() == width && is_familiar(word(text)?)).then(|| text.into()),
        Some((end, next)) => {
            let row = &text[..end];
            (next.is_whitespace() && word(row).is_none() && is_familiar(row)).then(|| row.into())
        }
    }
}
