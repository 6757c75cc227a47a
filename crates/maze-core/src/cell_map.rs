//! A value for each cell.

use std::ops::{Index, IndexMut};

use crate::{Cell, Grid, Id};

/// A value for each cell of a grid. As with a slice, indexing by a cell of a larger grid panics.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellMap<T>(Box<[T]>);

impl<T: Clone> CellMap<T> {
    /// Gives every cell of `grid` the same value.
    pub fn new(grid: &impl Grid, value: T) -> Self {
        Self(vec![value; grid.cell_bound()].into())
    }
}

impl<T> CellMap<T> {
    /// The value of `cell`, unless it lies beyond the grid.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.0.get(cell.index())
    }
}

impl<T> Index<Cell> for CellMap<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.index()]
    }
}

impl<T> IndexMut<Cell> for CellMap<T> {
    #[inline(always)]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.index()]
    }
}

/// A count of steps for some of the cells: moves from the entrance, or a solver's order of search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Distances {
    /// Zero stands for no distance, so that cells never reached cost no memory.
    plus_one: CellMap<u32>,
    max: u32,
}

impl Distances {
    /// No cell of `grid` has a distance yet.
    pub fn new(grid: &impl Grid) -> Self {
        Self { plus_one: CellMap::new(grid, 0), max: 0 }
    }

    /// The distance of `cell`, if it has one.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<u32> {
        self.plus_one.get(cell)?.checked_sub(1)
    }

    /// Gives `cell` a distance.
    #[inline]
    pub fn set(&mut self, cell: Cell, distance: u32) {
        if let Some(slot) = self.plus_one.0.get_mut(cell.index()) {
            *slot = distance.saturating_add(1);
            self.max = self.max.max(distance);
        }
    }

    /// The greatest distance that was set.
    pub fn max(&self) -> u32 {
        self.max
    }
}
