//! Puts a verdict into sentences that a student can act on.

use std::collections::HashMap;

use maze_algos::statistics::{FEATURES, Feature};
use maze_algos::variants::our_rule;
use maze_core::Grid;

use super::fit::{Evidence, Fit, LEVEL};
use super::hypothesis::Rule;
use super::rivals::Resemblance;
use super::submission::Screened;

/// The mazes that were set aside.
pub(super) fn flaws(screened: &Screened, total: usize) -> Vec<String> {
    let kinds = [(&screened.imperfect, "Not perfect"), (&screened.other_size, "Of another size")];
    let found = kinds.into_iter().filter(|(tally, _)| tally.count > 0);
    found
        .map(|(tally, words)| format!("{words}: {} of {total}; {}.", tally.count, tally.first))
        .collect()
}

/// The repeats, if there are more than a right program makes.
pub(super) fn repeats(screened: &Screened, fit: &Fit) -> Option<String> {
    let (count, total) = (screened.repeats.count, screened.sound.len());
    let ours = &fit.reference.names;
    let different = ours.iter().take(total).collect::<std::collections::HashSet<_>>().len();
    let is_odd = match fit.tested {
        _ if fit.reference.is_exhaustive() => fit.p() <= LEVEL && 2 * (total - count) < different,
        Some((_, Some(whole))) if whole <= LEVEL => true,
        _ => count > 0 && fit.reference.repeats() == 0,
    };
    is_odd.then(|| {
        format!(
            "Repeats: {count} of {total}; {}. Is the seed fixed, or set again for each maze?",
            screened.repeats.first
        )
    })
}

/// How the odds are wrong, and what they are like instead.
pub(super) fn wrong_odds(
    evidence: &Evidence,
    fit: &Fit,
    like: &Resemblance,
    (accepted, namesakes): (&[Rule], &[Rule]),
) -> String {
    let (claimed, nearest) = (accepted[0], like.rules[0]);
    let (departure, has_direction) = match fit.tested {
        Some((features, Some(_))) if features > LEVEL => (oddest_maze(evidence, fit), false),
        _ => oddest_feature(evidence, fit),
    };
    let names = like.rules.iter().map(Rule::to_string).collect::<Vec<_>>().join(" or ");
    let advice = match like.fits {
        true if namesakes.contains(&nearest) => {
            let how = match nearest.variant {
                Some(_) => String::new(),
                None => format!("; to accept it, check against {nearest}"),
            };
            format!(
                "these fit {names}. That is another textbook's rule by this name, and just as legitimate{how}."
            )
        }
        true => format!("these fit {names}."),
        false => {
            let like = match nearest.recipe.generator == claimed.recipe.generator {
                true => "no other generator is nearer".into(),
                false => format!("they fit no generator, and are nearest to {names}"),
            };
            let hint = match has_direction {
                // The departure may be the very thing that textbooks differ in.
                _ if accepted.len() > 1 => "",
                true => {
                    " Some direction or place is favoured: look at the shuffle, and at each random choice."
                }
                false => " Hold the loop against the steps, and look at each random choice.",
            };
            format!("{like}.{hint}")
        }
    };
    if accepted.len() + namesakes.len() == 1 {
        return format!("{departure}; {advice}");
    }
    let variants = match accepted.len() - 1 {
        0 => String::new(),
        count => format!(", and {count} variants"),
    };
    let doubt =
        if like.fits { "" } else { " Textbooks differ, so another rule may be legitimate." };
    format!("{departure}; {advice}{doubt} Tested: {claimed}{}{variants}.", our_words(claimed))
}

fn our_words(rule: Rule) -> String {
    match rule.variant.is_none() && rule.recipe.knobs.pick.is_none() {
        true => format!(" ({})", our_rule(rule.recipe.generator).to_lowercase()),
        false => String::new(),
    }
}

/// The plainest of the features that lie far out, and whether it has a direction.
fn oddest_feature(evidence: &Evidence, fit: &Fit) -> (String, bool) {
    let (back, ours, theirs) =
        (fit.hypothesis.turn.inverse(), &fit.reference.moments, &evidence.sample.moments);
    let (expected, found) = (back.features(&ours.mean()), theirs.mean());
    let deviations = back.features(&std::array::from_fn(|index| ours.deviation(index)));
    let by_chance = (1.0 / ours.count() as f64 + 1.0 / theirs.count() as f64).sqrt();
    let errors = |index: usize| {
        f64::from(found[index] - expected[index]).abs() / deviations[index].max(0.1) / by_chance
    };
    let most = (0..FEATURES.len()).map(errors).fold(0.0, f64::max);
    let clear = (most / 2.0).max(5.0).min(most);
    let index = (0..FEATURES.len()).find(|&index| errors(index) >= clear).unwrap_or(0);

    let Feature { name, counts_cells, has_direction, .. } = &FEATURES[index];
    let (scale, unit) =
        if *counts_cells { (100.0 / evidence.grid.cell_count() as f32, "%") } else { (1.0, "") };
    let [found, expected] = [found, expected].map(|features| features[index] * scale);
    let digits = (1..4)
        .find(|&digits| (found - expected).abs() * 10_f32.powi(digits) >= 3.0)
        .unwrap_or(4) as usize;

    let opening = if *counts_cells { "" } else { "A maze averages " };
    let words = format!(
        "{opening}{found:.digits$}{unit} {name} where {} has {expected:.digits$}{unit}",
        title(fit)
    );
    (words, *has_direction)
}

/// The maze of a tiny grid that comes up most out of its turn.
fn oddest_maze(evidence: &Evidence, fit: &Fit) -> String {
    let lots = [&evidence.names(fit.hypothesis.turn), &fit.reference.names];
    let mut shares: HashMap<u64, [f64; 2]> = HashMap::new();
    for (lot, names) in lots.iter().enumerate() {
        names
            .iter()
            .for_each(|&name| shares.entry(name).or_default()[lot] += 100.0 / names.len() as f64);
    }
    let surplus = |name| {
        let [found, expected]: [f64; 2] = shares[name];
        found.sqrt() - expected.sqrt()
    };
    let oddest = lots[0].iter().max_by(|a, b| surplus(a).total_cmp(&surplus(b)));
    let [found, expected] = oddest.map_or([0.0; 2], |name| shares[name]);
    format!(
        "One maze came up {found:.2}% of the time, where {} makes it {expected:.2}%",
        title(fit)
    )
}

fn title(fit: &Fit) -> &'static str {
    fit.hypothesis.source.rule.recipe.generator.title
}

/// What the mazes fit. Where textbooks differ, it says which rule that is.
pub(super) fn fitting(fit: &Fit, has_kin: bool) -> String {
    let words = if has_kin { our_words(fit.hypothesis.source.rule) } else { String::new() };
    format!("{}{words}", fit.hypothesis)
}
