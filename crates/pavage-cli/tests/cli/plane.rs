use serde_json::json;

use crate::harness::{pavage, pavage_with};

const CUP: &str = "#...#\n#####\n";

#[test]
fn a_picture_is_one_shape_and_its_certificate_is_for_that_shape_alone() {
    let answer = pavage_with("plane - --json", CUP).json(0);
    let shape = &answer["shapes"][0];
    assert_eq!([&shape["name"], &shape["tiles"]], [&json!("shape"), &json!(false)]);
    assert_eq!(shape["heesch"], json!({"hc": 1, "hh": 1}));

    let cross = pavage("plane X5 --json").succeeds();
    assert_eq!(pavage_with("verify X5 -", &cross).succeeds(), "Accepted: the tiling and orbits of 1 tiler.");
    assert!(pavage_with("verify pentominoes -", &cross).succeeds().contains("11 of the pieces"));
    assert_eq!(pavage_with("verify U5 -", &cross).status, 1);
    assert_eq!(pavage_with("verify U5 -", cross.replace("X5", "U5")).status, 1);
    pavage_with("verify X5 - --wrap torus", &cross).refuses(&["--wrap torus"]);
}

#[test]
fn a_file_of_pieces_needs_no_board() {
    let pieces = "[[piece]]\nname = 'corner'\nshape = '''\n##\n#.'''\ncount = 'any'";
    assert!(pavage_with("plane -", pieces).succeeds().ends_with("isohedral number 1."));
    assert_eq!(pavage_with("sequence 2x3n --pieces - --to 3 --json", pieces).json(0)["terms"], json!(["2", "4", "8"]));
    pavage_with("count -", pieces).refuses(&["no board"]);
    pavage_with("plane -", "title = 'nothing'").refuses(&["no board"]);
}

#[test]
fn an_undecided_shape_keeps_the_other_answers() {
    let stopped = pavage("plane hat,tetrakite4 --memory-limit 1M --json");
    let answer = stopped.json(3);
    assert_eq!([&answer["status"], &answer["shapes"][1]["isohedral"]], [&json!("unknown"), &json!(2)]);
    assert!(answer["shapes"][0]["tiles"].is_null());
    assert_eq!(pavage_with("verify hat,tetrakite4 - --json", &stopped.stdout).json(0)["status"], "unknown");
}

#[test]
fn shards_merge_into_the_whole_census() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    let shards = [("heptiamonds", 1), ("heptiamonds", 2), ("hexiamonds", 2)];
    let [first, second, foreign] = shards.map(|(set, index)| {
        let file = path(&format!("{set}-{index}.json"));
        pavage(&format!("plane {set} --shard {index}/2 -o {file}")).succeeds();
        file
    });
    assert_eq!(pavage(&format!("merge {second} {first} --json")).json(0), pavage("plane heptiamonds --json").json(0));
    pavage(&format!("merge {first} {second} -o {}", path("merged.csv"))).succeeds();
    assert_eq!(std::fs::read_to_string(path("merged.csv")).unwrap().lines().count(), 1 + 24);
    pavage(&format!("merge {first} {second} -o {}", path("merged.svg"))).refuses(&["cannot be written as .svg"]);
    pavage(&format!("merge {first}")).refuses(&["shard 2 of 2 is missing"]);
    pavage(&format!("merge {first} {first}")).refuses(&["shard 1/2 is repeated"]);
    pavage(&format!("merge {first} {foreign}")).refuses(&["different pieces"]);
    let newer = std::fs::read_to_string(&first).unwrap().replace("\"version\":1", "\"version\":2");
    pavage_with("merge -", newer).refuses(&["version 2"]);

    pavage(&format!("plane trominoes L3 -o {}", path("table.csv"))).succeeds();
    let table = std::fs::read_to_string(path("table.csv")).unwrap();
    assert_eq!(table, "name,tiles,isohedral,hc,hh\nI3,true,1,,\nL3,true,1,,\n");
}

#[test]
fn what_the_plane_cannot_honour_is_refused_by_name() {
    pavage("plane soma").refuses(&["soma-V is a solid"]);
    pavage("plane I401").refuses(&["past the limit of 400", "I401"]);
    pavage("plane squares").refuses(&["needs a board"]);
    pavage("plane X5 --engine sat").refuses(&["sat engine does not apply"]);
    let puzzle = |above: &str, piece: &str| format!("board = '4x4'\n{above}\n[[piece]]\nname = 'own'\n{piece}");
    pavage_with("plane -", puzzle("", "shape = '#.#'")).refuses(&["own is not connected"]);
    pavage_with("plane -", puzzle("", "shape = '##'\ncolors = 'ab'")).refuses(&["own has colours"]);
    pavage_with("plane -", puzzle("rules = ['tatami']", "shape = '##'")).refuses(&["--rule tatami"]);
    let one_sided = puzzle("turn = 'rotate'", "shape = '##'");
    pavage_with("plane -", &one_sided).refuses(&["--turn rotate", "--turn flip"]);
    assert!(pavage_with("plane - --turn flip", &one_sided).succeeds().ends_with("isohedral number 1."));
}
