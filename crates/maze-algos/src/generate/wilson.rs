use maze_core::{Grid, Observer, Role};
use rand::Rng;

use super::Carver;
use super::steering::{RANDOM_WALK_SIDE, Steering, WALK_KNOBS};
use super::support::Walks;

crate::generator! {
    pub const WILSON = any_grid(wilson);
    name: "wilson",
    title: "Wilson",
    idea: "Add random walks, with their loops erased",
    texture: "No bias at all: every maze is equally likely",
    steps: [
        "Put any one cell in the maze.",
        "From the first cell outside it, walk at random until the walk meets the maze.",
        "Whenever the walk crosses itself, erase the loop.",
        "Carve what is left of the walk, and start another. Stop when no cell is outside.",
    ],
    knobs: WALK_KNOBS,
    scratch_bits_per_cell: 8,
    max_side: RANDOM_WALK_SIDE,
}

/// Wilson's algorithm: loop-erased random walks.
///
#[doc = steps!()]
///
/// **Texture.** Every possible maze is equally likely, so this is what "no bias" looks like.
///
/// **Cost.** About n log n steps for n cells, most of them in the first walks. A byte for each cell.
#[doc = example!(wilson)]
pub fn wilson(carver: &mut Carver<impl Grid, impl Observer>, rng: &mut impl Rng) {
    let grid = carver.grid();
    let mut steering = Steering::new(carver);
    let mut walks = Walks::new(carver);

    carver.step(1);
    // The first cell has no effect on the odds, and walks find one in the middle soonest.
    carver.prefer_middle_start();
    for root in carver.starts(rng) {
        walks.add_to_maze(root);
        carver.mark(root, Role::Done);
        carver.end_turn(root);
    }

    for first in grid.cells() {
        if walks.is_in_maze(first) {
            continue;
        }
        let mut cell = first;
        loop {
            carver.step(2);
            let side = steering.random_side(cell, rng);
            // Step 3: a second visit overwrites the exit of the first, which erases the loop between.
            walks.set_last_exit(cell, side);
            walks.show(carver, cell, 3);

            // A side on the border leads to no cell, and then the walker stays.
            let next = grid.neighbour(cell, side);
            if walks.is_outside_maze(next) {
                cell = next;
            } else if walks.is_in_maze(next) {
                break;
            }
        }

        carver.step(4);
        let mut cell = first;
        while !walks.is_in_maze(cell) {
            let last_exit = walks.add_to_maze(cell);
            carver.mark(cell, Role::Done);
            cell = carver.carve(cell, last_exit);
            carver.end_turn(cell);
        }
    }
}
