//! Takes off what programs and spreadsheets put round the tiles of a text.

use super::Line;

/// The rows in plain form, each with the number of its line, if the text needs any tidying.
pub(super) fn rows(lines: &[Line]) -> Option<Vec<(usize, String)>> {
    nested_list(lines).or_else(|| parted_blocks(lines)).or_else(|| decimals(lines))
}

/// A list of lists in a program, with any line breaks: `maze = [[1, 0], [0, 1]]`.
fn nested_list(lines: &[Line]) -> Option<Vec<(usize, String)>> {
    let first = lines.iter().take(20).position(|line| line.text.contains('['))?;
    let (mut rows, mut row, mut depth) = (Vec::new(), None, 0);
    for (number, symbol) in
        lines[first..].iter().flat_map(|line| line.text.chars().map(|symbol| (line.number, symbol)))
    {
        match (symbol, &mut row) {
            ('[', _) => (depth, row) = (depth + 1, Some((number, String::new()))),
            (']', _) if depth == 0 => return None,
            (']', row) => {
                rows.extend(row.take().filter(|(_, text)| depth > 1 && !text.is_empty()));
                depth -= 1;
            }
            ('\'' | '"', _) | (_, None) => {}
            (_, Some((_, text))) => text.push(symbol),
        }
    }
    let tidy = |text: &str| {
        if text.contains('#') {
            fields(&text.replace(", ", ","), ',')
        } else {
            Some(text.trim().into())
        }
    };
    let rows: Option<Vec<_>> =
        rows.iter().map(|(number, text)| Some((*number, tidy(text)?))).collect();
    rows.filter(|rows| rows.len() > 1)
}

/// One character for each field, and a space for an empty one.
fn fields(text: &str, separator: char) -> Option<String> {
    let symbol = |field: &str| {
        (field.trim().chars().count() <= 1).then(|| field.trim().chars().next().unwrap_or(' '))
    };
    text.split(separator).map(symbol).collect()
}

/// `#` text with something between every two tiles, as `# # #` or `#,,#` has.
fn parted_blocks(lines: &[Line]) -> Option<Vec<(usize, String)>> {
    let is_row = |line: &&Line| line.text.matches('#').nth(1).is_some();
    let first = lines.iter().take(20).find(|line| line.text.matches('#').nth(3).is_some())?;
    let separator = [',', ';', '\t'].into_iter().find(|&separator| first.text.contains(separator));
    let indent = first.text.chars().position(|symbol| symbol == '#')? % 2;
    let row = |line: &Line| match separator {
        Some(separator) => fields(line.text, separator),
        None => {
            let symbols = || line.text.chars().skip(indent);
            symbols()
                .skip(1)
                .step_by(2)
                .all(|symbol| symbol == ' ')
                .then(|| symbols().step_by(2).collect())
        }
    };
    let tidy = |line: &Line| {
        Some((
            line.number,
            if is_row(&line) { row(line)? } else { row(line).unwrap_or(line.text.into()) },
        ))
    };
    lines.iter().map(tidy).collect()
}

/// Digits that were saved as `1.0` or `1.000e+00`.
fn decimals(lines: &[Line]) -> Option<Vec<(usize, String)>> {
    let digit = |word: &str| {
        let number = word
            .parse::<f64>()
            .ok()
            .filter(|number| word.contains('.') && number.fract() == 0.0)?;
        char::from_digit(number as u32, 10).filter(|_| number >= 0.0)
    };
    let row = |line: &Line| -> Option<String> {
        line.text.split([' ', ',', ';', '\t']).filter(|word| !word.is_empty()).map(digit).collect()
    };
    lines.iter().take(20).filter_map(row).find(|row| row.len() > 2)?;
    Some(lines.iter().map(|line| (line.number, row(line).unwrap_or(line.text.into()))).collect())
}
