//! Writing BurrTools files.

use super::round_trip::{placements, random_puzzle};
use super::*;
use crate::formats::{SolutionsFile, to_xmpuzzle};
use crate::{Distinct, Supply};

/// A bead that slides along a box, and leaves it to the front.
const BEAD: &str = "grid = 'cube'
board = '''\n#####\n#####\n#####\n\n#####\n##..#\n###.#\n\n#####\n#####\n#####'''
[[piece]]
name = 'box'
shape = '''\n#####\n#####\n#####\n\n#####\n#...#\n###.#\n\n#####\n#####\n#####'''
[[piece]]
name = 'bead'
shape = '#'";

fn solved(puzzle: &Puzzle) -> String {
    let run = Run::new();
    let mut file = SolutionsFile::new(puzzle, &run).unwrap();
    let solutions = puzzle.disassemble(Distinct::Reflection, &run).unwrap();
    solutions.for_each(|solution| file.add(&solution.unwrap()).unwrap());
    file.finished(None)
}

#[test]
fn a_puzzle_comes_back_with_the_same_placements_and_count() {
    let (run, mut grids) = (Run::new().threads(1), Vec::new());
    for seed in 0..150 {
        let mut given = random_puzzle(seed);
        given.placed.clear();
        given.turn = given.grid().default_turn();
        let (grid, turn) = (given.grid(), given.turn);
        given.pieces.iter_mut().for_each(|piece| piece.orientations = piece.shape.orientations(grid, turn));
        let Ok(text) = to_xmpuzzle(&given, &run) else {
            assert!(grid == Grid::Kite || given.most_gaps.is_some(), "seed {seed}");
            continue;
        };
        let read = puzzle(&text);
        let pieces = |puzzle: &Puzzle| {
            let mut pieces = Vec::from_iter(placements(puzzle).into_iter().map(|own| own.piece));
            pieces.sort_unstable();
            pieces
        };
        assert_eq!(pieces(&read), pieces(&given), "seed {seed}");
        assert_eq!(read.count(&run).unwrap(), given.count(&run).unwrap(), "seed {seed}");
        grids.push(grid);
    }
    assert!(Grid::ALL.iter().all(|grid| grids.contains(grid) || *grid == Grid::Kite));
}

#[test]
fn names_ranges_and_groups_are_kept() {
    let given = puzzle(
        "title = 'a \"<&>\"'\nboard = '2x2x2'\n[[piece]]\nname = '</voxel>'\nshape = '#'\ngroup = 7\n\
         [[piece]]\nname = 'domino'\ncount = '1..'\ngroup = { 1 = 2, 7 = 1 }",
    );
    let read = puzzle(to_xmpuzzle(&given, &Run::new()).unwrap());
    assert_eq!((read.title(), read.pieces[0].name()), (given.title(), "</voxel>"));
    assert_eq!(read.pieces[1].supply, Supply::between(1, 4).unwrap());
    assert!(read.pieces.iter().zip(&given.pieces).all(|(a, b)| a.groups == b.groups));
}

#[test]
fn what_the_format_cannot_hold_is_refused_by_name() {
    for (key, word) in [
        ("wrap = 'torus'", "torus"),
        ("rules = ['tatami']", "tatami"),
        ("total = 3", "total"),
        ("turn = 'rotate'", "rotate"),
        ("placed = '''\nAA..\nA...\nA...\n....'''", "placed"),
    ] {
        let given = puzzle(format!("board = '4x4'\n{key}\n[[piece]]\nname = 'L4'\ncount = 'any'"));
        assert!(to_xmpuzzle(&given, &Run::new()).unwrap_err().to_string().contains(word), "{key}");
    }
    // A domino has no mirror image to forbid.
    assert!(to_xmpuzzle(&puzzle("board = '1x2'\nturn = 'rotate'\n[[piece]]\nname = 'domino'"), &Run::new()).is_ok());
}

#[test]
fn a_solution_is_stored_with_its_states() {
    let text = solved(&puzzle(BEAD));
    // Rows run against y, so the front is at y = 0.
    let states = "<assembly>0 0 0 0 1 1 1 0</assembly>
<separation><pieces count=\"2\">0 1</pieces>
<state><dx>0 1</dx><dy>0 1</dy><dz>0 1</dz></state>
<state><dx>0 3</dx><dy>0 1</dy><dz>0 1</dz></state>
<state><dx>0 3</dx><dy>0 -19999</dy><dz>0 1</dz></state></separation>";
    assert!(text.contains(states), "{text}");
}

#[test]
fn every_assembly_of_cubes_and_prisms_is_stored_and_read_past() {
    for (board, pieces) in [("board = '2x2x3'", "tricubes"), ("grid = 'prism'\nboard = '2x2x3'", "triprisms")] {
        let given = puzzle(format!("{board}\n[[piece]]\nname = '{pieces}'\ncount = 'any'"));
        let text = solved(&given);
        assert_eq!(3 * text.matches("<assembly>").count(), text.matches("</separation>").count());
        assert_eq!(puzzle(&text).count(&Run::new()).unwrap(), given.count(&Run::new()).unwrap());
    }
    let many = solved(&puzzle("board = '4x4x4'\n[[piece]]\nname = 'monomino'\ncount = 'any'"));
    assert!(!many.contains("<separation") && puzzle(&many).pieces.len() == 1);
}
