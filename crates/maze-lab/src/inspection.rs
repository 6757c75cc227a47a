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
        Self::with(maze, &mut Resemblance::default())
    }

    /// As [`of`](Self::of), but many mazes on one grid can share the simulations of `resemblance`.
    pub fn with(maze: &'a Maze, resemblance: &mut Resemblance) -> Self {
        let resembles = resemblance.of(maze);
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
        findings.push(["Resembles".into(), self.resemblance().join("\n")]);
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

    /// The likeliest generator and any other with a chance, or else why there is none.
    pub fn resemblance(&self) -> Vec<String> {
        let family = |likeness: &Likeness| {
            let equals = likeness.equals.iter().map(|generator| generator.name);
            let names: Vec<&str> = [likeness.generator.name].into_iter().chain(equals).collect();
            match 100.0 * likeness.probability {
                99.5.. => format!("{}, over 99%", names.join(" or ")),
                percent => format!("{}, {percent:.0}%", names.join(" or ")),
            }
        };
        let why_none = match self.maze.unit() {
            _ if !self.resembles.is_empty() => {
                return self
                    .resembles
                    .iter()
                    .filter(|each| each.probability >= 0.01)
                    .map(family)
                    .collect();
            }
            Unit::Tile => "no generator: they make mazes of cells, not of tiles",
            _ if !self.flaws.is_perfect() => "no generator: they make perfect mazes",
            _ => "none of the generators",
        };
        vec![why_none.into()]
    }
}
