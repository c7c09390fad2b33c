//! Where the skyline joins in. It needs no cover, so it has the time that making one would take, and all if none can
//! be made.

use super::methods::{Answer, Goal, Method, SkylineMethod};
use super::solve::MAKING_A_COVER;
use super::{Portfolio, Prepared};
use crate::engines::skyline::{Skyline, Wanted};
use crate::{Engine, Puzzle, Result, Run, Supply, explain};

/// What comes of a head start.
pub(super) enum Start<'a> {
    Answered(Answer),
    Prepared(Box<Prepared<'a>>),
}

impl Puzzle {
    /// For what the placed pieces leave, if it applies and no other engine is forced.
    pub(super) fn skyline(&self, all: bool, costs: Option<&[i64]>, run: &Run) -> Result<Option<Skyline>> {
        if run.forced_engine().is_some_and(|engine| engine != Engine::Skyline) {
            return Ok(None);
        }
        // It keeps count of the pieces itself. Where too many are placed already, it is given the total to decline.
        let total = self.total.after(self.placed.len() as u32);
        let untotalled =
            total.filter(|_| self.total != Supply::ANY).map(|_| Self { total: Supply::ANY, ..self.clone() });
        let wanted = Wanted { all, total: total.unwrap_or(Supply::ANY), costs };
        let plain = untotalled.as_ref().unwrap_or(self).plain().map_err(Into::into);
        match plain.and_then(|plain| Skyline::new(&plain, wanted, || self.symmetries())) {
            Err(why) if run.forced_engine().is_some() => Err(Engine::Skyline.refusal(why)),
            skyline => Ok(skyline.ok()),
        }
    }

    pub(crate) fn skyline_method<'a>(&self, goal: Goal, run: &Run) -> Result<Option<Method<'a>>> {
        Ok(self.skyline(goal != Goal::OneSolution, None, run)?.map(|skyline| SkylineMethod::of(skyline, goal)))
    }

    /// For a count that the skyline cannot serve.
    pub(crate) fn note_missed_skyline(&self, run: &Run) {
        if run.forced_engine().is_none()
            && self.skyline(true, None, run).is_ok_and(|own| own.is_some_and(|own| own.suits()))
        {
            run.note(message!(
                "Checkpoints and shards leave out the skyline engine, so a plain count may be far quicker."
            ));
        }
    }

    /// The work that the skyline has before a cover is made.
    pub(crate) fn head_start(&self, run: &Run) -> u64 {
        match run.forced_engine() {
            Some(Engine::Skyline) => u64::MAX,
            _ => explain::placement_cells(self).saturating_mul(MAKING_A_COVER),
        }
    }

    /// Gives the methods that work on the `whole` puzzle their head start, and then makes the cover. That leaves out
    /// the rule `buildable`.
    pub(super) fn start(&self, whole: &mut Portfolio<'_>, run: &Run) -> Result<Start<'_>> {
        if let Some(answer) = whole.turns_within(self.head_start(run), run)? {
            return Ok(Start::Answered(answer));
        }
        match Prepared::of_assemblies(self, run) {
            Err(refusal) => whole.turns_within(u64::MAX, run)?.map(Start::Answered).ok_or(refusal),
            Ok(prepared) => Ok(Start::Prepared(prepared.into())),
        }
    }
}
