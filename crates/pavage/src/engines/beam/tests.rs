use std::cell::Cell as Counter;

use super::{Beam, Progress};
use crate::testing::random::{self, Case};
use crate::testing::{assert_is_tiling, brute, for_all};
use crate::{Board, Cell, Engine, ErrorKind, Grid, Puzzle, PuzzleBuilder, Run, Supply, Tiling, Turn};

/// `None` if it gives up.
fn found(puzzle: &Puzzle) -> Option<Tiling> {
    let (plain, run) = (puzzle.plain().unwrap(), Run::new().threads(1));
    let mut beam = Beam::new(&plain).unwrap();
    loop {
        match beam.step(&run).unwrap() {
            Progress::Open => {}
            Progress::Tiled(placements) => return Some(puzzle.completed(placements)),
            Progress::GaveUp(_) => return None,
        }
    }
}

fn once(size: &[u64], grid: Grid, sets: &str) -> PuzzleBuilder {
    let builder = Puzzle::builder(Board::sized(size, Some(grid)).unwrap());
    sets.split(',').fold(builder, |builder, set| builder.pieces(set, Supply::ONCE))
}

fn with_holes(builder: PuzzleBuilder, holes: &[(i32, i32)]) -> PuzzleBuilder {
    holes.iter().fold(builder, |builder, &(row, column)| builder.hole(Cell::flat(row, column)))
}

#[track_caller]
fn tiled(builder: PuzzleBuilder, run: Run) -> Tiling {
    let puzzle = builder.build().unwrap();
    let tiling = puzzle.solve(&run).unwrap().unwrap();
    assert_is_tiling(&puzzle, &tiling);
    tiling
}

fn forced() -> Run {
    Run::new().engine(Engine::Beam)
}

#[test]
fn the_beam_finds_a_tiling_of_a_small_puzzle_just_if_the_brute_force_does() {
    let (solved, unsolved) = (Counter::new(0), Counter::new(0));
    let agrees = |Case(puzzle)| {
        let (tiling, all) = (found(&puzzle), brute::tilings(&puzzle));
        if tiling.is_some() { &solved } else { &unsolved }.update(|seen| seen + 1);
        assert!(tiling.map_or(all.is_empty(), |tiling| all.contains(&tiling)));
    };
    for_all(300, random::puzzles(13), agrees);
    for_all(200, random::spoilt_puzzles(13), agrees);
    assert!(solved.get() > 150 && unsolved.get() > 30, "{solved:?} were tiled and {unsolved:?} were not");
}

#[test]
fn giving_up_is_never_a_proof() {
    let puzzle = once(&[2, 30], Grid::Square, "pentominoes").build().unwrap();
    let stop = puzzle.solve(&forced()).unwrap_err();
    assert!(stop.message().contains("cannot show that there is none"), "{stop}");
    assert_eq!(puzzle.solve(&Run::new()).unwrap(), None);
}

#[test]
fn a_piece_with_a_hole_finds_the_hole_of_the_board() {
    tiled(with_holes(once(&[11, 69], Grid::Square, "heptominoes"), &[(5, 11), (5, 34), (5, 57)]), forced());
    tiled(with_holes(once(&[17, 29], Grid::Hex, "hexahexes"), &[(8, 36)]), forced());
}

#[test]
fn separate_parts_share_one_set() {
    let walls = (0..11).flat_map(|row| [(row, 23), (row, 47)]);
    let holes = Vec::from_iter(walls.chain([(5, 11), (5, 35), (5, 59)]));
    tiled(with_holes(once(&[11, 71], Grid::Square, "heptominoes"), &holes), forced());
}

#[test]
fn sets_may_be_mixed_repeated_one_sided_solid_or_leave_gaps() {
    tiled(once(&[15, 18], Grid::Square, "pentominoes,hexominoes"), forced());
    tiled(once(&[17, 17], Grid::Square, "pentominoes,hexominoes").gaps(), forced());
    tiled(once(&[9, 10], Grid::Square, "pentominoes").turn(Turn::Rotate), forced());
    tiled(once(&[5, 5, 6], Grid::Cube, "pentacubes").pieces("monomino", Supply::exactly(5)), forced());
    tiled(Puzzle::builder("20x21".parse().unwrap()).pieces("hexominoes", Supply::exactly(2)), forced());
}

#[test]
fn the_planner_picks_it_and_the_tiling_does_not_depend_on_threads() {
    let heptominoes = || once(&[7, 107], Grid::Square, "heptominoes").use_pieces("heptomino57", Supply::exactly(0));
    assert_eq!(tiled(heptominoes(), Run::new().threads(1)), tiled(heptominoes(), forced().threads(3)));
    let rigid = || Puzzle::builder("17x25".parse().unwrap()).pieces("Y5", Supply::ANY);
    assert_eq!(tiled(rigid(), forced().threads(1)), tiled(rigid(), forced().threads(3)));
}

#[test]
fn limits_and_rules_are_not_ignored() {
    let pentominoes = || once(&[6, 10], Grid::Square, "pentominoes");
    let short = pentominoes().build().unwrap().solve(&forced().memory_limit(10_000));
    assert_eq!(short.unwrap_err().kind(), ErrorKind::MemoryLimit);
    let ruled = pentominoes().rule("tatami".parse().unwrap()).build().unwrap().solve(&forced());
    assert!(ruled.unwrap_err().message().contains("tatami"));
    let large = Puzzle::builder("300x300".parse().unwrap()).pieces("L3", Supply::ANY).build().unwrap();
    assert!(large.solve(&forced()).unwrap_err().message().contains("more than 65536 cells"));
}
