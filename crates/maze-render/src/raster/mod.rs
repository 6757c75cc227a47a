//! Pictures made of pixels, streamed a band of rows at a time.

pub mod flooded;
#[cfg(feature = "png")]
pub mod png;
pub mod ppm;
pub mod tiled;

use std::ops::Range;

use crate::{Colour, Error, pieces};

/// Some rows of pixels.
#[derive(Clone, Copy)]
pub(crate) struct Rows<'a> {
    bytes: &'a [u8],
    /// The bytes of a row, and those from its start to that of the next.
    length: usize,
    pitch: usize,
    /// How often each row stands in succession.
    times: u32,
}

impl<'a> Rows<'a> {
    pub fn one(row: &'a [u8], times: u32) -> Self {
        Self { bytes: row, length: row.len(), pitch: row.len(), times }
    }

    /// Each row, once.
    #[inline(always)]
    pub fn each(self) -> impl ExactSizeIterator<Item = &'a [u8]> {
        self.bytes.chunks_exact(self.pitch).map(move |row| &row[..self.length])
    }
}

/// Makes something of each band of `raster`, on every thread, and hands them over in order.
fn each_band<T: Send>(
    raster: &dyn Raster,
    make: impl Fn(usize) -> T + Sync + Send,
    take: impl FnMut(T) -> Result<(), Error>,
) -> Result<(), Error> {
    let per_thread = bands_per_thread((raster.size().0 * raster.band_height()).into());
    pieces::in_order(0..raster.band_count(), per_thread as usize, make, take)
}

/// Threads wait for each other after every round, so small bands go many to a round.
fn bands_per_thread(band_pixels: u64) -> u64 {
    ((8 << 20) / band_pixels).max(2)
}

/// The bytes for a picture whose pixels each take `drawing` while their band is drawn, and
/// `waiting` until it is written.
pub(crate) fn memory(
    [width, height]: [u32; 2],
    band_height: u32,
    drawing: u64,
    waiting: u64,
) -> u64 {
    let [band, all] = [band_height, height].map(|rows| u64::from(width) * u64::from(rows));
    let threads = pieces::threads();
    let round = if threads > 1 { threads * bands_per_thread(band) } else { 1 };
    drawing * all.min(threads * band) + waiting * all.min(round * band)
}

/// A picture that can draw any of its rows on demand.
pub(crate) trait Raster: Sync {
    /// The width and height.
    fn size(&self) -> (u32, u32);

    /// The colours, if a row has one byte for each pixel; otherwise it has red, green and blue.
    fn palette(&self) -> Option<&[Colour]>;

    /// What a reader must know of it, for the head of the file.
    fn note(&self) -> Option<&str> {
        None
    }

    /// Whether the floor is transparent: the open tile's colour, or else a fourth byte in each pixel.
    #[cfg_attr(not(feature = "png"), expect(dead_code))]
    fn is_clear(&self) -> bool {
        false
    }

    /// How many rows are best drawn at once.
    fn band_height(&self) -> u32;

    /// Draws `rows`, and hands them over a few at a time.
    fn draw(&self, rows: Range<u32>, take: &mut dyn FnMut(Rows));

    /// Whether it has so much detail that compressing it would gain next to nothing.
    #[cfg(feature = "png")]
    fn is_noise(&self) -> bool {
        false
    }

    /// How many bands there are.
    fn band_count(&self) -> usize {
        self.size().1.div_ceil(self.band_height()) as usize
    }

    /// The rows of one band.
    fn band(&self, number: usize) -> Range<u32> {
        let first = number as u32 * self.band_height();
        first..self.size().1.min(first + self.band_height())
    }
}
