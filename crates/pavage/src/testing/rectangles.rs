//! Random puzzles whose pieces are rectangles.

use std::collections::{BTreeMap, BTreeSet};

use proptest::collection::vec;
use proptest::prelude::*;

use super::random::{Case, Dice};
use crate::{Board, Cell, Grid, Puzzle, Supply, Turn};

const MOST_PIECES: u32 = 9;

/// A box with sides up to `longest` is cut into rectangles, of which some become holes, gaps or placed pieces. Some
/// are then given another shape, so that there may be no tiling.
pub(crate) fn puzzles(longest: usize) -> impl Strategy<Value = Case> {
    vec(any::<u8>(), 400).prop_filter_map("it has no cells, or too many pieces", move |dice| {
        puzzle(longest, &mut Dice::new(dice)).map(Case)
    })
}

fn puzzle(longest: usize, dice: &mut Dice) -> Option<Puzzle> {
    let rows = (longest - dice.below(longest * longest).isqrt().abs_diff(longest - 1)) as i32;
    let columns = if dice.one_in(2) { rows } else { (longest - dice.below(longest)) as i32 };
    let turn = dice.pick(&[Turn::Flip, Turn::Rotate, Turn::Fixed]);
    let [has_holes, has_gaps, has_placed, has_ranges, is_spoilt] = [4, 3, 5, 2, 2].map(|odds| dice.one_in(odds));
    let mut free = BTreeSet::from_iter(Cell::solid(1, rows, columns).places_within());
    let (mut board, mut stock, mut placed) = (Vec::new(), BTreeMap::<[i32; 2], u32>::new(), Vec::new());
    let mut bare = 0;
    while let Some(&first) = free.first() {
        let room = (0..).take_while(|&step| free.contains(&(first + Cell::flat(0, step)))).count();
        let mut size =
            [(rows - first.row) as usize, room].map(|most| (1 + dice.below(longest * 3 / 4 + 1)).min(most) as i32);
        let cells = Vec::from_iter(Cell::solid(1, size[0], size[1]).places_within().map(|offset| first + offset));
        free.retain(|cell| !cells.contains(cell));
        if has_holes && dice.one_in(4) {
            continue;
        }
        board.extend(&cells);
        if has_placed && dice.one_in(4) {
            placed.push(cells);
        } else if has_gaps && bare as usize + cells.len() <= longest && dice.one_in(3) {
            bare += cells.len() as u32;
            continue;
        } else if is_spoilt && dice.one_in(2) {
            size = if size[0] % 2 == 0 { [size[0] / 2, size[1] * 2] } else { [size[1], size[0]] };
        }
        *stock
            .entry(if turn == Turn::Fixed { size } else { [size[0].min(size[1]), size[0].max(size[1])] })
            .or_default() += 1;
    }
    let (mut builder, pieces) =
        (Puzzle::builder(Board::from_cells(Grid::Square, board).ok()?).turn(turn), stock.values().sum());
    if pieces > MOST_PIECES {
        return None;
    }
    for ([rows, columns], copies) in stock {
        let ranges = [Supply::ANY, Supply::at_least(1), Supply { least: 0, most: Some(copies + 1) }];
        let supply = if has_ranges && dice.one_in(2) { dice.pick(&ranges) } else { Supply::exactly(copies) };
        builder = builder.pieces(&format!("{rows}x{columns}"), supply);
    }
    if has_ranges && dice.one_in(3) {
        let totals = [Supply::exactly(pieces), Supply::at_least(pieces + 1), Supply { least: 0, most: Some(pieces) }];
        builder = builder.total(dice.pick(&totals));
    }
    if has_gaps {
        builder = builder.gaps();
    }
    let mut puzzle = placed.iter().fold(builder, |builder, cells| builder.place(cells)).build().ok()?;
    // With any number of gaps, a larger board has too many tilings to list.
    puzzle.most_gaps = (has_gaps && (rows * columns > 9 || dice.one_in(2))).then(|| bare + dice.below(2) as u32);
    Some(puzzle)
}
