use std::fs;
use std::path::Path;
use std::time::Duration;

use crate::harness::{command, pavage};

fn with_checkpoint(arguments: &str, file: &Path) -> String {
    format!("{arguments} --threads 1 --checkpoint {}", file.display())
}

#[test]
fn shards_merge_to_what_count_prints() {
    let folder = tempfile::tempdir().unwrap();
    let counts = [
        "count 3x3x3 --once soma --distinct --mod 1000",
        "count 6x6 --any domino",
        "queens 9 --count",
        "count 3x4 --any L3 --wrap mobius --distinct --engine sparse",
        "count 3x4 --any L3 --gaps --wrap klein --by L3 --distinct --mod 100 --engine sparse",
        "count 4x4 --any monomino,domino --rule tatami --by monomino --distinct --engine frontier",
    ];
    for arguments in counts {
        let files: Vec<String> = (1..=3).map(|index| format!("{}/{index}.json", folder.path().display())).collect();
        for (index, file) in (1..).zip(&files) {
            let finished = pavage(&format!("{arguments} --shard {index}/3 --threads {index} -o {file}"));
            assert_eq!((finished.status, finished.stderr.contains("won't help")), (0, arguments.contains("domino")));
        }
        for format in ["", "--json"] {
            let merged = pavage(&format!("merge {} {format}", files.join(" "))).succeeds();
            assert_eq!(merged, pavage(&format!("{arguments} {format}")).succeeds());
        }
        pavage(&format!("merge {} {}", files[0], files[2])).refuses(&["shard 2 of 3 is missing"]);
    }
    pavage("merge examples/soma.toml").refuses(&["examples/soma.toml", "not the result of a shard"]);
    pavage("count 2x2 --any domino --shard 3/2").refuses(&["no shard 3 of 2"]);
}

#[test]
fn being_killed_at_random_moments_never_changes_the_answer() {
    let counts = [
        ("count 5x12 --once pentominoes", "4040"),
        ("count 8x8 --any tetrominoes --engine frontier", "19077209438"),
        ("count 10x10 --any tetrominoes --engine dense", "72713560548906621"),
        ("queens 14 --count", "365596"),
    ];
    let mut random = 1_u64;
    for (arguments, count) in counts {
        let folder = tempfile::tempdir().unwrap();
        let arguments = with_checkpoint(arguments, &folder.path().join("c")) + " --checkpoint-every 0.002";
        for _ in 0..6 {
            random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            let mut child = command(&arguments).spawn().unwrap();
            std::thread::sleep(Duration::from_millis(10 + (random >> 57)));
            child.kill().unwrap();
            assert!(matches!(child.wait().unwrap().code(), None | Some(0)));
        }
        assert_eq!(pavage(&arguments).succeeds(), count);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1, "drafts are cleared away");
    }
}

#[test]
fn a_damaged_or_foreign_checkpoint_is_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("c");
    let arguments = with_checkpoint("count 4x4 --any domino", &file);
    assert_eq!(pavage(&arguments).succeeds(), "36");
    let good = fs::read_to_string(&file).unwrap();
    pavage(&with_checkpoint("count 4x6 --any domino", &file)).refuses(&["another puzzle"]);
    pavage(&format!("{arguments} --shard 1/2")).refuses(&["belongs to shard 1/1"]);
    assert_eq!(fs::read_to_string(&file).unwrap(), good);
    let spoilt = [
        (good.replace("\"36\"", "\"37\""), "damaged"),
        (good[..good.len() - 9].into(), "damaged"),
        (good.replace("\"version\":1", "\"version\":3"), "version 3"),
        ("my notes\n".into(), "not a checkpoint"),
    ];
    for (content, cause) in spoilt {
        fs::write(&file, &content).unwrap();
        pavage(&arguments).refuses(&[cause]);
        assert_eq!(fs::read_to_string(&file).unwrap(), content);
    }
    pavage(&with_checkpoint("count 4x4 --any domino", &folder.path().join("no/c"))).refuses(&["cannot save"]);
}

#[test]
fn a_second_run_on_one_checkpoint_is_told_that_it_is_in_use() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("c");
    let arguments = with_checkpoint("queens 24 --count --engine bitmask --time-limit 120", &file);
    let mut first = command(&arguments).spawn().unwrap();
    while !file.exists() && first.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(10));
    }
    let (second, has_first_ended) = (pavage(&arguments), first.try_wait().unwrap().is_some());
    first.kill().unwrap();
    first.wait().unwrap();
    second.refuses(&["in use"]);
    assert!(!has_first_ended);
    assert_eq!(pavage(&arguments.replace("limit 120", "limit 0.1")).status, 3, "a killed run leaves no lock");
}

#[test]
fn an_estimate_has_a_range_and_is_no_count() {
    let answer = pavage("count examples/bedlam.toml --estimate --json").json(0);
    let [low, likely, high] = ["low", "core_seconds", "high"].map(|name| answer["estimate"][name].as_f64().unwrap());
    assert!(0.0 < low && low < likely && likely < high);
    assert!(answer["status"] == "unknown" && answer.get("count").is_none());
    for (puzzle, engine) in [
        ("14x14 --any tetrominoes", "dense"),
        ("14x14 --any tetrominoes --use O4=0..3", "frontier"),
        ("400x400 --any domino", "determinant"),
    ] {
        let estimate = &pavage(&format!("count {puzzle} --estimate --json")).json(0)["estimate"];
        assert!(estimate["engine"] == engine && estimate["guess"] == true, "{estimate}");
        assert!(
            estimate["low"].as_f64() < estimate["high"].as_f64() && estimate["memory"]["bytes"].as_f64() > Some(1e6)
        );
    }
}
