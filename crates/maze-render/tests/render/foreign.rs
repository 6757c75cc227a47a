//! Texts of the kinds that other people and programs make.

use maze_algos::solve::shortest_route;
use maze_core::{AnyGrid, Grid, Maze, Side, Unit};
use maze_render::Format;
use maze_render::read::{self, Options, Question};

use crate::{on, question, read, refusal, square};

fn moves(maze: &Maze) -> Option<usize> {
    shortest_route(maze).map(|route| route.len() - 1)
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
    let map = read("type octile\nheight 3\nwidth 3\nmap\n.GS\n@T.\n@O.\n");
    assert_eq!((map.unit(), map.grid().cell_count(), moves(&map)), (Unit::Tile, 5, Some(4)));
}

#[test]
fn a_slip_is_reported_with_its_line() {
    for (text, line) in [
        ("#######\n#S?  E#\n#######", "line 2"),
        ("#REF!,1,1,1\n1,S,E,1\n1,0,0,1\n1,1,1,1", "line 1"),
        ("Title\n\n0 0 0\n0 1\n0 0 0", "line 4"),
        ("+---+---+\n|  |    |\n+---+---+", "line 2"),
        ("type octile\nheight 2\nwidth 2\nmap\n..\n.x", "line 6"),
    ] {
        assert!(refusal(text).starts_with(line), "{text}\n{}", refusal(text));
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
fn lines_that_lack_their_last_posts_are_refused() {
    refusal("+---+---+\n|   |   |\n+   +   +\n|   | o |");
}

/// The tiles of `maze`, each as its entry in `symbols`: wall, floor, entrance and exit.
fn spelt(maze: &Maze, symbols: [&str; 4], between: &str) -> Vec<String> {
    let tile = |symbol| symbols["# SE".find(symbol).unwrap()];
    let row = |line: &str| line.chars().map(tile).collect::<Vec<_>>().join(between);
    Format::Blocks.to_string(maze).unwrap().lines().map(row).collect()
}

fn shut(mut maze: Maze) -> Maze {
    maze.set_gaps(&[]).unwrap();
    maze
}

/// Mazes with gaps and mazes with marks, of several sizes.
fn some_mazes() -> impl Iterator<Item = Maze> {
    let mazes = (0..12).map(|seed| square(3 + seed * 5 % 11, 3 + seed * 3 % 8, seed.into()));
    mazes.flat_map(|maze| [shut(maze.clone()), maze])
}

#[test]
fn a_grid_may_have_any_symbols_and_separators() {
    let alphabets = [
        ["%", " ", "P", "."],
        ["@", "-", "S", "E"],
        ["*", " ", "s", "g"],
        ["1", "0", "2", "3"],
        ["0", "1", "S", "F"],
        ["X", "O", "A", "B"],
        ["W", ".", "B", "E"],
        ["#", "o", "S", "X"],
        ["🌲", "⬜️", "🐭", "🧀"],
    ];
    let wide = [
        (["██", "  ", "S ", " E"], ""),
        (["[]", "..", "SS", "EE"], ""),
        (["🧱", "  ", "🚩", "🏁"], ""),
        (["1.000e+00", "0.000e+00", "2.000e+00", "3.000e+00"], " "),
        (["-1", " 0", " 2", " 3"], " "),
        (["#", "", "S", "E"], ","),
        (["\"1\"", "\"0\"", "\"S\"", "\"E\""], ";"),
    ];
    let parted = alphabets
        .into_iter()
        .flat_map(|symbols| ["", " ", ",", ", ", "\t"].map(|by| (symbols, by)));
    for (symbols, between) in parted.chain(wide) {
        for maze in some_mazes() {
            let text = spelt(&maze, symbols, between).join("\n");
            let back = read::maze(text.as_bytes());
            assert!(back.as_ref().is_ok_and(|back| back.maze == maze), "\n{text}\n{back:?}");
        }
    }
}

#[test]
fn a_grid_may_be_a_literal_in_a_program() {
    for maze in some_mazes() {
        let digits = spelt(&maze, ["1", "0", "2", "3"], ", ");
        let (strings, letters) = (["#", " ", "S", "E"], ["'#'", "' '", "'S'", "'E'"]);
        for text in [
            format!("[[{}]]", digits.join("], [")),
            format!("int maze[9][9] = {{\n  {{{}}}\n}};", digits.join("}, // a row\n  {")),
            format!("np.array([({})], dtype=int)", digits.join("),\n (")),
            format!("{{\"name\": \"mine\", \"grid\": [[{}]]}}", digits.join("],[")),
            format!("[[{}]]", spelt(&maze, ["1.", "0.", "2.", "3."], " ").join("]\n [")),
            format!("[[{}]]", spelt(&maze, [" True", "False", "'S'", "'E'"], ",").join("],\n[")),
            format!("char[][] m = {{{{{}}}}};", spelt(&maze, letters, ",").join("},\n{")),
            format!(
                "maze = [\n    \"{}\",\n]",
                spelt(&maze, strings, "").join("\",  # next\n    \"")
            ),
            format!("maze = \"\"\"\n{}\n\"\"\"", spelt(&maze, strings, "").join("\n")),
        ] {
            let back = read::maze(text.as_bytes());
            assert!(back.as_ref().is_ok_and(|back| back.maze == maze), "\n{text}\n{back:?}");
        }
    }
}

#[test]
fn text_round_a_maze_changes_nothing() {
    let formats = [Format::Ascii, Format::Blocks, Format::Matrix, Format::Unicode];
    for (maze, format) in some_mazes().flat_map(|maze| formats.map(|format| (maze.clone(), format)))
    {
        let text = format.to_string(&maze).unwrap();
        let before = |prefix: &dyn Fn(usize) -> String| -> String {
            text.lines().enumerate().map(|(y, line)| format!("{}{line}\n", prefix(y))).collect()
        };
        let width = text.lines().next().unwrap().chars().count();
        let columns: String = match format {
            Format::Matrix => (0..=width / 2).map(|x| format!("{} ", x % 10)).collect(),
            _ => (0..width).map(|x| (x % 10).to_string()).collect(),
        };
        let rule = "=".repeat(width);
        for variant in [
            format!("##########\n# Maze 1 #\n##########\n\n{text}"),
            format!("--- Sample ---\n{rule}\n{text}{rule}\nanswer: 11\n"),
            format!("{text}\n{}\n", "#".repeat(width)),
            format!("Can you solve it? (It's hard.)\n```text\n{text}```\nThanks!"),
            format!("/*\n{} */", before(&|_| " * ".into())),
            format!("// My maze\n//\n{}", before(&|_| "// ".into())),
            before(&|_| "# ".into()),
            before(&|_| "\t".into()),
            before(&|y| "    ".repeat(y.min(1))),
            before(&|y| format!("{}: ", y + 1)),
            format!("   {columns}\n{}", before(&|y| format!("{y:2} "))),
            format!("{} {}\n{text}", maze.grid().layout().height, maze.grid().layout().width),
            text.replacen('\n', "   <- the top\n", 1),
            text.replacen('\n', "\n\n", 1),
        ] {
            let back = read::maze(variant.as_bytes());
            assert!(back.as_ref().is_ok_and(|back| back.maze == maze), "\n{variant}\n{back:?}");
        }
    }
    assert_eq!(read("+---+---+\n|S\t|\n+---+   +\n|E\t|\n+---+---+").passages().len(), 3);
}

#[test]
fn a_grid_without_a_border_is_never_read_inverted() {
    for seed in 0..300 {
        let recipe = ["prim", "backtracker", "kruskal:braid=30%"][seed as usize % 3];
        let maze = on(&AnyGrid::square(3 + seed % 7, 3 + seed % 5).unwrap(), recipe, seed.into());
        let rows = spelt(&maze, ["1", "0", "", ""], "");
        let inner: Vec<&str> =
            rows[1..rows.len() - 1].iter().map(|row| &row[1..row.len() - 1]).collect();
        let text = inner.join("\n");
        // With floor all round, the text is that of a shut maze too, and the border decides.
        let has_border = [inner[0], inner[inner.len() - 1]].iter().all(|row| !row.contains('1'))
            && inner.iter().all(|row| row.starts_with('0') && row.ends_with('0'));
        assert!(has_border || question(&text) == Some(Question::Walls), "\n{text}");
        for options in [
            Options { wall: Some("1".into()), ..Options::default() },
            Options { floor: Some("0".into()), ..Options::default() },
        ] {
            let tiles = read::maze_with(text.as_bytes(), &options).unwrap().maze;
            assert_eq!(moves(&tiles), moves(&maze).map(|moves| 2 * moves));
        }
    }
}

#[test]
fn marks_are_never_passed_over_for_corners() {
    let room = |marks: &str| format!("########\n#{marks}#\n#      #\n########");
    assert_eq!(moves(&read(room(" o  * "))), Some(3));
    assert_eq!(moves(&read(room(" X S  "))), Some(2));
    for marks in [" *    ", "S . . ", "S S E "] {
        assert_eq!(question(room(marks)), Some(Question::Ends), "{marks}");
    }
    assert_eq!(question(room("S ~~ E")), Some(Question::Walls));
    assert_eq!(question(format!("{}\n2 1\n5 2", room("      "))), Some(Question::Ends));
}

/// For each row of `maze`, what `cell` makes of the walls to the west, north, east and south.
fn by_cell(maze: &Maze, cell: impl Fn([bool; 4]) -> String) -> Vec<String> {
    let (grid, layout) = (maze.grid(), maze.grid().layout());
    let walls = |x, y| {
        [0, 1, 2, 3]
            .map(|side| !maze.open_sides(grid.get((x, y)).unwrap()).contains(Side::new(side)))
    };
    (0..layout.height).map(|y| (0..layout.width).map(|x| cell(walls(x, y))).collect()).collect()
}

#[test]
fn lines_may_take_one_line_for_each_row() {
    for maze in some_mazes().step_by(2) {
        let width = maze.grid().layout().width as usize;
        let underscored = |span: usize| {
            let rows = by_cell(&maze, |[_, _, east, south]| {
                [" ", "_"][usize::from(south)].repeat(span) + [" ", "|"][usize::from(east)]
            });
            format!(" {}\n|{}", "_".repeat((span + 1) * width - 1), rows.join("\n|"))
        };
        let boxed = Format::Unicode.to_string(&maze).unwrap().replace('·', " ");
        let compact =
            boxed.lines().step_by(2).map(|line| line.chars().step_by(2).collect::<String>());
        for text in [underscored(1), underscored(2), compact.collect::<Vec<_>>().join("\n")] {
            assert_eq!(read(&text), maze, "\n{text}");
        }
    }
}

#[test]
fn neighbours_tell_the_order_of_wall_bits() {
    let orders = [[8, 1, 2, 4], [1, 2, 4, 8], [8, 1, 4, 2], [2, 8, 1, 4]];
    for (mut maze, order) in some_mazes().step_by(2).zip(orders.into_iter().cycle()) {
        let bits = |walls: [bool; 4], set: bool| {
            (0..4).filter(|&at| walls[at] == set).map(|at| order[at]).sum::<u8>()
        };
        assert_eq!(
            read(by_cell(&maze, |walls| format!("{:2} ", bits(walls, false))).join("\n")),
            maze
        );
        let hex = by_cell(&maze, |walls| format!("{:X}", bits(walls, true))).join("\n");
        let [entrance, exit] = [(2, 1), (0, 2)].map(|at| maze.grid().cell_at(at).unwrap());
        maze.set_ends(entrance, &[exit]).unwrap();
        assert_eq!(read(format!("{hex}\n\n2,1\n0,2\n")), shut(maze), "\n{hex}");
    }
    assert!(refusal("D53B9\n93AA1\nAC6A7\nC556E").contains("disagree"));
}

#[test]
fn micromouse_files_have_the_ends_of_the_contest() {
    let mut maze = square(16, 16, 1);
    for (a, b) in [((7, 7), (8, 7)), ((7, 7), (7, 8)), ((8, 8), (8, 7)), ((8, 8), (7, 8))] {
        maze.set_passage(a, b, true).unwrap();
    }
    let ends = [(0, 15), (7, 7), (8, 7), (7, 8), (8, 8)].map(|at| maze.grid().cell_at(at).unwrap());
    maze.set_ends(ends[0], &ends[1..]).unwrap();
    let maze = shut(maze);
    let rows =
        by_cell(&maze, |[w, n, e, s]| [n, e, s, w].map(|wall| u8::from(wall).to_string()).concat());
    let cells = || (0..256).map(|at| (at / 16, at % 16, &rows[15 - at % 16][at / 16 * 4..][..4]));
    let num: String = cells()
        .map(|(x, y, bits)| format!("{x} {y}{}\n", bits.replace('0', " 0").replace('1', " 1")))
        .collect();
    let maz: Vec<u8> =
        cells().map(|cell| u8::from_str_radix(cell.2, 2).unwrap().reverse_bits() >> 4).collect();
    let text = Format::Ascii.to_string(&maze).unwrap().replace(['S', 'E'], " ");
    for file in [num.into_bytes(), maz, text.into_bytes()] {
        assert_eq!(read(file), maze);
    }
}

#[test]
fn the_mazes_of_a_file_are_read_in_turn() {
    let mazes: Vec<Maze> = some_mazes().collect();
    for format in [
        Format::Ascii,
        Format::Blocks,
        Format::Matrix,
        Format::Unicode,
        Format::Json,
        Format::MovingAi,
    ] {
        let texts: Vec<String> = mazes.iter().map(|maze| format.to_string(maze).unwrap()).collect();
        for between in ["\n", "\nThe next maze\n"] {
            let (text, options) = (texts.join(between), Options::default());
            let back = read::mazes(text.as_bytes(), &options).map(|loaded| loaded.unwrap().maze);
            assert!(back.eq(texts.iter().map(read)), "{format:?}");
            assert_eq!(question(text), Some(Question::WhichMaze));
        }
    }
    let good = Format::Ascii.to_string(&mazes[2]).unwrap();
    let text = [&*good, &good.replacen("| ", " |", 1), &good].join("\n");
    let are_read: Vec<_> =
        read::mazes(text.as_bytes(), &Options::default()).map(|maze| maze.is_ok()).collect();
    assert_eq!(are_read, [true, false, true]);
}
