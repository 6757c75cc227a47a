//! Finds the rows in a literal of Python, C, Java, JSON or NumPy, on one line or many.

use super::prose::word;
use crate::read::line::Line;

/// The rows in plain form, if the text has such a literal. A row is an innermost list, or a string
/// of tiles. Each outer list ends in an empty line.
pub(super) fn rows(lines: &[Line]) -> Option<Vec<Line<'static>>> {
    if !lines.iter().any(|line| ['[', '{', '(', '"', '\''].iter().any(|&c| line.text.contains(c))) {
        return None;
    }
    let mut rows = Vec::new();
    // The fields of the innermost list, while it holds no other.
    let mut list: Option<Vec<&str>> = None;
    let (mut depth, mut in_rows) = (0_usize, 0);
    for line in lines {
        let mut push = |text: String| rows.push(Line::new(line.number, text.into()));
        let mut rest = line.text.trim_start();
        while let Some(symbol) = rest.chars().next() {
            let mut length = symbol.len_utf8();
            match symbol {
                '[' | '{' | '(' => (list, depth) = (Some(Vec::new()), depth + 1),
                ']' | '}' | ')' => {
                    match list.take() {
                        Some(fields) if fields.len() > 1 => {
                            in_rows += usize::from(fields.len() > 2);
                            push(fields.join(","));
                        }
                        Some(_) => {}
                        None => push(String::new()),
                    }
                    depth = depth.saturating_sub(1);
                }
                '"' | '\'' => {
                    let Some((string, _)) = rest[1..].split_once(symbol) else { break };
                    length = string.len() + 2;
                    let is_key = rest[length..].starts_with(':');
                    let is_row = string.chars().nth(2).is_some() && !string.contains('\u{fe0f}');
                    let is_name = string.parse::<f64>().is_ok_and(|_| string.contains('.'))
                        || word(string).is_some_and(|word| 2 * word.len() > string.len());
                    if is_row && !is_name && !is_key {
                        string
                            .split("\\n")
                            .filter(|row| !row.is_empty())
                            .for_each(|row| push(row.into()));
                        (list, in_rows) = (None, in_rows + 1 + string.matches("\\n").count());
                    } else if let Some(fields) = list.as_mut().filter(|_| !is_key) {
                        fields.push(string);
                    }
                }
                '#' | '/' if depth > 0 && list.as_ref().is_none_or(|_| rest.starts_with("//")) => {
                    break;
                }
                ',' | ' ' | '\t' => {}
                _ => {
                    length = rest.find(|c| " \t,[]{}()\"'".contains(c)).unwrap_or(rest.len());
                    list.iter_mut().for_each(|fields| fields.push(&rest[..length]));
                }
            }
            rest = &rest[length..];
        }
    }
    // Brackets in a title make no literal, and neither do brackets that are tiles.
    let is_pair = |rows: &[Line]| rows.iter().all(|row| row.width() > 2);
    let plain = lines.iter().filter(|line| line.width() > 2 && word(&line.text).is_none());
    let bare =
        plain.filter(|line| !line.text.contains(['[', ']', '{', '}', '(', ')', '"', '\'', ',']));
    (in_rows > 1 && rows.windows(2).any(is_pair) && bare.count() < in_rows).then_some(rows)
}
