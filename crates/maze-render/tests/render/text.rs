use maze_algos::solve::shortest_route;
use maze_core::{AnyGrid, Item, Maze};
use maze_render::{Figure, Format};

/// A route round a bend, with a trap on it and treasure off it.
fn bend() -> Maze {
    let mut maze = Maze::new(AnyGrid::square(2, 2).unwrap());
    for (a, b) in [((0, 0), (1, 0)), ((1, 0), (1, 1)), ((0, 0), (0, 1))] {
        maze.set_passage(a, b, true).unwrap();
    }
    maze.set_item(maze.grid().cell_at((1, 0)).unwrap(), Item::Trap).unwrap();
    maze.set_item(maze.grid().cell_at((0, 1)).unwrap(), Item::Treasure).unwrap();
    maze
}

#[test]
fn each_text_format_shows_gaps_route_and_items() {
    let maze = bend();
    let route = shortest_route(&maze).unwrap();
    let text =
        |format: Format| format.to_string(Figure { route: &route, ..(&maze).into() }).unwrap();
    assert_eq!(text(Format::Ascii), "+   +---+\n| *   X |\n+   +   +\n| $ | * |\n+---+   +\n");
    assert_eq!(text(Format::Blocks), "#.###\n#..X#\n# #.#\n#$#.#\n###.#\n");
    assert_eq!(text(Format::Matrix), "0 4 0 0 0\n0 5 4 2 0\n0 1 0 4 0\n0 3 0 6 0\n0 0 0 4 0\n");
    assert_eq!(text(Format::Unicode), "╷ • ╶───┐\n│ • • X │\n│   ╷ • │\n│ $ │ • │\n└───┘ • ╵\n");
}

#[test]
fn ends_are_marked_only_where_no_gap_shows_them() {
    let mut maze = bend();
    maze.clear_items();
    maze.set_gaps(&[]).unwrap();
    assert_eq!(Format::Blocks.to_string(&maze).unwrap(), "#####\n#S  #\n# # #\n# #E#\n#####\n");
}

#[test]
fn a_format_that_cannot_show_a_shape_names_those_that_can() {
    let hex = crate::grids().into_iter().find(|grid| grid.layout().shape.name() == "hex").unwrap();
    let error = Format::Ascii.to_string(&Maze::new(hex)).unwrap_err().to_string();
    assert!(error.contains("hex") && error.contains("png, svg, pdf, json"), "{error}");
}

#[test]
fn a_route_of_another_maze_is_an_error() {
    let route = shortest_route(&crate::square(30, 30, 1)).unwrap();
    assert!(Format::Blocks.to_string(Figure { route: &route, ..(&bend()).into() }).is_err());
}

#[test]
fn settings_are_stored_in_the_words_that_users_type() {
    use maze_render::{Style, sheet::Paper};
    let style: Style = serde_json::from_str(r#"{"palette": {"wall": "Navy"}}"#).unwrap();
    let stored =
        serde_json::json!([style.palette, Format::MovingAi, "LETTER".parse::<Paper>().unwrap()]);
    assert_eq!([&stored[0]["wall"], &stored[0]["floor"]], ["#000080", "#ffffff"]);
    assert_eq!([&stored[1], &stored[2]], ["movingai", "letter"]);
    assert!("#0008".parse::<maze_render::Colour>().is_err());
}
