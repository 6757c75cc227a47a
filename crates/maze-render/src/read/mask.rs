//! Reads the outline of a maze from a picture or a text.

use image::imageops::{FilterType, resize};
use image::{GrayImage, Luma};
use maze_core::{Layout, Mask, Shape};

use super::error::{Error, check_claim};
use super::line::{Line, decode};
use super::picture;

/// Reads a mask, scaled to `size` if that is given. In a picture what is dark and opaque is
/// inside, and in a text `#` is.
///
/// # Errors
/// If the bytes are neither, the size is too large, or nothing is inside.
pub fn mask(bytes: &[u8], size: Option<(u32, u32)>) -> Result<Mask, Error> {
    let mut ink = match picture::decode(bytes)? {
        Some(picture) => {
            let picture = picture.into_luma_alpha8();
            let ink = |x, y| {
                Luma([if matches!(picture[(x, y)].0, [0..128, 128..=255]) { 255 } else { 0 }])
            };
            GrayImage::from_fn(picture.width(), picture.height(), ink)
        }
        None => of_text(&Line::split(decode(bytes)?))?,
    };
    if let Some((width, height)) = size.filter(|&size| size != ink.dimensions()) {
        Layout::new(Shape::Hex, width, height).places()?;
        let grows = width >= ink.width() && height >= ink.height();
        ink = resize(
            &ink,
            width,
            height,
            if grows && bytes.is_ascii() { FilterType::Nearest } else { FilterType::Triangle },
        );
    }
    Ok(Mask::from_fn(ink.width(), ink.height(), |x, y| ink[(x, y)].0[0] >= 128)?)
}

/// The rows run from the first line that is no title to the last.
fn of_text(lines: &[Line]) -> Result<GrayImage, Error> {
    let has_words = |line: &&Line| {
        let mut letters = line.text.chars().filter(|symbol| symbol.is_alphanumeric());
        letters.next().is_some_and(|first| letters.any(|other| other != first))
    };
    let rows: Vec<&Line> = lines.iter().filter(|line| !line.is_blank()).collect();
    let first = rows
        .iter()
        .position(|line| line.text.contains('#') && !has_words(line))
        .ok_or(maze_core::Error::EmptyMask)?;
    let is_padding = |line: &&&Line| !has_words(line) && line.width() == rows[first].width();
    let first = first - rows[..first].iter().rev().take_while(is_padding).count();
    let last = rows.iter().rposition(|line| !has_words(line)).unwrap_or(first);
    if let Some(line) =
        rows[first..=last].iter().find(|line| has_words(line) || line.text.contains('\t'))
    {
        return Err(line.error(
            "a row of a mask has # for inside and a space or dot for outside, and no words or tabs",
        ));
    }

    // An empty line is a row that parts one shape from the next, unless one follows every row.
    let rows = Line::single_spaced(&lines[rows[first].number - 1..rows[last].number]);
    let width = rows.iter().map(|line| line.width()).max().unwrap_or(0);
    check_claim(width as u64, rows.len() as u64, u64::MAX)?;
    let mut ink = GrayImage::new(width as u32, rows.len() as u32);
    for (pixels, line) in ink.chunks_mut(width).zip(rows) {
        pixels
            .iter_mut()
            .zip(line.text.chars())
            .for_each(|(pixel, symbol)| *pixel = 255 * u8::from(symbol == '#'));
    }
    Ok(ink)
}
