use std::fs;
use std::io::Write;

use crate::harness::{command, pavage, pavage_with};

#[test]
fn the_memory_limit_holds_where_no_engine_counts() {
    // The start of the answer takes 150 MB. Its end never comes, so only a limit can end the command.
    let mut child = command("verify 2x2 --any domino - --memory-limit 1M --time-limit 60 --json").spawn().unwrap();
    let mut open = child.stdin.take().unwrap();
    // The command may end before it has read it all.
    let _ = open.write_all(&vec![b' '; 150 << 20]);
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(3));
    assert!(String::from_utf8(output.stdout).unwrap().contains("memory limit"));
}

#[test]
fn converting_keeps_the_count() {
    for (puzzle, count) in [
        ("3x20 --once pentominoes", "8"),
        ("2x3 --use domino=1..2 --use monomino=0..4", "18"),
        // The matchings of a ladder with three rungs, OEIS A030186.
        ("2x3 --any domino --gaps", "22"),
        ("2x5 --once T4,Z4 --gaps --turn rotate", "2"),
        ("2x2 --grid hex --any domino", "2"),
        ("2x2x2 --any domino --hole 1,1,1 --hole 1,1,2", "3"),
    ] {
        for format in ["toml", "dlx"] {
            let file = pavage(&format!("convert {puzzle} --to {format}")).succeeds();
            assert_eq!(pavage_with("count -", &file).succeeds(), count, "{file}");
        }
    }
}

#[test]
fn the_extension_picks_the_format() {
    let folder = tempfile::tempdir().unwrap();
    for (name, start) in [("p.toml", "version = 1\n"), ("p.DLX", "| ")] {
        let path = folder.path().join(name);
        assert!(command("convert 2x2 --any domino -o").arg(&path).status().unwrap().success());
        assert!(fs::read_to_string(path).unwrap().starts_with(start));
    }
    pavage("convert 2x2 --any domino -o p.svg").refuses(&[".toml, .dlx"]);
    pavage("convert 2x2 --any domino --json").refuses(&["--json"]);
    pavage_with("convert - --to toml", "a b\na b\n").refuses(&["no board"]);
}

#[test]
fn flags_add_to_a_file_and_overrule_it() {
    let file = "board = '2x3'\nturn = 'fixed'\nlabels = { Top = [1, 1] }\n[[piece]]\nname = 'domino'\n";
    for (flags, count) in [
        ("", "0"),
        ("--gaps", "4"),
        ("--use domino=3 --turn rotate", "3"),
        ("--any domino --once monomino --hole top", "2"),
    ] {
        assert_eq!(pavage_with(&format!("count - {flags}"), file).succeeds(), count, "{flags}");
    }
}

#[test]
fn flags_that_mean_nothing_for_dlx_are_refused() {
    for flag in
        ["--once L3", "--any L3", "--use L3=1", "--turn flip", "--hole 1,1", "--gaps", "--grid hex", "--problem 1"]
    {
        pavage_with(&format!("count - {flag}"), "a b\na b\n").refuses(&[flag.split(' ').next().unwrap()]);
    }
}

#[test]
fn bad_arguments_get_a_likely_fix() {
    pavage("count 6by10 --any domino").refuses(&["6by10", "such as 6x10"]);
    pavage("count 2x2 --use domino").refuses(&["NAME=COUNT"]);
    pavage("count 2x2 --use domino=few").refuses(&["1..4"]);
    pavage("count 2x2 --any domino --turn mirror").refuses(&["flip, rotate, fixed"]);
    pavage_with("count - --any domino", "##\n#!\n").refuses(&["stdin, line 2"]);
}

#[test]
fn the_manuals_puzzle_files_have_tilings() {
    let manual = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/puzzles.md")).unwrap();
    let files: Vec<_> = manual.split("```toml\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert!(!files.is_empty());
    for file in files {
        pavage_with("solve -", file).succeeds();
    }
}

#[test]
fn explain_names_the_items_that_too_few_options_have() {
    let explained = |file| pavage_with("explain -", file).succeeds();
    assert_eq!(
        explained("apple pear plum\napple plum\nplum\n"),
        "There is no solution. No option covers the item pear."
    );
    assert!(explained("a b c 0:1|d | e\na\n").ends_with("the items b and c."));
    assert!(explained("3|a b\na b\na\n").ends_with("a must be used 3 times, and is in only 2 options."));
    assert!(explained("a b c\na b\nb c\n").contains("A search tried"));
    assert_eq!(pavage_with("explain - --json", "a b c\na\nc\n").json(0)["argument"]["items"], serde_json::json!(["b"]));
}

#[test]
fn a_shape_that_is_entered_twice_is_counted_twice_and_named() {
    let finished = pavage("count 4x4 --any 1x2,2x1");
    assert_eq!(finished.succeeds(), "9216");
    assert!(finished.stderr.contains("1x2 and 2x1 have the same shape"), "{}", finished.stderr);
    assert!(pavage("series 2 --any domino,I2 --terms 2").stderr.contains("same shape"));
    for flags in ["--any 1x2,2x1 --turn fixed", "--any 1x2 --use 2x1=0", "--any tetrominoes --turn rotate"] {
        assert!(!pavage(&format!("count 4x4 {flags}")).stderr.contains("same shape"), "{flags}");
    }
}
