//! The separate parts into which a mask cuts a grid.

use std::cmp::Reverse;

use super::flood::flood;
use crate::{Cell, Grid, Id};

#[derive(Debug)]
pub(super) struct Parts {
    /// The cells, part by part from the largest, and in reading order within each.
    cells: Vec<Cell>,
    /// Where in `cells` each part starts, and then its length.
    starts: Vec<usize>,
    /// By each cell's index.
    part_of: Vec<u32>,
}

impl Parts {
    /// The parts, if there are several.
    pub fn find(grid: &impl Grid) -> Option<Self> {
        let (mut part_of, sizes) = label(grid);
        if sizes.len() == 1 {
            return None;
        }
        let mut by_size: Vec<usize> = (0..sizes.len()).collect();
        by_size.sort_by_key(|&label| Reverse(sizes[label]));

        let mut parts = vec![0; sizes.len()];
        let mut starts = vec![0];
        for (part, label) in by_size.into_iter().enumerate() {
            parts[label] = part;
            starts.push(starts[part] + sizes[label]);
        }
        let mut next_slots = starts.clone();
        let mut cells = vec![Cell::default(); grid.cell_count()];
        for cell in grid.cells() {
            let part = parts[part_of[cell.index()] as usize];
            part_of[cell.index()] = part as u32;
            cells[next_slots[part]] = cell;
            next_slots[part] += 1;
        }
        Some(Self { cells, starts, part_of })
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

/// Floods each part in turn. Gives each cell's label, and each label's number of cells.
fn label(grid: &impl Grid) -> (Vec<u32>, Vec<usize>) {
    let mut labels = vec![0; grid.cell_bound()];
    let mut sizes = Vec::new();
    let mut unlabelled = grid.all_cells();
    let (mut firsts, mut cells_left) = (grid.cells(), grid.cell_count());
    while cells_left > 0
        && let Some(first) = firsts.find(|&cell| unlabelled.contains(cell))
    {
        let (label, mut size) = (sizes.len() as u32, 0);
        flood(grid, &[first], &mut unlabelled, |layer| {
            // The first label is there already, so a grid of one part never touches that memory.
            layer.iter().filter(|_| label > 0).for_each(|&cell| labels[cell.index()] = label);
            size += layer.len();
        });
        cells_left -= size;
        sizes.push(size);
    }
    (labels, sizes)
}
