//! Pictures of the kinds that other people and programs make.

use std::io::Cursor;

use image::imageops::{FilterType, overlay, resize};
use image::{DynamicImage, ImageFormat, Rgb, RgbImage};
use maze_core::{AnyGrid, Grid, Layout, Maze, Shape};
use maze_render::read::{self, Options, Pixel, Question};
use maze_render::{Colour, Format, Palette, Style};

use crate::{bytes, grids, on, picture, question, read, refusal, sized, square};

fn encoded(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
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
    let haze = encoded(haze, ImageFormat::Jpeg);
    assert!(
        read::maze(&haze).is_err() && read::trace(&haze, &Options::default(), None, &[]).is_err()
    );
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
fn light_walls_are_read_or_refused_but_never_taken_for_the_floor() {
    let maze = square(15, 11, 1);
    let on_violet =
        |wall: [u8; 3]| plotted(&maze, |symbol| if symbol == '#' { wall } else { [68, 1, 84] });
    assert_eq!(read(on_violet([253, 231, 37])), maze);
    refusal(on_violet([255; 3]));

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
fn walls_may_have_several_colours_or_be_thinner_than_a_pixel() {
    for seed in 0..6 {
        let maze = square(12 + seed, 9, seed.into());
        let mut coloured = picture(Format::Png, &maze, &sized(14, 2));
        for (x, y, pixel) in coloured.enumerate_pixels_mut().filter(|pixel| pixel.2.0 == [0; 3]) {
            pixel.0 = [[0; 3], [0, 220, 0], [0; 3], [230, 0, 0], [90, 90, 250]]
                [(x / 50 + y / 40) as usize % 5];
        }
        assert_eq!(read(encoded(coloured, ImageFormat::Png)), maze);

        let fine = picture(Format::Png, &maze, &sized(37, 3));
        let mut page = RgbImage::from_pixel(fine.width() + 41, fine.height() + 41, Rgb([255; 3]));
        overlay(&mut page, &fine, 20, 20);
        let small =
            resize(&page, page.width() * 10 / 43, page.height() * 10 / 43, FilterType::Triangle);
        assert_eq!(read(encoded(small, ImageFormat::Jpeg)), maze);
    }
}

#[test]
fn a_drawing_in_svg_is_read() {
    let maze = square(9, 6, 1);
    assert_eq!(read(bytes(Format::Svg, &maze, &Style::default())), maze);
    let lines = r#"<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 4 4">
        <style>.w { stroke: navy; stroke-width: .1; fill: none }</style><g class="w">
        <polyline points="1,0 2,0 2,2"/><path d="M0 0V2H1"/><line x1="0" y1="1" x2="1" y2="1"/></g></svg>"#;
    assert_eq!(read(lines), read("# ###\n#   #\n### #\n#   #\n### #"));
}

#[test]
fn an_animation_is_read_by_its_last_frame() {
    let (first, last, mut gif) = (square(6, 5, 1), square(6, 5, 2), Vec::new());
    let frame = |maze| {
        image::Frame::new(DynamicImage::from(picture(Format::Png, maze, &sized(8, 2))).into())
    };
    image::codecs::gif::GifEncoder::new(&mut gif)
        .encode_frames([&first, &last].map(frame))
        .unwrap();
    assert_eq!(read(gif), last);
}

#[test]
fn a_nearly_blank_picture_is_no_maze() {
    let speck = |x: u32, y: u32| [if x % 700 < 3 && y % 900 < 2 { 0 } else { 255 }].into();
    assert!(
        refusal(encoded(image::GrayImage::from_fn(2000, 2000, speck), ImageFormat::Png))
            .contains("one colour")
    );
}

#[test]
fn a_traced_route_visits_the_cells_of_the_true_one() {
    for (shape, seed) in [Shape::Hex, Shape::Triangle, Shape::Polar].into_iter().cycle().zip(0..12)
    {
        let side = if shape == Shape::Polar { 5 } else { 8 };
        let maze = on(&AnyGrid::new(Layout::new(shape, side, side)).unwrap(), "wilson", seed);
        let (style, grid) = (sized(21, 3), maze.grid());
        let file = bytes(Format::Png, &maze, &style);
        assert_eq!(refusal(&file), read::Error::NoLattice.to_string(), "{shape} {seed}");
        let trace = read::trace(&file, &Options::default(), None, &[]).unwrap();

        // The drawing has a margin of half a cell and half a wall.
        let pitch: f64 = match shape {
            Shape::Hex => 42.0,
            Shape::Polar => 31.0,
            _ => 24.0,
        };
        let nearest = |pixel: &[u32; 2]| {
            let [x, y] = pixel.map(|at| (f64::from(at) - (pitch / 2.0).ceil() - 1.0) / pitch);
            let apart =
                |&cell: &_| (grid.geometry().centre(cell) - maze_core::Point::new(x, y)).length();
            grid.cells().min_by(|a, b| apart(a).total_cmp(&apart(b))).unwrap()
        };
        let mut cells: Vec<_> = trace.path.iter().map(nearest).collect();
        cells.dedup();
        assert_eq!(Some(cells), maze_algos::solve::shortest_route(&maze), "{shape} {seed}");

        let mut drawn = Vec::new();
        trace.write(Format::Png, Colour([255, 0, 255]), &mut drawn).unwrap();
        let (drawn, plain) = (
            image::load_from_memory(&drawn).unwrap().into_rgb8(),
            picture(Format::Png, &maze, &style),
        );
        assert!(trace.path.iter().all(|&[x, y]| drawn[(x, y)].0 == [255, 0, 255]));
        assert!(plain.pixels().zip(drawn.pixels()).all(|(old, new)| old.0 != [0; 3] || old == new));
    }
}

#[test]
fn a_trace_asks_for_ends_that_it_cannot_tell() {
    let ring = |x: u32, y: u32| {
        let radius = (f64::from(x) - 50.0).hypot(f64::from(y) - 50.0);
        [if (40.0..43.0).contains(&radius) || (x / 3 == 16 && (9..70).contains(&y)) {
            0
        } else {
            255
        }]
        .into()
    };
    let file = encoded(image::GrayImage::from_fn(100, 100, ring), ImageFormat::Png);
    let trace =
        |entrance, exits: &[Pixel]| read::trace(&file, &Options::default(), entrance, exits);
    assert!(matches!(trace(None, &[]), Err(read::Error::Unclear { question: Question::Ends, .. })));
    let path = trace(Some(Pixel::At(30, 30)), &[Pixel::At(70, 30)]).unwrap().path;
    assert!(path.iter().any(|&[_, y]| y > 70));
    for (pixel, cause) in
        [(Pixel::At(49, 30), "wall"), (Pixel::At(1, 1), "outside"), (Pixel::At(100, 5), "beyond")]
    {
        assert!(trace(Some(pixel), &[Pixel::Centre]).unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn a_picture_without_a_border_asks_which_colour_is_the_wall() {
    let tiles = ["..#...", "#.#.#.", "....#.", ".####."];
    let pixel = |x: u32, y: u32| {
        [if tiles[y as usize / 8].as_bytes()[x as usize / 8] == b'#' { 0 } else { 255 }].into()
    };
    let file = encoded(image::GrayImage::from_fn(48, 32, pixel), ImageFormat::Png);
    assert_eq!(question(&file), Some(Question::Walls));
    let options = Options { wall: Some("black".into()), ..Options::default() };
    assert_eq!(read::maze_with(&file, &options).unwrap().maze, read(tiles.join("\n")));
}

#[test]
fn the_walls_of_a_drawing_are_not_taken_for_a_map_inside_its_margin() {
    let mut maze = square(30, 30, 1);
    maze.set_gaps(&[]).unwrap();
    let drawn = picture(Format::Png, &maze, &sized(5, 2));
    let mut page = RgbImage::from_pixel(170, 170, Rgb([255; 3]));
    overlay(&mut page, &resize(&drawn, 150, 150, FilterType::Nearest), 10, 10);
    for pixel in page.pixels_mut().filter(|pixel| pixel[0] != pixel[2]) {
        pixel.0 = if pixel[1] > pixel[2] { [0, 255, 0] } else { [255, 0, 0] };
    }
    match read::maze(&encoded(page, ImageFormat::Png)) {
        Ok(back) => assert_eq!(back.maze, maze),
        Err(error) => assert!(matches!(error, read::Error::NoLattice), "{error}"),
    }
}
