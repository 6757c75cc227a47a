//! Races each generator against the fastest other libraries, on one thread.

use std::fs::File;
use std::io::BufWriter;

use amaze::generators::{Kruskal4, MazeGenerator2D, Prim4, RecursiveBacktracker4};
use amaze::preamble::{BfsSolver, GridCoord2D, MazeSolver, Wall4Grid};
use grid_search_maze::{ICoord, MazeGenerator, UCoord};
use knossos::maze::{
    Algorithm, Bias, BinaryTree, HuntAndKill, OrthogonalMazeBuilder, RecursiveDivision, Sidewinder,
};
use maze_algos::{GENERATORS, Recipe, solve};
use maze_benches::{
    SIDES, Work, command, generating, is_wanted, maze, race, square, use_one_thread, work,
};
use mazeir::algorithm::DepthFirst;
use mazeir::map::Orthogonal;
use mazeir::output::Draw;
use petgraph::algo::min_spanning_tree_prim;
use petgraph::graph::UnGraph;
use rand08::{Rng as _, SeedableRng as _};
use rand09::SeedableRng as _;

/// The time of Daedalus 3.5 for each generator and side, in units of Mazeir's backtracker.
///
/// Daedalus is a C++ program that cannot be built here. These are nanoseconds a cell on a 2.8 GHz
/// Xeon on which Mazeir took 45, so a row that uses them is an estimate and is marked as one.
fn daedalus(generator: &str, side: u32) -> Option<f64> {
    let nanoseconds = match generator {
        "kruskal" => [67, 77, 229, 350],
        "prim-cells" => [58, 62, 94, 131],
        "prim-weighted" => [212, 532, 1530, 0],
        "wilson" => [89, 88, 189, 440],
        "aldous-broder" => [283, 420, 560, 907],
        "hunt-and-kill" => [0, 0, 0, 334],
        "growing-tree" => [97, 104, 107, 205],
        "eller" => [45, 35, 32, 34],
        "binary-tree" => [11, 14, 12, 20],
        _ => return None,
    }[SIDES.iter().position(|&known| known == side)?];
    (nanoseconds > 0).then(|| f64::from(nanoseconds) / 45.0)
}

fn mazeir_maze(side: u32, seed: u64) -> Orthogonal {
    let mut maze = Orthogonal::new(side as usize, side as usize);
    maze.depth_first_with_rng(&mut rand08::rngs::SmallRng::seed_from_u64(seed));
    maze
}

fn mazeir(side: u32) -> Work<'static> {
    work(move |seed| mazeir_maze(side, seed))
}

fn knossos<A: Algorithm + 'static>(
    side: u32,
    algorithm: fn() -> A,
) -> (&'static str, Work<'static>) {
    let builder = move || OrthogonalMazeBuilder::new().width(side as usize).height(side as usize);
    (
        "knossos",
        work(move |seed| builder().algorithm(Box::new(algorithm())).seed(Some(seed)).build()),
    )
}

fn petgraph_prim(side: u32, seed: u64) -> usize {
    let mut rng = rand08::rngs::SmallRng::seed_from_u64(seed);
    let east = (0..side * side).filter(|cell| cell % side + 1 < side).map(|cell| (cell, cell + 1));
    let south = (0..side * (side - 1)).map(|cell| (cell, cell + side));
    let walls = east.chain(south).map(|(a, b)| (a, b, rng.r#gen::<u32>()));
    min_spanning_tree_prim(&UnGraph::<(), u32>::from_edges(walls)).count()
}

/// The fastest crate that has this generator, unless it would take minutes at this size.
fn peer(generator: &str, side: u32) -> Option<(&'static str, Work<'static>)> {
    let cells = side as usize;
    Some(match generator {
        "backtracker" => ("Mazeir", mazeir(side)),
        "prim" => (
            "grid_search_maze",
            work(move |seed| {
                let mut rng = rand09::rngs::SmallRng::seed_from_u64(seed);
                let [x, y] = [(); 2].map(|()| rand09::Rng::random_range(&mut rng, 0..side as i32));
                let tiles = MazeGenerator::new(UCoord::new(side, side))
                    .generate(ICoord::new(x, y), &mut rng);
                assert!(tiles.width() >= 2 * side - 1, "the size is in cells");
            }),
        ),
        "kruskal" => {
            ("amaze", work(move |seed| Kruskal4::new_from_seed(seed + 1).generate(cells, cells)))
        }
        "prim-weighted" => ("petgraph", work(move |seed| petgraph_prim(side, seed))),
        "hunt-and-kill" if side <= 1024 => knossos(side, HuntAndKill::new),
        "sidewinder" => knossos(side, || Sidewinder),
        "binary-tree" => knossos(side, || BinaryTree::new(Bias::NorthEast)),
        "division" => knossos(side, || RecursiveDivision),
        _ => return None,
    })
}

fn print_row(label: &str, side: u32, ours: f64, (peer, theirs): (&str, f64)) {
    let [ours, theirs] = [ours, theirs].map(|seconds| seconds * 1e9 / f64::from(side).powi(2));
    let short = if theirs / ours < 3.0 { " (short)" } else { "" };
    println!(
        "| {label} | {side} | {ours:.1} | {peer} | {theirs:.1} | {:.2}x{short} |",
        theirs / ours
    );
}

fn race_generator(recipe: Recipe, side: u32) {
    let (name, grid) = (recipe.generator.name, square(side, side));
    let (mut contenders, mut rivals) = (vec![generating(recipe, &grid)], Vec::new());
    if let Some((peer, work)) = peer(name, side) {
        contenders.push(work);
        rivals.push((peer, 1.0));
    }
    if let Some(factor) = daedalus(name, side) {
        contenders.push(mazeir(side));
        rivals.push(("Daedalus (estimate)", factor));
    }
    let times = race(&mut contenders);
    let scaled =
        rivals.iter().zip(&times[1..]).map(|(&(peer, factor), time)| (peer, factor * time));
    if let Some(fastest) = scaled.min_by(|a, b| a.1.total_cmp(&b.1)) {
        print_row(name, side, times[0], fastest);
    }
}

/// Each library solves its own mazes, corner to corner. There are several, lest the processor learn one.
fn race_solver(label: &str, name: &str, side: u32, theirs: Amaze) {
    let count = u64::from(4096 / side).max(2);
    let grid = square(side, side);
    let ours: Vec<_> = (0..count).map(|seed| maze(name, &grid, seed)).collect();
    let theirs: Vec<_> = (0..count).map(|seed| theirs(seed + 1, side as usize)).collect();
    let (start, end) =
        (GridCoord2D::new(0, 0), GridCoord2D::new(side as usize - 1, side as usize - 1));
    let times = race(&mut [
        work(|_| ours.iter().filter_map(solve::shortest_route).count()),
        work(|_| theirs.iter().filter_map(|maze| BfsSolver.solve(maze, start, end)).count()),
    ]);
    print_row(label, side, times[0] / count as f64, ("amaze", times[1] / count as f64));
}

/// Our whole command against Mazeir's library calls, each to a PNG file of a pixel a tile.
fn race_to_png(side: u32) {
    let [ours, theirs] = ["ours", "theirs"].map(|name| format!("maze-race-{name}.png"));
    std::env::set_current_dir(std::env::temp_dir()).expect("a temporary folder");
    let file = || BufWriter::new(File::create(&theirs).expect("a writable folder"));
    let times = race(&mut [
        command(&format!("--size {side} --seed 1 --cell-size 1 --wall-size 1 -o {ours}"), 1),
        work(|seed| mazeir_maze(side, seed).draw(file()).expect("room on the disk")),
    ]);
    let [our_bytes, their_bytes] = [&ours, &theirs].map(|name| {
        let length = std::fs::metadata(name).expect("a written file").len();
        std::fs::remove_file(name).map(|()| length as f64).expect("our own file")
    });
    let label = format!("the command to a PNG, {:.2}x the bytes", our_bytes / their_bytes);
    print_row(&label, side, times[0], ("Mazeir", times[1]));
}

/// Makes one of amaze's mazes from a seed and a side.
type Amaze = fn(u64, usize) -> Wall4Grid;

fn main() {
    use_one_thread();
    println!(
        "| Work | Side | Ours, ns a cell | Fastest peer | Its ns a cell | Ratio |\n|---|--:|--:|---|--:|--:|"
    );
    // Small mazes come first, before large ones have left their mark on the heap.
    for side in SIDES {
        let wanted = GENERATORS.iter().filter(|row| is_wanted(&format!("{} {side}", row.name)));
        wanted.for_each(|generator| race_generator(Recipe::new(generator), side));
    }
    let mazes: [(&str, Amaze); 3] = [
        ("backtracker", |seed, side| {
            RecursiveBacktracker4::new_from_seed(seed).generate(side, side)
        }),
        ("prim", |seed, side| Prim4::new_from_seed(seed).generate(side, side)),
        ("kruskal", |seed, side| Kruskal4::new_from_seed(seed).generate(side, side)),
    ];
    for (name, theirs) in mazes {
        let sides = SIDES.into_iter().filter(|side| is_wanted(&format!("route {side}")));
        sides.for_each(|side| race_solver(&format!("shortest route, {name}"), name, side, theirs));
    }
    if is_wanted("png 4096") {
        race_to_png(4096);
    }
}
