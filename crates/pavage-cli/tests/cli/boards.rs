//! `tromino`, `strip`, `queens` and `prime-grid`.

use serde_json::{Value, json};

use crate::harness::{pavage, pavage_with};

#[test]
fn a_trace_carries_the_usual_answer_and_exit_status() {
    for (command, status) in [
        ("tromino 4x4 --hole 1,2", 0),
        ("tromino 5x14 --hole 3,7", 0),
        ("tromino 5x5 --hole 1,2", 1),
        ("strip 7 --tiles 2,3.. --spacing 1 --mod 5", 0),
        ("strip 5 --tiles 2,3,4 --unmixed", 0),
        ("strip 1 --tiles 2 --unmixed", 0),
        ("queens 6 --limit 2 --block 1,1", 0),
        ("queens 5 --place 3,3 --all", 0),
        ("queens 3", 1),
        ("prime-grid 3x3 --max 10", 0),
        ("prime-grid 2x2 --max 3", 1),
    ] {
        let mut traced = pavage(&format!("{command} --trace --json")).json(status);
        let trace = traced.as_object_mut().unwrap().remove("trace").unwrap();
        assert_eq!(traced, pavage(&format!("{command} --json")).json(status), "{command}");
        let text = pavage(&format!("{command} --trace")).stdout;
        assert!(text.ends_with(&pavage(command).stdout), "{command}");
        for step in trace["steps"].as_array().unwrap() {
            assert!(step["kind"].is_string() && text.contains(step["sentence"].as_str().unwrap()), "{step}");
        }
    }
}

#[test]
fn playing_a_trace_of_queens_reaches_each_solution() {
    let answer = pavage("queens 6 --all --trace --json").json(0);
    let (mut rows, mut reached) = (Vec::new(), Vec::new());
    for step in answer["trace"]["steps"].as_array().unwrap() {
        match step["kind"].as_str().unwrap() {
            "place" => rows.push(step["cell"][0].clone()),
            "take_back" => assert_eq!(rows.pop().as_ref(), Some(&step["cell"][0])),
            "solution" => reached.push(Value::from(rows.clone())),
            _ => {}
        }
    }
    assert_eq!((reached.len(), Value::from(reached)), (4, answer["solutions"].clone()));
}

#[test]
fn a_tile_of_a_huge_board_has_exact_coordinates() {
    let answer = pavage("tromino 2^62 --hole 1,1 --at 2^62,2^62 --json").json(0);
    assert_eq!(answer["cells"][2], json!(["4611686018427387904", "4611686018427387904"]));
    assert_eq!(answer["tile"], ((1u128 << 124) / 3).to_string());
}

#[test]
fn the_check_accepts_our_own_grids_and_rejects_a_swapped_hole() {
    for format in ["", "--json"] {
        let grid = pavage(&format!("tromino 7x10 --hole 2,3 {format}")).succeeds();
        assert_eq!(pavage_with("tromino --check - --json", &grid).json(0)["valid"], true);
        let rejected = pavage_with("tromino 7x10 --hole 3,2 --check - --json", &grid).json(1);
        assert_eq!(rejected["faults"][0]["kind"], "hole_transposed");
    }
}

#[test]
fn unmixed_tiles_show_the_count_for_each_length() {
    let finished = pavage("strip 5 --tiles 2.. --unmixed");
    assert_eq!(finished.succeeds(), "13");
    assert_eq!(finished.stderr, "length 2: 7\nlength 3: 3\nlength 4: 2\nlength 5: 1\n");
    let answer = pavage("strip 5 --tiles 2,3,9 --unmixed --json").json(0);
    assert_eq!(answer["by_length"], json!({"2": "7", "3": "3"}));
}

#[test]
fn interactive_goes_on_until_it_is_told_to_stop() {
    for (replies, boards) in [("", 1), ("n\n", 1), ("y\nwhat?\n\nno\n", 3), ("\n\n\n\n\n\n", 4)] {
        assert_eq!(pavage_with("queens 6 --interactive", replies).succeeds().matches('Q').count(), 6 * boards);
    }
}

#[test]
fn a_limit_reached_is_unknown() {
    for command in [
        "queens 20 --count --time-limit 0.1",
        "queens 20 --count --memory-limit 1M",
        "queens 30 --count --block 1,1 --time-limit 0.1",
        "queens 18 --all --time-limit 0.1",
        "prime-grid 8x8 --max 64 --count --time-limit 0.1",
        "strip 10^7 --tiles 2 --memory-limit 1M",
        "tromino 2^14 --hole 1,1 --time-limit 0.05",
    ] {
        assert_eq!(pavage(&format!("{command} --json")).json(3)["status"], "unknown", "{command}");
    }
}

#[test]
fn pictures_are_written() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("picture.svg");
    for command in ["tromino 5 --hole 3,3", "strip 5 --tiles 2 --all", "queens 6 --all", "prime-grid 2 --max 4"] {
        pavage(&format!("{command} -o {}", path.display())).succeeds();
        assert!(std::fs::read_to_string(&path).unwrap().starts_with("<svg"), "{command}");
        std::fs::remove_file(&path).unwrap();
    }
}

#[test]
fn a_limit_that_no_picture_holds_is_refused_before_any_search() {
    let folder = tempfile::tempdir().unwrap();
    pavage(&format!("queens 40 --limit 100000 -o {}/all.svg", folder.path().display())).refuses(&["--limit"]);
}

#[test]
fn refusals_name_their_cause() {
    for (command, word) in [
        ("tromino 4x4 --hole 5,1", "off the 4x4 board"),
        ("tromino 4x4 --hole 0,1", "count from 1"),
        ("tromino 4x4 --hole 1,1 --at 1,1", "is the hole"),
        ("tromino 2^60 --hole 1,1", "--at"),
        ("tromino 2^63 --hole 1,1 --at 2,2", "limit"),
        ("tromino 2^10 --hole 1,1 --trace", "steps in a trace"),
        ("strip 10^18 --tiles 2", "--mod"),
        ("strip 5 --tiles 0", "at least 1"),
        ("strip 5 --tiles 2 --mod 0", "at least 1"),
        ("strip 10^9 --tiles 1.. --unmixed", "limit"),
        ("queens 0", "at least one"),
        ("queens 4x5", "square"),
        ("queens 8 --place 9,1", "off the 8x8 board"),
        ("queens 100 --count", "limit of 32"),
        ("queens 8 --count --block 1,1 --engine quadrants", "empty board"),
        ("queens 8 --count --engine scan", "bitmask"),
        ("queens 8 --interactive --json", "--interactive"),
        ("prime-grid 1000x1000 --max 10^6", "limit"),
    ] {
        pavage(command).refuses(&[word]);
    }
}
