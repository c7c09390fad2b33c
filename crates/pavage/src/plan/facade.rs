//! All that `pack` and `series` may ask of the engines.

pub(crate) use super::strip::RuledStrip;
use super::{Prepared, Problem};
use crate::cover::PuzzleCover;
pub(crate) use crate::engines::dense::WIDEST as WIDEST_DENSE;
use crate::engines::dense::{Counting, Dense, Precision, Split};
pub(crate) use crate::engines::frontier::{Automaton, PeriodicCover};
use crate::engines::matching::{self, Matched};
pub(crate) use crate::engines::search::MILLISECOND;
use crate::engines::search::{Search, Task};
use crate::engines::{blocks, branching_on_fewest};
use crate::error::unless_out_of_memory;
use crate::puzzle::PlainPuzzle;
use crate::{Placement, Result, Run, UBig};

pub(crate) fn count(puzzle: &PlainPuzzle<'_>, run: &Run) -> Result<UBig> {
    puzzle.as_puzzle().count(run)
}

/// For the first 1, 2, 3, .. columns of a board, numbers with the remainders of their counts. `None` unless the dense
/// engine is the quickest, going by the other engines on a `sample` of those columns.
pub(crate) fn count_by_columns(
    puzzle: &PlainPuzzle<'_>,
    sample: &PlainPuzzle<'_>,
    modulus: Option<&UBig>,
    run: &Run,
) -> Result<Option<Vec<UBig>>> {
    /// With fewer entries, a strip has so few states that its transfer matrix is done in a moment.
    const FEWEST_ENTRIES: u64 = 1 << 14;
    let dense = Dense::new(puzzle, puzzle.board().cells(), None, Split::ByColumns).ok();
    let Some(dense) = dense.filter(|own| own.entries() >= FEWEST_ENTRIES || run.forced_engine().is_some()) else {
        return Ok(None);
    };
    let counting = Counting::new(dense, Precision::modulo(modulus));
    let work = counting.work_left() * sample.board().area() as f64 / puzzle.board().area() as f64;
    if !Problem::Puzzle(&Prepared::new(sample.as_puzzle(), &run.unobserved())?).is_left_to_dense(work, run)? {
        return Ok(None);
    }
    unless_out_of_memory(counting.finish(run))
}

/// Whether a brief look proves that there is no tiling.
pub(crate) fn is_refuted(puzzle: &PlainPuzzle<'_>, run: &Run) -> Result<bool> {
    Ok(puzzle.as_puzzle().refute(run)?.is_some())
}

/// A tiling that leaves as few cells bare as any, if the pieces have two cells and a matching finds one.
pub(crate) fn fullest_by_matching(puzzle: &PlainPuzzle<'_>, run: &Run) -> Result<Option<Vec<Placement>>> {
    Ok(if let Matched::Tiling(pairs) = matching::solve(puzzle, run)? { Some(pairs) } else { None })
}

/// A tiling, if the blocks find one.
pub(crate) fn tiling_by_blocks(puzzle: &PlainPuzzle<'_>, run: &Run) -> Result<Option<Vec<Placement>>> {
    Ok(blocks::solve(puzzle, run)?.ok().flatten())
}

/// A search for one tiling, which goes on from where it stopped.
pub(crate) struct ResumableSearch {
    placements: PuzzleCover,
    search: Box<dyn Search>,
    pending: Vec<Task>,
}

pub(crate) enum Verdict {
    Tiled(Vec<Placement>),
    Refuted,
    Open,
}

impl ResumableSearch {
    pub(crate) fn new(puzzle: &PlainPuzzle<'_>, run: &Run) -> Result<Self> {
        let placements = PuzzleCover::new(puzzle.as_puzzle(), run)?;
        let search = branching_on_fewest(&placements.cover);
        let pending = Vec::from_iter(puzzle.gaps_by_area().map(|_| Task::whole()));
        Ok(Self { placements, search, pending })
    }

    pub(crate) fn advance(&mut self, effort: u64, run: &Run) -> Result<Verdict> {
        const WORK_PER_SLICE: u64 = 10_000;
        let mut work = 0;
        while work < effort {
            run.check()?;
            let Some(task) = self.pending.pop() else { return Ok(Verdict::Refuted) };
            let progress = task.advance(&*self.search, MILLISECOND / 4, true);
            if let Some(options) = progress.solutions.first() {
                return Ok(Verdict::Tiled(options.iter().filter_map(|&own| self.placements.placement(own)).collect()));
            }
            self.pending.extend(progress.rest.into_iter().rev());
            work += progress.work + WORK_PER_SLICE;
        }
        Ok(Verdict::Open)
    }
}
