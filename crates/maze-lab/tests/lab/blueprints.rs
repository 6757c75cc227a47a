use maze_algos::solve::{distances, shortest_route};
use maze_core::{Grid, Layout, Mask, Maze, Shape, Wrap};
use maze_lab::{Blueprint, Ends, Place};

use crate::{blueprint, square};

fn moves(maze: &Maze) -> usize {
    shortest_route(maze).unwrap().len() - 1
}

#[test]
fn a_blueprint_is_saved_and_read_whole() {
    let mask = Mask::from_fn(6, 4, |x, y| (x, y) != (2, 2)).ok();
    let layout =
        Layout { levels: 2, mask, wrap: "x".parse().unwrap(), ..Layout::new(Shape::Hex, 6, 4) };
    let mut saved = blueprint("backtracker:straight=80%:braid=30%", layout, u64::MAX);
    saved.recipe.knobs.start = Some((1, 1, 1).into());
    let exits = vec![Place::Farthest, Place::At((5, 3, 1).into())];
    saved.ends = Ends { entrance: Some(Place::Centre), exits, closed: true };
    (saved.items.traps, saved.mask_file) = ("5%".parse().ok(), Some("ring.txt".into()));
    let read: Blueprint = serde_json::from_str(&serde_json::to_string(&saved).unwrap()).unwrap();
    assert_eq!((read.make().unwrap(), &read), (saved.make().unwrap(), &saved));
}

#[test]
fn the_end_that_was_not_named_keeps_clear_of_the_one_that_was() {
    let two_parts = Mask::from_fn(14, 8, |x, _| x != 6).ok();
    let layouts = Shape::ALL.iter().map(|&shape| Layout::new(shape, 8, 8)).chain([
        Layout { levels: 2, ..square(8) },
        Layout { wrap: Wrap { x: true, y: true }, ..square(12) },
        Layout { mask: two_parts, ..Layout::new(Shape::Square, 14, 8) },
    ]);
    for layout in layouts {
        let mut blueprint = blueprint("kruskal", layout, 1);
        let (grid, walls) = (blueprint.grid.clone(), blueprint.make().unwrap().passages().clone());
        for (cell, is_entrance) in grid.cells().flat_map(|cell| [(cell, true), (cell, false)]) {
            let place = Some(Place::At(grid.coord(cell)));
            let (entrance, exit) = if is_entrance { (place, None) } else { (None, place) };
            blueprint.ends = Ends { entrance, exits: exit.into_iter().collect(), closed: false };
            let maze = blueprint.make().unwrap();
            assert_eq!(if is_entrance { maze.entrance() } else { maze.exits()[0] }, cell);
            assert!(moves(&maze) >= 2 && *maze.passages() == walls, "{:?}", blueprint.ends);
        }
    }
}

#[test]
fn a_usual_end_that_is_far_enough_stays_and_so_does_one_that_a_file_gave() {
    let mut blueprint = blueprint("prim", square(9), 1);
    let usual = blueprint.make().unwrap();
    blueprint.ends.entrance = Some(Place::Centre);
    assert_eq!(blueprint.make().unwrap().exits(), usual.exits());
    let (mut read, entrance) = (usual.clone(), Some(Place::At((8, 8).into())));
    Ends { entrance, ..Ends::default() }.apply(&mut read, false, 0).unwrap();
    assert_eq!(read.exits(), usual.exits());
}

#[test]
fn farthest_is_as_far_as_can_be_with_loops_and_with_several_exits() {
    for seed in 0..30 {
        let mut blueprint = blueprint("backtracker:braid=50%", square(12), seed);
        let corners = [(0, 0), (11, 11)].map(|at| Place::At(at.into()));
        for exits in [vec![Place::Farthest], corners.to_vec()] {
            blueprint.ends = Ends { entrance: Some(Place::Farthest), exits, closed: false };
            let maze = blueprint.make().unwrap();
            let route_from = |cell| match (distances(&maze, cell), maze.exits()) {
                (all, [_]) => all.max(),
                (all, exits) => exits.iter().filter_map(|&exit| all.get(exit)).min().unwrap(),
            };
            assert_eq!(maze.grid().cells().map(route_from).max(), Some(moves(&maze) as u32));
        }
    }
}
