//! Lists the walls of one block, or what several blocks have left unsettled.

use maze_core::{Cell, CellSet, Grid, Id, Numbering, Side, Square};

use super::block::Block;
use super::cycle_rule::CycleRule;
use crate::generate::support::weights::{WeightedWall, Weights};

/// What some blocks leave for a larger one. The ends of these walls are cells' indices.
#[derive(Default)]
pub(super) struct Unsettled {
    /// The walls inside each block, whose ends are moved to boundary cells of the same sets.
    pub inner: Vec<WeightedWall>,
    /// The walls out of each block, with the end inside it first.
    pub leaving: Vec<WeightedWall>,
}

/// A part of the grid, whose cells are numbered from 0. The buffers are kept from block to block.
#[derive(Default)]
pub(super) struct Subgraph {
    pub cell_count: usize,
    pub walls: Vec<WeightedWall>,
    /// The cells with a neighbour outside it.
    pub boundary: Vec<u32>,
    /// As [`Unsettled::leaving`].
    pub leaving: Vec<WeightedWall>,
    cycle_rule: CycleRule,
    /// The walls inside the block that lead in none of the cycle rule's directions.
    irregular: Vec<WeightedWall>,
}

impl Subgraph {
    /// Becomes `block`, less the walls that the cycle rule drops.
    pub fn load_block(&mut self, grid: &impl Grid, weights: Weights, block: &Block) {
        self.cell_count = block.len();
        self.cycle_rule.reset(block);
        if grid.is_plain_square() {
            self.square_block(grid, weights, block);
        } else {
            self.any_block(grid, weights, block);
        }
        self.cycle_rule.list_survivors(&mut self.walls);
        self.walls.append(&mut self.irregular);
    }

    /// Becomes what the blocks inside `block` have left. Its cells are only those that these walls
    /// touch. This gives them, by their numbers in the block.
    pub fn load_unsettled(&mut self, block: &Block, unsettled: Unsettled) -> Numbering {
        // Numbers in the block stand in for cells here, to keep the set small. An inner wall ends at
        // boundary cells, so the walls that leave touch every end.
        let Unsettled { inner, leaving } = unsettled;
        let member = |end: u32| block.member(Cell::from_index(end as usize));
        let place = |end: u32| Cell::from_index(member(end).unwrap_or(0) as usize);
        let mut touched = CellSet::new(block.len());
        leaving.iter().for_each(|wall| touched.insert_if(true, place(wall.ends[0])));
        let touched = Numbering::new(touched);
        let number = |end: u32| touched.number(place(end)) as u32;

        self.cell_count = touched.count();
        self.walls = inner;
        for wall in leaving {
            if member(wall.ends[1]).is_none() {
                self.boundary.push(number(wall.ends[0]));
                self.leaving.push(wall);
            } else if wall.ends[0] < wall.ends[1] {
                self.walls.push(wall);
            }
        }
        self.walls.iter_mut().for_each(|wall| wall.ends = wall.ends.map(number));
        touched
    }

    fn any_block(&mut self, grid: &impl Grid, weights: Weights, block: &Block) {
        let (size @ [columns, rows, levels], whole) = (block.lattice.size, grid.lattice().size);
        // Whole rows have ends all the same, since a row of hexes may go on in the first column.
        let is_inner = |axis: usize, at: u32| {
            (axis > 0 && size[axis] == whole[axis]) || (at > 0 && at + 1 < size[axis])
        };
        let directions = self.cycle_rule.directions_by_heading();
        for (y, z) in (0..levels).flat_map(|z| (0..rows).map(move |y| (y, z))) {
            let is_inner_row = is_inner(1, y) && is_inner(2, z);
            for x in 0..columns {
                let (cell, member) = block.at([x, y, z]);
                if !grid.contains(cell) {
                    continue;
                }
                if !is_inner_row || !is_inner(0, x) || grid.is_exception(cell) {
                    let is_deep = (1..columns - 1).contains(&x) && (1..rows - 1).contains(&y);
                    self.outer_cell(grid, weights, block, (cell, member), is_deep);
                    continue;
                }
                for side in grid.own_sides(cell) {
                    let direction = directions[grid.heading(cell, side) as usize];
                    self.cycle_rule.put(direction, member, weights.key(grid.wall(cell, side)));
                }
            }
        }
    }

    /// Lists the walls of a cell whose neighbours may lie anywhere. If it `is_deep`, the eight
    /// places round it are in the block.
    #[inline(never)]
    fn outer_cell(
        &mut self,
        grid: &impl Grid,
        weights: Weights,
        block: &Block,
        (cell, member): (Cell, u32),
        is_deep: bool,
    ) {
        for side in grid.sides(cell) {
            let (beyond, key) = (grid.neighbour(cell, side), weights.key(grid.wall(cell, side)));
            let near = block.member_beside((cell, member), beyond).filter(|_| is_deep);
            match near.or_else(|| block.member(beyond)) {
                None => self.leave(member, [cell, beyond], key),
                Some(other) if cell < beyond => {
                    match self.cycle_rule.direction_between([member, other]) {
                        Some(direction) => self.cycle_rule.put(direction, member, key),
                        None => self.irregular.push(WeightedWall { key, ends: [member, other] }),
                    }
                }
                Some(_) => {}
            }
        }
    }

    fn square_block(&mut self, grid: &impl Grid, weights: Weights, block: &Block) {
        let [width, height, _] = block.lattice.size;
        for (first, member) in (0..height).map(|y| block.at([0, y, 0])) {
            let keys = |x: usize| weights.keys_of_pair(Square::wall_pair(first) + x);
            self.cycle_rule.put_row(member as usize..(member + width) as usize, keys);
        }
        self.cycle_rule.take_out_last_down(width as usize);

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
        self.boundary.push(member);
        self.leaving.push(WeightedWall { key, ends: ends.map(|end| end.index() as u32) });
    }
}
