//! The other generators: which one a submission resembles, and how many mazes tell them apart.

use maze_algos::statistics::{Sample, Turn, noncentrality};
use maze_algos::{GENERATORS, Recipe};
use maze_core::AnyGrid;

use super::fit::{Evidence, LEVEL, Search};
use super::hypothesis::{Rule, Source};
use super::references::{self, References};

/// Rules that textbooks give one name, though we have a name for each.
const NAMESAKES: &[&[&str]] = &[
    &["prim", "prim-cells", "prim-weighted", "growing-tree:pick=random"],
    &[
        "growing-tree",
        "growing-tree:pick=newest",
        "growing-tree:pick=random",
        "growing-tree:pick=oldest",
        "growing-tree:pick=3newest+random",
        "growing-tree:pick=newest+3random",
        "growing-tree:pick=newest+oldest",
        "growing-tree:pick=oldest+random",
    ],
];

/// The rules that pass as `recipe`, and those that only share its name.
pub(super) fn kin(recipe: Recipe, grid: &AnyGrid) -> (Vec<Rule>, Vec<Rule>) {
    let mut accepted = vec![Rule::of(recipe)];
    let Some(family) = NAMESAKES.iter().find(|family| family.contains(&recipe.generator.name))
    else {
        accepted.extend(Rule::variants(recipe, grid));
        return (accepted, Vec::new());
    };
    let recipes = family.iter().filter_map(|name| name.parse::<Recipe>().ok());
    let rules = recipes.flat_map(|each| Rule::variants(each, grid).chain([Rule::of(each)]));
    (accepted, rules.filter(|rule| *rule != Rule::of(recipe.without_start())).collect())
}

fn generators(grid: &AnyGrid) -> impl Iterator<Item = Rule> {
    let recipes = GENERATORS.iter().map(Recipe::new);
    recipes.filter(|recipe| recipe.check(grid).is_ok()).map(Rule::of)
}

/// What a submission resembles.
pub(super) struct Resemblance {
    /// There is at least one.
    pub rules: Vec<Rule>,
    /// Whether the mazes fit them all; if not, there is one, which is merely the nearest.
    pub fits: bool,
}

/// The rules among the generators and `namesakes` that the evidence fits, with namesakes first.
pub(super) fn resemblance(
    references: &mut References,
    evidence: &Evidence,
    (claimed, namesakes): (Rule, &[Rule]),
) -> Resemblance {
    const TRIED: usize = 4;
    let grid = evidence.grid;
    let others = generators(grid).filter(|rule| !namesakes.contains(rule));
    let mut rank = |(order, rule): (usize, Rule)| {
        let reference = references.get(&Source::usual(rule, grid), 1);
        let turns =
            Turn::all(grid).filter(|turn| rule.recipe.generator.needs_rows() || !turn.transposes);
        (
            turns.map(|turn| evidence.excess(turn, &reference)).fold(f64::INFINITY, f64::min),
            order,
            rule,
        )
    };
    let mut ranked: Vec<_> =
        namesakes.iter().copied().chain(others).enumerate().map(&mut rank).collect();
    ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
    ranked.truncate(TRIED);

    let fits = |&(_, _, rule): &(f64, usize, Rule)| {
        rule != claimed && Search::new(references, evidence).quickly(rule).is_some()
    };
    let fitting: Vec<_> = ranked.iter().copied().filter(fits).collect();
    let (fits, nearest) = (!fitting.is_empty(), fitting.first().unwrap_or(&ranked[0]).2);
    // Equals go by their order, so the name does not depend on chance.
    let nearest = references.get(&Source::usual(nearest, grid), 1);
    ranked.retain(|each| {
        !references.get(&Source::usual(each.2, grid), 1).moments.differs_from(&nearest.moments)
    });
    ranked.retain(|each| !fits || each.2 != claimed);
    ranked.sort_by_key(|each| (each.2 != claimed, each.1));
    let rules = ranked.iter().take(if fits { TRIED } else { 1 }).map(|each| each.2).collect();
    Resemblance { rules, fits }
}

/// The generator that is hardest to tell from another.
pub(super) struct Rival {
    pub rule: Rule,
    /// With fewer mazes than this, it would pass more than one time in five.
    pub least: usize,
    /// With so many, it would fail 99 times in 100.
    pub enough: usize,
}

/// The generator whose mazes differ least from those of `source`, but do differ.
pub(super) fn nearest_rival(references: &mut References, source: &Source) -> Option<Rival> {
    let (own, grid) = (references.get(source, 1), &source.grid);
    let mut gap = |rule: Rule| {
        let other = references.get(&Source::usual(rule, grid), 1);
        let by_chance = 1.0 / own.names.len() as f64 + 1.0 / other.names.len() as f64;
        let gap = (other.departure(Turn::NONE, &own) - own.gaussian.degrees) * by_chance;
        (gap > 0.0 && other.moments.differs_from(&own.moments)).then_some((gap, rule))
    };
    let others =
        generators(grid).filter(|rule| rule.recipe.generator != source.rule.recipe.generator);
    // Of rivals that are about as near, the first is named.
    let (gap, rule) =
        others.filter_map(&mut gap).reduce(|a, b| if b.0 < 0.8 * a.0 { b } else { a })?;
    let mazes_for = |power| {
        let needed = shift(&own, power);
        let is_enough = |&count: &usize| {
            let ours = references::size(source, references::bundle(count));
            gap / (1.0 / count as f64 + 1.0 / ours as f64) >= needed
        };
        // Round numbers: 10, 20, ... 100, 200, ...
        (1..5)
            .flat_map(|digits| (1..10).map(move |first| first * 10_usize.pow(digits)))
            .find(is_enough)
    };
    Some(Rival { rule, least: mazes_for(0.8)?, enough: mazes_for(0.99)? })
}

/// The squared departure from `reference`, in standard errors, that is caught with this `power`.
pub(super) fn shift(reference: &Sample, power: f64) -> f64 {
    // The test takes two looks at the features, which share its level.
    noncentrality(reference.gaussian.degrees.ceil() as u32, LEVEL / 2.0, power)
}
