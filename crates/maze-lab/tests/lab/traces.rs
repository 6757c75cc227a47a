use std::collections::BTreeSet;

use maze_algos::GENERATORS;
use maze_algos::solve::Solver;
use maze_core::{Grid, Layout, Shape};
use maze_lab::trace::Trace;
use maze_lab::{Blueprint, Error};
use maze_render::Format;

use crate::{blueprint, square};

fn every_generator() -> impl Iterator<Item = Blueprint> {
    let shapes = Shape::ALL.iter().map(|&shape| Layout::new(shape, 3, 3));
    let layouts = shapes.chain([square(1), square(5), Layout { levels: 2, ..square(2) }]);
    let names = || GENERATORS.iter().map(|generator| generator.name).chain(["prim:braid=100%"]);
    let all =
        layouts.flat_map(move |layout| names().map(move |name| blueprint(name, layout.clone(), 3)));
    all.filter(|blueprint| blueprint.check().is_ok())
}

#[test]
fn the_json_of_every_generator_replays_to_the_maze_of_its_seed() {
    for blueprint in every_generator() {
        let (trace, maze) = (Trace::new(&blueprint, None).unwrap(), blueprint.make().unwrap());
        let mut open = BTreeSet::new();
        for step in trace.json("")["steps"].as_array().unwrap() {
            let pair = |key| serde_json::from_value::<[usize; 2]>(step[key].clone()).ok();
            assert!((1..=trace.rules().len() as u64).contains(&step["rule"].as_u64().unwrap()));
            assert!(pair("opened").is_none_or(|wall| open.insert(wall)), "{step}");
            assert!(pair("closed").is_none_or(|wall| open.remove(&wall)), "{step}");
            assert!(pair("refused").is_none_or(|wall| !open.contains(&wall)), "{step}");
        }
        let numbers = |wall| maze.grid().ends(wall).map(|cell| maze.grid().number(cell));
        assert_eq!(open, maze.passages().iter().map(numbers).collect(), "{}", trace.title);
        trace
            .write_strip(Format::Svg, true, "", Vec::new())
            .or_else(|error| match error {
                Error::LongTrace { .. } => Ok(()),
                other => Err(other),
            })
            .unwrap();
    }
}

#[test]
fn kruskal_looks_at_every_wall_by_weight_and_refuses_those_within_a_set() {
    let trace = Trace::new(&blueprint("kruskal", square(4), 1), None).unwrap();
    let decisions = &trace.steps[2..];
    assert_eq!(decisions.len(), 24);
    for (weight, (step, before)) in (1..).zip(decisions.iter().zip(&trace.steps[1..])) {
        assert!(step.words.contains(&format!(", weight {weight}: ")), "{step:?}");
        let cells = [&step.words[5..7], &step.words[8..10]];
        let share_a_set =
            before.state.split('}').any(|set| cells.iter().all(|cell| set.contains(cell)));
        assert_eq!(step.words.contains("both in set") && step.rule == 5, share_a_set, "{step:?}");
    }
}

#[test]
fn each_structure_is_shown_as_its_algorithm_keeps_it() {
    let steps = |name| Trace::new(&blueprint(name, square(4), 1), None).unwrap().steps;
    let pairs = |name| {
        Vec::from_iter(steps(name).windows(2).map(|pair| (pair[0].state.clone(), pair[1].clone())))
    };
    let counted = |name, start: &str, holds: &dyn Fn(&str, &str, &str) -> bool| {
        let mut found = pairs(name);
        found.retain(|(_, step)| step.words.starts_with(start));
        for (before, step) in &found {
            let subject = step.words[start.len()..].split(':').next().unwrap();
            assert!(holds(before, subject, &step.state), "{before} {step:?}");
        }
        found.len()
    };
    assert_eq!(counted("dfs", "back up to ", &|stack, top, _| stack.ends_with(top)), 15);
    let leaves =
        |frontier: &str, wall: &str, after: &str| frontier.contains(wall) && !after.contains(wall);
    assert_eq!(counted("prim", "wall ", &leaves), 24);
    assert!(counted("wilson", "walk to ", &|_, cell, walk| walk.ends_with(cell)) > 10);
    assert!(
        steps("wilson").iter().any(|step| step.rule == 3 && step.words.contains("erase the loop"))
    );
}

#[test]
fn a_solver_has_a_line_for_each_cell_examined_and_ends_with_its_route() {
    for &solver in Solver::ALL {
        let trace = Trace::new(&blueprint("prim", square(5), 2), Some(solver)).unwrap();
        let examined = trace.steps.iter().filter(|step| step.words.starts_with("examine")).count();
        assert_eq!(examined, solver.solve(&trace.maze).examined);
        let last = trace.steps.last().unwrap();
        assert!(last.words.starts_with("the route is A1 ") && last.words.ends_with(" E5"));
        assert_eq!(last.rule, solver.steps().len());
    }
}

#[test]
fn an_exercise_gives_no_answer_before_its_key() {
    for name in ["kruskal", "prim", "wilson", "eller", "backtracker"] {
        let text =
            Trace::new(&blueprint(name, square(3), 1), None).unwrap().text(true, None).unwrap();
        let (exercise, key) = text.split_once("Fill in").unwrap().1.split_once("## Key").unwrap();
        assert!(key.contains("opened") && exercise.contains("A1"));
        assert!(
            ["opened", "refused", "erase", "back up", "{"]
                .iter()
                .all(|word| !exercise.contains(word))
        );
    }
}

#[test]
fn a_trace_that_nobody_could_read_is_refused() {
    let too_long = |result: Result<(), Error>| matches!(result, Err(Error::LongTrace { .. }));
    assert!(too_long(Trace::new(&blueprint("prim", square(11), 1), None).map(drop)));
    let walk = Trace::new(&blueprint("aldous-broder", square(8), 1), None).unwrap();
    assert!(too_long(walk.write_strip(Format::Png, false, "", Vec::new())));
}
