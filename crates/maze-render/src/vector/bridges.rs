//! What makes the crossings of a weave plain to see, besides their walls.

use maze_core::{Beyond, Cell};

use super::Scene;
use super::frame::Frame;
use super::path::Path;
use crate::{Colour, Figure, Palette};

impl Scene {
    /// Darkens the mouths of the tunnels.
    pub(crate) fn shadows(&mut self, figure: Figure, frame: Frame, palette: &Palette) {
        let grid = figure.maze.grid();
        for [_, tunnel] in grid.crossings() {
            let floor = figure.shade_of(tunnel).map_or(palette.floor, |it| palette.shade(it));
            let mut mouths = Path::default();
            frame.outline(grid, tunnel, &mut mouths);
            self.patch(mouths, floor.towards(palette.wall, 0.4));
        }
    }

    /// Clears each bridge of all that has spilt over from its tunnel, and gives the bridges.
    pub(crate) fn decks(&mut self, figure: Figure, frame: Frame, colour: Colour) -> Vec<Cell> {
        let grid = figure.maze.grid();
        let bridges = Vec::from_iter(grid.crossings().into_iter().map(|[bridge, _]| bridge));
        for &bridge in &bridges {
            let mut deck = Path::default();
            frame.outline(grid, bridge, &mut deck);
            self.patch(deck, colour);
        }
        bridges
    }

    /// The sides of the bridges, for a look that has no walls.
    pub(crate) fn rails(&mut self, figure: Figure, frame: Frame, colour: Colour) {
        let grid = figure.maze.grid();
        for [bridge, _] in grid.crossings() {
            let mut rails = Path::default();
            for edge in grid.geometry().edges(bridge).filter(|edge| edge.beyond == Beyond::Nothing)
            {
                rails.add(frame.segment(edge.segment));
            }
            self.stroke(rails, frame.pitch / 16.0, colour);
        }
    }
}
