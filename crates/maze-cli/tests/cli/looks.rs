use crate::Desk;

#[test]
fn the_highlighted_cells_are_the_dead_ends_or_junctions_of_the_text() {
    let (desk, maze) = (Desk::new(), "--algo kruskal --size 9 --seed 1 --closed");
    let text = desk.text(&format!("{maze} --format blocks"));
    let rows: Vec<&[u8]> = text.lines().map(str::as_bytes).collect();
    for (kind, ways) in [("dead-ends", 1..=1), ("junctions", 3..=4)] {
        let ppm = desk
            .bytes(&format!("{maze} --highlight {kind} --cell-size 18 --wall-size 2 --format ppm"));
        let pixels = ppm[ppm.len() - 182 * 182 * 3..].as_chunks::<3>().0;
        for (x, y) in (0..81).map(|n| (2 * (n % 9) + 1, 2 * (n / 9) + 1)) {
            let sides = [rows[y][x - 1], rows[y][x + 1], rows[y - 1][x], rows[y + 1][x]];
            let open = sides.into_iter().filter(|&side| side != b'#').count();
            let is_lit = pixels[182 * (10 * y - 7) + 10 * x - 7] == [0xff, 0xd9, 0x4a];
            assert_eq!(is_lit, ways.contains(&open), "{kind} at {x},{y}");
        }
    }
}

#[test]
fn a_saved_maze_converts_to_the_same_picture_in_every_look() {
    let (desk, maze) = (Desk::new(), "--shape hex --size 7 --seed 1");
    desk.bytes(&format!("{maze} -o m.json"));
    let looks = [
        "--style flood",
        "--style flood --palette dusk",
        "--style flood --cycle 4",
        "--style river",
        "--style river --shade",
    ];
    let pictures = looks.map(|look| {
        let made = desk.bytes(&format!("{maze} {look} --format ppm"));
        assert!(made == desk.bytes(&format!("convert m.json {look} --format ppm")));
        made
    });
    assert_eq!(std::collections::HashSet::from(pictures).len(), looks.len());
}

#[test]
fn an_option_with_nothing_to_act_on_is_named() {
    let desk = Desk::new();
    desk.bytes("--seed 1 -o m.json");
    for (line, option) in [
        ("--style flood", "--style"),
        ("--highlight junctions -o a.json", "--highlight"),
        ("--palette magma -o a.png", "--palette"),
        ("--style river --cycle 9 -o a.png", "--cycle"),
        ("--style flood --wall-size 2 -o a.png", "--wall-size"),
        ("--style flood --floor-color red -o a.png", "--floor-color"),
        ("--style river --wall-color red -o a.png", "--wall-color"),
        ("--river-color red -o a.png", "--river-color"),
        ("solve m.json --json --style river", "--style"),
        ("convert m.json --seed 1", "--seed"),
    ] {
        assert!(desk.stderr(line, 2).contains(option), "{line}");
    }
}

#[test]
fn a_seed_gives_the_same_random_ends_to_a_new_maze_and_to_one_that_is_read() {
    let (desk, ends) = (Desk::new(), "--entrance random --exit random --format blocks");
    desk.bytes("--seed 5 -o m.json");
    let made = desk.text(&format!("--seed 5 {ends}"));
    assert_eq!(made, desk.text(&format!("convert m.json --seed 5 {ends}")));
    assert_ne!(made, desk.text(&format!("convert m.json --seed 6 {ends}")));
    assert!(desk.stderr(&format!("convert m.json {ends}"), 0).contains("seed "));
}
