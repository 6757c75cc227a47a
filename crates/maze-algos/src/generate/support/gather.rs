//! Lists the walls that one pass of Kruskal has to consider.

use maze_core::{Cell, Grid, Id, Side, Square};

use super::block::Block;
use super::candidates::Candidate;
use super::sieve::{ACROSS, DOWN, Sieve};
use super::union_find::UnionFind;
use crate::random::Weights;

/// The candidates of a pass and their sets. The buffers are kept from block to block.
#[derive(Default)]
pub(super) struct Gathered {
    pub candidates: Vec<Candidate>,
    pub sets: UnionFind,
    /// The walls between this block and others.
    pub leaving: Vec<Candidate>,
    sieve: Sieve,
    /// The walls inside the block that face none of the sieve's ways.
    odd: Vec<Candidate>,
}

impl Gathered {
    /// Lists every wall of the grid. The members of the sets are the cells' indices.
    pub fn whole(&mut self, grid: &impl Grid, weights: Weights) {
        self.sets.reset(grid.cell_bound());
        let walls = grid.all_walls();
        self.candidates.reserve(walls.len());
        walls.iter().for_each(|wall| {
            let ends = grid.ends(wall).map(|end| end.index() as u32);
            self.candidates.push(Candidate { key: weights.key(wall), ends });
        });
    }

    /// Lists the walls inside `block` that have a chance and those out of it, and marks its rim.
    pub fn block(&mut self, grid: &impl Grid, weights: Weights, block: &Block) {
        self.sets.reset(block.len());
        self.sieve.reset(block);
        match grid.as_square() {
            Some(square) => self.square_block(square, weights, block),
            None => self.any_block(grid, weights, block),
        }
        self.sieve.sift(&mut self.candidates);
        self.candidates.append(&mut self.odd);
    }

    fn any_block(&mut self, grid: &impl Grid, weights: Weights, block: &Block) {
        let (size @ [columns, rows, levels], whole) = (block.lattice.size, grid.lattice().size);
        // Whole rows have ends all the same, since a row of hexes may go on in the first column.
        let is_inner = |axis: usize, at: u32| {
            (axis > 0 && size[axis] == whole[axis]) || (at > 0 && at + 1 < size[axis])
        };
        let ways = self.sieve.ways_by_heading();
        for (y, z) in (0..levels).flat_map(|z| (0..rows).map(move |y| (y, z))) {
            let is_inner_row = is_inner(1, y) && is_inner(2, z);
            for x in 0..columns {
                let (cell, member) = block.at([x, y, z]);
                if !is_inner_row || !is_inner(0, x) || grid.is_exception(cell) {
                    self.outer_cell(grid, weights, block, (cell, member));
                    continue;
                }
                for side in grid.own_sides(cell) {
                    let way = ways[grid.heading(cell, side) as usize];
                    self.sieve.put(way, member, weights.key(grid.wall(cell, side)));
                }
            }
        }
    }

    /// Lists the walls of a cell whose neighbours may lie anywhere.
    #[inline(never)]
    fn outer_cell(
        &mut self,
        grid: &impl Grid,
        weights: Weights,
        block: &Block,
        (cell, member): (Cell, u32),
    ) {
        for side in grid.sides(cell) {
            let (beyond, key) = (grid.neighbour(cell, side), weights.key(grid.wall(cell, side)));
            match block.member(beyond) {
                None => self.leave(member, [cell, beyond], key),
                Some(other) if cell < beyond => match self.sieve.way_between([member, other]) {
                    Some(way) => self.sieve.put(way, member, key),
                    None => self.odd.push(Candidate { key, ends: [member, other] }),
                },
                Some(_) => {}
            }
        }
    }

    fn square_block(&mut self, grid: &Square, weights: Weights, block: &Block) {
        let [width, height, _] = block.lattice.size;
        put_all(&mut self.sieve, grid, weights, block);

        let (first, last) = (block.lattice.first, block.at([width - 1, height - 1, 0]).0);
        let outwards =
            [(first, Side::WEST), (first, Side::NORTH), (last, Side::EAST), (last, Side::SOUTH)];
        for (_, side) in
            outwards.into_iter().filter(|&(corner, side)| grid.sides(corner).contains(side))
        {
            for n in 0..if matches!(side, Side::WEST | Side::EAST) { height } else { width } {
                let (x, y) = [(0, n), (n, 0), (width - 1, n), (n, height - 1)][side.number()];
                let (cell, member) = block.at([x, y, 0]);
                let key = weights.key(grid.wall(cell, side));
                self.leave(member, [cell, grid.neighbour(cell, side)], key);
            }
        }
    }

    /// Notes a wall between two blocks. The block of its first cell lists it.
    #[inline(always)]
    fn leave(&mut self, member: u32, ends: [Cell; 2], key: u64) {
        self.sets.put_on_rim(member);
        if ends[0] < ends[1] {
            self.leaving.push(Candidate { key, ends: ends.map(|end| end.index() as u32) });
        }
    }
}

/// Puts the walls inside a block of a square grid into `sieve`.
#[inline(never)]
fn put_all(sieve: &mut Sieve, grid: &Square, weights: Weights, block: &Block) {
    let [width, height, _] = block.lattice.size;
    for y in 0..height {
        let (first, member) = block.at([0, y, 0]);
        for x in 0..width {
            let [east, south] = weights.keys_east_and_south(grid.moved(first, x, 0));
            sieve.put(ACROSS, member + x, east);
            sieve.put(DOWN, member + x, south);
        }
        sieve.take_out(ACROSS, member + width - 1);
    }
    (0..width).for_each(|x| sieve.take_out(DOWN, block.at([x, height - 1, 0]).1));
}
