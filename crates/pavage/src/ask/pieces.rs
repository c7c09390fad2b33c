//! Pieces as a user states them for a question that needs no board.

use super::spelled::given;
use super::{Source, Statement, Subject};
use crate::formats::Problem;
use crate::geometry::Shape;
use crate::limits::PLANE_CELLS;
use crate::puzzle::{Entry, FittedSet, Origin};
use crate::{Board, Error, PieceSet, Puzzle, PuzzleBuilder, Result, Run, Supply};

/// What a shape is called that has no file to be named after.
const UNNAMED: &str = "shape";

impl Statement {
    /// A puzzle whose board means nothing, of a file or else of what `counted` names and `shapes` draws. Where
    /// a file has a board and no pieces, that board is the one piece.
    pub fn pieces(&self, file: Option<Source>, run: &Run) -> Result<Subject> {
        let builder = match file.map(|file| self.read_pieces(file, run)).transpose()? {
            Some(Problem::Puzzle(builder)) => *builder,
            Some(Problem::Cover(_)) => return Err(Error::input(message!("a DLX file has no pieces"))),
            None => self.without_board()?,
        };
        let mut builder = self.apply(builder)?;
        if builder.entries.is_empty() && builder.holes.is_empty() {
            builder.entries.push(board_as_piece(&builder)?);
        }
        Ok(builder.build()?.into())
    }

    fn without_board(&self) -> Result<PuzzleBuilder> {
        let names: Vec<&str> = self.counted.iter().map(|(name, _)| name.as_str()).collect();
        if names.is_empty() && self.shapes.is_empty() {
            return Err(Error::input(message!("no piece is named")).with_help(message!("{$pieces} lists the names")));
        }
        if self.problem.is_some() {
            return Err(Error::input(message!("only a BurrTools file has problems to choose from")));
        }
        // The catalogue says why these need a board.
        PieceSet::new(
            &Vec::from_iter(names.iter().copied().filter(|name| FittedSet::named(name).is_some())),
            None,
            None,
        )?;
        let grid = given(&self.grid)?.unwrap_or_else(|| PieceSet::grid_of(&names));
        Ok(Puzzle::builder(Board::single_cell(grid)?))
    }
}

/// It is named after its file.
fn board_as_piece(PuzzleBuilder { board, file, .. }: &PuzzleBuilder) -> Result<Entry> {
    if board.has_optional_cells() {
        return Err(Error::input(message!("the shape of a piece needs at least one #, and has no ?")));
    }
    PLANE_CELLS.check(board.area())?;
    let stem = file.as_deref().and_then(|file| std::path::Path::new(file).file_stem()?.to_str());
    let name = stem.filter(|&stem| stem != "stdin").unwrap_or(UNNAMED).into();
    let shape = Shape::colored(board.lattice(), board.spots().map(|spot| (spot.cell, spot.color)));
    Ok(Entry::new(name, Some(shape), Supply::ONCE, Origin::Added))
}
