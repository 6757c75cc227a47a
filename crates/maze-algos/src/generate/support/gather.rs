//! Lists the walls that one pass of Kruskal has to consider.

use std::ops::Range;

use maze_core::{Cell, CellMap, Grid, Id, Side, Square};

use super::candidates::Candidate;
use super::union_find::UnionFind;
use crate::random::Weights;

/// A window on the cell indices, laid out in rows of `stride`. It numbers its own members from 0.
pub(super) struct Block {
    pub stride: usize,
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl Block {
    #[inline(always)]
    fn at(&self, x: usize, y: usize) -> (Cell, u32) {
        let cell = Cell::from_index((self.rows.start + y) * self.stride + self.columns.start + x);
        (cell, (y * self.columns.len() + x) as u32)
    }

    #[inline(always)]
    pub fn cell(&self, member: u32) -> Cell {
        let width = self.columns.len() as u32;
        self.at((member % width) as usize, (member / width) as usize).0
    }

    #[inline(always)]
    fn member(&self, cell: Cell) -> Option<u32> {
        let (index, stride) = (cell.index() as u32, self.stride as u32);
        let (row, column) = ((index / stride) as usize, (index % stride) as usize);
        (self.rows.contains(&row) && self.columns.contains(&column))
            .then(|| self.at(column - self.columns.start, row - self.rows.start).1)
    }
}

/// The candidates of a pass and their sets. The buffers are kept from block to block.
#[derive(Default)]
pub(super) struct Gathered {
    pub candidates: Vec<Candidate>,
    pub sets: UnionFind,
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

    /// Lists the walls inside `block`, marks its rim, and adds the walls out of it to `leaving`.
    pub fn block(
        &mut self,
        grid: &impl Grid,
        weights: Weights,
        block: &Block,
        leaving: &mut Vec<Candidate>,
    ) {
        self.sets.reset(block.rows.len() * block.columns.len());
        match grid.as_square() {
            Some(square) => self.square_block(square, weights, block, leaving),
            None => self.any_block(grid, weights, block, leaving),
        }
    }

    /// As [`block`](Self::block), for any cells. `members` is working space, with no cell numbered.
    pub fn cluster(
        &mut self,
        grid: &impl Grid,
        weights: Weights,
        cells: &[Cell],
        members: &mut CellMap<u32>,
        leaving: &mut Vec<Candidate>,
    ) {
        self.sets.reset(cells.len());
        self.candidates.clear();
        // Members are noted from 1, so that 0 is a cell of another cluster.
        cells.iter().zip(1..).for_each(|(&cell, member)| members[cell] = member);
        for (&cell, member) in cells.iter().zip(0..) {
            for side in grid.sides(cell) {
                let (beyond, key) =
                    (grid.neighbour(cell, side), || weights.key(grid.wall(cell, side)));
                match members[beyond].checked_sub(1) {
                    Some(other) if cell < beyond => {
                        self.candidates.push(Candidate { key: key(), ends: [member, other] })
                    }
                    Some(_) => {}
                    None => self.leave(member, [cell, beyond], key(), leaving),
                }
            }
        }
        cells.iter().for_each(|&cell| members[cell] = 0);
    }

    fn any_block(
        &mut self,
        grid: &impl Grid,
        weights: Weights,
        block: &Block,
        leaving: &mut Vec<Candidate>,
    ) {
        let (height, width) = (block.rows.len(), block.columns.len());
        let skipped = (block.stride - width) as u32;
        self.candidates.clear();
        for y in 0..height {
            for x in 0..width {
                let (cell, member) = block.at(x, y);
                let is_inner = y > 0 && y + 1 < height && x > 0 && x + 1 < width;
                for side in if is_inner { grid.own_sides(cell) } else { grid.sides(cell) } {
                    let (beyond, key) =
                        (grid.neighbour(cell, side), weights.key(grid.wall(cell, side)));
                    let step = (beyond.index() as u32).wrapping_sub(cell.index() as u32);
                    let other = match step {
                        _ if !is_inner => block.member(beyond),
                        1 => Some(member + 1),
                        _ => Some(member + step - skipped),
                    };
                    match other {
                        Some(other) if cell < beyond => {
                            self.candidates.push(Candidate { key, ends: [member, other] })
                        }
                        Some(_) => {}
                        None => self.leave(member, [cell, beyond], key, leaving),
                    }
                }
            }
        }
    }

    /// The dearest of the four walls that meet at a corner would close a loop by the time its turn
    /// came. That is a third of all walls, and they are left out before the sorting.
    fn square_block(
        &mut self,
        grid: &Square,
        weights: Weights,
        block: &Block,
        leaving: &mut Vec<Candidate>,
    ) {
        const NO_KEY: u64 = 0;
        let (height, width) = (block.rows.len(), block.columns.len());
        self.candidates.resize(2 * width * height, Candidate::default());
        let (slots, mut count) = (&mut self.candidates[..], 0);
        let mut keep_if = |condition: bool, key: u64, a: u32, b: u32| {
            slots[count] = Candidate { key, ends: [a, b] };
            count += usize::from(condition);
        };

        // For each column: the keys of its east and south walls, and the dearest at the corner above.
        let keys = |x, y| weights.keys_east_and_south(block.at(x, y).0);
        let mut row: Vec<([u64; 2], u64)> = (0..width).map(|x| (keys(x, 0), NO_KEY)).collect();
        for y in 0..height - 1 {
            let (mut to_the_left, mut member) = (NO_KEY, block.at(0, y).1);
            let mut columns = row.iter_mut().zip(block.at(0, y + 1).0.index()..);
            let Some((mut column, mut beneath)) = columns.next() else { break };
            for (next_column, next_beneath) in columns {
                let (([east, south], above), below) =
                    (*column, weights.keys_east_and_south(Cell::from_index(beneath)));
                let dearest = east.max(south).max(next_column.0[1]).max(below[0]);
                keep_if((east != dearest) & (east != above), east, member, member + 1);
                keep_if(
                    (south != dearest) & (south != to_the_left),
                    south,
                    member,
                    member + width as u32,
                );
                (*column, to_the_left) = ((below, dearest), dearest);
                (column, beneath, member) = (next_column, next_beneath, member + 1);
            }
            let ([_, south], _) = std::mem::replace(column, (keys(width - 1, y + 1), NO_KEY));
            keep_if(south != to_the_left, south, member, member + width as u32);
        }
        for (&([east, _], above), member) in
            row[..width - 1].iter().zip(block.at(0, height - 1).1..)
        {
            keep_if(east != above, east, member, member + 1);
        }
        self.candidates.truncate(count);

        let (first, last) = (block.at(0, 0).0, block.at(width - 1, height - 1).0);
        let outwards =
            [(first, Side::WEST), (first, Side::NORTH), (last, Side::EAST), (last, Side::SOUTH)];
        for (_, side) in
            outwards.into_iter().filter(|&(corner, side)| grid.sides(corner).contains(side))
        {
            for n in 0..if matches!(side, Side::WEST | Side::EAST) { height } else { width } {
                let (x, y) = [(0, n), (n, 0), (width - 1, n), (n, height - 1)][side.number()];
                let (cell, member) = block.at(x, y);
                self.leave(
                    member,
                    [cell, grid.neighbour(cell, side)],
                    weights.key(grid.wall(cell, side)),
                    leaving,
                );
            }
        }
    }

    /// Notes a wall between two blocks. The block of its first cell lists it.
    #[inline(always)]
    fn leave(&mut self, member: u32, ends: [Cell; 2], key: u64, leaving: &mut Vec<Candidate>) {
        self.sets.put_on_rim(member);
        if ends[0] < ends[1] {
            leaving.push(Candidate { key, ends: ends.map(|end| end.index() as u32) });
        }
    }
}
