//! The options that set a picture's sizes and colours.

use anyhow::{Result, ensure};
use clap::Args;
use clap::builder::PossibleValue;
use maze_render::{Colour, Floor, Gradient, Palette, Style};

use super::values;

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Pictures")]
pub struct Sizes {
    /// The width of a passage in pixels; in blocks, matrix, tmx and movingai in tiles [default: suits the maze]
    #[arg(long, value_name = "N", value_parser = values::whole::<u32>(1..=Style::MAX_SIZE.into()))]
    pub cell_size: Option<u32>,
    /// The width of a wall in pixels, or in tiles [default: suits the passages]
    #[arg(long, value_name = "N", value_parser = values::whole::<u32>(1..=Style::MAX_SIZE.into()))]
    pub wall_size: Option<u32>,
}

impl Sizes {
    /// The name of an option that was given, if any.
    pub fn given(&self) -> Option<&'static str> {
        self.cell_size.map(|_| "--cell-size").or(self.wall_size.map(|_| "--wall-size"))
    }

    pub fn style(&self) -> Style {
        Style { cell_size: self.cell_size, wall_size: self.wall_size, ..Style::default() }
    }
}

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Pictures")]
pub struct Colours {
    /// A CSS colour [default: black]
    #[arg(long, alias = "wall-colour", value_name = "COLOR")]
    wall_color: Option<Colour>,
    /// A CSS colour, or transparent [default: white]
    #[arg(long, alias = "floor-colour", value_name = "COLOR")]
    floor_color: Option<Floor>,
    /// A CSS colour [default: red]
    #[arg(long, alias = "route-colour", value_name = "COLOR")]
    route_color: Option<Colour>,
}

impl Colours {
    /// The name of an option that was given, if any.
    pub fn given(&self) -> Option<&'static str> {
        (self.wall_color.map(|_| "--wall-color"))
            .or(self.floor_color.map(|_| "--floor-color"))
            .or(self.route_color.map(|_| "--route-color"))
    }

    pub fn palette(&self, has_route: bool) -> Result<Palette> {
        ensure!(
            has_route || self.route_color.is_none(),
            "--route-color has no route to colour here; a maze gets one with --solve"
        );
        let palette = self.chosen();
        ensure!(
            palette.wall != palette.floor || palette.is_clear,
            "walls and floor would both be {}; change --wall-color or --floor-color",
            palette.wall
        );
        Ok(palette)
    }

    fn chosen(&self) -> Palette {
        let usual = Palette::default();
        Palette {
            wall: self.wall_color.unwrap_or(usual.wall),
            floor: self.floor_color.and_then(|Floor(colour)| colour).unwrap_or(usual.floor),
            is_clear: self.floor_color == Some(Floor(None)),
            route: self.route_color.unwrap_or(usual.route),
            ..usual
        }
    }
}

/// The colours of a picture that may have any look.
#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Pictures")]
pub struct AllColours {
    /// The colours of a flood or of shading [default: viridis]
    #[arg(long, value_name = "NAME", value_parser = values::one_of(Gradient::ALL, |it| {
        PossibleValue::new(it.name()).aliases((it == Gradient::Grey).then_some("grey")).help(it.idea())
    }))]
    palette: Option<Gradient>,
    #[command(flatten)]
    plain: Colours,
    /// A CSS colour [default: dark blue]
    #[arg(long, alias = "river-colour", value_name = "COLOR")]
    river_color: Option<Colour>,
}

impl AllColours {
    /// The name of an option that was given, if any.
    pub fn given(&self) -> Option<&'static str> {
        (self.plain.given())
            .or(self.river_color.map(|_| "--river-color"))
            .or(self.palette.map(|_| "--palette"))
    }

    pub fn palette(&self, has: Parts) -> Result<Palette> {
        let Colours { wall_color, floor_color, route_color } = self.plain;
        for (option, is_given, applies, part) in [
            ("--wall-color", wall_color.is_some(), has.walls, "walls"),
            ("--floor-color", floor_color.is_some(), has.floor, "bare floor"),
            ("--route-color", route_color.is_some(), has.route, "route"),
            ("--river-color", self.river_color.is_some(), has.river, "plain river"),
            ("--palette", self.palette.is_some(), has.shading, "flood or shading"),
        ] {
            ensure!(applies || !is_given, "{option} has no {part} to colour here; {}", has.remedy);
        }
        let plain = if has.walls { self.plain.palette(true)? } else { self.plain.chosen() };
        let river = self.river_color.unwrap_or(plain.river);
        ensure!(
            river != plain.floor || plain.is_clear || !has.river,
            "river and floor would both be {river}; change --river-color or --floor-color"
        );
        Ok(Palette { river, gradient: self.palette.unwrap_or_default(), ..plain })
    }
}

/// What a picture has that could be coloured.
#[derive(Clone, Copy)]
pub struct Parts {
    pub walls: bool,
    pub floor: bool,
    pub route: bool,
    pub river: bool,
    pub shading: bool,
    /// What to do about a part that it lacks.
    pub remedy: &'static str,
}
