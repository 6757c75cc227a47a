//! Pipes, letters as an outline, fonts and books.

use std::collections::HashSet;

use maze_algos::measure::effort;
use maze_core::{Grid, Maze};

use crate::Desk;

const SHAPES: [&str; 4] = ["square", "hex", "triangle", "polar"];

fn maze(desk: &Desk, options: &str) -> Maze {
    maze_render::read::maze(&desk.bytes(&format!("{options} --format json"))).unwrap().maze
}

/// The width, and the red, green, blue and alpha of each pixel.
fn pixels(desk: &Desk, options: &str) -> (usize, Vec<[u8; 4]>) {
    let png = desk.bytes(&format!("{options} --format png"));
    let mut decoder = png::Decoder::new(std::io::Cursor::new(png));
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    assert_eq!(frame.color_type, png::ColorType::Rgba);
    (frame.width as usize, bytes.as_chunks().0.to_vec())
}

/// The number of areas of `colour` that have 20 pixels or more.
fn areas((width, pixels): &(usize, Vec<[u8; 4]>), colour: [u8; 4]) -> usize {
    let mut sets = petgraph::unionfind::UnionFind::new(pixels.len());
    let own = || (0..pixels.len()).filter(|&at| pixels[at] == colour);
    for at in own() {
        let next = [at + 1, at + width].into_iter();
        next.filter(|&next| pixels.get(next) == Some(&colour))
            .for_each(|next| _ = sets.union(at, next));
    }
    let mut roots: Vec<usize> = own().map(|at| sets.find_mut(at)).collect();
    roots.sort_unstable();
    roots.chunk_by(|a, b| a == b).filter(|area| area.len() >= 20).count()
}

#[test]
fn the_pipes_of_a_perfect_maze_are_one_tube_inside_one_wall() {
    let desk = Desk::new();
    for shape in SHAPES {
        let options = format!(
            "--shape {shape} --size 7 --seed 1 --algo kruskal --closed --style pipes --cell-size 16 --wall-size 3 --floor-color yellow"
        );
        let mut picture = pixels(&desk, &options);
        // The marks of the ends stand in the tube.
        picture
            .1
            .iter_mut()
            .for_each(|it| *it = [if it[..3].iter().all(|&level| level < 90) { 0 } else { 1 }; 4]);
        // A break would part the wall, and two tubes that ran together would leave an island of it.
        assert_eq!(areas(&picture, [0; 4]), 1, "{shape}");
        assert_eq!(areas(&pixels(&desk, &options), [255, 255, 0, 255]), 1, "{shape}");
    }
}

#[test]
fn the_narrowest_opening_is_as_wide_as_the_cell_size() {
    let desk = Desk::new();
    for shape in SHAPES {
        let options = format!(
            "--shape {shape} --size 5 --seed 1 --cell-size 20 --wall-size 20 --floor-color yellow --wall-color navy"
        );
        let (width, pixels) = pixels(&desk, &options);
        // Where a disc of 17 pixels fits, all is one area: the maze and what lies round it.
        let disc = Vec::from_iter(
            (-8..=8_isize)
                .flat_map(|x| (-8..=8).map(move |y| (x, y)))
                .filter(|(x, y)| x * x + y * y <= 64),
        );
        let fits = |at: usize| {
            let near = |&(x, y): &(isize, isize)| {
                pixels.get(at.checked_add_signed(y * width as isize + x)?)
            };
            disc.iter().filter_map(near).all(|pixel| pixel[0] > 127)
        };
        let room = (width, Vec::from_iter((0..pixels.len()).map(|at| [fits(at).into(); 4])));
        assert_eq!(areas(&room, [1; 4]), 1, "{shape}");
    }
}

#[test]
fn a_floor_keeps_to_its_mask_or_is_transparent() {
    let desk = Desk::new();
    desk.put("m.txt", "..###\n..###\n#####");
    for shape in &SHAPES[..3] {
        let options = format!("--mask m.txt --shape {shape} --seed 1");
        let (width, yellow) = pixels(&desk, &format!("{options} --floor-color yellow"));
        assert!(yellow[20 * width + 20] == [255; 4] && yellow.contains(&[255, 255, 0, 255]));
        for more in ["", "--solve", "--style river"] {
            let (_, clear) = pixels(&desk, &format!("{options} {more} --floor-color transparent"));
            assert!(2 * clear.iter().filter(|pixel| pixel[3] == 0).count() > clear.len());
            assert!(clear.iter().any(|pixel| pixel[3] == 255));
        }
    }
    assert!(!desk.text("--floor-color transparent --format svg").contains("<rect"));
    assert!(desk.stderr("--floor-color transparent -o a.ppm", 2).contains("png, svg, pdf"));
}

#[test]
fn a_picture_in_a_new_look_is_read_rightly_or_refused() {
    let desk = Desk::new();
    desk.put("m.txt", "..####\n.#####\n######\n#####.");
    let looks = [
        ("--cell-size 40 --wall-size 10", true),
        ("--floor-color transparent", true),
        ("--floor-color yellow", true),
        ("--floor-color navy", false),
        ("--style pipes", false),
        ("--style pipes --floor-color navy", false),
    ];
    let mut wrong = Vec::new();
    for (maze, file) in [
        ("--size 9x7 --seed 1", "a.png"),
        ("--mask m.txt --seed 3", "a.png"),
        ("--size 4 --seed 2", "a.ppm"),
    ] {
        for (look, must_read) in looks.into_iter().filter(|look| file == "a.png" || !look.1) {
            desk.bytes(&format!("{maze} {look} -o {file}"));
            let read = desk.command(&format!("convert {file}")).output().unwrap();
            let is_refused = !must_read && read.status.code() == Some(2);
            if read.stdout != desk.bytes(maze) && !is_refused {
                wrong.push(format!("{maze} {look}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn words_are_one_maze_from_the_first_letter_to_the_last() {
    let desk = Desk::new();
    for (words, shape) in ["MIA", "Zoë Éijä", "i?%i"]
        .iter()
        .flat_map(|it| SHAPES[..3].iter().map(move |shape| (it, shape)))
    {
        let maze = maze(&desk, &format!("--text '{words}' --shape {shape} --seed 1"));
        let grid = maze.grid();
        assert_eq!(maze.passages().len() + 1, grid.cell_count(), "{words} {shape}");
        let share = |cell| f64::from(grid.coord(cell).x) / f64::from(grid.layout().width);
        assert!(share(maze.entrance()) < 0.2 && share(maze.exits()[0]) > 0.8, "{words} {shape}");
        assert_eq!(maze.gaps().len(), 2);
    }
    assert_eq!(maze(&desk, "--text É --seed 1"), maze(&desk, "--text E\u{301} --seed 1"));
}

#[test]
fn a_font_file_shapes_the_letters_and_lends_a_title_only_its_glyphs() {
    let (desk, font) = (Desk::new(), dejavu::serif::bold());
    desk.put("a.ttf", font);
    desk.put("cut.ttf", &font[..font.len() / 2]);
    desk.put("not.ttf", "words");
    let [own, usual] = ["--font a.ttf", ""].map(|font| {
        let sheet = desk.bytes(&format!("worksheet --title Ivy --seed 1 {font} --format pdf"));
        (maze(&desk, &format!("--text I --seed 1 {font}")).grid().layout().into_owned(), sheet)
    });
    // A serif I is far wider for its height.
    assert!(2 * own.0.width * usual.0.height > 3 * usual.0.width * own.0.height);
    assert!((30..2000).contains(&own.1.len().abs_diff(usual.1.len())));
    for (line, cause) in [
        ("--text A --font cut.ttf", "cut short"),
        ("worksheet --font not.ttf", "no TrueType"),
        ("--text 迷 --font a.ttf", "U+8FF7"),
        ("--text שלום", "left to right"),
        ("--text ' '", "no letters"),
        ("--text MIA --size 2", "larger size"),
        ("--text MIA --shape polar", "--text"),
        ("--font a.ttf", "--text"),
    ] {
        assert!(desk.stderr(&format!("{line} -o a.pdf"), 2).contains(cause), "{line}");
    }
}

/// The mazes that a plain worksheet names in its metadata, each made anew by its command.
fn puzzles(desk: &Desk, pdf: &str) -> Vec<Maze> {
    let keywords = pdf.split_once("/Keywords (").unwrap().1.split_once(")\n").unwrap().0;
    keywords.split("; ").map(|note| maze(desk, note.split_once(": maze ").unwrap().1)).collect()
}

fn worksheet(desk: &Desk, options: &str) -> String {
    let pdf = desk.bytes(&format!("worksheet --plain --seed 1 {options} --format pdf"));
    String::from_utf8_lossy(&pdf).into()
}

#[test]
fn a_book_has_its_pages_and_bookmarks_and_effort_rises_steadily_across_shapes() {
    let desk = Desk::new();
    let pdf = worksheet(
        &desk,
        "--count 18 --difficulty easy..hard --shapes square,hex,polar --paper 6x9in --keys-per-page 4",
    );
    assert_eq!(pdf.matches("/MediaBox [0 0 432 648]").count(), 1 + 18 + 5);
    assert_eq!(pdf.matches("/Dest [").count(), 1 + 18 + 1);
    let mazes = puzzles(&desk, &pdf);
    let shapes = Vec::from_iter(mazes.iter().map(|maze| maze.grid().layout().shape.name()));
    assert_eq!(shapes, ["square", "hex", "polar"].repeat(6));
    let efforts = Vec::from_iter(mazes.iter().map(|maze| effort(maze).unwrap() as f64));
    assert!(efforts.windows(2).all(|it| (1.03..1.25).contains(&(it[1] / it[0]))), "{efforts:?}");
}

#[test]
fn at_one_size_each_level_has_longer_routes_than_the_one_before() {
    let desk = Desk::new();
    let means = ["easy", "medium", "hard"].map(|level| {
        let mazes =
            puzzles(&desk, &worksheet(&desk, &format!("--size 15 --count 8 --difficulty {level}")));
        mazes
            .iter()
            .map(|maze| maze_algos::solve::shortest_route(maze).unwrap().len())
            .sum::<usize>()
    });
    assert!(means.windows(2).all(|it| 10 * it[1] > 12 * it[0]), "{means:?}");
}

#[test]
fn a_large_mask_gets_the_size_of_its_difficulty() {
    let desk = Desk::new();
    let row = format!("{0}{1}{0}\n", ".".repeat(60), "#".repeat(300));
    desk.put("m.txt", row.repeat(375));
    let cells = ["--difficulty easy", "", "--difficulty hard"].map(|level| {
        puzzles(&desk, &worksheet(&desk, &format!("--mask m.txt {level}")))[0].grid().cell_count()
    });
    for (cells, usual) in cells.into_iter().zip([12 * 15, 20 * 25, 32 * 40]) {
        assert!(8 * cells.abs_diff(usual) < usual, "{cells} for {usual}");
    }
}

#[test]
fn paper_has_any_size_and_lies_either_way() {
    let desk = Desk::new();
    let sizes = ["9x6in", "6X9IN --landscape", "'648 x 432 pt'", "228.6mmx6in"].map(|paper| {
        let pdf = worksheet(&desk, &format!("--size 4 --paper {paper}"));
        pdf.split_once("/MediaBox").unwrap().1.split_once(']').unwrap().0.to_owned()
    });
    assert_eq!(HashSet::from(sizes), HashSet::from([" [0 0 648 432".into()]));
    for (options, cause) in [
        ("--paper 6x9", "6x9in"),
        ("--margin 5in", "margin"),
        ("--difficulty hard..easy", "rising"),
        ("--wall-size 40", "thinner"),
    ] {
        assert!(desk.stderr(&format!("worksheet {options} -o a.pdf"), 2).contains(cause));
    }
}
