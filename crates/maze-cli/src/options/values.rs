//! Reads the values of options. Each error says what would be right.

use std::ffi::OsStr;
use std::ops::RangeInclusive;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Command};
use maze_algos::{GENERATORS, Recipe};
use maze_core::{Coord, Layout};
use maze_render::Colour;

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

/// A width, and a height if one is given.
pub fn size(text: &str) -> Result<(u32, Option<u32>), String> {
    let side = |text| {
        let wrong = |range| format!("give WxH or N, such as 40x25; for each side {range}");
        whole(1..=Layout::MAX_SIDE.into())(text).map_err(wrong)
    };
    match text.split_once(['x', 'X', '×']) {
        Some((width, height)) => Ok((side(width)?, Some(side(height)?))),
        None => Ok((side(text)?, None)),
    }
}

pub fn coord(text: &str) -> Result<Coord, String> {
    let numbers: Result<Vec<u32>, _> =
        text.split(',').map(|number| number.trim().parse()).collect();
    match numbers.as_deref() {
        Ok(&[x, y]) => Ok((x, y).into()),
        Ok(&[x, y, z]) => Ok((x, y, z).into()),
        _ => Err("use X,Y (or X,Y,Z with levels), counted from 0 at the top left".into()),
    }
}

pub fn colour(text: &str) -> Result<Colour, String> {
    match csscolorparser::parse(text).map(|colour| colour.to_rgba8()) {
        Ok([red, green, blue, 255]) => Ok(Colour([red, green, blue])),
        _ => Err("use an opaque CSS colour, such as navy or '#1b2130'".into()),
    }
}

/// A generator with any settings. For an unknown name it suggests the nearest.
pub fn recipe(text: &str) -> Result<Recipe, String> {
    text.parse().map_err(|error| {
        let maze_algos::Error::UnknownGenerator(typed) = &error else { return format!("{error}") };
        let names = GENERATORS.iter().map(|generator| generator.name);
        let typed = typed.to_lowercase();
        let nearness = |name: &str| {
            strsim::jaro_winkler(&typed, name)
                + f64::from(typed.len() > 3 && (name.contains(&typed) || typed.contains(name)))
                    / 2.0
        };
        let nearest = names.clone().max_by(|a, b| nearness(a).total_cmp(&nearness(b)));
        match nearest.filter(|name| nearness(name) > 0.75) {
            Some(name) => format!("{error}; did you mean '{name}'? `maze algos` lists them all"),
            None => format!("{error}; use one of {}", names.collect::<Vec<_>>().join(", ")),
        }
    })
}

/// Reads with the function inside, and offers the generators' names to help and completions.
#[derive(Clone)]
pub struct Generators<T>(pub fn(&str) -> Result<T, String>);

impl<T: Clone + Send + Sync + 'static> TypedValueParser for Generators<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        self.0.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(GENERATORS.iter().map(|generator| generator.name.into())))
    }
}
