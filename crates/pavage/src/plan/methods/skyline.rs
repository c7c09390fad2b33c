//! The skyline as a method. It works on the whole puzzle, and not on a cover.

use super::trees::Trees;
use super::{Answer, Goal, Method, Outlook, SMALL_PROBLEM, Step};
use crate::engines::search::{Forecast, Outcome, Tally, Task};
use crate::engines::skyline::Skyline;
use crate::plan::shares::{FEASIBLE, LEAST_SHARE, LONGEST_TURN, LUCKY_SHARE, SKYLINE_FAVOUR, TIED_SHARE};
use crate::{Counts, Engine, Result, Run};

/// The walk has this many times the work of the samples: in a count that has no estimate yet, and otherwise.
const WALKING_PER_SAMPLING: [u64; 2] = [4, 16];

pub(crate) struct SkylineMethod {
    pub(in crate::plan) skyline: Skyline,
    goal: Goal,
    tally: Tally,
    trees: Trees,
    sampling: u64,
    forecast: Forecast,
}

impl SkylineMethod {
    pub(in crate::plan) fn of<'a>(skyline: Skyline, goal: Goal) -> Method<'a> {
        let (tally, trees) = (Tally::new(vec![Task::whole()]), Trees::only(vec![Task::whole()]));
        Method::Skyline(Box::new(Self { skyline, goal, tally, trees, sampling: 0, forecast: Forecast::default() }))
    }

    fn sample_due(&self) -> Option<u64> {
        let effort = self.trees.next_effort(0)?;
        let ratio = WALKING_PER_SAMPLING[usize::from(self.trees.walked().work().is_some() || !self.goal.is_count())];
        ((self.sampling + effort) * ratio + SMALL_PROBLEM < self.tally.work).then_some(effort)
    }

    fn next_walk(&self) -> u64 {
        (self.tally.work / 3).clamp(SMALL_PROBLEM, LONGEST_TURN)
    }

    pub(super) fn outlook(&self) -> Outlook {
        let (left, suits) = (self.trees.walked().left(self.tally.work), self.skyline.suits());
        let least_share = match (self.goal.is_count(), suits) {
            (true, _) if left > Some(FEASIBLE) => LEAST_SHARE / 4.0,
            (true, true) if left.is_none() => TIED_SHARE,
            (true, _) => LEAST_SHARE,
            (false, true) => LUCKY_SHARE,
            (false, false) => TIED_SHARE,
        };
        let favour = if suits { SKYLINE_FAVOUR } else { 1 };
        Outlook {
            work: (self.tally.work + self.sampling) / favour,
            next_step: self.sample_due().unwrap_or(self.next_walk()).max(favour * SMALL_PROBLEM) / favour,
            left: left.map(|left| left / favour as f64),
            least_share,
            bytes: 0,
            has_seen_a_solution: self.tally.found > 0,
        }
    }

    pub(super) fn step(&mut self, run: &Run) -> Result<Step> {
        if self.sample_due().is_some() {
            self.sampling += self.trees.sample_walked(Engine::Skyline, &self.skyline.afresh(), run)?;
            return Ok(Step::Open);
        }
        let until = self.tally.work + self.next_walk();
        if !self.goal.is_count() {
            return Ok(match self.skyline.seek(&mut self.tally, until, run)? {
                Outcome::Found(options) => Step::Answered(Answer::Tiling(self.skyline.placements(&options))),
                outcome => outcome.into(),
            });
        }
        self.tally.advance(&self.skyline, until, run)?;
        let ([rotation, reflection], all) = (self.skyline.classes().map(Into::into), self.tally.found.into());
        let is_done = self.tally.pending.is_empty();
        Ok(if is_done { Step::Answered(Answer::Classes(Counts { all, rotation, reflection })) } else { Step::Open })
    }

    pub(super) fn report(&mut self, run: &Run) -> Result<()> {
        self.forecast.report(&self.skyline.afresh(), &self.tally.pending, self.tally.work, run)
    }
}
