use maze_algos::scatter_items;
use maze_algos::solve::{distances, shortest_route};
use maze_core::{AnyGrid, Grid, Layout, Shape};
use maze_render::{Colour, Figure, Format, Palette, Style};
use proptest::prelude::*;

use crate::{bytes, grids, on, read, refusal, seeded, sized, square};

const TEXTS: [Format; 4] = [Format::Ascii, Format::Blocks, Format::Matrix, Format::Unicode];

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn text_gives_back_walls_ends_and_items(
        (width, height, seed) in (1..9_u32, 1..9_u32, any::<u64>()),
        recipe in prop::sample::select(&["prim", "division", "binary-tree", "dfs:braid=1"][..]),
        (is_closed, is_marked) in any::<(bool, bool)>(),
    ) {
        let mut maze = on(&AnyGrid::square(width, height).unwrap(), recipe, seed);
        if is_closed {
            maze.set_gaps(&[]).unwrap();
        }
        let share = if is_marked { "20%" } else { "0" }.parse().unwrap();
        scatter_items(&mut maze, share, share, seed).unwrap();
        let route = shortest_route(&maze).filter(|_| is_marked).unwrap_or_default();
        for format in TEXTS {
            let text = format.to_string(Figure { route: &route, ..(&maze).into() }).unwrap();
            let back = maze_render::read::maze(text.as_bytes());
            prop_assert!(back.as_ref().is_ok_and(|back| back.maze == maze), "\n{text}{back:?}");
        }
    }

    #[test]
    fn ends_written_are_ends_read(
        (width, height, seed) in (2..8_u32, 2..8_u32, any::<u64>()),
        ends in prop::collection::vec(any::<prop::sample::Index>(), 2..5),
        (is_closed, is_solved) in any::<(bool, bool)>(),
    ) {
        let mut maze = square(width, height, seed);
        let mut cells: Vec<_> = maze.grid().cells().collect();
        let mut ends: Vec<_> = ends.iter().map(|end| cells.remove(end.index(cells.len()))).collect();
        ends[1..].sort();
        maze.set_ends(ends[0], &ends[1..]).unwrap();
        if is_closed {
            maze.set_gaps(&[]).unwrap();
        }
        let route = shortest_route(&maze).filter(|_| is_solved).unwrap_or_default();
        for format in TEXTS.into_iter().chain([Format::Json, Format::Png]) {
            let style = if format == Format::Png { sized(12, 2) } else { Style::default() };
            let back = read(bytes(format, Figure { route: &route, ..(&maze).into() }, &style));
            prop_assert_eq!((back.entrance(), back.exits()), (ends[0], &ends[1..]), "{:?}", format);
        }
    }

    #[test]
    fn our_pictures_come_back_right_or_are_refused(
        grid in (0..grids().len()),
        (recipe, seed) in (prop::sample::select(&["prim", "dfs", "wilson:braid=50%"][..]), any::<u64>()),
        (cell, wall, look) in (1..16_u32, 1..5_u32, 0..4_usize),
        ends in prop::collection::vec(any::<prop::sample::Index>(), 0..4),
        (is_closed, is_solved, is_shaded) in any::<(bool, bool, bool)>(),
    ) {
        let grid = grids().swap_remove(grid);
        let mut maze = on(&grid, recipe, seed);
        let mut cells: Vec<_> = (0..).map_while(|number| grid.part_cell(0, number)).collect();
        let mut ends: Vec<_> = ends.iter().map(|end| cells.remove(end.index(cells.len()))).collect();
        if let [entrance, exits @ ..] = &mut ends[..] && !exits.is_empty() {
            exits.sort();
            maze.set_ends(*entrance, exits).unwrap();
        }
        if is_closed {
            maze.set_gaps(&[]).unwrap();
        }
        let route = shortest_route(&maze).unwrap();
        let shade = is_shaded.then(|| distances(&maze, maze.entrance()));
        let figure = Figure { route: if is_solved { &route } else { &[] }, shade: shade.as_ref(), ..(&maze).into() };
        let [ink, floor] = [[0, 0xffffff], [0, 0xffffff], [0xffffff, 0], [0x000080, 0xfff8dc]][look].map(Colour::hex);
        let style = Style { palette: Palette { wall: ink, floor, ..Palette::default() }, ..sized(cell, wall) };

        let is_plain = grid.layout().is_plain_square() && !is_shaded && cell >= wall;
        match maze_render::read::maze(&bytes(Format::Png, figure, &style)) {
            Ok(back) => {
                // An axis that no passage crosses cannot be seen to wrap, but has the same walls.
                let text = |maze| Format::Blocks.to_string(maze).unwrap_or_default().replace(['S', 'E'], " ");
                let ends = |maze: &maze_core::Maze| -> Vec<_> {
                    [maze.entrance()].iter().chain(maze.exits()).map(|&end| maze.grid().coord(end)).collect()
                };
                prop_assert_eq!(ends(&back.maze), ends(&maze));
                prop_assert_eq!(text(&back.maze), text(&maze));
                prop_assert_eq!(back.maze.passages().len(), maze.passages().len());
                prop_assert_eq!(back.maze.grid().cell_count(), grid.cell_count());
            }
            Err(error) => prop_assert!(!is_plain, "{error}"),
        }
    }

    #[test]
    fn pictures_give_back_the_walls(
        (width, height, seed) in (1..12_u32, 1..12_u32, any::<u64>()),
        (cell, wall) in (1..14_u32, 1..6_u32),
        format in prop::sample::select(&[Format::Png, Format::Ppm][..]),
    ) {
        let maze = square(width, height, seed);
        let back = maze_render::read::maze(&bytes(format, &maze, &sized(cell, wall)));
        // A single corridor shows no walls inside, so nothing tells how many cells it has.
        prop_assume!(width.min(height) > 1);
        prop_assert!(back.as_ref().is_ok_and(|back| back.maze == maze), "{back:?}");
    }
}

#[test]
fn text_gives_back_levels_and_wrapping() {
    for grid in grids()
        .iter()
        .filter(|grid| grid.layout().shape == Shape::Square && grid.layout().mask.is_none())
    {
        for (format, seed) in TEXTS.into_iter().cycle().zip(0..40) {
            let maze = on(grid, "wilson", seed);
            let text = format.to_string(&maze).unwrap();
            let back = read(&text);
            // An axis that no passage crosses cannot be seen to wrap.
            assert_eq!(format.to_string(&back).unwrap(), text);
            assert_eq!(back.passages().len(), maze.passages().len(), "\n{text}");
        }
    }
}

#[test]
fn text_and_pictures_give_back_an_outline() {
    let grid =
        AnyGrid::new(Layout { mask: crate::ring(), ..Layout::new(Shape::Square, 8, 6) }).unwrap();
    for (format, seed) in
        [Format::Ascii, Format::Blocks, Format::Unicode, Format::Png].into_iter().cycle().zip(0..40)
    {
        let maze = on(&grid, "prim", seed);
        assert_eq!(read(bytes(format, &maze, &Style::default())), maze, "{format:?} {seed}");
    }
}

#[test]
fn json_keeps_everything_on_every_grid() {
    for grid in grids() {
        let mut maze = on(&grid, "backtracker:braid=30%", 5);
        maze.set_ends(grid.centre(0), &grid.default_ends()).unwrap();
        scatter_items(&mut maze, "10%".parse().unwrap(), "20%".parse().unwrap(), 5).unwrap();
        let route = shortest_route(&maze).unwrap();
        let style = Style { command: Some("maze \"é\"".into()), ..Style::default() };
        let back = maze_render::read::maze(&bytes(
            Format::Json,
            Figure { route: &route, ..(&maze).into() },
            &style,
        ))
        .unwrap();
        assert_eq!((back.maze, back.route, back.command), (maze, route, style.command));
    }
}

/// A file of version 1. Every later release must open it.
const VERSION_1: &str = r####"{"version":1,"command":"maze","shape":"square","width":3,"height":2,"levels":1,
"wrap":"none","mask":["###","##."],"unit":"cell","cells":5,"entrance":0,"exits":[4],"gaps":[[0,1],[4,3]],
"traps":[1],"treasure":[2],"passages":[[0,1],[0,3],[1,2],[1,4]],"path":[0,1,4]}"####;

#[test]
fn a_file_of_version_1_opens() {
    let loaded = maze_render::read::maze(VERSION_1.as_bytes()).unwrap();
    let text = Format::Blocks.to_string(Figure { route: &loaded.route, ..(&loaded.maze).into() });
    assert_eq!(text.unwrap(), "#.#####\n#..X $#\n# #.###\n# #.#  \n###.#  \n");
    assert_eq!(loaded.maze.grid().cell_count(), 5);
}

#[test]
fn a_newer_version_is_refused_whatever_its_keys() {
    for newer in [
        VERSION_1.replace(r#""version":1"#, r#""version":3"#),
        r#"{"version":7,"walls":""}"#.into(),
    ] {
        assert!(refusal(newer).contains("upgrade"));
    }
}

#[test]
fn the_way_a_text_was_saved_changes_nothing() {
    let maze = square(6, 4, 2);
    for format in TEXTS.into_iter().chain([Format::Json, Format::MovingAi]) {
        let text = format.to_string(&maze).unwrap();
        let utf16: Vec<u8> =
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let variants = [
            format!("\u{feff}{text}").into_bytes(),
            utf16,
            text.replace('\n', "\r\n").into(),
            text.replace('\n', "\n\n").into(),
            text.replace('\n', "  \n").into(),
            text.trim_end().into(),
            format!("\nMaze #10 - my homework\n\n{text}\n\n").into(),
            format!("seed 101\n{text}").into(),
        ];
        for (number, variant) in variants.iter().enumerate() {
            assert_eq!(read(variant), read(&text), "{format:?}, variant {number}");
        }
    }
}

#[test]
fn a_picture_gives_back_wrapping() {
    let wrap = maze_core::Wrap { x: true, y: true };
    let grid = AnyGrid::new(Layout { wrap, ..Layout::new(Shape::Square, 6, 6) }).unwrap();
    for maze in (0..10).map(|seed| on(&grid, "backtracker", seed)) {
        let back = read(bytes(Format::Png, &maze, &Style::default()));
        assert_eq!((back.grid().cell_count(), back.passages().len()), (36, 35));
    }
}

#[test]
fn a_title_above_json_counts_in_the_line_of_an_error() {
    let json = Format::Json.to_string(&square(2, 2, 1)).unwrap();
    assert!(refusal(format!("Title\n{json}{{]")).starts_with("line 3"));
}
