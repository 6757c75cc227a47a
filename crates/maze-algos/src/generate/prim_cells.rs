use maze_core::{CellSet, Grid, Observer};
use rand::Rng;

use super::Carver;
use super::support::RandomQueue;
use crate::random::Draw;

crate::generator! {
    pub const PRIM_CELLS = any_grid(prim_cells);
    name: "prim-cells",
    title: "Prim by cells",
    idea: "Join a random frontier cell to what is carved",
    texture: "Straight rays, with the most dead ends of all",
    steps: [
        "Start at a random cell.",
        "Visit the cell, and add its unvisited neighbours to the frontier.",
        "Take a random cell off the frontier. Stop when there is none.",
        "Join it to a random visited neighbour, and go back to step 2.",
    ],
    knobs: &[crate::Knob::Start],
    scratch_bits_per_cell: 3,
}

/// Prim's algorithm on a frontier of cells, each as likely as any other.
///
#[doc = steps!()]
///
/// **Texture.** As [`prim`](super::prim()), but a cell in a nook is no likelier than one on a tip.
/// So nooks are filled late, when all around them is taken, and still more cells are dead ends.
///
/// **Cost.** Linear time. Two bits for each cell, and the frontier.
#[doc = example!(prim_cells)]
pub fn prim_cells(carver: &mut Carver<impl Grid, impl Observer>, rng: &mut impl Rng) {
    let grid = carver.grid();
    let mut visited = CellSet::new(grid.cell_bound());
    // The cells that are neither visited nor on the frontier.
    let mut unseen = grid.all_cells();
    let mut frontier = RandomQueue::new();

    for mut cell in carver.starts(rng) {
        carver.step(1);
        unseen.remove(cell);
        loop {
            carver.step(2);
            visited.insert(cell);
            let unseen_sides = grid.remove_neighbours(cell, &mut unseen);
            frontier.push_sides(grid, unseen_sides, |side| grid.neighbour(cell, side));
            carver.mark_with_frontier(cell, unseen_sides);
            carver.end_turn(cell);

            carver.step(3);
            let Some(next) = frontier.pop_random(rng) else { break };
            cell = next;

            carver.step(4);
            let visited_sides = grid.sides_into(cell, &visited);
            carver.carve(cell, rng.side_among(visited_sides, grid));
        }
    }
}
