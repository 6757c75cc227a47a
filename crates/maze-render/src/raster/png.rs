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
use crate::{Colour, Error, bands};

const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];
/// An empty deflate block that is marked as the last.
const LAST_BLOCK: [u8; 2] = [0x03, 0x00];
const NO_FILTER: u8 = 0;
const SAME_AS_ABOVE: u8 = 2;

pub fn write(raster: &dyn Raster, command: Option<&str>, out: &mut dyn Write) -> Result<(), Error> {
    let (width, height) = raster.size();
    let mut encoder = png::Encoder::new(out, width, height);
    let is_bilevel = raster.palette().is_some_and(|palette| palette.len() == 2);
    encoder.set_depth(if is_bilevel { BitDepth::One } else { BitDepth::Eight });
    match raster.palette() {
        None => encoder.set_color(ColorType::Rgb),
        Some([Colour::BLACK, Colour::WHITE]) => encoder.set_color(ColorType::Grayscale),
        Some(palette) => {
            encoder.set_color(ColorType::Indexed);
            encoder.set_palette(palette.iter().flat_map(|colour| colour.0).collect::<Vec<u8>>());
        }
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
    bands::in_order(
        raster.band_count(),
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
    raster.draw(raster.band(band), &mut |row, times| {
        let start = plain.len();
        plain.push(NO_FILTER);
        if is_bilevel {
            push_bits(row, &mut plain)
        } else {
            plain.extend_from_slice(row)
        }
        let length = plain.len() - start;
        for _ in 1..times {
            plain.push(SAME_AS_ABOVE);
            plain.resize(plain.len() + length - 1, 0);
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
fn push_bits(pixels: &[u8], bytes: &mut Vec<u8>) {
    let gather = |eight: [u8; 8]| {
        (u64::from_le_bytes(eight).wrapping_mul(0x8040_2010_0804_0201) >> 56) as u8
    };
    let (eights, rest) = pixels.as_chunks();
    bytes.extend(eights.iter().copied().map(gather));
    if !rest.is_empty() {
        bytes.push(gather(std::array::from_fn(|at| rest.get(at).copied().unwrap_or(0))));
    }
}

fn into_io(error: EncodingError) -> io::Error {
    match error {
        EncodingError::IoError(error) => error,
        other => io::Error::other(other),
    }
}
