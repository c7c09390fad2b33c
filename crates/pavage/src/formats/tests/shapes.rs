//! Pieces as one lettered picture, and cells by their coordinates.

use super::*;

fn file(grid: &str, shape: &str) -> String {
    format!("grid = '{grid}'\nboard = '3x4'\n[[piece]]\nshape = {shape}\n")
}

fn shapes(grid: &str, drawn: &[&str]) -> Vec<crate::geometry::Shape> {
    drawn.iter().flat_map(|shape| puzzle(file(grid, shape)).pieces).map(|piece| piece.shape).collect()
}

#[test]
fn each_letter_is_a_piece() {
    let lettered = puzzle(file("square", "'''\nAABB\nACCB\nDDCB\n'''"));
    assert_eq!(lettered.pieces.iter().map(|piece| piece.name()).collect::<Vec<_>>(), ["A", "B", "C", "D"]);
    // By brute force. A and C have one shape, and are different pieces.
    assert_eq!(lettered.count(&Run::new()).unwrap(), 80_u8.into());
    let apart = shapes("square", &["['##', '#.']", "['#', '#']"]);
    for together in [
        "['XXV', 'X.V']",
        "'''a a b\na . b'''",
        "'''1,1,2\n1,0,2'''",
        "['002', '0.2']",
        "'''LL  I\nL   I'''",
        "['XXO', 'X.O']",
    ] {
        assert_eq!(shapes("square", &[together]), apart, "{together}");
    }
    assert_eq!(shapes("hex", &["'''A A B\n A B'''"]), shapes("hex", &["'''# #\n #'''", "''' #\n#'''"]));
    assert_eq!(shapes("cube", &["'''AB\n\nAB\n.B'''"]), shapes("cube", &["'''#\n\n#'''", "'''#\n\n#\n#'''"]));
    assert_eq!(shapes("triangle", &["'AAABB'"]), shapes("triangle", &["'^v^'", "'v^'"]));
    assert_eq!(shapes("square", &["['LL', 'L.']"]), apart[..1]);
    assert!(notes(file("square", "['XXX', 'OXO']")).contains("O do not all touch"));
}

#[test]
fn what_is_no_lettered_picture_is_refused() {
    for shape in ["'domino'", "'T4'", "'ell'", "['#A', 'AA']"] {
        refused(file("square", shape), &["line 4", "no meaning"]);
    }
    refused(file("square", "'AABB'\nmark = 'Q'"), &["line 5", "several pieces"]);
}

#[test]
fn coordinates_give_the_same_cells_as_a_picture() {
    for (grid, coordinates, picture) in [
        ("square", "[[0, 0], [0, 1], [0, 2], [1, 0]]", "['###', '#..']"),
        ("square", "[[-1, 7], [0, 7]]", "['#', '#']"),
        ("square", "'[(0, 0), (0, 1), (1, 0)]'", "['##', '#.']"),
        ("square", "'{(1, 1), (1, 2)}'", "'##'"),
        ("square", "'(0,0) (0,1)'", "'##'"),
        ("square", "[[1, 1], [1, 0]]", "['##', '#.']"),
        ("hex", "[[0, 0], [0, 2], [1, 1]]", "'''# #\n #'''"),
        ("triangle", "[[0, 1], [0, 2]]", "'v^'"),
        ("cube", "[[0, 0, 0], [1, 0, 0], [2, 0, 0]]", "'''#\n\n#\n\n#'''"),
        ("cube", "[[0, 1], [0, 2]]", "'##'"),
    ] {
        assert_eq!(shapes(grid, &[coordinates]), shapes(grid, &[picture]), "{coordinates}");
    }
    assert_eq!(board("cells = [(1, 2), (2, 1), (2, 2)]"), board(".#\n##"));
    assert!(notes("[(5, 5), (5, 4)]").contains("\"5, 5\" is the cell 1,2"));
    refused(file("square", "[[0, 0], [0, 1], [1, 0]]"), &["round brackets"]);
    refused(file("square", "[[0, 2], [0, 1], [0, 2]]"), &["line 4", "twice"]);
    refused(file("square", "'[(0, 0, 0), (0, 0, 1)]'"), &["three coordinates"]);
    refused(file("square", "[[-2000000000, 0], [2000000000, 0]]"), &["limit"]);
}
