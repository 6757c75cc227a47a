use std::io::{self, Write};

use image::Rgb;
use maze_algos::solve::{distances, shortest_route};
use maze_algos::{GENERATORS, scatter_items};
use maze_core::{AnyGrid, Layout, Maze, Shape};
use maze_render::{Colour, Figure, Format, Palette, Style, Tile};
use proptest::prelude::*;

use crate::{bytes, grids, on, picture, seeded, sized, square};

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn decoded_pictures_equal_the_blocks_text(
        (width, height, seed) in (1..70_u32, 1..20_u32, any::<u64>()),
        (cell, wall, is_marked) in (1..4_u32, 1..4_u32, any::<bool>()),
    ) {
        let mut maze = square(width, height, seed);
        let share = if is_marked { "10%" } else { "0" }.parse().unwrap();
        scatter_items(&mut maze, share, share, seed).unwrap();
        let route = shortest_route(&maze).filter(|_| is_marked).unwrap_or_default();
        let figure = Figure { route: &route, ..(&maze).into() };
        let text = Format::Blocks.to_string(figure).unwrap();
        let rows: Vec<&[u8]> = text.lines().map(str::as_bytes).collect();
        let tile = |pixel: u32| (pixel / (cell + wall) * 2 + u32::from(pixel % (cell + wall) >= wall)) as usize;
        for format in [Format::Png, Format::Ppm] {
            let picture = picture(format, figure, &sized(cell, wall));
            prop_assert_eq!(picture.dimensions(), (width * (cell + wall) + wall, height * (cell + wall) + wall));
            for (x, y, pixel) in picture.enumerate_pixels() {
                let symbol = char::from(rows[tile(y)][tile(x)]);
                let tile = Tile::ALL.into_iter().find(|tile| tile.symbol() == symbol).unwrap();
                prop_assert_eq!(Colour(pixel.0), Palette::default().colour(tile));
            }
        }
    }
}

#[test]
fn a_png_of_many_bands_equals_the_ppm() {
    let maze = square(700, 900, 1);
    for style in [sized(1, 1), sized(2, 1)] {
        assert!(picture(Format::Png, &maze, &style) == picture(Format::Ppm, &maze, &style));
    }
}

#[test]
fn a_plain_png_has_one_bit_and_records_its_command() {
    let style = Style { command: Some("maze --seed 1".into()), ..Style::default() };
    let png = bytes(Format::Png, &square(9, 9, 1), &style);
    let reader = png::Decoder::new(io::Cursor::new(png)).read_info().unwrap();
    assert_eq!(reader.info().bit_depth, png::BitDepth::One);
    assert_eq!(reader.info().uncompressed_latin1_text[0].text, "maze --seed 1");
}

#[test]
fn shading_darkens_with_distance() {
    let maze = square(30, 1, 1);
    let shade = distances(&maze, maze.entrance());
    let picture =
        picture(Format::Png, Figure { shade: Some(&shade), ..(&maze).into() }, &sized(1, 1));
    let grey = image::imageops::grayscale(&picture);
    assert!((0..29).all(|x| grey[(2 * x + 1, 1)].0 > grey[(2 * x + 3, 1)].0));
}

/// The pixels that are a wall of `maze`, and also on the route through `solved`.
fn crossings(maze: &Maze, solved: &Maze) -> usize {
    let (route, style) = (shortest_route(solved).unwrap(), sized(12, 2));
    // Walls are painted over the route, so the route is drawn on a maze that has none.
    let open = Maze::with_passages(maze.grid().clone(), &maze.grid().all_walls());
    let with_route = picture(Format::Ppm, Figure { route: &route, ..(&open).into() }, &style);
    let is_route = |pixel: &Rgb<u8>| Colour(pixel.0) == Palette::default().route;
    assert!(with_route.pixels().any(is_route));
    let walls = picture(Format::Ppm, maze, &style);
    walls
        .pixels()
        .zip(with_route.pixels())
        .filter(|(wall, route)| wall.0 < [60; 3] && wall.0[1] < 60 && is_route(route))
        .count()
}

#[test]
fn a_drawn_route_never_crosses_a_drawn_wall() {
    for grid in grids() {
        let mazes: Vec<Maze> =
            (GENERATORS.iter().filter(|generator| generator.suits(&grid)).zip(0..))
                .map(|(generator, seed)| on(&grid, generator.name, seed))
                .collect();
        for maze in &mazes {
            assert_eq!(crossings(maze, maze), 0, "{:?}", grid.layout());
        }
        if grid.layout().mask.is_none() {
            assert!(mazes.iter().any(|other| crossings(&mazes[0], other) > 0));
        }
    }
}

#[test]
fn an_svg_of_100_by_100_stays_under_150_kb() {
    for shape in [Shape::Square, Shape::Hex, Shape::Triangle] {
        let maze = on(&AnyGrid::new(Layout::new(shape, 100, 100)).unwrap(), "prim-cells", 1);
        let length = bytes(Format::Svg, &maze, &Style::default()).len();
        assert!(length < 150_000, "{shape}: {length}");
    }
}

#[test]
fn a_round_svg_has_arcs_and_keeps_its_command_as_text() {
    let maze = on(&AnyGrid::new(Layout::new(Shape::Polar, 5, 5)).unwrap(), "prim", 1);
    let command = "maze --mask '</desc><script>&'";
    let svg =
        bytes(Format::Svg, &maze, &Style { command: Some(command.into()), ..Style::default() });
    let svg = String::from_utf8(svg).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    assert_eq!(
        document.descendants().find(|node| node.has_tag_name("desc")).unwrap().text(),
        Some(command)
    );
    assert!(
        document
            .descendants()
            .filter_map(|node| node.attribute("d"))
            .any(|path| path.contains('a'))
    );
}

/// Takes this many bytes, and then fails.
struct Full(usize);

impl Write for Full {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0 = self.0.checked_sub(bytes.len()).ok_or(io::ErrorKind::StorageFull)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn every_format_reports_a_failed_write_even_of_its_last_byte() {
    let (maze, style) = (square(12, 9, 1), Style::default());
    for &format in Format::ALL {
        let length = bytes(format, &maze, &style).len();
        for room in [0, length / 2, length - 1] {
            assert!(
                format.write(&maze, &style, Full(room)).is_err(),
                "{format:?} with {room} bytes"
            );
        }
    }
}

#[test]
fn a_pdf_page_is_3_to_14400_points_a_side() {
    let tile = maze_core::Maze::of_tiles(maze_core::AnyGrid::square(1, 1).unwrap());
    for maze in [square(20_000, 1, 1), square(1, 20_000, 1), tile] {
        let pdf = crate::bytes(Format::Pdf, &maze, &sized(1, 1));
        let text = String::from_utf8_lossy(&pdf);
        let area = text.split_once("/MediaBox [0 0 ").unwrap().1.split_once(']').unwrap().0;
        assert!(
            area.split(' ').all(|side| (3.0..=14_400.0).contains(&side.parse::<f64>().unwrap()))
        );
    }
}
