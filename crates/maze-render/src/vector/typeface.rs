//! The letters of some words, taken from a font file.

use std::collections::BTreeMap;

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::outline::pen::PathElement;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::font::{Face, UNITS, runs_leftwards};
use crate::Error;

/// The glyphs that a title or an outline needs. Those that it lacks come from the built-in bold
/// font, so the default is that font alone.
#[derive(Clone, Debug, Default)]
pub struct Typeface(BTreeMap<char, Glyph>);

#[derive(Clone, Debug)]
struct Glyph {
    advance: f32,
    outline: Vec<PathElement>,
}

impl Typeface {
    /// Takes the glyphs of `words` from a TrueType or OpenType file, or the first font of a collection.
    ///
    /// # Errors
    /// If the file is no such font, is damaged, or has no outlines.
    pub fn read(file: &[u8], words: &str) -> Result<Self, Error> {
        let font = FontRef::from_index(file, 0).map_err(|_| match file.starts_with(b"wOF") {
            true => Error::BadFont("it is packed for the web; use its .ttf or .otf file"),
            false => Error::BadFont("it is no TrueType or OpenType font (.ttf, .otf or .ttc)"),
        })?;
        let damaged = || Error::BadFont("it is damaged or cut short");
        let mut tables = font.table_directory().table_records().iter();
        if tables.any(|table| font.table_data(table.tag()).is_none() && table.length() > 0) {
            return Err(damaged());
        }
        let (size, plain) = (Size::new(UNITS as f32), LocationRef::default());
        let (letters, outlines) = (font.charmap(), font.outline_glyphs());
        if outlines.format().is_none() || !letters.has_map() {
            return Err(Error::BadFont("it has no outlines of Unicode letters"));
        }
        let (metrics, mut glyphs) = (font.glyph_metrics(size, plain), BTreeMap::new());
        for letter in words.chars() {
            let Some(id) = letters.map(letter).filter(|&id| id != GlyphId::NOTDEF) else {
                continue;
            };
            let mut outline = Vec::new();
            let glyph = outlines.get(id).ok_or_else(damaged)?;
            glyph.draw((size, plain), &mut outline).map_err(|_| damaged())?;
            let advance = metrics.advance_width(id).ok_or_else(damaged)?;
            // A colour font keeps its pictures elsewhere, and has empty outlines.
            if !outline.is_empty() {
                glyphs.insert(letter, Glyph { advance, outline });
            }
        }
        Ok(Self(glyphs))
    }

    /// Fails with the first letter of `words` that cannot be set.
    pub(crate) fn check(&self, words: &str) -> Result<(), Error> {
        let has = |letter| self.0.contains_key(&letter) || Face::Title.has(letter);
        words.chars().filter(|letter| !letter.is_whitespace()).try_for_each(|letter| match () {
            () if runs_leftwards(letter) => Err(Error::RunsLeftwards(letter)),
            () if letter.is_control() || !has(letter) => Err(Error::MissingLetter(letter)),
            () => Ok(()),
        })
    }

    fn own(&self, face: Face, letter: char) -> Option<&Glyph> {
        self.0.get(&letter).filter(|_| face == Face::Title || !face.has(letter))
    }

    /// As [`Face::advance`].
    pub(crate) fn advance(&self, face: Face, letter: char) -> f32 {
        self.own(face, letter).map_or_else(|| face.advance(letter), |glyph| glyph.advance)
    }

    /// As [`Face::trace`].
    pub(crate) fn trace(&self, face: Face, letter: char, pen: &mut impl OutlinePen) {
        let Some(glyph) = self.own(face, letter) else { return face.trace(letter, pen) };
        for &step in &glyph.outline {
            match step {
                PathElement::MoveTo { x, y } => pen.move_to(x, y),
                PathElement::LineTo { x, y } => pen.line_to(x, y),
                PathElement::QuadTo { cx0, cy0, x, y } => pen.quad_to(cx0, cy0, x, y),
                PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => {
                    pen.curve_to(cx0, cy0, cx1, cy1, x, y)
                }
                PathElement::Close => pen.close(),
            }
        }
    }

    /// As [`Face::width`].
    #[cfg(feature = "pdf")]
    pub(crate) fn width(&self, face: Face, text: &str) -> f64 {
        text.chars().map(|it| f64::from(self.advance(face, it))).sum::<f64>().abs() / UNITS
    }

    /// Breaks a title into lines no wider than `room` at a size of 1: at spaces, and within a word
    /// that is longer than a line, as Chinese is.
    #[cfg(feature = "pdf")]
    pub(crate) fn wrap(&self, title: &str, room: f64) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        let mut put = |joint: &str, piece: &str| match lines.last_mut() {
            Some(line) if self.width(Face::Title, &format!("{line}{joint}{piece}")) <= room => {
                line.extend([joint, piece])
            }
            _ => lines.push(piece.into()),
        };
        for word in title.split_whitespace() {
            if self.width(Face::Title, word) <= room {
                put(" ", word);
                continue;
            }
            for (at, letter) in word.char_indices() {
                put(if at == 0 { " " } else { "" }, &letter.to_string());
            }
        }
        lines
    }
}
