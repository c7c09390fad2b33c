//! The methods that cannot count, and cannot tell how long they will take.

use std::sync::Arc;

use super::{Answer, Goal, Method, Outlook, SETTING_UP, SMALL_PROBLEM, Step};
use crate::cover::Cover;
use crate::engines::Declined;
use crate::engines::beam::{Beam, Progress};
use crate::engines::blocks::{Blocks, Pass};
use crate::engines::restarts::Restarts;
use crate::engines::sat::{self, Sat};
use crate::engines::search::{MILLISECOND, Outcome};
use crate::explain::Algebra;
use crate::plan::explain::{FULL_ALGEBRA, announce};
use crate::plan::shares::{LEAST_SHARE, LUCKY_SHARE, TIED_SHARE};
use crate::puzzle::{NotPlain, PlainPuzzle};
use crate::{Engine, ErrorKind, Puzzle, Result, Run};

/// Without a large set of pieces, another method is usually quick. So the beam waits for this much of a share.
const BEAM_DELAY: u64 = 40 * MILLISECOND;

/// An engine is set up in its first step.
pub(crate) enum Finder<'a> {
    Restarts(Arc<Cover>, Option<Restarts>),
    Sat { cover: Arc<Cover>, solver: Option<Box<Sat>>, goal: Goal, is_solvable: bool },
    Blocks(Blocks<'a>),
    Beam(Beam<'a>),
    Algebra { algebra: Algebra<'a>, puzzle: &'a Puzzle, goal: Goal, budget: u64 },
}

impl<'a> Finder<'a> {
    pub(in crate::plan) fn restarts(cover: &Arc<Cover>) -> Method<'a> {
        Self::Restarts(cover.clone(), None).into()
    }

    pub(in crate::plan) fn sat(cover: &Arc<Cover>, goal: Goal) -> Method<'a> {
        Self::Sat { cover: cover.clone(), solver: None, goal, is_solvable: false }.into()
    }

    /// Those that work on the board itself and apply, or the one of them that the run forces.
    pub(in crate::plan) fn without_a_cover(
        puzzle: Result<&'a PlainPuzzle<'a>, &NotPlain>,
        run: &Run,
    ) -> Result<Vec<Method<'a>>> {
        let puzzle = || puzzle.map_err(|option| Declined::from(option.clone()));
        let finders = [
            (Engine::Blocks, puzzle().and_then(Blocks::new).map(Self::Blocks)),
            (Engine::Beam, puzzle().and_then(Beam::new).map(Self::Beam)),
        ];
        let method = |(engine, finder): (Engine, Result<Self, Declined>)| match run.forced_engine() {
            None => finder.ok().map(|finder| Ok(finder.into())),
            Some(forced) => (forced == engine).then(|| finder.map(Self::into).map_err(|why| engine.refusal(why))),
        };
        finders.into_iter().filter_map(method).collect()
    }

    /// `puzzle` has no placed pieces.
    pub(in crate::plan) fn algebra(puzzle: &'a Puzzle, goal: Goal) -> Method<'a> {
        Self::Algebra { algebra: Algebra::new(puzzle), puzzle, goal, budget: 4 * SMALL_PROBLEM }.into()
    }

    pub(super) fn name(&self) -> &'static str {
        match self {
            Self::Restarts(..) => "restarts",
            Self::Sat { .. } => "sat",
            Self::Blocks(_) => "blocks",
            Self::Beam(_) => "beam",
            Self::Algebra { .. } => "algebra",
        }
    }

    pub(super) fn only_refutes(&self) -> bool {
        matches!(self, Self::Algebra { .. }) || matches!(self, Self::Sat { goal, .. } if *goal != Goal::OneSolution)
    }

    pub(super) fn outlook(&self) -> Outlook {
        let start = |cover: &Cover, per_use: u64| SMALL_PROBLEM + per_use * cover.use_count() as u64;
        let (work, next_step, bytes) = match self {
            Self::Restarts(cover, None) => (0, start(cover, SETTING_UP), 0),
            Self::Restarts(_, Some(restarts)) => (restarts.work(), restarts.next_round(), restarts.bytes()),
            Self::Sat { cover, solver: None, .. } => (0, start(cover, sat::WORK_PER_USE), 0),
            Self::Sat { solver: Some(sat), .. } => (sat.work(), sat.work() / 4, sat.bytes()),
            Self::Blocks(blocks) => (blocks.work(), blocks.next_pass(), 0),
            Self::Beam(beam) => {
                let delay = if beam.work() == 0 && !beam.has_large_set() { BEAM_DELAY } else { 0 };
                (beam.work(), delay + beam.next_step(), beam.bytes())
            }
            Self::Algebra { algebra, budget, .. } => (algebra.work(), budget / 2, 0),
        };
        let least_share = match self {
            Self::Sat { goal, .. } | Self::Algebra { goal, .. } if goal.is_count() => LEAST_SHARE,
            _ if self.only_refutes() => TIED_SHARE,
            _ => LUCKY_SHARE,
        };
        let has_seen_a_solution = matches!(self, Self::Sat { is_solvable: true, .. });
        let outlook = Outlook { work, next_step, left: None, least_share, bytes, has_seen_a_solution };
        if let Self::Sat { .. } = self { outlook.in_common_units(Engine::Sat) } else { outlook }
    }

    pub(super) fn step(&mut self, run: &Run) -> Result<Step> {
        Ok(match self {
            Self::Restarts(cover, restarts @ None) => {
                *restarts = Some(Restarts::new(cover.clone(), 0));
                Step::Open
            }
            Self::Restarts(_, Some(restarts)) => restarts.in_parallel(run)?.into(),
            Self::Sat { cover, solver: solver @ None, .. } => {
                Sat::new(cover, run)?.map_or_else(Step::Declined, |sat| {
                    *solver = Some(Box::new(sat));
                    Step::Open
                })
            }
            Self::Sat { solver: Some(sat), goal, is_solvable, .. } => match sat.advance(sat.work() + 1, run)? {
                Outcome::Found(_) if *goal != Goal::OneSolution => {
                    *is_solvable = true;
                    Step::Open
                }
                outcome => outcome.into(),
            },
            Self::Blocks(blocks) => match blocks.pass(run)? {
                Pass::Tiled(placements) => Step::Answered(Answer::Tiling(placements)),
                Pass::Impossible => Step::Answered(Answer::Impossible),
                Pass::Failed => Step::Open,
                Pass::GaveUp(why) => Step::Declined(why),
            },
            Self::Beam(beam) => match beam.step(run) {
                Ok(Progress::Open) => Step::Open,
                Ok(Progress::Tiled(placements)) => Step::Answered(Answer::Tiling(placements)),
                Ok(Progress::GaveUp(why)) => Step::Declined(why),
                // It may be the only method so far, and its shortage says nothing of those that work on a cover.
                Err(stop) if stop.kind() == ErrorKind::MemoryLimit && run.forced_engine().is_none() => {
                    Step::Declined(Declined(message!("it ran out of memory")))
                }
                Err(stop) => return Err(stop),
            },
            Self::Algebra { algebra, puzzle, budget, .. } => {
                let is_refuted = announce(algebra.advance(*budget, run)?, puzzle, run);
                *budget *= 2;
                match is_refuted {
                    true => Step::Answered(Answer::Impossible),
                    false if algebra.has_tried_all() || *budget > FULL_ALGEBRA => {
                        Step::Declined(Declined(message!("it found no weights that rule out every tiling")))
                    }
                    false => Step::Open,
                }
            }
        })
    }
}

impl<'a> From<Finder<'a>> for Method<'a> {
    fn from(finder: Finder<'a>) -> Self {
        Self::Finder(Box::new(finder))
    }
}

impl From<Outcome> for Step {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Found(options) => Self::Answered(Answer::Solution(options)),
            Outcome::Impossible => Self::Answered(Answer::Impossible),
            Outcome::Open => Self::Open,
        }
    }
}
