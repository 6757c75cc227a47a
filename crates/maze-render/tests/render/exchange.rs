use maze_algos::scatter_items;
use maze_core::Grid;
use maze_render::exchange::{self, Scenario, TILESET_FILE};
use maze_render::{Format, Style};

use crate::{bytes, grids, on, read, square};

#[test]
fn the_tiled_crate_loads_walls_objects_and_tileset() {
    let mut maze = square(5, 4, 1);
    scatter_items(&mut maze, "10%".parse().unwrap(), "5%".parse().unwrap(), 1).unwrap();
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.tmx"), bytes(Format::Tmx, &maze, &Style::default()))
        .unwrap();
    exchange::write_tileset(std::fs::File::create(folder.path().join(TILESET_FILE)).unwrap())
        .unwrap();

    let map = tiled::Loader::new().load_tmx_map(folder.path().join("a.tmx")).unwrap();
    let (tiles, text) = (
        map.get_layer(0).unwrap().as_tile_layer().unwrap(),
        Format::Blocks.to_string(&maze).unwrap(),
    );
    for (line, y) in text.lines().zip(0..) {
        for (symbol, x) in line.chars().zip(0..) {
            assert_eq!(tiles.get_tile(x, y).unwrap().id() == 0, symbol == '#');
        }
    }
    let objects: Vec<_> = map.get_layer(1).unwrap().as_object_layer().unwrap().objects().collect();
    let names: Vec<&str> = objects.iter().map(|object| object.name.as_str()).collect();
    assert_eq!(names, ["entrance", "exit", "trap", "trap", "treasure"]);
    assert_eq!((objects[1].x, objects[1].y), (9.0 * 16.0, 7.0 * 16.0));
    let declared = map.tilesets()[0].image.as_ref().unwrap();
    assert_eq!(
        image::image_dimensions(&declared.source).unwrap(),
        (declared.width as u32, declared.height as u32)
    );
}

#[test]
fn a_moving_ai_map_reads_back_as_the_tiles_that_scenarios_use() {
    let maze = square(7, 5, 1);
    let (back, map) = (
        read(Format::MovingAi.to_string(&maze).unwrap()),
        exchange::as_map(&maze, &Default::default()).unwrap(),
    );
    assert_eq!(back.grid(), map.grid());
    assert_eq!(map.grid().cell_count(), 35 + 34 + 2);
}

#[test]
fn scenarios_read_back_even_if_the_map_has_a_space_in_its_name() {
    let scenario = Scenario { map_size: (9, 7), start: (1, 2), goal: (3, 4), length: 12.5 };
    let mut file = Vec::new();
    exchange::write_scenarios(&[scenario], "my maze.map", &mut file).unwrap();
    assert_eq!(maze_render::read::scenarios(&file).unwrap(), [(2, scenario)]);
    // The reference loader takes nine fields, parted by any white space.
    assert_eq!(String::from_utf8(file).unwrap().split_whitespace().count(), 2 + 9);
}

#[test]
fn dot_has_a_placed_node_for_each_cell_and_an_edge_for_each_passage() {
    for grid in grids() {
        let maze = on(&grid, "prim", 1);
        let dot = Format::Dot.to_string(&maze).unwrap();
        assert_eq!(
            [" pos=", " -- "].map(|word| dot.matches(word).count()),
            [grid.cell_count(), maze.passages().len()]
        );
        // Without a layout, positions are in points, and the largest node is 13 across.
        let position = |rest: &str| {
            let (x, y) = rest.split_once('"').unwrap().0.split_once(',').unwrap();
            maze_core::Point::new(x.parse().unwrap(), y.parse().unwrap())
        };
        let places: Vec<_> = dot.split(" pos=\"").skip(1).map(position).collect();
        assert!(dot.contains("layout=nop"));
        assert!(places.windows(2).all(|pair| (pair[0] - pair[1]).length() > 13.0));
    }
}

#[test]
fn water_is_crossed_but_not_entered_from_land_and_is_kept() {
    let text = "type octile\nheight 3\nwidth 4\nmap\n.WW.\n.WW.\n....\n";
    let map = read(text);
    let mut octile = maze_algos::solve::Octile::new(&map).unwrap();
    let mut length = |from: (u32, u32), to: (u32, u32)| {
        octile.length(map.grid().get(from).unwrap(), map.grid().get(to).unwrap())
    };
    assert_eq!((length((0, 0), (3, 0)), length((0, 0), (1, 0))), (Some(7.0), None));
    assert!((length((1, 0), (2, 1)).unwrap() - 2_f64.sqrt()).abs() < 1e-9);
    assert_eq!(Format::MovingAi.to_string(&map).unwrap(), text);
    assert_eq!(exchange::as_map(&map, &Style::default()).unwrap(), map);
    let json = Format::Json.to_string(&map).unwrap();
    assert!(json.starts_with(r#"{"version":2"#) && read(json) == map);
}
