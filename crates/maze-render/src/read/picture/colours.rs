//! A picture's pixels, and which of its colours may be floor and wall.

use image::DynamicImage;

use crate::Colour;
use crate::read::error::{Error, Question, unreadable};
use crate::read::loaded::Options;

pub(super) type Rgb = [u8; 3];

/// Opaque pixels of one byte, or of red, green and blue.
#[derive(Debug)]
pub(super) struct Picture {
    pub width: usize,
    pub height: usize,
    pub is_grey: bool,
    pub bytes: Vec<u8>,
}

/// The greatest difference in any channel.
pub(super) fn apart(a: Rgb, b: Rgb) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
}

pub(super) fn lightness(colour: Rgb) -> u32 {
    3 * u32::from(colour[0]) + 6 * u32::from(colour[1]) + u32::from(colour[2])
}

impl Picture {
    /// What is transparent turns white, or black behind a drawing that is all light.
    pub fn new(picture: DynamicImage) -> Self {
        let (width, height) = (picture.width() as usize, picture.height() as usize);
        let is_grey = !picture.color().has_color() && !picture.color().has_alpha();
        let bytes = if is_grey {
            picture.into_luma8().into_raw()
        } else if !picture.color().has_alpha() {
            picture.into_rgb8().into_raw()
        } else {
            let picture = picture.into_rgba8();
            let pixels = picture.as_chunks::<4>().0;
            let is_dark =
                |pixel: &[u8; 4]| pixel[3] > 64 && pixel[..3].iter().any(|&level| level < 192);
            let ground = if pixels.iter().any(is_dark) { 255 } else { 0 };
            let flat = |&[red, green, blue, alpha]: &[u8; 4]| {
                let alpha = u16::from(alpha);
                [red, green, blue]
                    .map(|level| ((u16::from(level) * alpha + ground * (255 - alpha)) / 255) as u8)
            };
            pixels.iter().map(flat).collect::<Vec<_>>().into_flattened()
        };
        Self { width, height, is_grey, bytes }
    }

    #[inline]
    pub fn at(&self, at: usize) -> Rgb {
        if self.is_grey { [self.bytes[at]; 3] } else { self.bytes.as_chunks().0[at] }
    }

    /// The pairs of floor and wall to try, the likeliest first.
    pub fn floors_and_walls(&self, options: &Options) -> Result<Vec<[Rgb; 2]>, Error> {
        let (colours, first_share) = self.main_colours();
        if colours.len() < 2 {
            return Err(unreadable(
                "the picture is nearly all of one colour, so it shows no walls",
            ));
        }
        let mut pairs = vec![[0, 1], [1, 0], [0, 2], [1, 2], [2, 1], [2, 0]];
        if first_share < 0.6 && lightness(colours[0]) < lightness(colours[1]) {
            pairs.swap(0, 1);
        }
        let pairs =
            pairs.into_iter().filter_map(|[a, b]| Some([*colours.get(a)?, *colours.get(b)?]));
        // A shaded floor has no one colour.
        let darkest = colours.iter().copied().min_by_key(|&colour| lightness(colour));
        let pairs = pairs.chain(darkest.filter(|_| colours.len() > 2).map(|wall| [[255; 3], wall]));
        let nearest = |name: &String| -> Result<_, Error> {
            let seen = || format!("{name:?} is no colour, and the file is a picture");
            let named: Colour = name.parse().map_err(|_| Question::Walls.ask(seen()))?;
            Ok(colours
                .iter()
                .copied()
                .min_by_key(|&colour| apart(colour, named.0))
                .unwrap_or(named.0))
        };
        let nearest = [
            options.floor.as_ref().map(nearest).transpose()?,
            options.wall.as_ref().map(nearest).transpose()?,
        ];
        let fits =
            |pair: &[Rgb; 2]| (0..2).all(|at| nearest[at].is_none_or(|colour| colour == pair[at]));
        let pairs: Vec<_> = pairs.filter(fits).collect();
        if pairs.is_empty() {
            return Err(unreadable(
                "the colours named for wall and floor are one colour in the picture",
            ));
        }
        Ok(pairs)
    }

    /// The commonest colour with its share, and up to two that stand out most against it.
    fn main_colours(&self) -> (Vec<Rgb>, f64) {
        // A step that no row's length or pattern is likely to share.
        let area = self.width * self.height;
        let step = [1, 7, 61, 251].into_iter().find(|step| area / step < 300_000).unwrap_or(1009);
        let mut bins = vec![(0_u64, [0_u64; 3]); 1 << 12];
        for colour in (0..area).step_by(step).map(|at| self.at(at)) {
            let bin =
                &mut bins[colour.iter().fold(0, |bin, &level| bin << 4 | usize::from(level >> 4))];
            *bin =
                (bin.0 + 1, [0, 1, 2].map(|channel| bin.1[channel] + u64::from(colour[channel])));
        }
        let mean = |&(count, sums): &(u64, [u64; 3])| (count, sums.map(|sum| (sum / count) as u8));
        let bins: Vec<(u64, Rgb)> = bins.iter().filter(|bin| bin.0 > 0).map(mean).collect();
        let total = area.div_ceil(step) as u64;
        let Some(&(_, first)) = bins.iter().max_by_key(|bin| bin.0) else {
            return (Vec::new(), 0.0);
        };
        let mut colours = vec![first];
        for (least_count, least_apart) in [(total / 20_000, 32), (total / 200, 100)] {
            let from =
                |colour: Rgb| colours.iter().map(|&other| apart(colour, other)).min().unwrap_or(0);
            let is_candidate = |bin: &&(u64, Rgb)| {
                let is_grey = apart(bin.1, [bin.1[0]; 3]) < 24;
                bin.0 > least_count
                    && from(bin.1) >= least_apart
                    && (colours.len() == 1 || !is_grey || !self.is_grey)
            };
            let weight = |bin: &&(u64, Rgb)| bin.0 * u64::from(from(bin.1)).pow(3);
            colours.extend(bins.iter().filter(is_candidate).max_by_key(weight).map(|bin| bin.1));
        }
        let like_first = bins.iter().filter(|bin| apart(bin.1, first) < 32).map(|bin| bin.0);
        (colours, like_first.sum::<u64>() as f64 / total as f64)
    }
}
