use super::*;
use crate::testing::puzzle;

const CUBE: &str = "board = '3x3x3'\n[[piece]]\nname = 'soma'";

#[test]
fn a_design_is_what_it_claims_and_depends_on_the_seed_alone() {
    let start = puzzle(CUBE);
    let design = start.design(1, 24, &Run::new().threads(1)).unwrap().unwrap();
    let again = start.design(1, 24, &Run::new().threads(3)).unwrap().unwrap();
    assert_eq!((design.tries, &design.solution), (24, &again.solution));
    assert!(design.changed > 0 && design.puzzle.pieces.iter().all(|own| own.shape.is_connected(start.grid())));

    let solutions = design.puzzle.disassemble(Distinct::Reflection, &Run::new()).unwrap();
    let levels = Vec::from_iter(solutions.map(|own| own.unwrap().level()));
    assert_eq!((design.count, levels), (Some(1), vec![design.solution.unwrap().level()]));
}

#[test]
fn a_locked_design_is_opened_and_a_frame_stays_as_it_is() {
    let shell = "'''\n###\n###\n###\n\n###\n#.#\n###\n\n###\n###\n###'''";
    let sealed = format!("board = '3x3x3'\n[[piece]]\nname = 'core'\nshape = '#'\n[[piece]]\nshape = {shell}");
    assert!(puzzle(&sealed).design(1, 0, &Run::new()).unwrap().unwrap().solution.is_none());
    assert!(puzzle(&sealed).design(1, 8, &Run::new()).unwrap().unwrap().solution.is_some());
    assert_eq!(puzzle(&format!("{sealed}\ngroup = 1")).design(1, 8, &Run::new()).unwrap().unwrap().changed, 0);
}

#[test]
fn what_a_design_cannot_keep_is_refused_by_name() {
    let refusal = |toml: &str| puzzle(toml).design(1, 1, &Run::new()).err().unwrap().message().to_string();
    assert!(refusal(&format!("rules = ['tatami']\n{CUBE}")).contains("tatami"));
    assert!(refusal("board = '2x2'\n[[piece]]\nname = 'domino'\ncount = 2").contains("flat"));
    assert!(puzzle(&CUBE.replace("3x3x3", "3x3x4")).design(1, 1, &Run::new()).unwrap().is_none());
}
