//! Several generators on one blueprint.

use std::ops::Deref;
use std::str::FromStr;

use maze_algos::{GENERATORS, Knob, Knobs, Recipe};
use maze_core::AnyGrid;

use crate::blueprint::Blueprint;
use crate::error::Error;

/// One entry in a list of generators.
#[derive(Clone, Copy, Debug)]
pub enum Choice {
    /// Every built-in generator that suits the grid. It reads from `all`.
    All,
    /// This one.
    One(Recipe),
}

impl FromStr for Choice {
    type Err = maze_algos::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.trim().eq_ignore_ascii_case("all") {
            Ok(Self::All)
        } else {
            text.parse().map(Self::One)
        }
    }
}

impl Choice {
    /// The generators that `choices` stand for. With no choice, those of `usual` that suit `grid`.
    pub fn recipes(choices: &[Self], usual: &[&str], grid: &AnyGrid) -> Vec<Recipe> {
        let suited = GENERATORS.iter().filter(|generator| generator.suits(grid)).map(Recipe::new);
        let expand = |choice: &Self| match choice {
            Self::All => suited.clone().collect(),
            Self::One(recipe) => vec![*recipe],
        };
        match choices {
            [] => suited.filter(|recipe| usual.contains(&recipe.generator.name)).collect(),
            _ => choices.iter().flat_map(expand).collect(),
        }
    }
}

/// Blueprints that differ only in their recipes. There is at least one, and each can be made.
#[derive(Clone, Debug)]
pub struct Lineup(Vec<Blueprint>);

impl Lineup {
    /// The most generators side by side.
    pub const MOST: usize = 40;

    /// `blueprint` with each of `recipes` in place of its own.
    ///
    /// # Errors
    /// If there are none or too many, or one [cannot be made](Blueprint::check).
    pub fn new(blueprint: &Blueprint, recipes: &[Recipe]) -> Result<Self, Error> {
        Self::tuned(blueprint, recipes, &Knobs::default())
    }

    /// As [`new`](Self::new). Each of `knobs` goes to the recipes that take it and have not set it.
    ///
    /// # Errors
    /// As [`new`](Self::new), or if a knob would go to no recipe.
    pub fn tuned(blueprint: &Blueprint, recipes: &[Recipe], knobs: &Knobs) -> Result<Self, Error> {
        if !(1..=Self::MOST).contains(&recipes.len()) {
            return Err(Error::Generators { count: recipes.len(), least: 1, most: Self::MOST });
        }
        let mut recipes = recipes.to_vec();
        for knob in Knob::ALL.into_iter().filter(|&knob| knobs.has(knob)) {
            let generator = recipes[0].generator;
            let mut takers =
                recipes.iter_mut().filter(|recipe| recipe.generator.takes(knob)).peekable();
            takers.peek().ok_or_else(|| generator.knob_not_taken(knob))?;
            let free = takers.filter(|recipe| !recipe.knobs.has(knob));
            if free.map(|recipe| recipe.knobs.copy_from(knobs, knob)).count() == 0 {
                return Err(Error::KnobTwice(knob));
            }
        }
        let blueprint = Blueprint { grid: blueprint.grid_of(blueprint.seed)?, ..blueprint.clone() };
        let each = recipes.into_iter().map(|recipe| Blueprint { recipe, ..blueprint.clone() });
        let lineup = Self(each.collect());
        lineup.iter().try_for_each(Blueprint::check)?;
        Ok(lineup)
    }

    /// The grid that all share. If it is woven, it has the crossings of their seed.
    pub fn grid(&self) -> &AnyGrid {
        &self[0].grid
    }

    /// The seed that all share.
    pub fn seed(&self) -> u64 {
        self[0].seed
    }

    /// About how many bytes one maze takes at the peak, as for a [blueprint](Blueprint::peak_memory).
    ///
    /// # Errors
    /// If the grid cannot be built.
    pub fn peak_memory(&self, later: u64) -> Result<u64, Error> {
        self.iter().try_fold(0, |most, blueprint| Ok(blueprint.peak_memory(later)?.max(most)))
    }

    /// Changes each blueprint in a way that keeps it sound.
    pub(crate) fn changed(&self, change: impl Fn(&Blueprint) -> Blueprint) -> Self {
        Self(self.iter().map(change).collect())
    }
}

impl Deref for Lineup {
    type Target = [Blueprint];

    fn deref(&self) -> &[Blueprint] {
        &self.0
    }
}
