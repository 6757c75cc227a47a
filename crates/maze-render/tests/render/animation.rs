use std::collections::BTreeSet;

use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;
use maze_algos::solve::Solver;
use maze_algos::{GENERATORS, Recipe};
use maze_core::{AnyGrid, CellMap, Grid, WallSet};
use maze_render::animation::{Act, Change, Ink, Recording, write_gif};

use crate::{grids, on, sized};

fn carving(grid: &AnyGrid, recipe: &str, frames: usize) -> Recording {
    let recipe: Recipe = recipe.parse().unwrap();
    Recording::of_carving(grid, frames, &|see| drop(recipe.watch(grid, 9, see).unwrap())).unwrap()
}

#[test]
fn replaying_a_recording_gives_the_maze_that_the_seed_gives_unobserved() {
    for grid in grids() {
        let names = GENERATORS
            .iter()
            .filter(|generator| generator.suits(&grid))
            .map(|generator| generator.name);
        for (recipe, frames) in
            names.chain(["prim:braid=50%"]).flat_map(|name| [(name, 7), (name, 10_000)])
        {
            let (recording, mut passages) =
                (carving(&grid, recipe, frames), WallSet::new(grid.wall_bound()));
            assert!(recording.frame_count() <= frames);
            for &change in recording.changes(0, frames) {
                if let Change::Wall(wall, is_open) = change {
                    assert_ne!(passages.contains(wall), is_open);
                    passages.toggle(wall);
                }
            }
            assert_eq!(&passages, on(&grid, recipe, 9).passages(), "{recipe}");
        }
    }
}

#[test]
fn each_algorithm_shows_its_inner_state() {
    let grid = AnyGrid::square(12, 12).unwrap();
    let shows = |recording: Recording, meaning| {
        Recording::legend([&recording]).iter().any(|ink| ink.meaning() == meaning)
    };
    for (name, meaning) in [
        ("backtracker", "stack"),
        ("prim", "frontier"),
        ("kruskal", "sets"),
        ("wilson", "walk"),
        ("eller", "sets"),
        ("division", "active"),
    ] {
        assert!(shows(carving(&grid, name, 50), meaning), "{name}");
    }
    let maze = on(&grid, "prim", 1);
    for &solver in Solver::ALL {
        let search =
            || Recording::of_search(&maze, 50, &|see| drop(solver.watch(&maze, see))).unwrap();
        assert!(shows(search(), "examined") && shows(search(), "route"), "{solver:?}");
    }
}

#[test]
fn sets_that_touch_never_share_a_colour_and_a_lone_cell_is_a_set() {
    let squares = [4, 60].map(|side| AnyGrid::square(side, side).unwrap());
    for (grid, name) in
        grids().iter().chain(&squares).map(|grid| (grid, "kruskal")).chain([(&squares[1], "eller")])
    {
        let recording = carving(grid, name, 300);
        let (mut inks, mut sets) =
            (CellMap::new(grid, Ink::default()), maze_algos::UnionFind::new(grid.cell_count()));
        for frame in 0..recording.frame_count() - 1 {
            for &change in recording.changes(frame, frame + 1) {
                match change {
                    Change::Paint(cell, ink) => inks[cell] = ink,
                    Change::Wall(wall, _) => {
                        let [a, b] = grid.ends(wall).map(|cell| sets.find(grid.number(cell)));
                        sets.union(a, b);
                    }
                    Change::Refuse(..) => {}
                }
            }
            for ends @ [a, b] in grid.all_walls().iter().map(|wall| grid.ends(wall)) {
                let are_sets = ends.iter().all(|&cell| inks[cell].meaning() == "sets");
                let is_one_set = sets.find(grid.number(a)) == sets.find(grid.number(b));
                assert!(if are_sets {
                    is_one_set == (inks[a] == inks[b])
                } else {
                    name == "eller"
                });
            }
        }
    }
}

#[test]
fn a_frame_shows_its_refused_wall_and_its_steps_and_the_last_shows_neither() {
    let recording = carving(&AnyGrid::square(4, 4).unwrap(), "kruskal", 100);
    let (mut shown, mut refusals) = (0, 0);
    for frame in 1..=recording.frame_count() {
        for change in recording.changes(frame - 1, frame) {
            shown += if let Change::Refuse(_, is_shown) = change {
                2 * i32::from(*is_shown) - 1
            } else {
                0
            };
        }
        assert_eq!(shown, i32::from(recording.running(frame).any(|step| step == 5)));
        refusals += shown;
    }
    assert_eq!((refusals, shown), (24 - 15, 0));
}

#[test]
fn a_gif_of_a_small_maze_fills_a_slide_and_lights_the_running_step() {
    let grid = AnyGrid::square(4, 4).unwrap();
    let mut recording = carving(&grid, "kruskal", 100);
    recording.steps = ["a", "b", "c", "d", "e"].map(String::from).into();
    let (frames, mut gif) = (recording.frame_count(), Vec::new());
    let act =
        Act { label: "Kruskal".into(), maze: on(&grid, "kruskal", 9), parts: vec![recording] };
    write_gif(&[act], frames, &Default::default(), &mut gif).unwrap();
    let frames =
        GifDecoder::new(std::io::Cursor::new(gif)).unwrap().into_frames().collect_frames().unwrap();
    let lit_rows = |frame: &image::Frame| {
        Vec::from_iter(
            frame
                .buffer()
                .rows()
                .map(|mut row| row.any(|pixel| pixel.0 == [0xff, 0xe2, 0x7a, 0xff])),
        )
    };
    assert!(frames[0].buffer().width() >= 600 && !lit_rows(frames.last().unwrap()).contains(&true));
    // Step 1; 2 to 4; 3 and 4; 3 and 5; and none.
    assert_eq!(frames.iter().map(lit_rows).collect::<BTreeSet<_>>().len(), 5);
}

#[test]
fn a_long_random_walk_takes_little_room() {
    let recording = carving(&AnyGrid::square(60, 60).unwrap(), "aldous-broder", 100);
    assert!(recording.turns() > 50_000);
    assert!(recording.changes(0, 100).len() < 4 * 3600);
}

#[test]
fn the_last_frame_of_a_gif_has_the_walls_of_its_maze() {
    let grid = AnyGrid::square(24, 10).unwrap();
    let maze = on(&grid, "wilson", 9);
    let act = Act {
        label: "Wilson".into(),
        maze: maze.clone(),
        parts: vec![carving(&grid, "wilson", 40)],
    };
    let mut gif = Vec::new();
    write_gif(&[act], 40, &sized(8, 2), &mut gif).unwrap();
    let frames =
        GifDecoder::new(std::io::Cursor::new(gif)).unwrap().into_frames().collect_frames().unwrap();
    assert_eq!(
        frames.iter().map(|frame| frame.buffer().to_vec()).collect::<BTreeSet<_>>().len(),
        40
    );

    let mut png = std::io::Cursor::new(Vec::new());
    frames[39].buffer().write_to(&mut png, image::ImageFormat::Png).unwrap();
    assert_eq!(crate::read(png.into_inner()), maze);
}
