//! Which cells passages connect, and a colour for each such set that no set beside it has.

use maze_core::{AnyGrid, Cell, CellMap, Grid, Id};

use super::ink::SET_COLOURS;

pub(super) struct Sets<'a> {
    grid: &'a AnyGrid,
    /// The name of each cell's set: one of its cells.
    names: CellMap<Cell>,
    /// Each set is a ring of its cells.
    next: CellMap<Cell>,
    /// By name.
    sizes: CellMap<u32>,
    /// By name.
    colours: CellMap<u8>,
}

impl<'a> Sets<'a> {
    pub fn new(grid: &'a AnyGrid) -> Self {
        let mut names = CellMap::new(grid, Cell::default());
        grid.cells().for_each(|cell| names[cell] = cell);
        let (sizes, colours) = (CellMap::new(grid, 1), CellMap::new(grid, u8::MAX));
        let mut sets = Self { grid, next: names.clone(), names, sizes, colours };
        grid.cells().for_each(|cell| sets.recolour(vec![cell], &mut |_| {}));
        sets
    }

    pub fn colour(&self, cell: Cell) -> usize {
        self.colours[self.names[cell]].into()
    }

    /// Merges the sets of two cells. `changed` hears of each cell that may have a new colour.
    pub fn join(&mut self, ends: [Cell; 2], mut changed: impl FnMut(Cell)) {
        let [a, b] = ends.map(|end| self.names[end]);
        if a == b {
            return;
        }
        let (small, large) = if self.sizes[a] < self.sizes[b] { (a, b) } else { (b, a) };
        let is_clash = |&set: &Cell| set != large && self.colours[set] == self.colours[large];
        let clashes: Vec<Cell> = self.beside(small).filter(is_clash).collect();
        for cell in Vec::from_iter(self.cells(small)) {
            self.names[cell] = large;
            changed(cell);
        }
        self.sizes[large] += self.sizes[small];
        (self.next[small], self.next[large]) = (self.next[large], self.next[small]);
        // Of two that clash, the smaller changes.
        let is_largest = clashes.iter().all(|&set| self.sizes[set] <= self.sizes[large]);
        self.recolour(if is_largest { clashes } else { vec![large] }, &mut changed);
    }

    /// Gives each of `waiting` the colour that is least in use beside it. Where every colour is,
    /// the neighbours that have it must change in turn.
    fn recolour(&mut self, mut waiting: Vec<Cell>, changed: &mut dyn FnMut(Cell)) {
        let mut settled = Vec::new();
        while let Some(set) = waiting.pop() {
            if settled.contains(&set) {
                continue;
            }
            let mut costs = [0; SET_COLOURS];
            for other in self.beside(set) {
                if let Some(cost) = costs.get_mut(usize::from(self.colours[other])) {
                    *cost = if settled.contains(&other) {
                        u32::MAX
                    } else {
                        self.sizes[other].max(*cost)
                    };
                }
            }
            // A scrambled first choice spreads the colours evenly.
            let first = ((set.index() as u32).wrapping_mul(0x9e37_79b9) >> 8) as usize;
            let choices = (0..SET_COLOURS).map(|step| (first + step) % SET_COLOURS);
            self.colours[set] = choices.min_by_key(|&colour| costs[colour]).unwrap_or(0) as u8;
            self.cells(set).for_each(&mut *changed);
            waiting
                .extend(self.beside(set).filter(|&other| self.colours[other] == self.colours[set]));
            settled.push(set);
        }
    }

    fn cells(&self, set: Cell) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(set), |&cell| Some(self.next[cell]))
            .take(self.sizes[set] as usize)
    }

    /// The other sets that touch `set`, some of them several times.
    fn beside(&self, set: Cell) -> impl Iterator<Item = Cell> {
        let around =
            move |cell| self.grid.sides(cell).map(move |side| self.grid.neighbour(cell, side));
        self.cells(set)
            .flat_map(around)
            .map(|cell| self.names[cell])
            .filter(move |&other| other != set)
    }
}
