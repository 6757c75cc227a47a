//! The settings that change a generator's texture.

use std::fmt;
use std::str::FromStr;

use maze_core::spelled;

use crate::{Error, Share, Start};

const SETTINGS: &str = "a setting: use horizontal=P, straight=P, pick=RULE, braid=P or start=PLACE";

/// The name of one field of [`Knobs`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Knob {
    /// [`Knobs::start`].
    Start,
    /// [`Knobs::horizontal`].
    Horizontal,
    /// [`Knobs::straight`].
    Straight,
    /// [`Knobs::pick`].
    Pick,
    /// [`Knobs::braid`].
    Braid,
}

impl Knob {
    /// Every knob.
    pub const ALL: [Self; 5] =
        [Self::Start, Self::Horizontal, Self::Straight, Self::Pick, Self::Braid];

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Horizontal => "horizontal",
            Self::Straight => "straight",
            Self::Pick => "pick",
            Self::Braid => "braid",
        }
    }

    /// What it does, in a line of help.
    pub const fn idea(self) -> &'static str {
        match self {
            Self::Start => {
                "Where carving begins: X,Y from 0,0 at the top left, center or random [default: random; the middle for wilson]"
            }
            Self::Horizontal => {
                "A walk's lean: above 50% to horizontal moves, below it to vertical ones"
            }
            Self::Straight => "A walk's lean: above 50% to going straight on, below it to turning",
            Self::Pick => {
                "The cell that growing-tree extends: newest, oldest, random, or a mix such as 3newest+random"
            }
            Self::Braid => "Open this share of the dead ends into loops, as 0.1 or 10%",
        }
    }
}

spelled!(Knob, by name);
spelled!(Knobs);
spelled!(Pick);

/// Departures from a generator's textbook rule. `None` leaves a knob alone.
///
/// They read from and print as text such as `straight=80%:start=3,4`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Knobs {
    /// Where carving begins, in place of a random cell.
    pub start: Option<Start>,
    /// The odds of a horizontal move against a vertical one, from 1% to 99%; 50% is fair.
    pub horizontal: Option<Share>,
    /// The odds of going straight on against any one turn, from 1% to 99%; 50% is fair.
    pub straight: Option<Share>,
    /// Which cell the growing tree extends.
    pub pick: Option<Pick>,
    /// The share of dead ends to open into loops afterwards.
    pub braid: Option<Share>,
}

impl Knobs {
    /// Whether `knob` is set.
    pub fn has(&self, knob: Knob) -> bool {
        match knob {
            Knob::Start => self.start.is_some(),
            Knob::Horizontal => self.horizontal.is_some(),
            Knob::Straight => self.straight.is_some(),
            Knob::Pick => self.pick.is_some(),
            Knob::Braid => self.braid.is_some(),
        }
    }

    /// Gives `knob` the setting that it has in `other`.
    pub fn copy_from(&mut self, other: &Self, knob: Knob) {
        match knob {
            Knob::Start => self.start = other.start,
            Knob::Horizontal => self.horizontal = other.horizontal,
            Knob::Straight => self.straight = other.straight,
            Knob::Pick => self.pick = other.pick,
            Knob::Braid => self.braid = other.braid,
        }
    }

    /// A walk that can never turn, or never leave its row, would never end.
    pub(crate) fn check_leans(&self) -> Result<(), Error> {
        let mut leans = [self.horizontal, self.straight].into_iter().flatten();
        match leans.find(|lean| !(0.01..=0.99).contains(&lean.fraction())) {
            Some(lean) => Err(Error::bad_value(lean, "a lean from 1% to 99%; 50% is fair")),
            None => Ok(()),
        }
    }
}

impl FromStr for Knobs {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut knobs = Self::default();
        for setting in text.split(':').filter(|_| !text.is_empty()) {
            let wrong = || Error::bad_value(setting, SETTINGS);
            let (name, value) = setting.split_once('=').ok_or_else(wrong)?;
            match name.parse().map_err(|_| wrong())? {
                knob if knobs.has(knob) => {
                    return Err(Error::bad_value(
                        setting,
                        "a new setting: that knob is set already",
                    ));
                }
                Knob::Start => knobs.start = Some(value.parse().map_err(|_| wrong())?),
                Knob::Horizontal => knobs.horizontal = Some(value.parse()?),
                Knob::Straight => knobs.straight = Some(value.parse()?),
                Knob::Pick => knobs.pick = Some(value.parse()?),
                Knob::Braid => knobs.braid = Some(value.parse()?),
            }
        }
        Ok(knobs)
    }
}

impl fmt::Display for Knobs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let settings = [
            self.pick.map(|pick| format!("pick={pick}")),
            self.horizontal.map(|share| format!("horizontal={share}")),
            self.straight.map(|share| format!("straight={share}")),
            self.braid.map(|share| format!("braid={share}")),
            self.start.map(|start| format!("start={start}")),
        ];
        f.write_str(&settings.into_iter().flatten().collect::<Vec<_>>().join(":"))
    }
}

/// How often the growing tree picks its newest, its oldest and a random cell.
///
/// It reads from text such as `oldest`, `newest+random` (the default) or `3newest+random`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pick {
    pub(crate) weights: [u16; 3],
}

impl Pick {
    const NAMES: [&str; 3] = ["newest", "oldest", "random"];
}

impl Default for Pick {
    fn default() -> Self {
        Self { weights: [1, 0, 1] }
    }
}

impl FromStr for Pick {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let expected = "a pick rule: use newest, oldest, random or a mix such as 3newest+random";
        let read = || {
            let mut weights = [0_u16; 3];
            for term in text.to_lowercase().split('+') {
                let (count, name) = term.split_at(term.find(char::is_alphabetic)?);
                let count = count.trim().trim_end_matches('%');
                let weight = &mut weights[Self::NAMES.iter().position(|&n| n == name.trim())?];
                *weight =
                    weight.checked_add(if count.is_empty() { 1 } else { count.parse().ok()? })?;
            }
            (weights != [0; 3]).then_some(Self { weights })
        };
        read().ok_or_else(|| Error::bad_value(text, expected))
    }
}

impl fmt::Display for Pick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let terms =
            self.weights.iter().zip(Self::NAMES).filter_map(|(weight, name)| match weight {
                0 => None,
                1 => Some(name.to_owned()),
                _ => Some(format!("{weight}{name}")),
            });
        f.write_str(&terms.collect::<Vec<_>>().join("+"))
    }
}
