//! Each writer's stated need is held against what it really allocates. There is one test, since the
//! allocator counts for the whole process.

use maze_algos::{Recipe, solve};
use maze_core::{AnyGrid, Layout, Mask, Maze, Shape};
use maze_render::{Figure, Format, Look, Style};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// What an estimate may leave out: encoders' tables, fonts and the like.
const FIXED: u64 = 1_500_000;

/// Gives each estimate that is below the real peak, or over three times it.
fn misses(maze: &Maze, style: &Style, formats: &[Format], overlays: &[[bool; 2]]) -> Vec<String> {
    let (grid, unit) = (maze.grid(), maze.unit());
    let route = solve::shortest_route(maze).unwrap();
    let distances = solve::distances(maze, maze.entrance());
    let mut misses = Vec::new();
    for &format in formats.iter().filter(|format| format.check(grid, unit, style).is_ok()) {
        for &[has_route, is_shaded] in
            overlays.iter().filter(|[_, shade]| !shade || format.is_picture())
        {
            let route = if has_route { &route[..] } else { &[] };
            let shade = is_shaded.then_some(&distances);
            let figure = Figure { route, shade, depth: Some(&distances), ..maze.into() };
            HEAP.reset_peak_usage();
            let before = HEAP.current_usage();
            format.write(figure, style, std::io::sink()).unwrap();
            let real = (HEAP.peak_usage() - before) as u64;
            let stated = format.peak_memory(grid, unit, style, has_route, is_shaded);
            let line = format!(
                "{format} {} of {} ({unit}), route {has_route}, shade {is_shaded}: {stated} for {real}",
                style.look,
                grid.layout().describe()
            );
            misses.extend((real > stated + FIXED || stated > 3 * real + FIXED).then_some(line));
        }
    }
    misses
}

#[test]
fn every_writer_knows_its_peak() {
    let carved = |name: &str, layout| {
        Recipe::named(name).unwrap().generate(&AnyGrid::new(layout).unwrap(), 1).unwrap()
    };
    let mask = Mask::from_fn(260, 220, |x, y| (x * y) % 7 != 3).ok();
    let mazes = [
        carved("prim", Layout::new(Shape::Square, 120, 120)),
        carved("backtracker", Layout::new(Shape::Square, 260, 220)),
        carved("kruskal", Layout::new(Shape::Hex, 240, 200)),
        carved("backtracker", Layout::new(Shape::Triangle, 260, 180)),
        carved("prim", Layout::new(Shape::Polar, 120, 120)),
        carved("kruskal", Layout { levels: 3, ..Layout::new(Shape::Square, 130, 120) }),
        Maze::of_tiles(
            AnyGrid::new(Layout { mask, ..Layout::new(Shape::Square, 260, 220) }).unwrap(),
        ),
    ];
    let sized = |cell| Style { cell_size: Some(cell), wall_size: Some(1), ..Style::default() };
    let overlays = [[false, false], [true, false], [true, true]];
    let mut all: Vec<String> =
        mazes.iter().flat_map(|maze| misses(maze, &sized(4), Format::ALL, &overlays)).collect();

    for (look, overlays) in [
        (Look::Flood, [[false, true], [true, true]]),
        (Look::Pipes, [[false, false], [true, true]]),
        (Look::River, [[false, false], [true, true]]),
    ] {
        let style = Style { look, cell_size: Some(4), ..Style::default() };
        let formats = [Format::Png, Format::Pdf];
        all.extend(mazes.iter().flat_map(|maze| misses(maze, &style, &formats, &overlays)));
    }

    // At this size a picture is still painted if it has a route and room for it.
    let large = carved("backtracker", Layout::new(Shape::Square, 1000, 1000));
    all.extend(misses(&large, &sized(4), &[Format::Png], &[[true, true], [false, true]]));
    all.extend(misses(&large, &sized(3), &[Format::Png, Format::Ppm, Format::Unicode], &overlays));
    assert!(all.is_empty(), "{all:#?}");
}
