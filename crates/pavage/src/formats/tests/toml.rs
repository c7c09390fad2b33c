use super::*;
use crate::{Supply, Turn};

const FULL: &str = r#"# A comment
version = 1
title = "Everything"
Turn = "ROTATE"
board = '''
###
#?#
'''
max_gaps = 1
labels = { Jan = [1, 1], Feb = [1, 2], 1 = [2, 1] }
sweep = [["Jan", "Feb"], [1]]

[[piece]]
name = "trominoes"
count = "any"

[[piece]]
name = "block"
shape = "2x2"
count = "0..2"

[[piece]]
shape = '''
  ##
'''
count = 2
"#;

fn supplies(puzzle: &Puzzle) -> Vec<String> {
    puzzle.pieces.iter().map(|piece| format!("{}={}", piece.name, piece.supply)).collect()
}

#[test]
fn every_key_is_read() {
    let puzzle = puzzle(FULL);
    assert_eq!((puzzle.title(), puzzle.turn, puzzle.most_gaps), (Some("Everything"), Turn::Rotate, Some(1)));
    assert_eq!(supplies(&puzzle), ["I3=any", "L3=any", "block=0..2", "piece 3=2"]);
    assert_eq!(puzzle.pieces.iter().map(crate::Piece::size).collect::<Vec<_>>(), [3, 3, 4, 2]);
    assert_eq!((puzzle.labels["Feb"], puzzle.board.is_optional(4)), (Cell::flat(0, 1), true));
    assert_eq!(puzzle.sweep, [vec!["Jan", "Feb"], vec!["1"]]);
}

#[test]
fn added_pieces_overrule_the_counts_of_a_file() {
    let builder = builder_with(FULL, &named("puzzle.txt")).pieces("L3", Supply::ONCE).pieces("BLOCK", Supply::ANY);
    let puzzle = builder.clone().use_pieces("piece 3", Supply::exactly(5)).pieces("T4", Supply::ONCE).build().unwrap();
    assert_eq!(supplies(&puzzle), ["I3=any", "L3=1", "block=any", "piece 3=5", "T4=1"]);
    assert!(builder.pieces("L3", Supply::ANY).build().unwrap_err().message().contains("twice"));
}

#[test]
fn the_grid_option_overrules_the_file() {
    assert_eq!(builder_with("grid = 'hex'\nboard = '2x2'", &on(Grid::Cube)).board.grid(), Grid::Cube);
}

#[test]
fn unknown_keys_get_a_suggestion() {
    refused_with(
        "board = '4x4'\n[[piece]]\nname = 'domino'\ncuont = 2",
        &named("p"),
        &["p, line 4", "cuont", "mean count?"],
    );
    refused("baord = '4x4'", &["line 1", "mean board?"]);
    refused("board = '4x4'\n[[pieces]]\nname = 'domino'", &["line 2", "mean piece?"]);
    refused("board = '4x4'\ncolours = 'a'", &["mean colors?"]);
    refused("board = '4x4'\n[[piece]]\nname = 'domino'\nturn = 'fixed'", &["line 4", "above the first [[piece]]"]);
    refused("board = '4x4'\nBoard = '2x2'", &["line 2", "twice"]);
}

#[test]
fn faults_name_their_line_and_a_fix() {
    for (rest, words) in [
        ("version = 4\nnovelty = 1", &["line 2", "version 4", "newer"][..]),
        ("grid = 'hexagon'", &["line 2", "hex,"]),
        ("title = 5", &["line 2", "in quotes"]),
        ("title = “Box”", &["line 2", "straight quotes"]),
        ("max_gaps = 1", &["line 2", "gaps = true"]),
        ("gaps = true\nmax_gaps = -1", &["line 3", "-1"]),
        ("allow = ['ab']", &["line 2", "a:b"]),
        ("labels = { a = [3, 1] }", &["line 2", "3,1", "not a cell"]),
        ("labels = { a = [1] }", &["[row, column]"]),
        ("labels = { Jan = [1, 1] }\nsweep = [['Jna']]", &["line 3", "mean Jan?"]),
        ("labels = { Jan = [1, 1] }\nsweep = ['Jan']", &["groups of labels"]),
        ("[[piece]]\nname = 'pentaminoes'", &["line 3", "pentominoes"]),
        ("[[piece]]\ncount = 2", &["line 2", "neither"]),
        ("[[piece]]\nname = 'domino'\ncount = any", &["line 4", "in quotes"]),
        ("[[piece]]\nname = 'domino'\ncount = -1", &["line 4", "not a count"]),
        ("[[piece]]\nname = 'domino'\ncount = 1.5", &["line 4", "1.5"]),
        ("[[piece]]\nname = 'domino'\nmark = 'ab'", &["line 4", "one character"]),
        ("[[piece]]\nshape = '''\n##\n#!\n'''", &["line 5", "'!'"]),
        ("[[piece]]\nshape = '''\n##\n\n##\n'''", &["line 5", "cube"]),
        ("[[piece]]\nshape = '#?'", &["line 3", "?"]),
        ("[[piece]]\nshape = '..'", &["line 3", "empty"]),
    ] {
        refused(format!("board = '2x2'\n{rest}"), words);
    }
    refused("[[piece]]\nname = 'domino'", &["no board"]);
    refused("title = 'x'\nboard = '...'", &["line 2", "empty"]);
}
