//! Turns the text of the page's controls into maze-lab's requests.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::num::NonZeroU32;
use std::str::FromStr;

use anyhow::{Context, Result, anyhow, ensure};
use maze_algos::remodel::Rooms;
use maze_algos::solve::Solver;
use maze_algos::{Knob, Knobs, Recipe};
use maze_core::{AnyGrid, Layout, Point, Shape};
use maze_lab::resize::{self, Size};
use maze_lab::{Blueprint, Choice, Ends, Items, Lineup, Marking, Remodel, Shade};
use maze_render::{Look, Style, read};
use serde::Deserialize;

/// A browser gives WebAssembly 4 GB at most, and shows no picture of a much larger maze.
pub const MAX_CELLS: u64 = 2000 * 2000;

/// The controls that a large flood does without.
const NOT_FOR_LARGE: [&str; 11] = [
    "size",
    "levels",
    "wrap",
    "weave",
    "mask",
    "traps",
    "treasure",
    "rooms",
    "room-size",
    "sparse",
    "unicursal",
];

/// The text of each control, by its name. An empty one is not set.
#[derive(Deserialize)]
pub struct Settings(pub BTreeMap<String, String>);

/// Generators on one grid, and what was asked for in vain.
pub struct Cast {
    pub lineup: Lineup,
    pub unsuited: Vec<Recipe>,
    pub idle: Vec<&'static str>,
}

impl Settings {
    pub fn text(&self, name: &str) -> Option<&str> {
        let is_dropped = NOT_FOR_LARGE.contains(&name) && self.is_large();
        self.0.get(name).map(String::as_str).filter(|text| !text.trim().is_empty() && !is_dropped)
    }

    pub fn get<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>> {
        let parse = |text: &str| text.trim().parse().map_err(|error| anyhow!("{name}: {error}"));
        self.text(name).map(parse).transpose()
    }

    fn whole(&self, name: &str, least: u64, most: u64) -> Result<Option<u64>> {
        let number =
            self.get(name).ok().filter(|it| it.is_none_or(|n| (least..=most).contains(&n)));
        number.with_context(|| format!("{name}: use a whole number from {least} to {most}"))
    }

    fn one_of<T: Copy>(
        &self,
        name: &str,
        all: &[T],
        spelt: fn(T) -> &'static str,
    ) -> Result<Option<T>> {
        let names = || Vec::from_iter(all.iter().copied().map(spelt)).join(", ");
        let find = |text| all.iter().copied().find(|&choice| spelt(choice) == text);
        let find = |text| find(text).with_context(|| format!("{name}: use one of {}", names()));
        self.text(name).map(find).transpose()
    }

    /// Whether they are for a large flood, which spreads from the centre.
    fn is_large(&self) -> bool {
        self.0.contains_key("large")
    }

    fn grid(&self) -> Result<AnyGrid> {
        let shape: Shape = self.get("shape")?.unwrap_or_default();
        // Squares are drawn as pixels, and other shapes as far slower paths.
        let side = if !self.is_large() {
            30.0
        } else if shape.is_square() {
            500.0
        } else {
            180.0
        };
        let extent = Point::new(side, side);
        let size = self.get::<Size>("size")?.map(|size| shape.size(size.width, size.height));
        let size = size.transpose().context("size")?;
        let levels = self.whole("levels", 1, Layout::MAX_SIDE.into())?.unwrap_or(1) as u32;
        let wrap = self.get("wrap")?.unwrap_or_default();
        let layout = |(width, height)| {
            let layout = Layout { levels, wrap, ..Layout::new(shape, width, height) };
            ensure!(
                layout.places()? <= MAX_CELLS,
                "a maze of {} is too large for the page, which makes up to {MAX_CELLS} cells, such as 2000x2000; the maze command goes further",
                layout.describe()
            );
            Ok(layout)
        };
        let plain = layout(size.unwrap_or(shape.filling(extent)))?;
        let Some(text) = self.text("mask") else {
            let grid = AnyGrid::new(plain)?;
            return Ok(if size.is_none() { resize::sharing(grid, extent) } else { grid });
        };
        let mask = read::mask(text.as_bytes(), size).context("mask")?;
        let plain = layout((mask.width(), mask.height()))?;
        Ok(AnyGrid::new(Layout { mask: Some(mask), ..plain })?)
    }

    /// The generators that suit the grid, each with the knobs that it takes.
    pub fn cast(&self) -> Result<Cast> {
        let (weave, seed) = (self.get("weave")?, self.whole("seed", 0, u64::MAX)?.unwrap_or(1));
        let grid = maze_lab::woven(&self.grid()?, weave, seed).context("weave")?;
        let choices = self.text("algos").unwrap_or("all").split(',').map(str::parse);
        let asked = Choice::recipes(&choices.collect::<Result<Vec<_>, _>>()?, &[], &grid);
        let (mut recipes, mut unsuited): (Vec<Recipe>, Vec<Recipe>) =
            asked.into_iter().partition(|recipe| recipe.generator.suits(&grid));
        if recipes.is_empty() {
            // The first of them will say what it needs.
            recipes = std::mem::take(&mut unsuited);
        }
        let mut idle = Vec::from_iter(NOT_FOR_LARGE.into_iter().filter(|_| self.is_large()));
        let centre = self.is_large().then_some("center");
        for knob in Knob::ALL {
            let text = self.text(knob.name()).or(centre.filter(|_| knob == Knob::Start));
            let knobs = text.map(|text| format!("{knob}={text}").parse::<Knobs>());
            let knobs = knobs.transpose().context(knob)?.unwrap_or_default();
            let mut takers = recipes.iter_mut().filter(|it| it.generator.takes(knob)).peekable();
            idle.extend(takers.peek().is_none().then_some(knob.name()));
            takers.filter(|it| !it.knobs.has(knob)).for_each(|it| it.knobs.copy_from(&knobs, knob));
        }
        let mut blueprint = Blueprint::new(grid, recipes[0]);
        blueprint.mask_file = self.text("mask").map(|_| "mask.txt".into());
        (blueprint.weave, blueprint.seed) = (weave, seed);
        blueprint.items = Items { traps: self.get("traps")?, treasure: self.get("treasure")? };
        let size = self.get("room-size")?.unwrap_or_default();
        let count = self.whole("rooms", 0, MAX_CELLS)?.filter(|&count| count > 0);
        idle.extend(count.is_none().then_some("room-size"));
        blueprint.remodel = Remodel {
            rooms: count.map(|count| Rooms { count: count as u32, size }),
            sparse: self.get("sparse")?,
            unicursal: self.text("unicursal").is_some(),
        };
        blueprint.ends = Ends {
            entrance: self.get("entrance")?.or(centre.map(str::parse).transpose()?),
            exits: Vec::from_iter(self.get("exit")?),
            closed: self.text("closed").is_some(),
        };
        Ok(Cast { lineup: Lineup::new(&blueprint, &recipes)?, unsuited, idle })
    }

    /// The first generator's maze.
    pub fn blueprint(&self) -> Result<Blueprint> {
        Ok(self.cast()?.lineup[0].clone())
    }

    /// What is laid over a picture, and how it looks. What has nothing to act on is left out.
    pub fn looks(&self) -> Result<(Marking, Style)> {
        let look =
            if self.is_large() { Look::Flood } else { self.get("style")?.unwrap_or_default() };
        let shade = self.one_of("shade", Shade::ALL, Shade::name)?;
        let shade = shade.filter(|&shade| look != Look::Flood || shade != Shade::Distance);
        let has_route = self.text("solve").is_some() && !self.is_large();
        let mut marking =
            Marking { shade, highlight: self.get("highlight")?, ..Marking::default() }
                .solving(has_route);
        marking.solver = marking
            .solver
            .and(self.one_of("solver", Solver::ALL, Solver::name)?.or(marking.solver));
        let mut style = Style { look, ..Style::default() };
        if marking.is_shaded(look) {
            let cycle = self.whole("cycle", 2, u32::MAX.into())?;
            marking.cycle = cycle.and_then(|moves| NonZeroU32::new(moves as u32));
            style.palette.gradient = self.get("palette")?.unwrap_or_default();
        }
        Ok((marking, style))
    }
}
