//! Chooses a walker's next move: fairly, or with a lean.

use maze_core::{Cell, Grid, Heading, Side, Sides};

use crate::random::{Die, Random};
use crate::{Knobs, Share};

/// The way in which a walking generator turns.
pub(crate) struct Steering<'a, G> {
    grid: &'a G,
    lean: Option<Lean>,
    die: Die,
}

#[derive(Clone, Copy)]
struct Lean {
    horizontal: Share,
    straight: Share,
    /// The last move, which ended at this cell.
    last: Option<(Cell, Heading)>,
}

impl<'a, G: Grid> Steering<'a, G> {
    #[inline(always)]
    pub fn new(grid: &'a G, knobs: &Knobs) -> Self {
        let [horizontal, straight] =
            [knobs.horizontal, knobs.straight].map(|s| s.unwrap_or(Share::HALF));
        let is_fair = horizontal == Share::HALF && straight == Share::HALF;
        let lean = (!is_fair).then_some(Lean { horizontal, straight, last: None });
        Self { grid, lean, die: Die::new(grid.usual_side_count() as u32) }
    }

    /// One of `sides`, which must not be empty.
    #[inline(always)]
    pub fn choose(&mut self, cell: Cell, sides: Sides, random: &mut Random) -> Side {
        let Some(lean) = &mut self.lean else { return random.side(sides, self.grid) };
        std::hint::cold_path();
        let weights = lean.weights(self.grid, cell, sides);
        let mut lot = random.below(weights.iter().sum());
        let mut side = 0;
        while lot >= weights[side] {
            (lot, side) = (lot - weights[side], side + 1);
        }
        let side = Side::new(side);
        lean.last = Some((self.grid.neighbour(cell, side), self.grid.heading(cell, side)));
        side
    }

    /// Any side of `cell`. It may have no neighbour, and the walker then stays where it is; that
    /// leaves the odds of the real moves as they are, and spares looking at the border.
    #[inline(always)]
    pub fn wander(&mut self, cell: Cell, random: &mut Random) -> Side {
        if self.lean.is_some() {
            std::hint::cold_path();
            self.choose(cell, sides_of(self.grid, cell), random)
        } else if self.grid.is_exception(cell) {
            std::hint::cold_path();
            Side::new(random.index(self.grid.side_count()))
        } else {
            Side::new(self.die.roll(random) as usize)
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
