use maze_core::{CellSet, Grid, Observer, Role};
use rand::Rng;

use super::Carver;
use super::steering::{RANDOM_WALK_SIDE, Steering, WALK_KNOBS};
use super::support::Pointers;

crate::generator! {
    pub const ORIGIN_SHIFT = any_grid(origin_shift);
    name: "origin-shift",
    title: "Origin shift",
    idea: "Keep a perfect maze, and move its root at random",
    texture: "No bias at all, like Wilson, and perfect all along",
    steps: [
        "Pick a random cell as the origin. Start from a fixed perfect maze, in which every other \
         cell points along a passage towards it.",
        "Point the origin at a random neighbour, which opens the wall between them.",
        "That neighbour drops its own pointer, which cuts the loop just made, and becomes the \
         origin. Stop when every cell has been the origin.",
    ],
    knobs: WALK_KNOBS,
    scratch_bits_per_cell: 10,
    max_side: RANDOM_WALK_SIDE,
}

/// Origin shift: the one generator whose maze is perfect after every turn.
///
#[doc = steps!()]
///
/// **Texture.** Once every cell has been the origin, each points where the origin last left it, and
/// nothing remains of the first maze. Just then, every possible maze is equally likely, as with
/// [`wilson`](super::wilson()). Stopping sooner would favour mazes like the first.
///
/// **Cost.** The walk of [`aldous_broder`](super::aldous_broder()): about n (log n)² steps for n
/// cells of a square, and the square of its length for a long thin grid. Ten bits for each cell.
#[doc = example!(origin_shift)]
pub fn origin_shift(carver: &mut Carver<impl Grid, impl Observer>, rng: &mut impl Rng) {
    let grid = carver.grid();
    let mut steering = Steering::new(carver);
    let (cells, mut visited) = (grid.all_cells(), CellSet::new(grid.cell_bound()));

    carver.step(1);
    let origins = carver.starts(rng);
    let mut pointers = Pointers::towards(carver, &origins);

    for (part, mut origin) in origins.into_iter().enumerate() {
        visited.insert(origin);
        carver.mark(origin, Role::Origin);
        carver.end_turn(origin);

        let mut unvisited_count = grid.part_size(part) - 1;
        while unvisited_count > 0 {
            carver.step(2);
            let side = steering.random_side(origin, rng);
            let neighbour = grid.neighbour(origin, side);
            if !visited.contains(neighbour) {
                std::hint::cold_path();
                if !cells.contains(neighbour) {
                    continue; // That side is the border.
                }
                visited.insert(neighbour);
                carver.count_cell();
                unvisited_count -= 1;
            }
            pointers.point(carver, origin, side);

            carver.step(3);
            pointers.drop(carver, neighbour);
            carver.mark(origin, Role::Done);
            origin = neighbour;
            carver.mark(origin, Role::Origin);
            carver.end_turn(origin);
        }
        carver.mark(origin, Role::Done);
    }
    pointers.finish(carver);
}
