use maze_core::{Grid, Observer, Role};
use rand::Rng;

use super::Carver;
use super::support::{Blob, Claim, RandomQueue, Regions};
use crate::random::Draw;

crate::generator! {
    pub const BLOBBY = any_grid(blobby);
    name: "blobby",
    title: "Blobby division",
    idea: "Split each region where two growing blobs meet",
    texture: "Long ragged walls and regions within regions",
    steps: [
        "Start with one open region.",
        "Pick two random cells of a region. Each starts a blob.",
        "Take a random wall between a blob and an unclaimed cell of the region. That blob claims \
         the cell. Repeat until none is unclaimed.",
        "Build the walls between the two blobs, and open one random gap.",
        "Do the same in both blobs, down to single cells.",
    ],
    scratch_bits_per_cell: 35,
}

/// Blobby division: [`division`](super::division()) without straight lines, and so for any grid.
///
#[doc = steps!()]
///
/// **Texture.** The first borders wind across the whole maze, and each has a single gap that every
/// route between its blobs must find. The eye sees countries, and provinces within them.
///
/// **Cost.** About n log n steps for n cells, since a cell is claimed again in each of its regions.
/// Four bytes and a bit for each cell, and the frontier.
#[doc = example!(blobby)]
pub fn blobby(carver: &mut Carver<impl Grid, impl Observer>, rng: &mut impl Rng) {
    let grid = carver.grid();
    let mut frontier = RandomQueue::new();

    carver.step(1);
    let mut regions = Regions::open_every_wall(carver);
    carver.end_turn(None);

    while let Some(mut region) = regions.pop() {
        carver.step(2);
        carver.mark_all(region.cells(), Role::Active);
        let seeds = rng.two_below(region.len()).map(|number| region.nth(number));
        for (seed, blob) in seeds.into_iter().zip(Blob::BOTH) {
            let (_, onward) = region.claim(grid, seed, blob);
            frontier.push_sides(grid, onward, |side| Claim::new(grid.neighbour(seed, side), blob));
            carver.mark(seed, blob.role());
        }
        carver.end_turn(seeds[1]);

        while region.has_unclaimed() {
            carver.step(3);
            // A wall to a cell that was claimed meanwhile is still in the frontier, and does nothing.
            let Some((cell, blob)) = frontier.pop_random(rng).map(Claim::parts) else { break };
            let (was_unclaimed, onward) = region.claim(grid, cell, blob);
            frontier.push_sides(grid, onward, |side| Claim::new(grid.neighbour(cell, side), blob));
            if was_unclaimed {
                carver.mark(cell, blob.role());
                carver.end_turn(cell);
            }
            frontier.retain_now_and_then(|claim| region.is_unclaimed(claim.parts().0));
        }
        frontier.clear();

        carver.step(4);
        let border = region.build_border(carver);
        carver.open(border[rng.index(border.len())]);
        carver.end_turn(None);

        carver.step(5);
        carver.mark_all(region.cells(), Role::Done);
        region.push_blobs();
    }
}
