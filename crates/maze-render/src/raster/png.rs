//! PNG. A picture of two colours has one bit for each pixel.
//!
//! Each band is deflated by itself and ends on a whole byte. So the bands can be packed on any
//! number of threads, and laid end to end they are one zlib stream.

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::DeflateEncoder;
use png::{BitDepth, ColorType, EncodingError};
use simd_adler32::Adler32;

use super::Raster;
use crate::{Colour, Error};

const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];
/// An empty deflate block that is marked as the last.
const LAST_BLOCK: [u8; 2] = [0x03, 0x00];
const SAME_AS_ABOVE: u8 = 2;

pub fn write(raster: &dyn Raster, command: Option<&str>, out: &mut dyn Write) -> Result<(), Error> {
    let (width, height) = raster.size();
    let mut encoder = png::Encoder::new(out, width, height);
    let is_bilevel = raster.palette().is_some_and(|palette| palette.len() == 2);
    encoder.set_depth(if is_bilevel { BitDepth::One } else { BitDepth::Eight });
    match raster.palette() {
        None if raster.is_clear() => encoder.set_color(ColorType::Rgba),
        None => encoder.set_color(ColorType::Rgb),
        Some([Colour::BLACK, Colour::WHITE]) if !raster.is_clear() => {
            encoder.set_color(ColorType::Grayscale)
        }
        Some(palette) => {
            encoder.set_color(ColorType::Indexed);
            encoder.set_palette(palette.iter().flat_map(|colour| colour.0).collect::<Vec<u8>>());
            if raster.is_clear() {
                // The wall and the floor come first, and the rest are opaque.
                encoder.set_trns(vec![255, 0]);
            }
        }
    }
    if let Some(note) = raster.note() {
        encoder.add_text_chunk("Description".into(), note.into()).map_err(into_io)?;
    }
    match command.map(String::from) {
        Some(text) if text.is_ascii() => encoder.add_text_chunk("Comment".into(), text),
        Some(text) => encoder.add_itxt_chunk("Comment".into(), text),
        None => Ok(()),
    }
    .map_err(into_io)?;

    let mut writer = encoder.write_header().map_err(into_io)?;
    let mut put = |bytes: &[u8]| writer.write_chunk(png::chunk::IDAT, bytes).map_err(into_io);
    let mut checksum = Adler32::new();
    put(&ZLIB_HEADER)?;
    super::each_band(
        raster,
        |band| pack(raster, band, is_bilevel),
        |packed| {
            let (plain, deflated) = packed?;
            checksum.write(&plain);
            Ok(put(&deflated)?)
        },
    )?;
    put(&[&LAST_BLOCK[..], &checksum.finish().to_be_bytes()].concat())?;
    Ok(writer.finish().map_err(into_io)?)
}

/// The scanlines of one band, plain and deflated.
fn pack(raster: &dyn Raster, band: usize, is_bilevel: bool) -> io::Result<(Vec<u8>, Vec<u8>)> {
    let mut plain = Vec::new();
    raster.draw(raster.band(band), &mut |rows| {
        let length = 1 + if is_bilevel { rows.length.div_ceil(8) } else { rows.length };
        let (start, pitch) = (plain.len(), length * rows.times as usize);
        // A line of zeros has no filter, or else no difference from the line above.
        plain.resize(start + rows.each().len() * pitch, 0);
        for (lines, row) in plain[start..].chunks_exact_mut(pitch).zip(rows.each()) {
            let (line, repeats) = lines.split_at_mut(length);
            if is_bilevel {
                pack_bits(row, &mut line[1..])
            } else {
                line[1..].copy_from_slice(row)
            }
            repeats.chunks_mut(length).for_each(|line| line[0] = SAME_AS_ABOVE);
        }
    });
    if raster.is_noise() {
        let stored = store(&plain);
        return Ok((plain, stored));
    }
    let is_small = raster.band_count() <= 4;
    let mut encoder =
        DeflateEncoder::new(Vec::new(), Compression::new(if is_small { 6 } else { 2 }));
    encoder.write_all(&plain)?;
    Ok((plain, encoder.flush_finish()?))
}

/// Deflate's stored blocks. A compressor at level 0 takes longer to set up than a small maze to draw.
fn store(plain: &[u8]) -> Vec<u8> {
    let mut stored = Vec::with_capacity(plain.len() + 64);
    for block in plain.chunks(u16::MAX.into()) {
        let length = block.len() as u16;
        stored.push(0);
        stored.extend([length, !length].map(u16::to_le_bytes).as_flattened());
        stored.extend_from_slice(block);
    }
    stored
}

/// Packs pixels that are 0 or 1, the first into the highest bit.
#[inline(always)]
fn pack_bits(pixels: &[u8], bytes: &mut [u8]) {
    let (eights, rest) = pixels.as_chunks();
    for (byte, &eight) in bytes.iter_mut().zip(eights) {
        *byte = (u64::from_le_bytes(eight).wrapping_mul(0x8040_2010_0804_0201) >> 56) as u8;
    }
    if let Some(last) = bytes.get_mut(eights.len()) {
        *last = (0..7).fold(0, |bits, at| 2 * (bits + rest.get(at).unwrap_or(&0)));
    }
}

fn into_io(error: EncodingError) -> io::Error {
    match error {
        EncodingError::IoError(error) => error,
        other => io::Error::other(other),
    }
}
