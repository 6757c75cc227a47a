use maze_core::{Grid, Observer, Role};
use rand::Rng;

use super::support::ActiveList;
use super::{Carver, Steering};
use crate::Knob;

crate::generator! {
    pub const GROWING_TREE = any_grid(growing_tree);
    name: "growing-tree",
    title: "Growing tree",
    idea: "Extend the newest cell half the time, and else a random one",
    texture: "Rays of short winding runs",
    steps: [
        "Put a random cell on a list.",
        "Pick a cell from the list: by default the newest half the time, and else a random one. \
         Stop when the list is empty.",
        "If it has unvisited neighbours, carve to a random one and add that to the list.",
        "If it has none, drop it from the list.",
    ],
    knobs: &[Knob::Start, Knob::Horizontal, Knob::Straight, Knob::Pick],
    scratch_bits_per_cell: 12,
}

/// The growing tree: a list of cells, and a [`Pick`](crate::Pick) rule for which of them grows.
///
#[doc = steps!()]
///
/// **Texture.** Always the newest cell is the backtracker; always a random one is much like Prim;
/// always the oldest gives long straight rays. Half newest and half random, the default, spreads
/// from the start as Prim does, but in short winding runs.
///
/// **Cost.** Linear time. A bit for each cell, and the list.
#[doc = example!(growing_tree)]
pub fn growing_tree(carver: &mut Carver<impl Grid, impl Observer>, rng: &mut impl Rng) {
    let grid = carver.grid();
    let mut steering = Steering::new(carver);
    let mut unvisited = grid.all_cells();
    // The odds of picking the newest, the oldest and a random cell: by default 1 to 0 to 1.
    let pick = carver.knobs.pick.unwrap_or_default();
    let mut active = ActiveList::new(pick);

    for start in carver.starts(rng) {
        carver.step(1);
        unvisited.remove(start);
        active.push(start);
        carver.mark(start, Role::Active);
        carver.end_turn(start);

        loop {
            carver.step(2);
            let Some((slot, cell)) = active.pick_newest_oldest_or_random(rng) else { break };

            let unvisited_sides = grid.sides_into(cell, &unvisited);
            if !unvisited_sides.is_empty() {
                carver.step(3);
                let side = steering.random_side_among(cell, unvisited_sides, rng);
                let next = carver.carve(cell, side);
                unvisited.remove(next);
                active.push(next);
                carver.mark(next, Role::Active);
            } else {
                carver.step(4);
                active.remove_keeping_order(slot);
                carver.mark(cell, Role::Done);
            }
            carver.end_turn(cell);
        }
    }
}
