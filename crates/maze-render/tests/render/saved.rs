//! A maze that a release saved opens whole in every later one. Never rewrite the files read here.

use maze_core::{Cell, Grid, Item};
use serde_json::{Value, json};

#[test]
fn mazes_saved_by_0_1_0_open_whole() {
    let lines: Vec<&str> = include_str!("saved-by-0.1.0.jsonl").lines().collect();
    assert_eq!(lines.len(), 20);
    for line in lines {
        let loaded = maze_render::read::maze(line.as_bytes()).unwrap();
        let (maze, grid, layout) = (&loaded.maze, loaded.maze.grid(), loaded.maze.grid().layout());
        let numbers = |cells: &[Cell]| json!(Vec::from_iter(cells.iter().map(|&c| grid.number(c))));
        let holding = |item| {
            numbers(&Vec::from_iter(grid.cells().filter(|&cell| maze.item(cell) == Some(item))))
        };
        let mask = layout.mask.as_ref().map(|mask| {
            let symbol = |x, y| if mask.contains(x, y) { '#' } else { '.' };
            let row = |y| String::from_iter((0..mask.width()).map(|x| symbol(x, y)));
            Vec::from_iter((0..mask.height()).map(row))
        });
        let gaps = maze.gaps().iter().map(|gap| [grid.number(gap.cell), gap.side.number()]);
        let opened = json!({
            "version": 1,
            "command": loaded.command,
            "shape": layout.shape.name(),
            "width": layout.width,
            "height": layout.height,
            "levels": layout.levels,
            "wrap": layout.wrap.name(),
            "mask": mask,
            "unit": maze.unit().name(),
            "cells": grid.cell_count(),
            "entrance": grid.number(maze.entrance()),
            "exits": numbers(maze.exits()),
            "gaps": Vec::from_iter(gaps),
            "traps": holding(Item::Trap),
            "treasure": holding(Item::Treasure),
            "passages": Vec::from_iter(maze.passages().iter().map(|wall| numbers(&grid.ends(wall)))),
            "path": numbers(&loaded.route),
        });
        let saved: Value = serde_json::from_str(line).unwrap();
        for (key, value) in saved.as_object().unwrap() {
            assert_eq!(&opened[key], value, "{key} of {line}");
        }
    }
}
