use maze_core::{Grid, Observer};
use rand::Rng;

use super::Carver;
use super::support::{HalfEdge, RandomQueue};

crate::generator! {
    pub const PRIM = any_grid(prim);
    name: "prim",
    title: "Prim",
    idea: "Open a random wall on the edge of what is carved",
    texture: "Rays from the start, many short dead ends",
    steps: [
        "Visit a random cell. Its walls are the frontier.",
        "Take a random wall off the frontier. Stop when there is none.",
        "If the cell beyond is visited, refuse the wall. If not, open it, visit that cell, and add \
         its walls with unvisited cells to the frontier.",
    ],
    knobs: &[crate::Knob::Start],
    scratch_bits_per_cell: 2,
}

/// Prim's algorithm on a frontier of walls, each as likely as any other.
///
#[doc = steps!()]
///
/// **Texture.** The maze spreads evenly from the start, so passages run outwards in rays and routes
/// are direct. Most branches are overtaken at once: a third of the cells are dead ends.
///
/// **Cost.** Linear time. A bit for each cell, and the frontier.
#[doc = example!(prim)]
pub fn prim(carver: &mut Carver<impl Grid, impl Observer>, rng: &mut impl Rng) {
    let grid = carver.grid();
    let mut unvisited = grid.all_cells();
    let mut frontier = RandomQueue::new();

    for start in carver.starts(rng) {
        carver.step(1);
        let (_, unvisited_sides) = grid.visit(start, &mut unvisited);
        frontier.push_sides(grid, unvisited_sides, |side| HalfEdge::new(start, side));
        carver.mark_with_frontier_walls(start, unvisited_sides);
        carver.end_turn(start);

        loop {
            carver.step(2);
            let Some(edge) = frontier.pop_random(rng) else { break };

            carver.step(3);
            let cell = edge.target(grid);
            let (was_unvisited, unvisited_sides) = grid.visit(cell, &mut unvisited);
            let new_sides = unvisited_sides.only_if(was_unvisited);
            frontier.push_sides(grid, new_sides, |side| HalfEdge::new(cell, side));
            carver.open_or_refuse(was_unvisited, edge.wall(grid));
            if was_unvisited {
                carver.mark_with_frontier_walls(cell, new_sides);
            }
            carver.end_turn(cell);

            // Refusing many walls at once is quicker, and leaves the odds of the others as they are.
            frontier.retain_now_and_then(|edge| {
                carver.keep_or_refuse(unvisited.contains(edge.target(grid)), edge.wall(grid))
            });
        }
    }
}
