use serde_json::json;

use crate::harness::{pavage, pavage_with};

const CHAIN: &str = r####"grid = "cube"
board = "....\n.###\n....\n\n###.\n####\n###.\n\n....\n.###\n...."
[[piece]]
name = "ring"
shape = "###\n#.#\n###"
count = 2
"####;

#[test]
fn the_example_has_one_solution_whose_moves_are_verified() {
    let finished = pavage("disassemble examples/burr.toml --json");
    let mut answer = finished.json(0);
    assert_eq!((&answer["count"], &answer["levels"]), (&json!("1"), &json!([answer["solutions"][0]["level"]])));
    assert!(pavage_with("verify examples/burr.toml -", &finished.stdout).succeeds().contains("take it apart"));
    for (field, wrong) in
        [("/levels/0", json!(99)), ("/solutions/0/levels/0", json!(99)), ("/solutions/0/moves/0/direction", json!("?"))]
    {
        let mut changed = answer.clone();
        *changed.pointer_mut(field).unwrap() = wrong;
        assert_eq!(
            pavage_with("verify examples/burr.toml - --json", changed.to_string()).json(1)["verdict"],
            "rejected"
        );
    }
    answer["solutions"][0]["moves"].as_array_mut().unwrap().pop();
    let verdict = pavage_with("verify examples/burr.toml - --json", answer.to_string()).json(1);
    assert!(verdict["reason"].as_str().unwrap().contains("stop short"), "{verdict}");
}

#[test]
fn a_locked_tiling_gets_a_note_and_fails_the_rule_unless_it_is_a_group() {
    let solved = pavage_with("solve - --json", CHAIN);
    assert!(solved.stderr.contains("cannot be put together"), "{}", solved.stderr);
    assert!(pavage_with("challenge - --seed 1", CHAIN).stderr.contains("cannot be put together"));
    assert!(!pavage_with("solve - --group ring=1", CHAIN).stderr.contains("cannot"));
    assert_eq!(pavage_with("disassemble - --json", CHAIN).json(1)["assemblies"], "1");
    assert_eq!(pavage_with("disassemble - --group ring=1 --json", CHAIN).json(0)["levels"], json!([0]));
    assert_eq!(pavage_with("solve - --rule buildable", CHAIN).status, 1);
    assert!(pavage_with("explain - --rule buildable", CHAIN).succeeds().contains("without the rule buildable"));
}

#[test]
fn shards_merge_into_the_whole_answer() {
    let folder = tempfile::tempdir().unwrap();
    let files = [1, 2].map(|shard| {
        let file = folder.path().join(format!("{shard}.json")).display().to_string();
        pavage(&format!("disassemble examples/burr.toml --shard {shard}/2 -o {file}")).succeeds();
        file
    });
    assert_eq!(
        pavage(&format!("merge {}", files.join(" "))).succeeds(),
        pavage("disassemble examples/burr.toml").succeeds()
    );
    pavage(&format!("merge {}", files[0])).refuses(&["shard 2 of 2 is missing"]);
}

#[test]
fn a_stop_keeps_the_solutions_and_gives_no_count() {
    let answer = pavage("disassemble 3x3x3 --once soma --limit 2 --json").json(0);
    assert_eq!((answer["solutions"].as_array().unwrap().len(), answer.get("count")), (2, None));
    let answer = pavage("disassemble 6x6x6 --any domino --time-limit 0.2 --json").json(3);
    assert_eq!((&answer["status"], answer.get("count")), (&json!("unknown"), None));
}

#[test]
fn what_cannot_slide_is_refused_by_name() {
    pavage("disassemble 2x2 --grid hex --any 2-hexes").refuses(&["hex"]);
    pavage("disassemble 4x4 --any domino --wrap torus").refuses(&["--wrap torus"]);
    pavage("disassemble examples/chores.dlx").refuses(&["DLX"]);
    pavage("disassemble 1x1x300 --any domino").refuses(&["limit of 250"]);
    pavage("count examples/ball-pyramid.toml --rule buildable").refuses(&["sphere", "buildable"]);
    pavage("count 2x2x2 --any domino --rule buildable --rule maximal").refuses(&["buildable", "maximal"]);
    pavage("series 2x2 --any domino --rule buildable").refuses(&["buildable"]);
}
