//! Words as areas of ink, to be the outline of a maze.

use maze_core::Point;
use tiny_skia::{FillRule, Mask, Transform};
use unicode_normalization::UnicodeNormalization;

use super::font::{Face, UNITS};
use super::paint::built;
use super::typeface::Typeface;
use crate::Error;

/// The pixels of ink along the size of the type.
const PIXELS: f32 = 512.0;
/// The room between letters, for a space, and between lines, where the type has size 1.
const TRACKING: f64 = 0.11;
const SPACE: f64 = 0.25;
const LEADING: f64 = 0.16;

/// Centred lines of letters that do not touch. The type has size 1, and the ink starts at 0,0.
#[derive(Clone, Debug)]
pub struct Lettering {
    letters: Vec<Letter>,
    size: Point,
}

#[derive(Clone, Debug)]
struct Letter {
    corner: Point,
    ink: Mask,
}

impl Letter {
    /// A letter and its accents, which starts on the baseline. A blank has no ink.
    fn new(typeface: &Typeface, glyphs: &[char]) -> Result<Option<Self>, Error> {
        let (scale, mut pen_x) = (PIXELS / UNITS as f32, 0.0);
        let mut whole = tiny_skia::PathBuilder::new();
        for &glyph in glyphs {
            let place = Transform::from_scale(scale, -scale).pre_translate(pen_x, 0.0);
            let path = built(|pen| typeface.trace(Face::Title, glyph, pen));
            path.and_then(|path| path.transform(place)).inspect(|path| whole.push_path(path));
            pen_x += typeface.advance(Face::Title, glyph);
        }
        let Some(path) = whole.finish() else { return Ok(None) };
        let bounds = path.compute_tight_bounds().unwrap_or(path.bounds());
        if bounds.width().max(bounds.height()) > 8.0 * PIXELS {
            return Err(Error::BadFont("a letter is over eight times the size of its type"));
        }
        let ink = Mask::new(bounds.width().ceil() as u32, bounds.height().ceil() as u32);
        Ok(ink.map(|mut ink| {
            let shift = Transform::from_translate(-bounds.left(), -bounds.top());
            ink.fill_path(&path, FillRule::Winding, false, shift);
            Self { corner: Point::new(0.0, (bounds.top() / PIXELS).into()), ink }
        }))
    }

    fn size(&self) -> Point {
        Point::new(self.ink.width().into(), self.ink.height().into()) * f64::from(PIXELS).recip()
    }

    fn covers(&self, point: Point) -> bool {
        let (Point { x, y }, size) = (point - self.corner, self.size());
        let [column, row] = [x, y].map(|at| (at * f64::from(PIXELS)) as usize);
        (0.0..size.x).contains(&x)
            && (0.0..size.y).contains(&y)
            && self.ink.data()[row * self.ink.width() as usize + column] > 0
    }
}

impl Lettering {
    /// The most letters.
    pub const MOST: usize = 100;

    /// Sets `words` in the first font of a `font_file`, or else in the built-in one.
    ///
    /// # Errors
    /// If there are no letters or too many, one cannot be set, or the file is [no font](Typeface::read).
    pub fn new(words: &str, font_file: Option<&[u8]>) -> Result<Self, Error> {
        // An accent may be typed as a sign of its own, which only the joined form places well.
        let words: String = words.nfc().collect();
        if words.chars().count() > Self::MOST {
            return Err(Error::too_large("the text", format!("{} letters", Self::MOST)));
        }
        let typeface = font_file.map(|file| Typeface::read(file, &words)).transpose()?;
        let typeface = typeface.unwrap_or_default();
        typeface.check(&words)?;

        let (mut letters, mut size) = (Vec::new(), Point::new(0.0, -LEADING));
        for line in words.lines().map(|line| Vec::from_iter(line.trim().chars())) {
            let (mut row, mut x) = (Vec::new(), 0.0);
            for glyphs in line.chunk_by(|_, &next| typeface.advance(Face::Title, next) == 0.0) {
                let is_blank = glyphs[0].is_whitespace();
                let Some(mut letter) = Letter::new(&typeface, glyphs)?.filter(|_| !is_blank) else {
                    x += SPACE;
                    continue;
                };
                (letter.corner.x, x) = (x, x + letter.size().x + TRACKING);
                row.push(letter);
            }
            let Some(top) = row.iter().map(|it| it.corner.y).reduce(f64::min) else { continue };
            let shift = Point::new((TRACKING - x) / 2.0, size.y + LEADING - top);
            for mut letter in row {
                letter.corner = letter.corner + shift;
                let bottom = letter.corner.y + letter.size().y;
                size = Point::new(size.x.max(x - TRACKING), size.y.max(bottom));
                letters.push(letter);
            }
        }
        letters.iter_mut().for_each(|letter| letter.corner.x += size.x / 2.0);
        if letters.is_empty() { Err(Error::NoLetters) } else { Ok(Self { letters, size }) }
    }

    /// The width and height of the ink.
    pub fn size(&self) -> Point {
        self.size
    }

    /// How many letters have ink.
    pub fn count(&self) -> usize {
        self.letters.len()
    }

    /// The number of the letter whose ink lies at `point`.
    pub fn letter_at(&self, point: Point) -> Option<usize> {
        self.letters.iter().position(|letter| letter.covers(point))
    }

    /// The mean thickness of the strokes: twice their area over their outline.
    pub fn stroke(&self) -> f64 {
        let (mut area, mut strokes_met) = (0, 0);
        for Letter { ink, .. } in &self.letters {
            let (pixels, width) = (ink.data(), ink.width() as usize);
            for at in (0..pixels.len()).filter(|&at| pixels[at] > 0) {
                area += 1;
                strokes_met += u32::from(at % width == 0 || pixels[at - 1] == 0);
                strokes_met += u32::from(at < width || pixels[at - width] == 0);
            }
        }
        f64::from(area) / f64::from(strokes_met.max(1)) / f64::from(PIXELS)
    }
}
