//! Lists the walls that one pass of Kruskal has to consider.

use maze_core::{Cell, CellSet, Grid, Id, Numbering, Side, Square};

use super::block::Block;
use super::candidates::Candidate;
use super::sieve::Sieve;
use super::union_find::UnionFind;
use crate::random::Weights;

/// What some passes leave for a later one. The ends of these walls are cells' indices.
#[derive(Default)]
pub(super) struct Rest {
    pub put_off: Vec<Candidate>,
    /// The walls out of each block, with the end inside it first.
    pub leaving: Vec<Candidate>,
}

/// The candidates of a pass and their sets. The buffers are kept from block to block.
#[derive(Default)]
pub(super) struct Gathered {
    pub candidates: Vec<Candidate>,
    pub sets: UnionFind,
    /// As [`Rest::leaving`].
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

    /// As [`block`](Self::block), from what the passes inside it have left. The members of the sets
    /// are only the cells that these walls touch. This gives them, by their numbers in the block.
    pub fn rest(&mut self, block: &Block, Rest { put_off, leaving }: Rest) -> Numbering {
        // Members of the block stand in for cells here, to keep the set small. A wall is put off
        // between two cells of a rim, so the walls that leave touch every end.
        let member = |end: u32| block.member(Cell::from_index(end as usize));
        let place = |end: u32| Cell::from_index(member(end).unwrap_or(0) as usize);
        let mut touched = CellSet::new(block.len());
        leaving.iter().for_each(|wall| touched.insert_if(true, place(wall.ends[0])));
        let touched = Numbering::new(touched);
        let number = |end: u32| touched.number(place(end)) as u32;

        self.sets.reset(touched.count());
        self.candidates = put_off;
        for wall in leaving {
            if member(wall.ends[1]).is_none() {
                self.sets.put_on_rim(number(wall.ends[0]));
                self.leaving.push(wall);
            } else if wall.ends[0] < wall.ends[1] {
                self.candidates.push(wall);
            }
        }
        self.candidates.iter_mut().for_each(|wall| wall.ends = wall.ends.map(number));
        touched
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
                if !grid.contains(cell) {
                    continue;
                }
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
        for (first, member) in (0..height).map(|y| block.at([0, y, 0])) {
            let keys = |x: usize| weights.keys_east_and_south(first.index() + x);
            self.sieve.put_row(member as usize..(member + width) as usize, keys);
        }
        self.sieve.take_out_last_down(width as usize);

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

    /// Notes a wall from `member` to another block.
    #[inline(always)]
    fn leave(&mut self, member: u32, ends: [Cell; 2], key: u64) {
        self.sets.put_on_rim(member);
        self.leaving.push(Candidate { key, ends: ends.map(|end| end.index() as u32) });
    }
}
