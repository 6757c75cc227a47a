//! A line of text that knows its number, for messages.

use super::Error;

/// One line, without its end and the white space before that.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    pub fn split(text: &'a str) -> Vec<Self> {
        let end = if text.contains('\n') { '\n' } else { '\r' };
        text.split(end)
            .zip(1..)
            .map(|(text, number)| Self { number, text: text.trim_end() })
            .collect()
    }

    /// The spaces with which all lines start.
    pub fn common_indent(lines: &[Self]) -> usize {
        lines
            .iter()
            .filter_map(|line| line.text.chars().position(|symbol| !symbol.is_whitespace()))
            .min()
            .unwrap_or(0)
    }

    pub fn error(&self, cause: impl Into<String>) -> Error {
        Error::Line { number: self.number, cause: cause.into() }
    }

    pub fn wrong_width(&self, width: usize, expected: usize) -> Error {
        self.error(format!("this row has {width} tiles, where {expected} are expected"))
    }
}
