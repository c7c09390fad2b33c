//! The disassembler and the checker, each held against a search that knows only single steps of every set of pieces.

use std::collections::{BTreeMap, BTreeSet};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use super::*;
use crate::geometry::Lattice;
use crate::puzzle::{Groups, level_of};
use crate::testing::{puzzle, seeded};
use crate::{Grid, Placement, Supply, Turn, check, json};

type Bodies = Vec<Vec<Cell>>;

fn steps(grid: Grid) -> Vec<Cell> {
    let steps: &[[i32; 3]] = if grid == Grid::Prism {
        &[[1, 0, 0], [0, 0, 2], [0, 1, 1], [0, 1, -1]]
    } else {
        &[[1, 0, 0], [0, 1, 0], [0, 0, 1]]
    };
    steps.iter().map(|&step| step.into()).collect()
}

/// The bodies after those of `set` have made one step, if they can.
fn stepped(bodies: &Bodies, set: usize, step: Cell, lattice: Lattice) -> Option<Bodies> {
    let moves = |nth: usize| set >> nth & 1 == 1;
    let is_taken = |cell: Cell| (0..bodies.len()).any(|nth| !moves(nth) && bodies[nth].binary_search(&cell).is_ok());
    let is_blocked = |&cell: &Cell| {
        let is_between = |own: Cell| lattice.neighbours(cell + step).any(|other| other == own);
        is_taken(cell + step) || lattice.neighbours(cell).any(|own| is_between(own) && is_taken(own))
    };
    let body = |(nth, cells): (usize, &Vec<Cell>)| match moves(nth) {
        true => (!cells.iter().any(is_blocked)).then(|| cells.iter().map(|&cell| cell + step).collect()),
        false => Some(cells.clone()),
    };
    bodies.iter().enumerate().map(body).collect()
}

/// The level, if the bodies come apart.
fn naive_level(bodies: Bodies, lattice: Lattice) -> Option<usize> {
    const CLEAR: usize = 24;
    let position = |bodies: &Bodies| Vec::from_iter(bodies.iter().map(|own| own[0] - bodies[0][0]));
    let (count, mut seen, mut level) = (bodies.len(), BTreeSet::from([position(&bodies)]), vec![bodies]);
    for moves in 1.. {
        let mut next = Vec::new();
        for bodies in &level {
            for (set, step) in
                (1..(1 << count) - 1).flat_map(|set| steps(lattice.grid).into_iter().map(move |step| (set, step)))
            {
                let slide = std::iter::successors(Some(bodies.clone()), |own| stepped(own, set, step, lattice));
                let stops = Vec::from_iter(slide.skip(1).take(CLEAR));
                if stops.len() == CLEAR {
                    let half =
                        |bit| (0..count).filter(|nth| set >> nth & 1 == bit).map(|nth| bodies[nth].clone()).collect();
                    return naive_level(half(0), lattice).and(naive_level(half(1), lattice)).map(|_| moves);
                }
                next.extend(stops.into_iter().filter(|own| seen.insert(position(own))));
            }
        }
        if next.is_empty() {
            break;
        }
        level = next;
    }
    (count == 1).then_some(0)
}

pub(crate) fn naive(puzzle: &Puzzle, tiling: &Tiling) -> Option<usize> {
    naive_level(tiling.placements().iter().map(|own| own.cells.clone()).collect(), puzzle.board.lattice())
}

/// The puzzle whose pieces lie on these cells, with that tiling.
fn solid(board: &Puzzle, owners: &BTreeMap<Cell, usize>) -> (Puzzle, Tiling) {
    let mut bodies = BTreeMap::<usize, Vec<Cell>>::new();
    owners.iter().for_each(|(&cell, &owner)| bodies.entry(owner).or_default().push(cell));
    let builder = Puzzle::builder(board.board.clone()).gaps().turn(Turn::Fixed);
    let add = |builder: crate::PuzzleBuilder, (owner, cells): (&usize, &Vec<Cell>)| {
        builder.drawn_piece(&format!("p{owner}"), cells, Supply::ONCE).unwrap()
    };
    let puzzle = bodies.iter().fold(builder, add).build().unwrap();
    (puzzle, Tiling::new(bodies.into_values().enumerate().map(|(nth, cells)| Placement::new(nth, cells)).collect()))
}

fn moves_of(puzzle: &Puzzle, tiling: &Tiling) -> Option<Vec<Move>> {
    match Disassembler::new(puzzle, 1).of_tiling(tiling, u64::MAX, &Run::new()).unwrap() {
        Verdict::Apart(moves) => Some(moves),
        _ => None,
    }
}

/// With no moves, the checker has to search for some.
fn verdict(puzzle: &Puzzle, tiling: &Tiling, moves: Option<&[Move]>) -> check::Verdict {
    let one_move = |Move { pieces, step, distance }: &Move| {
        let pieces = Vec::from_iter(pieces.iter().map(|own| own + 1));
        json!({"pieces": pieces, "step": step.coordinates(), "distance": distance, "separates": distance.is_none()})
    };
    let placements = json!(json::tiling(puzzle, tiling));
    let with_moves =
        |moves: &[Move]| json!({"placements": placements, "moves": Vec::from_iter(moves.iter().map(one_move))});
    let answer = json!({"solutions": [moves.map_or(placements.clone(), with_moves)]}).to_string();
    check::verify(&puzzle.with_buildable(), answer.as_bytes(), &Run::new()).unwrap()
}

/// Random solids hardly ever take more than a move, so each case climbs, and is judged wherever its level changes.
#[test]
fn levels_agree_with_single_steps_and_the_checker_accepts_the_moves() {
    let mut seen = BTreeSet::new();
    for seed in 0..u64::from(seeded(16).cases) {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let board = match seed % 4 {
            1 => {
                "grid = 'prism'\nboard = '''\n^v^v^v^\nv^v^v^v\n^v^v^v^\n\n^v^v^v^\nv^v^v^v\n^v^v^v^\n\n^v^v^v^\nv^v^v^v\n^v^v^v^'''"
            }
            3 => {
                "grid = 'prism'\nboard = '''\nv^v^v^\n^v^v^v\nv^v^v^\n\nv^v^v^\n^v^v^v\nv^v^v^\n\nv^v^v^\n^v^v^v\nv^v^v^'''"
            }
            _ => "board = '3x4x5'",
        };
        let (board, count) = (puzzle(&format!("{board}\n[[piece]]\nshape = '1x1x1'")), 2 + seed as usize % 3);
        let mut owners = BTreeMap::from_iter(board.board.cells().iter().take(count).copied().zip(0..));
        let mut highest = 0;
        for step in 0..600 {
            let (mut next, cell) = (owners.clone(), *board.board.cells().choose(&mut random).unwrap());
            _ = if random.random_bool(0.6) {
                next.insert(cell, random.random_range(0..count))
            } else {
                next.remove(&cell)
            };
            if BTreeSet::from_iter(next.values()).len() < count {
                continue;
            }
            let (puzzle, tiling) = solid(&board, &next);
            let moves = moves_of(&puzzle, &tiling);
            let level = moves.as_deref().map(level_of);
            if level > Some(highest) || step % 40 == 0 {
                assert_eq!(level, naive(&puzzle, &tiling), "seed {seed}, step {step}");
                assert_eq!(verdict(&puzzle, &tiling, None).is_accepted(), level.is_some(), "seed {seed}, step {step}");
                if let Some(moves) = &moves {
                    assert!(verdict(&puzzle, &tiling, Some(moves)).is_accepted(), "seed {seed}, step {step}");
                    // No way to the first separation is shorter.
                    assert!(!verdict(&puzzle, &tiling, Some(&moves[1..])).is_accepted(), "seed {seed}, step {step}");
                }
                seen.insert((puzzle.grid() == Grid::Prism, level.map(|level| level.min(4))));
            }
            if let Some(level) = level.filter(|&level| level >= highest) {
                (owners, highest) = (next, level);
            }
        }
    }
    assert_eq!(seen.len(), 10, "each grid has solids that lock, and of levels 1 to 4: {seen:?}");
}

#[test]
fn many_pieces_are_peeled_down_to_a_core_that_may_lock() {
    let board = puzzle("board = '5x6x7'\n[[piece]]\nshape = '#'");
    let mut owners = BTreeMap::from_iter(board.board.cells().iter().copied().zip(1..));
    let (loose, tiling) = solid(&board, &owners);
    let moves = moves_of(&loose, &tiling).unwrap();
    assert!(moves.len() == 209 && verdict(&loose, &tiling, Some(&moves)).is_accepted());
    owners.extend(board.board.lattice().neighbours(Cell::solid(2, 3, 3)).map(|cell| (cell, 0)));
    let (caged, tiling) = solid(&board, &owners);
    assert!(moves_of(&caged, &tiling).is_none());
}

#[test]
fn each_locked_part_needs_a_group_with_room_for_it() {
    // Two cages of six cells, each around a bead.
    let board = puzzle("board = '3x3x6'\n[[piece]]\nshape = '#'");
    let (lattice, beads) = (board.board.lattice(), [Cell::solid(1, 1, 1), Cell::solid(1, 1, 4)]);
    let cages = beads.map(|bead| Placement::new(1, lattice.neighbours(bead).collect()));
    let builder = Puzzle::builder(board.board.clone()).gaps().drawn_piece("bead", &beads[..1], Supply::exactly(2));
    let builder = builder.unwrap().drawn_piece("cage", &cages[0].cells, Supply::exactly(2)).unwrap();
    let tiling = Tiling::new(beads.map(|bead| Placement::new(0, vec![bead])).into_iter().chain(cages).collect());
    let shared = |shares: &[(u32, u32)]| Groups::shared(shares.iter().copied()).unwrap();
    for (of_beads, of_cages, comes_apart) in [
        (Groups::whole(1), Groups::whole(1), true),
        (Groups::whole(1), Groups::whole(2), false),
        (Groups::whole(1), Groups::default(), false),
        (Groups::whole(1), shared(&[(1, 1)]), false),
        (Groups::whole(1), shared(&[(1, 2)]), true),
        (shared(&[(1, 1), (2, 1)]), shared(&[(1, 2), (2, 1)]), true),
        (shared(&[(1, 1), (2, 1)]), shared(&[(1, 2), (3, 1)]), false),
    ] {
        let mut builder = builder.clone();
        builder.groups = vec![("bead".into(), of_beads), ("cage".into(), of_cages)];
        let puzzle = builder.clone().build().unwrap();
        let moves = moves_of(&puzzle, &tiling);
        assert_eq!(moves.is_some(), comes_apart, "{:?}", builder.groups);
        assert_eq!(verdict(&puzzle, &tiling, moves.as_deref()).is_accepted(), comes_apart, "{:?}", builder.groups);
        assert_eq!(verdict(&puzzle, &tiling, None).is_accepted(), comes_apart, "{:?}", builder.groups);
    }
}

#[test]
fn the_checker_names_the_fault_of_a_move() {
    let board = puzzle("board = '1x1x4'\n[[piece]]\nshape = '#'");
    let (puzzle, tiling) = solid(&board, &BTreeMap::from([0, 2, 3].map(|at| (Cell::flat(0, at), at as usize))));
    let right = |pieces: &[usize], distance| Move { pieces: pieces.into(), step: Cell::flat(0, 1), distance };
    for (moves, fault) in [
        (vec![right(&[0], Some(1)), right(&[2], None), right(&[1], None)], "Accepted"),
        (vec![right(&[0], Some(5))], "piece 1 (p0) runs into piece 2 (p2)"),
        (vec![right(&[1], None)], "piece 2 (p2) runs into piece 3 (p3)"),
        (vec![right(&[2], None)], "stop short"),
        (vec![right(&[2], None), right(&[1, 2], None)], "different parts"),
        (vec![right(&[0, 1, 2], None)], "leaves no piece"),
        (vec![right(&[3], None)], "from 1 to 3"),
        (vec![right(&[2], Some(0))], "needs a distance"),
        (vec![Move { step: Cell::flat(1, 1), ..right(&[2], None) }], "step of move 1"),
    ] {
        let verdict = verdict(&puzzle, &tiling, Some(&moves)).to_string();
        assert!(verdict.contains(fault), "{verdict}");
    }
}
