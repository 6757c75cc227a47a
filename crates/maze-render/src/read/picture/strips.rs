//! Cuts a black and white picture into the columns and rows of its tiles.

use super::bitmap::{Bitmap, Window};

impl Bitmap {
    /// For each column and each row of the window, how many walls begin there and how many end.
    pub fn edges(&self, [columns, rows]: &Window) -> [Edges; 2] {
        let mut across = [vec![0; columns.len()], vec![0; columns.len()]];
        let mut down = [vec![0; rows.len()], vec![0; rows.len()]];
        for (at, y) in rows.clone().enumerate() {
            let (row, above) = (self.row(y, columns), self.row(y - usize::from(at > 0), columns));
            for (flip, (across, down)) in (0..).zip(across.iter_mut().zip(&mut down)) {
                let begins =
                    |(&before, &pixel): (&u8, &u8)| u32::from((pixel ^ flip) & (before ^ flip ^ 1));
                across[1..]
                    .iter_mut()
                    .zip(row.iter().zip(&row[1..]))
                    .for_each(|(count, pair)| *count += begins(pair));
                down[at] = above.iter().zip(row).map(begins).sum();
            }
        }
        [Edges(across), Edges(down)]
    }
}

/// How many walls begin, and how many end, at each place along one axis.
pub(super) struct Edges([Vec<u32>; 2]);

impl Edges {
    pub fn total(&self) -> u64 {
        self.0.iter().flatten().map(|&count| u64::from(count)).sum()
    }

    /// The widths of the strips between edges. With `is_noisy`, only long edges count, and of two
    /// alike that are a pixel apart only the longer.
    pub fn strips(&self, is_noisy: bool) -> Vec<usize> {
        let least =
            if is_noisy { self.0.iter().flatten().max().map_or(0, |most| most / 8) } else { 0 };
        let is_edge = |counts: &Vec<u32>, at: usize| {
            let is_peak = || {
                counts[at] > counts[at - 1]
                    && counts.get(at + 1).is_none_or(|&next| counts[at] >= next)
            };
            counts[at] > least && (!is_noisy || is_peak())
        };
        let length = self.0[0].len();
        let cuts = (1..length)
            .filter(|&at| self.0.iter().any(|counts| is_edge(counts, at)))
            .chain([length]);
        cuts.scan(0, |last, cut| Some(cut - std::mem::replace(last, cut))).collect()
    }
}

/// The pixels of an even tile and of an odd one: a wall and a passage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Rhythm(pub [f64; 2]);

impl Rhythm {
    /// The usual widths of the even strips and of the odd ones.
    pub fn alternating(strips: &[usize]) -> Option<Self> {
        let every_other = |first: usize| {
            let mut widths: Vec<usize> = strips.iter().copied().skip(first).step_by(2).collect();
            widths.sort_unstable();
            Some(mean_near(&widths, *widths.get(widths.len().checked_sub(1)? / 2)?))
        };
        Some(Self([every_other(0)?, every_other(1)?]))
    }

    /// Tiles that are all as wide as the narrowest strips.
    pub fn even(strips: &[usize]) -> Option<Self> {
        Some(Self([mean_near(strips, *strips.iter().min()?); 2]))
    }

    /// Where each tile starts, and then where the last ends, if the strips keep this rhythm.
    /// A strip holds several tiles where they happen to look alike.
    pub fn cut(self, strips: &[usize]) -> Option<Vec<usize>> {
        let [wall, passage] = self.0;
        let mut starts = vec![0];
        for (number, &strip) in strips.iter().enumerate() {
            let (first, strip_start) = (starts.len() - 1, starts[starts.len() - 1]);
            let length = |tiles: usize| {
                (tiles / 2) as f64 * (wall + passage) + (tiles % 2) as f64 * self.0[first % 2]
            };
            let error = |tiles: &usize| (length(*tiles) - strip as f64).abs();
            let pairs = 2 * (strip as f64 / (wall + passage)) as usize;
            let mut tiles =
                (pairs.max(1)..pairs + 3).min_by(|a, b| error(a).total_cmp(&error(b)))?;
            // Line drawings often have a bolder frame.
            let is_frame = (number == 0 || number + 1 == strips.len())
                && first % 2 == 0
                && passage > 1.5 * wall
                && (strip as f64) < wall + passage;
            if is_frame {
                tiles = 1;
            } else if error(&tiles) > 1.01 + 0.04 * strip as f64 {
                return None;
            }
            starts.extend((1..=tiles).map(|n| {
                strip_start + (strip as f64 * length(n) / length(tiles)).round() as usize
            }));
        }
        starts.windows(2).all(|pair| pair[0] < pair[1]).then_some(starts)
    }
}

/// Scaling by a fraction leaves widths a pixel apart, whose mean is the true width.
fn mean_near(widths: &[usize], typical: usize) -> f64 {
    let near = widths.iter().filter(|width| width.abs_diff(typical) <= usize::from(typical > 1));
    near.clone().sum::<usize>() as f64 / near.count() as f64
}
