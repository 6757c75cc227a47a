//! Compiles a shape's links into a few shared patterns of offsets.

use std::collections::HashMap;

use super::kinds::Kinds;
use super::spans::Spans;
use crate::shape::{Place, Tiling};
use crate::{Heading, Layout, Side, Sides};

/// A cell's neighbourhood, relative to the cell. Most cells of a grid share a handful.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(256))]
pub(super) struct Pattern {
    /// What to add to the cell's index to cross each side; 0 where there is no neighbour.
    pub steps: [u32; 8],
    /// What to add to eight times the cell's index to name the wall on each side.
    pub wall_steps: [u32; 8],
    pub spans: Spans,
    pub backs: [Side; 8],
    pub headings: [Heading; 8],
    /// The sides with a neighbour, before any mask.
    pub inner: Sides,
    /// The sides on the border of the level.
    pub outer: Sides,
    /// The sides whose neighbour comes later in reading order.
    pub own: Sides,
    /// The sides whose neighbour lies across a wrapped border.
    pub wrapped: Sides,
}

/// One layout's rows, as the compiler needs them.
pub(super) struct Rows<'a> {
    pub layout: &'a Layout,
    pub tiling: &'a dyn Tiling,
    /// The index at which each row of the first level starts, and then the level's size.
    pub starts: &'a [u32],
}

impl Rows<'_> {
    /// The pattern of each place.
    pub fn compile(&self) -> Kinds {
        let mut kinds: Vec<u32> =
            Vec::with_capacity((self.level_size() * self.layout.levels) as usize);
        let mut patterns = Vec::new();
        let mut known = HashMap::new();
        for level in 0..self.layout.levels {
            for row in 0..self.layout.height {
                let (length, repeats) = (self.length(row.into()), self.tiling.row_repeats(row));
                for x in 0..length {
                    kinds.push(if repeats && x > 2 && x < length - 1 {
                        kinds[kinds.len() - 2]
                    } else {
                        let pattern = self.pattern((x, row.into()), level);
                        *known
                            .entry((
                                pattern.steps,
                                pattern.backs,
                                pattern.headings,
                                pattern.outer,
                                pattern.wrapped,
                            ))
                            .or_insert_with(|| {
                                let spans = Spans::new(
                                    &pattern.steps,
                                    pattern.inner,
                                    self.tiling.side_count(),
                                );
                                patterns.push(Pattern { spans, ..pattern });
                                patterns.len() as u32 - 1
                            })
                    });
                }
            }
        }
        Kinds::new(&kinds, patterns)
    }

    fn level_size(&self) -> u32 {
        self.starts[self.layout.height as usize]
    }

    fn length(&self, row: i64) -> i64 {
        (self.starts[row as usize + 1] - self.starts[row as usize]).into()
    }

    /// The index of a place in the first level, after wrapping.
    fn index(&self, (x, y): Place) -> Option<i64> {
        let fit = |at: i64, length: i64, wraps: bool| {
            (wraps || (0..length).contains(&at)).then(|| at.rem_euclid(length))
        };
        let y = fit(y, self.layout.height.into(), self.layout.wrap.y)?;
        let x = fit(x, self.length(y), self.layout.wrap.x)?;
        Some(i64::from(self.starts[y as usize]) + x)
    }

    fn pattern(&self, place @ (x, y): Place, level: u32) -> Pattern {
        let mut pattern = Pattern::default();
        let here = i64::from(self.starts[y as usize]) + x;
        let flat_sides = self.tiling.side_count();
        for side in 0..flat_sides {
            let Some(link) = self.tiling.link(place, side) else { continue };
            pattern.headings[side] = link.heading;
            let Some(there) = self.index(link.to) else {
                pattern.outer = pattern.outer.with(Side::new(side));
                continue;
            };
            pattern.link(side, there - here, link.back);
            let (x, y) = link.to;
            if !(0..self.layout.height.into()).contains(&y) || !(0..self.length(y)).contains(&x) {
                pattern.wrapped = pattern.wrapped.with(Side::new(side));
            }
        }
        let (down, up, storey) = (flat_sides, flat_sides + 1, i64::from(self.level_size()));
        pattern.headings[down] = Heading::Down;
        pattern.headings[up] = Heading::Up;
        if level > 0 {
            pattern.link(down, -storey, up);
        }
        if level + 1 < self.layout.levels {
            pattern.link(up, storey, down);
        }
        pattern
    }
}

impl Pattern {
    fn link(&mut self, side: usize, step: i64, back: usize) {
        self.inner = self.inner.with(Side::new(side));
        self.steps[side] = step as u32;
        self.backs[side] = Side::new(back);
        if step > 0 {
            self.own = self.own.with(Side::new(side));
            self.wall_steps[side] = side as u32;
        } else {
            self.wall_steps[side] = (8 * step + back as i64) as u32;
        }
    }
}
