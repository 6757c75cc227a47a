//! Throws out a block's hopeless walls before they are sorted.
//!
//! The dearest wall of a loop would close that loop by the time its turn came. Looking only at the
//! shortest loops finds over a third of all walls, and among hexes or levels half.

use std::ops::Range;

use maze_core::Heading;

use super::block::Block;
use super::candidates::Candidate;

/// The ways in which a wall can lead from its first cell, as places among the sieve's tables.
/// Stairs have the last table.
const ACROSS: usize = 0;
const DOWN: usize = 1;
const DIAGONAL: usize = 2;

/// Dearer than any wall.
const NO_WALL: i16 = i16::MAX;

/// The walls inside a block. Each way has a table, with a slot for each member.
#[derive(Default)]
pub(super) struct Sieve {
    members: usize,
    /// For each way, how far apart the numbers of a wall's two members are.
    steps: Vec<usize>,
    has_diagonals: bool,
    keys: Vec<u64>,
    /// The leading bits of each key, which the processor can compare eight at a time.
    prices: Vec<i16>,
    /// For each wall, the price of its cheapest detour, which is that of the detour's dearest wall.
    detours: Vec<i16>,
    /// The lower of each price and detour, as they stood when a round began.
    fares: Vec<i16>,
}

impl Sieve {
    /// Starts again with no walls.
    pub fn reset(&mut self, block: &Block) {
        (self.members, self.has_diagonals) = (block.len(), block.lattice.has_diagonals);
        let diagonal = self.has_diagonals.then_some([1, 1, 0]);
        let stairs = (block.lattice.size[2] > 1).then_some([0, 0, 1]);
        let ways = [[1, 0, 0], [0, 1, 0]].into_iter().chain(diagonal).chain(stairs);
        self.steps.clear();
        self.steps.extend(ways.map(|way| block.at(way).1 as usize));

        let slots = self.members * self.steps.len();
        self.keys.resize(slots, 0);
        // Any wall is cheaper than having no detour, but a missing wall is not.
        for (table, price) in [(&mut self.prices, NO_WALL), (&mut self.detours, NO_WALL - 1)] {
            table.clear();
            table.resize(slots, price);
        }
    }

    /// The way of a wall between two neighbours in the lattice, by its heading from the first.
    pub fn ways_by_heading(&self) -> [usize; 16] {
        let mut ways = [ACROSS; 16];
        ways[Heading::South as usize] = DOWN;
        ways[Heading::SouthWest as usize] = DOWN;
        ways[Heading::SouthEast as usize] = DIAGONAL;
        ways[Heading::Up as usize] = self.steps.len() - 1;
        ways
    }

    /// The way that leads from one member to another, if any does.
    pub fn way_between(&self, [first, second]: [u32; 2]) -> Option<usize> {
        self.steps.iter().position(|&step| first as usize + step == second as usize)
    }

    #[inline(always)]
    pub fn put(&mut self, way: usize, member: u32, key: u64) {
        let slot = way * self.members + member as usize;
        (self.keys[slot], self.prices[slot]) = (key, price(key));
    }

    /// Puts in the walls across and down from some members in a row, but for the last one across.
    #[inline(always)]
    pub fn put_row(&mut self, members: Range<usize>, keys_of: impl Fn(usize) -> [u64; 2]) {
        let slots = [ACROSS, DOWN]
            .map(|way| way * self.members + members.start)
            .map(|first| first..first + members.len());
        let keys = self.keys.get_disjoint_mut(slots.clone()).expect("members of the block");
        let prices = self.prices.get_disjoint_mut(slots).expect("members of the block");
        for x in 0..members.len() {
            let pair = keys_of(x);
            (0..2).for_each(|way| (keys[way][x], prices[way][x]) = (pair[way], price(pair[way])));
        }
        self.prices[ACROSS * self.members + members.end - 1] = NO_WALL;
    }

    /// Takes out the walls down from the last `count` members.
    pub fn take_out_last_down(&mut self, count: usize) {
        self.prices[(DOWN + 1) * self.members - count..][..count].fill(NO_WALL);
    }

    /// Makes `walls` the list of those for which no cheaper detour is found.
    pub fn sift(&mut self, walls: &mut Vec<Candidate>) {
        if self.prices.iter().all(|&price| price == NO_WALL) {
            return walls.clear();
        }
        // The second round builds on the detours of the first, and so finds longer loops.
        (0..2).for_each(|_| self.find_detours());
        // Counting in sixteen bits takes eight walls at a time.
        let parts = self.prices.chunks(1 << 15).zip(self.detours.chunks(1 << 15));
        let passing = |(prices, detours): (&[i16], &[i16])| {
            prices
                .iter()
                .zip(detours)
                .map(|(price, detour)| u16::from(price <= detour))
                .sum::<u16>()
        };
        let count = parts.map(passing).map(usize::from).sum();
        walls.resize(count + 1, Candidate::default());
        let (slots, mut kept) = (&mut walls[..], 0);
        for (way, &step) in self.steps.iter().enumerate() {
            let table = way * self.members..(way + 1) * self.members;
            let verdicts = self.prices[table.clone()].iter().zip(&self.detours[table.clone()]);
            // Both ends in one word, so that one addition moves on to the next member.
            let mut ends = (step as u64) << 32;
            for (&key, (price, detour)) in self.keys[table].iter().zip(verdicts) {
                slots[kept] = Candidate { key, ends: [ends as u32, (ends >> 32) as u32] };
                kept += usize::from(price <= detour);
                ends += 1 << 32 | 1;
            }
        }
        walls.truncate(count);
    }

    fn find_detours(&mut self) {
        self.fares.clear();
        self.fares.extend(self.prices.iter().zip(&self.detours).map(|(&a, &b)| a.min(b)));
        let flat_ways = if self.has_diagonals {
            self.go_round([(ACROSS, 0), (DOWN, self.steps[ACROSS]), (DIAGONAL, 0)]);
            self.go_round([(DOWN, 0), (ACROSS, self.steps[DOWN]), (DIAGONAL, 0)]);
            3
        } else {
            self.go_round_squares(ACROSS, DOWN);
            2
        };
        if self.steps.len() > flat_ways {
            (0..flat_ways).for_each(|way| self.go_round_squares(way, flat_ways));
        }
    }

    fn go_round_squares(&mut self, a: usize, b: usize) {
        self.go_round([(a, 0), (b, 0), (a, self.steps[b]), (b, self.steps[a])]);
    }

    /// Looks at the same loop at every member. Its walls are given by their way, and by how far
    /// their first member is from that one.
    fn go_round<const N: usize>(&mut self, walls: [(usize, usize); N]) {
        let farthest = walls.iter().map(|&(_, distance)| distance).max().unwrap_or(0);
        let Some(count) = self.members.checked_sub(farthest) else { return };
        let mut firsts = walls.map(|(way, distance)| way * self.members + distance);
        for _ in 0..N {
            let fares = firsts.map(|first| &self.fares[first..][..count]);
            for (at, detour) in self.detours[firsts[0]..][..count].iter_mut().enumerate() {
                *detour = (1..N).fold(0, |dearest, n| fares[n][at].max(dearest)).min(*detour);
            }
            firsts.rotate_left(1);
        }
    }
}

#[inline(always)]
fn price(key: u64) -> i16 {
    (key >> 50) as i16
}
