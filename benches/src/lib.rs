//! What the benchmarks share: a fair race between contenders, and the sizes to race at.
//!
//! Timings drift from one minute to the next, so contenders take turns, and only ratios of times
//! from the same race mean much.

use std::hint::black_box;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use maze_algos::Recipe;
use maze_core::{AnyGrid, Maze};

/// The sides of the square mazes at which the targets are set.
pub const SIDES: [u32; 4] = [32, 256, 1024, 4096];

/// Does one piece of work for a seed.
pub type Work<'a> = Box<dyn FnMut(u64) + 'a>;

/// Wraps `work` so that its result counts as used.
pub fn work<'a, T>(mut work: impl FnMut(u64) -> T + 'a) -> Work<'a> {
    Box::new(move |seed| drop(black_box(work(black_box(seed)))))
}

/// Keeps the libraries to one thread, whichever features they were built with.
pub fn use_one_thread() {
    rayon::ThreadPoolBuilder::new()
        .num_threads(1)
        .use_current_thread()
        .build_global()
        .expect("the first pool");
}

/// A plain grid of a size that is known to be valid.
pub fn square(width: u32, height: u32) -> AnyGrid {
    AnyGrid::square(width, height).expect("a valid size")
}

/// The `maze` command, which is built into the same folder as the benchmarks.
pub fn command_path() -> PathBuf {
    let own = std::env::current_exe().expect("a path to this program");
    own.with_file_name("maze").with_extension(std::env::consts::EXE_EXTENSION)
}

/// The work of running `maze` with the words of `line`. Its stdout is thrown away.
pub fn command(line: &str, threads: usize) -> Work<'static> {
    let mut command = Command::new(command_path());
    command
        .args(line.split(' '))
        .env("RAYON_NUM_THREADS", threads.to_string())
        .stdout(Stdio::null());
    work(move |_| assert!(command.status().expect("a built command").success()))
}

/// The maze of a recipe that is known to suit the grid.
pub fn maze(recipe: &str, grid: &AnyGrid, seed: u64) -> Maze {
    let recipe: Recipe = recipe.parse().expect("a known recipe");
    recipe.generate(grid, seed).expect("a recipe that suits the grid")
}

/// The work of generating a maze on `grid`.
pub fn generating(recipe: Recipe, grid: &AnyGrid) -> Work<'_> {
    work(move |seed| recipe.generate(grid, seed).expect("a recipe that suits the grid"))
}

/// The seconds that each contender takes for one piece of work, in its fastest turn.
///
/// They take turns of at least 20 ms, on new seeds each time, for 25 rounds. Whatever else the
/// machine does can only slow a turn down. Slow races stop after three rounds and two seconds, and
/// very slow ones after one round.
pub fn race(contenders: &mut [Work]) -> Vec<f64> {
    let (mut fastest, began) = (vec![f64::MAX; contenders.len()], Instant::now());
    for round in 0..25_u64 {
        for (time, fastest) in contenders.iter_mut().map(turn_at(round << 32)).zip(&mut fastest) {
            *fastest = time.min(*fastest);
        }
        let is_very_slow = fastest.iter().sum::<f64>() > 10.0;
        if is_very_slow || (round >= 2 && began.elapsed().as_secs() >= 2) {
            break;
        }
    }
    fastest
}

/// Times one turn, whose seeds start at `first_seed`.
fn turn_at(first_seed: u64) -> impl Fn(&mut Work) -> f64 {
    move |contender| {
        let (start, mut runs) = (Instant::now(), 0);
        while start.elapsed() < Duration::from_millis(20) {
            contender(first_seed + runs);
            runs += 1;
        }
        start.elapsed().as_secs_f64() / runs as f64
    }
}

/// Whether `label` has every word given on the command line, so that a few rows can be run alone.
pub fn is_wanted(label: &str) -> bool {
    let words: Vec<&str> = label.split([' ', ',']).collect();
    std::env::args().skip(1).all(|wanted| wanted.split(',').any(|choice| words.contains(&choice)))
}
