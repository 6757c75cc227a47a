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
