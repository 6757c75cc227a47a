//! The walls that Kruskal considers, and their sorting.

use maze_core::Wall;

use crate::random::Weights;

/// A wall, with its weight and the set members on its two sides.
#[derive(Clone, Copy, Default)]
pub(crate) struct Candidate {
    /// From [`Weights::key`].
    pub key: u64,
    pub ends: [u32; 2],
}

impl Candidate {
    #[inline(always)]
    pub fn wall(self) -> Wall {
        Weights::wall(self.key)
    }
}

/// Sorts by key in linear time. `spare` is working space.
///
/// The weights are spread evenly, so sorting by counting on their leading bits leaves only a few
/// neighbours in the wrong order, and insertion puts those right.
pub(super) fn sort(candidates: &mut [Candidate], spare: &mut Vec<Candidate>) {
    let len = candidates.len();
    if len > 1 << 16 {
        return sort_in_parts(candidates, spare);
    }
    sort_below::<64>(candidates, spare);
}

/// Splits a list that outgrows the cache by its leading byte, in place, and sorts each part.
fn sort_in_parts(candidates: &mut [Candidate], spare: &mut Vec<Candidate>) {
    let part = |candidate: &Candidate| (candidate.key >> 56) as usize;
    let mut ends = [0; 256];
    candidates.iter().for_each(|candidate| ends[part(candidate)] += 1);
    let mut next = ends;
    into_starts(&mut next);
    ends.iter_mut().zip(next).for_each(|(end, start)| *end += start);

    let mut start = 0;
    for this in 0..256 {
        // Each swap puts one candidate in its part. Sweeping keeps the swaps independent.
        while next[this] < ends[this] {
            for at in next[this]..ends[this] {
                let home = &mut next[part(&candidates[at as usize])];
                candidates.swap(at as usize, *home as usize);
                *home += 1;
            }
        }
        sort_below::<56>(&mut candidates[start..ends[this] as usize], spare);
        start = ends[this] as usize;
    }
}

/// Sorts candidates whose keys differ only in the lowest `TOP` bits.
fn sort_below<const TOP: u32>(candidates: &mut [Candidate], spare: &mut Vec<Candidate>) {
    match candidates.len() {
        0..32 => {}
        32..2048 => sort_by_two_digits::<256, TOP>(candidates, spare),
        2048..16384 => sort_by_two_digits::<512, TOP>(candidates, spare),
        _ => sort_by_two_digits::<2048, TOP>(candidates, spare),
    }
    let mut greatest = 0;
    for unsorted in 0..candidates.len() {
        let key = candidates[unsorted].key;
        if key < greatest {
            std::hint::cold_path();
            let dearer =
                candidates[..unsorted].iter().rev().take_while(|other| other.key > key).count();
            (unsorted - dearer..unsorted).rev().for_each(|at| candidates.swap(at, at + 1));
        } else {
            greatest = key;
        }
    }
}

fn sort_by_two_digits<const BASE: usize, const TOP: u32>(
    candidates: &mut [Candidate],
    spare: &mut Vec<Candidate>,
) {
    spare.resize(spare.len().max(candidates.len()), Candidate::default());
    let spare = &mut spare[..candidates.len()];
    let digits = |candidate: &Candidate| (candidate.key >> (TOP - 2 * BASE.ilog2())) as usize;
    let (mut low, mut high) = ([0; BASE], [0; BASE]);
    for digits in candidates.iter().map(digits) {
        low[digits % BASE] += 1;
        high[digits / BASE % BASE] += 1;
    }
    deal(candidates, spare, &mut low, |candidate| digits(candidate) % BASE);
    deal(spare, candidates, &mut high, |candidate| digits(candidate) / BASE % BASE);
}

/// Copies `from` into `to`, grouped by digit and otherwise in order.
#[inline(always)]
fn deal(
    from: &[Candidate],
    to: &mut [Candidate],
    counts: &mut [u32],
    digit: impl Fn(&Candidate) -> usize,
) {
    into_starts(counts);
    for candidate in from {
        let next = &mut counts[digit(candidate)];
        to[*next as usize] = *candidate;
        *next += 1;
    }
}

#[inline(always)]
fn into_starts(counts: &mut [u32]) {
    let mut total = 0;
    for count in counts {
        total += std::mem::replace(count, total);
    }
}
