//! The methods of a portfolio. Each works in steps that do not depend on how its turns fall, so alone or among
//! others it comes to the same answer after the same work.

mod dense;
mod finders;
mod frontier;
mod search;
mod skyline;
mod trees;

use std::sync::Arc;

pub(crate) use dense::DenseMethod;
pub(super) use finders::Finder;
pub(crate) use frontier::FrontierMethod;
pub(crate) use search::Searching;
pub(super) use skyline::SkylineMethod;
pub(super) use trees::Tree;

use super::Subject;
use crate::engines::Declined;
use crate::engines::search::MILLISECOND;
use crate::text::{Field, Message};
use crate::{Counts, Engine, Placement, Result, Run, UBig};

/// Most small problems are over within this much work, so only the first method starts before.
const SMALL_PROBLEM: u64 = MILLISECOND;
/// About what it takes to set up an engine, or to work out the symmetries, for each use of an item.
const SETTING_UP: u64 = 25;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    Count,
    /// A count whose winner matters, and so must not depend on timing.
    RepeatableCount,
    OneSolution,
    /// One solution, by a method that can go on to list them all.
    List,
}

impl Goal {
    pub(super) fn is_count(self) -> bool {
        matches!(self, Self::Count | Self::RepeatableCount)
    }
}

pub(crate) enum Answer {
    Impossible,
    Count(UBig),
    /// The options of a solution, ascending.
    Solution(Vec<u32>),
    /// Of the whole board, whatever part the portfolio was for.
    Tiling(Vec<Placement>),
    /// Of the whole board too.
    Classes(Counts),
}

impl Answer {
    fn of_count(count: UBig) -> Self {
        if count.is_zero() { Self::Impossible } else { Self::Count(count) }
    }

    pub(crate) fn into_count(self) -> UBig {
        match self {
            Self::Impossible => UBig::ZERO,
            Self::Count(count) | Self::Classes(Counts { all: count, .. }) => count,
            Self::Solution(_) | Self::Tiling(_) => unreachable!("a count has no method that stops at one solution"),
        }
    }
}

pub(super) enum Step {
    Open,
    Answered(Answer),
    Declined(Declined),
}

/// What the scheduler knows of a method.
#[derive(Clone, Copy, Default)]
pub(crate) struct Outlook {
    /// Its work so far, that of a checkpoint included.
    pub(crate) work: u64,
    /// A guess at its next step. It waits until its share covers that.
    pub(super) next_step: u64,
    /// A guess at the work to its end, if it can tell.
    pub(crate) left: Option<f64>,
    pub(super) least_share: f64,
    pub(crate) bytes: u64,
    pub(super) has_seen_a_solution: bool,
}

impl Outlook {
    /// The work left, to hold against a cost that is known. A forecast is low, and more so the further it looks ahead.
    pub(super) fn likely_left(self) -> Option<f64> {
        self.left.map(|left| left * (left / self.work.max(1) as f64).sqrt().sqrt().max(2.0))
    }

    /// From an engine's own units of work to the bitsets', going by trials, so that equal work is about equal time.
    fn in_common_units(self, engine: Engine) -> Self {
        let pace = match engine {
            Engine::Sparse => 3.0,
            Engine::Frontier | Engine::Sat => 1.5,
            Engine::Scan => 1.2,
            _ => 1.0,
        };
        let (work, next_step) = ((pace * self.work as f64) as u64, (pace * self.next_step as f64) as u64);
        Self { work, next_step, left: self.left.map(|left| pace * left), ..self }
    }
}

pub(crate) enum Method<'a> {
    Search(Box<Searching<'a>>),
    Frontier(Box<FrontierMethod>),
    Dense(Box<DenseMethod<'a>>),
    Finder(Box<Finder<'a>>),
    Skyline(Box<SkylineMethod>),
}

impl<'a> Method<'a> {
    /// Those that work on a cover, or the one that the run forces.
    pub(crate) fn all(subject: &Arc<Subject<'a>>, goal: Goal, run: &Run) -> Result<Vec<Self>> {
        let mut methods = Searching::all(subject, goal, None, run);
        let frontier = || Self::Frontier(Box::new(FrontierMethod::new(&subject.cover, goal)));
        let dense = || Self::Dense(Box::new(DenseMethod::new(subject)));
        match (run.forced_engine(), goal) {
            (None, Goal::OneSolution) => {
                methods.extend([Finder::restarts(&subject.cover), frontier(), Finder::sat(&subject.cover, goal)]);
            }
            (None, Goal::Count) if subject.has_a_board() => {
                methods.extend([frontier(), dense(), Finder::sat(&subject.cover, goal)]);
            }
            (None, _) => methods.extend([frontier(), Finder::sat(&subject.cover, goal)]),
            (Some(Engine::Frontier), _) => methods.push(frontier()),
            (Some(Engine::Dense), Goal::Count) => methods.push(dense()),
            (Some(engine @ Engine::Dense), _) => {
                return Err(engine.refusal(Declined(message!("it only counts the tilings of a board"))));
            }
            (Some(Engine::Sat), Goal::OneSolution) => methods.push(Finder::sat(&subject.cover, goal)),
            (Some(Engine::Scan | Engine::Bitset | Engine::Sparse), _) => {}
            (Some(engine @ Engine::Determinant), _) => {
                return Err(engine.refusal(Declined(message!("it only counts and samples the tilings of a board"))));
            }
            (Some(engine @ Engine::Skyline), _) => {
                let why = message!("it needs a board, and neither samples, splits a count, nor saves one");
                return Err(engine.refusal(Declined(why)));
            }
            (Some(engine), _) => return Err(engine.refusal(Declined(message!("it only finds one tiling of a board")))),
        }
        Ok(methods)
    }

    pub(super) fn outlook(&self) -> Outlook {
        match self {
            Self::Search(search) => search.outlook().in_common_units(search.engine),
            Self::Frontier(frontier) => frontier.outlook().in_common_units(Engine::Frontier),
            Self::Dense(dense) => dense.outlook(),
            Self::Finder(finder) => finder.outlook(),
            Self::Skyline(skyline) => skyline.outlook(),
        }
    }

    pub(super) fn step(&mut self, run: &Run) -> Result<Step> {
        match self {
            Self::Search(search) => search.step(run),
            Self::Frontier(frontier) => frontier.step(run),
            Self::Dense(dense) => dense.step(run),
            Self::Finder(finder) => finder.step(run),
            Self::Skyline(skyline) => skyline.step(run),
        }
    }

    pub(crate) fn name(&self) -> String {
        match self {
            Self::Search(search) => search.engine.to_string(),
            Self::Frontier(_) => Engine::Frontier.to_string(),
            Self::Dense(_) => Engine::Dense.to_string(),
            Self::Finder(finder) => finder.name().into(),
            Self::Skyline(_) => Engine::Skyline.to_string(),
        }
    }

    /// Its name, and how it goes about its work or how far it has come.
    pub(super) fn describe(&self) -> Message {
        let manner = match self {
            Self::Search(search) => search.manner(),
            Self::Frontier(method) => method.frontier.as_ref().map(|frontier| frontier.describe()),
            Self::Dense(method) => method.counting.as_ref().map(|counting| counting.describe()),
            Self::Finder(_) | Self::Skyline(_) => None,
        };
        let engine = self.name();
        match manner {
            Some(manner) => message!("{engine}, {manner}", engine, manner),
            None => Field::Text(engine).into(),
        }
    }

    pub(super) fn report(&mut self, run: &Run) -> Result<()> {
        match self {
            Self::Search(search) => search.report(run)?,
            Self::Frontier(method) => method.frontier.iter().for_each(|frontier| run.progress(frontier.progress())),
            Self::Dense(method) => method.counting.iter().for_each(|counting| run.progress(counting.progress())),
            Self::Skyline(skyline) => skyline.report(run)?,
            Self::Finder(_) => {}
        }
        Ok(())
    }

    /// Whether the one answer that it can give is that there is no solution.
    pub(super) fn only_refutes(&self) -> bool {
        matches!(self, Self::Finder(finder) if finder.only_refutes())
    }

    pub(super) fn can_save(&self) -> bool {
        match self {
            Self::Search(_) => true,
            Self::Frontier(method) => method.frontier.is_some(),
            Self::Dense(method) => method.counting.is_some(),
            Self::Finder(_) | Self::Skyline(_) => false,
        }
    }
}
