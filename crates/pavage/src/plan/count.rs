//! Counting, raw and up to symmetry.

use super::burnside::FixedBy;
use super::explain::is_refuted;
use super::{Disassemblies, Goal, Parts, Prepared, Problem};
use crate::engines::cuts::Cuts;
use crate::engines::dense::Precision;
use crate::engines::determinant::Dimers;
use crate::engines::pfaffian::WrappedDimers;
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
        self.count_with(Shortcut::of(self, run)?, Precision::modulo(modulus), run)
    }

    fn count_with(&self, shortcut: Option<Shortcut>, precision: Precision, run: &Run) -> Result<UBig> {
        let Some(shortcut) = shortcut else {
            let mut prepared = Prepared::new(self, run)?;
            prepared.precision = precision;
            return Problem::Puzzle(&prepared).count(run);
        };
        shortcut.count(run)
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
            shortcut => self.count_with(shortcut, Precision::Exact, run)?,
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
        let dimers = || match puzzle.wrapped() {
            Some(wrapped) => WrappedDimers::new(&wrapped?).map(Self::Pfaffians),
            None => Dimers::new(puzzle.plain()?).map(Box::new).map(Self::Determinant),
        };
        match run.forced_engine() {
            None => Ok(dimers().ok()),
            Some(engine @ Engine::Determinant) => dimers().map(Some).map_err(|why| engine.refusal(why)),
            Some(_) => Ok(None),
        }
    }

    pub(crate) fn count(self, run: &Run) -> Result<UBig> {
        match self {
            Self::Refuted => Ok(UBig::ZERO),
            Self::Cuts(cuts) => Ok(cuts.count(None, false, run)?.swap_remove(0)),
            Self::Determinant(dimers) => {
                run.detail(message!("engine: determinant; every piece is two neighbours on a flat board"));
                dimers.count(run)
            }
            Self::Pfaffians(dimers) => {
                run.detail(message!("engine: determinant, with signs along the seams; every piece is two neighbours"));
                dimers.count(run)
            }
        }
    }
}
