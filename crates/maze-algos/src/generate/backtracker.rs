use maze_core::{Grid, Observer, Role};
use rand::Rng;

use super::Carver;
use super::steering::{Steering, WALK_KNOBS};
use crate::worklist::Worklist;

crate::generator! {
    pub const BACKTRACKER = any_grid(backtracker);
    name: "backtracker",
    title: "Backtracker",
    idea: "Walk on at random, and back up when stuck",
    texture: "Long winding corridors, few dead ends",
    steps: [
        "Stand on a random cell.",
        "If it has unvisited neighbours, push it on the stack and carve to a random one.",
        "If it has none, back up to a cell popped from the stack. Stop when the stack is empty.",
    ],
    aliases: &["dfs"],
    knobs: WALK_KNOBS,
    scratch_bits_per_cell: 8,
}

/// The backtracker: a random depth-first search.
///
#[doc = steps!()]
///
/// **Texture.** The walk branches only when it is stuck, so the corridors are long and winding, one
/// cell in ten is a dead end, and the route is the longest of any generator's.
///
/// **Cost.** Linear time. A bit for each cell, and the stack.
#[doc = example!(backtracker)]
pub fn backtracker(carver: &mut Carver<impl Grid, impl Observer>, rng: &mut impl Rng) {
    let grid = carver.grid();
    let mut steering = Steering::new(carver);
    let mut unvisited = grid.all_cells();
    let mut stack = Worklist::new();

    for mut cell in carver.starts(rng) {
        carver.step(1);
        loop {
            let (_, unvisited_sides) = grid.visit(cell, &mut unvisited);
            carver.mark(cell, Role::Done);
            carver.end_turn(cell);

            if !unvisited_sides.is_empty() {
                carver.step(2);
                // A cell with no second way out is not worth coming back to, except for show.
                stack.push_if(unvisited_sides.has_several() || carver.is_watched(), cell);
                carver.mark(cell, Role::Stacked);
                cell = carver.carve(cell, steering.random_side_among(cell, unvisited_sides, rng));
            } else {
                carver.step(3);
                let Some(previous) = stack.pop() else { break };
                cell = previous;
            }
        }
    }
}
