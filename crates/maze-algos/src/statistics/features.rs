//! What is counted in a maze, and how the counts change places when it is turned.

use std::sync::LazyLock;

use super::turn::Turn;

/// The number of features, rounded up to suit the processor's vectors.
pub(super) const WIDTH: usize = 80;

/// A value for each of the [`FEATURES`], rather than zeros.
pub type Features = [f32; WIDTH];

/// One thing that is counted in a maze.
#[derive(Clone, Debug)]
pub struct Feature {
    /// What is counted, in the plural.
    pub name: String,
    /// Whether it counts cells of some kind, and so is a share of them.
    pub counts_cells: bool,
    /// Whether turning or mirroring a maze may change it.
    pub has_direction: bool,
    /// Whether it grows in step with the number of cells.
    pub(crate) is_local: bool,
    /// The first of its group, and what tells the group's members apart.
    group: (usize, By),
}

/// What tells the members of a group apart. Sides are numbered from the west, clockwise.
#[derive(Clone, Copy, Debug, PartialEq)]
enum By {
    /// Something that turning leaves alone.
    Kind(&'static [&'static str]),
    Side,
    /// A side and the next.
    Corner,
    Axis,
    Hand,
    /// A side, and the one before or after it.
    Bend,
}

impl By {
    const fn members(self) -> &'static [&'static str] {
        match self {
            Self::Kind(names) => names,
            Self::Side => &["west", "north", "east", "south"],
            Self::Corner => {
                &["north and west", "north and east", "south and east", "south and west"]
            }
            Self::Axis => &["horizontal", "vertical"],
            Self::Hand => &["S", "Z"],
            Self::Bend => &[
                "west rather than south",
                "west rather than north",
                "north rather than west",
                "north rather than east",
                "east rather than north",
                "east rather than south",
                "south rather than east",
                "south rather than west",
            ],
        }
    }

    fn turned(self, member: usize, turn: Turn) -> usize {
        let mirrors = usize::from(turn.mirrors());
        match self {
            Self::Kind(_) => member,
            Self::Side => turn.side(member),
            Self::Corner => turn.side((member + mirrors) % 4),
            Self::Axis => member ^ usize::from(turn.transposes),
            Self::Hand => member ^ mirrors,
            Self::Bend => 2 * turn.side(member / 2) + ((member % 2) ^ mirrors),
        }
    }
}

/// Declares each group's first index, and the table of the groups.
macro_rules! groups {
    ($($first:ident: $words:literal, $by:expr;)*) => {
        const GROUPS: &[(&str, By)] = &[$(($words, $by)),*];
        groups!(@indices 0; $($first $by;)*);
    };
    (@indices $at:expr; $first:ident $by:expr; $($rest:tt)*) => {
        pub(super) const $first: usize = $at;
        groups!(@indices $first + $by.members().len(); $($rest)*);
    };
    (@indices $at:expr;) => { const _: () = assert!($at <= WIDTH); };
}

// The plainest come first, since a departure is described by the first that shows it well.
groups! {
    CELLS: "{}", By::Kind(&["dead ends", "straights", "turns", "junctions", "crossroads"]);
    STRAIGHTS: "{} straights", By::Axis;
    DEAD_ENDS: "dead ends that open to the {}", By::Side;
    TURNS: "turns that open {}", By::Corner;
    JUNCTIONS: "junctions with their wall to the {}", By::Side;
    PASSAGES: "{} passages", By::Axis;
    LONG_WALLS: "{} walls that go straight on", By::Axis;
    ZIGZAGS: "{} bends", By::Hand;
    PAIRS: "passages between {}", By::Kind(&[
        "a straight and a dead end", "two straights",
        "a turn and a dead end", "a turn and a straight", "two turns",
        "a junction and a dead end", "a junction and a straight", "a junction and a turn",
        "two junctions",
        "a crossroads and a dead end", "a crossroads and a straight", "a crossroads and a turn",
        "a crossroads and a junction",
    ]);
    DETOURS: "walls that take {} moves to walk round", By::Kind(&[
        "up to 3", "4 or 5", "6 or 7", "8 to 15", "16 to 31", "32 to 63", "64 to 127",
    ]);
    BRANCHES: "branches of {} cells", By::Kind(&["2 or 3", "4 to 7", "8 to 15", "16 to 31"]);
    BORDERS: "passages along the {} border", By::Side;
    GRAINS: "passages near the {} border that run beside it", By::Side;
    NOOKS: "dead ends near the {} border", By::Side;
    OUTWARDS: "passages that lead {} from the bulk of the maze", By::Side;
    CHOICES: "moves that go {}", By::Bend;
    REVERSALS: "moves that go {} rather than the opposite way", By::Side;
    ROUTES: "{}", By::Kind(&["moves in the mean route between two cells"]);
}

/// Every feature, the plainest first. The first is the dead ends.
pub static FEATURES: LazyLock<Vec<Feature>> = LazyLock::new(|| {
    let mut features = Vec::new();
    for &(words, by) in GROUPS {
        let first = features.len();
        features.extend(by.members().iter().map(|member| Feature {
            name: words.replace("{}", member),
            counts_cells: first < PASSAGES,
            has_direction: !matches!(by, By::Kind(_)),
            is_local: first < BORDERS,
            group: (first, by),
        }));
    }
    features
});

impl Turn {
    /// The features that a maze with `features` has after this turn.
    pub fn features<T: Copy>(self, features: &[T; WIDTH]) -> [T; WIDTH] {
        let mut turned = *features;
        for (index, feature) in FEATURES.iter().enumerate() {
            let (first, by) = feature.group;
            turned[first + by.turned(index - first, self)] = features[index];
        }
        turned
    }
}
