//! Files of the kinds that other people and programs make.

use std::io::Cursor;

use image::imageops::{FilterType, overlay, resize};
use image::{DynamicImage, ImageFormat, Rgb, RgbImage};
use maze_algos::solve::shortest_route;
use maze_core::{Grid, Maze, Shape, Unit};
use maze_render::{Colour, Format, Palette, Style};

use crate::{bytes, grids, on, picture, read, refusal, sized, square};

fn moves(maze: &Maze) -> Option<usize> {
    shortest_route(maze).map(|route| route.len() - 1)
}

fn encoded(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

#[test]
fn posts_may_be_letters_and_cells_two_wide() {
    let maze = read("o--o--o--o\n|S    |G |\no--o  o  o\n|        |\no--o--o--o");
    assert_eq!((maze.unit(), maze.grid().cell_count(), moves(&maze)), (Unit::Cell, 6, Some(4)));
}

#[test]
fn unknown_walls_are_closed_and_the_nearest_goal_counts() {
    let maze = read("+---+---+---+\n| S . G   G |\n+   + . +   +\n|           |\n+---+---+---+");
    assert_eq!((maze.exits().len(), moves(&maze)), (2, Some(4)));
}

#[test]
fn the_border_tells_which_digit_is_the_wall() {
    let ones = "1,0,1,1,1\n1,0,0,0,1\n1,1,1,0,1";
    assert_eq!(read(ones), read("01000\n01110\n00010"));
    assert_eq!(moves(&read(ones)), Some(1));
    assert!(refusal("0 0 1 1\n0 1 1 1\n0 0 0 1\n0 0 1 1").contains("border"));
}

#[test]
fn what_is_off_the_lattice_is_a_maze_of_tiles() {
    let rooms = read("# ####\n#    #\n#    #\n#### #");
    assert_eq!((rooms.unit(), rooms.grid().cell_count(), moves(&rooms)), (Unit::Tile, 10, Some(6)));
}

#[test]
fn facing_gaps_with_a_wall_between_are_no_route_and_no_wrap() {
    for text in ["#######\n   #   \n#######", "#######\n S # E \n#######"] {
        assert_eq!(moves(&read(text)), None);
    }
}

#[test]
fn a_moving_ai_map_has_terrain_and_no_marks() {
    let map = read("type octile\nheight 3\nwidth 3\nmap\n.GS\n@T.\nWO.\n");
    assert_eq!((map.unit(), map.grid().cell_count(), moves(&map)), (Unit::Tile, 5, Some(4)));
}

#[test]
fn a_slip_is_reported_with_its_line() {
    for (text, line) in [
        ("#####\n# ? #\n#####", "line 2"),
        ("Title\n\n0 0 0\n0 1\n0 0 0", "line 4"),
        ("+---+---+\n|  |    |\n+---+---+", "line 2"),
        ("type octile\nheight 2\nwidth 2\nmap\n..\n.x", "line 6"),
        ("###\n# #\n###\n\n###\n# #\n###", "line 5"),
    ] {
        assert!(refusal(text).starts_with(line), "{text}\n{}", refusal(text));
    }
}

#[test]
fn pictures_may_have_any_format_scale_and_margin() {
    let maze = square(14, 11, 3);
    let drawn = picture(Format::Png, &maze, &sized(9, 3));
    let mut framed = RgbImage::from_pixel(drawn.width() + 50, drawn.height() + 23, Rgb([255; 3]));
    overlay(&mut framed, &drawn, 31, 8);
    for format in
        [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Bmp, ImageFormat::Gif, ImageFormat::Pnm]
    {
        assert_eq!(read(encoded(framed.clone(), format)), maze, "{format:?}");
    }
    let blurred =
        resize(&framed, framed.width() * 17 / 10, framed.height() * 17 / 10, FilterType::Triangle);
    assert_eq!(read(encoded(DynamicImage::from(blurred).into_rgba16(), ImageFormat::Png)), maze);
}

#[test]
fn photographs_and_other_shapes_are_refused() {
    let haze =
        RgbImage::from_fn(90, 70, |x, y| Rgb([(x * y / 25) as u8, (2 * x) as u8, (3 * y) as u8]));
    assert!(refusal(encoded(haze, ImageFormat::Jpeg)).contains("photograph"));
    let swatch = |x: u32, y: u32| {
        [[10, 60, 110], [90, 250, 30], [105, 0, 100]][y as usize / 20][x as usize / 20]
    };
    refusal(encoded(
        image::GrayImage::from_fn(60, 60, |x, y| [swatch(x, y)].into()),
        ImageFormat::Png,
    ));
    for grid in grids().iter().filter(|grid| grid.layout().shape != Shape::Square) {
        refusal(bytes(Format::Png, &on(grid, "prim", 1), &Style::default()));
    }
}

#[test]
fn a_header_that_claims_an_enormous_size_is_refused() {
    let json = Format::Json.to_string(&square(2, 2, 1)).unwrap();
    for (text, cause) in [
        ("P6\n100000 100000\n255\nabc".into(), "limit"),
        ("P4\n15000 15000\nabc".into(), "too short"),
        ("type octile\nheight 99999999999\nwidth 99999999999\nmap\n.".into(), "limit"),
        (json.replace(r#""width":2,"height":2"#, r#""width":40000,"height":40000"#), "too short"),
    ] {
        assert!(refusal(&text).contains(cause), "{}", refusal(&text));
    }
}

#[test]
fn a_short_file_cannot_claim_a_tower_that_is_mostly_padding() {
    let json = Format::Json.to_string(&square(1, 1, 1)).unwrap();
    let mut tower: serde_json::Value = serde_json::from_str(&json).unwrap();
    tower["levels"] = 1_000_000.into();
    assert!(refusal(tower.to_string()).contains("too short"));
}

#[test]
fn a_mask_is_what_is_dark_and_opaque() {
    let pixels = [[0, 0, 0, 255], [0, 0, 0, 0], [255, 255, 255, 255], [40, 40, 90, 255]];
    let png = encoded(
        image::RgbaImage::from_fn(4, 1, |x, _| pixels[x as usize].into()),
        ImageFormat::Png,
    );
    for source in [&png[..], b"My shape\r\n#..#\r\n"] {
        let mask = maze_render::read::mask(source, None).unwrap();
        assert_eq!([0, 1, 2, 3].map(|x| mask.contains(x, 0)), [true, false, false, true]);
        let doubled = maze_render::read::mask(source, Some((8, 2))).unwrap();
        assert_eq!([1, 2, 5, 6].map(|x| doubled.contains(x, 1)), [true, false, false, true]);
    }
    assert!(maze_render::read::mask(b"...\n...", None).unwrap_err().to_string().contains("empty"));
}

#[test]
fn an_empty_line_parts_the_shapes_of_a_mask() {
    let rows = |text: &str| {
        let mask = maze_render::read::mask(text.as_bytes(), None).unwrap();
        (0..mask.height()).map(|y| u8::from(mask.contains(0, y))).collect::<Vec<_>>()
    };
    assert_eq!(rows("##.\n##.\n\n###\n"), [1, 1, 0, 1]);
    assert_eq!(rows("###\n\n###\n"), [1, 0, 1]);
    assert_eq!(rows("# #\n\n\n###\n"), [1, 0, 0, 1]);
    assert_eq!(rows("##.\n\n##.\n\n\n\n###\n\n"), [1, 1, 0, 1]);
}

#[test]
fn what_programs_and_spreadsheets_put_round_the_tiles_changes_nothing() {
    let maze = square(5, 4, 1);
    let text = Format::Blocks.to_string(&maze).unwrap();
    let rows = |[wall, floor]: [&str; 2], between: &str| -> Vec<String> {
        let row = |line: &str| {
            line.chars()
                .map(|symbol| if symbol == '#' { wall } else { floor })
                .collect::<Vec<_>>()
                .join(between)
        };
        text.lines().map(row).collect()
    };
    for variant in [
        rows(["#", " "], " ").join("\n"),
        rows(["#", ""], ",").join("\n"),
        rows(["1.000e+00", "0.000e+00"], " ").join("\n"),
        rows(["#", "o"], "").join("\n"),
        format!("[[{}]]", rows(["1", "0"], ", ").join("], [")),
        format!("maze = [[{}]]", rows(["'#'", "' '"], ", ").join("],\n  [")),
        format!("##########\n# Maze 1 #\n##########\n\n{text}"),
    ] {
        assert_eq!(read(&variant), maze, "\n{variant}");
    }
    let scribbled =
        text.lines().take(1).map(String::from).chain(rows(["#", "z"], "").into_iter().skip(1));
    assert!(refusal(scribbled.collect::<Vec<_>>().join("\n")).starts_with("line 2"));
}

#[test]
fn lines_that_lack_their_last_posts_are_refused() {
    refusal("+---+---+\n|   |   |\n+   +   +\n|   | o |");
}

#[test]
fn what_was_assumed_is_told() {
    let loaded = maze_render::read::maze(b"0 1 0 0 0\n0 1 0 1 0\n0 0 0 1 0\n0 0 0 0 0").unwrap();
    assert!(
        loaded.has_guessed_ends && loaded.assumption.unwrap().starts_with("0 is taken as the wall")
    );
}

/// The tiles of `maze` as squares of six pixels, inside a white margin.
fn plotted(maze: &Maze, colour: impl Fn(char) -> [u8; 3]) -> Vec<u8> {
    let text = Format::Blocks.to_string(maze).unwrap();
    let rows: Vec<Vec<char>> = text.lines().map(|line| line.chars().collect()).collect();
    let pixel = |x: u32, y: u32| {
        rows.get((y / 6).checked_sub(5)? as usize)?.get((x / 6).checked_sub(5)? as usize)
    };
    let [width, height] = [rows[0].len(), rows.len()].map(|tiles| 6 * tiles as u32 + 60);
    encoded(
        RgbImage::from_fn(width, height, |x, y| {
            Rgb(pixel(x, y).map_or([255; 3], |&symbol| colour(symbol)))
        }),
        ImageFormat::Png,
    )
}

#[test]
fn light_walls_are_read_or_refused_but_never_taken_for_the_floor() {
    let maze = square(15, 11, 1);
    let on_violet =
        |wall: [u8; 3]| plotted(&maze, |symbol| if symbol == '#' { wall } else { [68, 1, 84] });
    assert_eq!(read(on_violet([253, 231, 37])), maze);
    assert!(refusal(on_violet([255; 3])).contains("which colour"));

    let palette = Palette { wall: Colour::WHITE, floor: Colour::BLACK, ..Palette::default() };
    for (side, is_closed) in [(4, false), (6, false), (12, true)] {
        let mut maze = square(side, side, 1);
        if is_closed {
            maze.set_gaps(&[]).unwrap();
        }
        assert_eq!(read(bytes(Format::Png, &maze, &Style { palette, ..Style::default() })), maze);
    }
}

#[test]
fn a_green_and_a_red_spot_are_the_ends() {
    let mut maze = square(9, 7, 1);
    let [entrance, exit] = [(5, 5), (2, 1)].map(|at| maze.grid().cell_at(at).unwrap());
    maze.set_ends(entrance, &[exit]).unwrap();
    let colours = [('#', [0; 3]), ('S', [0, 200, 0]), ('E', [255, 0, 0]), (' ', [255; 3])];
    assert_eq!(
        read(plotted(&maze, |symbol| colours.iter().find(|pair| pair.0 == symbol).unwrap().1)),
        maze
    );
}

#[test]
fn lines_may_stop_short_of_their_corners_and_lie_inside_axes() {
    let maze = on(&maze_core::AnyGrid::square(12, 9).unwrap(), "prim:braid=1", 1);
    let mut drawn = picture(Format::Png, &maze, &sized(20, 4));
    for (x, y, pixel) in drawn.enumerate_pixels_mut() {
        if x % 24 < 4 && y % 24 < 4 && x % 24 > 1 && y % 24 > 1 {
            *pixel = Rgb([255; 3]);
        }
    }
    let (width, height) = (drawn.width() + 60, drawn.height() + 50);
    let is_axis = |x: u32, y: u32| x.min(y).min(width - 1 - x).min(height - 1 - y) == 9;
    let mut chart =
        RgbImage::from_fn(width, height, |x, y| Rgb([if is_axis(x, y) { 0 } else { 255 }; 3]));
    overlay(&mut chart, &drawn, 33, 22);
    for picture in [drawn, chart] {
        assert_eq!(read(encoded(picture, ImageFormat::Png)), maze);
    }
}
