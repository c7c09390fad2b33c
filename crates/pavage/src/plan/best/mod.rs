//! The tiling with the fewest or the most pieces, or the least or the greatest value.

mod cheapest;
mod skyline;
#[cfg(test)]
mod tests;

use self::cheapest::{Outcome, Rival};
use self::skyline::Descent;
use super::explain::is_refuted;
use super::{Prepared, Problem};
use crate::engines::search::MILLISECOND;
use crate::limits::VALUE;
use crate::puzzle::RuleKind;
use crate::{Error, ExactCover, Puzzle, Result, Run, Tiling, UBig};

const FIRST_TILING: u64 = 100 * MILLISECOND;

/// What is to be made small or large: `pieces`, `value`, or the name of a piece or a set, whose copies then count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Objective {
    pub(crate) what: String,
    pub(crate) maximizes: bool,
    pub(crate) counts: bool,
}

impl Objective {
    /// As little of it as can be.
    pub fn minimize(what: &str) -> Self {
        Self { what: what.trim().into(), maximizes: false, counts: false }
    }

    /// As much of it as can be.
    pub fn maximize(what: &str) -> Self {
        Self { maximizes: true, ..Self::minimize(what) }
    }

    /// Also count the solutions that reach the best.
    #[must_use]
    pub fn counted(self) -> Self {
        Self { counts: true, ..self }
    }

    pub(crate) fn is_value(&self) -> bool {
        self.what.eq_ignore_ascii_case("value")
    }

    /// Turns what is asked into a cost, and back.
    fn sign(&self) -> i64 {
        if self.maximizes { -1 } else { 1 }
    }
}

/// The best solution that was found, and what is proved about it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Best<T> {
    /// A tiling, or the numbers of some options.
    pub solution: T,
    /// How much it has of what was asked.
    pub best: i64,
    /// It is proved that no solution does better than this.
    pub bound: i64,
    /// How many solutions reach the best, if that was asked and no limit came first.
    pub count: Option<UBig>,
    /// The limit that ended the work early.
    pub(crate) stop: Option<Error>,
}

impl<T> Best<T> {
    /// Whether it is proved that no solution is better.
    pub fn is_optimal(&self) -> bool {
        self.best == self.bound
    }

    pub(crate) fn map<U>(self, convert: impl FnOnce(T) -> U) -> Best<U> {
        let Self { solution, best, bound, count, stop } = self;
        Best { solution: convert(solution), best, bound, count, stop }
    }

    /// `beside` is the cost of what is in every solution and not in the cover.
    fn of(outcome: Outcome<T>, beside: i64, objective: &Objective) -> Self {
        let [best, bound] = [outcome.cost, outcome.bound].map(|cost| objective.sign() * (cost + beside));
        Self { solution: outcome.solution, best, bound, count: outcome.count, stop: outcome.stop }
    }
}

impl Puzzle {
    /// The best tiling, or `None` if it is proved that there is none. At a limit it gives the best so far, if it has one.
    ///
    /// ```
    /// use pavage::{Objective, Puzzle, Run, Supply};
    ///
    /// let puzzle = Puzzle::builder("5x5".parse()?).pieces("2x2", Supply::ANY).gaps().build()?;
    /// let most = puzzle.best(&Objective::maximize("pieces").counted(), &Run::new())?.expect("it has tilings");
    /// assert_eq!((most.best, most.is_optimal(), most.count), (4, true, Some(79_u8.into())));
    /// # Ok::<(), pavage::Error>(())
    /// ```
    pub fn best(&self, objective: &Objective, run: &Run) -> Result<Option<Best<Tiling>>> {
        let worth: Vec<i64> = match objective.is_value() {
            true => self.pieces.iter().map(|piece| piece.value).collect(),
            false => self.counted_as(&objective.what)?.into_iter().map(i64::from).collect(),
        };
        if worth.iter().all(|&own| own == 0) {
            return Err(Error::input(message!("no piece has a value, so every tiling is worth 0"))
                .with_help(message!("give some one, as with {@value={name}=3}", name = self.pieces[0].name)));
        }
        if is_refuted(self, run)? {
            return Ok(None);
        }
        let costs = Vec::from_iter(worth.into_iter().map(|own| objective.sign() * own));
        let outcome = match Descent::new(self, &costs, objective.counts, run)? {
            Some(descent) => descent.finish(run)?,
            None => self.cheapest_on_cover(&costs, None, objective.counts, &mut |_, _| Ok(false), run)?,
        };
        let placed = self.placed.iter().map(|placement| costs[placement.piece]).sum();
        Ok(outcome.map(|own| Best::of(own, placed, objective)))
    }

    /// Its costs leave out the placed pieces. `first` is a tiling that is known.
    fn cheapest_on_cover(
        &self,
        costs: &[i64],
        first: Option<Tiling>,
        counts: bool,
        rival: &mut Rival<'_>,
        run: &Run,
    ) -> Result<Option<Outcome<Tiling>>> {
        let prepared = Prepared::new(self, run)?;
        // Under `maximal`, the cover is a slow way to a first tiling.
        let is_maximal = self.has_rule(RuleKind::Maximal);
        let first = if is_maximal { self.solve_within(FIRST_TILING, &run.aside())?.flatten() } else { first };
        let (first, costs) = (first.map(|own| prepared.placements.options_of(&own)), prepared.placements.worth(costs));
        let outcome = Problem::Puzzle(&prepared).cheapest(&costs, first, counts, rival, run)?;
        Ok(outcome.map(|own| own.map(|options| prepared.placements.tiling(self, &options))))
    }
}

impl ExactCover {
    /// The best solution, as [`Puzzle::best`] gives the best tiling. Here `pieces` are options, and their `value` is
    /// the cost that a DLX file gives them.
    pub fn best(&self, objective: &Objective, run: &Run) -> Result<Option<Best<Vec<usize>>>> {
        let options = 0..self.cover.option_count();
        let worth: Vec<i64> = if objective.is_value() {
            if self.costs.is_empty() {
                return Err(Error::input(message!("no option has a cost, so every solution is worth 0"))
                    .with_help(message!("write a cost in an option as |5")));
            }
            self.costs.iter().try_for_each(|cost| VALUE.check(cost.unsigned_abs()))?;
            options.map(|option| self.cost(option) as i64).collect()
        } else if objective.what.eq_ignore_ascii_case("pieces") {
            options.map(|_| 1).collect()
        } else {
            let cause = message!("a DLX file has no piece called {given}", given = crate::text::quote(&objective.what));
            return Err(
                Error::input(cause).with_help(message!("ask for value, the options' cost, or pieces, their number"))
            );
        };
        let costs = Vec::from_iter(worth.into_iter().map(|own| objective.sign() * own));
        let outcome =
            self.as_problem(|problem| problem.cheapest(&costs, None, objective.counts, &mut |_, _| Ok(false), run))?;
        Ok(outcome.map(|own| Best::of(own, 0, objective).map(|options| self.numbered(options))))
    }
}
