//! The options that set a picture's sizes and colours.

use anyhow::{Result, ensure};
use clap::Args;
use maze_render::{Colour, Palette, Style};

use super::values;

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Pictures")]
pub struct Sizes {
    /// The width of a passage in pixels [default: suits the maze]
    #[arg(long, value_name = "N", value_parser = values::whole::<u32>(1..=Style::MAX_SIZE.into()))]
    pub cell_size: Option<u32>,
    /// The width of a wall in pixels [default: suits the passages]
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
    /// A CSS colour [default: white]
    #[arg(long, alias = "floor-colour", value_name = "COLOR")]
    floor_color: Option<Colour>,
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
        let usual = Palette::default();
        let wall = self.wall_color.unwrap_or(usual.wall);
        let floor = self.floor_color.unwrap_or(usual.floor);
        ensure!(
            wall != floor,
            "walls and floor would both be {wall}; change --wall-color or --floor-color"
        );
        Ok(Palette { wall, floor, route: self.route_color.unwrap_or(usual.route) })
    }
}
