//! What was found in one submission, as plain data, JSON and CSV.

use std::io::Write;

use maze_algos::statistics::LEAST_P;
use serde::{Serialize, Serializer};

use super::hypothesis::Hypothesis;
use crate::error::Error;

/// The outcome for one submission.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Verdict {
    /// The mazes are perfect and have the generator's odds.
    Pass,
    /// Some are not perfect or of another size, they repeat, or their odds are wrong.
    Fail,
    /// Nothing is wrong, but so few mazes could not have shown it.
    TooFew,
    /// The mazes cannot be read, or cannot be tested.
    #[default]
    Unreadable,
}

impl Verdict {
    /// The word in a report.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Fail => "fail",
            Self::TooFew => "too-few",
            Self::Unreadable => "unreadable",
        }
    }
}

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// What was found in one submission. With serde, its fields are the keys of JSON.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Assessment {
    /// The submission's name.
    pub path: String,
    /// How many mazes were read.
    pub mazes: usize,
    /// The outcome.
    pub verdict: Verdict,
    /// How often a right program's mazes look as odd as the sound ones among these. Its least
    /// values, 0.0001 and 0.0002, stand for that or less.
    pub p: Option<f64>,
    /// Why, in sentences for the student.
    pub reason: String,
    /// The generator that the mazes are most like.
    pub resembles: Option<String>,
    /// Whether they have that generator's odds.
    pub fits: bool,
    /// The size of most of them.
    pub size: Option<String>,
    /// The rule and start that fitted best, among those that would pass.
    #[serde(serialize_with = "in_words")]
    pub tested: Option<Hypothesis>,
    /// How many have a loop or a sealed part.
    pub imperfect: usize,
    /// How many perfect ones have another size.
    pub other_size: usize,
    /// How many are the same as an earlier one.
    pub repeats: usize,
    /// How many mazes or files could not be read.
    pub unread: usize,
    /// For too few mazes, how many to bring.
    pub needed: Option<usize>,
    /// For a pass, the shift in the share of dead ends that would have shown 99 times in 100.
    pub detectable: Option<f64>,
}

fn in_words<S: Serializer>(tested: &Option<Hypothesis>, serializer: S) -> Result<S::Ok, S::Error> {
    tested.as_ref().map(Hypothesis::to_string).serialize(serializer)
}

/// A p-value for people to read.
pub fn p_in_words(p: f64) -> String {
    match p {
        _ if p <= 2.0 * LEAST_P => format!("≤{p:.4}"),
        ..0.01 => format!("{p:.4}"),
        _ => format!("{p:.2}"),
    }
}

/// Writes a heading and a row for each assessment, for a spreadsheet.
///
/// # Errors
/// If `out` fails.
pub fn write_csv(assessments: &[Assessment], mut out: impl Write) -> Result<(), Error> {
    // A spreadsheet would take a name such as =1+1, 007 or 1-2 for a formula, a number or a date.
    let as_text = |text: &str| {
        let is_plain = text.starts_with(char::is_alphabetic) && !looks_like_a_value(text);
        let is_path = text.starts_with(['/', '.']) && text.contains('/');
        format!("{}{text}", if is_plain || is_path { "" } else { "'" })
    };
    let mut write = || -> std::io::Result<()> {
        let mut table = csv::Writer::from_writer(&mut out);
        for each in assessments {
            let reason = match each.reason.starts_with(['=', '+', '-', '@', '\t', '\r']) {
                true => as_text(&each.reason),
                false => each.reason.clone(),
            };
            table.serialize(Assessment { path: as_text(&each.path), reason, ..each.clone() })?;
        }
        table.flush()
    };
    Ok(write().map_err(maze_render::Error::from)?)
}

/// Whether a name that begins with a letter may still be read as a truth value or a date.
fn looks_like_a_value(text: &str) -> bool {
    const MONTHS: &str =
        " january february march april may june july august september october november december";
    let text = text.to_lowercase();
    let word =
        text.trim_end_matches(|symbol: char| symbol.is_ascii_digit() || " -/,".contains(symbol));
    ["true", "false"].contains(&&*text)
        || (word.len() >= 3 && word != text && MONTHS.contains(&format!(" {word}")))
}
