//! A picture in black and white, and the parts of it in which a maze may lie.

use std::ops::Range;

use image::{DynamicImage, GrayImage};

/// A picture with a 1 for each pixel of wall.
pub(super) struct Bitmap {
    pub width: usize,
    pub pixels: Vec<u8>,
}

/// A part of a picture: its columns and its rows.
pub(super) type Window = [Range<usize>; 2];

impl Bitmap {
    pub fn row(&self, y: usize, columns: &Range<usize>) -> &[u8] {
        &self.pixels[y * self.width..][columns.clone()]
    }

    fn whole(&self) -> Window {
        [0..self.width, 0..self.pixels.len() / self.width]
    }

    /// All the walls; then without a caption or arrows beside them; then inside a chart's axes.
    pub fn windows(&self) -> impl Iterator<Item = Window> {
        (0..3).filter_map(|attempt| {
            let window = self.crop(&self.whole(), if attempt == 0 { 0.0 } else { 0.6 })?;
            let inset =
                |span: Range<usize>| span.start + 3..span.end.saturating_sub(3).max(span.start + 3);
            if attempt < 2 { Some(window) } else { self.crop(&window.map(inset), 0.0) }
        })
    }

    /// From the first to the last column and row of a window with over `share` of the most wall.
    fn crop(&self, [columns, rows]: &Window, share: f64) -> Option<Window> {
        let (mut across, mut down) = (vec![0_u32; columns.len()], Vec::new());
        for row in rows.clone().filter(|_| !columns.is_empty()).map(|y| self.row(y, columns)) {
            across.iter_mut().zip(row).for_each(|(count, &pixel)| *count += u32::from(pixel));
            down.push(row.iter().map(|&pixel| u32::from(pixel)).sum());
        }
        let span = |counts: &[u32], first: usize| {
            let least = (f64::from(*counts.iter().max()?) * share) as u32;
            Some(
                first + counts.iter().position(|&n| n > least)?
                    ..first + counts.iter().rposition(|&n| n > least)? + 1,
            )
        };
        Some([span(&across, columns.start)?, span(&down, rows.start)?])
    }
}

/// What differs from the top left pixel, if a margin lies all round it.
pub(super) fn inside_margin(brightness: &GrayImage) -> Option<Window> {
    let margin = *brightness.first()?;
    let pixels = brightness.iter().map(|level| u8::from(level.abs_diff(margin) > 12)).collect();
    let bitmap = Bitmap { width: brightness.width() as usize, pixels };
    bitmap.crop(&bitmap.whole(), 0.6).filter(|window| window.iter().all(|span| span.start > 0))
}

/// Where the walls are near black, any strong colour counts as light, since it is a route or a mark.
pub(super) fn brightness(picture: &DynamicImage) -> GrayImage {
    if !picture.color().has_color() && !picture.color().has_alpha() {
        return picture.to_luma8();
    }
    let pixels = picture.to_rgba8();
    let on_white =
        |level: u8, alpha: u8| 255 - (u16::from(255 - level) * u16::from(alpha) / 255) as u8;
    let plane = |level: fn([u8; 3]) -> u8| {
        let levels = pixels
            .as_chunks()
            .0
            .iter()
            .map(|&[red, green, blue, alpha]| on_white(level([red, green, blue]), alpha));
        GrayImage::from_raw(picture.width(), picture.height(), levels.collect()).unwrap_or_default()
    };
    let strongest = plane(|[red, green, blue]| red.max(green).max(blue));
    if strongest.iter().filter(|&&level| level < 64).count() > strongest.len() / 100 {
        return strongest;
    }
    plane(|[red, green, blue]| {
        ((54 * u16::from(red) + 183 * u16::from(green) + 19 * u16::from(blue)) >> 8) as u8
    })
}

/// The dark pixels, unless the light ones draw a frame and are too few to be the floor. With
/// `is_reversed`, the others.
pub(super) fn walls(brightness: &GrayImage, threshold: u8, is_reversed: bool) -> Bitmap {
    let width = brightness.width() as usize;
    let mut bitmap = Bitmap {
        width,
        pixels: brightness.iter().map(|&level| u8::from(level > threshold)).collect(),
    };
    let are_light = bitmap.crop(&bitmap.whole(), 0.0).is_some_and(|[columns, rows]| {
        let across = [rows.start, rows.end - 1].into_iter().flat_map(|y| bitmap.row(y, &columns));
        let down = rows
            .clone()
            .flat_map(|y| [columns.start, columns.end - 1].map(|x| &bitmap.pixels[y * width + x]));
        let frame = across.chain(down).map(|&pixel| f64::from(pixel)).sum::<f64>()
            / (2 * (columns.len() + rows.len())) as f64;
        let is_margin =
            frame == 1.0 && (columns.len() == width || rows.len() * width == bitmap.pixels.len());
        let light = || bitmap.pixels.iter().map(|&pixel| usize::from(pixel)).sum::<usize>();
        frame > 0.94 && !is_margin && 5 * light() <= 3 * columns.len() * rows.len()
    });
    bitmap.pixels.iter_mut().for_each(|pixel| *pixel ^= u8::from(are_light == is_reversed));
    bitmap
}
