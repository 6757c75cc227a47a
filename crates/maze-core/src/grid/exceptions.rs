//! The cells of a mesh whose pattern is not the stencil's: those on a wrapped border, those where
//! rows change in length, and every cell of a shape that fits no stencil.

use std::collections::HashMap;

use super::indexing::Indexing;
use super::pattern::Pattern;
use super::shortcuts::Shortcuts;
use super::stencil::Stencil;
use crate::tiling::Tiling;
use crate::{Cell, CellSet, Id, Layout, Mask, Numbering, Wrap};

/// Stands for any pattern beyond those that a byte can name.
const RARE: u8 = u8::MAX;

#[derive(Debug)]
pub(super) struct Exceptions {
    /// For each index, one more than its place in `patterns`, or 0. Empty if there is no exception.
    kinds: Box<[u8]>,
    rare_cells: Numbering,
    /// For each of the rare cells, its place in `patterns`.
    rare: Vec<u32>,
    patterns: Vec<Pattern>,
}

impl Exceptions {
    /// Asks the shape about its cells. An error tells what is wrong with the answers.
    pub fn find(
        layout: &Layout,
        tiling: &dyn Tiling,
        indexing: &Indexing,
        usual: &Stencil,
    ) -> Result<Self, String> {
        let mut known = HashMap::new();
        let mut ask = |place| -> Result<_, String> {
            let (pattern, next) =
                (Pattern::at(place, layout, tiling, indexing)?, known.len() as u32);
            let is_usual = !usual.is_empty() && pattern == *usual.pattern(indexing.cell(place, 0));
            Ok((!is_usual).then(|| *known.entry(pattern).or_insert(next)))
        };
        let mut of_kind = Vec::new();
        let mut number_at = |place| {
            let Some(kind) = tiling.kind(place).map(usize::from) else { return ask(place) };
            if of_kind.get(kind).is_none_or(Option::is_none) {
                of_kind.resize(of_kind.len().max(kind + 1), None);
                of_kind[kind] = Some(ask(place)?);
            }
            Ok(of_kind[kind].flatten())
        };
        let mut found = Vec::new();
        for y in 0..layout.height {
            let length = i64::from(tiling.row_length(y).unwrap_or(layout.width));
            let (repeats, mut latest) = (tiling.row_repeats(y), [None; 2]);
            for x in 0..length {
                let (place, number) = ((x, y.into()), &mut latest[x as usize % 2]);
                // Between the ends of a row that repeats, a cell is like the one two before it.
                if !repeats || x <= 2 || x == length - 1 {
                    *number = number_at(place)?;
                }
                found.extend(number.map(|number| (indexing.cell(place, 0), number)));
            }
        }
        for (x, y) in layout.crossings.iter().flat_map(Mask::places) {
            let tunnel = (x.into(), (y + layout.height + 1).into());
            found.extend(number_at(tunnel)?.map(|number| (indexing.cell(tunnel, 0), number)));
        }
        let mut patterns = vec![Pattern::default(); known.len()];
        known.into_iter().for_each(|(pattern, number)| patterns[number as usize] = pattern);
        if layout.wrap != Wrap::default() && patterns.iter().all(|it| it.wrapped.is_empty()) {
            return Err("none of its cells reaches over the border, so it cannot be wrapped".into());
        }

        let bound = if found.is_empty() { 0 } else { indexing.bound() as usize };
        let (mut kinds, mut rare_cells, mut rare) =
            (vec![0; bound], CellSet::new(bound), Vec::new());
        for level in 0..layout.levels {
            for &(Cell(index), number) in &found {
                let cell = Cell(index + level * indexing.storey as u32);
                kinds[cell.index()] = (number + 1).min(RARE.into()) as u8;
                if kinds[cell.index()] == RARE {
                    rare_cells.insert(cell);
                    rare.push(number);
                }
            }
        }
        Ok(Self { kinds: kinds.into(), rare_cells: Numbering::new(rare_cells), rare, patterns })
    }

    /// Its patterns as tables, if they fit.
    pub fn shortcuts(&self, indexing: &Indexing) -> Option<Box<Shortcuts>> {
        let Indexing { side_count, stride, .. } = *indexing;
        (self.rare.is_empty() && side_count <= 8)
            .then(|| Box::new(Shortcuts::new(&self.patterns, side_count, stride)))
    }

    #[inline(always)]
    pub fn kind(&self, cell: Cell) -> u8 {
        self.kinds.get(cell.index()).copied().unwrap_or(0)
    }

    #[inline(always)]
    pub fn contains(&self, cell: Cell) -> bool {
        self.kinds.get(cell.index()).is_some_and(|&kind| kind != 0)
    }

    /// The pattern of `cell`, unless it is the usual one.
    #[inline(always)]
    pub fn get(&self, cell: Cell) -> Option<&Pattern> {
        let kind = self.kinds.get(cell.index())?.checked_sub(1)?;
        Some(if kind + 1 == RARE { self.rare(cell) } else { &self.patterns[usize::from(kind)] })
    }

    #[cold]
    #[inline(never)]
    fn rare(&self, cell: Cell) -> &Pattern {
        &self.patterns[self.rare[self.rare_cells.number(cell)] as usize]
    }
}
