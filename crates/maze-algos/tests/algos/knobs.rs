use maze_algos::measure::Texture;
use maze_algos::{Error, GENERATORS, Knob, Recipe, Share, scatter_items};
use maze_core::{AnyGrid, Event, Grid, Item};
use petgraph::algo::connected_components;
use proptest::prelude::*;

use crate::{any_grid, seeded, square};

fn walkers() -> impl Iterator<Item = &'static str> {
    GENERATORS
        .iter()
        .filter(|generator| generator.takes(Knob::Straight))
        .map(|generator| generator.name)
}

#[test]
fn leans_move_the_texture_their_way_and_half_changes_nothing() {
    for name in walkers() {
        let with = |setting: &str| Texture::of(&square(&format!("{name}:{setting}"), 40, 40, 1));
        assert!(with("horizontal=90%").horizontal_bias > 0.2, "{name}");
        assert!(with("horizontal=10%").horizontal_bias < -0.2, "{name}");
        assert!(
            with("straight=90%").straight_run > 1.15 * with("straight=10%").straight_run,
            "{name}"
        );
        assert_eq!(
            square(&format!("{name}:straight=0.5:horizontal=50%:braid=0"), 9, 9, 1),
            square(name, 9, 9, 1)
        );
    }
}

#[test]
fn braiding_opens_its_share_of_dead_ends_and_closes_nothing() {
    let plain = square("prim", 40, 40, 2);
    let before = Texture::of(&plain).dead_ends as f64;
    for share in [0.1, 0.5, 1.0] {
        let braided = square(&format!("prim:braid={share}"), 40, 40, 2);
        assert!((before - Texture::of(&braided).dead_ends as f64 - share * before).abs() <= 1.5);
        assert!(plain.passages().iter().all(|wall| braided.passages().contains(wall)));
    }
}

#[test]
fn carving_begins_at_the_start() {
    let grid = AnyGrid::square(9, 9).unwrap();
    for generator in GENERATORS.iter().filter(|generator| generator.takes(Knob::Start)) {
        let (mut recipe, mut first) = (Recipe::new(generator), None);
        recipe.knobs.start = Some((7, 2).into());
        let mut see = |event| {
            if let Event::Mark(cell, _) = event {
                first.get_or_insert(cell);
            }
        };
        recipe.watch(&grid, 4, &mut see).unwrap();
        assert_eq!(first, grid.get((7, 2)), "{recipe}");
    }
}

#[test]
fn recipes_print_as_they_read() {
    let every_knob = "pick=3newest+random:horizontal=12.5%:straight=80%:braid=0.1%:start=3,4,1";
    for text in ["prim", "prim:start=0,7", &format!("growing-tree:{every_knob}")] {
        let recipe: Recipe = text.parse().unwrap();
        assert_eq!(recipe.to_string(), text);
        assert_eq!(serde_json::to_value(recipe).unwrap(), text);
        let parts = (recipe, recipe.knobs, recipe.knobs.pick, recipe.knobs.braid, Knob::ALL);
        assert_eq!(parts, serde_json::from_value(serde_json::json!(parts)).unwrap());
    }
    assert_eq!(" DFS:Braid = 0.5".parse::<Recipe>().unwrap().to_string(), "backtracker:braid=50%");
}

#[test]
fn bad_settings_are_errors() {
    let grid = AnyGrid::square(3, 3).unwrap();
    let try_it = |text: &str| {
        text.parse::<Recipe>().and_then(|recipe| recipe.generate(&grid, 0)).unwrap_err()
    };
    assert!(matches!(try_it("prom"), Error::UnknownGenerator(_)));
    assert!(matches!(try_it("kruskal:straight=80%"), Error::KnobNotTaken { .. }));
    for setting in [
        "braid=NaN",
        "braid=-1",
        "braid=101%",
        "straight=1",
        "horizontal=0",
        "pick=",
        "pick=0newest",
        "x=1",
        "start=1",
        "braid=0:braid=0",
        "",
    ] {
        assert!(
            matches!(try_it(&format!("growing-tree:{setting}")), Error::BadValue { .. }),
            "{setting}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn leaning_walkers_still_span(grid in any_grid(), seed: u64, horizontal in 1..100, straight in 1..100) {
        for name in walkers() {
            let recipe: Recipe = format!("{name}:horizontal={horizontal}%:straight={straight}%").parse().unwrap();
            let maze = recipe.generate(&grid, seed).unwrap();
            prop_assert_eq!(connected_components(&maze), grid.part_count());
            prop_assert_eq!(maze.passages().len(), grid.cell_count() - grid.part_count());
        }
    }

    #[test]
    fn items_fill_their_shares_and_spare_the_ends(grid in any_grid(), seed: u64, traps in 0.0..0.5, treasure in 0.0..0.5) {
        let plain = Recipe::named("prim").unwrap().generate(&grid, seed).unwrap();
        let mut maze = plain.clone();
        scatter_items(&mut maze, Share::new(traps).unwrap(), Share::new(treasure).unwrap(), seed).unwrap();
        prop_assert_eq!(maze.passages(), plain.passages());
        prop_assert_eq!([maze.item(maze.entrance()), maze.item(maze.exits()[0])], [None, None]);

        let count = |kind| maze.items().filter(|&(_, item)| item == kind).count();
        let [traps, treasure] = [traps, treasure].map(|share| (share * grid.cell_count() as f64).round() as usize);
        if traps + treasure + 2 + grid.crossings().len() <= grid.cell_count() {
            prop_assert_eq!((count(Item::Trap), count(Item::Treasure)), (traps, treasure));
        }
    }
}
