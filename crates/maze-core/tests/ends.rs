//! The usual ends lie far apart, judged by petgraph's distances with every wall open.

mod custom;

use maze_core::*;
use petgraph::algo::dijkstra;

fn masked(shape: Shape, size: (u32, u32), is_inside: fn(f64, f64) -> bool) -> Layout {
    // Both coordinates run from -1 to 1.
    let along = |at: u32, length: u32| f64::from(2 * at + 1) / f64::from(length) - 1.0;
    let mask = Mask::from_fn(size.0, size.1, |x, y| is_inside(along(x, size.0), along(y, size.1)));
    Layout { mask: mask.ok(), ..Layout::new(shape, size.0, size.1) }
}

fn disc(x: f64, y: f64) -> bool {
    x.hypot(y) < 1.0
}

fn grids() -> Vec<AnyGrid> {
    let mut grids = custom::grids();
    for &shape in Shape::ALL {
        let layouts = [
            Layout::new(shape, 10, 10),
            Layout::new(shape, 16, 4),
            masked(shape, (12, 12), disc),
            masked(shape, (30, 6), disc),
            masked(shape, (14, 10), |x, y| disc(x, y) && x.hypot(y) > 0.45),
            // An upside-down U, a ring with a cut in its side, and a cross with islands.
            masked(shape, (8, 18), |x, y| x.abs() > 0.4 || y < -0.7),
            masked(shape, (16, 12), |x, y| {
                disc(x, y) && x.hypot(y) > 0.5 && (x < 0.0 || y.abs() > 0.2)
            }),
            masked(shape, (30, 6), |x, y| {
                x.abs() < 0.1 || y.abs() < 0.2 || x.abs().min(y.abs()) > 0.8
            }),
        ];
        for (layout, levels) in layouts.iter().flat_map(|layout| [(layout, 1), (layout, 2)]) {
            let variant = |&wrap| AnyGrid::new(Layout { wrap, levels, ..layout.clone() }).ok();
            grids.extend(Wrap::ALL.iter().filter_map(variant));
        }
    }
    assert!(grids.len() > 190);
    grids
}

#[test]
fn the_usual_ends_are_far_apart_on_every_grid() {
    for grid in grids() {
        let (open, [entrance, exit]) = (Maze::of_tiles(grid.clone()), grid.default_ends());
        let from = |cell| dijkstra(&open, cell, None, |_| 1);
        let largest_part = grid.cells().filter(|&cell| grid.part_of(cell) == 0);
        let diameter = largest_part.flat_map(|cell| from(cell).into_values()).max().unwrap();
        // The centre of a polar maze is half way across it.
        let percent = if grid.layout().shape == Shape::Polar { 45 } else { 60 };
        let apart = from(entrance)[&exit];
        assert!(100 * apart >= percent * diameter, "{apart} of {diameter}: {:?}", grid.layout());
        let has_outer_wall =
            grid.layout().wrap != Wrap { x: true, y: true } && grid.layout().shape != custom::WHEEL;
        if has_outer_wall && grid.layout().mask.is_none() && grid.layout().shape != Shape::Polar {
            assert_eq!(open.gaps().len(), 2, "{:?}", grid.layout());
        }
    }
}

#[test]
fn ends_that_are_far_apart_as_first_and_last_cell_stay_so() {
    for shape in [Shape::Square, Shape::Hex, Shape::Triangle] {
        let tower = Layout { levels: 3, ..Layout::new(shape, 9, 5) };
        for layout in [Layout::new(shape, 9, 5), tower, masked(shape, (40, 40), disc)] {
            let grid = AnyGrid::new(layout).unwrap();
            let last = grid.part_size(0) - 1;
            assert_eq!(grid.default_ends().map(Some), [0, last].map(|n| grid.part_cell(0, n)));
        }
    }
}

#[test]
fn a_far_cell_is_far_and_in_the_same_part() {
    for grid in grids() {
        let open = Maze::of_tiles(grid.clone());
        for cell in grid.cells().step_by(23).chain(grid.default_ends()) {
            let moves = dijkstra(&open, cell, None, |_| 1);
            assert!(3 * moves[&grid.far_from(&[cell])] >= 2 * moves.values().max().unwrap());
        }
    }
}

#[test]
fn a_far_cell_is_a_usual_end_or_on_the_outer_wall_where_that_will_do() {
    let grid = AnyGrid::square(5, 5).unwrap();
    let far_from = |places: &[(u32, u32)]| {
        let cells: Vec<Cell> = places.iter().map(|&place| grid.get(place).unwrap()).collect();
        grid.coord(grid.far_from(&cells)).to_string()
    };
    assert_eq!([far_from(&[(4, 4)]), far_from(&[(0, 1)]), far_from(&[])], ["0,0", "4,4", "4,4"]);
    assert_eq!(far_from(&[(0, 0), (4, 4), (4, 0)]), "0,4");
    let round = AnyGrid::new(Layout::new(Shape::Polar, 6, 6)).unwrap();
    assert_eq!(round.far_from(&[round.centre(0)]), round.default_ends()[0]);
}
