use std::collections::HashSet;

use maze_algos::measure::effort;
use maze_core::WallSet;
use maze_lab::puzzles::{Difficulty, class_set, quiz};
use maze_lab::{Error, Lineup, QUIET};
use maze_render::sheet::Puzzle;

use crate::{blueprint, square};

fn walls(puzzles: &[Puzzle]) -> HashSet<WallSet> {
    puzzles.iter().map(|puzzle| puzzle.maze.passages().clone()).collect()
}

fn set(side: u32, seed: u64, difficulty: Difficulty, count: usize) -> Result<Vec<Puzzle>, Error> {
    class_set(&blueprint("dfs", square(side), seed), difficulty, count, QUIET)
}

fn quiz_of(side: u32, seed: u64, count: usize) -> Result<Vec<Puzzle>, Error> {
    let recipes = ["wilson", "prim"].map(|name| name.parse().unwrap());
    quiz(&Lineup::new(&blueprint("prim", square(side), seed), &recipes)?, count)
}

#[test]
fn a_class_set_is_matched_and_hard_takes_more_effort_than_easy_at_equal_size() {
    let [easy, medium, hard] =
        [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard].map(|level| {
            let puzzles = set(15, 1, level, 30).unwrap();
            let mut efforts =
                Vec::from_iter(puzzles.iter().map(|puzzle| effort(&puzzle.maze).unwrap()));
            efforts.sort_unstable();
            assert!(efforts.len() == 30 && 100 * efforts[29] < 107 * efforts[0], "{efforts:?}");
            efforts
        });
    assert!(easy[29] < medium[0] && medium[29] < hard[0]);
}

#[test]
fn sets_of_neighbouring_seeds_share_no_maze() {
    let all =
        |seed| [set(12, seed, Difficulty::Medium, 30).unwrap(), quiz_of(12, seed, 30).unwrap()];
    assert_eq!(walls(&[all(1), all(2)].concat().concat()).len(), 120);
}

#[test]
fn each_puzzle_prints_the_seed_that_remakes_it() {
    for puzzle in set(8, 1, Difficulty::Hard, 5).unwrap() {
        let seed = puzzle.small_print[0].split_once("--seed ").unwrap().1.parse().unwrap();
        assert_eq!(blueprint("dfs", square(8), seed).make().unwrap(), puzzle.maze);
    }
}

#[test]
fn all_puzzles_differ_or_the_error_tells_how_many_there_are() {
    let Err(Error::TooFewMazes { found, .. }) = set(3, 1, Difficulty::Easy, 100) else { panic!() };
    assert_eq!(walls(&set(3, 1, Difficulty::Easy, found).unwrap()).len(), found);
    // Two by two cells have four perfect mazes.
    assert_eq!(walls(&quiz_of(2, 1, 4).unwrap()).len(), 4);
    assert!(matches!(quiz_of(2, 1, 5), Err(Error::TooFewMazes { wanted: 5, found: 4 })));
}
