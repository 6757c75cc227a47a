use std::collections::BTreeSet;

use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;
use maze_algos::solve::Solver;
use maze_algos::{GENERATORS, Recipe};
use maze_core::{AnyGrid, WallSet};
use maze_render::animation::{Act, Change, Lesson, Recording, write_gif};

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
fn a_long_random_walk_takes_little_room() {
    let recording = carving(&AnyGrid::square(60, 60).unwrap(), "aldous-broder", 100);
    assert!(recording.steps() > 50_000);
    assert!(recording.changes(0, 100).len() < 3 * 3600);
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
        41
    );

    let mut png = std::io::Cursor::new(Vec::new());
    frames[40].buffer().write_to(&mut png, image::ImageFormat::Png).unwrap();
    assert_eq!(crate::read(png.into_inner()), maze);
}

#[test]
fn words_on_the_lesson_page_stay_words() {
    let attack = "</script><img src=x>«data»";
    let tables = vec![(attack.into(), vec![vec![attack.into()]])];
    let lesson =
        Lesson { subtitle: attack.into(), command: attack.into(), tables, ..Lesson::default() };
    let mut page = Vec::new();
    lesson.write(&mut page).unwrap();
    let page = String::from_utf8(page).unwrap();
    assert!(!page.contains("<img") && page.contains("&lt;img src=x&gt;«data»"));
}
