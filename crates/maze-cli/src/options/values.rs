//! Reads the values of options. Each error says what would be right.

use std::ffi::OsStr;
use std::ops::RangeInclusive;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Command};
use maze_algos::GENERATORS;

/// One of `all`, by the name or alias that `value` gives it.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    all: &[T],
    value: fn(T) -> PossibleValue,
) -> impl TypedValueParser<Value = T> + use<T> {
    let all = all.to_vec();
    PossibleValuesParser::new(all.iter().copied().map(value)).try_map(move |name| {
        all.iter()
            .copied()
            .find(|&choice| value(choice).matches(&name, true))
            .ok_or("it is unknown")
    })
}

/// A whole number in `range`.
pub fn whole<T: TryFrom<u64>>(
    range: RangeInclusive<u64>,
) -> impl Fn(&str) -> Result<T, String> + Clone {
    move |text| {
        let number = text.trim().parse().ok().filter(|number| range.contains(number));
        let number = number.and_then(|number| T::try_from(number).ok());
        number
            .ok_or_else(|| format!("use a whole number from {} to {}", range.start(), range.end()))
    }
}

/// Reads generators with the function inside, and offers their names to help and completions.
#[derive(Clone)]
pub struct Generators<T>(pub fn(&str) -> Result<T, maze_algos::Error>);

impl<T: Clone + Send + Sync + 'static> TypedValueParser for Generators<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        let parse = self.0;
        (move |text: &str| parse(text).map_err(with_suggestion)).parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(GENERATORS.iter().map(|generator| generator.name.into())))
    }
}

/// For an unknown name it suggests the nearest.
fn with_suggestion(error: maze_algos::Error) -> String {
    let maze_algos::Error::UnknownGenerator(typed) = &error else { return error.to_string() };
    let (names, typed) = (GENERATORS.iter().map(|generator| generator.name), typed.to_lowercase());
    let nearness = |name: &str| {
        let is_part = typed.len() > 3 && (name.contains(&typed) || typed.contains(name));
        strsim::jaro_winkler(&typed, name) + f64::from(is_part) / 2.0
    };
    let nearest = names.clone().max_by(|a, b| nearness(a).total_cmp(&nearness(b)));
    match nearest.filter(|name| nearness(name) > 0.75) {
        Some(name) => format!("{error}; did you mean '{name}'? `maze algos` lists them all"),
        None => format!("{error}; use one of {}", names.collect::<Vec<_>>().join(", ")),
    }
}
