use serde_json::json;

use crate::harness::{pavage, pavage_with};

#[test]
fn json_holds_the_terms_and_the_proved_formula() {
    let answer = pavage("series 2 --any domino,L3 --terms 6 --json").json(0);
    // OEIS A052980
    assert_eq!(answer["terms"], json!(["1", "1", "2", "5", "11", "24"]));
    assert_eq!([&answer["numerator"], &answer["recurrence"]], [&json!(["1", "-1"]), &json!(["2", "0", "1"])]);
    assert_eq!(
        [&answer["status"], &answer["holds_from"], &answer["proved"]],
        [&json!("solved"), &json!(3), &json!(true)]
    );
    assert_eq!(answer["growth"], 2.2055694304);
}

#[test]
fn each_notation_states_the_formula() {
    let text = |flags: &str| pavage(&format!("series 2 --any domino,L3 --terms 3 {flags}")).succeeds();
    assert!(text("").contains("a(n) = 2*a(n-1) + a(n-3)\nGenerating function:\n  (1 - x)/(1 - 2*x - x^3)"));
    assert!(text("--notation oeis").contains("signature (2,0,1)"));
    assert!(text("--notation pari").contains("gf = Polrev([1, -1], 'x) / Polrev([1, -2, 0, -1], 'x);"));
    assert!(text("--notation sympy").contains("linrec([2, 0, 1], [1, 1, 2], n)"));
    assert!(text("--bfile").ends_with("\n0 1\n1 1\n2 2"));
}

#[test]
fn one_term_is_printed_alone_and_a_remainder_of_zero_is_not_impossible() {
    assert_eq!(pavage("series 2 --any domino --at 90").succeeds(), "4660046610375530309");
    assert_eq!(pavage("series 2 --any domino --at 2 --mod 2 --json").json(0)["status"], "solved");
    assert_eq!(pavage("series 3 --any domino --at 1000000000001 --mod 2 --json").json(0)["status"], "impossible");
}

#[test]
fn pieces_that_run_out_give_a_polynomial() {
    let answer = pavage("series 2 --use domino=2..3 --terms 5 --json").json(0);
    assert_eq!([&answer["terms"], &answer["recurrence"]], [&json!(["0", "0", "2", "3", "0"]), &json!([])]);
}

#[test]
fn a_file_gives_drawn_pieces() {
    let file = "board = '2x1'\n[[piece]]\nname = 'bar'\nshape = '##'\ncount = 'any'";
    assert_eq!(pavage_with("series - --at 10", file).succeeds(), "89");
}

#[test]
fn bad_strips_are_refused() {
    pavage("series 2x3x4 --any domino").refuses(&["cross-section"]);
    pavage("series wide --any domino").refuses(&["a width such as 4"]);
    pavage("series examples/pentominoes.toml").refuses(&["one column"]);
    pavage("series 2 --any domino --at 10^18").refuses(&["--mod"]);
    pavage("series 2 --any domino --bfile --json").refuses(&["--bfile"]);
}

#[test]
fn what_goes_to_the_oeis_is_in_its_style() {
    let entry = pavage("series 4 --any L3 --step 3 --notation oeis --terms 4").succeeds();
    let name = "Number of tilings of a 4 X 3n rectangle with L3 tiles (rotations and reflections allowed).";
    assert!(entry.starts_with(&format!("NAME     {name}\nDATA     1, 4, 18, 88\nOFFSET   0,2\n")), "{entry}");
    assert!(pavage("series 3 --any domino --notation oeis").succeeds().contains("OFFSET   0,3\n"));
    assert!(pavage("series 1 --any domino --notation oeis").succeeds().contains("OFFSET   0,1\n"));
    let file = "board = '2x1'\n[[piece]]\nname = '骨牌'\nshape = '##'\ncount = 'any'";
    let finished = pavage_with("series - --bfile --terms 4800", file);
    assert!(finished.succeeds().bytes().all(|byte| matches!(byte, b'\n' | b' '..=b'~')));
    // The Fibonacci number F(4787) is the first with 1001 digits.
    assert!(finished.stderr.contains("a(4786) has over 1000 digits"), "{}", finished.stderr);
}
