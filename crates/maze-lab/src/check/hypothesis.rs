//! The many things that a right program may be: a rule, a start and a way round.

use std::fmt;

use maze_algos::statistics::Turn;
use maze_algos::variants::{VARIANTS, Variant};
use maze_algos::{Knob, Recipe};
use maze_core::{AnyGrid, Cell, Grid, Maze, Side};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// A generator by our rule, or by another textbook's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Rule {
    pub recipe: Recipe,
    pub variant: Option<&'static Variant>,
}

impl Rule {
    pub fn of(recipe: Recipe) -> Self {
        Self { recipe, variant: None }
    }

    /// The other textbooks' rules that go by the name of `recipe`.
    pub fn variants(recipe: Recipe, grid: &AnyGrid) -> impl Iterator<Item = Self> + use<> {
        let is_plain = recipe.without_start() == Recipe::new(recipe.generator)
            && matches!(grid, AnyGrid::Square(_));
        let named =
            VARIANTS.iter().filter(move |each| is_plain && each.of == recipe.generator.name);
        named.map(move |variant| Self { recipe, variant: Some(variant) })
    }

    pub fn has_free_start(self) -> bool {
        self.recipe.generator.takes(Knob::Start) && self.recipe.knobs.start.is_none()
    }

    /// Whether turning the start only turns the mazes, which spares simulating most starts.
    pub fn is_even(self) -> bool {
        let Recipe { generator, knobs } = self.recipe;
        let has_order = generator.needs_rows() || generator.name == "hunt-and-kill";
        !has_order && knobs.horizontal.is_none() && knobs.start.is_none()
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.recipe)?;
        self.variant.map_or(Ok(()), |variant| write!(f, " ({})", variant.words))
    }
}

/// Where a program begins to carve.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Start {
    /// As the recipe has it: at random, unless it names a cell.
    Usual,
    AnyCorner,
    AnyBorder,
    Along(Side),
    At(Cell),
}

/// One way to make mazes that is right.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Source {
    pub rule: Rule,
    pub grid: AnyGrid,
    pub start: Start,
}

impl Source {
    pub fn usual(rule: Rule, grid: &AnyGrid) -> Self {
        Self { rule, grid: grid.clone(), start: Start::Usual }
    }

    /// What makes the maze of a seed. The recipe must suit the grid.
    pub fn maker(&self) -> impl Fn(u64) -> Maze + Sync + '_ {
        let Self { rule, grid, start } = self;
        let may_start = |&cell: &Cell| match *start {
            Start::Usual => false,
            Start::AnyCorner => grid.outer_sides(cell).has_several(),
            Start::AnyBorder => !grid.outer_sides(cell).is_empty(),
            Start::Along(side) => grid.outer_sides(cell).contains(side),
            Start::At(only) => cell == only,
        };
        let starts: Vec<Cell> = grid.cells().filter(may_start).collect();
        move |seed| {
            let mut recipe = rule.recipe;
            if !starts.is_empty() {
                let pick = Xoshiro256PlusPlus::seed_from_u64(!seed).random_range(0..starts.len());
                recipe.knobs.start = Some(grid.coord(starts[pick]).into());
            }
            match (rule.variant, grid) {
                (Some(variant), AnyGrid::Square(square)) => variant.generate(
                    *square,
                    recipe.knobs.start.and_then(|at| at.cell(grid).ok()?),
                    seed,
                ),
                _ => recipe.generate(grid, seed).expect("the recipe was checked on this grid"),
            }
        }
    }
}

/// What a submission was tested against. It prints as the rule and the start.
#[derive(Clone, Debug, PartialEq)]
pub struct Hypothesis {
    pub(super) source: Source,
    /// What makes the submission's mazes face as the source's do.
    pub(super) turn: Turn,
}

impl Hypothesis {
    /// `recipe` as it stands, which must suit `grid`.
    pub(super) fn usual(recipe: Recipe, grid: &AnyGrid) -> Self {
        Self { source: Source::usual(Rule::of(recipe), grid), turn: Turn::NONE }
    }

    /// The mazes of these seeds that a right program makes, facing as the submission's do.
    pub fn mazes(&self, seeds: std::ops::Range<u64>) -> impl Iterator<Item = Maze> + '_ {
        seeds.map(self.source.maker()).map(|maze| self.turn.inverse().maze(&maze))
    }
}

impl fmt::Display for Hypothesis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Source { rule, grid, start }, back) = (&self.source, self.turn.inverse());
        write!(f, "{rule}")?;
        match *start {
            Start::Usual => Ok(()),
            Start::AnyCorner => f.write_str(" from a random corner"),
            Start::AnyBorder => f.write_str(" from a random cell of the border"),
            Start::Along(_) => f.write_str(" from a random cell of one side"),
            Start::At(cell) => write!(f, " from {}", back.grid(grid).coord(back.cell(grid, cell))),
        }
    }
}
