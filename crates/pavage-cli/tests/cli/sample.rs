use crate::harness::{pavage, pavage_with};

#[test]
fn the_seed_that_is_picked_repeats_the_samples() {
    let first = pavage("sample 12x12 --any domino --limit 2 --json");
    let answer = first.json(0);
    let seed = answer["seed"].as_str().unwrap();
    assert!(first.stderr.contains(&format!("--seed {seed}")));
    assert_ne!(answer["solutions"][0], answer["solutions"][1]);
    assert_eq!(
        pavage(&format!("sample 12x12 --any domino --limit 2 --json --seed {seed} --threads 1")).json(0),
        answer
    );
}

#[test]
fn a_dlx_file_gives_option_numbers() {
    let answer = pavage_with("sample - --limit 40 --seed 1 --json", "a b\na\nb\na b\n").json(0);
    let mut kinds: Vec<String> = answer["solutions"].as_array().unwrap().iter().map(ToString::to_string).collect();
    kinds.sort();
    kinds.dedup();
    assert_eq!(kinds, ["[1,2]", "[3]"]);
}

#[test]
fn a_board_with_no_tiling_exits_with_1() {
    assert_eq!(pavage("sample examples/mutilated-chessboard.toml --json").json(1)["status"], "impossible");
}

#[test]
fn a_sheet_that_is_too_large_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let command = format!("sample 30x30 --any domino --limit 100000 -o {}/sheet.svg", folder.path().display());
    pavage(&command).refuses(&["cells on a sheet", "--limit 2222"]);
}

#[test]
fn a_picture_that_is_too_large_is_refused_before_the_search() {
    let folder = tempfile::tempdir().unwrap();
    for (command, words) in [
        ("solve 5x5 --any domino --limit 100000", "cells on a sheet"),
        ("solve 1x3000001 --any domino", "pixels in a PNG"),
        ("queens 3 --limit 100000", "classic boards"),
    ] {
        pavage(&format!("{command} -o {}/sheet.png", folder.path().display())).refuses(&[words]);
    }
}
