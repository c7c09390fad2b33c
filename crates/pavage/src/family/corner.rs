//! A proof that some pieces tile no rectangle or box at all.
//!
//! Copies of a tiled rectangle fill a quarter of the plane, and those of a box an eighth of space. So if unlimited
//! pieces cannot cover the cells near such a corner, with all the room that they like beyond, no size has a tiling.

use crate::geometry::Lattice;
use crate::puzzle::{Entry, Origin, Spot};
use crate::{Board, Cell, Piece, Puzzle, Result, Run, Supply};

/// A larger corner takes too long to state.
const MOST_PLACEMENT_CELLS: u64 = 5_000_000;

/// Whether a search with this budget proves that the cells under `depth` steps from a corner cannot be covered.
pub(super) fn is_blocked(puzzle: &Puzzle, depth: i32, budget: u64, run: &Run) -> Result<bool> {
    let pieces = Vec::from_iter(puzzle.pieces.iter().filter(|piece| piece.supply.most != Some(0)));
    let shapes = || pieces.iter().flat_map(|piece| &piece.orientations);
    let reach = shapes().map(|shape| shape.bounds()).flat_map(|(least, most)| (most - least).coordinates()).max();
    let (side, grid) = (depth + reach.unwrap_or(0), puzzle.grid());
    let places = (side as u64).saturating_pow(grid.dimensions() as u32);
    if pieces.is_empty()
        || places.saturating_mul(shapes().map(|shape| shape.size() as u64).sum()) > MOST_PLACEMENT_CELLS
    {
        return Ok(false);
    }
    let extent = Cell::solid(if grid.is_solid() { side } else { 1 }, side, side);
    let spot = |cell: Cell| Ok(Spot { optional: cell.layer + cell.row + cell.column >= depth, ..Spot::plain(cell) });
    let board = Board::within(Lattice::usual(grid), extent, extent.places_within().map(spot))?;
    let unlimited =
        |piece: &&Piece| Entry::new(piece.name.clone(), Some(piece.shape.clone()), Supply::ANY, Origin::Added);
    let mut builder = Puzzle::builder(board).turn(puzzle.turn);
    builder.entries = pieces.iter().map(unlimited).collect();
    Ok(builder.build()?.solve_within(budget, run)? == Some(None))
}
