//! Counting, raw and up to symmetry.

use super::burnside::FixedBy;
use super::explain::is_refuted;
use super::methods::Answer;
use super::skyline::Start;
use super::{Disassemblies, Goal, Parts, Portfolio, Prepared, Problem};
use crate::engines::Declined;
use crate::engines::cuts::Cuts;
use crate::engines::dense::Precision;
use crate::engines::determinant::{Dimers, PlanarDimers};
use crate::engines::pfaffian::WrappedDimers;
use crate::error::unless_out_of_memory;
use crate::{Counts, Engine, ExactCover, Puzzle, Result, Run, UBig};

impl Puzzle {
    /// The number of tilings. Those that differ by a symmetry of the board count apart.
    ///
    /// ```
    /// use pavage::{Puzzle, Run, Supply};
    ///
    /// let puzzle = Puzzle::builder("6x10".parse()?).pieces("pentominoes", Supply::ONCE).build()?;
    /// assert_eq!(puzzle.count(&Run::new())?, 9356_u32.into());
    /// # Ok::<(), pavage::Error>(())
    /// ```
    pub fn count(&self, run: &Run) -> Result<UBig> {
        self.count_modulo(None, run)
    }

    /// A number that has the count's remainder, and is 0 only if the count is.
    pub(crate) fn count_modulo(&self, modulus: Option<&UBig>, run: &Run) -> Result<UBig> {
        if self.must_come_apart() {
            return self.count_distinct(run).map(|counts| counts.all);
        }
        self.count_with(Shortcut::of(self, run)?, Precision::modulo(modulus), run).map(Answer::into_count)
    }

    /// The count, with the classes if the method that answers has met every tiling.
    fn count_with(&self, shortcut: Option<Shortcut>, precision: Precision, run: &Run) -> Result<Answer> {
        if let Some(shortcut) = shortcut {
            return shortcut.count(run).map(Answer::Count);
        }
        let mut whole = Portfolio::new(Goal::Count, self.skyline_method(Goal::Count, run)?);
        let mut prepared = match self.start(&mut whole, run)? {
            Start::Answered(answer) => return Ok(answer),
            Start::Prepared(prepared) => prepared,
        };
        prepared.precision = precision;
        Parts::new(Problem::Puzzle(&prepared), Goal::Count, Some(whole.with_new_budget()), run)?.finish(run)
    }

    /// The number of tilings, and the numbers up to rotation and up to reflection too.
    ///
    /// ```
    /// use pavage::{Puzzle, Run, Supply};
    ///
    /// let puzzle = Puzzle::builder("4x4".parse()?).pieces("domino", Supply::ANY).build()?;
    /// let counts = puzzle.count_distinct(&Run::new())?;
    /// assert_eq!([counts.all, counts.rotation, counts.reflection], [36_u32, 12, 9].map(Into::into));
    /// # Ok::<(), pavage::Error>(())
    /// ```
    pub fn count_distinct(&self, run: &Run) -> Result<Counts> {
        if self.must_come_apart() {
            return Ok(Disassemblies::new(self, None, run)?.into_census()?.solutions.counts());
        }
        let all = match Shortcut::of(self, run)? {
            Some(Shortcut::Cuts(cuts)) => return Ok(self.counts_of_cuts(&cuts, false, true, run)?.swap_remove(0)),
            shortcut => match self.count_with(shortcut, Precision::Exact, run)? {
                Answer::Classes(counts) => return Ok(counts),
                answer => answer.into_count(),
            },
        };
        if all.is_zero() {
            return Ok(Counts::default());
        }
        let run = &run.aside();
        let prepared = Prepared::new(self, run)?;
        let fixed = |(nth, _, quotient): FixedBy<'_>| Ok(vec![Problem::Fixed(&prepared, nth, quotient).count(run)?]);
        Ok(prepared.burnside(vec![all], |_| true, run, fixed)?.into_counts().swap_remove(0))
    }
}

impl ExactCover {
    /// The number of solutions.
    ///
    /// ```
    /// use pavage::{ExactCover, Run, Supply};
    ///
    /// let mut problem = ExactCover::new();
    /// let (a, b) = (problem.primary("a", Supply::ONCE), problem.primary("b", Supply::ONCE));
    /// for option in [&[(a, None)][..], &[(b, None)], &[(a, None), (b, None)]] {
    ///     problem.option(option)?;
    /// }
    /// assert_eq!(problem.count(&Run::new())?, 2_u32.into());
    /// # Ok::<(), pavage::Error>(())
    /// ```
    pub fn count(&self, run: &Run) -> Result<UBig> {
        self.as_problem(|problem| problem.count(run))
    }
}

impl Problem<'_> {
    fn count(self, run: &Run) -> Result<UBig> {
        Ok(Parts::new(self, Goal::Count, None, run)?.finish(run)?.into_count())
    }
}

/// A way to the count that needs no table of placements.
pub(crate) enum Shortcut {
    Refuted,
    Determinant(Box<Dimers>),
    Planar(PlanarDimers),
    Pfaffians(WrappedDimers),
    Cuts(Box<Cuts>),
}

impl Shortcut {
    pub(crate) fn of(puzzle: &Puzzle, run: &Run) -> Result<Option<Self>> {
        if is_refuted(puzzle, run)? {
            return Ok(Some(Self::Refuted));
        }
        if let Some(cuts) = puzzle.cuts(run)? {
            return Ok(Some(Self::Cuts(cuts.into())));
        }
        match run.forced_engine() {
            None => Ok(unless_out_of_memory(Self::of_pairs(puzzle, run))?.and_then(Result::ok)),
            Some(engine @ Engine::Determinant) => {
                Self::of_pairs(puzzle, run)?.map(Some).map_err(|why| engine.refusal(why))
            }
            Some(_) => Ok(None),
        }
    }

    fn of_pairs(puzzle: &Puzzle, run: &Run) -> Result<Result<Self, Declined>> {
        if let Some(wrapped) = puzzle.wrapped() {
            return Ok(wrapped.map_err(Into::into).and_then(|own| WrappedDimers::new(&own)).map(Self::Pfaffians));
        }
        Ok(match puzzle.plain() {
            Ok(plain) if plain.grid().steps_along_axes() => Dimers::new(plain).map(Box::new).map(Self::Determinant),
            Ok(plain) => PlanarDimers::new(&plain, run)?.map(Self::Planar),
            Err(option) => Err(option.into()),
        })
    }

    pub(crate) fn count(self, run: &Run) -> Result<UBig> {
        match self {
            Self::Refuted => Ok(UBig::ZERO),
            Self::Cuts(cuts) => Ok(cuts.count(None, false, run)?.swap_remove(0)),
            Self::Determinant(dimers) => {
                run.detail(message!("engine: determinant; every piece is two neighbours on a flat board"));
                dimers.count(run)
            }
            Self::Planar(dimers) => {
                run.detail(message!(
                    "engine: determinant, as a Pfaffian; every piece is two neighbours on a flat board"
                ));
                dimers.count(run)
            }
            Self::Pfaffians(dimers) => {
                run.detail(message!("engine: determinant, with signs along the seams; every piece is two neighbours"));
                dimers.count(run)
            }
        }
    }
}
