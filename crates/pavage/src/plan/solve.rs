//! Finding one tiling, where methods apply that cannot list them all.

use super::explain::{announce, is_refuted};
use super::methods::{Answer, Finder, Goal};
use super::{Parts, Portfolio, Prepared, Problem};
use crate::cover::filled_up;
use crate::engines::matching::{self, Matched};
use crate::puzzle::{PlainPuzzle, RuleKind};
use crate::{Engine, ExactCover, Puzzle, Result, Run, Tiling, explain};

/// About what it takes to make a cover, for each cell of each placement.
pub(super) const MAKING_A_COVER: u64 = 100;

impl Puzzle {
    /// One tiling, or `None` if it is proved that there is none.
    ///
    /// ```
    /// use pavage::{Puzzle, Run, Supply};
    ///
    /// let puzzle = Puzzle::builder("3x3x3".parse()?).pieces("soma", Supply::ONCE).build()?;
    /// let tiling = puzzle.solve(&Run::new())?.expect("the Soma cube can be built");
    /// assert_eq!(tiling.placements().len(), 7);
    /// # Ok::<(), pavage::Error>(())
    /// ```
    pub fn solve(&self, run: &Run) -> Result<Option<Tiling>> {
        Ok(self.solve_within(u64::MAX, run)?.expect("no budget is more than that"))
    }

    /// `None` if no method answers within this budget.
    pub(crate) fn solve_within(&self, most: u64, run: &Run) -> Result<Option<Option<Tiling>>> {
        self.solve_while(most, &|_| true, run)
    }

    /// The same, for as long as `goes_on` says so of the budget before each turn on the cover.
    pub(crate) fn solve_while(
        &self,
        most: u64,
        goes_on: &dyn Fn(u64) -> bool,
        run: &Run,
    ) -> Result<Option<Option<Tiling>>> {
        if self.must_come_apart() {
            return self.solve_buildable(most, goes_on, run);
        }
        // Any tiling can be filled up until no further piece fits, so that rule need not be searched for.
        if let Some(rule) =
            self.rules.iter().find(|rule| rule.kind == RuleKind::Maximal && run.forced_engine().is_none())
        {
            let mut loose = self.clone();
            loose.drop_rule(rule);
            let answer = loose.solve_while(most, goes_on, run)?;
            return answer.map(|found| found.map(|tiling| filled_up(self, &tiling, run)).transpose()).transpose();
        }
        if let Some(answer) = self.by_matching(run)? {
            return Ok(Some(answer));
        }
        if is_refuted(self, run)? {
            return Ok(Some(None));
        }
        let plain = self.plain();
        let plain = plain.as_ref().map(PlainPuzzle::narrowed);
        // These need no cover, so they have the time that making one would take, and all if none can be made.
        let finders = Finder::without_a_cover(plain.as_ref().map_err(|&option| option), run)?;
        let mut whole = Portfolio::new(Goal::OneSolution, finders);
        whole.add(self.skyline_method(Goal::OneSolution, run)?);
        let is_forced = matches!(run.forced_engine(), Some(Engine::Blocks | Engine::Beam | Engine::Skyline));
        let by_blocks =
            |answer| Some(if let Answer::Tiling(laid) = answer { Some(self.completed(laid)) } else { None });
        let placement_cells = explain::placement_cells(plain.as_ref().map_or(self, PlainPuzzle::as_puzzle));
        let making = if is_forced { u64::MAX } else { placement_cells.saturating_mul(MAKING_A_COVER) };
        match whole.turns_within(making.min(most), run)? {
            Some(answer) => return Ok(by_blocks(answer)),
            None if making > most => return Ok(None),
            None => {}
        }
        let prepared = match Prepared::new(self, run) {
            Err(refusal) => return whole.turns_within(most, run)?.map(by_blocks).ok_or(refusal),
            Ok(prepared) => prepared,
        };
        let mut parts = Parts::new(Problem::Puzzle(&prepared), Goal::OneSolution, Some(whole.with_new_budget()), run)?;
        parts.advance(|next| next.budget <= most && goes_on(next.budget), run)?;
        Ok(match parts.so_far {
            _ if !parts.open.is_empty() => None,
            Answer::Solution(options) => Some(Some(prepared.placements.tiling(self, &options))),
            answer => by_blocks(answer),
        })
    }

    /// The answer, if matching applies. Where it does, nothing else comes close.
    fn by_matching(&self, run: &Run) -> Result<Option<Option<Tiling>>> {
        if run.forced_engine().is_some_and(|engine| engine != Engine::Matching) {
            return Ok(None);
        }
        let declined = |why| run.forced_engine().map_or(Ok(None), |engine| Err(engine.refusal(why)));
        let rest = match self.plain() {
            Ok(rest) => rest,
            Err(option) => return declined(option.into()),
        };
        if rest.gaps_by_area().is_none() {
            return Ok(run.forced_engine().map(|_| None));
        }
        match matching::solve(&rest, run)? {
            Matched::Tiling(placements) => {
                run.detail(message!("engine: matching; every piece has two cells"));
                Ok(Some(Some(self.completed(placements))))
            }
            Matched::Stuck(bottleneck) => {
                announce(Some(explain::of_bottleneck(rest.as_puzzle(), &bottleneck, run)?), self, run);
                Ok(Some(None))
            }
            Matched::Declined(why) => declined(why),
        }
    }
}

impl ExactCover {
    /// One solution, as ascending option numbers, or `None` if it is proved that there is none.
    ///
    /// ```
    /// use pavage::{ExactCover, Run, Supply};
    ///
    /// let mut problem = ExactCover::new();
    /// let item = problem.primary("a", Supply::ONCE);
    /// problem.option(&[(item, None)])?;
    /// assert_eq!(problem.solve(&Run::new())?, Some(vec![0]));
    /// # Ok::<(), pavage::Error>(())
    /// ```
    pub fn solve(&self, run: &Run) -> Result<Option<Vec<usize>>> {
        let answer = self.as_problem(|problem| Parts::new(problem, Goal::OneSolution, None, run)?.finish(run))?;
        Ok(if let Answer::Solution(options) = answer { Some(self.numbered(options)) } else { None })
    }
}
