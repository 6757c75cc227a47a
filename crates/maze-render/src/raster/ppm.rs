//! Binary PPM (P6).

use std::io::Write;

use super::Raster;
use crate::Error;

pub fn write(raster: &dyn Raster, out: &mut dyn Write) -> Result<(), Error> {
    let (width, height) = raster.size();
    let note = raster.note().map(|note| format!("# {note}\n")).unwrap_or_default();
    write!(out, "P6\n{note}{width} {height}\n255\n")?;
    let Some(palette) = raster.palette() else {
        let draw = |band| {
            let mut bytes = Vec::new();
            raster.draw(raster.band(band), &mut |rows| {
                rows.each().for_each(|row| (0..rows.times).for_each(|_| bytes.extend(row)))
            });
            bytes
        };
        return super::each_band(raster, draw, |bytes| Ok(out.write_all(&bytes)?));
    };

    // Two pixels at a time, in one move of eight bytes, of which the next pair paints over two.
    let mut colours = [0_u64; 256];
    for (word, &crate::Colour([red, green, blue])) in colours.iter_mut().zip(palette) {
        *word = u32::from_le_bytes([red, green, blue, 0]).into();
    }
    let length = 3 * width as usize;
    let (mut lines, mut result) = (Vec::new(), Ok(()));
    for band in 0..raster.band_count() {
        raster.draw(raster.band(band), &mut |rows| {
            let end = rows.each().len() * length;
            lines.resize(end + 16, 0);
            // What follows a row is painted too, and the next row paints over it.
            for (row, start) in rows.bytes.chunks_exact(rows.pitch).zip((0..).step_by(length)) {
                let (pairs, last) = row.as_chunks();
                let mut put = |number: usize, [left, right]: [u8; 2]| {
                    let word = colours[usize::from(left)] | colours[usize::from(right)] << 24;
                    lines[start + 6 * number..][..8].copy_from_slice(&word.to_le_bytes());
                };
                pairs.iter().enumerate().for_each(|(number, &pair)| put(number, pair));
                last.iter().for_each(|&left| put(pairs.len(), [left; 2]));
            }
            // Rows that repeat come one at a time.
            if result.is_ok() {
                result = (0..rows.times).try_for_each(|_| out.write_all(&lines[..end]));
            }
        });
        std::mem::replace(&mut result, Ok(()))?;
    }
    Ok(())
}
