//! Each of petgraph's algorithms for undirected graphs gives on a `&Maze` what it gives on a copy.
//!
//! Those left out take no graph without weights (Bellman-Ford, the maximum flows), or only
//! petgraph's own types (`steiner_tree`, `condensation`).

use std::collections::BTreeSet;
use std::hash::RandomState;

use maze_core::{AnyGrid, Grid, Layout, Maze, Shape, Wrap};
use petgraph::algo::{articulation_points::articulation_points, *};
use petgraph::graph::UnGraph;
use petgraph::visit::*;

/// Every shape, with no passage, with a forest, with loops and with every wall open.
fn mazes() -> impl Iterator<Item = Maze> {
    let mask = "###.#\n#.#.#\n###..".parse().ok();
    let layouts = [
        Layout::new(Shape::Square, 4, 4),
        Layout { mask, levels: 2, ..Layout::new(Shape::Square, 5, 3) },
        Layout::new(Shape::Hex, 4, 3),
        Layout { wrap: Wrap { x: true, y: false }, ..Layout::new(Shape::Triangle, 4, 3) },
        Layout::new(Shape::Polar, 2, 2),
    ];
    layouts.into_iter().flat_map(|layout| {
        [0, 3, 5, 7].map(|sevenths| {
            let grid = AnyGrid::new(layout.clone()).unwrap();
            let mut open = grid.all_walls();
            let closed = open.iter().zip(0..).filter(|(_, n)| n * 3 % 7 >= sevenths);
            closed.collect::<Vec<_>>().into_iter().for_each(|(wall, _)| open.toggle(wall));
            Maze::with_passages(grid, &open)
        })
    })
}

/// Made through coordinates, so that it does not depend on the traits under test.
fn copy_of(maze: &Maze) -> UnGraph<(), ()> {
    let (grid, mut copy) = (maze.grid(), UnGraph::default());
    let nodes: Vec<_> = grid.cells().map(|cell| (grid.coord(cell), copy.add_node(()))).collect();
    for (at, &(here, a)) in nodes.iter().enumerate() {
        for &(there, b) in &nodes[..at] {
            if maze.has_passage(here, there) == Ok(true) {
                copy.add_edge(a, b, ());
            }
        }
    }
    copy
}

fn set<T: Ord>(items: impl IntoIterator<Item = T>) -> BTreeSet<T> {
    items.into_iter().collect()
}

/// Compares each expression on the two graphs. It may use the graph, a function that numbers its
/// nodes, its first and last node, the cost of an edge, and the copy.
macro_rules! agree {
    (|$g:ident, $n:ident, $a:ident, $z:ident, $cost:ident, $copy:ident| $($result:expr;)*) => {
        for maze in mazes() {
            let $copy = &copy_of(&maze);
            $(assert_eq!(
                agree!(on &maze, $g, $n, $a, $z, $cost, $result),
                agree!(on $copy, $g, $n, $a, $z, $cost, $result),
                "{} on {:?}", stringify!($result), maze.grid().layout()
            );)*
        }
    };
    (on $graph:expr, $g:ident, $n:ident, $a:ident, $z:ident, $cost:ident, $result:expr) => {{
        let $g = $graph;
        let $n = |node| NodeIndexable::to_index(&$g, node);
        let [$a, $z] = [0, $g.node_count() - 1].map(|at| NodeIndexable::from_index(&$g, at));
        let $cost = |from, to| 1 + ($n(from) * $n(to) % 5) as i32;
        _ = ($a, $z, $cost($a, $z));
        $result
    }};
}

#[test]
fn shortest_paths_agree() {
    agree! { |g, n, a, z, cost, copy|
        set(dijkstra(g, a, None, |e| cost(e.source(), e.target())).iter().map(|(&k, &d)| (n(k), d)));
        dijkstra::with_dynamic_goal(g, a, |&node| node == z, |_| 1).goal_node.map(n);
        bidirectional_dijkstra(g, a, z, |e| cost(e.source(), e.target()));
        astar(g, a, |node| node == z, |e| cost(e.source(), e.target()), |_| 0).map(|found| found.0);
        set(k_shortest_path(g, a, None, 2, |_| 1).iter().map(|(&k, &d)| (n(k), d)));
        spfa(g, a, |e| cost(e.source(), e.target())).unwrap().distances;
        set(johnson(g, |_| 1).unwrap().iter().map(|(&(k, l), &d)| (n(k), n(l), d)));
        set(floyd_warshall(g, |_| 1).unwrap().iter().map(|(&(k, l), &d)| (n(k), n(l), d)));
        set(floyd_warshall::floyd_warshall_path(g, |_| 1).unwrap().0.into_values());
        set(all_simple_paths::<Vec<_>, _, RandomState>(g, a, z, 0, Some(6))
            .map(|path| path.into_iter().map(n).collect::<Vec<_>>()));
        simple_paths::all_simple_paths_multi::<Vec<_>, _, RandomState>(
            g, a, &FromIterator::from_iter([z]), 0, Some(6)).count();
        set(dijkstra(Reversed(g), z, None, |_| 1).iter().map(|(&k, &d)| (n(k), d)));
        set(Reversed(g).edges(z).map(|e| (n(e.source()), n(e.target()))));
        bidirectional_dijkstra(&EdgeFiltered::from_fn(g, |e| cost(e.source(), e.target()) < 5), a, z, |_| 1);
        kosaraju_scc(&EdgeFiltered::from_fn(g, |e| cost(e.source(), e.target()) < 4)).len();
        kosaraju_scc(&NodeFiltered::from_fn(g, |node| n(node) % 3 > 0)).len();
    }
}

#[test]
fn structure_agrees() {
    agree! { |g, n, a, z, cost, copy|
        set(articulation_points(g).into_iter().map(n));
        set(bridges(g).map(|e| set([n(e.source()), n(e.target())])));
        (connected_components(g), has_path_connecting(g, a, z, None));
        (is_cyclic_undirected(g), is_cyclic_directed(g), toposort(g, None).is_ok());
        is_bipartite_undirected(g, a);
        set(kosaraju_scc(g).into_iter().map(|part| set(part.into_iter().map(n))));
        set(tarjan_scc(g).into_iter().map(|part| set(part.into_iter().map(n))));
        set(maximal_cliques(g).into_iter().map(|clique| set(clique.into_iter().map(n))));
        dominators::simple_fast(g, a).dominators(z).map(|nodes| set(nodes.map(n)));
        (min_spanning_tree(g).count(), min_spanning_tree_prim(g).count());
        maximum_matching(g).len();
        page_rank(g, 0.85_f64, 5).iter().map(|rank| (rank * 1e9).round()).collect::<Vec<_>>();
        // These two depend on the order of the edges, so only their promises are compared.
        { let pairs = greedy_matching(g);
          g.edge_references().all(|e| pairs.contains_node(e.source()) || pairs.contains_node(e.target())) };
        { let colours = dsatur_coloring(g).0;
          g.edge_references().all(|e| colours[&e.source()] != colours[&e.target()]) };
    }
}

#[test]
fn isomorphisms_agree() {
    let fork = &UnGraph::<(), ()>::from_edges([(0, 1), (0, 2), (0, 3)]);
    let any = |_: &(), _: &()| true;
    agree! { |g, n, a, z, cost, copy|
        (is_isomorphic(g, copy), is_isomorphic(g, fork), is_isomorphic_matching(g, copy, any, any));
        (is_isomorphic_subgraph(fork, g), is_isomorphic_subgraph_matching(fork, g, any, any));
        subgraph_isomorphisms_iter(&fork, &g, &mut { any }, &mut { any }).map(set);
    }
}
