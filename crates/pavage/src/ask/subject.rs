//! What questions are asked about.

use std::sync::Arc;

use super::{Format, Value};
use crate::classics::prime_grid::PrimeGrid;
use crate::classics::queens::Queens;
use crate::classics::strip::Strip;
use crate::classics::tromino;
use crate::family::Family;
use crate::series::Series;
use crate::text::{Message, Wording};
use crate::{Error, ExactCover, Puzzle, Result, Run};

/// A problem, stated once for any number of questions. It is cheap to clone.
#[derive(Clone, Debug)]
pub enum Subject {
    /// A board with pieces.
    Puzzle(Arc<Puzzle>),
    /// Items and options.
    Cover(Arc<ExactCover>),
    /// Ever longer strips. It keeps what one question found out for the next.
    Series(Arc<Series>),
    /// Boards that grow with n, with their pieces.
    Family(Arc<Family>),
    /// Queens that do not attack each other.
    Queens(Queens),
    /// Neighbours that sum to primes.
    PrimeGrid(PrimeGrid),
    /// Tiles on a line.
    Strip(Strip),
    /// A rectangle that lacks one cell.
    Trominoes(tromino::Board),
}

impl Subject {
    /// For a question that needs a board.
    pub fn puzzle(&self) -> Result<&Arc<Puzzle>> {
        match self {
            Self::Puzzle(puzzle) => Ok(puzzle),
            Self::Cover(_) => Err(Error::input(message!("this command needs a board, and a DLX file has none"))
                .with_help(message!("give a size, a picture, a TOML puzzle or a BurrTools file"))),
            _ => Err(self.cannot_be_asked()),
        }
    }

    /// What a puzzle states besides its cells, and all of that in words.
    pub fn parts(&self, wording: &dyn Wording) -> Result<Value> {
        let puzzle = self.puzzle()?;
        let pieces = puzzle.pieces().iter().map(|piece| {
            let supply = piece.supply();
            Value::List(vec![piece.name().into(), piece.size().into(), supply.least.into(), supply.most.into()])
        });
        Ok(Value::record([
            ("title", puzzle.title().into()),
            ("grid", puzzle.grid().to_string().into()),
            ("turn", puzzle.turn().to_string().into()),
            ("wrap", puzzle.wrap.map(|wrap| wrap.to_string()).into()),
            ("rules", Value::list(puzzle.rules.iter().map(ToString::to_string))),
            ("words", puzzle.rules_in_force().worded(wording).into()),
            ("pieces", Value::list(pieces)),
        ]))
    }

    /// The cells of a puzzle's board, in reading order.
    pub fn cells(&self) -> Result<Value> {
        self.puzzle().map(|puzzle| Value::cells(puzzle.board().cells(), puzzle.grid()))
    }

    fn name(&self) -> Message {
        match self {
            Self::Puzzle(_) => message!("a puzzle"),
            Self::Cover(_) => message!("a DLX file"),
            Self::Series(_) => message!("a series"),
            Self::Family(_) => message!("a family of boards"),
            Self::Queens(_) => message!("a board of queens"),
            Self::PrimeGrid(_) => message!("a prime grid"),
            Self::Strip(_) => message!("a strip"),
            Self::Trominoes(_) => message!("a board of trominoes"),
        }
    }

    pub(super) fn cannot_be_asked(&self) -> Error {
        Error::input(message!("this cannot be asked of {subject}", subject = self.name()))
    }

    /// Refuses the first of these options that is given, since this subject has no use for any of them.
    pub(super) fn refuse(&self, options: impl IntoIterator<Item = (Message, bool)>) -> Result<()> {
        let Some((option, _)) = options.into_iter().find(|(_, is_given)| *is_given) else { return Ok(()) };
        let cause = match self {
            Self::Cover(_) => message!("{option} means nothing for a DLX file, which has no board or pieces", option),
            _ => message!("{option} means nothing for {subject}", option, subject = self.name()),
        };
        Err(Error::input(cause).with_help(message!("drop {option}", option)))
    }

    /// For a question that takes every solution alike, where a DLX5 program would look for the cheapest.
    pub(super) fn note_costs(&self, run: &Run) {
        if matches!(self, Self::Cover(cover) if !cover.costs.is_empty()) {
            run.note(message!("the options have costs, which only {$best} looks at: here every solution counts"));
        }
    }

    /// Refuses a picture of an exact cover problem.
    pub(super) fn check_drawable(&self, format: Format) -> Result<()> {
        match self {
            Self::Cover(_) if format.is_picture() => {
                Err(Error::input(message!("a DLX file has no board to draw")).with_help(message!("write text or JSON")))
            }
            _ => Ok(()),
        }
    }
}

impl From<Puzzle> for Subject {
    fn from(puzzle: Puzzle) -> Self {
        Self::Puzzle(puzzle.into())
    }
}

impl From<ExactCover> for Subject {
    fn from(cover: ExactCover) -> Self {
        Self::Cover(cover.into())
    }
}
