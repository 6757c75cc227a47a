//! Prints a description as the command that makes the same thing again.
//!
//! This is the one place below the front ends that knows how an option is spelt.

use std::ffi::OsStr;
use std::fmt;
use std::path::Path;

use maze_algos::solve::Solver;
use maze_algos::{Knobs, Recipe};
use maze_core::{Shape, Wrap};
use maze_render::{Look, Palette, Style};

use crate::blueprint::{Blueprint, Items};
use crate::compare::comparison::{Comparison, View};
use crate::ends::Ends;
use crate::lineup::{Choice, Lineup};
use crate::marking::Marking;
use crate::remodel::Remodel;
use crate::resize::Size;

/// A command line in the making, quoted so that bash runs it as it stands. The default is plain `maze`.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Remake(String);

impl fmt::Display for Remake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "maze{}", self.0)
    }
}

impl Remake {
    /// A subcommand, such as `solve`.
    pub fn of(command: &str) -> Self {
        Self(format!(" {command}"))
    }

    /// The command that makes a comparison's figures.
    pub fn comparison(comparison: &Comparison) -> Self {
        let Comparison {
            lineup,
            view,
            runs,
            is_size_chosen,
            palette,
            cycle,
            rows,
            is_slide,
            outside,
        } = comparison;
        let rows: Vec<&str> = rows.iter().map(|row| row.name()).collect();
        Self::of("compare")
            .with_some("view", Some(view.name()).filter(|_| *view != View::default()))
            .with_some("runs", Some(runs).filter(|&&runs| runs != view.usual_runs()))
            .generators(lineup, *is_size_chosen)
            .with_some("rows", Some(rows.join(",")).filter(|rows| !rows.is_empty()))
            .with_some("sample", outside.as_ref().map(|outside| outside.name()))
            .switch("slide", *is_slide)
            .palette(palette)
            .with_some("cycle", *cycle)
    }

    /// Adds all that decides one maze.
    pub fn blueprint(self, blueprint: &Blueprint) -> Self {
        let Recipe { generator, knobs } = &blueprint.recipe;
        self.with("algo", generator.name).design(blueprint, [true; 2], knobs)
    }

    /// Adds all that decides the mazes of a book, of which `blueprint` is one.
    pub fn book(self, blueprint: &Blueprint, shapes: &[Shape], size: Option<Size>) -> Self {
        let (Recipe { generator, knobs }, shapes) = (&blueprint.recipe, shapes.iter());
        self.with("algo", generator.name)
            .with("shapes", Vec::from_iter(shapes.map(|shape| shape.name())).join(","))
            .with_some("size", size)
            .design(blueprint, [false; 2], knobs)
    }

    /// Adds all that decides the mazes of several generators.
    pub fn lineup(self, lineup: &Lineup) -> Self {
        if let [one] = &lineup[..] { self.blueprint(one) } else { self.generators(lineup, true) }
    }

    fn generators(self, lineup: &Lineup, has_size: bool) -> Self {
        // A start cannot follow a name, since commas part the list.
        let recipes = Vec::from_iter(lineup.iter().map(|each| each.recipe.without_start()));
        let names = match recipes == Choice::recipes(&[Choice::All], &[], lineup.grid()) {
            true => vec!["all".into()],
            false => Vec::from_iter(recipes.iter().map(Recipe::to_string)),
        };
        let knobs = Knobs {
            start: lineup.iter().find_map(|each| each.recipe.knobs.start),
            ..Knobs::default()
        };
        self.with("algos", names.join(",")).design(&lineup[0], [has_size, true], &knobs)
    }

    fn design(
        self,
        blueprint: &Blueprint,
        [has_size, has_shape]: [bool; 2],
        knobs: &Knobs,
    ) -> Self {
        let Remodel { rooms, sparse, unicursal } = blueprint.remodel;
        let (layout, wording) = (blueprint.grid.layout(), blueprint.wording.as_ref());
        let remake = self
            .with_some("size", has_size.then(|| layout.size_text()))
            .with_some(
                "shape",
                Some(layout.shape)
                    .filter(|it| has_shape && ![Shape::Square, Shape::Weave].contains(it)),
            )
            .with_some("weave", blueprint.weave)
            .with_some("levels", Some(layout.levels).filter(|&levels| levels > 1))
            .with_some("wrap", Some(layout.wrap).filter(|&wrap| wrap != Wrap::default()));
        remake
            .with_file("mask", blueprint.mask_file.as_deref())
            .with_some("text", wording.map(|wording| &wording.text))
            .with_file("font", wording.and_then(|wording| wording.font_file.as_deref()))
            .with("seed", blueprint.seed)
            .with_some("start", knobs.start)
            .with_some("horizontal", knobs.horizontal)
            .with_some("straight", knobs.straight)
            .with_some("pick", knobs.pick)
            .with_some("braid", knobs.braid)
            .with_some("rooms", rooms.map(|rooms| rooms.count))
            .with_some("room-size", rooms.map(|it| it.size).filter(|&it| it != Default::default()))
            .with_some("sparse", sparse)
            .switch("unicursal", unicursal)
            .ends(&wording.map_or(blueprint.ends.clone(), |it| it.named(&blueprint.ends)))
            .items(&blueprint.items)
    }

    /// Adds the ends that were named.
    pub fn ends(self, ends: &Ends) -> Self {
        let remake = self.with_some("entrance", ends.entrance);
        ends.exits
            .iter()
            .fold(remake, |remake, exit| remake.with("exit", exit))
            .switch("closed", ends.closed)
    }

    /// Adds the traps and the treasure.
    pub fn items(self, items: &Items) -> Self {
        self.with_some("traps", items.traps).with_some("treasure", items.treasure)
    }

    /// Adds the route, the shading and the highlight.
    pub fn marking(self, marking: &Marking) -> Self {
        self.switch("solve", marking.solver == Some(Solver::default())).method(marking)
    }

    /// As [`marking`](Self::marking), for a command that finds a route in any case.
    pub fn method(self, Marking { solver, shade, cycle, highlight }: &Marking) -> Self {
        self.with_some(
            "solver",
            solver.filter(|&solver| solver != Solver::default()).map(Solver::name),
        )
        .with_some("shade", shade.map(|shade| shade.name()))
        .with_some("cycle", *cycle)
        .with_some("highlight", *highlight)
    }

    /// Adds a picture's look, sizes and colours.
    pub fn style(self, style: &Style) -> Self {
        self.with_some("style", Some(style.look).filter(|&look| look != Look::default()))
            .with_some("cell-size", style.cell_size)
            .with_some("wall-size", style.wall_size)
            .palette(&style.palette)
    }

    /// Adds the colours that are not the usual ones.
    pub fn palette(self, palette: &Palette) -> Self {
        let usual = Palette::default();
        let unless = |colour, usual| (colour != usual).then_some(colour);
        self.with_some("wall-color", unless(palette.wall, usual.wall))
            .with_some("floor-color", unless(palette.floor, usual.floor))
            .with_some("floor-color", palette.is_clear.then_some("transparent"))
            .with_some("route-color", unless(palette.route, usual.route))
            .with_some("river-color", unless(palette.river, usual.river))
            .with_some("palette", Some(palette.gradient).filter(|&it| it != usual.gradient))
    }

    /// Adds a file to read. Pictures get passed on, so an absolute path is cut down to the name.
    pub fn file(self, path: &Path) -> Self {
        let path = path.file_name().filter(|_| path.is_absolute()).map_or(path, Path::new);
        let looks_like_option =
            path != "-" && path.as_os_str().as_encoded_bytes().starts_with(b"-");
        let path = Path::new(if looks_like_option { "." } else { "" }).join(path);
        Self(format!("{} {}", self.0, quoted(path.as_os_str())))
    }

    /// Adds an option that names a [file](Self::file), if there is one.
    pub fn with_file(self, name: &str, path: Option<&Path>) -> Self {
        path.into_iter().fold(self, |remake, path| remake.switch(name, true).file(path))
    }

    /// Adds an option that has a value.
    pub fn with(self, name: &str, value: impl ToString) -> Self {
        let value = value.to_string();
        let joint = if value.starts_with('-') { '=' } else { ' ' };
        Self(format!("{} --{name}{joint}{}", self.0, quoted(value.as_ref())))
    }

    /// Adds an option if it has a value.
    pub fn with_some(self, name: &str, value: Option<impl ToString>) -> Self {
        value.into_iter().fold(self, |remake, value| remake.with(name, value))
    }

    /// Adds an option that has no value, if it `is_on`.
    pub fn switch(self, name: &str, is_on: bool) -> Self {
        if is_on { Self(format!("{} --{name}", self.0)) } else { self }
    }
}

/// One word of bash. Only what is known to be harmless goes bare.
fn quoted(word: &OsStr) -> String {
    let is_bare = |symbol: char| symbol.is_ascii_alphanumeric() || "%+,-./:=@_".contains(symbol);
    match word.to_str().filter(|text| !text.contains(char::is_control)) {
        Some(text) if !text.is_empty() && text.chars().all(is_bare) => text.into(),
        Some(text) => format!("'{}'", text.replace('\'', r"'\''")),
        None => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
    }
}
