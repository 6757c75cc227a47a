//! Chooses the mazes of a book: shapes take turns, and effort rises steadily from each to the next.
//!
//! Effort grows as a power of the size, but another for each shape. So each shape is measured at
//! the easy and the hard end, and then gets the size at which it meets its page's aim.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fmt;
use std::str::FromStr;

use maze_core::{ParseError, Shape};
use maze_render::sheet::Puzzle;

use crate::batches::{self, Progress};
use crate::blueprint::Blueprint;
use crate::error::Error;
use crate::puzzles::{Difficulty, Sample, Trial, seeds};
use crate::unique::{Seen, fingerprint};

/// So many mazes are tried for each page, and up to eight times as many until one meets its aim.
const TRIES: usize = 64;

/// One level of difficulty, or a range such as `easy..hard`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    /// That of the first puzzle.
    pub first: Difficulty,
    /// That of the last.
    pub last: Difficulty,
}

impl Span {
    /// Whether the last puzzle is to be harder than the first.
    pub fn rises(self) -> bool {
        self.first < self.last
    }

    /// Where puzzle `number` of `count` lies between easy, which is 0, and hard, which is 1.
    fn share(self, number: usize, count: usize) -> f64 {
        let [first, last] = [self.first, self.last].map(|level| f64::from(level as u8) / 2.0);
        first + (last - first) * number as f64 / (count - 1).max(1) as f64
    }

    /// The level that puzzle `number` of `count` is said to have. Each gets as many.
    fn level(self, number: usize, count: usize) -> Difficulty {
        let levels = &Difficulty::ALL[self.first as usize..=self.last.max(self.first) as usize];
        levels[(2 * number + 1) * levels.len() / (2 * count)]
    }
}

impl FromStr for Span {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        match (first.parse(), last.parse()) {
            (Ok(first), Ok(last)) if first <= last => Ok(Self { first, last }),
            _ => Err(ParseError(
                "use easy, medium or hard, or a rising range such as easy..hard".into(),
            )),
        }
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { first, last } = self;
        if first == last { first.fmt(f) } else { write!(f, "{first}..{last}") }
    }
}

/// The figure `share` of the way from the first to the second, in steps of equal ratio.
fn between([easy, hard]: [f64; 2], share: f64) -> f64 {
    easy * (hard / easy).powf(share)
}

/// What a shape's mazes are like at the easy and the hard end.
struct Gauge {
    efforts: [f64; 2],
    routes: [f64; 2],
    /// Whether its size was chosen, so that it cannot follow the other shapes.
    is_fixed: bool,
}

/// What one puzzle is to be like.
struct Aim {
    blueprint: Blueprint,
    effort: f64,
    route: f64,
}

impl Aim {
    /// Of some mazes whose effort is within `tolerance`, the one whose route is nearest the aim.
    fn best(&self, tolerance: f64) -> Result<Trial, Error> {
        let miss = |trial: &Trial| {
            let effort = ((trial.effort as f64 - self.effort).abs() - tolerance).max(0.0);
            (effort.ceil() as u64, (trial.route as f64 - self.route).abs() as u64)
        };
        let mut best = Trial::of(&self.blueprint, self.blueprint.seed)?;
        for (tried, seed) in (1..8 * TRIES).zip(seeds(self.blueprint.seed)) {
            if tried >= TRIES && miss(&best).0 == 0 {
                break;
            }
            best = std::cmp::min_by_key(best, Trial::of(&self.blueprint, seed)?, miss);
        }
        Ok(best)
    }
}

/// `count` different puzzles, each with its effort. `design` gives the blueprint of a shape at a
/// [usual width](Difficulty::usual_width), always with the seed of the book.
///
/// # Errors
/// If `design` fails, a maze cannot be made or solved, or there are not so many different ones.
pub fn puzzles<E: From<Error>>(
    (shapes, span, count): (&[Shape], Span, usize),
    design: impl Fn(Shape, f64) -> Result<Blueprint, E>,
    progress: Progress,
) -> Result<Vec<(usize, Puzzle)>, E> {
    let mut designs = HashMap::new();
    let mut design = |shape, width: f64| match designs.entry((shape, (2.0 * width).round() as u32))
    {
        Entry::Occupied(known) => Ok::<_, E>(Blueprint::clone(known.get())),
        Entry::Vacant(new) => {
            let width = f64::from(new.key().1) / 2.0;
            Ok(new.insert(design(shape, width)?).clone())
        }
    };
    let ends = [Difficulty::Easy, Difficulty::Hard];
    let widths = ends.map(Difficulty::usual_width);
    let mut gauges = Vec::new();
    for &shape in shapes {
        let [small, large] = [design(shape, widths[0])?, design(shape, widths[1])?];
        let samples = [Sample::of(&small)?, Sample::of(&large)?];
        let figures = |figure: fn(&Trial) -> usize| {
            [0, 1].map(|end| samples[end].at(ends[end].percentile(), figure).max(1) as f64)
        };
        let (efforts, routes) = (figures(|it| it.effort), figures(|it| it.route));
        gauges.push(Gauge { efforts, routes, is_fixed: small.grid == large.grid });
    }
    if gauges.is_empty() {
        return Err(Error::Unsuited("a book needs a shape").into());
    }
    let mean = |figures: fn(&Gauge) -> [f64; 2]| {
        let logarithms = |end: usize| gauges.iter().map(|it| figures(it)[end].ln()).sum::<f64>();
        [0, 1].map(|end| (logarithms(end) / gauges.len() as f64).exp())
    };
    let common = (mean(|it| it.efforts), mean(|it| it.routes));

    let mut lots = seeds(design(shapes[0], widths[0])?.seed);
    let mut aims: Vec<(Aim, f64)> = Vec::new();
    for (number, (&shape, gauge)) in (0..count).zip(shapes.iter().zip(&gauges).cycle()) {
        let (efforts, routes) = if gauge.is_fixed { (gauge.efforts, gauge.routes) } else { common };
        let effort_of = |number: usize| {
            // Among small mazes, an equal ratio may be less than one move.
            let [own, first, last] =
                [number, 0, count - 1].map(|it| between(efforts, span.share(it, count)));
            own.max(first + number as f64 * ((last - first) / count as f64).min(1.0)).round()
        };
        let (effort, [easy, hard]) = (effort_of(number), gauge.efforts);
        let step = effort - if number > 0 { effort_of(number - 1) } else { 0.0 };
        let tolerance = (0.03 * effort).min(if span.rises() { step / 3.0 } else { effort });
        let own_share = if hard > easy { (effort / easy).log(hard / easy) } else { 0.5 };
        let own_share = own_share.clamp(-0.5, 1.5);
        let mut blueprint = design(shape, between(widths, own_share))?;
        blueprint.seed = lots.next().unwrap_or_default();
        aims.push((
            Aim { blueprint, effort, route: between(routes, span.share(number, count)) },
            tolerance,
        ));
    }

    let trials = batches::map(&aims, progress, |(aim, tolerance)| aim.best(*tolerance))?;
    let (mut puzzles, mut seen) = (Vec::new(), Seen::new(count));
    for ((aim, _), mut trial) in aims.iter().zip(trials) {
        let mut puzzle = trial.puzzle(&aim.blueprint)?;
        while !seen.admit(fingerprint(&puzzle.maze))? {
            trial = Trial::of(&aim.blueprint, lots.next().unwrap_or_default())?;
            puzzle = trial.puzzle(&aim.blueprint)?;
        }
        puzzles.push((trial.effort, puzzle));
    }
    if span.rises() {
        // Only one that missed its aim moves.
        puzzles.sort_by_key(|&(effort, _)| effort);
        for (number, (_, puzzle)) in puzzles.iter_mut().enumerate() {
            puzzle.question = span.level(number, count).title().into();
        }
    }
    Ok(puzzles)
}
