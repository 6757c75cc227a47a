//! Paints a scene in anti-aliased pixels, a band at a time.

use std::ops::Range;

use skrifa::outline::OutlinePen;
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};

use super::font::UNITS;
use super::scene::{Element, Scene};
use crate::Colour;
use crate::raster::{Raster, Rows};

pub struct Painter<'a> {
    scene: &'a Scene,
    /// For each band, the numbers of the elements that reach into it.
    bands: Vec<Vec<u32>>,
}

pub fn band_height(width: u32) -> u32 {
    ((1 << 23) / width).clamp(1, 320)
}

impl<'a> Painter<'a> {
    pub fn new(scene: &'a Scene) -> Self {
        let mut painter = Self { scene, bands: Vec::new() };
        let (count, height) = (painter.band_count(), painter.band_height() as f32);
        painter.bands.resize(count, Vec::new());
        for (number, (_, element)) in scene.elements.iter().enumerate() {
            let ([top, bottom], spread) = match element {
                Element::Fill(path) | Element::Patch(path) => (path.heights(), 1.0),
                Element::Stroke { path, width, .. } => (path.heights(), width + 1.0),
                Element::Text { at, size, .. } => ([at.y as f32; 2], 1.5 * size),
            };
            let [first, last] =
                [top - spread as f32, bottom + spread as f32].map(|y| (y / height) as usize);
            (first..=last.min(count - 1)).for_each(|band| painter.bands[band].push(number as u32));
        }
        painter
    }
}

impl Raster for Painter<'_> {
    fn size(&self) -> (u32, u32) {
        (self.scene.size.x.ceil() as u32, self.scene.size.y.ceil() as u32)
    }

    fn note(&self) -> Option<&str> {
        self.scene.note
    }

    fn palette(&self) -> Option<&[Colour]> {
        None
    }

    fn is_clear(&self) -> bool {
        self.scene.is_clear
    }

    fn band_height(&self) -> u32 {
        band_height(self.size().0)
    }

    fn draw(&self, rows: Range<u32>, take: &mut dyn FnMut(Rows)) {
        let Some(mut pixmap) = Pixmap::new(self.size().0, rows.len() as u32) else { return };
        let [red, green, blue] = self.scene.background.0;
        pixmap.fill(tiny_skia::Color::from_rgba8(
            red,
            green,
            blue,
            if self.is_clear() { 0 } else { 255 },
        ));
        for &number in &self.bands[(rows.start / self.band_height()) as usize] {
            let (colour, element) = &self.scene.elements[number as usize];
            paint(
                &mut pixmap,
                element,
                *colour,
                Transform::from_translate(0.0, -(rows.start as f32)),
            );
        }
        if self.is_clear() {
            let pixels = pixmap.take_demultiplied();
            return pixels
                .chunks(4 * self.size().0 as usize)
                .for_each(|row| take(Rows::one(row, 1)));
        }
        let mut row = vec![[0; 3]; self.size().0 as usize];
        for pixels in pixmap.data().as_chunks().0.chunks(row.len()) {
            row.iter_mut()
                .zip(pixels)
                .for_each(|(rgb, &[red, green, blue, _])| *rgb = [red, green, blue]);
            take(Rows::one(row.as_flattened(), 1));
        }
    }
}

pub fn paint(
    pixmap: &mut Pixmap,
    element: &Element,
    Colour([red, green, blue]): Colour,
    shift: Transform,
) {
    let mut paint = Paint { anti_alias: !matches!(element, Element::Patch(_)), ..Paint::default() };
    paint.set_color_rgba8(red, green, blue, 255);
    match element {
        Element::Fill(path) | Element::Patch(path) => {
            let Some(outline) = built(|pen| path.trace(pen)) else { return };
            pixmap.fill_path(&outline, &paint, FillRule::Winding, shift, None);
            if !paint.anti_alias && path.has_arcs() {
                pixmap.stroke_path(
                    &outline,
                    &paint,
                    &Stroke { width: 0.0, ..Stroke::default() },
                    shift,
                    None,
                );
            }
        }
        &Element::Stroke { ref path, width, is_round } => {
            let (line_cap, line_join) = if is_round {
                (LineCap::Round, LineJoin::Round)
            } else {
                (LineCap::Square, LineJoin::Miter)
            };
            let stroke = Stroke { width: width as f32, line_cap, line_join, ..Stroke::default() };
            let Some(path) = built(|pen| path.trace(pen)) else { return };
            // As a hairline, a square wall one pixel wide would get soft corners.
            match (!is_round).then(|| path.stroke(&stroke, 1.0)).flatten() {
                Some(outline) => pixmap.fill_path(&outline, &paint, FillRule::Winding, shift, None),
                None => pixmap.stroke_path(&path, &paint, &stroke, shift, None),
            }
        }
        Element::Text { at, size, face, text } => {
            let scale = (size / UNITS) as f32;
            let mut place = shift.pre_translate(at.x as f32, at.y as f32).pre_scale(scale, -scale);
            for letter in text.chars() {
                if let Some(path) = built(|pen| face.trace(letter, pen)) {
                    pixmap.fill_path(&path, &paint, FillRule::Winding, place, None);
                }
                place = place.pre_translate(face.advance(letter), 0.0);
            }
        }
    }
}

pub fn built(trace: impl FnOnce(&mut Pen)) -> Option<tiny_skia::Path> {
    let mut pen = Pen(PathBuilder::new());
    trace(&mut pen);
    pen.0.finish()
}

pub struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, ax: f32, ay: f32, x: f32, y: f32) {
        self.0.quad_to(ax, ay, x, y);
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        self.0.cubic_to(ax, ay, bx, by, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
