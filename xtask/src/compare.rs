//! `cargo xtask compare`.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use clap::Args;
use maze_algos::Recipe;
use maze_core::{AnyGrid, Shape};
use maze_lab::compare::{Comparison, Timings, USUAL_GENERATORS, View};
use maze_lab::resize::Size;
use maze_lab::{Blueprint, Choice, Lineup, QUIET};
use maze_render::Format;
use maze_render::sheet::Titles;
use serde_json::Value;

use crate::cargo;

/// The side whose time stands under each column.
const QUOTED_SIDE: u32 = 256;

#[derive(Args)]
pub struct Compare {
    /// The generators, or `all` [default: backtracker,prim,kruskal]
    #[arg(long, value_name = "A,B,C", value_delimiter = ',')]
    algos: Vec<Choice>,
    /// The size of the mazes that are shown and measured
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// The seed of the mazes that are shown
    #[arg(long, value_name = "N", default_value = "1")]
    seed: u64,
}

impl Compare {
    pub fn run(self) -> Result<()> {
        self.write(&cargo::target().join("compare"), |recipes, home| {
            let names: Vec<String> = recipes.iter().map(Recipe::to_string).collect();
            cargo::run("bench --package maze-benches --bench generate", |cargo| {
                cargo.env("MAZE_ALGOS", names.join(",")).env("CRITERION_HOME", home)
            })
        })
    }

    /// Fills `folder`. `benchmark` runs criterion, which keeps its results in the path that it is given.
    fn write(
        self,
        folder: &Path,
        benchmark: impl Fn(&[Recipe], &Path) -> Result<()>,
    ) -> Result<()> {
        let usual = Shape::Square.filling(View::Texture.usual_extent());
        let (width, height) =
            self.size.map_or(usual, |size| (size.width, size.height.unwrap_or(size.width)));
        let grid = AnyGrid::square(width, height)?;
        let mut recipes = Choice::recipes(&self.algos, USUAL_GENERATORS, &grid);
        let mut blueprint = Blueprint::new(grid, recipes[0]);
        blueprint.seed = self.seed;
        let mut comparison = Comparison::new(Lineup::new(&blueprint, &recipes)?, View::Texture);
        comparison.is_size_chosen = self.size.is_some();
        let findings = comparison.measure(QUIET)?;
        let command = maze_lab::Remake::comparison(&comparison).to_string().replacen(
            "maze",
            "cargo xtask",
            1,
        );

        fs::create_dir_all(folder)?;
        let mut seen = HashSet::new();
        recipes.retain(|recipe| seen.insert(recipe.to_string()));
        let home = folder.join("criterion");
        if home.exists() {
            fs::remove_dir_all(&home)?;
        }
        benchmark(&recipes, &home)?;
        let timings = estimates(&recipes, &home)?;
        let titles = Titles {
            title: "Time to generate a maze".into(),
            subtitle: "Criterion's estimates, on one thread. A level line means linear time."
                .into(),
            footer: command.clone(),
        };
        let (sheet, chart) = (findings.sheet(&command, Some(&timings))?, timings.chart(&titles));
        let save = |name: &str, write: &dyn Fn(&mut Vec<u8>) -> Result<()>| -> Result<()> {
            let mut bytes = Vec::new();
            write(&mut bytes)?;
            fs::write(folder.join(name), bytes)?;
            println!("{}", folder.join(name).display());
            Ok(())
        };
        save("compare.json", &|out| Ok(serde_json::to_writer(out, &findings.json(&command))?))?;
        save("compare.png", &|out| Ok(sheet.write(Format::Png, Some(&command), out)?))?;
        save("compare.ppm", &|out| Ok(sheet.write(Format::Ppm, None, out)?))?;
        save("lesson.html", &|out| {
            out.extend(maze_web::lesson(&findings, &command, Some(&timings), QUIET)?.bytes());
            Ok(())
        })?;
        save("timings.png", &|out| Ok(chart.write(Format::Png, Some(&command), out)?))
    }
}

fn read_json(path: &Path) -> Result<Value> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(serde_json::from_slice(&bytes)?)
}

/// Reads back the estimates that criterion left in `home`.
fn estimates(recipes: &[Recipe], home: &Path) -> Result<Timings> {
    let names: Vec<String> = recipes.iter().map(Recipe::to_string).collect();
    let mut times: BTreeMap<String, BTreeMap<u32, f64>> = BTreeMap::new();
    for group in fs::read_dir(home)? {
        for run in fs::read_dir(group?.path())? {
            let run = run?.path().join("new");
            let (about, estimates) =
                (read_json(&run.join("benchmark.json"))?, read_json(&run.join("estimates.json"))?);
            let parsed = || {
                let side: u32 = about["value_str"].as_str()?.parse().ok()?;
                Some((
                    about["group_id"].as_str()?,
                    side,
                    estimates["mean"]["point_estimate"].as_f64()?,
                ))
            };
            let (name, side, nanoseconds) =
                parsed().context("criterion's files have changed their form")?;
            times
                .entry(name.into())
                .or_default()
                .insert(side, nanoseconds / f64::from(side * side));
        }
    }
    let row = |(&recipe, name): (&Recipe, &String)| {
        let row = times.get(name).with_context(|| format!("criterion has no times for {name}"))?;
        Ok((recipe, row.values().copied().collect()))
    };
    Ok(Timings {
        sides: times.values().take(1).flat_map(BTreeMap::keys).copied().collect(),
        quoted_side: QUOTED_SIDE,
        nanoseconds: recipes.iter().zip(&names).map(row).collect::<Result<_>>()?,
    })
}

#[cfg(test)]
#[expect(dead_code, reason = "its `main` is the full benchmark")]
#[path = "../../benches/benches/generate.rs"]
mod bench;

#[test]
fn a_tiny_benchmark_reaches_the_page_and_the_sheet() {
    use std::time::Duration;

    let folder = tempfile::tempdir().unwrap();
    let algos = ["prim", "dfs:straight=90%", "prim"].map(|name| name.parse().unwrap()).to_vec();
    let benchmark = |recipes: &[Recipe], home: &Path| {
        let brief = Duration::from_millis(1);
        let criterion = criterion::Criterion::default().output_directory(home).sample_size(10);
        let mut criterion = criterion.warm_up_time(brief).measurement_time(brief).nresamples(1001);
        bench::time(&mut criterion, recipes, &[8, QUOTED_SIDE]);
        Ok(())
    };
    Compare { algos, size: "8".parse().ok(), seed: 1 }.write(folder.path(), benchmark).unwrap();

    let read = |name| fs::read(folder.path().join(name)).unwrap();
    let prim = read_json(&folder.path().join("criterion/prim/256/new/estimates.json")).unwrap();
    let time = prim["mean"]["point_estimate"].as_f64().unwrap() / 65_536.0;
    let page = String::from_utf8(read("lesson.html")).unwrap();
    let packed = page.split(['>', '<']).find(|text| text.starts_with("H4sI")).unwrap();
    let packed = base64::Engine::decode(&base64::prelude::BASE64_STANDARD, packed).unwrap();
    let figures = std::io::read_to_string(flate2::read::GzDecoder::new(&packed[..])).unwrap();
    assert!(figures.contains(&format!("\"{time:.1}\"")));
    assert!(read("timings.png").starts_with(b"\x89PNG") && read("compare.ppm").starts_with(b"P6"));

    // The sheet is the command's own, and taller by the row of times.
    let plain = folder.path().join("plain.png");
    let line = "maze compare --algos prim,dfs:straight=90%,prim --size 8 --seed 1 -o";
    maze_cli::run(line.split(' ').chain(plain.to_str())).unwrap();
    let [timed, plain] = ["compare.png", "plain.png"].map(read);
    let (width, height) = (16..20, 20..24);
    assert!(timed[width.clone()] == plain[width] && timed[height.clone()] > plain[height]);
}
