//! The generators, a file each, and the table that lists them.
//!
//! Each generator is one function, generic over its observer and (unless it needs rows and columns)
//! over its grid. Its module says what it does and why its mazes look as they do. To run one, see
//! [`Recipe`](crate::Recipe).

pub mod aldous_broder;
pub mod backtracker;
pub mod binary_tree;
pub mod division;
pub mod eller;
pub mod growing_tree;
pub mod hunt_and_kill;
pub mod kruskal;
pub mod prim;
pub mod prim_cells;
pub mod prim_weighted;
pub mod sidewinder;
pub mod wilson;

mod generator;
mod support;

pub(crate) use generator::Carve;
pub use generator::Generator;
use generator::{on_any_grid, on_rows};
pub(crate) use support::{Counter, Job};

use maze_core::Layout;

use crate::Knob::{self, Horizontal, Pick, Start, Straight};

const WALKS: &[Knob] = &[Start, Horizontal, Straight];
/// A random walk takes the square of a side to cross it, however few the cells.
const RANDOM_WALK_SIDE: u32 = 50_000;

/// Every generator. Help, comparisons, benchmarks, tests and the docs all read this table.
pub static GENERATORS: &[Generator] = &[
    Generator {
        name: "backtracker",
        aliases: &["dfs"],
        title: "Backtracker",
        idea: "Walk on at random, and back up when stuck",
        texture: "Long winding corridors, few dead ends",
        steps: &[
            "Stand on a random cell.",
            "Carve to a random unvisited neighbour, and stack the cell left behind.",
            "Where there is none, back up to the cell on top of the stack.",
            "Stop when the stack is empty.",
        ],
        knobs: WALKS,
        scratch_bits_per_cell: 8,
        max_side: Layout::MAX_SIDE,
        carve: on_any_grid!(backtracker::backtracker),
    },
    Generator {
        name: "prim",
        aliases: &[],
        title: "Prim",
        idea: "Open a random wall on the edge of what is carved",
        texture: "Rays from the start, many short dead ends",
        steps: &[
            "Visit a random cell.",
            "Take a random wall between a visited and an unvisited cell.",
            "Open it, and visit the cell beyond.",
            "Stop when no such wall is left.",
        ],
        knobs: &[Start],
        scratch_bits_per_cell: 2,
        max_side: Layout::MAX_SIDE,
        carve: on_any_grid!(prim::prim),
    },
    Generator {
        name: "kruskal",
        aliases: &[],
        title: "Kruskal",
        idea: "Open walls in random order, unless that makes a loop",
        texture: "An even patchwork, many short dead ends",
        steps: &[
            "Put every cell in a set of its own.",
            "Take the walls in random order.",
            "If a wall's two cells are in different sets, open it and merge the sets.",
        ],
        knobs: &[],
        scratch_bits_per_cell: 12,
        max_side: Layout::MAX_SIDE,
        carve: on_any_grid!(kruskal::kruskal),
    },
    Generator {
        name: "prim-cells",
        aliases: &[],
        title: "Prim by cells",
        idea: "Join a random frontier cell to what is carved",
        texture: "Straight rays, with the most dead ends of all",
        steps: &[
            "Visit a random cell. Its neighbours are the frontier.",
            "Take a random frontier cell, and join it to a random visited neighbour.",
            "Add its unvisited neighbours to the frontier.",
            "Stop when the frontier is empty.",
        ],
        knobs: &[Start],
        scratch_bits_per_cell: 3,
        max_side: Layout::MAX_SIDE,
        carve: on_any_grid!(prim_cells::prim_cells),
    },
    Generator {
        name: "prim-weighted",
        aliases: &[],
        title: "Weighted Prim",
        idea: "Weigh the walls at random, and open the cheapest on the frontier",
        texture: "The very maze that Kruskal makes",
        steps: &[
            "Give every wall a random weight, and visit a random cell.",
            "Take the cheapest wall between a visited and an unvisited cell.",
            "Open it, and visit the cell beyond.",
            "Stop when every cell is visited.",
        ],
        knobs: &[Start],
        scratch_bits_per_cell: 32,
        max_side: Layout::MAX_SIDE,
        carve: on_any_grid!(prim_weighted::prim_weighted),
    },
    Generator {
        name: "wilson",
        aliases: &[],
        title: "Wilson",
        idea: "Add random walks, with their loops erased",
        texture: "No bias at all: every maze is equally likely",
        steps: &[
            "Put any one cell in the maze.",
            "From a cell outside it, walk at random until the walk meets the maze.",
            "Whenever the walk crosses itself, erase the loop.",
            "Carve what is left of the walk, and start another.",
        ],
        knobs: WALKS,
        scratch_bits_per_cell: 8,
        max_side: RANDOM_WALK_SIDE,
        carve: on_any_grid!(wilson::wilson),
    },
    Generator {
        name: "aldous-broder",
        aliases: &[],
        title: "Aldous-Broder",
        idea: "Walk at random, and carve into each cell on first entry",
        texture: "No bias at all, like Wilson, but slow to finish",
        steps: &[
            "Stand on a random cell.",
            "Step to a random neighbour, visited or not.",
            "If it is unvisited, open the wall just crossed.",
            "Stop when every cell is visited.",
        ],
        knobs: WALKS,
        scratch_bits_per_cell: 2,
        max_side: RANDOM_WALK_SIDE,
        carve: on_any_grid!(aldous_broder::aldous_broder),
    },
    Generator {
        name: "hunt-and-kill",
        aliases: &[],
        title: "Hunt-and-kill",
        idea: "Walk on at random, and when stuck hunt from the top for a new start",
        texture: "Winding corridors, few dead ends, a shorter route",
        steps: &[
            "Stand on a random cell.",
            "Carve to a random unvisited neighbour for as long as there is one.",
            "Hunt in reading order for the first unvisited cell beside a visited one.",
            "Join it to a random visited neighbour, and walk on from it.",
        ],
        knobs: WALKS,
        scratch_bits_per_cell: 2,
        max_side: Layout::MAX_SIDE,
        carve: on_any_grid!(hunt_and_kill::hunt_and_kill),
    },
    Generator {
        name: "growing-tree",
        aliases: &[],
        title: "Growing tree",
        idea: "Extend the newest cell half the time, and else a random one",
        texture: "Rays of short winding runs",
        steps: &[
            "Put a random cell on a list.",
            "Pick a cell from the list by the pick rule.",
            "Carve to a random unvisited neighbour, and add that to the list.",
            "If there is none, drop the cell. Stop when the list is empty.",
        ],
        knobs: &[Start, Horizontal, Straight, Pick],
        scratch_bits_per_cell: 12,
        max_side: Layout::MAX_SIDE,
        carve: on_any_grid!(growing_tree::growing_tree),
    },
    Generator {
        name: "eller",
        aliases: &[],
        title: "Eller",
        idea: "Join sets a row at a time, and carry each set down",
        texture: "Even, but for a long last row",
        steps: &[
            "In each row, join neighbours of different sets on the toss of a coin.",
            "Carve down from each cell on another toss, and at least once from each set.",
            "A cell that nothing carved into starts a set of its own.",
            "In the last row, join all neighbours of different sets.",
        ],
        knobs: &[],
        scratch_bits_per_cell: 0,
        max_side: Layout::MAX_SIDE,
        carve: on_rows!(eller::eller),
    },
    Generator {
        name: "sidewinder",
        aliases: &[],
        title: "Sidewinder",
        idea: "Carve runs eastwards, each with one way north",
        texture: "An open top row, and no dead end on the way up",
        steps: &[
            "Make the top row one corridor.",
            "In each other row, carve east until a coin says stop, or the border does.",
            "Carve north from a random cell of that run, and start the next run.",
        ],
        knobs: &[],
        scratch_bits_per_cell: 0,
        max_side: Layout::MAX_SIDE,
        carve: on_rows!(sidewinder::sidewinder),
    },
    Generator {
        name: "binary-tree",
        aliases: &[],
        title: "Binary tree",
        idea: "Open each cell to the north or to the east",
        texture: "A diagonal grain, with corridors along two borders",
        steps: &[
            "Take each cell in turn.",
            "Toss a coin, and carve north or east.",
            "On the border, take whichever of the two exists.",
        ],
        knobs: &[],
        scratch_bits_per_cell: 0,
        max_side: Layout::MAX_SIDE,
        carve: on_rows!(binary_tree::binary_tree),
    },
    Generator {
        name: "division",
        aliases: &[],
        title: "Division",
        idea: "Split each room with a wall that has one gap",
        texture: "Long straight walls and boxes within boxes",
        steps: &[
            "Start with one open room.",
            "Build a wall across its longer side at a random place.",
            "Leave one random gap in the wall.",
            "Do the same in both halves, until only corridors are left.",
        ],
        knobs: &[],
        scratch_bits_per_cell: 2,
        max_side: Layout::MAX_SIDE,
        carve: on_rows!(division::division),
    },
];
