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
        let weights = lean.weights(self.grid, cell, sides);
        let mut draw = rng.below(weights.iter().sum());
        let mut side = 0;
        while draw >= weights[side] {
            (draw, side) = (draw - weights[side], side + 1);
        }
        let side = Side::new(side);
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
            } else if self.grid.is_exception(cell) {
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
    /// The weight of each side: that of its axis, times that of going straight or turning.
    #[inline(never)]
    fn weights(self, grid: &impl Grid, cell: Cell, sides: Sides) -> [u64; 8] {
        let odds = |share: Share, is_favoured| {
            if is_favoured { share.billionths() } else { Share::WHOLE - share.billionths() }
        };
        let mut weights = [0; 8];
        for side in sides {
            let heading = grid.heading(cell, side);
            let axis = if heading.is_stairs() { Share::HALF } else { self.horizontal };
            weights[side.number()] = odds(axis, heading.is_horizontal())
                * odds(self.straight, self.last == Some((cell, heading)));
        }
        weights
    }
}
