//! The finished thing: a grid, its passages, its ends and its items.

use crate::{
    AnyGrid, Cell, CellSet, Coord, Error, Grid, Heading, Room, Side, Sides, Wall, WallSet,
};

/// Something that lies in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Item {
    /// Costs points. It never blocks the way.
    Trap,
    /// Scores points.
    Treasure,
}

crate::spelled!(Item, by name);

impl Item {
    /// Every kind of item.
    pub const ALL: &[Self] = &[Self::Trap, Self::Treasure];

    /// The name in reports and files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Trap => "trap",
            Self::Treasure => "treasure",
        }
    }
}

/// An opening in the outer wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Gap {
    /// The cell into which it leads.
    pub cell: Cell,
    /// The side of that cell.
    pub side: Side,
}

/// What a maze's cells stand for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Unit {
    /// Cells with thin walls between them.
    #[default]
    Cell,
    /// The open tiles of a map. The solid tiles are the places that the grid's mask leaves out.
    Tile,
}

crate::spelled!(Unit, by name);

impl Unit {
    /// Every unit.
    pub const ALL: &[Self] = &[Self::Cell, Self::Tile];

    /// The name in reports and files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Cell => "cell",
            Self::Tile => "tile",
        }
    }
}

/// A grid with one bit for each wall, an entrance, exits and items.
///
/// A `&Maze` is an undirected graph to petgraph: see [`graph`](crate::graph).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    grid: AnyGrid,
    passages: WallSet,
    unit: Unit,
    entrance: Cell,
    exits: Vec<Cell>,
    gaps: Vec<Gap>,
    /// The traps and the treasure. They take no room until there is an item.
    items: Option<[CellSet; 2]>,
    water: Option<CellSet>,
    /// The rooms and their cells, if there are any.
    rooms: Option<(Vec<Room>, CellSet)>,
    is_in_rock: bool,
}

impl Maze {
    /// A maze with every wall closed, and the [usual ends](AnyGrid::default_ends) with their gaps.
    pub fn new(grid: AnyGrid) -> Self {
        let passages = WallSet::new(grid.wall_bound());
        Self::carved(grid, passages)
    }

    /// As [`new`](Self::new), with `passages` open. Ids that are no wall of the grid are ignored.
    pub fn with_passages(grid: AnyGrid, passages: &WallSet) -> Self {
        let mut open = grid.all_walls();
        open.intersect(passages);
        Self::carved(grid, open)
    }

    /// As [`with_passages`](Self::with_passages), for a set that is known to have been made for
    /// this grid and to hold only its walls.
    #[doc(hidden)]
    pub fn carved(grid: AnyGrid, passages: WallSet) -> Self {
        let [entrance, exit] = grid.default_ends();
        let (unit, exits, gaps) = (Unit::Cell, vec![exit], Vec::new());
        let (items, water, rooms, is_in_rock) = Default::default();
        let mut maze =
            Self { grid, passages, unit, entrance, exits, gaps, items, water, rooms, is_in_rock };
        maze.open_gaps();
        maze
    }

    /// A map of tiles: as [`new`](Self::new), with every wall between two cells open.
    pub fn of_tiles(grid: AnyGrid) -> Self {
        let passages = grid.all_walls();
        Self { unit: Unit::Tile, ..Self::carved(grid, passages) }
    }

    /// The same map with `water` on these tiles. Water can be crossed, but no passage joins it to
    /// land. Ids that are no cell of the grid are ignored.
    pub fn with_water(mut self, water: CellSet) -> Self {
        let (grid, mut wet) = (&self.grid, self.grid.all_cells());
        wet.intersect(&water);
        for cell in wet.iter() {
            let shores = grid.sides(cell) & !grid.sides_into(cell, &wet);
            shores.for_each(|side| _ = self.passages.remove(grid.wall(cell, side)));
        }
        self.water = Some(wet).filter(|wet| !wet.is_empty());
        self
    }

    /// Whether `cell` is [water](Self::with_water).
    #[inline]
    pub fn is_water(&self, cell: Cell) -> bool {
        self.water.as_ref().is_some_and(|water| water.contains(cell))
    }

    /// The same maze with rock, and not empty space, wherever its grid has no cell.
    pub fn in_rock(self) -> Self {
        Self { is_in_rock: true, ..self }
    }

    /// Whether it lies [in rock](Self::in_rock).
    pub fn is_in_rock(&self) -> bool {
        self.is_in_rock
    }

    /// Its open spaces.
    pub fn rooms(&self) -> &[Room] {
        self.rooms.as_ref().map_or(&[], |(rooms, _)| rooms)
    }

    /// Whether a room covers `cell`.
    #[inline]
    pub fn is_in_room(&self, cell: Cell) -> bool {
        self.rooms.as_ref().is_some_and(|(_, cells)| cells.contains(cell))
    }

    /// Replaces the list of rooms. It opens no wall.
    ///
    /// # Errors
    /// If a room is empty, reaches beyond the grid or overlaps another.
    pub fn set_rooms(&mut self, rooms: Vec<Room>) -> Result<(), Error> {
        let mut cells = CellSet::new(if rooms.is_empty() { 0 } else { self.grid.cell_bound() });
        for &room in &rooms {
            let is_sound = room.width.min(room.height) > 0
                && self.grid.get((room.x, room.y, room.z)).is_some();
            let mut is_new = |at| self.grid.get(at).is_some_and(|cell| cells.insert(cell));
            if !is_sound || !room.coords().all(&mut is_new) {
                return Err(Error::BadRoom((room.x, room.y, room.z).into()));
            }
        }
        self.rooms = (!rooms.is_empty()).then_some((rooms, cells));
        Ok(())
    }

    /// The grid.
    #[inline]
    pub fn grid(&self) -> &AnyGrid {
        &self.grid
    }

    /// Whether its cells have thin walls, or are tiles.
    pub fn unit(&self) -> Unit {
        self.unit
    }

    /// The open walls.
    #[inline]
    pub fn passages(&self) -> &WallSet {
        &self.passages
    }

    /// The sides of `cell` through which a passage leads to a neighbour.
    #[inline]
    pub fn open_sides(&self, cell: Cell) -> Sides {
        self.grid.sides_among(cell, &self.passages)
    }

    /// The cells that a passage joins to `cell`.
    #[inline]
    pub fn linked(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.open_sides(cell).map(move |side| self.grid.neighbour(cell, side))
    }

    /// Whether the wall between two neighbouring cells is open.
    ///
    /// # Errors
    /// If a cell lies outside the grid, or the two are not neighbours.
    pub fn has_passage(&self, a: impl Into<Coord>, b: impl Into<Coord>) -> Result<bool, Error> {
        Ok(self.passages.contains(self.wall_between(a.into(), b.into())?))
    }

    /// Opens or closes the wall between two neighbouring cells.
    ///
    /// # Errors
    /// If a cell lies outside the grid, or the two are not neighbours.
    pub fn set_passage(
        &mut self,
        a: impl Into<Coord>,
        b: impl Into<Coord>,
        open: bool,
    ) -> Result<(), Error> {
        let wall = self.wall_between(a.into(), b.into())?;
        self.passages.remove(wall);
        self.passages.insert_if(open, wall);
        Ok(())
    }

    /// Closes `wall`.
    pub fn close(&mut self, wall: Wall) {
        self.passages.remove(wall);
    }

    fn wall_between(&self, a: Coord, b: Coord) -> Result<Wall, Error> {
        let (first, second) = (self.grid.cell_at(a)?, self.grid.cell_at(b)?);
        let side = self.grid.side_towards(first, second).ok_or(Error::NotNeighbours(a, b))?;
        Ok(self.grid.wall(first, side))
    }

    /// Where the route starts.
    pub fn entrance(&self) -> Cell {
        self.entrance
    }

    /// Where the route may end; at least one cell.
    pub fn exits(&self) -> &[Cell] {
        &self.exits
    }

    /// Moves the entrance and the exits, and opens a gap for each that lies on the outer wall.
    ///
    /// # Errors
    /// If there is no exit, or a cell belongs to another grid.
    pub fn set_ends(&mut self, entrance: Cell, exits: &[Cell]) -> Result<(), Error> {
        if exits.is_empty() {
            return Err(Error::NoExit);
        }
        exits.iter().chain([&entrance]).try_for_each(|&cell| self.check(cell))?;
        (self.entrance, self.exits) = (entrance, exits.to_vec());
        self.open_gaps();
        Ok(())
    }

    /// The openings in the outer wall. A generated maze lists the entrance's first.
    pub fn gaps(&self) -> &[Gap] {
        &self.gaps
    }

    /// Replaces the openings in the outer wall; an empty list shuts it.
    ///
    /// # Errors
    /// If a gap's cell belongs to another grid, or its side is not on the outer wall.
    pub fn set_gaps(&mut self, gaps: &[Gap]) -> Result<(), Error> {
        for gap in gaps {
            self.check(gap.cell)?;
            if !self.grid.outer_sides(gap.cell).contains(gap.side) {
                return Err(Error::NotInGrid);
            }
        }
        self.gaps = gaps.to_vec();
        Ok(())
    }

    /// The entrance opens upwards if it can and an exit downwards, so that a route reads as text does.
    fn open_gaps(&mut self) {
        let grid = &self.grid;
        let gap = |cell, taken: Option<Gap>, turn: fn(Heading) -> Heading| {
            let gaps = grid.outer_sides(cell).map(|side| Gap { cell, side });
            gaps.filter(|&gap| Some(gap) != taken)
                .min_by_key(|gap| rank_from_top(turn(grid.heading(cell, gap.side))))
        };
        let way_in = gap(self.entrance, None, |heading| heading);
        let ways_out = self.exits.iter().filter_map(|&exit| gap(exit, way_in, Heading::opposite));
        self.gaps = way_in.into_iter().chain(ways_out).collect();
    }

    /// The item in `cell`.
    #[inline]
    pub fn item(&self, cell: Cell) -> Option<Item> {
        let sets = self.items.as_ref()?;
        [Item::Trap, Item::Treasure].into_iter().find(|&item| sets[item as usize].contains(cell))
    }

    /// The cells that hold this kind of item, unless the maze has never held any item.
    pub fn cells_with(&self, item: Item) -> Option<&CellSet> {
        self.items.as_ref().map(|sets| &sets[item as usize])
    }

    /// The traps and then the treasure, each in reading order.
    pub fn items(&self) -> impl Iterator<Item = (Cell, Item)> {
        let kinds = self.items.iter().flatten().zip([Item::Trap, Item::Treasure]);
        kinds.flat_map(|(cells, item)| cells.iter().map(move |cell| (cell, item)))
    }

    /// Puts `item` in `cell`, in place of what was there.
    ///
    /// # Errors
    /// If the cell belongs to another grid.
    pub fn set_item(&mut self, cell: Cell, item: Item) -> Result<(), Error> {
        self.check(cell)?;
        let bound = self.grid.cell_bound();
        let sets = self.items.get_or_insert_with(|| [CellSet::new(bound), CellSet::new(bound)]);
        sets[1 - item as usize].remove(cell);
        sets[item as usize].insert(cell);
        Ok(())
    }

    /// Takes the item out of `cell`, and gives it.
    pub fn take_item(&mut self, cell: Cell) -> Option<Item> {
        let item = self.item(cell)?;
        self.items.as_mut()?[item as usize].remove(cell);
        Some(item)
    }

    /// Takes every item away.
    pub fn clear_items(&mut self) {
        self.items = None;
    }

    fn check(&self, cell: Cell) -> Result<(), Error> {
        if self.grid.contains(cell) { Ok(()) } else { Err(Error::NotInGrid) }
    }
}

fn rank_from_top(heading: Heading) -> u8 {
    match heading {
        Heading::North => 0,
        Heading::NorthWest => 1,
        Heading::NorthEast => 2,
        Heading::West => 3,
        Heading::East => 4,
        Heading::SouthWest => 5,
        Heading::SouthEast => 6,
        Heading::South | Heading::Up | Heading::Down => 7,
    }
}
