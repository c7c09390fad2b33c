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
fn a_sweep_can_say_only_which_boards_are_solvable() {
    let sweep = "sweep 5x5 --any L3 --holes 1 --solvable";
    let answer = pavage(&format!("{sweep} --json")).json(0);
    assert_eq!(answer["solvable_boards"], "9");
    assert_eq!(answer["boards"][1], json!({"holes": [[1, 2]], "solvable": false}));
    assert!(pavage(&format!("{sweep} --csv")).succeeds().starts_with("row_1,column_1,solvable\n1,1,true\n1,2,false\n"));
}

#[test]
fn a_sweep_at_its_limit_keeps_the_finished_boards() {
    // With a and b open, the corner is cut off and the count is 0 at once. With a and c, no test outlasts it.
    let puzzle = "board = '22x16'\nlabels = { a = [1, 2], b = [2, 1], c = [1, 1] }\nsweep = [['a'], ['b', 'c']]\n\
        [[piece]]\nname = 'pentominoes'\ncount = 'any'";
    let answer = pavage_with("sweep - --threads 1 --time-limit 3 --json", puzzle).json(3);
    assert_eq!(json!([answer["status"], answer["unfinished"]]), json!(["unknown", 1]));
    assert_eq!(answer["boards"], json!([{"holes": [[1, 2], [2, 1]], "labels": ["a", "b"], "count": "0"}]));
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
fn levels_fill_a_folder_that_holds_none() {
    let top = tempfile::tempdir().unwrap();
    let folder = top.path().join("set.1");
    let making = format!("challenge 4x6 --any L3,I3 --levels 3 -o {0}/ --picture {0}/all.svg --json", folder.display());
    let (answer, read) = (pavage(&making).json(0), |name: &str| std::fs::read_to_string(folder.join(name)).unwrap());
    for level in answer["levels"].as_array().unwrap() {
        let solved = pavage_with("solve - --all --json", read(level["file"].as_str().unwrap())).json(0);
        assert_eq!(solved["solutions"], level["solutions"]);
    }
    assert!(read("sheet.html").contains("Level 3") && read("all.svg").contains("Level 3"));
    pavage(&making).refuses(&["already holds index.json"]);
    assert_eq!(serde_json::from_str::<serde_json::Value>(&read("index.json")).unwrap(), answer);
    assert_eq!(folder.read_dir().unwrap().count(), 6);
}

#[test]
fn too_few_levels_are_counted_and_bad_requests_refused() {
    let few = pavage("challenge 2x3 --any domino --levels 50 --json");
    assert_eq!(json!([few.json(0)["levels"].as_array().unwrap().len(), few.json(0)["exhaustive"]]), json!([3, true]));
    assert!(few.stderr.contains("only 3 different levels"), "{}", few.stderr);
    assert_eq!(pavage("challenge 3x3 --any domino --levels 2 --json").json(1)["status"], "impossible");
    pavage("challenge 4x4 --any domino --levels 2 -o level.toml").refuses(&["folder"]);
    pavage("challenge 4x4 --any domino --levels 10001").refuses(&["limit"]);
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
