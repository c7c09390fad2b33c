//! The frontier as a method: it counts, and where solutions are wanted it keeps its states to read them from.

use std::sync::Arc;

use super::{Answer, Goal, Outlook, SETTING_UP, SMALL_PROBLEM, Step};
use crate::cover::Cover;
use crate::engines::frontier::{Frontier, KeyedCover, Trace};
use crate::plan::shares::{LEAST_SHARE, LUCKY_SHARE, TIED_SHARE};
use crate::{Error, ErrorKind, Result, Run};

pub(crate) struct FrontierMethod {
    cover: Arc<Cover>,
    goal: Goal,
    /// `None` before the first step.
    pub(crate) frontier: Option<Frontier>,
    /// An error once the states had to be given up. The count can still show that there is no solution.
    trace: Option<Result<Trace, Error>>,
}

impl FrontierMethod {
    pub(super) fn new(cover: &Arc<Cover>, goal: Goal) -> Self {
        Self { cover: cover.clone(), goal, frontier: None, trace: None }
    }

    pub(crate) fn resumed(cover: &Arc<Cover>, frontier: Frontier) -> Self {
        Self { frontier: Some(frontier), ..Self::new(cover, Goal::Count) }
    }

    /// Every solution. Only after it has given the first.
    pub(in crate::plan) fn into_trace(self) -> Trace {
        let (Some(frontier), Some(Ok(mut trace))) = (self.frontier, self.trace) else { panic!("it has answered") };
        trace.start_from(&frontier);
        trace
    }

    pub(super) fn outlook(&self) -> Outlook {
        let setting_up = 2 * SETTING_UP * self.cover.use_count() as u64;
        let Some(frontier) = &self.frontier else {
            return Outlook { next_step: SMALL_PROBLEM + setting_up, least_share: TIED_SHARE, ..Outlook::default() };
        };
        Outlook {
            work: setting_up + frontier.work(),
            next_step: frontier.next_step(),
            left: Some(frontier.likely_work_left().max(frontier.next_step() as f64)),
            // Where there is no solution its states may die out at any moment, which no forecast shows.
            least_share: if self.goal == Goal::OneSolution { LUCKY_SHARE } else { LEAST_SHARE },
            bytes: frontier.bytes(),
            has_seen_a_solution: false,
        }
    }

    pub(super) fn step(&mut self, run: &Run) -> Result<Step> {
        let Some(frontier) = &mut self.frontier else {
            return Ok(KeyedCover::new(&self.cover, run)?.map(Arc::new).map_or_else(Step::Declined, |keyed| {
                self.frontier = Some(Frontier::new(&keyed));
                self.trace = (!self.goal.is_count()).then(|| Ok(Trace::new(&keyed)));
                Step::Open
            }));
        };
        match (frontier.total(), &mut self.trace) {
            (None, Some(Ok(trace))) => match trace.step(frontier, run) {
                Err(stop) if stop.kind() == ErrorKind::MemoryLimit => {
                    frontier.forget_history();
                    self.trace = Some(Err(stop));
                }
                outcome => outcome?,
            },
            (None, _) => frontier.step(run)?,
            (Some(count), Some(trace)) if !count.is_zero() => {
                let trace = trace.as_mut().map_err(|stop| stop.clone())?;
                let first = trace.start_from(frontier).next().expect("the count is not zero");
                return Ok(Step::Answered(Answer::Solution(first)));
            }
            (Some(count), _) => return Ok(Step::Answered(Answer::of_count(count))),
        }
        Ok(Step::Open)
    }
}
