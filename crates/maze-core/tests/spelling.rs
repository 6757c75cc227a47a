//! What users type or store reads back as the same value.

use maze_core::*;
use serde_json::json;

#[test]
fn a_layout_is_stored_in_the_words_that_users_type() {
    let mask = Some("##.#\r\n.###\n####\n".parse().unwrap());
    let layout = Layout { wrap: " X".parse().unwrap(), mask, ..Layout::new(Shape::Hex, 4, 3) };
    let stored = json!({"shape": "hex", "width": 4, "height": 3, "levels": 1, "wrap": "x",
        "mask": ["##.#", ".###", "####"]});
    assert_eq!(json!(layout), stored);
    assert_eq!(serde_json::from_value::<Layout>(stored).unwrap(), layout);
    assert_eq!(layout.mask.unwrap().to_string(), "##.#\n.###\n####\n");
    assert_eq!(
        json!((Unit::Tile, Item::Trap, Coord::from((1, 2, 3)))),
        json!(["tile", "trap", "1,2,3"])
    );
    assert_eq!(" 3, 4".parse(), Ok(Coord::from((3, 4))));
}

#[test]
fn a_wrong_text_is_told_what_would_be_right() {
    assert!("hexagon".parse::<Shape>().unwrap_err().0.contains("square, hex, triangle"));
    assert!("1".parse::<Coord>().unwrap_err().0.contains("X,Y"));
    assert_eq!(["## #", "#é"].map(str::parse::<Mask>), [Err(Error::BadMask), Err(Error::BadMask)]);
}

#[test]
fn every_shape_sizes_and_describes_itself() {
    for &shape in Shape::ALL {
        let (width, height) = shape.filling(Point::new(20.0, 20.0));
        let layout = Layout::new(shape, width, height);
        let extent = AnyGrid::new(layout.scaled(2.0).unwrap()).unwrap().geometry().extent();
        assert!([extent.x, extent.y].iter().all(|side| (34.0..48.0).contains(side)), "{shape}");
    }
    let tower = Layout { levels: 3, ..Layout::new(Shape::Hex, 8, 5) };
    assert_eq!(tower.describe(), "8x5 hex cells on 3 levels");
    assert_eq!(Layout::new(Shape::Polar, 12, 12).describe(), "12 rings");
    assert!(Shape::Polar.size(5, Some(5)).is_err() && Shape::Polar.check_mask().is_err());
}
