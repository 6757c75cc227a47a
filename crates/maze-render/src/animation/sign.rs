//! The entries of a key: what each colour and symbol means.

use std::collections::BTreeMap;

use maze_core::Point;
use serde::Serialize;

use super::ink::Ink;
use crate::vector::svg;
use crate::{Colour, Figure, Palette, Scene, Tile};

/// One entry of a key.
#[derive(Clone, Debug, Serialize)]
pub struct Sign {
    name: &'static str,
    meaning: String,
    /// Several are a scale.
    colours: Vec<Colour>,
    /// A symbol's SVG path, from -10 to 10. It is empty for a plain colour.
    path: String,
}

impl Sign {
    /// A plain colour.
    pub fn new(name: &'static str, meaning: &str, colour: Colour) -> Self {
        Self { name, meaning: meaning.into(), colours: vec![colour], path: String::new() }
    }

    pub(super) fn of_ink(ink: Ink) -> Self {
        let meaning = match ink.meaning() {
            "unvisited" => "not yet in the maze",
            "done" => "in the maze",
            "stack" => "the way back",
            "active" => "may still grow",
            "frontier" => "next to what was reached, and waiting its turn",
            "walk" => "not yet part of the maze",
            "examined" => "looked at, or filled in",
            "route" => "from entrance to exit",
            "current" => "where the algorithm stands",
            "refused" => "a wall that was looked at and stays",
            "sets" => "passages join the cells of one patch",
            _ => "",
        };
        Self::new(ink.meaning(), meaning, ink.colour())
    }

    pub(super) fn of_shades(meaning: &str, palette: &Palette) -> Self {
        let colours = (0..=12).map(|stop| palette.gradient.at(f64::from(stop) / 12.0)).collect();
        Self { colours, ..Self::new("shading", meaning, Colour::WHITE) }
    }

    pub(super) fn of_tile(tile: Tile, palette: &Palette) -> Self {
        let (name, meaning) = match tile {
            Tile::Entrance => ("entrance", ""),
            Tile::Exit => ("exit", ""),
            Tile::Trap => ("trap", ""),
            Tile::Treasure => ("treasure", ""),
            Tile::StairsUp => ("stairs up", "to the same place on the next level"),
            Tile::StairsDown => ("stairs down", ""),
            Tile::StairsBoth => ("stairs up and down", ""),
            _ => return Self::new("route", "from entrance to exit", palette.route),
        };
        let mut scene = Scene::new(Point::default(), Colour::WHITE);
        scene.mark(tile, Point::default(), 10.0, false);
        let path = svg::data(scene.elements.iter().filter_map(|(_, element)| element.path()));
        Self { path, ..Self::new(name, meaning, palette.colour(tile)) }
    }

    /// Each kind among `tiles`, once.
    pub(super) fn of_tiles(tiles: impl Iterator<Item = Tile>, palette: &Palette) -> Vec<Self> {
        let kinds: BTreeMap<u8, Tile> = tiles.map(|tile| (tile as u8, tile)).collect();
        kinds.into_values().map(|tile| Self::of_tile(tile, palette)).collect()
    }

    /// The key to a picture of `figure`, with the words for its shading and its highlight.
    pub fn key(figure: Figure, palette: &Palette, [shading, highlight]: [&str; 2]) -> Vec<Self> {
        let grid = figure.maze.grid();
        let cells = maze_core::Grid::cells(grid).take_while(|_| grid.layout().levels > 1);
        let tiles = (figure.route.first().map(|_| Tile::Route).into_iter())
            .chain(figure.marked_ends().map(|end| end.1))
            .chain(figure.maze.items().map(|item| item.1.into()))
            .chain(cells.filter_map(|cell| figure.stairs(cell)));
        let highlighted = Self::new("highlight", highlight, figure.highlight_colour(palette));
        (figure.shade.map(|_| Self::of_shades(shading, palette)).into_iter())
            .chain(figure.highlight.first().map(|_| highlighted))
            .chain(Self::of_tiles(tiles, palette))
            .collect()
    }
}
