//! Every grid keeps the promises of the `Grid` trait, and its drawing agrees with its links.

mod custom;

use std::collections::HashSet;

use maze_core::*;
use petgraph::algo::connected_components;

fn ring_and_island() -> Mask {
    let rows = ["#####.#.", "#...#...", "#.#.#...", "#...#.##", "#####.##", "........"];
    Mask::from_fn(8, 6, |x, y| rows[y as usize].as_bytes()[x as usize] == b'#').unwrap()
}

fn grids() -> Vec<AnyGrid> {
    let mut grids = custom::grids();
    for &shape in Shape::ALL {
        for (width, height) in [(1, 1), (2, 2), (1, 9), (9, 1), (3, 3), (8, 6), (14, 14), (70, 4)] {
            for levels in [1, 2, 5] {
                for (x, y) in [(false, false), (true, false), (false, true), (true, true)] {
                    for mask in [None, Some(ring_and_island())] {
                        let layout = Layout {
                            shape,
                            width,
                            height,
                            levels,
                            wrap: Wrap { x, y },
                            mask,
                            crossings: None,
                        };
                        grids.extend(AnyGrid::new(layout));
                    }
                }
            }
        }
    }
    for (wrap, has_hole) in Wrap::ALL.iter().flat_map(|&wrap| [(wrap, false), (wrap, true)]) {
        let mask = Mask::from_fn(11, 8, |x, y| (x, y) != (7, 4)).ok().filter(|_| has_hole);
        let plain = Layout { wrap, mask, ..Layout::new(Shape::Weave, 11, 8) };
        let crossings = Mask::from_fn(11, 8, |x, y| plain.can_cross(x, y) && x * y % 5 != 4).ok();
        grids.push(AnyGrid::new(Layout { crossings, ..plain }).unwrap());
    }
    // Its rings have more patterns of neighbours than a byte can number.
    grids.extend(AnyGrid::new(Layout { levels: 2, ..Layout::new(Shape::Polar, 30, 30) }));
    assert!(grids.len() > 200);
    grids
}

fn near(a: Point, b: Point) -> bool {
    (a - b).length() < 1e-9
}

#[test]
fn neighbours_agree_on_their_wall() {
    for grid in grids() {
        let (mut walls, all_cells, all_walls) =
            (HashSet::new(), grid.all_cells(), grid.all_walls());
        for cell in grid.cells() {
            assert_eq!(grid.sides_into(cell, &all_cells), grid.sides(cell));
            assert_eq!(grid.sides_among(cell, &all_walls), grid.sides(cell));
            for side in grid.sides(cell) {
                let (other, wall) = (grid.neighbour(cell, side), grid.wall(cell, side));
                let back = grid.side_towards(other, cell).unwrap();
                assert_eq!(grid.back(cell, side), back);
                assert!(grid.fewest_moves(cell, other) <= 1);
                assert_eq!(grid.wall(other, back), wall, "{:?}", grid.layout());
                assert_eq!(grid.ends(wall), [cell.min(other), cell.max(other)]);
                assert_eq!(grid.heading(other, back), grid.heading(cell, side).opposite());
                assert_eq!(grid.own_sides(cell).contains(side), cell < other);
                walls.insert(wall);
            }
        }
        assert_eq!(walls, all_walls.iter().collect());
    }
}

#[test]
fn sets_are_read_and_changed_as_if_a_side_at_a_time() {
    for grid in grids() {
        let mut some = grid.all_cells();
        grid.cells().filter(|&cell| grid.number(cell).pow(2) % 7 > 2).for_each(|c| some.toggle(c));
        for cell in grid.cells() {
            let is_in = |side: &Side| some.contains(grid.neighbour(cell, *side));
            let sides = grid.sides(cell).filter(is_in).fold(Sides::NONE, Sides::with);
            assert_eq!(grid.sides_into(cell, &some), sides);

            let (mut fast, mut slow) = (some.clone(), some.clone());
            assert_eq!(grid.visit(cell, &mut fast), (slow.remove(cell), sides));
            assert_eq!(grid.remove_neighbours(cell, &mut fast), sides);
            sides.for_each(|side| slow.toggle(grid.neighbour(cell, side)));
            assert_eq!(fast, slow, "{:?}", grid.layout());

            for side in (0..grid.side_count()).map(Side::new) {
                let beyond = grid.neighbour(cell, side);
                assert_eq!(
                    grid.sides(cell).contains(side),
                    beyond != cell && grid.contains(beyond)
                );
            }
        }
    }
}

#[test]
fn narrow_levels_are_refused_before_their_indices_run_out() {
    let tower = |width, height, levels| Layout { levels, ..Layout::new(Shape::Hex, width, height) };
    assert!(matches!(tower(1, 100, 1_000_000).places(), Err(Error::TooManyCells { .. })));
    // The limits that the docs promise.
    for (width, height, levels) in [(1, 30, 1_000_000), (30, 1, 1_000_000), (1, 1_000_000, 30)] {
        assert_eq!(tower(width, height, levels).places(), Ok(30_000_000));
    }
    for side in 16..200 {
        let levels = 250_000_000 / (side * side);
        assert!(tower(side, side, levels).places().is_ok(), "{side}");
    }
    for rings in [4, 7, 24, 93, 1467, 3000] {
        let level = Layout::new(Shape::Polar, rings, rings);
        let levels = (30_000_000 / level.places().unwrap()) as u32 + 1;
        assert!(Layout { levels, ..level }.places().is_ok(), "{rings}");
    }
    assert!(Layout::new(Shape::Polar, 8_990, 8_990).places().unwrap() > 240_000_000);
}

#[test]
fn numbers_and_coordinates_name_each_cell_once() {
    for grid in grids() {
        assert_eq!(grid.cells().count(), grid.cell_count());
        assert_eq!(grid.layout().cell_bound(), Ok(grid.cell_bound() as u64));
        for (number, cell) in grid.cells().enumerate() {
            assert_eq!((grid.number(cell), grid.nth(number)), (number, Some(cell)));
            assert_eq!(grid.cell_at(grid.coord(cell)), Ok(cell));
        }
        assert_eq!(grid.nth(grid.cell_count()), None);
    }
}

#[test]
fn parts_are_the_components_that_petgraph_finds() {
    for grid in grids() {
        let open = Maze::of_tiles(grid.clone());
        assert_eq!(grid.part_count(), connected_components(&open), "{:?}", grid.layout());
        let sizes: Vec<_> = (0..grid.part_count()).map(|part| grid.part_size(part)).collect();
        assert!(sizes.is_sorted_by(|a, b| a >= b));
        assert_eq!(sizes.iter().sum::<usize>(), grid.cell_count());
        for cell in [open.entrance(), open.exits()[0], grid.centre(0)] {
            assert!(grid.contains(cell) && grid.part_of(cell) == 0);
        }
    }
}

#[test]
fn outlines_close_and_neighbours_share_an_edge() {
    for grid in grids() {
        let geometry = grid.geometry();
        let extent = geometry.extent();
        let crossings = grid.crossings();
        for cell in grid.cells().filter(|cell| !crossings.as_flattened().contains(cell)) {
            let edges: Vec<Edge> = geometry.edges(cell).collect();
            for (edge, next) in edges.iter().zip(edges.iter().cycle().skip(1)) {
                let end = edge.segment.at(1.0);
                assert!(near(end, next.segment.at(0.0)));
                assert!(
                    end.x > -1e-9
                        && end.x < extent.x + 1e-9
                        && end.y > -1e-9
                        && end.y < extent.y + 1e-9
                );
                let way_out = geometry.crossing(cell, None, Some(edge.side));
                assert!(near(way_out[0].at(0.0), geometry.centre(cell)));
                assert!(near(way_out.last().unwrap().at(1.0), edge.segment.middle()));
                if let Beyond::Neighbour(other, _) = edge.beyond
                    && grid.layout().shape != custom::WEB
                {
                    assert!(
                        geometry
                            .edges(other)
                            .any(|e| near(e.segment.middle(), edge.segment.middle()))
                    );
                }
            }
        }
    }
}

#[test]
fn a_crossing_is_two_corridors_at_right_angles_that_share_its_square() {
    let mut count = 0;
    for grid in grids() {
        let geometry = grid.geometry();
        for [bridge, tunnel] in grid.crossings() {
            let (over, under) = (grid.sides(bridge).bits(), grid.sides(tunnel).bits());
            assert!([[0b0101, 0b1010], [0b1010, 0b0101]].contains(&[over, under]));
            assert!(grid.is_tunnel(tunnel) && !grid.is_tunnel(bridge));
            assert!(grid.outer_sides(bridge).is_empty() && grid.outer_sides(tunnel).is_empty());
            let edges = Vec::from_iter(geometry.edges(bridge).map(|edge| edge.segment));
            assert!((0..4).all(|n| near(edges[n].at(1.0), edges[(n + 1) % 4].at(0.0))));
            for rail in geometry.edges(tunnel).filter(|edge| edge.beyond == Beyond::Nothing) {
                assert!(edges.iter().any(|edge| near(edge.middle(), rail.segment.middle())));
            }
            let (from, to) = (grid.sides(tunnel).min(), grid.sides(tunnel).max());
            for stub in geometry.crossing(tunnel, from, to) {
                assert!((stub.middle() - geometry.centre(bridge)).length() > 0.4);
            }
            count += 1;
        }
    }
    assert!(count > 100);
}

#[test]
fn polar_cells_stay_about_square() {
    let grid = AnyGrid::new(Layout::new(Shape::Polar, 100, 100)).unwrap();
    let geometry = grid.geometry();
    for ring in 2..100 {
        let [a, b] = [0, 1].map(|place| geometry.centre(grid.cell_at((ring, place)).unwrap()));
        assert!((0.7..1.7).contains(&(a - b).length()), "ring {ring}");
    }
}

#[test]
fn gaps_open_outwards_and_never_into_a_hole() {
    let layout = Layout { mask: Some(ring_and_island()), ..Layout::new(Shape::Square, 8, 6) };
    let grid = AnyGrid::new(layout).unwrap();
    let at = |x, y| grid.cell_at((x, y)).unwrap();
    let mut maze = Maze::new(grid.clone());
    maze.set_ends(at(2, 4), &[at(2, 2)]).unwrap();
    assert_eq!(maze.gaps(), [Gap { cell: at(2, 4), side: Side::SOUTH }]);
}

#[test]
fn a_single_cell_has_a_way_in_and_a_way_out() {
    let maze = Maze::new(AnyGrid::square(1, 1).unwrap());
    let sides: Vec<Side> = maze.gaps().iter().map(|gap| gap.side).collect();
    assert_eq!(sides, [Side::NORTH, Side::SOUTH]);
}

#[test]
fn impossible_layouts_are_refused_with_the_reason() {
    let wrapped = |shape, width, height, x, y| Layout {
        wrap: Wrap { x, y },
        ..Layout::new(shape, width, height)
    };
    for (layout, reason) in [
        (Layout::new(Shape::Square, 0, 5), "at least one cell"),
        (Layout::new(Shape::Square, u32::MAX, 1), "too long"),
        (Layout::new(Shape::Square, 100_000, 100_000), "too many"),
        (Layout::new(Shape::Polar, 1_000_000, 1_000_000), "too many"),
        (Layout { levels: 1_000_000, ..Layout::new(Shape::Hex, 1_000_000, 1_000_000) }, "too many"),
        (Layout::new(Shape::Triangle, 1, 5), "one cell wide"),
        (wrapped(Shape::Square, 2, 5, true, false), "3 or more"),
        (wrapped(Shape::Hex, 5, 5, false, true), "must be even"),
        (wrapped(Shape::Triangle, 5, 4, true, false), "must be even"),
        (wrapped(Shape::Polar, 5, 5, true, false), "cannot be wrapped"),
        (wrapped(Shape::Octagon, 4, 5, false, true), "must be even"),
        (Layout { levels: 2, ..Layout::new(Shape::Weave, 3, 3) }, "one level"),
        (
            Layout { crossings: "... #.. ...".parse().ok(), ..Layout::new(Shape::Weave, 3, 3) },
            "at 0,1",
        ),
        (
            Layout { crossings: "... .#. ...".parse().ok(), ..Layout::new(Shape::Hex, 3, 3) },
            "only a weave",
        ),
        (Layout::new(custom::WHEEL, 65, 5), "the limit is 64"),
        (Layout::new(custom::WHEEL, 4, 9), "none leads back"),
        (wrapped(custom::WHEEL, 9, 5, true, false), "rows differ in length"),
        (wrapped(custom::WEB, 4, 5, true, false), "twice"),
    ] {
        let message = AnyGrid::new(layout).unwrap_err().to_string();
        assert!(message.contains(reason), "{message}");
    }
    assert_eq!(Mask::from_fn(3, 3, |_, _| false), Err(Error::EmptyMask));
}

#[test]
fn cells_of_another_grid_are_an_error() {
    let stranger = AnyGrid::square(50, 50).unwrap().cell_at((49, 49)).unwrap();
    let mut maze = Maze::new(AnyGrid::square(2, 2).unwrap());
    assert_eq!(maze.set_item(stranger, Item::Trap), Err(Error::NotInGrid));
    assert_eq!(maze.set_ends(stranger, &[maze.entrance()]), Err(Error::NotInGrid));
    assert!(maze.open_sides(stranger).is_empty());
    assert!(matches!(maze.has_passage((0, 0), (1, 1)), Err(Error::NotNeighbours(..))));
    assert!(matches!(maze.has_passage((0, 0), (2, 0)), Err(Error::Outside { .. })));
}

#[test]
fn water_joins_water_and_never_land() {
    let grid = AnyGrid::square(4, 1).unwrap();
    let mut water = CellSet::new(grid.cell_bound());
    grid.cells().skip(2).for_each(|cell| water.toggle(cell));
    let map = Maze::of_tiles(grid).with_water(water);
    assert_eq!(
        [0, 1, 2].map(|x| map.has_passage((x, 0), (x + 1, 0)).unwrap()),
        [true, false, true]
    );
    assert!(!map.is_water(map.entrance()) && map.is_water(map.exits()[0]));
}
