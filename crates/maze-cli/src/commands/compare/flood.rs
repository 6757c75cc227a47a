//! The sheet's floods in a terminal, at two pixels to a character.

use anyhow::{Context, Result};
use maze_lab::compare::Pictured;
use maze_render::{Colour, Format, Look, Palette, Style};

use crate::system::terminal::Line;

/// More lines than this would not fit a screen.
const MOST_LINES: usize = 20;

/// The floods side by side, each from its column and at most `width` wide.
pub fn side_by_side(
    floods: &[Pictured],
    columns: &[usize],
    width: usize,
    palette: Palette,
) -> Result<String> {
    let mut lines: Vec<Line> = Vec::new();
    for (flood, &column) in floods.iter().zip(columns) {
        let style = Style { look: Look::Flood, cell_size: Some(2), palette, ..Style::default() };
        let mut ppm = Vec::new();
        Format::Ppm.write(flood.panel().figure, &style, &mut ppm)?;
        let (full_width, pixels) = pixels(&ppm).context("the flood is no PPM")?;
        let full_height = pixels.len() / full_width;

        let width = width.min(2 * MOST_LINES * full_width / full_height).max(1);
        let height = (width * full_height).div_ceil(2 * full_width);
        let middle = |at: usize, of: usize, full: usize| (2 * at + 1) * full / (2 * of);
        let sample = |x, y| {
            Colour(
                pixels[middle(y, 2 * height, full_height) * full_width
                    + middle(x, width, full_width)],
            )
        };
        lines.resize(height, Line::default());
        for (y, line) in lines.iter_mut().enumerate() {
            line.tab(column);
            (0..width).for_each(|x| line.push('▀', Some([sample(x, 2 * y), sample(x, 2 * y + 1)])));
        }
    }
    Ok(lines.iter().map(|line| line.text() + "\n").collect())
}

/// The width and the pixels of a PPM of ours, whose head has three lines.
fn pixels(ppm: &[u8]) -> Option<(usize, &[[u8; 3]])> {
    let mut parts = ppm.splitn(4, |&byte| byte == b'\n');
    let width = str::from_utf8(parts.nth(1)?).ok()?.split(' ').next()?.parse().ok()?;
    Some((width, parts.nth(1)?.as_chunks().0))
}
