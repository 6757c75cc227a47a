//! Carves a maze by hand and lets petgraph measure it.

use maze_core::{AnyGrid, Error, Maze};

fn main() -> Result<(), Error> {
    let mut maze = Maze::new(AnyGrid::square(3, 2)?);
    let snake = [(0, 0), (0, 1), (1, 1), (1, 0), (2, 0), (2, 1)];
    for pair in snake.windows(2) {
        maze.set_passage(pair[0], pair[1], true)?;
    }
    let moves = petgraph::algo::dijkstra(&maze, maze.entrance(), None, |_| 1);
    println!("The exit is {} moves from the entrance.", moves[&maze.exits()[0]]);
    Ok(())
}
