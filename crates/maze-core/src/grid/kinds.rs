//! Which pattern each cell of a mesh has, in about a byte a cell.

use super::pattern::Pattern;
use crate::{Cell, CellSet, Id, Numbering};

/// The kind of a cell whose pattern is not among the commonest.
const RARE: u8 = u8::MAX;

#[derive(Debug)]
pub(super) struct Kinds {
    kinds: Vec<u8>,
    /// By kind. The last has no neighbours, and stands for whatever is no cell.
    common: Box<[Pattern; 256]>,
    rare_cells: Numbering,
    /// For each of the rare cells, its place in `all`.
    rare: Vec<u32>,
    all: Vec<Pattern>,
}

impl Kinds {
    /// `numbers` has each cell's place in `all`.
    pub fn new(numbers: &[u32], all: Vec<Pattern>) -> Self {
        let mut ranking: Vec<usize> = (0..all.len()).collect();
        if all.len() > RARE.into() {
            let mut counts = vec![0_u32; all.len()];
            numbers.iter().for_each(|&number| counts[number as usize] += 1);
            ranking.sort_by_key(|&number| std::cmp::Reverse(counts[number]));
        }
        let (mut kind_of, mut common) =
            (vec![RARE; all.len()], Box::new([Pattern::default(); 256]));
        for (kind, &number) in (0..RARE).zip(&ranking) {
            (kind_of[number], common[usize::from(kind)]) = (kind, all[number]);
        }
        let kinds: Vec<u8> = numbers.iter().map(|&number| kind_of[number as usize]).collect();
        let (mut rare_cells, mut rare) = (CellSet::new(kinds.len()), Vec::new());
        for at in
            (0..kinds.len()).take_while(|_| all.len() > RARE.into()).filter(|&at| kinds[at] == RARE)
        {
            rare_cells.insert(Cell::from_index(at));
            rare.push(numbers[at]);
        }
        Self { kinds, common, rare_cells: Numbering::new(rare_cells), rare, all }
    }

    pub fn len(&self) -> usize {
        self.kinds.len()
    }

    #[inline(always)]
    pub fn pattern(&self, cell: Cell) -> &Pattern {
        match self.kinds.get(cell.index()) {
            Some(&kind) if kind != RARE => &self.common[usize::from(kind)],
            _ => self.rare_pattern(cell),
        }
    }

    #[cold]
    fn rare_pattern(&self, cell: Cell) -> &Pattern {
        let number = self.rare.get(self.rare_cells.number(cell));
        number.map_or(&self.common[usize::from(RARE)], |&number| &self.all[number as usize])
    }
}
