//! Meshes, sheets of steps and BurrTools files.

use std::fs;

use crate::harness::pavage;

#[test]
fn print_refuses_by_name_and_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.stl");
    for (arguments, word) in [
        ("2x2x2 --any domino --tray", "--tray means nothing on the cube grid"),
        ("2x2x2 --any domino --thickness 3", "--thickness"),
        ("2x2x2 --grid sphere --any domino --bevel 1", "--bevel"),
        ("2x2 --any domino --size nan", "--size must be from 0.1 to 10000 mm"),
        ("2x2 --any domino --clearance -1", "--clearance must be from 0 to 5 mm"),
        ("2x2 --any domino --bevel 3", "--bevel must be from 0 to 2.4 mm"),
        ("2x2 --any domino --tray --wrap torus", "--wrap torus"),
        ("200x200 --any domino", "40000 cells to print"),
        ("1x2000 --once 1x2000", "cells along a side of a print"),
    ] {
        pavage(&format!("print {arguments} -o {}", file.display())).refuses(&[word]);
    }
    pavage("print 2x2 --any domino").refuses(&["-o pieces.3mf"]);
    assert!(!file.exists());
}

#[test]
fn solutions_become_a_sheet_or_a_burrtools_file() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name).display().to_string();
    let written = |arguments: &str, name: &str| {
        pavage(&format!("{arguments} -o {}", at(name))).succeeds();
        fs::read_to_string(at(name)).unwrap()
    };
    let sheet = written("disassemble 2x2x2 --any domino", "a.svg");
    assert!(sheet.contains(">3</text>") && sheet.contains("Take domino #"));
    let whole = written("disassemble 2x2x2 --any domino", "a.xmpuzzle");
    assert!(whole.contains(r#"state="2" assemblies="2" solutions="2""#));
    assert!(written("disassemble 2x2x2 --any domino --limit 1", "b.xmpuzzle").contains(r#"state="3""#));
    written("disassemble 2x2x2 --any domino --shard 1/1", "1.json");
    assert_eq!(written(&format!("merge {}", at("1.json")), "c.xmpuzzle"), whole);
    assert_eq!(pavage(&format!("count {}", at("a.xmpuzzle"))).succeeds(), "9");
    assert_eq!(pavage(&format!("disassemble 3x3x3 --any domino -o {}", at("none.svg"))).status, 1);
    assert!(!folder.path().join("none.svg").exists());
}
