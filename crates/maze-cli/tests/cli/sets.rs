//! Many mazes in one file. NumPy itself reads the .npz files in .ci/outside-readers.

use std::collections::HashSet;
use std::io::{Cursor, Read};

use serde_json::Value;

use crate::Desk;

fn lines(bytes: &[u8]) -> Vec<Value> {
    serde_json::Deserializer::from_slice(bytes).into_iter().map(Result::unwrap).collect()
}

#[test]
fn a_set_is_one_file_of_the_mazes_of_successive_seeds() {
    let (desk, options) = (Desk::new(), "--size 6x4 --solve --entrance random --exit random");
    for name in ["set.jsonl", "set.npz"] {
        desk.bytes(&format!("{options} --seed 10 --count 900 -o {name}"));
    }
    assert_eq!(desk.names(), ["set.jsonl", "set.npz"]);
    let mazes = lines(&desk.get("set.jsonl"));
    assert_eq!(mazes[899], desk.json(&format!("{options} --seed 909 --format json")));

    let mut archive = zip::ZipArchive::new(Cursor::new(desk.get("set.npz"))).unwrap();
    let [tiles, route, moves] = ["tiles", "route", "moves"].map(|key| {
        let mut bytes = Vec::new();
        archive.by_name(&format!("{key}.npy")).unwrap().read_to_end(&mut bytes).unwrap();
        bytes.split_off(128)
    });
    let matrices = desk
        .text("--size 6x4 --entrance random --exit random --seed 10 --count 900 --format matrix");
    assert!(matrices.split_whitespace().map(|digit| u8::from(digit != "0")).eq(tiles));
    for ((maze, route), moves) in mazes.iter().zip(route.chunks(13 * 9)).zip(moves.as_chunks().0) {
        let cells = maze["path"].as_array().unwrap().len();
        assert_eq!(i32::from_le_bytes(*moves), cells as i32 - 1);
        assert_eq!(route.iter().filter(|&&tile| tile == 1).count(), 2 * cells - 1);
    }
}

#[test]
fn unique_keeps_the_first_of_each_maze_and_says_when_they_run_out() {
    let (desk, options) = (Desk::new(), "--algo wilson --size 3 --seed 1 --exit random");
    let (mut all, mut seen) =
        (lines(&desk.bytes(&format!("{options} --count 3000 --format json"))), HashSet::new());
    all.retain(|maze| seen.insert(maze["passages"].to_string()));
    assert_eq!(lines(&desk.bytes(&format!("{options} --count 192 --unique --format json"))), all);
    let message = desk.stderr(&format!("{options} --count 193 --unique -o set.npz"), 2);
    assert!(message.contains("only 192") && desk.names().is_empty(), "{message}");
}

#[test]
fn what_arrays_cannot_hold_is_refused() {
    for options in
        ["--shape hex", "--levels 2", "--traps 5%", "--cell-size 2", "--exit 1,1 --exit 2,2"]
    {
        assert!(Desk::new().stderr(&format!("{options} -o set.npz"), 2).contains(".npz file"));
    }
}
