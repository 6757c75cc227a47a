//! Text as lines that know their number, for messages.

use std::borrow::Cow;

use super::error::{Error, unreadable};

pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if text.trim().is_empty() {
        Err(unreadable("the file is empty"))
    } else if text.contains('\0') && !text.starts_with("%PDF") {
        Err(unreadable(
            "it is neither text (UTF-8, or UTF-16 with a byte-order mark) nor a PNG, PBM, PPM, JPEG, BMP or GIF picture",
        ))
    } else {
        Ok(text)
    }
}

/// One line, without its end and the white space before that.
#[derive(Clone, Debug)]
pub(super) struct Line<'a> {
    pub number: usize,
    pub text: Cow<'a, str>,
    /// How much white space it ended in.
    pub trimmed: usize,
}

impl<'a> Line<'a> {
    pub fn new(number: usize, whole: Cow<'a, str>) -> Self {
        let length = whole.trim_end().len();
        let trimmed = whole.trim_end_matches('\r').len() - length;
        let text = match whole {
            Cow::Borrowed(text) => text[..length].into(),
            Cow::Owned(text) => text[..length].to_owned().into(),
        };
        Self { number, text, trimmed }
    }

    pub fn split(text: Cow<'a, str>) -> Vec<Self> {
        let end = if text.contains('\n') { '\n' } else { '\r' };
        let line = |(text, number)| Self::new(number, text);
        match text {
            Cow::Borrowed(text) => text.split(end).map(Cow::from).zip(1..).map(line).collect(),
            Cow::Owned(text) => {
                text.split(end).map(|text| text.to_owned().into()).zip(1..).map(line).collect()
            }
        }
    }

    /// Leaves out the empty lines that come of doubled line ends.
    pub fn single_spaced(lines: &[Self]) -> Vec<Self> {
        let is_doubled = lines.len() > 3 && lines.iter().skip(1).step_by(2).all(Self::is_blank);
        lines.iter().step_by(1 + usize::from(is_doubled)).cloned().collect()
    }

    pub fn is_blank(&self) -> bool {
        self.text.is_empty()
    }

    pub fn width(&self) -> usize {
        self.text.chars().count()
    }

    pub fn indent(&self) -> Option<usize> {
        self.text.chars().position(|symbol| !symbol.is_whitespace())
    }

    /// Takes off the first `count` characters.
    pub fn skip(&mut self, count: usize) {
        let start = self.text.char_indices().nth(count).map_or(self.text.len(), |(at, _)| at);
        if self.is_blank() {
            self.trimmed = self.trimmed.saturating_sub(count);
        }
        match &mut self.text {
            Cow::Borrowed(text) => *text = &text[start..],
            Cow::Owned(text) => drop(text.drain(..start)),
        }
    }

    pub fn error(&self, cause: impl Into<String>) -> Error {
        Error::Line { number: self.number, cause: cause.into() }
    }

    pub fn wrong_width(&self, width: usize, expected: usize) -> Error {
        self.error(format!("this row has {width} tiles, where {expected} are expected"))
    }
}
