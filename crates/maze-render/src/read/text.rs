//! Finds the maze in a text, and tells which kind it is.

use super::{Error, Line, TileMap};
use super::{blocks, lines as lines_reader, matrix};

/// One way to draw a maze in characters.
struct Kind {
    name: &'static str,
    /// The characters that give it away.
    is_typical: fn(char) -> bool,
    knows: fn(char) -> bool,
    read: fn(&[Line]) -> Result<TileMap, Error>,
}

const KINDS: [Kind; 3] = [
    Kind {
        name: "+---+",
        is_typical: lines_reader::is_wall,
        knows: lines_reader::knows,
        read: lines_reader::read,
    },
    Kind {
        name: "#",
        is_typical: |symbol| matches!(symbol, '#' | '█'),
        knows: blocks::knows,
        read: blocks::read,
    },
    Kind {
        name: "0 and 1",
        is_typical: |symbol| matches!(symbol, '0' | '1'),
        knows: matrix::knows,
        read: matrix::read,
    },
];

impl Kind {
    fn is_row(&self, line: &Line) -> bool {
        line.text.contains(self.is_typical) && line.text.chars().all(self.knows)
    }

    /// Whether the line is a row, or one with a slip in it that must not pass for a title.
    fn is_nearly_row(&self, line: &Line, like: &Line) -> bool {
        let length = line.text.chars().count();
        let unknown = line.text.chars().filter(|&symbol| !(self.knows)(symbol)).count();
        let is_of_marks = unknown == 0 && !line.text.is_empty() && line.text.contains('.');
        let typical = line.text.chars().filter(|&symbol| (self.is_typical)(symbol)).count();
        let (is_slip, is_as_long) =
            (unknown <= 1 + length / 20, length.abs_diff(like.text.chars().count()) <= 1);
        let is_framed =
            line.text.trim_start().starts_with(self.is_typical) && 5 * typical >= length;
        (is_as_long && (is_of_marks || typical > 0) && is_slip)
            || (is_framed && length >= like.text.chars().count() && !has_words(line))
            || (is_framed && 2 * typical > length && length > like.text.chars().count())
    }

    /// From the first row to the last: all but a title above and a caption below.
    fn body<'a>(&self, lines: &'a [Line<'a>]) -> Option<&'a [Line<'a>]> {
        let (first, last) = (
            lines.iter().position(|line| self.is_row(line))?,
            lines.iter().rposition(|line| self.is_row(line))?,
        );
        // A rule or banner that words part from the maze belongs to the title.
        let is_words = |line: &Line| {
            !line.text.is_empty()
                && !line.text.chars().all(self.knows)
                && !self.is_nearly_row(line, &lines[last])
        };
        let banner = lines[first..=last].iter().take(8).rposition(is_words).filter(|&words| {
            lines[first..first + words].iter().filter(|line| self.is_row(line)).count() <= 1
                && last > first + words + 2
        });
        let first = banner.map_or(Some(first), |words| {
            (first + words..=last).find(|&at| self.is_row(&lines[at]))
        })?;
        let before = lines[..first]
            .iter()
            .rev()
            .take_while(|line| self.is_nearly_row(line, &lines[first]))
            .count();
        let after = lines[last + 1..]
            .iter()
            .take_while(|line| self.is_nearly_row(line, &lines[last]))
            .count();
        Some(&lines[first - before..=last + after])
    }
}

/// Three different letters in a row are no marks.
fn has_words(line: &Line) -> bool {
    let is_word = |word: &str| word.chars().collect::<std::collections::BTreeSet<_>>().len() >= 3;
    line.text.split(|symbol: char| !symbol.is_alphabetic()).any(is_word)
}

/// Leaves out a title in a box, which an empty line parts from the maze.
fn below_banner<'a>(lines: &'a [Line<'a>]) -> &'a [Line<'a>] {
    let words = lines.iter().take(8).position(has_words);
    let end = words.and_then(|words| {
        (words + 1..words + 4).find(|&at| lines.get(at).is_some_and(|line| line.text.is_empty()))
    });
    let is_tall =
        |&end: &usize| lines[end..].iter().filter(|line| !line.text.is_empty()).count() >= 3;
    let is_boxed = |&end: &usize| {
        words.is_some_and(|words| words > 0 && lines[words - 1].text == lines[end - 1].text)
    };
    &lines[end.filter(is_tall).filter(is_boxed).unwrap_or(0)..]
}

pub(super) fn read(lines: &[Line]) -> Result<TileMap, Error> {
    let lines = below_banner(lines);
    let sample = || lines.iter().filter(|line| !line.text.is_empty()).take(60);
    let score = |kind: &&Kind| -> usize {
        let typical =
            |line: &Line| line.text.chars().filter(|&symbol| (kind.is_typical)(symbol)).count();
        sample().filter(|line| kind.is_row(line)).map(typical).sum()
    };
    let kind = KINDS.iter().max_by_key(score).unwrap_or(&KINDS[0]);
    let Some(body) = kind.body(lines).filter(|body| {
        body.iter().filter(|line| kind.is_row(line)).count() > 1 || body[0].text.len() > 2
    }) else {
        return Err(match sample().find(|line| line.text.contains(|symbol| ('\u{2800}'..='\u{28ff}').contains(&symbol))) {
            Some(line) => line.error("braille is written but not read; save this shape as JSON"),
            None => lines[0].error("no maze starts here or below; expected +---+ lines, # walls, a grid of 0 and 1, JSON or a Moving AI map"),
        });
    };
    for line in body {
        if let Some((symbol, column)) =
            line.text.chars().zip(1..).find(|&(symbol, _)| !(kind.knows)(symbol))
        {
            return Err(line.error(format!(
                "{symbol:?} in column {column} has no meaning in a maze of {}",
                kind.name
            )));
        }
    }

    let groups: Vec<&[Line]> =
        body.split(|line| line.text.is_empty()).filter(|group| !group.is_empty()).collect();
    let is_whole_maze = |group: &&[Line]| {
        group.len() >= 3
            && (kind.read)(group).is_ok_and(|map| map.is_lattice() && !map.has_stairs())
    };
    if groups.len() > 1 && groups.iter().all(is_whole_maze) {
        return Err(groups[1][0].error("a second maze starts here; give one maze at a time"));
    }
    (kind.read)(body)
}
