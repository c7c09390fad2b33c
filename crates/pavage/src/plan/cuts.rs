//! Counts up to symmetry and by pieces, where the pieces are all rectangles that fit.

use super::burnside::Burnside;
use crate::engines::cuts::Cuts;
use crate::{Counts, Puzzle, Result, Run};

impl Puzzle {
    pub(super) fn cuts(&self, run: &Run) -> Result<Option<Cuts>> {
        match self.plain() {
            Ok(plain) if run.forced_engine().is_none() => Cuts::new(&plain, run),
            _ => Ok(None),
        }
    }

    /// With `by_pieces`, an entry for each number of pieces beside the placed ones; otherwise a single entry.
    pub(crate) fn counts_of_cuts(
        &self,
        cuts: &Cuts,
        by_pieces: bool,
        distinct: bool,
        run: &Run,
    ) -> Result<Vec<Counts>> {
        let group = if distinct { self.symmetries() } else { Vec::new() };
        let mut sums = Burnside::new(cuts.count(None, by_pieces, run)?);
        for (nth, symmetry) in group.iter().enumerate() {
            let fixed = (nth > 0).then(|| cuts.count(Some(symmetry), by_pieces, run)).transpose()?;
            sums.add(fixed, [usize::from(!symmetry.reflects()), 1]);
        }
        Ok(sums.into_counts())
    }
}
