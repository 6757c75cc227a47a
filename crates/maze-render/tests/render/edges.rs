//! Lists of passages, as students' programs print them.

use maze_core::{AnyGrid, Maze};
use maze_render::read::{self, Options};

/// Two mazes of 3x2 cells, by their cells' numbers.
const MAZES: [[(u32, u32); 5]; 2] =
    [[(0, 1), (1, 2), (0, 3), (4, 3), (2, 5)], [(0, 3), (3, 4), (4, 1), (4, 5), (5, 2)]];

fn expected() -> Vec<Maze> {
    let maze = |passages: [(u32, u32); 5]| {
        let mut maze = Maze::new(AnyGrid::square(3, 2).unwrap());
        for (a, b) in passages {
            maze.set_passage((a % 3, a / 3), (b % 3, b / 3), true).unwrap();
        }
        maze
    };
    MAZES.map(maze).to_vec()
}

fn mazes(text: &str) -> Result<Vec<Maze>, read::Error> {
    read::mazes(text.as_bytes(), &Options::default()).map(|each| Ok(each?.maze)).collect()
}

#[test]
fn every_usual_way_to_print_passages_gives_the_same_mazes() {
    let passages = [
        "X Y U V",
        "X,Y,U,V",
        "(X,Y)-(U,V)",
        "[[X, Y], [U, V]]",
        "((X, Y), (U, V))",
        "A B",
        "A-B",
        "[A,B]",
    ];
    let lists = [
        ("", "\n", "\n\n"),
        ("Maze 7 of 100\r\n", "\r\n", "\r\n"),
        ("3 2\n", "\n\n", "\n---\n"),
        ("", " ", "\n"),
        ("[", ", ", "]\n"),
        ("[\n  ", ",\n  ", "\n],\n"),
        ("{\"width\": 3, \"height\": 2, \"edges\": [", ", ", "]}\n"),
    ];
    for (form, (before, between, after)) in
        passages.into_iter().flat_map(|form| lists.map(|list| (form, list)))
    {
        // Above cells' numbers, this size is also a passage.
        for first in (0..2).filter(|_| !(form.contains('A') && before == "3 2\n")) {
            let passage = |(a, b): (u32, u32)| {
                let values = "XYUVAB".chars().zip([a % 3, a / 3, b % 3, b / 3, a, b]);
                values.fold(form.to_owned(), |text, (letter, value)| {
                    text.replace(letter, &(value + first).to_string())
                })
            };
            let text = MAZES
                .map(|maze| format!("{before}{}{after}", maze.map(passage).join(between)))
                .concat();
            assert_eq!(mazes(&text).ok(), Some(expected()), "{text}");
        }
    }
}

#[test]
fn a_list_that_is_unclear_says_why() {
    let sound = "0 0 1 0\n1 0 2 0\n0 0 0 1\n0 1 1 1\n2 0 2 1\n";
    for (text, cause) in [
        (sound.replacen("0 0", "NaN 0", 1), "line 1: a passage needs four"),
        (sound.repeat(2), "line 6: the passage [0, 0, 1, 0] is listed twice"),
        (
            format!("{sound}0 0 1 1"),
            "line 6: the passage [0, 0, 1, 1] joins cells that are not neighbours",
        ),
        ("0 1 1 1\n1 1 2 1\n0 2 1 2\n1 0 2 0".into(), "list the passages"),
    ] {
        let error = mazes(&text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
