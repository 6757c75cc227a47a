//! Quick answers for a mesh that fits no stencil but has few kinds of cell, as octagons and weaves do.

use super::pattern::Pattern;
use super::window::Window;
use crate::{Cell, CellSet, Side, Sides};

/// Tables by a cell's kind, which is one more than the number of its pattern.
#[derive(Debug)]
pub(super) struct Shortcuts {
    /// For each side and kind, the step to the neighbour.
    steps: [[u32; 256]; 8],
    /// For each kind whose neighbours lie in a window.
    views: Vec<Option<View>>,
    stride: u32,
}

impl Shortcuts {
    /// There must be under 255 patterns, with eight sides at most.
    pub fn new(patterns: &[Pattern], side_count: usize, stride: u32) -> Self {
        let mut steps = [[0; 256]; 8];
        for (kind, pattern) in (1..).zip(patterns) {
            (0..8).for_each(|side| steps[side][kind] = pattern.links[side].step);
        }
        // Four sides are as quickly read one by one.
        let many_sided = patterns.iter().filter(|_| side_count > 4);
        let tables = many_sided.map(|pattern| View::of(pattern, stride));
        Self { steps, views: [None].into_iter().chain(tables).collect(), stride }
    }

    #[inline(always)]
    pub fn neighbour(&self, cell: Cell, kind: u8, side: Side) -> Cell {
        Cell(cell.0.wrapping_add(self.steps[side.number() % 8][usize::from(kind)]))
    }

    /// As [`GridSets::sides_into`](crate::GridSets::sides_into), if a window can tell.
    #[inline(always)]
    pub fn sides_into(&self, cell: Cell, kind: u8, cells: &CellSet) -> Option<Sides> {
        let (view, window) = (self.view(kind)?, Window::around(cell, self.stride, 1));
        Some(view.sides(window, window.read(cells.as_bytes())))
    }

    /// As [`GridSets::remove_neighbours`](crate::GridSets::remove_neighbours), if a window can tell.
    #[inline(always)]
    pub fn remove_neighbours(&self, cell: Cell, kind: u8, cells: &mut CellSet) -> Option<Sides> {
        let (view, window) = (self.view(kind)?, Window::around(cell, self.stride, 1));
        Some(view.sides(window, window.take(cells.as_bytes_mut(), view.places)))
    }

    #[inline(always)]
    fn view(&self, kind: u8) -> Option<&View> {
        self.views.get(usize::from(kind))?.as_ref()
    }
}

/// How a pattern's neighbours lie in a window.
#[derive(Debug)]
struct View {
    /// The neighbours in each row.
    places: [u32; 3],
    /// The sides that each value of the nine bits stands for.
    sides: [u8; 512],
}

impl View {
    fn of(pattern: &Pattern, stride: u32) -> Option<Self> {
        let mut view = Self { places: [0; 3], sides: [0; 512] };
        for side in pattern.sides {
            let at = pattern.across::<false>(side).neighbour(Cell(stride + 1)).0;
            let (row, column) = (at / stride, Some(at % stride).filter(|&column| column < 3)?);
            *view.places.get_mut(row as usize)? |= 1 << column;
            for (nine, sides) in view.sides.iter_mut().enumerate() {
                *sides |= ((nine >> (3 * row + column) & 1) as u8) << side.number();
            }
        }
        Some(view)
    }

    #[inline(always)]
    fn sides(&self, window: Window, rows: Option<[u32; 3]>) -> Sides {
        let [above, level, below] = rows.unwrap_or_default().map(|row| row >> window.shift & 7);
        Sides::from_bits(self.sides[(above + 8 * (level + 8 * below)) as usize].into())
    }
}
