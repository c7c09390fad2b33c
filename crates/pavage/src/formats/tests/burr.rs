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
    assert!(notes(file(ONE)).contains("come apart") && notes(file(ONE)).contains("records 3"));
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
    refused(&both, &["2 problems", "--problem: 1 (Tray), 2 (Loose)"]);
    refused_with(&both, &choosing("0"), &["no problem \"0\""]);
    refused_with("2x2", &choosing("1"), &["BurrTools"]);
    refused(file(""), &["no problem"]);
}

#[test]
fn faults_are_named() {
    for (from, to, words) in [
        ("gridType type=\"0\"", "gridType type=\"2\"", &["spheres", "unsupported"][..]),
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
