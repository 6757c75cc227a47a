//! Measures how often `check` and `inspect` are right.
//!
//! ```text
//! rates right|wrong WIDTH HEIGHT MAZES TRIALS [WORDS]    the programs whose name has these words
//! rates names WIDTH HEIGHT MAZES                         so many mazes of each generator
//! ```

#[path = "../tests/lab/programs.rs"]
mod programs;

use maze_algos::measure::Resemblance;
use maze_algos::{GENERATORS, Recipe};
use maze_core::AnyGrid;
use maze_lab::QUIET;
use maze_lab::check::{Checker, Submission, Verdict};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let word = |at: usize| words.get(at).map_or("", String::as_str);
    let (size, count) = ((word(1).parse()?, word(2).parse()?), word(3).parse()?);
    let programs = match word(0) {
        "right" => programs::RIGHT,
        "wrong" => programs::WRONG,
        _ => return names(&AnyGrid::square(size.0, size.1)?, count as u64),
    };
    println!(
        "| Claim | Program | Pass | Too few | Fail | The last that failed |\n|---|---|---|---|---|---|"
    );
    for (program, number) in programs.iter().zip(0..).filter(|each| each.0.name.contains(word(5))) {
        let (mut checker, mut verdicts, mut reason) =
            (Checker::new(program.claims.parse()?)?, Vec::new(), String::new());
        for trial in 0..word(4).parse()? {
            let mazes = program.mazes(size, count, number << 32 | trial);
            let assessment = checker.check(&Submission::of("", mazes), QUIET);
            verdicts.push(assessment.verdict);
            if assessment.verdict == Verdict::Fail {
                reason = assessment.reason;
            }
        }
        let [pass, few, fail] = [Verdict::Pass, Verdict::TooFew, Verdict::Fail]
            .map(|wanted| verdicts.iter().filter(|&&verdict| verdict == wanted).count());
        println!("| {} | {} | {pass} | {few} | {fail} | {reason} |", program.claims, program.name);
    }
    Ok(())
}

/// How often each generator is named first, and how often each probability comes true.
fn names(grid: &AnyGrid, count: u64) -> Result<()> {
    let (mut resemblance, mut claims) = (Resemblance::default(), Vec::new());
    println!("| Generator | Named first | None named |\n|---|---|---|");
    for (generator, number) in GENERATORS.iter().filter(|each| each.suits(grid)).zip(0..) {
        let (mut hits, mut unnamed) = (0, 0);
        for seed in 0..count {
            let likenesses =
                resemblance.of(&Recipe::new(generator).generate(grid, number << 32 | seed)?);
            unnamed += u64::from(likenesses.is_empty());
            let own = likenesses
                .iter()
                .position(|each| each.generator == generator || each.equals.contains(&generator));
            hits += u64::from(own == Some(0));
            // Each family is as likely as any other, however many generators it has.
            if own.is_some_and(|own| likenesses[own].generator == generator) {
                claims.extend(
                    (0..)
                        .zip(&likenesses)
                        .map(|(rank, each)| (each.probability, own == Some(rank))),
                );
            }
        }
        println!("| {} | {:.1}% | {unnamed} |", generator.name, 100.0 * hits as f64 / count as f64);
    }
    println!("\n| Given | Cases | Mean given | Came true |\n|---|---|---|---|");
    for bounds in [0.01, 0.1, 0.3, 0.5, 0.7, 0.9, 0.99, 1.001].windows(2) {
        let within: Vec<_> =
            claims.iter().filter(|claim| (bounds[0]..bounds[1]).contains(&claim.0)).collect();
        let percent = |sum: f64| 100.0 * sum / within.len().max(1) as f64;
        let given = percent(within.iter().map(|claim| claim.0).sum());
        let true_ones = percent(within.iter().filter(|claim| claim.1).count() as f64);
        println!(
            "| {:.0}% to {:.0}% | {} | {given:.1}% | {true_ones:.1}% |",
            100.0 * bounds[0],
            100.0 * bounds[1],
            within.len()
        );
    }
    Ok(())
}
