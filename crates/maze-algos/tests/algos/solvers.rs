use std::collections::HashSet;

use maze_algos::solve::{self, Octile, Outcome, Solver};
use maze_core::*;
use petgraph::algo::{dijkstra, is_cyclic_undirected};
use petgraph::graph::UnGraph;
use proptest::prelude::*;

use crate::{any_grid, by_hand, seeded};

/// Walls open at random, so there are loops, sealed parts and often no route.
pub fn any_maze() -> impl Strategy<Value = Maze> {
    let coins = prop::collection::vec(0..100_u8, 97);
    let ends = prop::collection::vec(any::<prop::sample::Index>(), 2..5);
    (any_grid(), coins, 30..100_u8, ends).prop_map(|(grid, coins, percent, ends)| {
        let mut passages = WallSet::new(grid.wall_bound());
        for (wall, coin) in grid.all_walls().iter().zip(coins.iter().cycle()) {
            passages.insert_if(*coin < percent, wall);
        }
        let ends: Vec<Cell> =
            ends.iter().map(|at| grid.nth(at.index(grid.cell_count())).unwrap()).collect();
        let mut maze = Maze::with_passages(grid, &passages);
        maze.set_ends(ends[0], &ends[1..]).unwrap();
        maze
    })
}

fn check(solver: Solver, maze: &Maze) {
    let moves = dijkstra(maze, maze.entrance(), None, |_| 1);
    let shortest = maze.exits().iter().filter_map(|exit| moves.get(exit).copied()).min();
    let search = solver.solve(maze);
    match &search.outcome {
        Outcome::Found(route) => {
            assert_eq!(route[0], maze.entrance());
            assert!(maze.exits().contains(route.last().unwrap()));
            assert!(route.windows(2).all(|pair| maze.linked(pair[0]).any(|next| next == pair[1])));
            assert_eq!(route.iter().collect::<HashSet<_>>().len(), route.len());
            if !matches!(solver, Solver::DepthFirst | Solver::WallFollower) {
                assert_eq!(Some(route.len() - 1), shortest, "{solver:?}");
            }
        }
        Outcome::NoRoute => assert_eq!(shortest, None, "{solver:?}"),
        Outcome::GaveUp(_) => {
            assert!(matches!(solver, Solver::WallFollower | Solver::DeadEndFilling));
            assert!(shortest.is_some() && is_cyclic_undirected(maze));
        }
    }

    let mut searched = HashSet::new();
    let mut see = |event| {
        if let Event::Mark(cell, Role::Searched) = event {
            assert!(searched.insert(cell), "{solver:?} examined a cell twice");
        }
    };
    assert_eq!(solver.watch(maze, &mut see), search);
    assert_eq!(searched.len(), search.examined);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn solvers_agree_with_petgraph_on_any_maze(maze in any_maze()) {
        Solver::ALL.iter().for_each(|&solver| check(solver, &maze));
    }

    #[test]
    fn every_solver_finishes_a_perfect_maze(grid in any_grid(), seed: u64) {
        let maze = maze_algos::Recipe::named("wilson").unwrap().generate(&grid, seed).unwrap();
        for &solver in Solver::ALL {
            prop_assert_eq!(solver.solve(&maze).outcome, Outcome::Found(solve::shortest_route(&maze).unwrap()));
        }
    }

    #[test]
    fn distances_agree_with_petgraph(maze in any_maze()) {
        let expected = dijkstra(&maze, maze.entrance(), None, |_| 1_u32);
        let distances = solve::distances(&maze, maze.entrance());
        for cell in maze.grid().cells() {
            prop_assert_eq!(distances.get(cell), expected.get(&cell).copied());
        }
        prop_assert_eq!(expected[&solve::farthest(&maze, maze.entrance())], distances.max());
    }

    #[test]
    fn octile_lengths_agree_with_petgraph(open in prop::collection::vec(prop::bool::weighted(0.75), 100)) {
        let mask = Mask::from_fn(10, 10, |x, y| open[(10 * y + x) as usize]).unwrap();
        let is_open = |x: i32, y: i32| mask.contains(x as u32, y as u32);
        let mut graph = UnGraph::<(), f64>::from_edges([(99, 99, 0.0)]);
        for (x, y) in (0..100).map(|n| (n % 10, n / 10)) {
            for (dx, dy) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
                if is_open(x, y) && is_open(x + dx, y + dy) && is_open(x + dx, y) && is_open(x, y + dy) {
                    let [a, b] = [10 * y + x, 10 * (y + dy) + x + dx].map(|n| (n as u32).into());
                    graph.add_edge(a, b, f64::from(dx * dx + dy * dy).sqrt());
                }
            }
        }
        let grid = AnyGrid::new(Layout { mask: Some(mask.clone()), ..Layout::new(Shape::Square, 10, 10) }).unwrap();
        let (maze, node) = (Maze::of_tiles(grid.clone()), |cell| (10 * grid.coord(cell).y + grid.coord(cell).x).into());
        let expected = dijkstra(&graph, node(maze.entrance()), None, |edge| *edge.weight());
        let mut octile = Octile::new(&maze).unwrap();
        for cell in grid.cells().step_by(7) {
            let round = |length: f64| (length * 1e5).round();
            prop_assert_eq!(octile.length(maze.entrance(), cell).map(round), expected.get(&node(cell)).copied().map(round));
        }
    }
}

#[test]
fn a_wall_follower_circles_an_island_and_says_so() {
    let ring: &[_] = &[(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1), (0, 0)];
    let mut maze = by_hand(3, 3, &[ring, &[(1, 0), (1, 1)]]);
    maze.set_ends(maze.entrance(), &[maze.grid().centre(0)]).unwrap();
    assert!(matches!(Solver::WallFollower.solve(&maze).outcome, Outcome::GaveUp(_)));
}

#[test]
fn a_wall_follower_gets_from_border_to_border_despite_loops() {
    for shape in [Shape::Square, Shape::Hex, Shape::Triangle] {
        let grid = AnyGrid::new(Layout::new(shape, 11, 9)).unwrap();
        for seed in 0..30 {
            let maze = "prim:braid=1"
                .parse::<maze_algos::Recipe>()
                .unwrap()
                .generate(&grid, seed)
                .unwrap();
            assert!(
                matches!(Solver::WallFollower.solve(&maze).outcome, Outcome::Found(_)),
                "{shape} {seed}"
            );
        }
    }
}

#[test]
fn a_star_crosses_an_open_room_without_looking_around() {
    let room = Maze::of_tiles(AnyGrid::square(20, 20).unwrap());
    assert_eq!(
        (Solver::AStar.solve(&room).examined, Solver::BreadthFirst.solve(&room).examined),
        (39, 400)
    );
}

#[test]
fn no_solver_gives_up_where_the_entrance_is_an_exit() {
    let mut maze = crate::square("prim:braid=100%", 5, 5, 1);
    let middle = maze.grid().centre(0);
    maze.set_ends(middle, &[maze.entrance(), middle]).unwrap();
    for solver in Solver::ALL {
        assert_eq!(solver.solve(&maze).outcome, Outcome::Found(vec![middle]), "{solver:?}");
    }
}
