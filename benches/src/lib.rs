//! What the benchmarks share: a fair race between contenders, and the sizes to race at.
//!
//! Timings drift from one minute to the next, so contenders take turns, and only ratios of times
//! from the same race mean much.

use std::hint::black_box;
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

/// The maze of a recipe that is known to suit the grid.
pub fn maze(recipe: &str, grid: &AnyGrid, seed: u64) -> Maze {
    let recipe: Recipe = recipe.parse().expect("a known recipe");
    recipe.generate(grid, seed).expect("a recipe that suits the grid")
}

/// The work of generating a maze on `grid`.
pub fn generating(recipe: Recipe, grid: &AnyGrid) -> Work<'_> {
    work(move |seed| recipe.generate(grid, seed).expect("a recipe that suits the grid"))
}

/// The median seconds that each contender takes for one piece of work.
///
/// They take turns of at least 20 ms, on a new seed each time, for seven rounds. Slow races stop
/// after three rounds, and very slow ones after one.
pub fn race(contenders: &mut [Work]) -> Vec<f64> {
    let mut times = vec![Vec::new(); contenders.len()];
    let began = Instant::now();
    for round in 0..7_u64 {
        for (contender, times) in contenders.iter_mut().zip(&mut times) {
            let (start, mut runs) = (Instant::now(), 0);
            while start.elapsed() < Duration::from_millis(20) {
                contender(round << 32 | runs);
                runs += 1;
            }
            times.push(start.elapsed().as_secs_f64() / runs as f64);
        }
        if matches!((round, began.elapsed().as_secs()), (0, 8..) | (2, 2..)) {
            break;
        }
    }
    times.into_iter().map(median).collect()
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// Whether `label` has every word given on the command line, so that a few rows can be run alone.
pub fn is_wanted(label: &str) -> bool {
    let words: Vec<&str> = label.split([' ', ',']).collect();
    std::env::args().skip(1).all(|wanted| wanted.split(',').any(|choice| words.contains(&choice)))
}
