//! Tiled maps: a layer of wall, floor and route tiles, and the ends, items and rooms as objects.

use std::io::{self, Write};
use std::ops::Range;

use crate::raster::{self, Raster, Rows};
use crate::{Colour, Error, Figure, Spans, Tile, Tiles};

/// The picture that every map refers to. It belongs in the map's folder.
pub const TILESET_FILE: &str = "maze-tiles.png";

const TILE_SIDE: usize = 16;

pub(crate) fn write(figure: Figure, spans: Spans, out: &mut dyn Write) -> io::Result<()> {
    let (maze, tiles) = (figure.maze, Tiles::solid(figure));
    let (width, height) = (spans.start(tiles.width()), spans.start(tiles.height()));
    let ends = [(maze.entrance(), "entrance")]
        .into_iter()
        .chain(maze.exits().iter().map(|&exit| (exit, "exit")));
    let items = maze.items().map(|(cell, item)| (cell, item.name()));
    let next_object = 2 + maze.exits().len() + maze.items().count() + maze.rooms().len();
    write!(
        out,
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" renderorder="right-down" width="{width}" height="{height}" tilewidth="{TILE_SIDE}" tileheight="{TILE_SIDE}" infinite="0" nextlayerid="3" nextobjectid="{next_object}">
 <tileset firstgid="1" name="maze" tilewidth="{TILE_SIDE}" tileheight="{TILE_SIDE}" tilecount="3" columns="3">
  <image source="{TILESET_FILE}" width="{}" height="{TILE_SIDE}"/>
  <tile id="0" type="wall"><properties><property name="solid" type="bool" value="true"/></properties></tile>
  <tile id="1" type="floor"/>
  <tile id="2" type="route"/>
 </tileset>
 <layer id="1" name="maze" width="{width}" height="{height}">
  <data encoding="csv">"#,
        3 * TILE_SIDE
    )?;

    let numbers = crate::text::symbols(|tile| match tile {
        Tile::Wall => *b"1,",
        Tile::Route | Tile::Highlight => *b"3,",
        _ => *b"2,",
    });
    let mut parting = &b"\n"[..];
    crate::text::each_band(&tiles, spans, |band, text| {
        for row in band.chunks(width + 1) {
            text.extend(std::mem::replace(&mut parting, b",\n"));
            text.extend(row[..width].iter().flat_map(|&tile| numbers[usize::from(tile % 16)]));
            text.pop();
        }
        out.write_all(text)
    })?;

    writeln!(out, "\n</data>\n </layer>\n <objectgroup id=\"2\" name=\"objects\">")?;
    let marks = ends.chain(items).map(|(cell, name)| {
        let (x, y) = spans.middle(tiles.position(cell));
        (name, [x, y, 1, 1])
    });
    let rooms = maze.rooms().iter().map(|room| {
        let along = |first: u32, count: u32| {
            let start = spans.start(2 * first as usize + 1);
            (start, spans.start(2 * (first + count) as usize) - start)
        };
        let ((x, width), (y, height)) = (along(room.x, room.width), along(room.y, room.height));
        ("room", [x, y, width, height])
    });
    for ((name, rectangle), id) in marks.chain(rooms).zip(1..) {
        let [x, y, width, height] = rectangle.map(|tiles| tiles * TILE_SIDE);
        writeln!(
            out,
            r#"  <object id="{id}" name="{name}" type="{name}" x="{x}" y="{y}" width="{width}" height="{height}"/>"#
        )?;
    }
    writeln!(out, " </objectgroup>\n</map>")
}

/// Writes the PNG that belongs in [`TILESET_FILE`]: a brick wall, a floor and a route.
///
/// # Errors
/// If `out` fails.
pub fn write_tileset(mut out: impl Write) -> Result<(), Error> {
    raster::png::write(&Tileset, None, &mut out)?;
    Ok(out.flush()?)
}

struct Tileset;

impl Raster for Tileset {
    fn size(&self) -> (u32, u32) {
        (3 * TILE_SIDE as u32, TILE_SIDE as u32)
    }

    fn palette(&self) -> Option<&[Colour]> {
        const {
            Some(&[
                Colour::hex(0x434a5c),
                Colour::hex(0x2a2f3c),
                Colour::hex(0xf3eee2),
                Colour::hex(0xe8352e),
            ])
        }
    }

    fn band_height(&self) -> u32 {
        TILE_SIDE as u32
    }

    fn draw(&self, rows: Range<u32>, take: &mut dyn FnMut(Rows)) {
        for y in rows.map(|y| y as usize) {
            let pixel = |x: usize| match (x / TILE_SIDE, x % TILE_SIDE) {
                (0, x) => u8::from(y % 4 == 3 || (x + y / 4 * 4) % 8 == 7),
                (2, 5..11) if (5..11).contains(&y) => 3,
                _ => 2,
            };
            take(Rows::one(&std::array::from_fn::<u8, { 3 * TILE_SIDE }, _>(pixel), 1));
        }
    }
}
