//! The colours in which an animation shows what a cell is doing.

use maze_core::Role;

use crate::Colour;

/// A cell's colour in an animation: that of its role, of its set, or of the focus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ink(u8);

/// The colour, the words in a legend, and the character where there is no colour.
const ROLES: [(u32, &str, char); 12] = [
    (0xaab3c5, "unvisited", ':'),
    (0xffffff, "done", ' '),
    (0x6fb7f0, "stack", 'o'),
    (0x8fd0f5, "active", '+'),
    (0xffb627, "frontier", '?'),
    (0xd98ad9, "walk", '~'),
    (0x9fe0c8, "examined", '.'),
    (0xe8352e, "route", '*'),
    (0x7a22e0, "current", '@'),
    (0xff1744, "refused", 'X'),
    (0xffc970, "first blob", '1'),
    (0x7fd6a0, "second blob", '2'),
];

pub(super) const SET_COLOURS: usize = 12;

const SETS: [u32; SET_COLOURS] = [
    0x88ccee, 0xf2d16b, 0xee99aa, 0x77cc99, 0xb9a2ec, 0xf5a962, 0x5fc4c9, 0xc5d95d, 0xe58fd6,
    0x8fa9f5, 0xd9b38c, 0xb4ecd0,
];

impl Ink {
    /// How many inks there are.
    pub const COUNT: usize = ROLES.len() + SETS.len();
    /// The cell on which the algorithm stands.
    pub const FOCUS: Self = Self(8);
    /// A wall that was looked at and stays closed.
    pub const REFUSED: Self = Self(9);
    /// A finished cell.
    pub const DONE: Self = Self(1);

    /// Every ink, by number.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The ink of `role`. `set_colour` tells one set from another.
    pub(super) fn of(role: Role, set_colour: usize) -> Self {
        Self(match role {
            Role::Unvisited => 0,
            Role::Done => 1,
            Role::Stacked => 2,
            Role::Frontier => 4,
            Role::Walk => 5,
            Role::Searched => 6,
            Role::Route => 7,
            Role::FirstBlob => 10,
            Role::SecondBlob => 11,
            Role::InSet => (ROLES.len() + set_colour) as u8,
            // `Active`, and any role that has no ink of its own.
            _ => 3,
        })
    }

    /// Its number, below [`COUNT`](Self::COUNT).
    pub fn number(self) -> usize {
        self.0.into()
    }

    /// Its colour.
    pub fn colour(self) -> Colour {
        Colour::hex(
            ROLES
                .get(self.number())
                .map_or_else(|| SETS[self.number() - ROLES.len()], |role| role.0),
        )
    }

    /// What it means, in a legend.
    pub fn meaning(self) -> &'static str {
        ROLES.get(self.number()).map_or("sets", |role| role.1)
    }

    /// A character that can stand for it.
    pub fn symbol(self) -> char {
        ROLES
            .get(self.number())
            .map_or_else(|| char::from(b'a' + self.0 - ROLES.len() as u8), |role| role.2)
    }
}
