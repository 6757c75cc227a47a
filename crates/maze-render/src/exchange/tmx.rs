//! Tiled maps: a layer of wall, floor and route tiles, and the ends and items as objects.

use std::io::{self, Write};
use std::ops::Range;

use crate::raster::{self, Raster, Rows};
use crate::{Colour, Error, Figure, Tile, Tiles};

/// The picture that every map refers to. It belongs in the map's folder.
pub const TILESET_FILE: &str = "maze-tiles.png";

const TILE_SIDE: usize = 16;

pub(crate) fn write(figure: Figure, out: &mut dyn Write) -> io::Result<()> {
    let (maze, tiles) = (figure.maze, Tiles::solid(figure));
    let (width, height) = (tiles.width(), tiles.height());
    let ends = [(maze.entrance(), "entrance")]
        .into_iter()
        .chain(maze.exits().iter().map(|&exit| (exit, "exit")));
    let items = maze.items().map(|(cell, item)| (cell, item.name()));
    let next_object = 2 + maze.exits().len() + maze.items().count();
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
    crate::text::each_band(&tiles, |band, text| {
        for row in band.chunks(tiles.width() + 1) {
            text.extend(std::mem::replace(&mut parting, b",\n"));
            text.extend(
                row[..tiles.width()].iter().flat_map(|&tile| numbers[usize::from(tile % 16)]),
            );
            text.pop();
        }
        out.write_all(text)
    })?;

    writeln!(out, "\n</data>\n </layer>\n <objectgroup id=\"2\" name=\"objects\">")?;
    for ((cell, name), id) in ends.chain(items).zip(1..) {
        let (x, y) = tiles.position(cell);
        let (x, y) = (x * TILE_SIDE, y * TILE_SIDE);
        writeln!(
            out,
            r#"  <object id="{id}" name="{name}" type="{name}" x="{x}" y="{y}" width="{TILE_SIDE}" height="{TILE_SIDE}"/>"#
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
