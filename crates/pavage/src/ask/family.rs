//! A family of boards as a user states it.

use super::spelled::given;
use super::{Source, Statement, Subject};
use crate::family::{Boards, Family};
use crate::formats::Problem;
use crate::{Error, Puzzle, Result, Run};

impl Statement {
    /// The puzzles on boards such as `nxn`. A puzzle in `pieces` lends them its pieces and rules.
    pub fn family(&self, boards: &str, pieces: Option<Source>, run: &Run) -> Result<Subject> {
        let boards = Boards::read(boards)?;
        let builder = match pieces.map(|source| self.read_pieces(source, run)).transpose()? {
            Some(Problem::Puzzle(builder)) => boards.adopt(*builder)?,
            Some(Problem::Cover(_)) => return Err(Error::input(message!("a DLX file has no pieces to lend"))),
            None if self.problem.is_some() => {
                return Err(Error::input(message!("only a BurrTools file has problems to choose from")));
            }
            None => Puzzle::builder(boards.empty(given(&self.grid)?)?),
        };
        Ok(Subject::Family(Family::new(boards, self.apply(builder)?, run)?.into()))
    }
}

impl Subject {
    /// The puzzle as a strip's first column, with all the pieces that fit the strip.
    pub fn first_column(&self) -> Result<Self> {
        Ok(self.puzzle()?.as_first_column()?.into_owned().into())
    }

    pub(super) fn family(&self) -> Result<&std::sync::Arc<Family>> {
        match self {
            Self::Family(family) => Ok(family),
            _ => Err(self.cannot_be_asked()),
        }
    }
}
