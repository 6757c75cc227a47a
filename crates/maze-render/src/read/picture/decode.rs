//! Turns the bytes of a picture or an SVG drawing into pixels.

use std::io::Cursor;

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage};
use resvg::{tiny_skia, usvg};

use crate::format::WEAVE_NOTE;
use crate::read::error::{Error, MAX_TILES, check_claim, unreadable};
use crate::read::line;

/// A drawing is enlarged by a whole factor until its longer side has this many pixels.
const DRAWING_SIDE: f32 = 1000.0;

/// About how much memory it takes to read `bytes` as a maze or a mask, or to trace them.
pub fn peak_memory(bytes: &[u8]) -> u64 {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok();
    match reader.and_then(|reader| reader.into_dimensions().ok()) {
        // A size that the file cannot hold is refused before anything is allocated.
        Some((width, height)) if check_size(width, height, bytes).is_err() => 0,
        Some((width, height)) => {
            let pixels = u64::from(width) * u64::from(height);
            8 * pixels + 12 * if pixels > super::parts::MAX_TRACED_PIXELS { 0 } else { pixels }
        }
        None => 8 * bytes.len() as u64,
    }
}

/// No picture format packs more than ten thousand pixels into a byte.
fn check_size(width: u32, height: u32, bytes: &[u8]) -> Result<(), Error> {
    check_claim(width.into(), height.into(), 10_000 * bytes.len() as u64)
}

/// The picture, if the bytes start as one does. Of an animation it is the last frame.
pub fn decode(bytes: &[u8]) -> Result<Option<DynamicImage>, Error> {
    if bytes[..bytes.len().min(2048)]
        .windows(WEAVE_NOTE.len())
        .any(|it| it == WEAVE_NOTE.as_bytes())
    {
        return Err(unreadable(
            "it is a picture of a weave, whose tunnels would be taken for walls; save a weave as JSON",
        ));
    }
    let Ok(format) = image::guess_format(bytes) else { return drawing(bytes) };
    // A title such as "BM maze" or "P1 homework" starts as a picture does.
    let is_title = str::from_utf8(bytes).is_ok_and(|text| {
        let rest_of_line = text.lines().next().and_then(|line| line.get(2..)?.split('#').next());
        !text.contains('\0') && rest_of_line.is_some_and(|rest| rest.contains(char::is_alphabetic))
    });
    if is_title {
        return Ok(None);
    }
    let broken = |error| unreadable(format!("the picture cannot be decoded: {error}"));
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = image::Limits::no_limits();
    limits.max_alloc = Some(8 * MAX_TILES);
    reader.limits(limits.clone());
    let mut decoder = reader.into_decoder().map_err(broken)?;
    let (width, height) = decoder.dimensions();
    check_size(width, height, bytes)?;
    if format == ImageFormat::Gif {
        let mut decoder = GifDecoder::new(Cursor::new(bytes)).map_err(broken)?;
        decoder.set_limits(limits).map_err(broken)?;
        let (most, mut last) = (10 * MAX_TILES / (u64::from(width) * u64::from(height)), None);
        for (frame, number) in decoder.into_frames().zip(1..) {
            if number > most {
                return Err(unreadable(format!("the limit is {most} frames of this size")));
            }
            last = Some(frame.map_err(broken)?.into_buffer().into());
        }
        return last.map(Some).ok_or_else(|| unreadable("the animation has no frame"));
    }
    let orientation = decoder.orientation().map_err(broken)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(broken)?;
    picture.apply_orientation(orientation);
    Ok(Some(picture))
}

/// The pixels of an SVG drawing, without its lettering and the pictures that it refers to.
fn drawing(bytes: &[u8]) -> Result<Option<DynamicImage>, Error> {
    let (start, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(4096)]);
    if !start.trim_start().starts_with('<') || !start.contains("<svg") {
        return Ok(None);
    }
    let mut options = usvg::Options::default();
    options.image_href_resolver.resolve_string = Box::new(|_, _| None);
    let tree = usvg::Tree::from_str(line::decode(bytes)?.trim(), &options)
        .map_err(|error| unreadable(format!("the SVG cannot be drawn: {error}")))?;
    let sides = [tree.size().width(), tree.size().height()];
    let scale = (DRAWING_SIDE / sides[0].max(sides[1])).ceil();
    let [width, height] = sides.map(|side| (side * scale).ceil() as u32);
    check_claim(width.into(), height.into(), 25_000_000 + 2000 * bytes.len() as u64)?;
    let picture = tiny_skia::Pixmap::new(width, height).and_then(|mut pixels| {
        resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
        RgbaImage::from_raw(width, height, pixels.take_demultiplied())
    });
    Ok(Some(picture.ok_or_else(|| unreadable("the SVG is too large to draw"))?.into()))
}
