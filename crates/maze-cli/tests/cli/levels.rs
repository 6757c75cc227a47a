//! Levels for games: rooms, rock, wide passages and endless rows.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::{Desk, MAZE};

const DUNGEON: &str = "--size 14x9 --rooms 3 --room-size 2..4 --sparse 20% --seed 1";

fn rows(text: &str) -> Vec<Vec<u8>> {
    text.lines().map(|line| line.bytes().collect()).collect()
}

#[test]
fn a_room_is_all_floor_where_json_and_tmx_say_that_it_is() {
    let desk = Desk::new();
    let saved = desk.json(&format!("{DUNGEON} --format json"));
    assert_eq!((&saved["version"], &saved["cells"]), (&1.into(), &101.into()));
    let wide = "--cell-size 3 --wall-size 2 --format";
    let map = rows(&desk.text(&format!("{DUNGEON} {wide} movingai"))).split_off(4);
    let tmx = desk.text(&format!("{DUNGEON} {wide} tmx"));
    assert_eq!((map[0].len(), map.len(), tmx.matches("type=\"room\"").count()), (72, 47, 3));
    for room in saved["rooms"].as_array().unwrap() {
        let [x, y, width, height] =
            ["x", "y", "width", "height"].map(|key| 5 * room[key].as_u64().unwrap() as usize);
        assert!(map[y + 2..y + height].iter().all(|row| !row[x + 2..x + width].contains(&b'@')));
        let [x, y, width, height] = [x + 2, y + 2, width - 2, height - 2].map(|tiles| 16 * tiles);
        assert!(
            tmx.contains(&format!(r#""room" x="{x}" y="{y}" width="{width}" height="{height}""#))
        );
    }
    desk.put("d.json", saved.to_string());
    for format in ["blocks", "ascii", "tmx"] {
        let [direct, converted] =
            [DUNGEON, "convert d.json"].map(|it| desk.text(&format!("{it} --format {format}")));
        assert_eq!(direct, converted);
    }
}

#[test]
fn sizes_repeat_each_tile_in_every_format_and_an_item_stays_one_tile() {
    let desk = Desk::new();
    let narrow = rows(&desk.text("--size 5x4 --seed 1 --format blocks"));
    let repeats = |count: usize| (0..count).flat_map(|at| vec![at; [2, 3][at % 2]]);
    let expected: Vec<bool> = repeats(9)
        .flat_map(|y| repeats(11).map(move |x| (x, y)))
        .map(|(x, y)| narrow[y][x] == b'#')
        .collect();
    for (format, after, [wall, floor]) in [
        ("blocks", "", *b"# "),
        ("matrix", "", *b"01"),
        ("movingai", "map\n", *b"@."),
        ("tmx", "csv\">", *b"12"),
    ] {
        let text = desk
            .text(&format!("--size 5x4 --seed 1 --cell-size 3 --wall-size 2 --format {format}"));
        let tiles = text.split_once(after).unwrap().1.split('<').next().unwrap().bytes();
        let found = tiles.filter(|tile| [wall, floor].contains(tile)).map(|tile| tile == wall);
        assert_eq!(Vec::from_iter(found), expected, "{format}");
    }
    let text = desk.text("--size 5x4 --seed 1 --cell-size 3 --treasure 25% --format blocks");
    assert_eq!(text.matches('$').count(), 5);
    assert!(desk.stderr("--cell-size 3", 2).contains("blocks"));
}

#[test]
fn wide_passages_rooms_and_rock_read_back_tile_for_tile() {
    let desk = Desk::new();
    for maze in ["--size 9x7 --seed 1", "--size 9x7 --rooms 2 --seed 1", DUNGEON] {
        for [cell, wall] in [[1, 1], [2, 1], [3, 1], [1, 3], [2, 2], [3, 3], [4, 2]] {
            let options = format!("{maze} --cell-size {cell} --wall-size {wall} --format");
            let map = desk.text(&format!("{options} movingai"));
            for format in ["blocks", "matrix", "movingai"] {
                desk.put("saved", desk.bytes(&format!("{options} {format}")));
                assert_eq!(desk.text("convert saved --format movingai"), map, "{options} {format}");
            }
        }
    }
}

#[test]
fn rock_in_lines_reads_back_as_rock_however_much_there_is() {
    let desk = Desk::new();
    for maze in [
        DUNGEON,
        "--algo prim --size 60 --sparse 1 --seed 1",
        "--size 9 --wrap x --sparse 20% --seed 1",
    ] {
        let saved = desk.json(&format!("{maze} --format json"));
        for format in ["ascii", "unicode"] {
            desk.put("saved", desk.bytes(&format!("{maze} --format {format}")));
            let read = desk.json("convert saved --format json");
            for key in ["mask", "rock", "passages", "entrance", "exits"] {
                assert_eq!(read[key], saved[key], "{maze} {format} {key}");
            }
        }
    }
}

#[test]
fn scenarios_belong_to_the_wide_map() {
    let desk = Desk::new();
    desk.bytes(&format!("{DUNGEON} --cell-size 3 --scenarios 20 -o d.map"));
    desk.bytes("convert d.map --cell-size 2 --scenarios 20 -o twice.map");
    for (name, size) in [("d", "\t57\t37\t"), ("twice", "\t114\t74\t")] {
        let scenarios = String::from_utf8(desk.get(&format!("{name}.scen"))).unwrap();
        assert_eq!(scenarios.matches(size).count(), 20);
        desk.bytes(&format!("solve {name}.map --scen {name}.scen"));
    }
}

#[test]
fn endless_rows_are_those_of_a_tall_maze_and_end_with_the_pipe() {
    for options in ["ascii", "unicode", "matrix", "blocks --cell-size 2 --wall-size 3"] {
        for width in [1, 30, 3000] {
            let (options, rows) =
                (format!("--algo eller --seed 4 --format {options}"), 20_000 / width + 4);
            let tall = Desk::new().text(&format!("{options} --size {width}x{}", rows + 2));
            let mut child = Command::new(MAZE)
                .args(format!("{options} --endless --size {width}").split(' '))
                .stdout(Stdio::piped())
                .spawn()
                .unwrap();
            let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
            assert!(lines.take(2 * rows).eq(tall.lines().take(2 * rows)), "{options} {width}");
            assert!(child.wait().unwrap().success());
        }
    }
}

#[test]
fn what_cannot_go_together_is_refused_with_the_reason() {
    for (line, reason) in [
        ("--size 10 --rooms 50", "space for 4 rooms of 3x3"),
        ("--rooms 2 --room-size 5..3", "as in 3..6"),
        ("--room-size 3", "--rooms"),
        ("--shape polar --rooms 1", "rings"),
        ("--levels 2 --sparse 10%", "every level"),
        ("--shape hex --unicursal", "plain square"),
        ("--unicursal --braid 1", "one path"),
        ("--unicursal --exit center", "two ends"),
        ("trace --unicursal", "half the size"),
        ("compare --view heat --sparse 10%", "same walls"),
        ("compare --view odds --unicursal", "192"),
        ("--endless --algo prim", "eller"),
        ("--endless --size 9x9", "no height"),
        ("--endless --solve", "--solve"),
        ("--endless -o rows.txt", "fill the disk"),
        ("--endless --format json", "blocks"),
        ("--endless --shape hex", "square"),
        ("--size 1000 --cell-size 1000 --format blocks", "too large"),
    ] {
        let message = Desk::new().stderr(line, 2);
        assert!(message.contains(reason), "{line}: {message}");
    }
}

/// No line may change without an entry in the changelog.
#[test]
fn a_seed_gives_its_pinned_rooms_rock_and_labyrinth() {
    for (options, pinned) in [
        ("--rooms 4", 0xbe36858b34037d49),
        ("--algo prim --shape hex --rooms 12 --room-size 2..9 --braid 30%", 0x9d29d13d1be6fab0),
        ("--rooms 20", 0x6bb2d84345ffaa4e),
        ("--algo wilson --sparse 40%", 0x6dca84ce971259f4),
        ("--algo kruskal --rooms 4 --sparse 40%", 0x37183dbd92d97836),
        ("--unicursal", 0x8290de6b2c7a1182),
    ] {
        let maze = Desk::new().json(&format!("{options} --size 21x16 --seed 1 --format json"));
        let mut passages: Vec<[u64; 2]> = serde_json::from_value(maze["passages"].clone()).unwrap();
        passages.sort_unstable();
        let fnv = |hash: u64, cell: u64| (hash ^ cell).wrapping_mul(0x100_0000_01b3);
        assert_eq!(
            passages.into_iter().flatten().fold(0xcbf2_9ce4_8422_2325, fnv),
            pinned,
            "{options}"
        );
    }
}
