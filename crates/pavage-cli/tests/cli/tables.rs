//! The five commands that read a table.

use serde_json::json;

use crate::harness::{pavage, pavage_with};

#[test]
fn schedule_shows_both_orders() {
    let jobs = "job,time\nJ1,15\nJ2,8\nJ3,3\nJ4,10\n";
    let answer = pavage_with("schedule - --json", jobs).json(0);
    assert_eq!(answer["order"], json!(["J3", "J2", "J4", "J1"]));
    assert_eq!([&answer["mean_completion"], &answer["given_order_mean_completion"]], [17.75, 25.0]);
    assert_eq!((&answer["rows"], &answer["ends"]), (&json!([3, 2, 4, 1]), &json!(["3", "11", "21", "36"])));
    assert_eq!(pavage_with("schedule - --machines 2 --json", jobs).json(0)["assigned"], json!([1, 2, 1, 2]));
    let text = pavage_with("schedule -", jobs).succeeds();
    assert!(text.contains("mean completion: 25\n") && text.ends_with("mean completion: 17.75"), "{text}");
}

#[test]
fn schedule_says_what_it_ignores_and_why_it_refuses() {
    let finished = pavage("schedule examples/tables/jobs.csv --minimize late-jobs --json");
    assert_eq!(finished.json(0)["late_jobs"], 1);
    assert!(finished.stderr.contains("ignores the weights"));
    pavage("schedule examples/tables/jobs.csv --machines 2").refuses(&["NP-hard"]);
    pavage_with("schedule - --minimize lateness", "3\n4\n").refuses(&["--due"]);
    pavage_with("schedule -", "job,time\nA,4\nB,-2\n").refuses(&["line 3", "\"-2\""]);
}

#[test]
fn numbers_stay_exact() {
    assert_eq!(pavage_with("select - --median", "0.1\n0.2\n").succeeds(), "0.15");
    let mixed = "1e30\n9007199254740993\n9007199254740992.5\n";
    assert_eq!(pavage_with("select - --rank 2 --json", mixed).json(0)["value"], "9007199254740993");
    assert_eq!(pavage_with("sort - --method quick", mixed).succeeds(), "9007199254740992.5\n9007199254740993\n1e30");
    assert_eq!(pavage_with("closest - --json", "0 0\n0.1 0.2\n").json(0)["distance_squared"], "0.05");
    assert_eq!(pavage_with("flowers - --json", "0.1 0 0\n0 0 0.2\n").json(0)["total"], "0.3");
}

#[test]
fn sort_keeps_the_header_and_the_order_of_ties() {
    let finished = pavage_with("sort - --column score --reverse", "name, score\nb, 2.0\na, 1\nc, 2\n");
    assert_eq!(finished.succeeds(), "name, score\nb, 2.0\nc, 2\na, 1");
    assert!(finished.stderr.contains("line 1 for the header"));
}

#[test]
fn too_few_vases_is_impossible() {
    assert_eq!(pavage_with("flowers - --json", "1\n2\n").json(1)["status"], "impossible");
    assert_eq!(pavage_with("flowers - --json --trace", "1\n2\n").json(1)["status"], "impossible");
}

#[test]
fn a_trace_ends_in_the_usual_answer() {
    let commands = [
        ("schedule examples/tables/jobs.csv --minimize late-jobs", "drop"),
        ("select examples/tables/jobs.csv --column time --median", "interpolate"),
        ("sort examples/tables/jobs.csv --column time", "merge"),
        ("sort examples/tables/jobs.csv --column time --method quick --pivot median3", "partition"),
        ("closest examples/tables/wells.csv", "strip"),
        ("flowers examples/tables/flowers.csv", "fill"),
    ];
    for (command, kind) in commands {
        let mut traced = pavage(&format!("{command} --trace --json")).json(0);
        let trace = traced.as_object_mut().unwrap().remove("trace").unwrap();
        assert!(trace["steps"].as_array().unwrap().iter().any(|step| step["kind"] == kind), "{command}");
        assert_eq!(traced, pavage(&format!("{command} --json")).json(0));
        assert!(pavage(&format!("{command} --trace")).succeeds().ends_with(&pavage(command).succeeds()));
    }
}

#[test]
fn names_stay_text_in_pictures_and_on_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("picture.svg");
    for (command, table) in
        [("schedule", "<b>\x1b,4\nB,2\n"), ("closest", "<b>\x1b,0,0\nB,0,0\n"), ("flowers", "<b>\x1b,4\n")]
    {
        assert!(pavage_with(&format!("{command} -"), table).succeeds().contains("<b>\u{fffd}"));
        pavage_with(&format!("{command} - -o {}", file.display()), table).succeeds();
        assert!(std::fs::read_to_string(&file).unwrap().contains("&lt;b&gt;\u{fffd}"), "{command}");
    }
}

#[test]
fn a_table_far_too_large_to_trace_is_not_read() {
    pavage_with("sort - --trace", "1\n".repeat(3 << 20)).refuses(&["bytes in a table that is traced or drawn"]);
}

#[test]
fn an_encoding_is_named_or_the_guess_is_told() {
    let russian =
        b"\xe7\xe0\xe4\xe0\xf7\xe0;\xe2\xf0\xe5\xec\xff\n\xce\xf2\xf7\xb8\xf2;5\n\xc7\xe2\xee\xed\xee\xea;2\n";
    let japanese = b"job,time\n\x82\xbb\x82\xa4\x82\xb6,5\n\x82\xb9\x82\xf1\x82\xbd\x82\xad,2\n";
    for (table, label, order) in
        [(&russian[..], "windows-1251", ["Звонок", "Отчёт"]), (japanese, "Shift_JIS", ["せんたく", "そうじ"])]
    {
        let (guessed, named) = (
            pavage_with("schedule - --json", table),
            pavage_with(&format!("schedule - --json --encoding {label}"), table),
        );
        assert_eq!([&guessed.json(0)["order"], &named.json(0)["order"]], [&json!(order); 2]);
        assert!(guessed.stderr.contains(&format!("for {label};")) && !named.stderr.contains("--encoding"));
    }
    let stray = b"job,time\nCaf\xc3\xa9,5\nx\xff,9\n";
    assert!(pavage_with("schedule -", stray).stderr.contains("line 3 is not UTF-8"));
    pavage_with("schedule - --encoding utf-8", stray).refuses(&["line 3", "UTF-8"]);
    pavage_with("sort - --encoding klingon", "1\n").refuses(&["klingon", "windows-1251"]);
}

#[test]
fn closest_answers_each_case_of_a_judges_file() {
    let file = "2\n0 0\n3 4\n1\n9 9\n3\n5 5\n0 0\n5 5.5\n0\n";
    let cases = &pavage_with("closest - --json", file).json(0)["cases"];
    assert_eq!(
        [&cases[0]["distance_squared"], &cases[1]["status"], &cases[2]["distance_squared"]],
        ["25", "impossible", "0.25"]
    );
    assert!(pavage_with("closest -", file).succeeds().contains("distance squared: 25\n\ncase 2\n"));
    assert_eq!(pavage_with("closest - --case 3 --trace --json", file).json(0)["rows"], json!([1, 3]));
    pavage_with("closest - --trace", file).refuses(&["--case"]);
    pavage_with("closest - --case 4", file).refuses(&["from 1 to 3"]);
}

#[test]
fn no_job_starts_before_it_arrives() {
    let jobs = "Process,Arrive,Burst\nP1,0,8\nP2,4,5\nP3,3,2\n";
    let best = pavage_with("schedule - --json", jobs).json(0);
    assert_eq!([&best["total_completion"], &best["rule"]], ["33", "branch_and_bound"]);
    assert_eq!([&best["waits"], &best["turnarounds"]], [&json!(["0", "1", "10"]), &json!(["2", "6", "18"])]);
    assert_eq!(best["first_come_order"], json!(["P1", "P3", "P2"]));
    let jobs = "Process,Arrive,Burst\nP1,0,8\nP2,1,4\nP3,2,9\nP4,3,5\n";
    let best = pavage_with("schedule - --preemptive --json", jobs).json(0);
    assert_eq!([&best["mean_waiting"], &best["mean_turnaround"], &best["first_come_mean_waiting"]], [6.5, 13.0, 8.75]);
    assert_eq!(best["runs"][3], json!({"row": 1, "start": "10", "end": "17"}));
    let trace = pavage_with("schedule - --preemptive --trace", jobs).succeeds();
    assert!(
        trace.contains("Job P2 arrives at 1, and P1 waits with 7 to go.") && trace.contains("First come, first served")
    );
    assert_eq!(pavage_with("schedule - --machines 4 --json", jobs).json(0)["mean_waiting"], 0.0);
    pavage_with("schedule - --machines 2", jobs).refuses(&["arrival times on several machines"]);
    pavage_with("schedule - --preemptive", "r,p,w\n0,4,1\n1,2,3\n").refuses(&["weights with --preemptive"]);
    assert_eq!(pavage_with("schedule - --arrival 1 --time 2 --json", "5 1\n0 9\n").json(0)["ends"], json!(["9", "10"]));
}
