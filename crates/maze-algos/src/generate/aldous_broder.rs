use maze_core::{CellSet, Grid, Observer, Role};
use rand::Rng;

use super::Carver;
use super::steering::{RANDOM_WALK_SIDE, Steering, WALK_KNOBS};

crate::generator! {
    pub const ALDOUS_BRODER = any_grid(aldous_broder);
    name: "aldous-broder",
    title: "Aldous-Broder",
    idea: "Walk at random, and carve into each cell on first entry",
    texture: "No bias at all, like Wilson, but slow to finish",
    steps: [
        "Stand on a random cell.",
        "Move to a random neighbour, visited or not.",
        "If it was unvisited, open the wall just crossed. Stop when every cell is visited.",
    ],
    knobs: WALK_KNOBS,
    scratch_bits_per_cell: 2,
    max_side: RANDOM_WALK_SIDE,
}

/// The Aldous-Broder algorithm: one long random walk.
///
#[doc = steps!()]
///
/// **Texture.** Every possible maze is equally likely, as with [`wilson`](super::wilson()).
///
/// **Cost.** About n (log n)² steps for n cells of a square, most of them in search of the last
/// few; a long thin grid takes the square of its length. Two bits for each cell.
#[doc = example!(aldous_broder)]
pub fn aldous_broder(carver: &mut Carver<impl Grid, impl Observer>, rng: &mut impl Rng) {
    let grid = carver.grid();
    let mut steering = Steering::new(carver);
    let (cells, mut visited) = (grid.all_cells(), CellSet::new(grid.cell_bound()));

    for (part, mut cell) in carver.starts(rng).into_iter().enumerate() {
        carver.step(1);
        visited.insert(cell);
        carver.mark(cell, Role::Done);
        carver.end_turn(cell);

        let mut unvisited_count = grid.part_size(part) - 1;
        while unvisited_count > 0 {
            carver.step(2);
            let side = steering.random_side(cell, rng);
            let next = grid.neighbour(cell, side);

            carver.step(3);
            if visited.contains(next) {
                carver.refuse(grid.wall(cell, side));
            } else if cells.contains(next) {
                std::hint::cold_path();
                visited.insert(carver.carve(cell, side));
                carver.mark(next, Role::Done);
                unvisited_count -= 1;
            } else {
                std::hint::cold_path();
                continue; // That side is the border.
            }
            cell = next;
            carver.end_turn(cell);
        }
    }
}
