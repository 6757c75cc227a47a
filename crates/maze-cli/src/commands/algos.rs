//! `maze algos`.

use anyhow::Result;
use clap::Args;
use maze_algos::{GENERATORS, Generator, Knob};
use serde_json::{Value, json};

use crate::options::Json;
use crate::system::Destination;
use crate::table;

#[derive(Args)]
pub struct Algos {
    #[command(flatten)]
    report: Json,
}

impl Algos {
    pub fn run(self) -> Result<()> {
        Destination::stdout().print(if self.report.json {
            format!("{}\n", GENERATORS.iter().map(as_json).collect::<Value>())
        } else {
            let rows: Vec<Vec<String>> = GENERATORS.iter().flat_map(as_rows).collect();
            table::aligned(&rows, 2) + "\n* needs the rows of a plain square grid\n"
        })
    }
}

fn as_rows(generator: &Generator) -> [Vec<String>; 2] {
    let name = format!("{}{}", generator.name, if generator.needs_rows() { " *" } else { "" });
    let aliases = generator.aliases.iter().map(|alias| format!("  or {alias}")).collect();
    [vec![name, generator.idea.into()], vec![aliases, format!("  {}", generator.texture)]]
}

fn as_json(generator: &Generator) -> Value {
    let knobs = Knob::ALL.into_iter().filter(|&knob| generator.takes(knob)).map(Knob::name);
    json!({
        "name": generator.name,
        "aliases": generator.aliases,
        "title": generator.title,
        "idea": generator.idea,
        "texture": generator.texture,
        "steps": generator.steps,
        "knobs": knobs.collect::<Value>(),
        "needs_rows": generator.needs_rows(),
    })
}
