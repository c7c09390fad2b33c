//! The dense engine as a method. It knows its cost in advance, so a start that will not be finished gains nothing.

use std::sync::Arc;

use super::{Answer, Outlook, SMALL_PROBLEM, Step};
use crate::engines::dense::{Counting, Split, too_wide};
use crate::engines::search::MILLISECOND;
use crate::plan::Subject;
use crate::plan::shares::{FEASIBLE, LEAST_SHARE, TIED_SHARE};
use crate::{Result, Run};

/// It starts once its turns cover this share of its work: unless it leads, when the leader expects half as much.
const FIRST_STEP: f64 = LEAST_SHARE / 2.0;
/// An array that does not fit is reported after this much at the latest.
const LONGEST_WAIT_TO_FAIL: u64 = 1000 * MILLISECOND;

pub(crate) struct DenseMethod<'a> {
    /// Until its first step, which lays it out.
    subject: Option<Arc<Subject<'a>>>,
    pub(crate) counting: Option<Counting>,
    /// What its turns must cover before it allocates its array.
    first_step: u64,
    /// It never starts on more work than this.
    pub(in crate::plan) most_work: f64,
}

impl<'a> DenseMethod<'a> {
    pub(super) fn new(subject: &Arc<Subject<'a>>) -> Self {
        Self { subject: Some(subject.clone()), counting: None, first_step: 0, most_work: f64::INFINITY }
    }

    pub(crate) fn resumed(counting: Counting) -> Self {
        Self { subject: None, counting: Some(counting), first_step: 0, most_work: f64::INFINITY }
    }

    pub(super) fn outlook(&self) -> Outlook {
        let Some(counting) = &self.counting else {
            return Outlook { next_step: SMALL_PROBLEM / 2, least_share: TIED_SHARE, ..Outlook::default() };
        };
        let (work, left) = (counting.work(), counting.work_left());
        Outlook {
            work: counting.dense.setting_up + work as u64,
            next_step: if work + left > self.most_work { u64::MAX } else { self.first_step },
            left: Some(left),
            least_share: LEAST_SHARE,
            bytes: counting.bytes(),
            has_seen_a_solution: false,
        }
    }

    pub(super) fn step(&mut self, run: &Run) -> Result<Step> {
        if let Some(subject) = self.subject.take() {
            let counting = match subject.dense(Split::None) {
                Ok(dense) => Counting::new(dense, subject.precision()),
                Err(why) => return Ok(Step::Declined(why)),
            };
            if counting.work_left() > FEASIBLE && run.forced_engine().is_none() {
                return Ok(Step::Declined(too_wide()));
            }
            let longest = if counting.check_memory(run).is_ok() { u64::MAX } else { LONGEST_WAIT_TO_FAIL };
            self.first_step = longest.min((FIRST_STEP * counting.work_left()) as u64);
            self.counting = Some(counting);
            return Ok(Step::Open);
        }
        let counting = self.counting.as_mut().expect("it is laid out");
        self.first_step = 0;
        match counting.totals() {
            Some(totals) => Ok(Step::Answered(Answer::of_count(totals?.swap_remove(0)))),
            None => counting.step(run).map(|()| Step::Open),
        }
    }
}
