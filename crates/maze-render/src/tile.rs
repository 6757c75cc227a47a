//! What a tile or a mark stands for.

use maze_core::Item;

/// What a tile shows. Up to [`StairsBoth`](Self::StairsBoth), its number is its `matrix` digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Tile {
    /// Solid.
    Wall,
    /// Floor.
    Open,
    /// A trap.
    Trap,
    /// Treasure.
    Treasure,
    /// Part of the route.
    Route,
    /// The entrance, where no gap shows it.
    Entrance,
    /// An exit, where no gap shows it.
    Exit,
    /// Stairs to the next level.
    StairsUp,
    /// Stairs to the level before.
    StairsDown,
    /// Stairs both ways.
    StairsBoth,
    /// A cell to draw attention to.
    Highlight,
}

impl Tile {
    /// Every tile, in the order of their numbers.
    pub const ALL: [Self; 11] = [
        Self::Wall,
        Self::Open,
        Self::Trap,
        Self::Treasure,
        Self::Route,
        Self::Entrance,
        Self::Exit,
        Self::StairsUp,
        Self::StairsDown,
        Self::StairsBoth,
        Self::Highlight,
    ];

    /// The tile with this number. A greater number is a shade of floor.
    #[inline]
    pub fn numbered(number: u8) -> Self {
        Self::ALL.get(usize::from(number)).copied().unwrap_or(Self::Open)
    }

    /// Its character in the `blocks` format.
    pub const fn symbol(self) -> char {
        b"# X$.SE<>%!"[self as usize] as char
    }
}

impl From<Item> for Tile {
    fn from(item: Item) -> Self {
        match item {
            Item::Trap => Self::Trap,
            Item::Treasure => Self::Treasure,
            _ => Self::Highlight,
        }
    }
}
