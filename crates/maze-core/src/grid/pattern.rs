//! A cell's neighbourhood, as offsets from the cell.

use std::hint::select_unpredictable;

use super::indexing::Indexing;
use crate::tiling::{Place, Tiling};
use crate::{Cell, CellSet, Heading, Layout, Side, Sides, Wall, Wrap};

/// What lies across one side. The default leads nowhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(align(16))]
pub(super) struct Link {
    /// What to add to the cell's index to cross the side.
    pub step: u32,
    /// What to add to the index of the cell's first wall to name this one.
    wall_step: u32,
    pub back: Side,
    pub heading: Heading,
}

impl Link {
    #[inline(always)]
    pub fn neighbour(self, cell: Cell) -> Cell {
        Cell(cell.0.wrapping_add(self.step))
    }

    #[inline(always)]
    pub fn wall(self, first: Wall) -> Wall {
        Wall(first.0.wrapping_add(self.wall_step))
    }
}

/// Most cells of a grid share a few of these. A side on the border leads to no cell.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Pattern {
    /// The first eight sides, and then any others.
    pub links: [Link; 8],
    more: Box<[Link]>,
    /// Whether no cell of the grid has over four sides.
    is_among_quads: bool,
    /// The sides that lead somewhere.
    pub sides: Sides,
    /// The sides that are drawn, which stairs are not.
    pub edges: Sides,
    /// The sides whose neighbour comes later in reading order.
    pub own: Sides,
    /// The sides whose neighbour lies across a wrapped border.
    pub wrapped: Sides,
}

impl Pattern {
    /// The pattern of `place` on any level, or else what is wrong with the shape's answers.
    pub fn at(
        place: Place,
        layout: &Layout,
        tiling: &dyn Tiling,
        indexing: &Indexing,
    ) -> Result<Self, String> {
        let Layout { width, height, wrap, .. } = *layout;
        let is_tunnel = |(x, y): Place| {
            let row = y - i64::from(height) - 1;
            layout
                .crossings
                .as_ref()
                .is_some_and(|it| row >= 0 && it.contains(x as u32, row as u32))
        };
        let wrapped = |(x, y): Place| {
            let wrap = if is_tunnel((x, y)) { Wrap::default() } else { wrap };
            let along =
                |at: i64, length: u32, wraps| if wraps { at.rem_euclid(length.into()) } else { at };
            (along(x, width, wrap.x), along(y, height, wrap.y))
        };
        let is_cell = |(x, y): Place| {
            is_tunnel((x, y))
                || (0..height.into()).contains(&y)
                    && (0..tiling.row_length(y as u32).unwrap_or(width).into()).contains(&x)
        };
        let has_index = |(x, y): Place| {
            is_tunnel((x, y))
                || (-1..=indexing.longest.into()).contains(&x) && (-1..=height.into()).contains(&y)
        };

        let (mut pattern, mut links) = (Self::default(), [Link::default(); Side::LIMIT]);
        let mut join = |link: &mut Link, side: usize, step: i64, back: usize| {
            pattern.sides = pattern.sides.with(Side::new(side));
            pattern.own = pattern.own | Sides::NONE.with(Side::new(side)).only_if(step > 0);
            let from_neighbour = step * i64::from(indexing.walls_per_cell) + back as i64;
            link.wall_step = if step > 0 { side as u32 } else { from_neighbour as u32 };
            (link.step, link.back) = (step as u32, Side::new(back));
        };
        for side in 0..tiling.sides(place).min(indexing.flat_sides) {
            pattern.edges = pattern.edges.with(Side::new(side));
            links[side].heading = tiling.heading(place, side);
            let Some(beyond) = tiling.neighbour(place, side) else { continue };
            let Some(to) = Some(wrapped(beyond)).filter(|&to| has_index(to)) else { continue };
            let step = indexing.index(to) - indexing.index(place);
            let leads_back = |&back: &usize| tiling.neighbour(to, back).map(wrapped) == Some(place);
            let back = (0..tiling.sides(to)).find(leads_back);
            if is_cell(to) && is_cell(place) {
                if step == 0 || links[..side].iter().any(|link| link.step == step as u32) {
                    return Err(format!("the cell at {place:?} borders itself, or {to:?} twice"));
                } else if back.is_none() {
                    return Err(format!(
                        "side {side} of {place:?} leads to {to:?}, but none leads back"
                    ));
                }
            }
            join(&mut links[side], side, step, back.unwrap_or(0));
            if to != beyond {
                pattern.wrapped = pattern.wrapped.with(Side::new(side));
            }
        }
        if layout.levels > 1 {
            let (down, up) = (indexing.side_count - 2, indexing.side_count - 1);
            join(&mut links[down], down, -(indexing.storey as i64), up);
            join(&mut links[up], up, indexing.storey as i64, down);
            (links[down].heading, links[up].heading) = (Heading::Down, Heading::Up);
        }
        let count = (pattern.sides | pattern.edges).last().map_or(0, |side| side.number() + 1);
        Ok(Self {
            links: std::array::from_fn(|side| links[side]),
            more: links[8..count.max(8)].into(),
            is_among_quads: indexing.side_count <= 4,
            ..pattern
        })
    }

    /// Unless `WIDE`, this and the methods below know of only eight sides.
    #[inline(always)]
    pub fn across<const WIDE: bool>(&self, side: Side) -> Link {
        match side.number().checked_sub(8).filter(|_| WIDE) {
            None => self.links[side.number() % 8],
            Some(further) => self.more.get(further).copied().unwrap_or_default(),
        }
    }

    /// The sides whose link passes `test`. The loop is unrolled, and may test sides that the cell lacks.
    #[inline(always)]
    pub fn sides_where<const WIDE: bool>(&self, mut test: impl FnMut(Link) -> bool) -> Sides {
        let more = if WIDE { &*self.more } else { &[] };
        let more = more.iter().rev().fold(0, |bits, &link| 2 * bits + u64::from(test(link)));
        let test = |side: Side| test(self.links[side.number()]);
        let first = match self.sides.bits() {
            _ if WIDE && self.is_among_quads => Sides::matching(4, test),
            ..16 if !WIDE => Sides::matching(4, test),
            ..64 if !WIDE => Sides::matching(6, test),
            _ => Sides::matching(8, test),
        };
        self.sides & (first | Sides::from_bits(more << 8))
    }

    /// As [`GridSets::sides_into`](crate::GridSets::sides_into), a side at a time.
    #[inline(never)]
    pub fn sides_into<const WIDE: bool>(&self, cell: Cell, cells: &CellSet) -> Sides {
        self.sides_where::<WIDE>(|link| cells.contains(link.neighbour(cell)))
    }

    /// As [`GridSets::remove_neighbours`](crate::GridSets::remove_neighbours), a side at a time.
    #[inline(never)]
    pub fn remove_neighbours<const WIDE: bool>(&self, cell: Cell, cells: &mut CellSet) -> Sides {
        // A side that leads nowhere must not take out the cell itself.
        let beyond =
            |link: Link| select_unpredictable(link.step == 0, Cell(0), link.neighbour(cell));
        self.sides_where::<WIDE>(|link| cells.remove(beyond(link)))
    }
}
