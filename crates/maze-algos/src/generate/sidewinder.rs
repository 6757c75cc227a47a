use maze_core::{Grid, Observer, Role, Side, Square};
use rand::Rng;

use super::Carver;
use crate::random::Tosses;

crate::generator! {
    pub const SIDEWINDER = rows(sidewinder);
    name: "sidewinder",
    title: "Sidewinder",
    idea: "Carve runs eastwards, each with one way north",
    texture: "An open top row, and no dead end on the way up",
    steps: [
        "Make the top row one corridor.",
        "In each other row, carve east for as long as a coin comes up heads, or to the border.",
        "Carve north from a random cell of that run, and start the next run.",
    ],
}

/// The sidewinder: runs to the east, each with one way north.
///
#[doc = steps!()]
///
/// **Texture.** Every run has exactly one way north, so from anywhere the top is reached without
/// once going south. Solving from the bottom is easy, and from the top it is not.
///
/// **Cost.** Linear time, and no memory.
#[doc = example!(sidewinder)]
pub fn sidewinder(carver: &mut Carver<Square, impl Observer>, rng: &mut impl Rng) {
    let grid = carver.grid();

    carver.step(1);
    carver.carve_east(grid.cell(0, 0), grid.width() - 1);
    carver.mark_all((0..grid.width()).map(|x| grid.cell(x, 0)), Role::Done);
    carver.end_turn(grid.cell(grid.width() - 1, 0));

    for y in 1..grid.height() {
        let (mut first, mut cells_left) = (grid.cell(0, y), grid.width());
        while cells_left > 0 {
            carver.step(2);
            let mut coins = Tosses::new(rng);
            let run_length = 1 + coins.count_heads_until_tails(cells_left - 1);
            let run_cell = move |n| grid.moved(first, n, 0);
            carver.carve_east(first, run_length - 1);
            if run_length < cells_left {
                carver.refuse(grid.wall(run_cell(run_length - 1), Side::EAST));
            }
            carver.mark_all((0..run_length).map(run_cell), Role::Active);

            carver.step(3);
            let chosen = run_cell(coins.random_below(run_length));
            carver.carve(chosen, Side::NORTH);
            carver.end_turn(chosen);
            carver.mark_all((0..run_length).map(run_cell), Role::Done);
            (first, cells_left) = (run_cell(run_length), cells_left - run_length);
        }
    }
}
