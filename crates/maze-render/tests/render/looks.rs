//! Floods and rivers, judged by their decoded pixels.

use std::num::NonZeroU32;

use image::RgbImage;
use maze_algos::solve::distances;
use maze_core::{AnyGrid, Grid, Maze, Point, Shape};
use maze_render::{Colour, Error, Figure, Format, Gradient, Look, Palette, Style};

use crate::{grids, on, picture, square};

fn styled(look: Look, cell: u32) -> Style {
    Style { look, cell_size: Some(cell), ..Style::default() }
}

/// The drawing stands in a margin that is as wide at the bottom as at the sides.
fn colour_at(image: &RgbImage, grid: &AnyGrid, pitch: u32, at: Point) -> Colour {
    let extent = grid.geometry().extent() * pitch.into();
    let margin = ((f64::from(image.width()) - extent.x) / 2.0).floor();
    let top = (f64::from(image.height()) - extent.y).floor() - margin;
    let at = at * pitch.into() + Point::new(margin, top);
    Colour(
        image
            .get_pixel((at.x as u32).min(image.width() - 1), (at.y as u32).min(image.height() - 1))
            .0,
    )
}

fn is_near(a: Colour, b: Colour) -> bool {
    a.0.into_iter().zip(b.0).all(|(a, b)| a.abs_diff(b) <= 5)
}

#[test]
fn a_flood_gives_each_cell_of_any_grid_the_colour_of_its_distance() {
    let cycles = [None, NonZeroU32::new(7), None].into_iter().cycle();
    for ((grid, &gradient), cycle) in grids().iter().zip(Gradient::ALL.iter().cycle()).zip(cycles) {
        let maze = on(grid, "kruskal:braid=30%", 1);
        let moves = petgraph::algo::dijkstra(&maze, maze.entrance(), None, |_| 1_u32);
        let span = cycle.map_or(*moves.values().max().unwrap(), NonZeroU32::get);
        let shade = distances(&maze, maze.entrance());
        let figure = Figure { shade: Some(&shade), cycle, ..(&maze).into() };
        let is_flush = grid.layout().shape == Shape::Square;
        for pitch in [3, 12].into_iter().filter(|&pitch| is_flush || pitch > 3) {
            let palette = Palette { gradient, ..Palette::default() };
            let image =
                picture(Format::Png, figure, &Style { palette, ..styled(Look::Flood, pitch) });
            for cell in grid.cells() {
                let expected = moves.get(&cell).map_or(Colour::hex(0xe6e6e6), |&moves| {
                    gradient.at(f64::from(cycle.map_or(moves, |it| moves % it)) / f64::from(span))
                });
                let found = colour_at(&image, grid, pitch, grid.geometry().centre(cell));
                assert!(is_near(found, expected), "{:?}: {found} for {expected}", grid.layout());
            }
        }
    }
}

#[test]
fn a_large_flood_has_one_pixel_for_each_cell_and_none_for_walls() {
    let maze = square(1000, 700, 1);
    let shade = distances(&maze, maze.entrance());
    let figure = Figure { shade: Some(&shade), ..(&maze).into() };
    let image = picture(Format::Png, figure, &Style { look: Look::Flood, ..Style::default() });
    assert_eq!(image.dimensions(), (1000, 700));
    assert!(image == picture(Format::Ppm, figure, &styled(Look::Flood, 1)));
    for (x, y, pixel) in image.enumerate_pixels().step_by(97) {
        let moves = shade.get(maze.grid().get((x, y)).unwrap()).unwrap();
        assert!(is_near(
            Colour(pixel.0),
            Gradient::Viridis.at(f64::from(moves) / f64::from(shade.max()))
        ));
    }
}

#[test]
fn a_river_has_every_passage_and_no_other_line() {
    for grid in grids() {
        let maze = on(&grid, "prim:braid=50%", 2);
        let depth = distances(&maze, grid.centre(0));
        let figure = Figure { depth: Some(&depth), ..(&maze).into() };
        let image = picture(Format::Png, figure, &styled(Look::River, 40));
        for cell in grid.cells() {
            // A broad passage may touch a short wall beside it, so only open sides and squares tell.
            for edge in grid.geometry().edges(cell) {
                let is_wet = colour_at(&image, &grid, 40, edge.segment.middle()) != Colour::WHITE;
                let is_open = maze.open_sides(cell).contains(edge.side);
                assert!(is_wet == is_open || (is_wet && grid.layout().shape != Shape::Square));
            }
        }
    }
}

#[test]
fn a_passage_is_the_thicker_the_more_lies_beyond_it() {
    let maze = square(12, 12, 3);
    let (grid, depth) = (maze.grid(), distances(&maze, maze.entrance()));
    let figure = Figure { depth: Some(&depth), ..(&maze).into() };
    let image = picture(Format::Png, figure, &styled(Look::River, 60));
    let measure = |wall| {
        let [a, b] = grid.ends(wall).map(|cell| grid.coord(cell));
        let mut cut: Maze = maze.clone();
        cut.set_passage(a, b, false).unwrap();
        let beyond = 144 - petgraph::algo::dijkstra(&cut, cut.entrance(), None, |_| 1).len();
        let across = |step| {
            if a.y == b.y { (60 * b.x, 60 * b.y + step) } else { (60 * b.x + step, 60 * b.y) }
        };
        let ink = (0..60).map(across).map(|(x, y)| 255 - u32::from(image.get_pixel(x, y).0[0]));
        (beyond, ink.sum::<u32>())
    };
    let mut passages: Vec<_> = maze.passages().iter().map(measure).collect();
    passages.sort();
    assert!(passages.windows(2).all(|pair| pair[0].1 <= pair[1].1 + 60), "{passages:?}");
    assert!(passages[142].1 > 6 * passages[0].1);
}

#[test]
fn a_look_that_cannot_be_drawn_is_refused() {
    let write = |format: Format, look| format.write(&square(3, 3, 1), &styled(look, 9), Vec::new());
    assert!(matches!(write(Format::Svg, Look::Flood), Err(Error::Lacks(_, "shade"))));
    assert!(matches!(write(Format::Png, Look::River), Err(Error::Lacks(_, "depth"))));
    assert!(matches!(write(Format::Ascii, Look::River), Err(Error::CannotShow { .. })));
}

#[test]
fn each_scale_but_the_cyclic_one_darkens_all_the_way() {
    for &gradient in Gradient::ALL.iter().filter(|&&it| it != Gradient::Dusk) {
        let light = |step: u32| {
            let [red, green, blue] = gradient.at(f64::from(step) / 20.0).0.map(u32::from);
            2 * red + 7 * green + blue
        };
        assert!((0..20).all(|step| light(step) > light(step + 1)), "{gradient}");
    }
    assert_eq!(Gradient::Dusk.at(0.0), Gradient::Dusk.at(1.0));
}

#[test]
fn an_svg_flood_covers_the_seams_that_fall_between_pixels() {
    for grid in grids() {
        let maze = on(&grid, "prim", 1);
        let shade = distances(&maze, maze.entrance());
        let figure = Figure { shade: Some(&shade), ..(&maze).into() };
        let svg =
            String::from_utf8(crate::bytes(Format::Svg, figure, &styled(Look::Flood, 3))).unwrap();
        assert_eq!(svg.contains("crispEdges"), grid.layout().shape == Shape::Square);
    }
}
