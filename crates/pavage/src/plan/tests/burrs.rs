//! Every question that keeps the rule `buildable`, against the brute force and a search by single steps.

use std::collections::BTreeSet;

use crate::engines::sliding::tests::naive;
use crate::long::{Job, Shard, merge, merged_solutions};
use crate::testing::random::{Case, puzzles_on};
use crate::testing::{brute, for_all, puzzle};
use crate::{Disassembly, Distinct, ErrorKind, Grid, Objective, Puzzle, Result, Run, Tiling};

/// Pieces in several parts, which often lock. The last two are each other's mirror images.
const LOCKING: [&str; 3] = [
    "board = '3x3x3'\ngaps = true\n[[piece]]\nshape = '#'\ncount = '0..1'\n[[piece]]\nshape = \"...\\n.#.\\n...\\n\\n.#.\\n#.#\\n.#.\\n\\n...\\n.#.\\n...\"",
    "board = '3x3x4'\ngaps = true\n[[piece]]\nshape = \"###\\n#.#\\n###\"\ncount = 2",
    "board = '3x3x4'\ngaps = true\n[[piece]]\nshape = \"###\\n#.#\\n###\\n\\n#..\"\n[[piece]]\nshape = \"###\\n#.#\\n###\"",
];

fn listed(puzzle: &Puzzle, distinct: Distinct, run: &Run) -> Vec<Disassembly> {
    puzzle.disassemble(distinct, run).unwrap().collect::<Result<_>>().unwrap()
}

/// Returns how many tilings lock.
fn assert_agrees(loose: &Puzzle) -> usize {
    let (all, strict, run) = (brute::tilings(loose), loose.with_buildable(), Run::new().threads(2));
    let buildable =
        Vec::from_iter(all.iter().filter(|own| own.placements().is_empty() || naive(loose, own).is_some()).cloned());
    let classes = |tilings: &[Tiling], distinct| BTreeSet::from_iter(brute::class_of_each(loose, tilings, distinct));
    let counts = strict.count_distinct(&run).unwrap();
    assert_eq!(counts.all, buildable.len().into());
    for (distinct, count) in [(Distinct::Rotation, &counts.rotation), (Distinct::Reflection, &counts.reflection)] {
        let mut solutions = loose.disassemble(distinct, &run).unwrap();
        let tilings = Vec::from_iter(solutions.by_ref().map(|own| own.unwrap().tiling));
        assert_eq!(classes(&tilings, distinct), classes(&buildable, distinct));
        assert_eq!((count, tilings.len()), (&tilings.len().into(), classes(&buildable, distinct).len()));
        assert_eq!(solutions.tried() as usize, classes(&all, distinct).len());
    }
    let mut tilings = strict.tilings(None, &run).unwrap().collect::<Result<Vec<_>>>().unwrap();
    tilings.sort();
    assert_eq!(BTreeSet::from_iter(&tilings), BTreeSet::from_iter(&buildable));
    assert!(strict.solve(&run).unwrap().map_or(buildable.is_empty(), |found| buildable.contains(&found)));

    let shard = |index| Job::new(&strict).distinct(true).shard(Shard::new(index, 3).unwrap()).run(&run).unwrap();
    assert_eq!(merge(&[0, 1, 2].map(shard)).unwrap().distinct, Some(counts));
    all.len() - buildable.len()
}

#[test]
fn random_solids_agree_with_the_brute_force() {
    for_all(40, puzzles_on(&[Grid::Cube, Grid::Prism], 7), |Case(puzzle)| {
        if brute::arrangements(&puzzle, 200).is_some() {
            assert_agrees(&puzzle);
        }
    });
}

#[test]
fn so_do_solids_that_lock() {
    assert!(LOCKING.iter().all(|toml| assert_agrees(&puzzle(toml)) > 0));
}

#[test]
fn a_challenge_has_one_completion_that_comes_apart() {
    let (strict, run) = (puzzle(LOCKING[1]).with_buildable(), Run::new());
    let challenge = strict.challenge(1, None, &run).unwrap().unwrap();
    assert!(naive(&strict, challenge.solution()).is_some());
    assert_eq!(challenge.puzzle().count(&run).unwrap(), 1_u8.into());
}

#[test]
fn a_mirror_must_keep_the_groups() {
    let screws = "board = '2x2x3'\ngaps = true\n[[piece]]\nname = 'soma-A'\ngroup = 1\n[[piece]]\nname = 'soma-B'";
    let symmetries = |rest: &str| puzzle(&format!("{screws}\n{rest}")).with_buildable().symmetries().len();
    assert_eq!([symmetries(""), symmetries("group = 1"), symmetries("group = 2")], [8, 16, 16]);
    assert_eq!(puzzle(screws).symmetries().len(), 16);
}

#[test]
fn threads_shards_and_checkpoints_change_no_solution() {
    let (soma, run) = (puzzle("board = '3x3x3'\n[[piece]]\nname = 'soma'"), Run::new().threads(1));
    let mut whole = listed(&soma, Distinct::Rotation, &run);
    assert_eq!((whole.len(), &whole), (480, &listed(&soma, Distinct::Rotation, &Run::new().threads(3))));
    let sorted = |solutions: &mut Vec<Disassembly>| solutions.sort_by(|a, b| a.tiling.cmp(&b.tiling));
    sorted(&mut whole);

    let shard =
        |index| Job::new(&soma).shard(Shard::new(index, 2).unwrap()).disassemble_shard(Distinct::Rotation, &run);
    let (_, assemblies, mut merged) = merged_solutions(&[1, 0].map(|own| shard(own).unwrap()), &run).unwrap().unwrap();
    sorted(&mut merged);
    assert_eq!((assemblies, &merged), (480, &whole));

    let folder = tempfile::tempdir().unwrap();
    let job = Job::new(&soma).checkpoint(folder.path().join("soma"));
    for stop_after in [1, 150] {
        let run = Run::new().threads(2);
        let mut listing = job.disassemble(Distinct::Rotation, &run).unwrap();
        assert_eq!(listing.by_ref().take(stop_after).flatten().count(), stop_after);
        run.cancel();
        assert_eq!(listing.last().unwrap().unwrap_err().kind(), ErrorKind::Interrupted);
    }
    for _ in 0..2 {
        let mut resumed = job.disassemble(Distinct::Rotation, &run).unwrap().collect::<Result<_>>().unwrap();
        sorted(&mut resumed);
        assert_eq!(resumed, whole);
    }
    assert!(job.disassemble(Distinct::Reflection, &run).err().unwrap().message().contains("another puzzle"));
}

#[test]
fn other_questions_refuse_the_rule_unless_the_puzzle_is_flat() {
    let (solid, run) = (puzzle(&format!("rules = ['buildable']\n{}", LOCKING[0])), Run::new());
    let refusals = [
        solid.samples(1, 1, &run).err(),
        solid.best(&Objective::maximize("pieces"), &run).err(),
        solid.count_by("pieces", &run).err(),
        solid.pack(&run).err(),
        solid.to_cover(&run).err(),
        Job::new(&solid).estimate(&run).err(),
    ];
    refusals.into_iter().for_each(|refusal| assert!(refusal.unwrap().message().contains("buildable")));
    let flat = puzzle("board = '8x8'\nrules = ['buildable']\n[[piece]]\nname = 'domino'\ncount = 'any'");
    assert_eq!(flat.count(&run).unwrap(), 12_988_816_u32.into());
}
