//! Looks for the right program that a submission fits best.
//!
//! A submission fails only if it fails against every rule, start and way round that is tried. Each
//! test is exact, so trying more of them can only make a false failure rarer. A quick estimate ranks
//! them, and the exact test is spent on the best.

use std::sync::Arc;

use maze_algos::statistics::{Sample, Turn};
use maze_core::{AnyGrid, Cell, Grid, Id, Maze, Side};

use super::hypothesis::{Hypothesis, Rule, Source, Start};
use super::references::{References, bundle};

/// A submission fails at this p-value or below. It leaves a margin under one time in a thousand.
pub const LEVEL: f64 = 0.0002;
/// With a better p-value than this, the search for another start or rule ends.
pub(super) const GOOD_FIT: f64 = 0.01;
/// So many standard deviations above chance, the quick estimate leaves no hope for the exact test.
const HOPELESS: f64 = 7.0;

/// Perfect mazes on one grid.
pub(super) struct Evidence<'a> {
    pub mazes: &'a [Maze],
    pub grid: &'a AnyGrid,
    pub sample: Sample,
}

impl<'a> Evidence<'a> {
    pub fn new(mazes: &'a [Maze]) -> Self {
        let grid = mazes[0].grid();
        Self { mazes, grid, sample: Sample::of(grid, mazes, bundle(mazes.len())) }
    }

    /// How many standard deviations further from `reference` the mazes lie than chance puts them.
    pub fn excess(&self, turn: Turn, reference: &Sample) -> f64 {
        let degrees = reference.gaussian.degrees.max(1.0);
        (self.sample.departure(turn, reference) - degrees) / (2.0 * degrees).sqrt()
    }

    pub fn names(&self, turn: Turn) -> Vec<u64> {
        self.mazes.iter().map(|maze| Sample::name(&turn.maze(maze))).collect()
    }
}

/// A hypothesis, and how well the submission fits it.
#[derive(Clone)]
pub(super) struct Fit {
    pub hypothesis: Hypothesis,
    pub reference: Arc<Sample>,
    pub excess: f64,
    /// The p-values of the features and, where any maze came up twice, of whole mazes.
    pub tested: Option<(f64, Option<f64>)>,
}

impl Fit {
    /// Of both tests together, by Bonferroni's rule.
    pub fn p(&self) -> f64 {
        match self.tested {
            Some((features, Some(whole))) => (2.0 * features.min(whole)).min(1.0),
            Some((features, None)) => features,
            None => 0.0,
        }
    }

    fn test(&mut self, evidence: &Evidence) {
        let (turn, reference) = (self.hypothesis.turn, &self.reference);
        self.tested.get_or_insert_with(|| {
            let whole = match (reference.repeats(), evidence.sample.repeats()) {
                (0, 0) => None,
                (0, _) => Some(reference.p_of_whole_mazes(&evidence.sample.names)),
                _ => Some(reference.p_of_whole_mazes(&evidence.names(turn))),
            };
            (evidence.sample.p_of_features(turn, reference), whole)
        });
    }
}

pub(super) struct Search<'a> {
    references: &'a mut References,
    evidence: &'a Evidence<'a>,
    /// The best first.
    fits: Vec<Fit>,
}

impl<'a> Search<'a> {
    pub fn new(references: &'a mut References, evidence: &'a Evidence<'a>) -> Self {
        Self { references, evidence, fits: Vec::new() }
    }

    /// The fit of `rule` from one of the usual starts, if there is a good one.
    pub fn quickly(mut self, rule: Rule) -> Option<Fit> {
        self.add(rule, |_| vec![Start::Usual]);
        self.after(&[Self::add_usual_starts], rule)
    }

    /// The best fit among `rules`, of which the first is tried first. It has been tested.
    pub fn thoroughly(mut self, rules: &[Rule]) -> Fit {
        self.widen(rules).unwrap_or_else(|| self.last_resort())
    }

    /// Tries ever rarer programs, until one fits well.
    fn widen(&mut self, rules: &[Rule]) -> Option<Fit> {
        self.add(rules[0], |_| vec![Start::Usual]);
        if let Some(fit) = self.after(&[Self::add_usual_starts], rules[0]) {
            return Some(fit);
        }
        rules.iter().for_each(|&rule| self.add(rule, |_| vec![Start::Usual]));
        let ranked = self.best_rules();
        let likeliest = self.after(&[Self::add_usual_starts, Self::add_odd_cells], ranked[0]);
        if let Some(fit) = likeliest
            .or_else(|| ranked.iter().find_map(|&rule| self.after(&[Self::add_usual_starts], rule)))
        {
            return Some(fit);
        }
        let steps = [Self::add_odd_cells, Self::add_random_starts, Self::climb];
        self.best_rules().into_iter().take(2).find_map(|rule| self.after(&steps, rule))
    }

    /// Adds starts to `rule` by each of `steps` in turn, until there is a good fit.
    fn after(&mut self, steps: &[fn(&mut Self, Rule)], rule: Rule) -> Option<Fit> {
        steps.iter().find_map(|step| {
            if self.heeds_start(rule) {
                step(self, rule);
            }
            self.good_fit()
        })
    }

    fn good_fit(&mut self) -> Option<Fit> {
        let best = self.fits.first_mut().filter(|best| best.excess < HOPELESS)?;
        best.test(self.evidence);
        (best.p() > GOOD_FIT).then(|| best.clone())
    }

    /// The estimate may misjudge a rare feature, so the exact test has the last word on the best few.
    fn last_resort(mut self) -> Fit {
        const SOURCES: usize = 3;
        const MOST_TESTS: usize = 24;
        let (mut refuted, mut tests) = (Vec::new(), 0);
        for fit in &mut self.fits {
            let is_vain = !refuted.is_empty() && fit.excess > 4.0 * HOPELESS;
            if is_vain || refuted.len() == SOURCES || tests == MOST_TESTS {
                break;
            } else if !refuted.contains(&fit.hypothesis.source) {
                fit.test(self.evidence);
                tests += 1;
                match fit.tested {
                    _ if fit.p() > GOOD_FIT => break,
                    // Whole mazes may tell one way round from another where the features cannot.
                    Some((features, Some(_)))
                        if features > LEVEL && fit.reference.is_exhaustive() => {}
                    _ => refuted.push(fit.hypothesis.source.clone()),
                }
            }
        }
        let better =
            |best: Fit, next: Fit| if next.p() > best.p().max(LEVEL) { next } else { best };
        self.fits.into_iter().reduce(better).expect("the first rule was tried")
    }

    fn best_rules(&self) -> Vec<Rule> {
        let mut rules = Vec::new();
        for rule in self.fits.iter().map(|fit| fit.hypothesis.source.rule) {
            if !rules.contains(&rule) {
                rules.push(rule);
            }
        }
        rules
    }

    fn reference(&mut self, source: &Source) -> Arc<Sample> {
        self.references.get(source, bundle(self.evidence.mazes.len()))
    }

    /// Ranks `rule` every way round, from each of the `starts` on the grid that way round.
    fn add(&mut self, rule: Rule, starts: impl Fn(Turn) -> Vec<Start>) {
        let own = self.evidence.grid;
        for turn in Turn::all(own) {
            let grid = turn.grid(own);
            if (rule.is_even() && grid != *own) || rule.recipe.check(&grid).is_err() {
                continue;
            }
            for start in starts(turn) {
                let hypothesis =
                    Hypothesis { source: Source { rule, grid: grid.clone(), start }, turn };
                if !self.fits.iter().any(|fit| fit.hypothesis == hypothesis) {
                    let reference = self.reference(&hypothesis.source);
                    let excess = self.evidence.excess(turn, &reference);
                    self.fits.push(Fit { hypothesis, reference, excess, tested: None });
                }
            }
        }
        self.fits.sort_by(|a, b| a.excess.total_cmp(&b.excess));
    }

    /// Ranks `rule` from each of these cells of the submission's grid. `only` limits the ways round.
    fn add_cells(&mut self, rule: Rule, cells: &[Cell], only: Option<Turn>) {
        let grid = self.evidence.grid;
        // Of the cells that are alike but for a turn, an even rule needs only the first.
        let images = |cell| {
            let turns = Turn::all(grid).filter(|turn| turn.grid(grid) == *grid);
            turns.map(move |turn| turn.cell(grid, cell))
        };
        self.add(rule, |turn| {
            let wanted = |&(cell, turned): &(Cell, Cell)| match rule.is_even() {
                true => images(cell).min() == Some(turned),
                false => only.is_none_or(|only| only == turn),
            };
            let turned = cells.iter().map(|&cell| (cell, turn.cell(grid, cell)));
            turned.filter(wanted).map(|(_, turned)| Start::At(turned)).collect()
        });
    }

    /// Some generators take a start, and have the same odds from any.
    fn heeds_start(&mut self, rule: Rule) -> bool {
        let grid = self.evidence.grid;
        let from = |start| Source { rule, grid: grid.clone(), start };
        let corner = Start::At(grid.nth(0).unwrap_or_default());
        rule.has_free_start() && {
            let usual = self.reference(&from(Start::Usual));
            usual.moments.differs_from(&self.reference(&from(corner)).moments)
        }
    }

    /// Each corner and each middle cell; on a tiny grid, every cell.
    fn add_usual_starts(&mut self, rule: Rule) {
        let grid = self.evidence.grid;
        let ends = [grid.nth(0).unwrap_or_default(), grid.centre(0)];
        let turns = Turn::all(grid).filter(|turn| !turn.transposes);
        let cells: Vec<Cell> = match grid.cell_count() {
            ..=16 => grid.cells().collect(),
            _ => turns.flat_map(|turn| ends.map(|cell| turn.cell(grid, cell))).collect(),
        };
        self.add_cells(rule, &cells, None);
    }

    fn add_random_starts(&mut self, rule: Rule) {
        let sides =
            (0..if rule.is_even() { 2 } else { 4 }).map(|side| Start::Along(Side::new(side)));
        self.add(rule, |_| sides.clone().chain([Start::AnyCorner, Start::AnyBorder]).collect());
    }

    fn best(&self, rule: Rule, suits: impl Fn(Start) -> bool) -> Option<&Fit> {
        let is_wanted = |source: &Source| source.rule == rule && suits(source.start);
        self.fits.iter().find(|fit| is_wanted(&fit.hypothesis.source))
    }

    /// A fixed start has more or fewer passages than the same cell has otherwise.
    fn add_odd_cells(&mut self, rule: Rule) {
        let Some(usual) = self.best(rule, |start| start == Start::Usual) else { return };
        let (grid, Hypothesis { source, turn }) = (self.evidence.grid, &usual.hypothesis);
        let passages = |sample: &Sample, grid: &AnyGrid, cell| -> f64 {
            grid.sides(cell).map(|side| sample.open[grid.wall(cell, side).index()]).sum()
        };
        let oddness = |cell| {
            let expected = passages(&usual.reference, &source.grid, turn.cell(grid, cell));
            ((passages(&self.evidence.sample, grid, cell) - expected).abs(), cell)
        };
        let mut cells: Vec<(f64, Cell)> = grid.cells().map(oddness).collect();
        cells.sort_by(|a, b| b.0.total_cmp(&a.0));
        let oddest: Vec<Cell> = cells.iter().take(2).map(|&(_, cell)| cell).collect();
        self.add_cells(rule, &oddest, None);
    }

    /// Moves the best fixed start, in ever smaller steps, for as long as that makes it fit better.
    fn climb(&mut self, rule: Rule) {
        let grid = self.evidence.grid;
        let mut step = (grid.layout().width.max(grid.layout().height) / 4).max(1) as i32;
        let best = |search: &Self| {
            let fit = search.best(rule, |start| matches!(start, Start::At(_)))?;
            let Hypothesis { source: Source { grid, start: Start::At(cell), .. }, turn } =
                &fit.hypothesis
            else {
                return None;
            };
            Some((turn.inverse().cell(grid, *cell), *turn, fit.excess))
        };
        while let Some((cell, turn, excess)) = best(self).filter(|_| step > 0) {
            let at = grid.coord(cell);
            let moved =
                |(x, y)| grid.get((at.x.checked_add_signed(x)?, at.y.checked_add_signed(y)?, at.z));
            let around =
                [(step, 0), (-step, 0), (0, step), (0, -step)].into_iter().filter_map(moved);
            self.add_cells(rule, &around.collect::<Vec<_>>(), Some(turn));
            // A gain that the references' own chance may bring is no reason to wander on.
            if best(self).is_none_or(|new| excess - new.2 < 0.1 * excess.max(5.0)) {
                step /= 2;
            }
        }
    }
}
