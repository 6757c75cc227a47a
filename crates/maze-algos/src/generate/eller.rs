use maze_core::{Grid, Observer, Role, Side, Square};
use rand::Rng;

use super::Carver;
use super::support::RowSets;
use crate::random::Coin;

crate::generator! {
    pub const ELLER = rows(eller);
    name: "eller",
    title: "Eller",
    idea: "Join sets a row at a time, and carry each set down",
    texture: "Even, but for a long last row",
    steps: [
        "Take the next row. Each cell that nothing carved into has a set of its own.",
        "From left to right, join neighbours of different sets on the toss of a coin.",
        "Carve down from each cell on another toss, and for certain if the rest of its set has not.",
        "In the last row, join all neighbours of different sets.",
    ],
}

/// Eller's algorithm: a row at a time, remembering only which cells of that row are connected.
///
#[doc = steps!()]
///
/// **Texture.** Even, and much like Kruskal's, but the last row has long corridors, since it must
/// tie up every set that is left.
///
/// **Cost.** Linear time. Eight bytes for each column, however many rows there are.
/// [`EllerRows`](super::EllerRows) goes on for ever.
#[doc = example!(eller)]
pub fn eller(carver: &mut Carver<Square, impl Observer>, rng: &mut impl Rng) {
    let grid = carver.grid();
    // The sets of the row's columns are all that one row hands to the next.
    let mut sets = RowSets::new(grid.width());
    let mut coin = Coin::new();

    for y in 0..grid.height() {
        carve_row(carver, y, &mut sets, &mut coin, rng);
    }
}

#[inline(always)]
pub(super) fn carve_row(
    carver: &mut Carver<Square, impl Observer>,
    y: u32,
    sets: &mut RowSets,
    coin: &mut Coin,
    rng: &mut impl Rng,
) {
    let grid = carver.grid();
    carver.step(1);
    let row = || (0..grid.width()).map(|x| grid.cell(x, y));
    let is_last_row = y + 1 == grid.height();
    carver.mark_all(row(), Role::InSet);

    for x in 0..grid.width() - 1 {
        carver.step(if is_last_row { 4 } else { 2 });
        // `&` and `|` look at both sides, which spares the processor a guess.
        let joins = sets.differs_from_next(x) & (is_last_row | coin.is_heads(rng));
        sets.merge_with_next_if(joins, x);
        carver.open_or_refuse(joins, grid.wall(grid.cell(x, y), Side::EAST));
        carver.end_turn(grid.cell(x, y));
    }

    if !is_last_row {
        for x in 0..grid.width() {
            carver.step(3);
            // A column that stays closed leaves its set, so the last one left must carve down.
            let stays_closed = !sets.is_alone_in_set(x) & coin.is_heads(rng);
            sets.move_to_new_set_if(stays_closed, x);
            carver.open_or_refuse(!stays_closed, grid.wall(grid.cell(x, y), Side::SOUTH));
            carver.mark_all((!stays_closed).then(|| grid.cell(x, y + 1)), Role::InSet);
            carver.end_turn(grid.cell(x, y));
        }
    }
    carver.mark_all(row(), Role::Done);
}
