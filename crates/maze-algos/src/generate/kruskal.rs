use maze_core::{Grid, Observer, Role};
use rand::Rng;

use super::Carver;
use super::support::{Weights, settle_blocks, sort_by_weight};
use crate::UnionFind;

crate::generator! {
    pub const KRUSKAL = any_grid(kruskal);
    name: "kruskal",
    title: "Kruskal",
    idea: "Open walls in random order, unless that makes a loop",
    texture: "An even patchwork, many short dead ends",
    steps: [
        "Put every cell in a set of its own.",
        "Put the walls in random order: give each a random weight, and sort them by it.",
        "Take the next wall, and find the sets of its two cells.",
        "If the sets differ, open the wall and merge them.",
        "If they are the same, refuse the wall, since it would close a loop.",
    ],
    scratch_bits_per_cell: 12,
}

/// Kruskal's algorithm: every wall in random order, unless it would close a loop.
///
#[doc = steps!()]
///
/// Two cells are in one set of the [`UnionFind`] exactly when passages connect them.
///
/// **Texture.** Small trees sprout everywhere and merge, so there is no start and no grain: an even
/// patchwork in which three cells in ten are dead ends. It looks unbiased, but some mazes are
/// likelier than others; [`wilson`](super::wilson()) is the fair one.
///
/// **Cost.** Close to linear time, and about a byte for each cell.
#[doc = example!(kruskal)]
pub fn kruskal(carver: &mut Carver<impl Grid, impl Observer>, rng: &mut impl Rng) {
    let grid = carver.grid();
    let weights = Weights::random(rng);
    // For speed, a pre-pass decides the walls that it can from their surroundings alone. The maze is
    // the same without it, and while anyone watches it leaves every cell and wall to the loop.
    let (cell_count, mut walls) = settle_blocks(carver, weights);

    carver.step(1);
    let mut sets = UnionFind::new(cell_count);
    carver.mark_all(grid.cells(), Role::InSet);
    carver.end_turn(None);

    carver.step(2);
    sort_by_weight(&mut walls);
    weights.show(carver);

    for next in walls {
        carver.step(3);
        let [a, b] = next.cells().map(|cell| sets.find(cell));
        if a != b {
            carver.step(4);
            carver.open(next.wall());
            sets.union(a, b);
        } else {
            carver.step(5);
            carver.refuse(next.wall());
        }
        carver.end_turn(None);
    }
    carver.mark_all(grid.cells(), Role::Done);
}
