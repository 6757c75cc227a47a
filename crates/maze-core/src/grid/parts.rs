//! The separate parts into which a mask cuts a grid.

use std::cmp::Reverse;

use super::flood::flood;
use crate::{Cell, Grid, Id};

#[derive(Debug)]
pub(crate) struct Parts {
    /// The cells, part by part from the largest, and in reading order within each.
    cells: Vec<Cell>,
    /// Where in `cells` each part starts, and then its length.
    starts: Vec<usize>,
    /// By each cell's index.
    part_of: Vec<u32>,
}

/// What a search from the first cell of a part finds.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Reach {
    size: usize,
    pub first: Cell,
    pub last: Cell,
    /// The moves from the first cell to the last, with every wall open.
    pub moves: u32,
    pub farthest: Cell,
}

impl Parts {
    /// The parts, if there are several, and the reach of the largest.
    pub fn find(grid: &impl Grid) -> (Option<Self>, Reach) {
        let (mut part_of, reaches) = label(grid);
        let mut by_size: Vec<usize> = (0..reaches.len()).collect();
        by_size.sort_by_key(|&label| Reverse(reaches[label].size));
        let largest = reaches[by_size[0]];
        if reaches.len() == 1 {
            return (None, largest);
        }

        let mut parts = vec![0; reaches.len()];
        let mut starts = vec![0];
        for (part, label) in by_size.into_iter().enumerate() {
            parts[label] = part;
            starts.push(starts[part] + reaches[label].size);
        }
        let mut next_slots = starts.clone();
        let mut cells = vec![Cell::default(); grid.cell_count()];
        for cell in grid.cells() {
            let part = parts[part_of[cell.index()] as usize];
            part_of[cell.index()] = part as u32;
            cells[next_slots[part]] = cell;
            next_slots[part] += 1;
        }
        (Some(Self { cells, starts, part_of }), largest)
    }

    pub fn part_of(&self, cell: Cell) -> usize {
        self.part_of.get(cell.index()).map_or(0, |&part| part as usize)
    }

    pub fn count(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn cells(&self, part: usize) -> &[Cell] {
        match self.starts.get(part..).unwrap_or_default() {
            [start, end, ..] => &self.cells[*start..*end],
            _ => &[],
        }
    }
}

/// Floods each part in turn. Gives each cell's label, and each label's reach.
fn label(grid: &impl Grid) -> (Vec<u32>, Vec<Reach>) {
    let mut labels = vec![0; grid.cell_bound()];
    let mut reaches = Vec::new();
    let mut unlabelled = grid.all_cells();
    let (mut firsts, mut cells_left) = (grid.cells(), grid.cell_count());
    while cells_left > 0
        && let Some(first) = firsts.find(|&cell| unlabelled.contains(cell))
    {
        let (label, mut moves) = (reaches.len() as u32, 0);
        let mut reach = Reach { first, ..Reach::default() };
        flood(grid, &[first], &mut unlabelled, |layer| {
            // The first label is there already, so a grid of one part never touches that memory.
            layer.iter().filter(|_| label > 0).for_each(|&cell| labels[cell.index()] = label);
            let last = layer.iter().copied().fold(reach.last, Cell::max);
            if last > reach.last {
                (reach.last, reach.moves) = (last, moves);
            }
            (reach.size, reach.farthest, moves) = (reach.size + layer.len(), layer[0], moves + 1);
        });
        cells_left -= reach.size;
        reaches.push(reach);
    }
    (labels, reaches)
}
