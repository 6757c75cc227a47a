use maze_core::{Grid, Observer};
use rand::Rng;

use super::Carver;
use super::support::{WallQueue, Weights};

crate::generator! {
    pub const PRIM_WEIGHTED = any_grid(prim_weighted);
    name: "prim-weighted",
    title: "Weighted Prim",
    idea: "Weigh the walls at random, and open the cheapest on the frontier",
    texture: "The very maze that Kruskal makes",
    steps: [
        "Give every wall a random weight, and start at a random cell.",
        "Visit the cell, and add its walls with unvisited cells to the frontier.",
        "Take the cheapest wall off the frontier, refusing any whose cells are both visited. Stop \
         when there is none.",
        "Open it, and go back to step 2 with its unvisited cell.",
    ],
    knobs: &[crate::Knob::Start],
    scratch_bits_per_cell: 32,
}

/// Prim's algorithm as Prim meant it: the minimum spanning tree of random weights.
///
#[doc = steps!()]
///
/// **Texture.** A costly wall stays costly, so the growth flows round it and leaves no rays. There is
/// only one minimum spanning tree, so a seed gives the very maze of [`kruskal`](super::kruskal()).
///
/// **Cost.** Close to linear time. About three bytes for each cell.
#[doc = example!(prim_weighted)]
pub fn prim_weighted(carver: &mut Carver<impl Grid, impl Observer>, rng: &mut impl Rng) {
    let grid = carver.grid();
    let mut unvisited = grid.all_cells();

    carver.step(1);
    let weights = Weights::random(rng);
    let mut frontier = WallQueue::new(weights, grid.cell_count());
    weights.show(carver);

    for mut cell in carver.starts(rng) {
        loop {
            carver.step(2);
            let (_, unvisited_sides) = grid.visit(cell, &mut unvisited);
            unvisited_sides.for_each(|side| frontier.push(grid.wall(cell, side)));
            carver.mark_with_frontier_walls(cell, unvisited_sides);
            carver.end_turn(cell);

            carver.step(3);
            let cheapest = frontier.pop_cheapest_where(|wall| {
                let [a, b] = grid.ends(wall);
                carver.keep_or_refuse(unvisited.contains(a) | unvisited.contains(b), wall)
            });
            let Some(wall) = cheapest else { break };

            carver.step(4);
            carver.open(wall);
            let [a, b] = grid.ends(wall);
            cell = if unvisited.contains(a) { a } else { b };
        }
    }
}
