use crate::harness::{pavage, pavage_with};

/// Tetrahedra, and eighths of octahedra in fours.
const TETRA_OCTA: &str = "grid = 'tetra-octa'
board = '1x2x2'
piece = [
    { shape = '[(1, 1, 1)]', count = 'any' },
    { shape = '[(0, 0, 2)]', count = 'any' },
    { shape = '[(1, 1, 1), (0, 0, 2)]', count = 1 },
]";

#[test]
fn every_grid_is_converted_counted_solved_verified_and_drawn() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str| folder.path().join(name).display().to_string();
    std::fs::write(file("octa.toml"), TETRA_OCTA).unwrap();
    for (puzzle, count) in [
        ("2x1x2 --grid sphere --any domino".to_owned(), "2"),
        ("2x1x2 --grid prism --any diprisms".to_owned(), "2"),
        ("1x1 --grid kite --any dikites".to_owned(), "2"),
        ("1x1x1 --grid rhombic --any monomino".to_owned(), "1"),
        (file("octa.toml"), "16"),
    ] {
        pavage(&format!("convert {puzzle} -o {}", file("copy.toml"))).succeeds();
        for own in [&puzzle, &file("copy.toml")] {
            assert_eq!(pavage(&format!("count {own} --distinct --json")).json(0)["count"], count, "{puzzle}");
        }
        let answer = pavage(&format!("solve {puzzle} --json")).succeeds();
        pavage_with(&format!("verify {} -", file("copy.toml")), answer).succeeds();
        pavage(&format!("solve {puzzle} -o {}", file("drawn.svg"))).succeeds();
        assert!(std::fs::read_to_string(file("drawn.svg")).unwrap().contains("<path"));
    }
}

#[test]
fn the_ball_pyramid_has_2448_ways() {
    let answer = pavage("count examples/ball-pyramid.toml --distinct --json").json(0);
    assert_eq!([&answer["count"], &answer["distinct"]["reflection"]], ["2448", "306"]);
}

#[test]
fn what_a_grid_cannot_do_is_refused_by_name() {
    pavage("series 2 --grid kite --any dikites").refuses(&["kite grid"]);
    pavage("count 2x2 --grid kite --any domino").refuses(&["kite grid", "pavage pieces 2-kites"]);
    pavage("count 1x1x1 --grid tetra-octa --any monomino").refuses(&["tetra-octa grid"]);
    pavage("count 2x2 --any hat").refuses(&["--grid kite"]);
    pavage("count 2x2x2 --grid sphere --any domino --engine determinant").refuses(&["determinant", "not flat"]);
    pavage("solve 9x9 --grid kite --any dikites --engine blocks").refuses(&["blocks", "grid"]);
}
