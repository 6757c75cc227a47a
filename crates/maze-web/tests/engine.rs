//! Asks the engine as the page does. The page itself is driven in browsers, from .ci/page.

use std::collections::BTreeMap;

use maze_lab::QUIET;
use maze_web::Engine;
use serde_json::{Map, Value, json};

/// `settings` are spelt as in a link, but not escaped.
fn ask_about(job: &str, settings: &str, file: &[u8]) -> Value {
    let pairs = settings.split('&').filter_map(|pair| pair.split_once('='));
    let settings: Map<_, _> = pairs.map(|(name, value)| (name.into(), value.into())).collect();
    let request = json!({ "job": job, "settings": settings }).to_string();
    let reply = Engine::default().ask(&request, file, QUIET);
    serde_json::from_slice(reply.split(|&byte| byte == b'\n').next().unwrap()).unwrap()
}

fn ask(job: &str, settings: &str) -> Value {
    ask_about(job, settings, &[])
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap_or_else(|| panic!("{value} is no list"))
}

/// What became of each cell, and of each wall, in the end.
fn replay(reel: &Value) -> [BTreeMap<u64, u64>; 2] {
    let (kinds, mut states) = (reel["kinds"].as_u64().unwrap(), [BTreeMap::new(), BTreeMap::new()]);
    for change in list(&reel["frames"]).iter().flat_map(list).filter_map(Value::as_u64) {
        let wall = (change % kinds).checked_sub(kinds - 3);
        states[usize::from(wall.is_some())].insert(change / kinds, wall.unwrap_or(change % kinds));
    }
    states
}

#[test]
fn on_every_shape_each_carving_has_a_lit_frame_for_each_step_and_ends_as_its_maze() {
    for shape in maze_core::Shape::ALL {
        for grid in [format!("shape={shape}&size=6"), format!("shape={shape}&size=4&levels=2")] {
            for generator in list(&ask("plan", &grid)["generators"]) {
                let settings = format!("{grid}&algos={}", generator["name"].as_str().unwrap());
                let film = ask("carving", &settings);
                let reel = &film["runners"][0]["reel"];
                let [_, walls] = replay(reel);
                let open = walls.into_iter().filter(|wall| wall.1 == 1).map(|wall| wall.0);
                assert_eq!(open.collect::<Value>(), film["maze"]["passages"], "{settings}");
                let (_, running) = list(&reel["running"]).split_last().unwrap();
                assert_eq!(reel["turns"], running.len(), "{settings}");
                assert!(running.iter().all(|steps| steps != 0), "{settings}");
            }
        }
    }
}

#[test]
fn dead_end_filling_leaves_the_route_unpainted_and_says_why_it_gave_up() {
    let film = ask("race", "algos=backtracker&size=12&braid=30%");
    let runner = list(&film["runners"]).last().unwrap();
    assert!(runner["result"].as_str().unwrap().starts_with("Gave up: loops"));
    assert_eq!(runner["place"], "");
    let [[route, _], [filled, _]] = [&film["runners"][0], runner].map(|it| replay(&it["reel"]));
    let inks = ask("board", "size=2")["inks"].clone();
    let is =
        |name: &str, ink: Option<&u64>| ink.is_some_and(|&ink| inks[ink as usize]["name"] == name);
    let route = Vec::from_iter(route.keys().filter(|cell| is("route", route.get(cell))));
    assert!(route.len() > 20 && filled.values().any(|ink| is("examined", Some(ink))));
    assert!(route.iter().all(|cell| !is("examined", filled.get(cell))));
}

#[test]
fn a_race_honours_the_fewest_steps_and_the_fewest_cells() {
    for seed in 0..20 {
        let film = ask("race", &format!("algos=kruskal&size=9&seed={seed}"));
        let cells = |runner: &Value| -> u64 {
            runner["result"].as_str().unwrap().rsplit(' ').nth(2).unwrap().parse().unwrap()
        };
        let turns = |runner: &Value| runner["reel"]["turns"].as_u64().unwrap();
        let runners = list(&film["runners"]);
        for runner in runners {
            assert_eq!(
                runner["place"] == "1st",
                runners.iter().all(|it| turns(runner) <= turns(it))
            );
            assert_eq!(runner["honour"] != "", runners.iter().all(|it| cells(runner) <= cells(it)));
        }
    }
}

#[test]
fn what_does_not_apply_is_set_aside_and_named() {
    let plan = ask("plan", "algos=kruskal,eller&shape=hex&straight=90%");
    assert_eq!(list(&plan["generators"]).len(), 1);
    assert!(plan["notes"].to_string().contains("Eller"));
    assert!(list(&plan["idle"]).contains(&"straight".into()));
    assert!(!list(&plan["idle"]).contains(&"braid".into()));
}

#[test]
fn coordinates_bend_no_chart() {
    let charts =
        |exit| list(&ask("survey", &format!("algos=prim&size=8&exit={exit}"))["charts"]).len();
    assert_eq!([charts("center"), charts("1,1")], [1, 0]);
}

#[test]
fn any_setting_gets_an_answer_or_an_error_that_names_the_cause() {
    for (settings, cause) in [
        ("size=2001", "too large"),
        ("size=1000000&shape=polar", "cells"),
        ("size=1000&levels=5", "too large"),
        ("size=0", "size"),
        ("seed=-1", "seed"),
        ("algos=nobody", "nobody"),
        ("algos=eller&shape=hex", "eller"),
        ("cycle=1&shade=distance", "cycle"),
        ("exit=99,99", "exit"),
        ("mask=...", "mask"),
    ] {
        let error = ask("picture", settings)["error"].to_string();
        assert!(error.contains(cause), "{settings}: {error}");
    }
    let names = "algos size shape levels wrap weave mask seed start horizontal straight pick braid \
        rooms room-size sparse unicursal entrance exit traps treasure style shade solver cycle palette highlight format act";
    for name in names.split_whitespace() {
        for value in ["1", "2", ",", "100%", "#", "é", "1:braid=2", "0,0", "NaN NaN"] {
            for job in ["picture", "save", "measures", "carving", "race", "walk"] {
                assert!(ask(job, &format!("algos=growing-tree&size=3&{name}={value}")).is_object());
            }
        }
    }
}

#[test]
fn dungeons_and_labyrinths_are_shown_carved_raced_and_walked() {
    for (settings, options) in
        [("rooms=2&sparse=40%", "--rooms 2 --sparse 40%"), ("unicursal=on", "--unicursal")]
    {
        let settings = format!("algos=prim&size=12&{settings}");
        assert!(ask("picture", &settings)["command"].as_str().unwrap().contains(options));
        for job in ["measures", "carving", "race", "walk"] {
            assert!(ask(job, &settings)["error"].is_null(), "{job} {settings}");
        }
    }
    let walk = |settings| ask("walk", &format!("algos=prim&size=12{settings}"));
    assert_eq!(list(&walk("&sparse=40%")["inks"]).len(), 144, "as many as the board has cells");
}
