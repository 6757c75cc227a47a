//! Reads a picture whose walls are lines on a lattice, and holds the reading against the ink:
//! each wall must be there from end to end or not at all, and the cells must be empty.

use std::ops::Range;

use super::colours::apart;
use super::edges::{Edges, filled_in, pitch};
use super::ink::{Ink, Window};
use crate::Tile;
use crate::read::tile_map::{TileMap, UNKNOWN};

/// The first lattice on these edges that accounts for the ink in the window.
pub(super) fn read(ink: &Ink, edges: &[Edges; 2], window: &Window) -> Option<TileMap> {
    [false, true].into_iter().find_map(|is_noisy| {
        let bands =
            lines(edges.each_ref().map(|edges| edges.bands(is_noisy)), window, ink.is_ours)?;
        let middles = bands.each_ref().map(|bands| {
            bands.iter().map(|band| (band.start + band.end) as f64 / 2.0).collect::<Vec<_>>()
        });
        let steps = |axis: usize| middles[axis].windows(2).map(|two| two[1] - two[0]);
        let own = [pitch(steps(0), 1.6)?, pitch(steps(1), 1.6)?];
        let shared = pitch(steps(0).chain(steps(1)), 1.6)?;
        // A small maze may hide whole lines, so then its cells are taken to be square.
        let own = Some(own).filter(|_| bands.iter().all(|bands| bands.len() > 3));
        let mut pitches = own.into_iter().chain([1.0, 2.0, 3.0].map(|parts| [shared / parts; 2]));
        pitches.find_map(|pitches| {
            let [across, down] = [0, 1]
                .map(|axis| spans(&bands[axis], &middles[axis], pitches[axis], &window[axis]));
            Lattice { ink, spans: [across?, down?] }.read()
        })
    })
}

/// The lines that the bands show. Walls that begin on one line and end on a later one have no edge
/// between, so a band much wider than the frame is two lines. If all lines `are_alike`, the
/// narrowest is the measure, and gaps may also have left nothing of a short side.
fn lines(
    bands: [Vec<Range<usize>>; 2],
    window: &Window,
    are_alike: bool,
) -> Option<[Vec<Range<usize>>; 2]> {
    let narrowest = bands.iter().flatten().map(Range::len).min()?;
    let along = |axis: usize| {
        let (bands, window) = (&bands[axis], &window[axis]);
        let width =
            if are_alike { narrowest } else { bands.first()?.len().max(bands.last()?.len()) };
        let mut lines = Vec::new();
        for band in bands.iter().chain([window].into_iter().filter(|_| are_alike)) {
            match band.len() > 2 * width {
                true => lines.extend([band.start..band.start + width, band.end - width..band.end]),
                false => lines.push(band.clone()),
            }
        }
        lines.sort_by_key(|line| line.start);
        lines.dedup_by(|later, earlier| later.start < earlier.end);
        Some(lines)
    };
    Some([along(0)?, along(1)?])
}

/// The pixels of each tile along one axis, if lines at this pitch fill the window.
fn spans(
    bands: &[Range<usize>],
    middles: &[f64],
    pitch: f64,
    window: &Range<usize>,
) -> Option<Vec<Range<usize>>> {
    let (first, last, width) = (bands.first()?, bands.last()?, bands[bands.len() / 2].len());
    let overhang = (first.start - window.start).max(window.end - last.end);
    if overhang as f64 > pitch / 4.0 || pitch > 2100.0 {
        return None;
    }
    let mut cuts = Vec::new();
    for (middle, band) in filled_in(middles, pitch, 0.3 * pitch)? {
        let start = (middle - width as f64 / 2.0).round() as usize;
        let band = band.map_or(start..start + width, |band| bands[band].clone());
        cuts.extend([band.start, band.end]);
    }
    cuts.is_sorted_by(|a, b| a < b).then(|| cuts.windows(2).map(|two| two[0]..two[1]).collect())
}

struct Lattice<'a> {
    ink: &'a Ink<'a>,
    /// The pixels of each column of tiles, and of each row.
    spans: [Vec<Range<usize>>; 2],
}

impl Lattice<'_> {
    fn read(&self) -> Option<TileMap> {
        let [width, height] = [0, 1].map(|axis| self.spans[axis].len());
        let mut map = TileMap::new(width, vec![Tile::Open; width * height]);
        let tiles = |first: fn(usize) -> usize, step: usize| {
            (0..height).flat_map(move |y| (first(y)..width).step_by(step).map(move |x| (x, y)))
        };

        // A few cells may hold a letter or a dot.
        let mut blots = 0;
        for (x, y) in tiles(|y| if y % 2 == 1 { 1 } else { usize::MAX }, 2) {
            let mark = self.ink.mark(self.middle([x, y]));
            map.set(x, y, mark.unwrap_or(Tile::Open));
            if mark.is_none_or(|mark| mark == Tile::Route) && self.is_blotted([x, y])? {
                blots += 1;
                map.set(x, y, UNKNOWN);
                (blots <= 2 && width * height >= 81).then_some(())?;
            } else if mark.is_none() && self.ink.painted.is_some() {
                // Shading that is a blend of floor and wall would close the passages.
                let [column, row] = self.middle([x, y]);
                (self.ink.plain[row * self.ink.width + column] < 32).then_some(())?;
            }
        }

        // Grid lines and blur darken every passage alike, so the paler walls set the floor's level.
        let walls = || tiles(|y| 1 - y % 2, 2);
        let levels: Vec<[u8; 2]> = walls().map(|(x, y)| self.wall_levels([x, y])).collect();
        let mut counts = [0; 256];
        levels.iter().for_each(|level| counts[usize::from(level[0])] += 1);
        let rank = |rank: usize| {
            counts
                .iter()
                .scan(0, |sum, count| Some(std::mem::replace(sum, *sum + count)))
                .take_while(|&below| below <= rank)
                .count() as u32
                - 1
        };
        let floor = Some(rank(levels.len() / 5)).filter(|&level| level < 160).unwrap_or(0);
        let span = rank(levels.len() - 1 - levels.len() / 8)
            .checked_sub(floor)
            .filter(|&span| span > 64)?;
        for ((x, y), [least, cover]) in walls().zip(levels) {
            match 100 * u32::from(least).saturating_sub(floor) / span {
                30.. => {
                    map.set(x, y, Tile::Wall);
                    map.around(x, y)
                        .filter(|(x, y)| x % 2 + y % 2 == 0)
                        .for_each(|(x, y)| map.set(x, y, Tile::Wall));
                }
                ..=20
                    if cover < 45
                        || floor > 64
                        || map.around(x, y).any(|(x, y)| map.at(x, y) as u8 > 1) => {}
                _ => return None,
            }
        }
        for (x, y) in tiles(|y| if y % 2 == 0 { 0 } else { usize::MAX }, 2) {
            let [column, row] = self.middle([x, y]);
            if self.ink.plain[row * self.ink.width + column] >= 100 {
                map.set(x, y, Tile::Wall);
            }
        }
        let has_thin_walls =
            self.spans[0][1].len() >= 2 * self.spans[0][2].len().min(self.spans[1][2].len());
        let between_gaps = map
            .border()
            .into_iter()
            .filter(|&(x, y)| x % 2 + y % 2 == 0 && !map.is_wall(x, y))
            .count();
        let lone_posts = if has_thin_walls || self.ink.is_ours { map.add_lone_posts() } else { 0 };
        for &(tile, pixel) in &self.ink.spots {
            let cell = |axis: usize| {
                let (spans, at) = (&self.spans[axis], pixel[axis]);
                let reach = 2 * spans[1].len();
                let is_near =
                    at + reach >= spans[0].start && at <= spans[spans.len() - 1].end + reach;
                is_near.then(|| {
                    (spans.partition_point(|span| span.end <= at) | 1).min(spans.len() - 2)
                })
            };
            cell(0).zip(cell(1)).into_iter().for_each(|(x, y)| map.set(x, y, tile));
        }
        let fits = 5 * lone_posts.saturating_sub(between_gaps)
            <= (width / 2 - 1) * (height / 2 - 1)
            && (map.is_lattice() || map.is_outline());
        // Any blotch of colours is a tiny maze whose walls and floor are all paint.
        let is_mostly_paint = |painted: &Vec<u8>| {
            let paint = painted.iter().zip(&self.ink.plain).filter(|pair| pair.0 != pair.1);
            !self.ink.is_ours || 3 * paint.count() > painted.len()
        };
        let is_telling = width * height >= 49
            || (width * height >= 15 && !self.ink.painted.iter().any(is_mostly_paint));
        (fits && is_telling).then_some(map)
    }

    fn middle(&self, tile: [usize; 2]) -> [usize; 2] {
        [0, 1].map(|axis| {
            self.spans[axis][tile[axis]].start.midpoint(self.spans[axis][tile[axis]].end)
        })
    }

    /// How far the walls may reach into the cell at `at`, by blur or by uneven spacing.
    fn fringe(&self, axis: usize, at: usize) -> usize {
        self.spans[axis].get(at).map_or(0, |span| usize::from(span.len() > 2) + span.len() / 12)
    }

    /// The pixels of a cell that no wall reaches.
    fn core(&self, axis: usize, at: usize) -> Range<usize> {
        self.spans[axis][at].start + self.fringe(axis, at)
            ..self.spans[axis][at].end - self.fringe(axis, at)
    }

    /// Whether a cell has ink in it, unless that fills it or it has no room for a mark.
    fn is_blotted(&self, cell: [usize; 2]) -> Option<bool> {
        let [columns, rows] = [0, 1].map(|axis| self.core(axis, cell[axis]));
        let (area, wall) = (columns.len() * rows.len(), self.spans[0][cell[0] + 1].len());
        let threshold = if area < 9 { 150 } else { 80 };
        let row = |y: usize| &self.ink.plain[y * self.ink.width..][columns.clone()];
        let count: usize =
            rows.map(|y| row(y).iter().filter(|&&level| level >= threshold).count()).sum();
        let is_blotted = count > (wall * wall / 2).min(area / 8);
        (!is_blotted || (area >= 25 && 10 * count < 8 * area)).then_some(is_blotted)
    }

    /// The least ink anywhere along a wall, and the per cent of its length that is dark.
    fn wall_levels(&self, tile: [usize; 2]) -> [u8; 2] {
        let (across, along) = if tile[0].is_multiple_of(2) { (0, 1) } else { (1, 0) };
        let plane = self
            .ink
            .painted
            .as_ref()
            .filter(|_| !self.ink.is_ours && self.may_be_painted(tile, across));
        let (plane, steps) = (plane.unwrap_or(&self.ink.plain), [1, self.ink.width]);
        let (at, length) = (tile[across], self.core(along, tile[along]));
        let band = &self.spans[across][at];
        let band = band.start - self.fringe(across, at.wrapping_sub(1))
            ..band.end + self.fringe(across, at + 1);
        let (mut least, mut dark) = (u8::MAX, 0);
        for place in length.clone() {
            // A line thinner than a pixel shares its ink between two.
            let (mut most, mut last) = (0_u8, 0);
            for level in band.clone().map(|at| plane[place * steps[along] + at * steps[across]]) {
                (most, last) = (most.max(level.saturating_add(last)), level);
            }
            (least, dark) = (least.min(most), dark + usize::from(most >= 160));
        }
        [least, (100 * dark / length.len()) as u8]
    }

    /// Paint between two cells is a route or shading if it runs on into one of them, unless its
    /// colour is that of a post and not of the cell.
    fn may_be_painted(&self, tile: [usize; 2], across: usize) -> bool {
        let beside = |axis: usize| {
            let places = [tile[axis].wrapping_sub(1), tile[axis] + 1].into_iter();
            places.filter(move |&at| at < self.spans[axis].len()).filter_map(move |at| {
                self.ink.paint(self.middle(if axis == 0 { [at, tile[1]] } else { [tile[0], at] }))
            })
        };
        let own = self.ink.paint(self.middle(tile));
        let is_own = |colour| own.is_some_and(|own| apart(own, colour) < 60);
        beside(across).next().is_none()
            || (beside(1 - across).any(is_own) && !beside(across).any(is_own))
    }
}
