//! Which pieces of one tiling to give away.
//!
//! Each other tiling that turns up is remembered by the pieces of ours that it lacks. The clues must hold one of
//! those, so the fewest clues are a smallest hitting set of these *differences*.

use super::probe::{Found, Probe};
use super::{Difficulty, Grade};
use crate::Result;
use crate::engines::search::MILLISECOND;

/// A clue stays if showing that it is needless takes more than its share of this work.
const PROVING_EFFORT: u64 = 1500 * MILLISECOND;
const LEAST_PROOF_EFFORT: u64 = MILLISECOND;
const HITTING_EFFORT: u64 = 20 * MILLISECOND;
/// With more clues than this, no search for a smaller hitting set would end.
const MOST_CLUES_TO_SEARCH: usize = 24;
const WORK_PER_MEMBER: u64 = 2;

/// The given pieces always leave the tiling as their only completion. Pieces are known by their place in it.
pub(super) struct Clues<'a, 'b> {
    tiling: &'a [u32],
    ascending: Vec<u32>,
    is_given: Vec<bool>,
    differences: Vec<Vec<usize>>,
    probe: &'a mut Probe<'b>,
}

impl<'a, 'b> Clues<'a, 'b> {
    /// All pieces are given at first.
    pub(super) fn new(tiling: &'a [u32], probe: &'a mut Probe<'b>) -> Self {
        let mut ascending = tiling.to_vec();
        ascending.sort_unstable();
        Self { tiling, ascending, is_given: vec![true; tiling.len()], differences: Vec::new(), probe }
    }

    /// Takes away the other pieces. The caller knows that those which stay are enough.
    pub(super) fn keep_only(&mut self, stays: impl Fn(usize) -> bool) {
        self.is_given = (0..self.tiling.len()).map(stays).collect();
    }

    pub(super) fn given(&self) -> Vec<u32> {
        self.options(&self.is_given)
    }

    fn options(&self, is_given: &[bool]) -> Vec<u32> {
        self.tiling.iter().zip(is_given).filter(|&(_, &is_given)| is_given).map(|(&option, _)| option).collect()
    }

    /// Takes away each clue in turn that the others make needless.
    pub(super) fn drop_needless(&mut self) -> Result<()> {
        self.drop_while(|clues| clues.is_enough(&clues.is_given.clone()))
    }

    fn drop_while(&mut self, mut still_holds: impl FnMut(&mut Self) -> Result<bool>) -> Result<()> {
        for piece in 0..self.tiling.len() {
            if std::mem::take(&mut self.is_given[piece]) {
                self.is_given[piece] = !still_holds(self)?;
            }
        }
        Ok(())
    }

    /// Whether these pieces are proved to leave one completion.
    fn is_enough(&mut self, is_given: &[bool]) -> Result<bool> {
        let effort = (PROVING_EFFORT / self.tiling.len().max(1) as u64).max(LEAST_PROOF_EFFORT);
        let found = self.probe.completion(&self.options(is_given), &self.ascending, effort)?;
        if let Found::Tiling(other) = &found {
            let is_lacking = |&piece: &usize| other.binary_search(&self.tiling[piece]).is_err();
            self.differences.push((0..self.tiling.len()).filter(is_lacking).collect());
        }
        Ok(matches!(found, Found::Nothing))
    }

    /// Looks a while for a set of clues that is smaller than the present one and than `to_beat`.
    pub(super) fn seek_fewer(&mut self, to_beat: usize) -> Result<()> {
        let (end, pieces) = (self.probe.work + HITTING_EFFORT, self.tiling.len());
        while let Some(room @ ..MOST_CLUES_TO_SEARCH) = self.given().len().min(to_beat).checked_sub(1) {
            let mut trial = vec![false; pieces];
            if !self.hit_all(&mut trial, &mut vec![false; pieces], room, end)? {
                break;
            }
            self.is_given = trial;
            self.drop_needless()?;
        }
        Ok(())
    }

    /// Whether `room` more pieces, none of them barred, make `trial` enough. If so they are left in it.
    fn hit_all(&mut self, trial: &mut [bool], is_barred: &mut [bool], room: usize, end: u64) -> Result<bool> {
        let mut choices = self.narrowest_missed(trial, is_barred);
        if choices.is_none() {
            if self.is_enough(trial)? {
                return Ok(true);
            }
            choices = self.narrowest_missed(trial, is_barred);
        }
        let choices = choices.filter(|_| room > 0).unwrap_or_default();
        for &piece in &choices {
            trial[piece] = true;
            if self.probe.work < end && self.hit_all(trial, is_barred, room - 1, end)? {
                return Ok(true);
            }
            (trial[piece], is_barred[piece]) = (false, true);
        }
        choices.iter().for_each(|&piece| is_barred[piece] = false);
        Ok(false)
    }

    /// Of the differences that hold no piece of `trial`, the one with the fewest pieces to choose from.
    fn narrowest_missed(&mut self, trial: &[bool], is_barred: &[bool]) -> Option<Vec<usize>> {
        self.probe.work += self.differences.iter().map(|members| members.len() as u64 * WORK_PER_MEMBER).sum::<u64>();
        let missed = self.differences.iter().filter(|members| !members.iter().any(|&piece| trial[piece]));
        let choices = missed.map(|members| members.iter().copied().filter(|&piece| !is_barred[piece]));
        choices.min_by_key(|choices| choices.clone().count()).map(Iterator::collect)
    }

    /// Gives more pieces away until the challenge is no harder than `grade`, and measures it.
    pub(super) fn ease_to(&mut self, grade: Grade) -> Result<Difficulty> {
        let most = grade.most_dead_ends();
        let measure = |clues: &mut Self| clues.probe.difficulty(&clues.given(), most);
        let difficulty = measure(self)?;
        if difficulty.dead_ends <= most {
            return Ok(difficulty);
        }
        // From the far end, so that the pieces which were added are the last to be dropped again.
        for piece in (0..self.tiling.len()).rev() {
            if !std::mem::replace(&mut self.is_given[piece], true) && measure(self)?.dead_ends <= most {
                break;
            }
        }
        self.drop_while(|clues| Ok(clues.is_enough(&clues.is_given.clone())? && measure(clues)?.dead_ends <= most))?;
        measure(self)
    }
}
