//! `sweep`, `challenge` and `pack`.

use serde_json::json;

use crate::harness::{command, pavage, pavage_with};

#[test]
fn a_sweep_prints_text_csv_and_json() {
    let sweep = "sweep 5x5 --any L3 --holes 1";
    // OEIS A233807.
    assert_eq!(pavage(&format!("{sweep} --json")).json(0)["total"], "128");
    assert!(pavage(sweep).succeeds().ends_with(" 128"));
    assert!(pavage(&format!("{sweep} --csv")).succeeds().starts_with("row_1,column_1,count\n1,1,8\n1,2,0\n"));
    assert_eq!(pavage("sweep 4x4 --any domino --holes 1 --json").json(0)["status"], "impossible");
    pavage(&format!("{sweep} --csv --json")).refuses(&["--csv"]);
    pavage("sweep 5x5 --any L3").refuses(&["--holes"]);
}

#[test]
fn a_date_opens_its_month_and_day() {
    let count = |holes: &str| pavage(&format!("count examples/calendar.toml --hole {holes}")).succeeds();
    assert_eq!(count("2026-10-06"), count("Oct --hole 6"));
    let october = pavage("sweep examples/calendar.toml --hole Oct --json").json(0);
    assert_eq!(october["boards"][5]["count"], count("2026-10-06"));
    pavage("solve 4x4 --any domino --hole today").refuses(&["no cell labelled"]);
}

#[cfg(unix)]
#[test]
fn today_is_the_local_day() {
    let solve = |zone| command("solve examples/calendar.toml --hole today").env("TZ", zone).output().unwrap();
    // These zones are more than a day apart.
    let (east, west) = (solve("AAA-14"), solve("BBB12"));
    assert!(east.status.success() && west.status.success());
    assert_ne!(east.stdout, west.stdout);
}

#[test]
fn a_challenge_writes_a_file_with_one_completion_and_a_picture() {
    let folder = tempfile::tempdir().unwrap();
    let (file, picture) = (folder.path().join("level.toml"), folder.path().join("level.svg"));
    let mut making = command("challenge 4x6 --any L3 --seed 3 --json");
    let made = making.arg("-o").arg(&file).arg("--picture").arg(&picture).output().unwrap();
    let answer: serde_json::Value = serde_json::from_slice(&made.stdout).unwrap();
    assert_eq!((answer["seed"].as_str(), answer["solutions"][0].as_array().map(Vec::len)), (Some("3"), Some(8)));
    assert_eq!(command("count").arg(&file).output().unwrap().stdout, b"1\n");
    assert!(std::fs::read_to_string(picture).unwrap().starts_with("<svg"));
}

#[test]
fn a_puzzle_with_no_tiling_makes_no_challenge() {
    assert_eq!(pavage("challenge 3x3 --any domino --json").json(1)["status"], "impossible");
    pavage("challenge 4x4 --any domino --picture level.doc").refuses(&[".png"]);
    pavage("challenge 200x200 --any domino").refuses(&["limit"]);
}

#[test]
fn a_packing_takes_counts_as_upper_bounds_and_passes_verify() {
    let packed = pavage("pack 7x7 --once pentominoes --json");
    let answer = packed.json(0);
    assert_eq!(json!([answer["covered"], answer["bound"], answer["optimal"]]), json!([45, 45, true]));
    pavage_with("verify 7x7 --once pentominoes -", packed.stdout).succeeds();
    assert!(pavage("pack 2x2 --any I3").succeeds().ends_with("0 pieces cover 0 of 4 cells. That is optimal."));
}

#[test]
fn a_packing_that_runs_out_of_time_is_still_an_answer() {
    let answer = pavage("pack 61x61 --any U5 --time-limit 0.3 --json").json(0);
    assert_eq!(json!([answer["status"], answer["optimal"]]), json!(["solved", false]));
    assert!(answer["covered"].as_u64() < answer["bound"].as_u64());
}

#[test]
fn a_packing_that_cannot_be_drawn_in_time_is_unknown_and_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let finished = pavage(&format!("pack 4000x4000 --any X5 --time-limit 0.01 -o {}/x.png", folder.path().display()));
    assert_eq!((finished.status, folder.path().read_dir().unwrap().count()), (3, 0), "{}", finished.stderr);
}
