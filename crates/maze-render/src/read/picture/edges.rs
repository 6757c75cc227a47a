//! Finds where the columns and rows of a picture lie, from the edges of its ink.

use std::ops::Range;

use super::ink::Window;

/// How often ink begins, and how often it ends, at each place along one axis of a window.
pub(super) struct Edges {
    first: usize,
    begins: Vec<u32>,
    ends: Vec<u32>,
}

impl Edges {
    /// Across and down.
    pub fn of(plane: &[u8], width: usize, [columns, rows]: &Window, threshold: u8) -> [Self; 2] {
        let [mut across, mut down] = [columns, rows].map(|span| {
            let none = vec![0; span.len() + 1];
            Self { first: span.start, begins: none.clone(), ends: none }
        });
        // Each row has floor before and after it, and so has the window above and below.
        let (mut above, mut row) = (vec![0_u8; columns.len() + 2], vec![0_u8; columns.len() + 2]);
        for (at, y) in (rows.start..=rows.end).enumerate() {
            row.fill(0);
            if y < rows.end {
                let levels = &plane[y * width..][columns.clone()];
                row[1..]
                    .iter_mut()
                    .zip(levels)
                    .for_each(|(ink, &level)| *ink = (level >= threshold).into());
            }
            let rise = |(&before, &after): (&u8, &u8)| u32::from(after & !before);
            across
                .begins
                .iter_mut()
                .zip(row.iter().zip(&row[1..]))
                .for_each(|(n, pair)| *n += rise(pair));
            across
                .ends
                .iter_mut()
                .zip(row[1..].iter().zip(&row))
                .for_each(|(n, pair)| *n += rise(pair));
            down.begins[at] = above.iter().zip(&row).map(rise).sum();
            down.ends[at] = row.iter().zip(&above).map(rise).sum();
            std::mem::swap(&mut above, &mut row);
        }
        [across, down]
    }

    pub fn total(&self) -> usize {
        self.begins.iter().chain(&self.ends).map(|&count| count as usize).sum()
    }

    /// Each edge's place, and whether ink begins there. With `is_noisy`, only long edges count,
    /// and of two alike that are a pixel apart only the longer.
    fn places(&self, is_noisy: bool) -> Vec<(usize, bool)> {
        let least = if is_noisy { self.begins.iter().max().map_or(0, |most| most / 10) } else { 0 };
        let is_edge = |counts: &[u32], at: usize| {
            let beside = |at: usize| counts.get(at).copied().filter(|_| is_noisy).unwrap_or(0);
            counts[at] > least.max(beside(at.wrapping_sub(1))) && counts[at] >= beside(at + 1)
        };
        let both = (0..self.begins.len()).flat_map(|at| [(at, false), (at, true)]);
        let edges = both
            .filter(|&(at, begins)| is_edge(if begins { &self.begins } else { &self.ends }, at));
        edges.map(|(at, begins)| (self.first + at, begins)).collect()
    }

    /// The bands in which ink begins and next ends: the lines of walls that can be seen.
    pub fn bands(&self, is_noisy: bool) -> Vec<Range<usize>> {
        let places = self.places(is_noisy);
        let bands = places.windows(2).filter(|two| two[0].1 && !two[1].1);
        bands.map(|two| two[0].0..two[1].0).collect()
    }

    /// Where the window is cut by any edge, with both its ends.
    pub fn cuts(&self, is_noisy: bool) -> Vec<usize> {
        let inner = self.places(is_noisy).into_iter().map(|place| place.0);
        let mut cuts: Vec<usize> = [self.first]
            .into_iter()
            .chain(inner)
            .chain([self.first + self.begins.len() - 1])
            .collect();
        cuts.dedup();
        cuts
    }
}

/// The mean of the steps that are about as short as the shortest.
pub(super) fn pitch(steps: impl Iterator<Item = f64> + Clone, spread: f64) -> Option<f64> {
    let least = steps.clone().reduce(f64::min)?;
    let (sum, count) = steps
        .filter(|&step| step <= spread * least)
        .fold((0.0, 0.0), |(sum, count), step| (sum + step, count + 1.0));
    Some(sum / count)
}

/// The places with more between them, so that all lie about `pitch` apart, give or take `slack`.
/// Each comes with the number of the given place that it is, if it is one.
pub(super) fn filled_in(
    places: &[f64],
    pitch: f64,
    slack: f64,
) -> Option<Vec<(f64, Option<usize>)>> {
    let mut all = vec![(*places.first()?, Some(0))];
    for (two, number) in places.windows(2).zip(1..) {
        let step = two[1] - two[0];
        let count = (step / pitch).round();
        if count < 1.0 || (step - count * pitch).abs() > slack + 0.03 * step {
            return None;
        }
        all.extend((1..count as usize).map(|n| (two[0] + step * n as f64 / count, None)));
        all.push((two[1], Some(number)));
    }
    Some(all)
}
