//! Work that a search may do before it gives way, counted as the planner counts it.

use crate::{Error, Run};

const WORK_BETWEEN_CHECKS: u64 = 1 << 20;

/// Why a search ended with no answer.
#[derive(Debug)]
pub(super) enum Halt {
    OutOfWork,
    Stopped(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Stopped(error)
    }
}

pub(super) type Searched<T> = Result<T, Halt>;

pub(super) struct Budget<'a> {
    pub(super) run: &'a Run,
    spent: u64,
    most: u64,
    next_check: u64,
}

impl<'a> Budget<'a> {
    pub(super) fn new(most: u64, run: &'a Run) -> Self {
        Self { run, spent: 0, most, next_check: WORK_BETWEEN_CHECKS }
    }

    pub(super) fn spent(&self) -> u64 {
        self.spent
    }

    pub(super) fn left(&self) -> u64 {
        self.most.saturating_sub(self.spent)
    }

    #[inline]
    pub(super) fn spend(&mut self, work: u64) -> Searched<()> {
        self.spent += work;
        if self.spent >= self.next_check {
            self.next_check = self.spent + WORK_BETWEEN_CHECKS;
            self.run.check()?;
        }
        if self.spent < self.most { Ok(()) } else { Err(Halt::OutOfWork) }
    }
}

/// `None` if the search ran out of work.
pub(super) fn unless_out_of_work<T>(searched: Searched<T>) -> crate::Result<Option<T>> {
    match searched {
        Ok(found) => Ok(Some(found)),
        Err(Halt::OutOfWork) => Ok(None),
        Err(Halt::Stopped(error)) => Err(error),
    }
}
