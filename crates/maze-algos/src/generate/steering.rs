//! Chooses a walker's next move: fairly, or with a lean.

use maze_core::{Cell, Grid, Heading, Observer, Side, Sides};
use rand::Rng;

use super::Carver;
use crate::random::{Die, Draw};
use crate::{Knob, Share};

/// The knobs of a generator that walks from a start.
pub(super) const WALK_KNOBS: &[Knob] = &[Knob::Start, Knob::Horizontal, Knob::Straight];

/// The longest side for a random walk, which takes the square of a side to cross it.
pub(super) const RANDOM_WALK_SIDE: u32 = 50_000;

/// Picks a walker's sides at random, with the lean that the `horizontal` and `straight` knobs give.
pub struct Steering<'a, G> {
    grid: &'a G,
    lean: Option<Lean>,
    die: Die,
    is_watched: bool,
}

#[derive(Clone, Copy)]
struct Lean {
    horizontal: Share,
    straight: Share,
    /// The last move, which ended at this cell.
    last: Option<(Cell, Heading)>,
}

impl<'a, G: Grid> Steering<'a, G> {
    /// For the grid and knobs of `carver`.
    #[inline(always)]
    pub fn new(carver: &Carver<'a, G, impl Observer>) -> Self {
        let (grid, is_watched) = (carver.grid(), carver.is_watched());
        let [horizontal, straight] =
            [carver.knobs.horizontal, carver.knobs.straight].map(|s| s.unwrap_or(Share::HALF));
        let is_fair = horizontal == Share::HALF && straight == Share::HALF;
        let lean = (!is_fair).then_some(Lean { horizontal, straight, last: None });
        Self { grid, lean, die: Die::new(grid.usual_side_count() as u32), is_watched }
    }

    /// A random one of `sides`, which must not be empty.
    #[inline(always)]
    pub fn random_side_among(&mut self, cell: Cell, sides: Sides, rng: &mut impl Rng) -> Side {
        let Some(lean) = &mut self.lean else { return rng.side_among(sides, self.grid) };
        std::hint::cold_path();
        let side = lean.pick(self.grid, cell, sides, rng);
        lean.last = Some((self.grid.neighbour(cell, side), self.grid.heading(cell, side)));
        side
    }

    /// Any side of `cell`. Unwatched, it may have no neighbour, and the walker must then stay where
    /// it is; that leaves the odds of the real moves as they are, and spares looking at the border.
    #[inline(always)]
    pub(super) fn random_side(&mut self, cell: Cell, rng: &mut impl Rng) -> Side {
        loop {
            let side = if self.lean.is_some() {
                std::hint::cold_path();
                self.random_side_among(cell, sides_of(self.grid, cell), rng)
            } else if self.grid.needs_more_sides(cell) {
                std::hint::cold_path();
                Side::new(rng.index(self.grid.side_count()))
            } else {
                Side::new(self.die.roll(rng) as usize)
            };
            if !self.is_watched || self.grid.sides(cell).contains(side) {
                return side;
            }
        }
    }
}

/// Kept out of line, where the compiler cannot move its work into the walkers' loops.
#[inline(never)]
fn sides_of(grid: &impl Grid, cell: Cell) -> Sides {
    grid.sides(cell)
}

impl Lean {
    /// A side weighs as much as its axis, times the weight of going straight or turning.
    #[inline(always)]
    fn pick(self, grid: &impl Grid, cell: Cell, sides: Sides, rng: &mut impl Rng) -> Side {
        if !sides.is_short() {
            // So many weights could overflow their sum, so this samples by rejection.
            let weight = |side| self.weight(grid, cell, side);
            let heaviest = sides.map(weight).max().unwrap_or(0);
            loop {
                let side = rng.side_among(sides, grid);
                if rng.below(heaviest) < weight(side) {
                    return side;
                }
            }
        }
        let weights = self.weights(grid, cell, sides);
        let (mut draw, mut side) = (rng.below(weights.iter().sum()), 0);
        while draw >= weights[side] {
            (draw, side) = (draw - weights[side], side + 1);
        }
        Side::new(side)
    }

    #[inline(never)]
    fn weights(self, grid: &impl Grid, cell: Cell, sides: Sides) -> [u64; 8] {
        let mut weights = [0; 8];
        sides.for_each(|side| weights[side.number() % 8] = self.weight(grid, cell, side));
        weights
    }

    #[inline]
    fn weight(self, grid: &impl Grid, cell: Cell, side: Side) -> u64 {
        let odds = |share: Share, is_favoured| {
            if is_favoured { share.billionths() } else { Share::WHOLE - share.billionths() }
        };
        let heading = grid.heading(cell, side);
        let axis = if heading.is_stairs() { Share::HALF } else { self.horizontal };
        odds(axis, heading.is_horizontal())
            * odds(self.straight, self.last == Some((cell, heading)))
    }
}
