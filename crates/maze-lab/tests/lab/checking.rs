use maze_algos::GENERATORS;
use maze_core::{Layout, Maze, Shape};
use maze_lab::QUIET;
use maze_lab::check::{Assessment, Checker, Submission, Verdict, write_csv};

use crate::programs::{RIGHT, WRONG};
use crate::{blueprint, square};

fn ours(recipe: &str, layout: Layout, count: u64) -> Vec<Maze> {
    (0..count).map(|seed| blueprint(recipe, layout.clone(), seed).make().unwrap()).collect()
}

fn check(claim: &str, mazes: Vec<Maze>) -> Assessment {
    Checker::new(claim.parse().unwrap()).unwrap().check(&Submission::of("", mazes), QUIET)
}

#[test]
fn right_programs_never_fail() {
    for program in RIGHT {
        let mut checker = Checker::new(program.claims.parse().unwrap()).unwrap();
        for (size, count) in [((9, 8), 120), ((9, 8), 4)] {
            let found = checker.check(&Submission::of("", program.mazes(size, count, 1)), QUIET);
            assert_ne!(found.verdict, Verdict::Fail, "{}: {}", program.name, found.reason);
        }
    }
}

#[test]
fn usual_mistakes_fail() {
    let mut checkers = std::collections::HashMap::new();
    for program in WRONG.iter().filter(|program| !program.name.starts_with("Subtle")).step_by(2) {
        let checker = checkers
            .entry(program.claims)
            .or_insert_with(|| Checker::new(program.claims.parse().unwrap()).unwrap());
        let found = checker.check(&Submission::of("", program.mazes((20, 20), 100, 1)), QUIET);
        assert_eq!(found.verdict, Verdict::Fail, "{}: {}", program.name, found.reason);
    }
}

#[test]
fn no_generator_fails_as_itself() {
    for name in GENERATORS.iter().map(|generator| generator.name) {
        let found = check(name, ours(name, square(5), 60));
        assert!(found.verdict != Verdict::Fail && found.fits, "{found:?}");
    }
}

#[test]
fn another_prim_is_named_and_called_no_mistake() {
    let found = check("prim", ours("prim-cells:start=0,0", square(20), 100));
    assert_eq!((found.verdict, found.resembles.as_deref()), (Verdict::Fail, Some("prim-cells")));
    assert!(
        found.reason.contains("% dead ends where Prim has")
            && found.reason.contains("just as legitimate")
    );
}

#[test]
fn a_fixed_start_is_worked_out() {
    let found = check("prim", ours("prim:start=11,3", Layout::new(Shape::Square, 16, 12), 300));
    assert_eq!(found.tested.unwrap().to_string(), "prim from 11,3");
}

#[test]
fn too_few_asks_for_enough_to_tell_kruskal_from_wilson() {
    let few = check("wilson", ours("kruskal", square(6), 30));
    assert_eq!(few.verdict, Verdict::TooFew);
    let enough = few.needed.unwrap() as u64;
    assert_eq!(check("wilson", ours("kruskal", square(6), enough)).verdict, Verdict::Fail);
    assert_eq!(check("wilson", ours("wilson", square(6), enough)).verdict, Verdict::Pass);
}

#[test]
fn on_a_tiny_grid_one_missing_maze_shows() {
    let mut mazes = ours("wilson", square(3), 16_000);
    assert_eq!(check("wilson", mazes.clone()).verdict, Verdict::Pass);
    // Its mirror image stands in for it, which leaves most features as they were.
    let mirror = maze_algos::statistics::Turn::all(mazes[0].grid()).nth(1).unwrap();
    let (missing, image) = (mazes[0].clone(), mirror.maze(&mazes[0]));
    mazes.iter_mut().filter(|maze| **maze == missing).for_each(|maze| *maze = image.clone());
    let found = check("wilson", mazes);
    assert!(
        found.verdict == Verdict::Fail && found.reason.starts_with("One maze came up"),
        "{found:?}"
    );
}

#[test]
fn flaws_and_repeats_are_placed() {
    let mut mazes = ours("kruskal", square(20), 60);
    for (a, b) in [((4, 6), (5, 6)), ((4, 7), (5, 7)), ((4, 6), (4, 7)), ((5, 6), (5, 7))] {
        mazes[2].set_passage(a, b, true).unwrap();
    }
    mazes[0] = ours("kruskal", square(19), 1).remove(0);
    let found = check("kruskal", mazes);
    assert_eq!((found.verdict, found.imperfect, found.other_size), (Verdict::Fail, 1, 1));
    for words in ["maze 3 has a loop through", "maze 1 has 19x19", "The rest fit kruskal"] {
        assert!(found.reason.contains(words), "{}", found.reason);
    }

    let ten = ours("kruskal", square(20), 10);
    let found = check("kruskal", ten.iter().cycle().take(60).cloned().collect());
    assert_eq!((found.verdict, found.repeats), (Verdict::Fail, 50));
    assert!(
        found.reason.starts_with("Repeats: 50 of 60; maze 11 is the same as maze 1"),
        "{found:?}"
    );
}

#[test]
fn other_shapes_are_checked_too() {
    let hex = || Layout::new(Shape::Hex, 12, 12);
    assert_ne!(check("prim", ours("prim:start=0,0", hex(), 100)).verdict, Verdict::Fail);
    assert_eq!(check("prim", ours("wilson", hex(), 100)).verdict, Verdict::Fail);
    assert_eq!(check("eller", ours("wilson", hex(), 3)).verdict, Verdict::Unreadable);
}

#[test]
fn a_verdict_does_not_depend_on_the_rest_of_the_class() {
    let submissions =
        ["prim-cells", "prim:start=2,5"].map(|name| Submission::of("", ours(name, square(10), 90)));
    let mut checker = Checker::new("prim".parse().unwrap()).unwrap();
    let together = submissions.each_ref().map(|submission| checker.check(submission, QUIET));
    assert_eq!(together[1], check("prim", ours("prim:start=2,5", square(10), 90)));
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    let mut checker = Checker::new("prim".parse().unwrap()).unwrap();
    let names = ["=1+1", "@a", "-2", "\tx", "007", "1-2", "mar-1", "a,\"b\".txt", "./c/d.txt"];
    let mut bytes = Vec::new();
    write_csv(&names.map(|name| checker.check(&Submission::of(name, []), QUIET)), &mut bytes)
        .unwrap();
    let rows = csv::Reader::from_reader(&bytes[..]).into_records();
    let written: Vec<String> = rows.map(|row| row.unwrap()[0].to_owned()).collect();
    assert_eq!(written[..7], names[..7].iter().map(|name| format!("'{name}")).collect::<Vec<_>>());
    assert_eq!(written[7..], names[7..]);
}
