//! Shapes from outside are drawn like our own.

use maze_core::{Beyond, Grid};
use maze_render::animation::Projector;
use maze_render::{Format, Style};

use crate::{custom, on, picture, sized};

#[test]
fn every_format_shows_a_custom_shape_or_says_why_not() {
    use Format::*;
    for maze in custom::grids().iter().map(|grid| on(grid, "prim", 1)) {
        let works = |format: &&Format| format.write(&maze, &Style::default(), Vec::new()).is_ok();
        assert!(Format::ALL.iter().filter(works).eq(&[Braille, Ppm, Png, Svg, Pdf, Dot]));
        assert!(Json.to_string(&maze).unwrap_err().to_string().contains("no reader knows"));
    }
}

#[test]
fn each_of_a_hub_s_64_walls_is_painted_unless_it_is_open() {
    let maze = on(&custom::grids()[0], "kruskal", 1);
    let (grid, image) = (maze.grid(), picture(Format::Png, &maze, &sized(26, 4)));
    let mut projector = Projector::new(&maze, 26, 4).unwrap();
    let opened =
        maze.passages().iter().map(|wall| maze_render::animation::Change::Wall(wall, true));
    projector.apply(&opened.collect::<Vec<_>>());
    for edge in grid.geometry().edges(grid.cells().next().unwrap()) {
        let Beyond::Neighbour(_, wall) = edge.beyond else { continue };
        // The margin is half a cell and half a wall.
        let at = edge.segment.middle() * 30.0;
        let (x, y, is_open) = (at.x as u32 + 17, at.y as u32 + 17, maze.passages().contains(wall));
        assert_eq!(image.get_pixel(x, y).0[0] > 128, is_open);
        let pixel = projector.row(y as usize).nth(x as usize).unwrap();
        assert_eq!(Projector::palette()[usize::from(pixel)].1 != '#', is_open);
    }
}
