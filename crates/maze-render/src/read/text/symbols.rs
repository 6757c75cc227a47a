//! Cuts rows of text into symbols: fields, words, characters or runs of characters.

use std::collections::HashMap;

use super::marks;
use crate::read::error::Error;
use crate::read::line::Line;

/// Rows of symbols. An ASCII character is its own number, and others are numbered from 128.
#[derive(Default)]
pub(super) struct Symbols {
    pub rows: Vec<Vec<u8>>,
    /// Whether rows may be short because their last tiles were white space.
    pub may_be_trimmed: bool,
    names: Vec<String>,
    spellings: HashMap<String, u8>,
}

/// What parts the fields of the rows, if anything but spaces does.
pub(super) fn separator(lines: &[Line]) -> Option<char> {
    let first = lines.first()?.text.trim();
    let is_field = |field: &str| is_one_symbol(field.trim().trim_matches('"'), usize::MAX);
    [',', ';', '\t', '|'].into_iter().find(|&separator| {
        first.matches(separator).nth(1).is_some() && first.split(separator).all(is_field)
    })
}

/// Whether a field is one character, a number of at most `digits` digits, or a word.
fn is_one_symbol(field: &str, digits: usize) -> bool {
    let is_number =
        || field.parse::<f64>().is_ok() && (field.len() <= digits || field.contains('.'));
    characters(field).nth(1).is_none() || is_number() || super::prose::word(field) == Some(field)
}

/// The characters that take room: an emoji counts without its style and skin tone.
fn characters(text: &str) -> impl Iterator<Item = char> {
    text.chars()
        .filter(|symbol| !matches!(symbol, '\u{fe0e}' | '\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}'))
}

impl Symbols {
    pub fn of(lines: &[Line]) -> Result<Self, Error> {
        let (separator, first) = (separator(lines), &lines[0].text);
        let word_count = first.split_whitespace().count();
        let has_words =
            |line: &Line| line.is_blank() || line.text.split_whitespace().count() == word_count;
        let are_words = word_count > 2
            && first.split_whitespace().all(|word| is_one_symbol(word, 3))
            && (lines.iter().take(3).any(|line| line.text.contains('0'))
                || lines.iter().all(has_words));
        let may_be_trimmed = separator.map_or(!are_words, |separator| separator == '\t');
        let mut symbols = Self { may_be_trimmed, ..Self::default() };
        for line in lines {
            let (text, mut buffer) = (&*line.text, [0; 4]);
            let row: Option<Vec<u8>> = match separator {
                _ if text.is_empty() => Some(Vec::new()),
                Some(separator) => {
                    // A separator that opens or ends the first row opens or ends them all.
                    let opens = separator == '|' && first.starts_with('|');
                    let text = text.strip_prefix('|').filter(|_| opens).unwrap_or(text);
                    let text = text
                        .strip_suffix(separator)
                        .filter(|_| first.ends_with(separator))
                        .unwrap_or(text);
                    text.split(separator).map(|field| symbols.number(field)).collect()
                }
                None if are_words => {
                    text.split_whitespace().map(|word| symbols.number(word)).collect()
                }
                None if text.is_ascii() => Some(text.into()),
                None => {
                    let mut last = (' ', Some(b' '));
                    let number = |symbol: char| {
                        if symbol != last.0 && !symbol.is_ascii() {
                            last = (symbol, symbols.number(symbol.encode_utf8(&mut buffer)));
                        }
                        if symbol.is_ascii() { Some(symbol as u8) } else { last.1 }
                    };
                    characters(text).map(number).collect()
                }
            };
            symbols.rows.push(
                row.ok_or_else(|| line.error("it has too many different symbols for a maze"))?,
            );
        }
        if separator.is_none() && !are_words {
            let width = symbols.rows[0].len();
            for (row, line) in symbols.rows.iter_mut().zip(lines) {
                // A line of spaces as long as the others is a row.
                row.resize(
                    if row.is_empty() && line.trimmed >= width { width } else { row.len() },
                    b' ',
                );
            }
            symbols.join_runs();
        }
        Ok(symbols)
    }

    #[inline]
    fn number(&mut self, field: &str) -> Option<u8> {
        match field.as_bytes() {
            &[byte] => Some(byte),
            _ => self.spellings.get(field).copied().or_else(|| self.add(field)),
        }
    }

    /// `1`, `"1"` and `1.000e+00` are one symbol, and an empty field is a space.
    fn add(&mut self, field: &str) -> Option<u8> {
        let name: String = characters(field.trim().trim_matches('"').trim()).collect();
        let name = name.parse::<f64>().map_or(name, |number| number.to_string());
        let number = match name.as_bytes() {
            [] => b' ',
            &[byte] => byte,
            _ => {
                let known = self.names.iter().position(|other| *other == name);
                self.names.extend(known.is_none().then_some(name));
                u8::try_from(128 + known.unwrap_or(self.names.len() - 1)).ok()?
            }
        };
        self.spellings.insert(field.into(), number);
        Some(number)
    }

    pub fn name(&self, symbol: u8) -> String {
        match symbol.checked_sub(128) {
            Some(at) => self.names[usize::from(at)].clone(),
            None => char::from(symbol).into(),
        }
    }

    /// The symbols that occur, each with its count, the commonest first.
    pub fn census(&self) -> Vec<(u8, usize)> {
        let mut counts = [[0; 256]; 4];
        for row in &self.rows {
            row.iter().enumerate().for_each(|(x, &symbol)| counts[x % 4][usize::from(symbol)] += 1);
        }
        let count =
            |symbol: u8| (symbol, counts.iter().map(|counts| counts[usize::from(symbol)]).sum());
        let mut census: Vec<(u8, usize)> = (0..=255).map(count).filter(|pair| pair.1 > 0).collect();
        census.sort_by_key(|pair| std::cmp::Reverse(pair.1));
        census
    }

    /// Makes one symbol of each run of characters, if tiles are drawn several characters wide.
    fn join_runs(&mut self) {
        let rows = &self.rows;
        let top = rows[0].len();
        // Beside emoji, which are two columns wide, floor is two spaces.
        let halved = |row: &Vec<u8>| -> Vec<u8> {
            let runs = row.chunk_by(|a, b| (*a, *b) == (b' ', b' '));
            runs.flat_map(|run| &run[..run.len().div_ceil(2)]).copied().collect()
        };
        if rows[0].iter().any(|&symbol| symbol >= 128)
            && rows.iter().any(|row| row.len() > top + 2)
            && rows.windows(2).filter(|two| halved(&two[0]).len() != halved(&two[1]).len()).count()
                <= 4
        {
            self.rows = rows.iter().map(halved).collect();
            return;
        }
        let Some(width) = (2..=4).rev().find(|&width| has_runs(rows, width)) else { return };
        let is_end: Vec<bool> =
            (0..128).map(|symbol| marks::end(&self.name(symbol)).is_some()).collect();
        let symbol = |run: &[u8]| {
            let end = run.iter().find(|&&symbol| is_end.get(usize::from(symbol)) == Some(&true));
            *end.or(run.iter().find(|&&symbol| symbol != b' ')).unwrap_or(&b' ')
        };
        self.rows = rows.iter().map(|row| row.chunks(width).map(symbol).collect()).collect();
    }
}

/// Whether the characters of the first run only ever occur as that whole run, beside other runs.
fn has_runs(rows: &[Vec<u8>], width: usize) -> bool {
    let first = rows[0].chunks(width).find(|run| !run.trim_ascii().is_empty());
    let first = first.unwrap_or_default().trim_ascii_end();
    let is_first = |run: &[u8]| run.trim_ascii_end() == first;
    let fits = |run: &[u8]| is_first(run) || run.iter().all(|c| *c == b' ' || !first.contains(c));
    let is_mixed =
        |row: &Vec<u8>| row.chunks(width).any(is_first) && !row.chunks(width).all(is_first);
    // A map whose rows come in pairs as well is a map of small tiles, whatever its marks.
    let are_alike =
        |a: &[u8], b: &[u8]| a.chunks(width).map(is_first).eq(b.chunks(width).map(is_first));
    let is_scaled =
        || rows.chunks(width).all(|same| same.iter().all(|row| are_alike(row, &same[0])));
    rows[0].len() > 2 * width
        && rows.iter().all(|row| row.chunks(width).all(fits))
        && rows.iter().any(is_mixed)
        && !is_scaled()
}
