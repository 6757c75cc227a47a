use maze_core::{Grid, Observer};
use rand::Rng;

use super::Carver;
use super::steering::{Steering, WALK_KNOBS};
use super::support::OrderedFrontier;
use crate::random::Draw;

crate::generator! {
    pub const HUNT_AND_KILL = any_grid(hunt_and_kill);
    name: "hunt-and-kill",
    title: "Hunt-and-kill",
    idea: "Walk on at random, and when stuck hunt from the top for a new start",
    texture: "Winding corridors, few dead ends, a shorter route",
    steps: [
        "Stand on a random cell.",
        "Carve to a random unvisited neighbour for as long as there is one.",
        "Hunt in reading order for the first unvisited cell beside a visited one. Stop if there is \
         none.",
        "Join it to a random visited neighbour, and walk on from it.",
    ],
    knobs: WALK_KNOBS,
    scratch_bits_per_cell: 2,
}

/// Hunt-and-kill: the backtracker's walk, without its stack.
///
#[doc = steps!()]
///
/// **Texture.** The corridors wind as the backtracker's do, with as few dead ends. But each walk
/// hangs from the top of the maze and not from the end of the last walk, so routes are far shorter.
///
/// **Cost.** Close to linear time, since a hunt skips what is known. Two bits for each cell.
#[doc = example!(hunt_and_kill)]
pub fn hunt_and_kill(carver: &mut Carver<impl Grid, impl Observer>, rng: &mut impl Rng) {
    let grid = carver.grid();
    let mut steering = Steering::new(carver);
    let mut unvisited = grid.all_cells();
    // The cells beside a visited one. The hunt skips those that are visited themselves.
    let mut frontier = OrderedFrontier::new(grid);

    for mut cell in carver.starts(rng) {
        carver.step(1);
        frontier.start_at(cell);
        loop {
            frontier.replace_by_neighbours(grid, cell);
            let (_, unvisited_sides) = grid.visit(cell, &mut unvisited);
            carver.mark_with_frontier(cell, unvisited_sides);
            carver.end_turn(cell);

            if !unvisited_sides.is_empty() {
                carver.step(2);
                cell = carver.carve(cell, steering.random_side_among(cell, unvisited_sides, rng));
            } else {
                carver.step(3);
                let Some(found) = frontier.first_in_reading_order(&unvisited) else { break };
                cell = found;

                carver.step(4);
                let visited_sides = grid.sides(cell) & !grid.sides_into(cell, &unvisited);
                carver.carve(cell, rng.side_among(visited_sides, grid));
            }
        }
    }
}
