//! Another crate's generators, and its own random numbers, with public names only.

use maze_algos::measure::Texture;
use maze_algos::{Carver, Recipe, UnionFind, generate};
use maze_core::{AnyGrid, Event, Grid, Layout, Maze, Observer, Shape, Side, Square, Unobserved};
use rand::rngs::SmallRng;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};

use crate::generators::{assert_spans, replayed};

maze_algos::generator! {
    const SHUFFLE = any_grid(shuffle);
    name: "shuffle",
    title: "Shuffle",
    idea: "Kruskal with a plain shuffle",
    texture: "An even patchwork",
    steps: ["Shuffle the walls.", "Open each that joins two sets."],
}

fn shuffle(carver: &mut Carver<impl Grid, impl Observer>, rng: &mut impl Rng) {
    let grid = carver.grid();
    let mut sets = UnionFind::new(grid.cell_count());
    carver.step(1);
    let mut walls: Vec<_> = grid.all_walls().iter().collect();
    walls.shuffle(rng);
    for wall in walls {
        carver.step(2);
        let [a, b] = grid.ends(wall).map(|cell| sets.find(grid.number(cell)));
        carver.open_or_refuse(a != b, wall);
        sets.union(a, b);
        carver.end_turn(None);
    }
}

#[test]
fn an_outside_generator_is_braided_watched_and_counted_like_ours() {
    let grid = AnyGrid::new(Layout::new(Shape::Hex, 280, 250)).unwrap();
    let mut recipe = Recipe::new(&SHUFFLE);
    let perfect = recipe.generate(&grid, 1).unwrap();
    assert_spans(&perfect, "shuffle");
    assert!(perfect != recipe.generate(&grid, 2).unwrap());

    recipe.knobs.braid = "100%".parse().ok();
    let done = std::cell::Cell::new(0);
    let braided = recipe.generate_with_progress(&grid, 1, &|more| done.set(more)).unwrap();
    assert!(done.get() > 60_000);
    assert_eq!(Texture::of(&braided).dead_ends, 0);
    assert!(&replayed(recipe, &grid, 1) == braided.passages());
}

#[test]
fn a_mistaken_generator_cannot_open_the_outer_wall() {
    maze_algos::generator! {
        const NORTH = rows(north);
        name: "north", title: "North", idea: "", texture: "", steps: ["Carve north."],
    }
    fn north(carver: &mut Carver<Square, impl Observer>, _: &mut impl Rng) {
        carver.grid().cells().for_each(|cell| _ = carver.carve(cell, Side::NORTH));
    }
    let maze = Recipe::new(&NORTH).generate(&AnyGrid::square(3, 2).unwrap(), 1).unwrap();
    assert_eq!(maze.passages().len(), 3);
}

#[test]
fn our_generators_take_any_rng_and_observer() {
    let grid = AnyGrid::new(Layout::new(Shape::Triangle, 12, 7)).unwrap();
    let (mut carver, mut opened) = (Carver::new(&grid, Unobserved), 0);
    generate::wilson(&mut carver, &mut SmallRng::seed_from_u64(1));
    assert_spans(&Maze::with_passages(grid.clone(), &carver.finish()), "wilson");

    let count = |event| opened += usize::from(matches!(event, Event::Open(_)));
    generate::kruskal(&mut Carver::new(&grid, count), &mut SmallRng::seed_from_u64(1));
    assert_eq!(opened, 12 * 7 - 1);
}
