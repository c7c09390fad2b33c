use super::*;
use crate::Supply;
use crate::puzzle::ColorRule;

const ONE: &str = r#"<problem name="Tray" state="2" assemblies="3" maxHoles="1">
<shapes><shape id="1" count="2"><group group="1" count="1"/></shape><shape id="1"/></shapes><result id="0"/>
<bitmap><pair piece="11" result="0"/></bitmap><solutions><solution><assembly>x</assembly></solution></solutions>
</problem>"#;
const RANGED: &str =
    r#"<problem name="Loose" maxHoles="1"><shapes><shape id="1" min="0" max="3"/></shapes><result id="0"/></problem>"#;

const PALETTE: &str =
    "<color/><color/><color/><color/><color/><color/><color/><color/><color/><color/><color/><color/>";

fn file(problems: &str) -> String {
    format!(
        r#"<?xml version="1.0"?>
<puzzle version="2"><gridType type="0"/><colors>{PALETTE}</colors><shapes>
<voxel x="3" y="2" z="2" type="0">#1#+_#_______</voxel>
<voxel x="2" y="2" z="1" type="0" name="a &amp; b">__#12#</voxel>
</shapes><problems>{problems}</problems><comment>COMMENT</comment></puzzle>"#
    )
}

fn choosing(problem: &str) -> ReadOptions {
    ReadOptions { problem: Some(problem.into()), ..ReadOptions::default() }
}

#[test]
fn shapes_counts_and_colours_are_read() {
    let puzzle = puzzle(file(ONE));
    assert_eq!(places(puzzle.board.cells(), Grid::Cube), "1,1,2 1,2,1 1,2,2 1,2,3");
    assert_eq!((puzzle.board.color(1), puzzle.board.color(2), puzzle.board.is_optional(3)), (Some('1'), None, true));
    let pieces: Vec<_> = puzzle.pieces.iter().map(|piece| (piece.name(), piece.supply, piece.shape.color(0))).collect();
    assert_eq!(pieces, [("a & b", Supply::exactly(2), Some('c')), ("a & b (2)", Supply::ONCE, Some('c'))]);
    assert_eq!(puzzle.color_rule, ColorRule::Listed([('c', '1')].into()));
    assert!(notes(file(ONE)).contains("assemblies as 3"));
}

#[test]
fn groups_are_read_and_survive_a_puzzle_file() {
    let shared = r#"<shape id="1" count="3"><group group="2" count="1"/><group group="1" count="2"/></shape>"#;
    let parts = format!(r#"<shape id="1" count="2" group="1"/><shape id="1" group="0"/>{shared}"#);
    let read = puzzle(file(&format!(r#"<problem><shapes>{parts}</shapes><result id="0"/></problem>"#)));
    let text = crate::formats::to_toml(&read).unwrap();
    assert!(text.starts_with("version = 3"));
    for own in [read, puzzle(&text)] {
        let groups = Vec::from_iter(own.pieces.into_iter().map(|piece| piece.groups.0));
        assert_eq!(groups, [vec![(1, None)], vec![], vec![(1, Some(2)), (2, Some(1))]]);
    }
    refused(text.replace("group = 1", "group = -1"), &["group", "-1"]);
    refused(text.replace("{ 1 =", "{ one ="), &["\"one\" is not the number of a group"]);
}

#[test]
fn max_holes_applies_only_with_a_range() {
    assert_eq!((puzzle(file(ONE)).most_gaps, puzzle(file(RANGED)).most_gaps), (None, Some(1)));
}

#[test]
fn gzip_and_latin_1_are_read() {
    let text = file(ONE).replace("COMMENT", "R\u{f6}ver & co");
    assert_eq!(puzzle(gzip(&encoding_rs::WINDOWS_1252.encode(&text).0)).board, puzzle(file(ONE)).board);
}

#[test]
fn a_problem_is_chosen_by_number_or_name() {
    let both = file(&format!("{ONE}{RANGED}"));
    for (choice, title) in [("1", "Tray"), ("2", "Loose"), ("loose", "Loose")] {
        assert_eq!(builder_with(&both, &choosing(choice)).title.as_deref(), Some(title));
    }
    refused(&both, &["2 problems", "`problem`: 1 (Tray), 2 (Loose)"]);
    refused_with(&both, &choosing("0"), &["no problem \"0\""]);
    refused_with("2x2", &choosing("1"), &["BurrTools"]);
    refused(file(""), &["no problem"]);
}

#[test]
fn faults_are_named() {
    for (from, to, words) in [
        ("gridType type=\"0\"", "gridType type=\"5\"", &["type 5", "unsupported"][..]),
        ("gridType type=\"0\"", "gridType type=\"2\"", &["line 4", "sphere grid has no cell", "x = 0, y = 1, z = 0"]),
        ("version=\"2\"", "version=\"3\"", &["version 3"]),
        ("result id=\"0\"", "result id=\"4294967295\"", &["no result"]),
        ("shape id=\"1\"/", "shape id=\"7\"/", &["line 6", "id 7"]),
        ("count=\"2\"", "min=\"2\" max=\"1\"", &["line 6", "empty"]),
        ("count=\"2\"", "count=\"two\"", &["\"two\""]),
        ("__#12#", "__#12", &["line 4", "3 places"]),
        ("__#12#", "__#64#", &["63"]),
        ("__#12#", "__#+", &["variable", "a & b"]),
        ("__#12#", "__ ##", &["' '"]),
        ("__#12#", "____", &["empty"]),
        ("</problems>", "", &["damaged"]),
        ("</puzzle>", "", &["ends before"]),
        ("<puzzle", "<svg", &["<svg>"]),
    ] {
        refused(file(ONE).replace(from, to), words);
    }
}

#[test]
fn colours_mean_nothing_without_a_palette() {
    let text = |palette: &str| {
        format!(
            "<puzzle>{palette}<shapes><voxel x='2' y='1' z='1'>#1#1</voxel><voxel x='2' y='1' z='1'>#2#2</voxel></shapes>\
             <problems><problem><shapes><shape id='1'/></shapes><result id='0'/></problem></problems></puzzle>"
        )
    };
    for (palette, count, note) in [
        ("", 1_u8, "no palette"),
        ("<colors/>", 1, "no palette"),
        ("<colors><color/></colors>", 0, "palette ends at 1"),
        ("<colors><color/><color/></colors>", 0, ""),
    ] {
        assert_eq!(puzzle(text(palette)).count(&Run::new()).unwrap(), count.into(), "{palette}");
        assert!(notes(text(palette)).contains(note));
    }
}

/// A file on the grid of this `type`. Its result and its piece are both these voxels, in colours from 1 up.
fn chain_file(number: usize, [width, height, depth]: [usize; 3], chain: &[[usize; 3]]) -> String {
    let state =
        |at: usize| match chain.iter().position(|&own| own == [at % width, at / width % height, at / width / height]) {
            Some(nth) => format!("#{}", nth + 1),
            None => "_".into(),
        };
    let states: String = (0..width * height * depth).map(state).collect();
    format!(
        "<puzzle><gridType type='{number}'/><colors>{PALETTE}</colors>\
         <shapes><voxel x='{width}' y='{height}' z='{depth}'>{states}</voxel></shapes>\
         <problems><problem><shapes><shape id='0'/></shapes><result id='0'/></problem></problems></puzzle>"
    )
}

/// The volume that the first cell spans with the next three has the sign of their hand.
fn hand(points: [[f64; 3]; 4]) -> f64 {
    let [a, b, c] = [1, 2, 3].map(|nth| [0, 1, 2].map(|axis| points[nth][axis] - points[0][axis]));
    (0..3)
        .map(|axis| a[axis] * (b[(axis + 1) % 3] * c[(axis + 2) % 3] - b[(axis + 2) % 3] * c[(axis + 1) % 3]))
        .sum::<f64>()
        .signum()
}

#[test]
fn every_grid_keeps_its_neighbours_and_its_hand_whatever_box_is_around_a_shape() {
    // In each, every voxel is a neighbour of the one before.
    let chains = [
        (Grid::Cube, [[0, 0, 0], [1, 0, 0], [1, 1, 0], [1, 1, 1]]),
        (Grid::Prism, [[0, 0, 0], [1, 0, 0], [1, 1, 0], [1, 1, 1]]),
        (Grid::Sphere, [[0, 0, 0], [1, 1, 0], [2, 0, 0], [3, 0, 1]]),
        (Grid::Rhombic, [[2, 1, 0], [3, 2, 0], [4, 2, 1], [4, 3, 2]]),
        (Grid::TetraOcta, [[0, 2, 0], [1, 1, 1], [2, 0, 0], [3, 0, 0]]),
    ];
    for (number, (grid, chain)) in chains.into_iter().enumerate() {
        for margin in 0..4 {
            let text = chain_file(number, [5, 4 + margin, 3 + margin / 2], &chain);
            let board = builder_with(&text, &on(grid)).board;
            let cells =
                ['1', '2', '3', '4'].map(|color| board.spots().find(|spot| spot.color == Some(color)).unwrap().cell);
            assert!(
                cells.windows(2).all(|pair| board.lattice().neighbours(pair[0]).any(|own| own == pair[1])),
                "{grid}"
            );
            let centres = cells.map(|cell| board.lattice().centre(cell)).map(|[right, down, up]| [right, -down, up]);
            assert_eq!(hand(centres), hand(chain.map(|voxel| voxel.map(|at| at as f64))), "{grid}");
            refused_with(&text, &on(Grid::Kite), &[&format!("on the {grid} grid")]);
        }
    }
}
