//! `maze check`, and the other commands that take many mazes.

use serde_json::Value;

use crate::Desk;

fn lines(desk: &Desk, line: &str, status: i32) -> Vec<Value> {
    let output = desk.command(line).assert().code(status).get_output().stdout.clone();
    serde_json::Deserializer::from_slice(&output).into_iter().map(Result::unwrap).collect()
}

#[test]
fn a_class_is_marked_whatever_one_of_them_hands_in() {
    let desk = Desk::new();
    let many = |options| desk.bytes(&format!("--size 12 --seed 1 {options}"));
    desk.put("right.txt", many("--algo prim --start 0,0 --count 200"));
    desk.put("=wrong.txt", many("--algo dfs --count 30 --format blocks"));
    desk.put("notes.txt", "My program crashed.");
    std::fs::create_dir(desk.path("few")).unwrap();
    many("--algo prim --count 3 -o few/m.png");

    let class = "check --algo prim right.txt =wrong.txt notes.txt missing few";
    let marks = lines(&desk, &format!("{class} --json -o marks.csv"), 1);
    let verdicts: Vec<_> = marks.iter().map(|mark| mark["verdict"].as_str().unwrap()).collect();
    assert_eq!(verdicts, ["pass", "fail", "unreadable", "unreadable", "too-few"]);
    assert_eq!((&marks[1]["resembles"], &marks[4]["mazes"]), (&"backtracker".into(), &3.into()));
    assert!(String::from_utf8(desk.get("marks.csv")).unwrap().contains("\n'=wrong.txt,30,fail,"));
    assert_eq!(lines(&desk, "check --algo prim right.txt --json", 0), marks[..1]);

    desk.stderr("check --algo prim right.txt notes.txt -o report.pdf", 1);
    assert!(String::from_utf8_lossy(&desk.get("report.pdf")).contains("/Count 2"));
    assert!(desk.stderr("check --algo prim right.txt -o right.txt", 2).contains("right.txt"));
}

#[test]
fn inspect_takes_many_mazes_and_many_files() {
    let desk = Desk::new();
    desk.put("three.txt", desk.bytes("--algo binary-tree --size 12 --seed 1 --count 3"));
    desk.bytes("--size 12 --seed 1 --braid 50% -o loops.json");
    assert_eq!(desk.text("inspect three.txt").matches("binary-tree, over 99%").count(), 3);
    let all = lines(&desk, "inspect loops.json missing three.txt --json", 2);
    assert_eq!(
        (all.len(), &all[0]["resembles"], &all[3]["index"]),
        (4, &Value::Array(vec![]), &2.into())
    );
    assert!(all[1]["resembles"][0]["probability"].as_f64().unwrap() > 0.99);
}

#[test]
fn a_sample_gets_the_figures_of_the_generator_that_made_it() {
    let desk = Desk::new();
    for (view, size) in [("texture", "7x5"), ("solvers", "7x5"), ("heat", "7x5"), ("odds", "3")] {
        desk.put("s.txt", desk.bytes(&format!("--algo eller --size {size} --seed 1 --count 300")));
        let line =
            format!("compare --view {view} --algos eller --seed 1 --runs 300 --sample s.txt");
        let found = desk.json(&format!("{line} --json -o sheet.svg"));
        assert_eq!(found["generators"][1]["algo"], "sample");
        assert_eq!(
            found["generators"][1]["measures"], found["generators"][0]["measures"],
            "{view}"
        );
    }
    for refused in ["--view growth", "--size 9", "-o lesson.html"] {
        assert!(desk.stderr(&format!("compare --sample s.txt {refused}"), 2).contains("sample"));
    }
    let odds = desk.json("compare --view odds --algos wilson,kruskal --seed 1 --json");
    let p = |column: usize| odds["generators"][column]["measures"]["p"].as_f64().unwrap();
    assert!(p(0) > 0.001 && p(1) < 0.001);
}
