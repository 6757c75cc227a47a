//! Sorts walls by weight in linear time.

use super::weights::WeightedWall;

/// Sorts from the cheapest.
pub(crate) fn sort_by_weight(walls: &mut [WeightedWall]) {
    sort_with(walls, &mut Vec::new());
}

/// The weights are spread evenly, so a radix sort on their leading bits leaves only a few neighbours
/// in the wrong order, and insertion puts those right. `spare` is working space.
pub(super) fn sort_with(walls: &mut [WeightedWall], spare: &mut Vec<WeightedWall>) {
    match walls.len() {
        0..32 => {}
        32..2048 => sort_by_two_digits::<256>(walls, spare),
        2048..16384 => sort_by_two_digits::<512>(walls, spare),
        16384..65536 => sort_by_two_digits::<2048>(walls, spare),
        // Lists that outgrow the cache are rare, and a second copy would cost memory.
        _ => return walls.sort_unstable_by_key(|wall| wall.key),
    }
    let mut greatest = 0;
    for unsorted in 0..walls.len() {
        let key = walls[unsorted].key;
        if key < greatest {
            std::hint::cold_path();
            let costlier =
                walls[..unsorted].iter().rev().take_while(|other| other.key > key).count();
            (unsorted - costlier..unsorted).rev().for_each(|at| walls.swap(at, at + 1));
        } else {
            greatest = key;
        }
    }
}

fn sort_by_two_digits<const BASE: usize>(
    walls: &mut [WeightedWall],
    spare: &mut Vec<WeightedWall>,
) {
    spare.resize(spare.len().max(walls.len()), WeightedWall::default());
    let spare = &mut spare[..walls.len()];
    let digits = |wall: &WeightedWall| (wall.key >> (64 - 2 * BASE.ilog2())) as usize;
    let (mut low, mut high) = ([0; BASE], [0; BASE]);
    for digits in walls.iter().map(digits) {
        low[digits % BASE] += 1;
        high[digits / BASE % BASE] += 1;
    }
    counting_sort(walls, spare, &mut low, |wall| digits(wall) % BASE);
    counting_sort(spare, walls, &mut high, |wall| digits(wall) / BASE % BASE);
}

/// Copies `from` into `to`, grouped by digit and otherwise in order.
#[inline(always)]
fn counting_sort(
    from: &[WeightedWall],
    to: &mut [WeightedWall],
    counts: &mut [u32],
    digit: impl Fn(&WeightedWall) -> usize,
) {
    let mut start = 0;
    for count in &mut *counts {
        start += std::mem::replace(count, start);
    }
    for wall in from {
        let next = &mut counts[digit(wall)];
        to[*next as usize] = *wall;
        *next += 1;
    }
}
