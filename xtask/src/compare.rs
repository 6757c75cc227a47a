//! `cargo xtask compare`.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use clap::Args;
use maze_cli::Timings;
use maze_render::Format;
use maze_render::sheet::Titles;
use serde_json::Value;

use crate::cargo;

/// The side whose time stands under each column.
const QUOTED_SIDE: u32 = 256;

#[derive(Args)]
pub struct Compare {
    /// The generators, or `all`
    #[arg(long, value_name = "A,B,C", default_value = "backtracker,prim,kruskal")]
    algos: String,
    /// The size of the mazes that are shown and measured
    #[arg(long, value_name = "WxH")]
    size: Option<String>,
    /// The seed of the mazes that are shown
    #[arg(long, value_name = "N", default_value = "62")]
    seed: String,
}

impl Compare {
    pub fn run(self) -> Result<()> {
        let folder = cargo::target().join("compare");
        fs::create_dir_all(&folder)?;
        // This comes first, so that a wrong option is reported before the benchmarks run.
        self.write(&folder.join("compare.json"), None)?;
        let figures = read_json(&folder.join("compare.json"))?;
        let generators = figures["generators"].as_array().into_iter().flatten();
        let mut names: Vec<&str> = Vec::new();
        for name in generators.filter_map(|generator| generator["algo"].as_str()) {
            names.extend((!names.contains(&name)).then_some(name));
        }

        let timings = benchmark(
            &names,
            &folder.join("criterion"),
            format!("cargo xtask {}", self.words().join(" ")),
        )?;
        for name in ["compare.png", "compare.ppm", "lesson.html"] {
            self.write(&folder.join(name), Some(&timings))?;
            println!("{}", folder.join(name).display());
        }
        let titles = Titles {
            title: "Time to generate a maze".into(),
            subtitle: "Criterion's estimates, on one thread. A level line means linear time."
                .into(),
            footer: timings.command.clone(),
        };
        let mut chart = Vec::new();
        timings.chart(&titles).write(Format::Png, Some(&titles.footer), &mut chart)?;
        fs::write(folder.join("timings.png"), chart)?;
        println!("{}", folder.join("timings.png").display());
        Ok(())
    }

    /// The words that this and `maze` both take.
    fn words(&self) -> Vec<&str> {
        let mut words = vec!["compare", "--algos", &self.algos, "--seed", &self.seed];
        words.extend(self.size.iter().flat_map(|size| ["--size", size]));
        words
    }

    fn write(&self, path: &Path, timings: Option<&Timings>) -> Result<()> {
        let words = ["maze"].into_iter().chain(self.words()).chain(["-o"]).map(OsStr::new);
        maze_cli::run(words.chain([path.as_os_str()]), timings)
    }
}

fn read_json(path: &Path) -> Result<Value> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(serde_json::from_slice(&bytes)?)
}

/// Runs criterion, which keeps its results in `home`, and reads its estimates back.
fn benchmark(names: &[&str], home: &Path, command: String) -> Result<Timings> {
    if home.exists() {
        fs::remove_dir_all(home)?;
    }
    cargo::run("bench --package maze-benches --bench generate", |cargo| {
        cargo.env("MAZE_ALGOS", names.join(",")).env("CRITERION_HOME", home)
    })?;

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
    let row = |&name: &&str| {
        let row = times.get(name).with_context(|| format!("criterion has no times for {name}"))?;
        Ok((name.parse()?, row.values().copied().collect()))
    };
    Ok(Timings {
        command,
        sides: times.values().take(1).flat_map(BTreeMap::keys).copied().collect(),
        quoted_side: QUOTED_SIDE,
        nanoseconds: names.iter().map(row).collect::<Result<_>>()?,
    })
}
