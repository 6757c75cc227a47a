//! Criterion's times for the generators, on one thread. `cargo xtask compare` draws them.
//!
//! `MAZE_ALGOS` names the generators, parted by commas. Without it, all are timed.

use std::time::Duration;

use criterion::{BenchmarkId, Criterion, SamplingMode, Throughput};
use maze_algos::{GENERATORS, Recipe};
use maze_benches::{generating, square, use_one_thread};

const SIDES: [u32; 5] = [32, 128, 256, 512, 1024];

fn main() {
    use_one_thread();
    let recipes: Vec<Recipe> = match std::env::var("MAZE_ALGOS") {
        Ok(names) => names.split(',').map(|name| name.parse().expect("a known recipe")).collect(),
        Err(_) => GENERATORS.iter().map(Recipe::new).collect(),
    };
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .sample_size(10)
        .nresamples(10_000)
        .configure_from_args();
    time(&mut criterion, &recipes, &SIDES);
    criterion.final_summary();
}

/// Times each of `recipes` on a square of each of `sides`.
pub fn time(criterion: &mut Criterion, recipes: &[Recipe], sides: &[u32]) {
    for &recipe in recipes {
        let mut group = criterion.benchmark_group(recipe.to_string());
        group.sampling_mode(SamplingMode::Flat);
        for &side in sides {
            let grid = square(side, side);
            // A new seed each time, lest the processor learn one maze's branches.
            let (mut work, mut seeds) = (generating(recipe, &grid), 0..);
            group.throughput(Throughput::Elements(u64::from(side * side)));
            group.bench_function(BenchmarkId::from_parameter(side), |bencher| {
                bencher.iter(|| seeds.next().map(&mut work));
            });
        }
        group.finish();
    }
}
