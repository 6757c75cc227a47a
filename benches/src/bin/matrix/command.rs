//! The rows that run the command. Peak memory comes from GNU `time`.

use std::process::{Command, Stdio};
use std::time::Instant;

use maze_algos::GENERATORS;
use maze_algos::measure::Flaws;
use maze_benches::{command, command_path, is_wanted, maze, square, work};

use crate::{Matrix, Row};

const FINE_PNG: &str = "--cell-size 1 --wall-size 1 --format png";

pub fn measure(matrix: &mut Matrix) {
    for name in ["backtracker", "prim", "kruskal"] {
        for (size, count) in [((16, 16), 100_000), ((1000, 37), 100), ((2500, 1700), 1)] {
            let (grid, (width, height)) = (square(size.0, size.1), size);
            let cells = (width * height) as usize * count;
            let bare = work(|seed| {
                (0..count as u64)
                    .for_each(|more| drop(std::hint::black_box(maze(name, &grid, seed + more))))
            });
            let line = format!("--algo {name} --size {width}x{height} --count {count} --seed 1");
            let (label, target) = (
                format!("command {name} {count} of {width}x{height}"),
                (count == 100_000).then_some(1.5),
            );
            matrix.race(
                label,
                (command(&line, 1), cells),
                ("bare generation", (bare, cells)),
                target,
            );
        }
    }
    for (label, line, cells) in [
        ("count", "--size 16 --count 100000 --seed 1", 25_600_000),
        ("compare", "compare --algos all --size 100 --seed 1", 13_000_000),
        ("kruskal", "--algo kruskal --size 4096 --seed 1 --format movingai", 4096 * 4096),
        (
            "picture",
            "--algo binary-tree --size 2000 --cell-size 8 --seed 1 --format png",
            4_000_000,
        ),
        ("drawing", "--shape hex --size 600 --seed 1 --format png", 360_000),
    ] {
        let alone = ("one thread", (command(line, 1), cells));
        matrix.race(format!("threads {label}"), (command(line, 2), cells), alone, Some(1.0 / 1.7));
    }
    for generator in
        GENERATORS.iter().filter(|generator| is_wanted(&format!("memory {}", generator.name)))
    {
        matrix.add(memory(generator.name, 4096));
    }
    // These take minutes, so they run only when they are asked for by name.
    for name in ["backtracker", "prim", "kruskal", "eller"] {
        if std::env::args().any(|word| word == "billion") && is_wanted(&format!("billion {name}")) {
            matrix.add(memory(name, 32768));
            assert!(Flaws::of(&maze(name, &square(32768, 32768), 1)).is_perfect());
            eprintln!("{name} at 32768x32768 is perfect");
        }
    }
}

fn memory(name: &str, side: u32) -> Row {
    let line = format!("--algo {name} --size {side} --seed 1 {FINE_PNG}");
    let mut timed = Command::new("time");
    timed
        .args(["-f", "%M"])
        .arg(command_path())
        .args(line.split(' '))
        .env("RAYON_NUM_THREADS", "1");
    let began = Instant::now();
    let output = timed.stdout(Stdio::null()).output().expect("GNU time is installed");
    let kilobytes: f64 =
        String::from_utf8_lossy(&output.stderr).trim().parse().expect("only a number on stderr");
    let bytes = kilobytes * 1024.0 / f64::from(side).powi(2);
    let target = match name {
        "kruskal" => 4.0,
        "prim-weighted" => 8.0,
        _ => 1.5,
    };
    let figure = format!("{bytes:.2} bytes; {:.1} s in all", began.elapsed().as_secs_f64());
    Row {
        label: format!("memory {name} {side}x{side}"),
        figure,
        yardstick: "one byte",
        ratio: bytes,
        target: Some(target),
    }
}
