//! Gives each submission its verdict.

use maze_algos::Recipe;
use maze_core::{AnyGrid, Grid};

use super::assessment::{Assessment, Verdict};
use super::fit::{Evidence, Fit, LEVEL, Search};
use super::hypothesis::Source;
use super::references::References;
use super::submission::{Screened, Submission};
use super::{reasons, rivals};
use crate::batches::Progress;
use crate::error::Error;

/// In mazes with more cells, the fewest that may pass tell any two generators apart.
const CELLS_THAT_TELL: usize = 1200;

/// Tests submissions against one generator. Keep it for a whole class, since it keeps the mazes that
/// it simulates. A verdict depends on nothing but its submission.
#[derive(Debug)]
pub struct Checker {
    recipe: Recipe,
    references: References,
}

impl Checker {
    /// For programs that claim to follow `recipe`. Unless it names a start, any start will do.
    ///
    /// # Errors
    /// If the recipe braids, or has a knob that its generator does not take.
    pub fn new(recipe: Recipe) -> Result<Self, Error> {
        if recipe.knobs.braid.is_some() {
            return Err(Error::Unsuited(
                "only perfect mazes are checked, and braiding makes loops; leave it out",
            ));
        }
        recipe.without_start().check(&AnyGrid::square(2, 2)?)?;
        Ok(Self { recipe, references: References::default() })
    }

    /// Assesses one submission. `progress` hears of three stages.
    pub fn check(&mut self, submission: &Submission, progress: Progress) -> Assessment {
        let mut assessment = Assessment {
            path: submission.name.clone(),
            mazes: submission.mazes.len(),
            unread: submission.unread.len(),
            ..Assessment::default()
        };
        let mut sentences = match self.testable_grid(submission) {
            Ok(grid) => {
                assessment.size = Some(grid.layout().size_text());
                let screened = submission.screen(grid);
                progress(1, 3);
                self.assess(&screened, &mut assessment, progress)
            }
            Err(reason) => vec![reason],
        };
        if let Some(first) = submission.unread.first().filter(|_| assessment.size.is_some()) {
            sentences.push(format!("Not read, and left out: {}; {first}.", assessment.unread));
        }
        if submission.large_files > 1 {
            sentences.push(
                "The folder's files were taken as one program's; to mark each, name each.".into(),
            );
        }
        progress(3, 3);
        Assessment { reason: sentences.join(" "), ..assessment }
    }

    fn testable_grid<'a>(&self, submission: &'a Submission) -> Result<&'a AnyGrid, String> {
        let (read, unread) = (submission.mazes.len(), submission.unread.len());
        let Some(grid) = submission.grid().filter(|_| read >= unread) else {
            return Err(match &submission.unread[..] {
                [] => "There is no maze in it.".into(),
                [only] => format!("Not read: {only}."),
                [first, ..] => format!("Not read: {unread} of {}; {first}.", read + unread),
            });
        };
        if read > Submission::MOST_MAZES {
            return Err(format!("It has more mazes than the limit of {}.", Submission::MOST_MAZES));
        } else if grid.cell_count() > Submission::MOST_CELLS {
            let limit = Submission::MOST_CELLS;
            return Err(format!(
                "Its mazes have more cells than the limit of {limit}; 20x20 is plenty."
            ));
        }
        let differs = |(_, maze): &(_, maze_core::Maze)| {
            maze.grid().layout().crossings != grid.layout().crossings
        };
        if grid.layout().crossings.is_some() && submission.mazes.iter().any(differs) {
            return Err(
                "Its weaves differ in their crossings, and the test needs one grid for all.".into(),
            );
        }
        self.recipe.check(grid).map_err(|error| format!("It cannot be tested: {error}."))?;
        Ok(grid)
    }

    fn assess(
        &mut self,
        screened: &Screened,
        assessment: &mut Assessment,
        progress: Progress,
    ) -> Vec<String> {
        assessment.verdict = Verdict::Fail;
        assessment.imperfect = screened.imperfect.count;
        assessment.other_size = screened.other_size.count;
        assessment.repeats = screened.repeats.count;
        let mut sentences = reasons::flaws(screened, assessment.mazes);
        // Where many are flawed, the rest are no fair sample of anything.
        if 2 * screened.sound.len() < assessment.mazes {
            return sentences;
        }

        let evidence = Evidence::new(&screened.sound);
        let (accepted, namesakes) = rivals::kin(self.recipe, evidence.grid);
        let fit = Search::new(&mut self.references, &evidence).thoroughly(&accepted);
        progress(2, 3);
        (assessment.p, assessment.tested) = (Some(fit.p()), Some(fit.hypothesis.clone()));
        let repeats = reasons::repeats(screened, &fit);

        if fit.p() > LEVEL {
            assessment.resembles = Some(self.recipe.without_start().to_string());
            assessment.fits = true;
            let fitting = reasons::fitting(&fit, accepted.len() + namesakes.len() > 1);
            sentences.push(match sentences.is_empty() {
                true => self.pass_or_too_few(&evidence, &fit, &fitting, assessment),
                false => format!("The rest fit {fitting}."),
            });
            sentences.extend(repeats);
            return sentences;
        }
        let like = rivals::resemblance(&mut self.references, &evidence, (accepted[0], &namesakes));
        (assessment.resembles, assessment.fits) = (Some(like.rules[0].to_string()), like.fits);
        // Many repeats make any odds look wrong.
        let are_the_cause = fit.tested.is_some_and(|(_, whole)| whole.is_some_and(|p| p <= LEVEL));
        if repeats.is_none() || !are_the_cause || like.fits {
            sentences.push(reasons::wrong_odds(&evidence, &fit, &like, (&accepted, &namesakes)));
        }
        sentences.extend(repeats.filter(|_| !(like.fits && fit.reference.is_exhaustive())));
        sentences
    }

    fn pass_or_too_few(
        &mut self,
        evidence: &Evidence,
        fit: &Fit,
        fitting: &str,
        assessment: &mut Assessment,
    ) -> String {
        let (count, cells) = (evidence.mazes.len(), evidence.grid.cell_count());
        let usual = Source::usual(fit.hypothesis.source.rule, &fit.hypothesis.source.grid);
        let rival =
            (cells <= CELLS_THAT_TELL).then(|| rivals::nearest_rival(&mut self.references, &usual));
        let rival = rival.flatten().filter(|rival| count < rival.least);
        if count < Submission::FEWEST_MAZES || rival.is_some() {
            let needed =
                rival.as_ref().map_or(0, |rival| rival.enough).max(Submission::FEWEST_MAZES);
            (assessment.verdict, assessment.needed) = (Verdict::TooFew, Some(needed));
            let purpose = rival
                .map_or("show a mistake".into(), |rival| format!("tell it from {}", rival.rule));
            return format!(
                "Nothing speaks against {fitting}, but so few cannot {purpose}. Bring {needed} mazes of this size."
            );
        }
        // A shift in one feature is at least as many standard errors among them all.
        let by_chance = 1.0 / count as f64 + 1.0 / fit.reference.names.len() as f64;
        let deviation = fit.reference.moments.deviation(0).hypot(0.3) / cells as f64;
        let detectable = deviation * (rivals::shift(&fit.reference, 0.99) * by_chance).sqrt();
        (assessment.verdict, assessment.detectable) = (Verdict::Pass, Some(detectable));
        format!(
            "They fit {fitting}. A shift of {:.2} points in the share of dead ends would have shown.",
            100.0 * detectable
        )
    }
}
