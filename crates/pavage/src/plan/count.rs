//! Counting, raw and up to symmetry.

use super::explain::is_refuted;
use super::{Disassemblies, Goal, Parts, Prepared, Problem};
use crate::cover::Permutation;
use crate::engines::cuts::Cuts;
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
        if self.must_come_apart() {
            return self.count_distinct(run).map(|counts| counts.all);
        }
        match Shortcut::of(self, run)? {
            Some(shortcut) => shortcut.count(run),
            None => Problem::Puzzle(&Prepared::new(self, run)?).count(run),
        }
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
        if let Some(cuts) = self.cuts(run)? {
            return Ok(self.counts_of_cuts(&cuts, false, true, run)?.swap_remove(0));
        }
        let all = self.count(run)?;
        if all.is_zero() {
            return Ok(Counts::default());
        }
        let run = &run.aside();
        let prepared = Prepared::new(self, run)?;
        let fixed =
            |_, symmetry: &Permutation| Problem::Cover(&symmetry.quotient(prepared.cover()).cover, &[]).count(run);
        let [rotation, reflection] = prepared.burnside(&all, run, fixed)?.map(|(sum, order)| whole_classes(sum, order));
        Ok(Counts { all, rotation, reflection })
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

impl Prepared<'_> {
    /// Burnside's lemma: the number of classes is the mean number of tilings that a symmetry leaves unchanged.
    /// Returns the sum and the number of its terms, for the rotations and for all symmetries. `count_fixed` is asked
    /// about one symmetry of each kind, by its place in [`Puzzle::symmetries`].
    pub(crate) fn burnside(
        &self,
        all: &UBig,
        run: &Run,
        mut count_fixed: impl FnMut(usize, &Permutation) -> Result<UBig>,
    ) -> Result<[(UBig, usize); 2]> {
        let group = Vec::from_iter(self.group(run)?);
        let mut sums = [(UBig::ZERO, 0), (UBig::ZERO, 0)];
        for (nth, weights) in burnside_weights(&group, run)? {
            let fixed = if group[nth].moves_an_option() { count_fixed(nth, group[nth])? } else { all.clone() };
            for ((sum, terms), weight) in sums.iter_mut().zip(weights) {
                (*sum, *terms) = (&*sum + &fixed * weight, *terms + weight);
            }
        }
        Ok(sums)
    }
}

/// The first symmetry of each kind, with how many rotations and how many symmetries in all are of that kind.
pub(super) fn burnside_weights(group: &[&Permutation], run: &Run) -> Result<Vec<(usize, [usize; 2])>> {
    let mut kinds = Vec::<(usize, [usize; 2])>::new();
    for (nth, symmetry) in group.iter().enumerate() {
        run.check()?;
        let is_alike = |&(first, _): &(usize, _)| group.iter().any(|turn| symmetry.is_conjugate(group[first], turn));
        let kind = kinds.iter().position(is_alike).unwrap_or(kinds.len());
        kinds.resize(kinds.len().max(kind + 1), (nth, [0, 0]));
        let [rotations, all] = kinds[kind].1;
        kinds[kind].1 = [rotations + usize::from(!symmetry.reflects), all + 1];
    }
    Ok(kinds)
}

pub(super) fn whole_classes(sum: UBig, order: usize) -> UBig {
    assert_eq!(&sum % order, 0, "a number of orbits is whole");
    sum / order
}
