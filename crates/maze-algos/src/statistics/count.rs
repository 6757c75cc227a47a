//! Counts the features of a perfect maze.

use maze_core::{
    AnyGrid, Cell, CellSet, Grid, GridSets, Id, Maze, Side, Sides, Square, WallSet, with_grid,
};

use super::features::*;

const DEAD_END: usize = 0;
/// A straight is the kind before this.
const TURN: usize = 2;
const JUNCTION: usize = 3;
const CROSSROADS: usize = 4;

/// With a spare slot at the end, for what is not counted.
type Counts = [u32; WIDTH + 1];
const NOWHERE: usize = WIDTH;

/// The features of `maze`. Those with a direction are counted only on a plain square grid.
pub fn features_of(maze: &Maze) -> Features {
    let mut counts = [0; WIDTH + 1];
    let (mut tree, walls) =
        with_grid!(maze.grid(), |grid| search(grid, maze.passages(), &mut counts));
    let mean_route =
        count_branches(&mut tree, matches!(maze.grid(), AnyGrid::Square(_)), &mut counts);
    if let AnyGrid::Square(square) = maze.grid() {
        count_directions(square, maze.passages(), &mut counts);
        count_choices(&tree, &walls, &mut counts);
    }
    let mut features = std::array::from_fn(|index| counts[index] as f32);
    features[ROUTES] = mean_route;
    features
}

/// A cell of the maze, seen as a tree that hangs from its first cell.
#[derive(Clone, Copy, Default)]
struct Node {
    /// The parent's place in the order of the search; its own for a root.
    parent: u32,
    depth: u32,
    /// This cell and all that hang from it.
    size: u32,
    kind: u8,
    /// The side that leads to the parent.
    back: Side,
}

/// A closed wall, by the places of its cells in the tree.
struct Closed {
    later: u32,
    earlier: u32,
    /// The side of the later cell that it is on.
    side: Side,
    /// If the earlier cell is an ancestor of the later, its child on the way there.
    child: Option<u32>,
}

/// Lists the cells depth first, and counts their kinds and the ways round their walls.
fn search(grid: &impl Grid, passages: &WallSet, counts: &mut Counts) -> (Vec<Node>, Vec<Closed>) {
    let walls = grid.all_walls();
    let mut tree: Vec<Node> = Vec::with_capacity(grid.cell_count());
    let (mut places, mut seen) = (vec![0; grid.cell_bound()], CellSet::new(grid.cell_bound()));
    let mut closed = Vec::with_capacity(grid.cell_count());
    let (mut stack, mut ancestors) = (Vec::new(), Vec::new());
    for root in (0..grid.part_count()).filter_map(|part| grid.part_cell(part, 0)) {
        stack.push((root, tree.len() as u32, 0, Side::default()));
        while let Some((cell, parent, depth, back)) = stack.pop() {
            if !seen.insert(cell) {
                continue;
            }
            let (place, open) = (tree.len() as u32, grid.sides_among(cell, passages));
            let kind = kind_of(grid, cell, open);
            places[cell.index()] = place;
            tree.push(Node { parent, depth, size: 1, kind: kind as u8, back });
            ancestors.truncate(depth as usize);
            ancestors.push(place);
            counts[CELLS + kind] += 1;

            let behind = grid.sides_into(cell, &seen);
            for side in behind & grid.sides_among(cell, &walls) & !open {
                // The way round turns at the last ancestor that the search met before the other cell.
                let other = places[grid.neighbour(cell, side).index()];
                let fork =
                    ancestors.partition_point(|&ancestor| ancestor <= other).max(1) as u32 - 1;
                let moves = (depth + tree[other as usize].depth).saturating_sub(2 * fork).max(2);
                let class = moves.ilog2() as usize - usize::from(moves < 6);
                counts[if moves < 128 { DETOURS + class } else { NOWHERE }] += 1;
                let is_ancestor = ancestors[fork as usize] == other;
                let child = ancestors.get(fork as usize + 1).copied().filter(|_| is_ancestor);
                closed.push(Closed { later: place, earlier: other, side, child });
            }
            for side in open & !behind {
                stack.push((grid.neighbour(cell, side), place, depth + 1, grid.back(cell, side)));
            }
        }
    }
    (tree, closed)
}

#[inline(always)]
fn kind_of(grid: &impl Grid, cell: Cell, open: Sides) -> usize {
    let mut sides = open;
    let (first, second) = (sides.next().unwrap_or_default(), sides.next().unwrap_or_default());
    let is_straight = match grid.is_plain_square() {
        true => first.number() ^ second.number() == 2,
        false => {
            open.len() == 2 && grid.heading(cell, first) == grid.heading(cell, second).opposite()
        }
    };
    [DEAD_END, DEAD_END, TURN - usize::from(is_straight), JUNCTION, CROSSROADS][open.len().min(4)]
}

/// Counts each passage by its ends and by what lies beyond it, and gives the mean route.
fn count_branches(tree: &mut [Node], is_square: bool, counts: &mut Counts) -> f32 {
    let (cells, mut crossings) = (tree.len() as u32, 0.0);
    for place in (0..tree.len()).rev() {
        let node = tree[place];
        if node.depth == 0 {
            continue;
        }
        let parent = &mut tree[node.parent as usize];
        parent.size += node.size;
        let low = usize::from(node.kind.min(parent.kind));
        let high = usize::from(node.kind.max(parent.kind));
        let is_listed = high > DEAD_END && low < CROSSROADS;
        counts[if is_listed { PAIRS + high * (high + 1) / 2 + low - 1 } else { NOWHERE }] += 1;

        // A passage lies on every route from one of its sides to the other.
        let rest = cells - node.size;
        crossings += f64::from(node.size) * f64::from(rest);
        let branch = node.size.min(rest);
        let is_listed = (2..32).contains(&branch);
        counts[if is_listed { BRANCHES - 1 + branch.ilog2() as usize } else { NOWHERE }] += 1;

        let way = (node.back.number() % 4) ^ (2 * usize::from(node.size < rest));
        counts[if is_square && node.size != rest { OUTWARDS + way } else { NOWHERE }] += 1;
    }
    (2.0 * crossings / f64::from(cells).powi(2)) as f32
}

/// Replays the choices of a walk that backs up when stuck, which show the slightest bias of its shuffle.
///
/// Of two neighbours with a wall between them, such a walk reaches one by way of the other. So it
/// could have gone through that wall, and preferred the way round. The walk's start is taken to be
/// the cells from which most walls look like that.
fn count_choices(tree: &[Node], walls: &[Closed], counts: &mut Counts) {
    // Each wall votes for the cells that lie behind either of its ends. Votes are handed down the tree.
    let mut votes = vec![0_i32; tree.len()];
    for wall in walls {
        votes[wall.later as usize] += 1;
        votes[wall.child.unwrap_or(wall.earlier) as usize] +=
            if wall.child.is_some() { -1 } else { 1 };
    }
    (1..tree.len()).for_each(|place| votes[place] += votes[tree[place].parent as usize]);
    let most = votes.iter().copied().max().unwrap_or(0);
    // How many of the likeliest starts hang from each cell.
    let mut starts: Vec<u32> = votes.iter().map(|&votes| u32::from(votes == most)).collect();
    (1..tree.len()).rev().for_each(|place| starts[tree[place].parent as usize] += starts[place]);

    let mut count = |is_first: bool, taken: usize, spurned: usize| {
        let choice = [NOWHERE, CHOICES + 2 * taken + 1, REVERSALS + taken, CHOICES + 2 * taken];
        counts[choice[(spurned + 4 - taken) % 4]] += u32::from(is_first);
    };
    let back = |place: u32| tree[place as usize].back.number() % 4;
    for &Closed { later, earlier, side, child } in walls {
        count(starts[later as usize] == starts[0], back(later), side.number());
        let (is_first, taken) = match child {
            Some(child) => (starts[child as usize] == 0, back(child) ^ 2),
            None => (starts[earlier as usize] == starts[0], back(earlier)),
        };
        count(is_first, taken, side.number() ^ 2);
    }
}

/// For each set of open sides, the feature that counts such cells.
const PATTERNS: [usize; 16] = {
    let mut table = [NOWHERE; 16];
    let mut side = 0;
    while side < 4 {
        table[1 << side] = DEAD_ENDS + side;
        table[1 << side | 1 << ((side + 1) % 4)] = TURNS + side;
        table[1 << side | 1 << (side ^ 2)] = STRAIGHTS + side % 2;
        table[15 ^ 1 << side] = JUNCTIONS + side;
        side += 1;
    }
    table
};

fn count_directions(grid: &Square, passages: &WallSet, counts: &mut Counts) {
    let (width, height) = (grid.width(), grid.height());
    let sides_at = |x, y| grid.sides_among(grid.cell(x, y), passages);
    let has = |sides: Sides, side| u32::from(sides.contains(side));
    for y in 0..height {
        for x in 0..width {
            let open = sides_at(x, y);
            let (north, east, south) =
                (has(open, Side::NORTH), has(open, Side::EAST), has(open, Side::SOUTH));
            counts[PATTERNS[open.bits() as usize % 16]] += 1;
            counts[PASSAGES] += east;
            counts[PASSAGES + 1] += south;

            // The four walls that meet at the cell's lower right corner.
            if x + 1 < width && y + 1 < height {
                let opposite = sides_at(x + 1, y + 1);
                counts[LONG_WALLS] += (1 - south) * (1 - has(opposite, Side::NORTH));
                counts[LONG_WALLS + 1] += (1 - east) * (1 - has(opposite, Side::WEST));
            }
            let (right, below) = (sides_at(x + 1, y), sides_at(x, y + 1));
            counts[ZIGZAGS] += east * south * has(right, Side::NORTH)
                + south * has(open, Side::WEST) * has(below, Side::EAST);
            counts[ZIGZAGS + 1] +=
                east * north * has(right, Side::SOUTH) + south * east * has(below, Side::WEST);

            let to_borders =
                [(x, width), (y, height), (width - 1 - x, width), (height - 1 - y, height)];
            for (side, (distance, length)) in to_borders.into_iter().enumerate() {
                if 3 * distance < length {
                    let beside = if side % 2 == 0 { south } else { east };
                    counts[side + if distance == 0 { BORDERS } else { GRAINS }] += beside;
                    counts[NOOKS + side] += u32::from(open.len() == 1);
                }
            }
        }
    }
}
