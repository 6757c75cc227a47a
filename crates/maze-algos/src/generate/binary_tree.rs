use maze_core::{Observer, Role, Side, Square};
use rand::Rng;

use super::Carver;
use crate::random::Coin;

crate::generator! {
    pub const BINARY_TREE = rows(binary_tree);
    name: "binary-tree",
    title: "Binary tree",
    idea: "Open each cell to the north or to the east",
    texture: "A diagonal grain, with corridors along two borders",
    steps: [
        "Take each cell in turn.",
        "Toss a coin, and carve north or east. On the border, take whichever of the two exists.",
    ],
}

/// The binary tree: one coin for each cell.
///
#[doc = steps!()]
///
/// **Texture.** Every cell leads north or east, so everything drains diagonally to the top right
/// corner, and the top row and the right column are open corridors. There are no crossroads, and a
/// quarter of the cells are dead ends.
///
/// **Cost.** Linear time, and no memory.
#[doc = example!(binary_tree)]
pub fn binary_tree(carver: &mut Carver<Square, impl Observer>, rng: &mut impl Rng) {
    let grid = carver.grid();
    let mut coin = Coin::new();

    for y in 0..grid.height() {
        for x in 0..grid.width() {
            carver.step(1);
            let cell = grid.cell(x, y);
            carver.mark(cell, Role::Done);

            carver.step(2);
            let (has_north, has_east) = (y > 0, x + 1 < grid.width());
            let side = match (has_north, has_east) {
                (true, true) => [Side::NORTH, Side::EAST][usize::from(coin.is_heads(rng))],
                (true, false) => Side::NORTH,
                (false, true) => Side::EAST,
                (false, false) => continue,
            };
            carver.carve(cell, side);
            carver.end_turn(cell);
        }
    }
}
