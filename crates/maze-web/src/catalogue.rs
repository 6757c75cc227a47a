//! The page's controls and its glossary, from the tables behind the command's help.

use std::collections::BTreeMap;

use maze_algos::measure::MEASURES;
use maze_algos::solve::Solver;
use maze_algos::{GENERATORS, Knob};
use maze_core::{Shape, Wrap};
use maze_lab::compare::USUAL_GENERATORS;
use maze_lab::{Blueprint, Highlight, Shade};
use maze_render::{Gradient, Look};
use serde::Serialize;

/// Anything that can be chosen.
#[derive(Clone, Serialize)]
pub struct Named {
    pub name: String,
    pub title: String,
    pub idea: String,
}

impl Named {
    pub fn new(name: &str, title: &str, idea: &str) -> Self {
        Self { name: name.into(), title: title.into(), idea: idea.into() }
    }

    /// Its title is its name, as a heading.
    fn plain(name: &str, idea: &str) -> Self {
        let (first, rest) = name.split_at(1);
        Self::new(name, &(first.to_uppercase() + &rest.replace('-', " ")), idea)
    }

    /// A generator with its settings.
    pub fn of(blueprint: &Blueprint) -> Self {
        let name = blueprint.recipe.without_start().to_string();
        Self::new(&name, &blueprint.title(), blueprint.texture())
    }
}

#[derive(Serialize)]
struct Control {
    #[serde(flatten)]
    named: Named,
    group: &'static str,
    kind: &'static str,
    choices: Vec<Named>,
    placeholder: &'static str,
}

impl Control {
    fn new(group: &'static str, kind: &'static str, name: &str, idea: &str) -> Self {
        Self { named: Named::plain(name, idea), group, kind, choices: Vec::new(), placeholder: "" }
    }

    fn hinted(self, placeholder: &'static str) -> Self {
        Self { placeholder, ..self }
    }

    fn titled(mut self, title: &str) -> Self {
        self.named.title = title.into();
        self
    }

    fn of<T: Copy>(mut self, all: &[T], choice: fn(T) -> Named) -> Self {
        self.choices.extend(all.iter().copied().map(choice));
        self
    }

    fn or_none(self) -> Self {
        self.of(&[()], |()| Named::new("", "None", ""))
    }

    fn switch(group: &'static str, name: &str, idea: &str) -> Self {
        Self::new(group, "switch", name, idea).of(&["on"], bare)
    }
}

fn bare(name: impl ToString) -> Named {
    Named::plain(&name.to_string(), "")
}

fn looks() -> [Control; 3] {
    [
        Control::new("look", "buttons", "style", "What a picture draws")
            .of(Look::ALL, |look| Named::plain(look.name(), look.idea())),
        Control::new(
            "look",
            "switch",
            "shade",
            "Colour the cells by their distance from the entrance",
        )
        .titled("Shading")
        .of(&[Shade::Distance.name()], bare),
        Control::switch("look", "solve", "Show the route from the entrance to the exit")
            .titled("Route"),
    ]
}

fn knob(knob: Knob) -> Control {
    let (kind, placeholder) = match knob {
        Knob::Horizontal | Knob::Straight => ("share", "50%"),
        Knob::Braid => ("share", "0%"),
        _ => ("text", ""),
    };
    Control::new("knobs", kind, knob.name(), knob.idea()).hinted(placeholder)
}

fn engine_controls() -> impl Iterator<Item = Control> {
    let new = Control::new;
    let place = "X,Y, center, random or farthest";
    let solver = |it: Solver| Named::new(it.name(), it.title(), it.idea());
    let controls = [
        new("grid", "menu", "shape", "The shape of the cells").of(Shape::ALL, bare),
        new("grid", "text", "size", "Columns and rows as 40x25, or one number; rings for polar")
            .hinted("auto"),
        new("grid", "text", "seed", "The same seed gives the same maze"),
        new("more", "text", "levels", "Floors, joined by stairs").hinted("1"),
        new("more", "menu", "wrap", "Join opposite borders").of(Wrap::ALL, bare),
        new("more", "share", "weave", "Let passages cross over and under").hinted("0%"),
        new("more", "text", "entrance", place).hinted("top left"),
        new("more", "text", "exit", place).hinted("far away"),
        new("more", "share", "traps", "Put a trap in this share of the cells").hinted("0%"),
        new("more", "share", "treasure", "Put treasure in this share of the cells").hinted("0%"),
        new("more", "text", "rooms", "Open so many rooms, joined by the maze").hinted("0"),
        new("more", "text", "room-size", "The least and the most cells along a room's side")
            .hinted("3..6"),
        new(
            "more",
            "share",
            "sparse",
            "Remove this share of the cells, from the dead ends inwards",
        )
        .hinted("0%"),
        Control::switch("more", "unicursal", "One path through every cell, without a fork"),
        new("more", "lines", "mask", "An outline in text: # is inside")
            .hinted("######\n##..##\n######"),
        Control::switch("more", "closed", "Keep the outer wall shut, and mark the ends instead"),
        new("colours", "menu", "palette", "The colours of a flood or of shading")
            .of(Gradient::ALL, |it| Named::plain(it.name(), it.idea())),
        new("colours", "text", "cycle", "Repeat the palette every so many moves").hinted("never"),
        new(
            "colours",
            "menu",
            "shade",
            "Colour by distance, or in the order that the solver examined",
        )
        .titled("Shade by")
        .or_none()
        .of(Shade::ALL, |shade| bare(shade.name())),
        new("colours", "menu", "highlight", "Mark these cells").or_none().of(Highlight::ALL, bare),
        new("colours", "menu", "solver", "Find the route by this method").of(Solver::ALL, solver),
        new("reading", "menu", "claim", "A file of many mazes is checked against its odds")
            .titled("Generator to check")
            .of(&Vec::from_iter(GENERATORS), |it| Named::new(it.name, it.title, it.idea)),
        new(
            "reading",
            "text",
            "wall",
            "The symbols or the colour of walls, if the file does not tell",
        ),
        new("reading", "text", "floor", "The symbols or the colour of the floor"),
        new("reading", "text", "from", place).titled("Entrance").hinted("as in the file"),
        new("reading", "text", "to", place).titled("Exit").hinted("as in the file"),
    ];
    controls.into_iter().chain(Knob::ALL.map(knob))
}

/// What the page needs before any answer.
#[derive(Serialize)]
pub struct Catalogue {
    has_engine: bool,
    generators: Vec<Named>,
    controls: Vec<Control>,
    defaults: BTreeMap<String, String>,
    glossary: Vec<Named>,
    command: String,
}

impl Catalogue {
    pub fn live() -> Self {
        let generators = GENERATORS.iter().map(|it| Named::new(it.name, it.title, it.idea));
        let controls = looks().into_iter().chain(engine_controls()).collect();
        let mut catalogue = Self::new(generators.collect(), controls, &USUAL_GENERATORS.join(","));
        catalogue.defaults.insert("seed".into(), "1".into());
        Self { has_engine: true, ..catalogue }
    }

    pub fn recorded(generators: Vec<Named>, command: &str) -> Self {
        Self { command: command.into(), ..Self::new(generators, looks().into(), "all") }
    }

    fn new(generators: Vec<Named>, controls: Vec<Control>, algos: &str) -> Self {
        let menus = controls.iter().filter(|control| matches!(control.kind, "menu" | "buttons"));
        let firsts = menus.map(|menu| (&*menu.named.name, &*menu.choices[0].name));
        let defaults = firsts.chain([("algos", algos), ("shade", Shade::Distance.name())]);
        let defaults = defaults.map(|(name, value)| (name.into(), value.into())).collect();
        let terms = [
            Named::plain(
                "braid",
                "To open a share of the dead ends, which makes loops and so more than one route",
            ),
            Named::plain(
                "frontier",
                "The cells that lie next to those already reached, and wait their turn",
            ),
            Named::plain(
                "exponent",
                "How fast the route grows with the side: 1 is like a straight line, 2 like the area",
            ),
        ];
        let measures = MEASURES.iter().map(|it| Named::new(it.key, it.title, it.idea));
        let glossary = measures.chain(terms).collect();
        Self { has_engine: false, generators, controls, defaults, glossary, command: String::new() }
    }
}
