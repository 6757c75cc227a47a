//! A damaged file is read as some maze or refused, but never causes a panic.

use std::sync::LazyLock;

use maze_core::Shape;
use maze_render::{Format, read};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::{grids, on, seeded, sized};

static FILES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let formats = [
        Format::Ascii,
        Format::Blocks,
        Format::Matrix,
        Format::Unicode,
        Format::Json,
        Format::MovingAi,
        Format::Ppm,
    ];
    let mut files = vec![
        b"version 1\n0\ta.map\t3\t3\t0\t0\t2\t2\t2.8\n".to_vec(),
        b"P1 5 3 10111 10001 11101".to_vec(),
    ];
    for (grid, format) in grids().iter().flat_map(|grid| formats.map(|format| (grid, format))) {
        let mut file = Vec::new();
        if format == Format::Json || grid.layout().shape == Shape::Square {
            let written = format.write(&on(grid, "prim", 1), &sized(1, 1), &mut file);
            files.extend(written.ok().map(|()| file));
        }
    }
    files
});

/// Refusing everything would pass the test below.
#[test]
fn every_file_is_read_before_it_is_damaged() {
    read::scenarios(&FILES[0]).unwrap();
    for file in &FILES[1..] {
        let has_levels = read::maze(file).is_err_and(|error| error.to_string().contains("levels"));
        assert!(read::maze(file).is_ok() || (has_levels && file.starts_with(b"P6")));
    }
}

#[test]
fn a_wall_that_is_knocked_out_is_read_as_a_passage() {
    let maze = crate::square(6, 5, 1);
    let text = Format::Blocks.to_string(&maze).unwrap();
    let is_inner_wall = |&at: &usize| {
        let (x, y) = (at % 14, at / 14);
        (1..12).contains(&x) && (1..10).contains(&y) && (x + y) % 2 == 1 && &text[at..=at] == "#"
    };
    let damaged = (0..text.len())
        .filter(is_inner_wall)
        .map(|at| crate::read(format!("{} {}", &text[..at], &text[at + 1..])).passages().len());
    assert_eq!(damaged.collect::<Vec<_>>(), [30; 20]);
}

proptest! {
    #![proptest_config(seeded(std::env::var("DAMAGE_CASES").map_or(4000, |cases| cases.parse().unwrap())))]

    #[test]
    fn whatever_is_read_can_be_saved_and_read_again(
        file in any::<Index>(),
        edits in prop::collection::vec((any::<Index>(), 0..5_u8, select(&b" \n#+-|.oSEG<>%019,\0\xff"[..])), 1..5),
    ) {
        let mut bytes = file.get(&FILES).clone();
        for (at, kind, byte) in edits {
            let at = at.index(bytes.len());
            match kind {
                0 => bytes.insert(at, byte),
                1 => bytes.truncate(at + 1),
                2 if at > 0 => drop(bytes.drain(at..bytes.len().min(at + usize::from(byte % 40)))),
                _ => bytes[at] = byte,
            }
        }
        _ = (read::mask(&bytes, None), read::scenarios(&bytes));
        if let Ok(loaded) = read::maze(&bytes) {
            let json = Format::Json.to_string(&loaded.maze).unwrap();
            prop_assert_eq!(&crate::read(json), &loaded.maze);
            for format in [Format::Ascii, Format::Blocks, Format::Svg] {
                _ = format.to_string(&loaded.maze);
            }
        }
    }
}
