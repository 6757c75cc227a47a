//! Whether a maze is perfect, and what may have made it.

use maze_algos::measure::{Flaws, Likeness, Resemblance, Texture};
use maze_core::{Cell, Maze, Unit};

/// All that can be told of a maze from its walls.
#[derive(Debug)]
pub struct Inspection<'a> {
    /// The maze.
    pub maze: &'a Maze,
    /// Its loops and sealed parts.
    pub flaws: Flaws,
    /// Its measures.
    pub texture: Texture,
    /// The generators that it is like, the likeliest first.
    pub resembles: Vec<Likeness>,
}

impl<'a> Inspection<'a> {
    /// Inspects `maze`.
    pub fn of(maze: &'a Maze) -> Self {
        let resembles = Resemblance::default().of(maze);
        Self { maze, flaws: Flaws::of(maze), texture: Texture::of(maze), resembles }
    }

    /// What was found, each thing with its name.
    pub fn findings(&self) -> Vec<[String; 2]> {
        let (Self { maze, flaws, texture, .. }, unit) = (self, self.maze.unit().name());
        let size = match maze.unit() {
            Unit::Tile => format!(
                "{} tiles, of which {} are open",
                maze.grid().layout().size_text(),
                texture.cells
            ),
            _ => maze.grid().layout().describe(),
        };
        let verdict = match flaws.regions {
            _ if !flaws.is_perfect() => "no".into(),
            1 => format!("yes: exactly one route joins any two {unit}s"),
            parts => format!("yes, in each of its {parts} separate parts"),
        };
        let mut findings = vec![["Size".into(), size], ["Perfect".into(), verdict]];
        for (name, count, cells, verb) in [
            ("Loops", flaws.loops, &flaws.a_loop, "one goes through"),
            ("Sealed parts", flaws.sealed_regions, &flaws.a_sealed_region, "the smallest holds"),
        ] {
            if count > 0 {
                findings.push([name.into(), format!("{count}; {verb} {}", self.some_of(cells))]);
            }
        }
        findings.push(["Resembles".into(), self.resemblance()]);
        findings
    }

    fn some_of(&self, cells: &[Cell]) -> String {
        const SHOWN: usize = 8;
        let places: Vec<String> = cells
            .iter()
            .take(SHOWN)
            .map(|&cell| self.maze.grid().coord(cell).to_string())
            .collect();
        let more = (cells.len() > SHOWN).then(|| format!(" and {} more", cells.len() - SHOWN));
        places.join(" ") + &more.unwrap_or_default()
    }

    fn resemblance(&self) -> String {
        let family = |likeness: &Likeness| {
            let equals = likeness.equals.iter().map(|generator| generator.name);
            let names: Vec<&str> = [likeness.generator.name].into_iter().chain(equals).collect();
            names.join(" or ") + if names.len() > 1 { " (they cannot be told apart)" } else { "" }
        };
        match &self.resembles[..] {
            [] if self.maze.unit() == Unit::Tile => {
                "no generator: they make mazes of cells, not of tiles".into()
            }
            [] => "none of the generators".into(),
            [best, others @ ..] => {
                let others = others.iter().map(|other| format!("\nless likely {}", family(other)));
                family(best) + &others.collect::<String>()
            }
        }
    }
}
