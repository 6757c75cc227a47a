//! Rooms, sparse and unicursal mazes, judged by petgraph.

use std::collections::HashSet;

use maze_algos::GENERATORS;
use maze_algos::remodel::Rooms;
use maze_algos::solve::shortest_route;
use maze_core::{Coord, Event, Grid, Layout, Mask, Maze, Shape, WallSet};
use maze_lab::{Blueprint, Error, Place};
use petgraph::algo::connected_components;

use crate::{blueprint, square};

fn with_rooms(mut blueprint: Blueprint, count: u32, size: &str) -> Blueprint {
    blueprint.remodel.rooms = Some(Rooms { count, size: size.parse().unwrap() });
    blueprint
}

fn passages(maze: &Maze) -> HashSet<[Coord; 2]> {
    let grid = maze.grid();
    maze.passages().iter().map(|wall| grid.ends(wall).map(|cell| grid.coord(cell))).collect()
}

fn route(maze: &Maze) -> Vec<Coord> {
    shortest_route(maze).unwrap().into_iter().map(|cell| maze.grid().coord(cell)).collect()
}

fn dead_ends(maze: &Maze) -> usize {
    maze.grid().cells().filter(|&cell| maze.open_sides(cell).len() == 1).count()
}

/// Every generator on each flat grid that it suits.
fn flat_blueprints() -> impl Iterator<Item = Blueprint> {
    let ring = Mask::from_fn(20, 20, |x, y| x.abs_diff(10).max(y.abs_diff(10)) > 2).ok();
    let layouts = [
        square(20),
        Layout::new(Shape::Hex, 20, 16),
        Layout::new(Shape::Triangle, 24, 16),
        Layout { mask: ring, ..square(20) },
        Layout { wrap: "both".parse().unwrap(), ..square(16) },
    ];
    let each = |layout: Layout| {
        (0..).zip(GENERATORS).map(move |(seed, it)| blueprint(it.name, layout.clone(), seed))
    };
    layouts.into_iter().flat_map(each).filter(|blueprint| blueprint.check().is_ok())
}

#[test]
fn rooms_are_open_apart_and_joined_by_the_generators_own_tree() {
    let tower = blueprint("prim", Layout { levels: 3, ..square(10) }, 1);
    for plain in flat_blueprints().chain([tower]) {
        let maze = with_rooms(plain.clone(), 4, "2..4").make().unwrap();
        let (grid, before) = (maze.grid(), plain.make().unwrap());
        assert_eq!((maze.rooms().len(), connected_components(&maze)), (4, 1));
        let room_of = |cell| maze.rooms().iter().position(|room| room.contains(grid.coord(cell)));
        let mut outer_passages = 0;
        for wall in grid.all_walls().iter() {
            let [is_open, was_open] = [&maze, &before].map(|it| it.passages().contains(wall));
            match grid.ends(wall).map(room_of) {
                [Some(a), Some(b)] if a == b => {
                    assert!(is_open);
                    continue;
                }
                [None, None] => assert_eq!(is_open, was_open),
                [Some(_), Some(_)] => {
                    assert!(grid.layout().wrap.x || grid.layout().levels > 1, "rooms touch")
                }
                _ => assert!(was_open || !is_open),
            }
            outer_passages += usize::from(is_open);
        }
        let corridors = grid.cells().filter(|&cell| room_of(cell).is_none()).count();
        assert_eq!(outer_passages, corridors + 4 - 1, "a tree, if each room is one cell");
        let sides = maze.rooms().iter().flat_map(|room| [room.width, room.height]);
        assert!(sides.into_iter().all(|side| (2..=4).contains(&side)));
    }
}

#[test]
fn rooms_fit_for_every_seed_or_for_none() {
    for (seed, count) in (0..20).flat_map(|seed| [(seed, 5), (seed, 9)]) {
        let maze = with_rooms(blueprint("prim", square(11), seed), count, "3..40").make().unwrap();
        assert_eq!(maze.rooms().len(), count as usize);
    }
    for (count, size, fit) in [(10, "3..5", 9), (1, "12", 0)] {
        let error = with_rooms(blueprint("prim", square(11), 1), count, size).make().unwrap_err();
        assert!(
            matches!(error, Error::Recipe(maze_algos::Error::TooManyRooms { most, .. }) if most == fit)
        );
    }
}

#[test]
fn full_braiding_leaves_no_dead_end_beside_rooms() {
    let braided = with_rooms(blueprint("prim:braid=1", square(20), 1), 6, "3..5");
    assert_eq!(dead_ends(&braided.make().unwrap()), 0);
}

#[test]
fn a_sparse_maze_loses_its_share_and_keeps_the_route_and_the_rooms() {
    for plain in flat_blueprints() {
        let mut dungeon = with_rooms(plain.clone(), 3, "2..3");
        dungeon.ends.exits = vec![Place::Random, Place::Farthest];
        for mut blueprint in [plain, dungeon] {
            let whole = blueprint.make().unwrap();
            let cells = whole.grid().cell_count();
            for share in ["10%", "100%"] {
                blueprint.remodel.sparse = share.parse().ok();
                let maze = blueprint.make().unwrap();
                assert_eq!((connected_components(&maze), maze.rooms()), (1, whole.rooms()));
                assert!(passages(&maze).is_subset(&passages(&whole)));
                assert_eq!((route(&maze), maze.gaps().len()), (route(&whole), whole.gaps().len()));
                match (share, maze.rooms()) {
                    ("10%", _) => assert_eq!(maze.grid().cell_count(), cells - (cells + 5) / 10),
                    (_, []) => assert_eq!(maze.grid().cell_count(), route(&whole).len()),
                    _ => {}
                }
            }
        }
    }
}

#[test]
fn a_unicursal_maze_is_one_path_through_every_cell_at_any_size() {
    for (width, height) in (2..10).flat_map(|width| (2..10).map(move |height| (width, height))) {
        for generator in GENERATORS {
            let layout = Layout::new(Shape::Square, width, height);
            let mut blueprint = blueprint(generator.name, layout, width.into());
            blueprint.remodel.unicursal = true;
            let (maze, cells) = (blueprint.make().unwrap(), (width * height) as usize);
            assert_eq!((route(&maze).len(), maze.passages().len()), (cells, cells - 1));
            assert_eq!(maze.gaps().len(), 2);
        }
    }
}

#[test]
fn events_add_up_to_the_maze_and_a_saved_blueprint_remakes_it() {
    for generator in GENERATORS {
        let mut labyrinth = blueprint(generator.name, Layout::new(Shape::Square, 11, 10), 5);
        let mut dungeon = with_rooms(labyrinth.clone(), 2, "2..4");
        (dungeon.remodel.sparse, dungeon.recipe.knobs.braid) =
            ("20%".parse().ok(), "20%".parse().ok());
        labyrinth.remodel.unicursal = true;
        for blueprint in [labyrinth, dungeon] {
            let (mut open, mut last_step) = (WallSet::new(blueprint.grid.wall_bound()), 0);
            let watched = blueprint.watch(&mut |event| match event {
                Event::Open(wall) => assert!(open.insert(wall)),
                Event::Close(wall) => assert!(open.remove(wall)),
                Event::Step(step) => last_step = last_step.max(step),
                _ => {}
            });
            let (watched, maze) = (watched.unwrap(), blueprint.make().unwrap());
            assert_eq!((watched.passages(), passages(&watched)), (&open, passages(&maze)));
            assert!(blueprint.remodel.unicursal || last_step == blueprint.steps().len());
            let saved = serde_json::to_string(&blueprint).unwrap();
            assert_eq!(serde_json::from_str::<Blueprint>(&saved).unwrap().make().unwrap(), maze);
        }
    }
}
