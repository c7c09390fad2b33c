//! Counts that are split by how many of some pieces a tiling uses.
//!
//! The dense engine finds them as the coefficients of a polynomial, where a trial shows it to be the quickest.
//! The frontier carries that number in its states, and so has every count after one sweep. Where it would be slow,
//! the portfolio counts each number in turn. The two take turns until one is done.

use std::sync::Arc;

use super::burnside::{Burnside, FixedBy};
use super::explain::is_refuted;
use super::{Goal, Parts, Prepared, Problem};
use crate::cover::{Cover, Item, Permutation};
use crate::engines::dense::{Counting, Precision, Split};
use crate::engines::frontier::{Frontier, KeyedCover};
use crate::error::unless_out_of_memory;
use crate::{Counts, Engine, Puzzle, Result, Run, UBig};

/// How many times the work of the counts one by one the frontier gets. It has to sweep only once.
const FRONTIER_SHARE: u64 = 6;

impl Puzzle {
    /// The number of tilings with 0, 1, 2, .. copies of a piece or a set, up to the most that any has. With `pieces`
    /// for a name, all pieces count.
    ///
    /// ```
    /// use pavage::{Puzzle, Run, Supply};
    ///
    /// let puzzle = Puzzle::builder("2x2".parse()?).pieces("domino", Supply::ANY).gaps().build()?;
    /// assert_eq!(puzzle.count_by("domino", &Run::new())?, [1_u8, 4, 2].map(Into::into));
    /// # Ok::<(), pavage::Error>(())
    /// ```
    pub fn count_by(&self, name: &str, run: &Run) -> Result<Vec<UBig>> {
        Ok(self.counts_by(name, false, run)?.into_iter().map(|counts| counts.all).collect())
    }

    /// If `distinct`, with the classes under those symmetries that turn the counted pieces into each other.
    pub(crate) fn counts_by(&self, name: &str, distinct: bool, run: &Run) -> Result<Vec<Counts>> {
        let is_counted = self.counted_as(name)?;
        let placed = self.placed.iter().filter(|placement| is_counted[placement.piece]).count();
        let unsplit = || match distinct {
            true => self.count_distinct(run),
            false => self.count(run).map(|all| Counts { all, ..Counts::default() }),
        };
        let (fewest, mut counts) = match self.only_number_of(&is_counted) {
            Some(number) => (placed + number, vec![unsplit()?]),
            None if is_refuted(self, run)? => (0, Vec::new()),
            None => match self.cuts(run)?.filter(|_| !is_counted.contains(&false)) {
                Some(cuts) => (placed, self.counts_of_cuts(&cuts, true, distinct, run)?),
                None => {
                    let prepared = Prepared::new(self, run)?;
                    let counts = prepared.counts_by(&is_counted, distinct, run, |_, own, uses, run| {
                        own.count_by_dense(&is_counted, run)?.map_or_else(|| own.count_by(uses, run), Ok)
                    });
                    (placed, counts?)
                }
            },
        };
        counts.splice(0..0, vec![Counts::default(); fewest]);
        counts.truncate(counts.iter().rposition(|own| !own.all.is_zero()).map_or(0, |last| last + 1));
        Ok(counts)
    }

    /// How many of these pieces every tiling adds to the placed ones, if they are all that there are and area decides.
    pub(crate) fn only_number_of(&self, is_counted: &[bool]) -> Option<usize> {
        let rest = self.remainder();
        let mut usable =
            rest.pieces.iter().zip(is_counted).filter(|(piece, _)| piece.supply.most != Some(0)).peekable();
        let size = usable.peek()?.0.size();
        let is_decided = rest.gaps_allowed() == 0 && usable.all(|(piece, &counts)| counts && piece.size() == size);
        is_decided.then(|| rest.board.area() / size)
    }
}

impl Prepared<'_> {
    /// `count_by` is asked what [`Problem::count_by`] answers: first of all solutions, and then of those that one
    /// symmetry of each kind fixes. A number that it first leaves at 0 stays so.
    pub(crate) fn counts_by(
        &self,
        is_counted: &[bool],
        distinct: bool,
        run: &Run,
        mut count_by: impl FnMut(Option<FixedBy<'_>>, Problem<'_>, &[u32], &Run) -> Result<Vec<UBig>>,
    ) -> Result<Vec<Counts>> {
        let uses = self.placements.worth(&Vec::from_iter(is_counted.iter().copied().map(u32::from)));
        let all = count_by(None, Problem::Puzzle(self), &uses, run)?;
        if !distinct || all.iter().all(UBig::is_zero) {
            return Ok(Burnside::new(all).into_counts());
        }
        let run = &run.aside();
        let keeps_uses =
            |own: &Permutation| own.options.iter().zip(&uses).all(|(&image, &own)| uses[image as usize] == own);
        let sums = self.burnside(all, keeps_uses, run, |fixed_by @ (nth, symmetry, quotient)| {
            let of_cycle = |&first: &u32| uses[first as usize] * symmetry.cycle_length(first);
            let uses = Vec::from_iter(quotient.options.iter().map(of_cycle));
            count_by(Some(fixed_by), Problem::Fixed(self, nth, quotient), &uses, run)
        });
        Ok(sums?.into_counts())
    }
}

impl Problem<'_> {
    /// `None` unless the dense engine is the quickest and has the memory.
    fn count_by_dense(self, is_counted: &[bool], run: &Run) -> Result<Option<Vec<UBig>>> {
        let Some(dense) = self.dense_if_quickest(Split::ByPieces(is_counted), run)? else { return Ok(None) };
        let counts = Counting::new(dense, Precision::Exact).finish(run);
        if run.forced_engine().is_some() { counts.map(Some) } else { unless_out_of_memory(counts) }
    }

    /// For each sum of its options' `uses`, how many solutions have it. The list may end in zeros.
    pub(super) fn count_by(self, uses: &[u32], run: &Run) -> Result<Vec<UBig>> {
        let Some((forced, rest)) = self.presolved(run) else { return Ok(Vec::new()) };
        let fewest = forced.iter().map(|&option| uses[option as usize] as usize).sum();
        let uses = Vec::from_iter(rest.options.iter().map(|&option| uses[option as usize]));
        let mut counts = vec![UBig::ZERO; fewest];
        counts.extend(side_by_side(&rest.cover, &uses, run)?);
        Ok(counts)
    }
}

fn side_by_side(cover: &Arc<Cover>, uses: &[u32], run: &Run) -> Result<Vec<UBig>> {
    let mut tallying = Tallying::new(cover, uses, run)?;
    if run.forced_engine() == Some(Engine::Frontier) {
        return Ok(tallying.advance(u64::MAX, run)?.expect("it has no budget"));
    }
    // The first count is of all solutions, so that it is known when the others are complete.
    let (mut counts, mut left, mut spent) = (Vec::new(), None, 0_u64);
    while left != Some(UBig::ZERO) {
        let number = Item { least: counts.len() as u32, most: counts.len() as u32 };
        let own = if left.is_some() { Arc::new(cover.with_counter(uses, number).0) } else { cover.clone() };
        let quiet = &run.unobserved();
        let mut parts = Parts::new(Problem::Cover(&own, &[]), Goal::Count, None, quiet)?;
        while let Some(budget) = parts.open.front().map(|(_, next)| next.budget) {
            spent = spent.saturating_add(budget);
            match unless_out_of_memory(tallying.advance(spent.saturating_mul(FRONTIER_SHARE), run))? {
                Some(Some(counts)) => return Ok(counts),
                Some(None) => {}
                None => tallying.frontier = None,
            }
            let beside = &quiet.beside(tallying.frontier.as_ref().map_or(0, Frontier::bytes));
            parts.advance(|next| next.budget <= budget, beside)?;
        }
        let count = parts.so_far.into_count();
        left = Some(left.map_or(count.clone(), |left| {
            counts.push(count.clone());
            left - count
        }));
    }
    Ok(counts)
}

/// The frontier, with an item that counts.
struct Tallying {
    frontier: Option<Frontier>,
    counter: u32,
}

impl Tallying {
    fn new(cover: &Cover, uses: &[u32], run: &Run) -> Result<Self> {
        let (cover, counter) = cover.with_tally(uses);
        let keyed = match run.forced_engine() {
            None => KeyedCover::tallying(&Arc::new(cover), Some(counter), run)?.ok(),
            Some(engine @ Engine::Frontier) => {
                Some(KeyedCover::tallying(&Arc::new(cover), Some(counter), run)?.map_err(|why| engine.refusal(why))?)
            }
            Some(_) => None,
        };
        Ok(Self { frontier: keyed.map(|keyed| Frontier::new(&Arc::new(keyed))), counter })
    }

    /// The counts, if it gets to them within so much work in all.
    fn advance(&mut self, work: u64, run: &Run) -> Result<Option<Vec<UBig>>> {
        let Some(frontier) = &mut self.frontier else { return Ok(None) };
        while !frontier.is_finished() && frontier.work() < work {
            frontier.step(run)?;
            run.progress(frontier.progress());
        }
        Ok(frontier.totals(self.counter))
    }
}
