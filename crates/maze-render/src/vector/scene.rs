//! A drawing as a list of elements, which every vector and painted format is written from.

use maze_core::Point;

use super::font::Face;
use super::path::Path;
use crate::Colour;

/// A finished drawing, such as a sheet or a chart.
#[derive(Clone, Debug)]
pub struct Scene {
    pub(crate) size: Point,
    pub(crate) background: Colour,
    /// Whether the background is left out.
    pub(crate) is_clear: bool,
    /// Its scale on paper.
    #[cfg_attr(not(feature = "pdf"), expect(dead_code))]
    pub(crate) points_per_pixel: f64,
    pub(crate) elements: Vec<(Colour, Element)>,
    /// Whether patches meet between pixels with no wall to hide the seam.
    pub(crate) has_bare_seams: bool,
    /// What a reader must know of it.
    pub(crate) note: Option<&'static str>,
}

#[derive(Clone, Debug)]
pub(crate) enum Element {
    Fill(Path),
    /// A fill with hard edges, so that no seam shows where two meet.
    Patch(Path),
    Stroke {
        path: Path,
        width: f64,
        is_round: bool,
    },
    /// `at` is the left end of the baseline.
    Text {
        at: Point,
        size: f64,
        face: Face,
        text: String,
    },
}

impl Element {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Fill(path) | Self::Patch(path) | Self::Stroke { path, .. } => Some(path),
            Self::Text { .. } => None,
        }
    }
}

/// How a label is set.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Type {
    pub size: f64,
    pub face: Face,
    pub colour: Colour,
}

/// The share of a label's width that lies left of its anchor.
pub(crate) const LEFT: f64 = 0.0;
pub(crate) const CENTRE: f64 = 0.5;
pub(crate) const RIGHT: f64 = 1.0;

impl Type {
    pub const fn new(size: f64, face: Face, rgb: u32) -> Self {
        Self { size, face, colour: Colour::hex(rgb) }
    }

    pub fn width(self, text: &str) -> f64 {
        self.face.width(text) * self.size
    }

    /// The same type, made smaller if `text` would be wider than `room`.
    pub fn fitted(self, text: &str, room: f64) -> Self {
        Self { size: self.size * (room / self.width(text)).min(1.0), ..self }
    }

    /// Breaks `text` at spaces into lines no wider than `room`.
    pub fn wrap(self, text: &str, room: f64) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            match lines.last_mut() {
                Some(line) if self.width(&format!("{line} {word}")) <= room => {
                    *line += &format!(" {word}")
                }
                _ => lines.push(word.into()),
            }
        }
        lines
    }
}

impl Scene {
    pub(crate) fn new(size: Point, background: Colour) -> Self {
        Self {
            size,
            background,
            is_clear: false,
            points_per_pixel: 1.0,
            elements: Vec::new(),
            has_bare_seams: false,
            note: None,
        }
    }

    pub(crate) fn fill(&mut self, path: Path, colour: Colour) {
        self.elements.push((colour, Element::Fill(path)));
    }

    pub(crate) fn patch(&mut self, path: Path, colour: Colour) {
        self.elements.push((colour, Element::Patch(path)));
    }

    pub(crate) fn stroke(&mut self, path: Path, width: f64, colour: Colour) {
        self.elements.push((colour, Element::Stroke { path, width, is_round: true }));
    }

    pub(crate) fn line(&mut self, from: Point, to: Point, width: f64, colour: Colour) {
        self.stroke(Path::polyline([from, to]), width, colour);
    }

    /// Sets `text` in lines from the corner `at` down, each `leading` times the type's size,
    /// and gives their height.
    pub(crate) fn paragraph(
        &mut self,
        text: &str,
        at: Point,
        room: f64,
        kind: Type,
        leading: f64,
    ) -> f64 {
        let mut height = 0.0;
        for line in kind.wrap(text, room) {
            self.label(
                &line,
                at + Point::new(0.0, height + kind.size),
                LEFT,
                kind.fitted(&line, room),
            );
            height += (leading * kind.size).round();
        }
        height
    }

    pub(crate) fn label(&mut self, text: &str, at: Point, anchor: f64, kind: Type) {
        let at = at - Point::new(anchor * kind.width(text), 0.0);
        self.elements.push((
            kind.colour,
            Element::Text { at, size: kind.size, face: kind.face, text: text.into() },
        ));
    }
}
