//! The built-in font, DejaVu Sans. Its notice is in LICENSE-FONT.

use std::sync::LazyLock;

use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::GlyphMetrics;
use skrifa::outline::{DrawSettings, OutlineGlyphCollection, OutlinePen};
use skrifa::{FontRef, MetadataProvider};

/// The side of the square in which outlines are given.
pub const UNITS: f64 = 2048.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Face {
    Regular,
    Bold,
    /// Bold, unless the document has a typeface of its own with the letter.
    Title,
}

struct Tables {
    letters: Charmap<'static>,
    metrics: GlyphMetrics<'static>,
    outlines: OutlineGlyphCollection<'static>,
}

static FACES: LazyLock<[Tables; 2]> = LazyLock::new(|| {
    [dejavu::sans::regular(), dejavu::sans::bold()].map(|bytes| {
        let font = FontRef::new(bytes).expect("the built-in font is valid");
        let metrics = font.glyph_metrics(Size::unscaled(), LocationRef::default());
        Tables { letters: font.charmap(), metrics, outlines: font.outline_glyphs() }
    })
});

/// Letters are laid left to right, so scripts that run the other way cannot be set.
pub fn runs_leftwards(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

impl Face {
    fn tables(self) -> &'static Tables {
        &FACES[usize::from(self != Self::Regular)]
    }

    /// The glyph of `letter`, or the font's empty box.
    fn glyph(self, letter: char) -> skrifa::GlyphId {
        self.tables().letters.map(letter).unwrap_or_default()
    }

    /// Whether the font has `letter`.
    pub fn has(self, letter: char) -> bool {
        self.glyph(letter) != skrifa::GlyphId::NOTDEF
    }

    /// How far `letter` moves the pen, in [`UNITS`].
    pub fn advance(self, letter: char) -> f32 {
        self.tables().metrics.advance_width(self.glyph(letter)).unwrap_or(0.0)
    }

    /// The width of `text` at a size of 1. An empty sum is minus zero, which must not be divided by.
    pub fn width(self, text: &str) -> f64 {
        text.chars().map(|letter| f64::from(self.advance(letter))).sum::<f64>().abs() / UNITS
    }

    /// Draws `letter` in [`UNITS`], with y upwards.
    pub fn trace(self, letter: char, pen: &mut impl OutlinePen) {
        if let Some(outline) = self.tables().outlines.get(self.glyph(letter)) {
            let settings = DrawSettings::unhinted(Size::unscaled(), LocationRef::default());
            outline.draw(settings, pen).expect("the built-in font is valid");
        }
    }
}
