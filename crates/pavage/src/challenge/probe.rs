//! Short searches for the completions of some placed pieces.

use super::{Difficulty, Grade};
use crate::cover::{Cover, PuzzleCover};
use crate::engines::branching_on_fewest;
use crate::engines::search::{MILLISECOND, Progress, Search, Step, Task};
use crate::plan::Tester;
use crate::{Puzzle, Result, Run};

/// Slices start short, as most searches end at their first solution or two.
const FIRST_SLICE: u64 = MILLISECOND / 200;
const LONGEST_SLICE: u64 = MILLISECOND;
const MEASURING_EFFORT: u64 = 500 * MILLISECOND;
/// The cost of setting out on a slice, and of each piece that is placed before it.
const WORK_PER_SLICE: u64 = 5000;
const WORK_PER_STEP: u64 = 300;
const MOST_LISTED_PIECES: usize = 200_000;

/// The placements of a puzzle, and a search that branches where there are fewest.
pub(super) struct Table {
    pub(super) placements: PuzzleCover,
    /// The options that are pieces, ascending. The others leave a cell bare.
    pub(super) pieces: Vec<u32>,
    search: Box<dyn Search>,
    /// The puzzle, if only the solutions that come apart are its tilings.
    buildable: Option<Puzzle>,
}

impl Table {
    pub(super) fn new(puzzle: &Puzzle, run: &Run) -> Result<Self> {
        let placements = PuzzleCover::of_assemblies(puzzle, run)?;
        let cover = &placements.cover;
        let pieces =
            (0..cover.option_count() as u32).filter(|&option| placements.placement(option).is_some()).collect();
        let search = branching_on_fewest(cover);
        Ok(Self { placements, pieces, search, buildable: puzzle.must_come_apart().then(|| puzzle.clone()) })
    }

    pub(super) fn cover(&self) -> &Cover {
        &self.placements.cover
    }

    /// The pieces of each solution.
    fn tilings(&self, solutions: Vec<Vec<u32>>) -> impl Iterator<Item = Vec<u32>> {
        solutions.into_iter().map(|mut options| {
            options.retain(|option| self.pieces.binary_search(option).is_ok());
            options
        })
    }
}

/// What a search within a budget came to.
pub(super) enum Found {
    /// Its pieces, ascending.
    Tiling(Vec<u32>),
    Nothing,
    Unknown,
}

/// Searches on one thread, and adds up their work.
pub(super) struct Probe<'a> {
    pub(super) table: &'a Table,
    pub(super) work: u64,
    tester: Option<Tester>,
    run: &'a Run,
}

impl<'a> Probe<'a> {
    pub(super) fn new(table: &'a Table, run: &'a Run) -> Self {
        let tester = table.buildable.as_ref().map(|puzzle| Tester::new(puzzle, &table.placements, run.thread_count()));
        Self { table, work: 0, tester, run }
    }

    /// A tiling that holds the `given` pieces and is not `known`, which is ascending.
    pub(super) fn completion(&mut self, given: &[u32], known: &[u32], budget: u64) -> Result<Found> {
        let (start, mut pending) = (self.work, vec![task(given)]);
        while let Some(task) = pending.pop() {
            let spent = self.work - start;
            if spent > budget {
                return Ok(Found::Unknown);
            }
            let slice = (spent / 2).clamp(FIRST_SLICE, LONGEST_SLICE).max(given.len() as u64 * WORK_PER_STEP);
            let progress = self.advance(&task, slice, given.len())?;
            if let Some(tiling) = self.table.tilings(progress.solutions).find(|tiling| tiling != known) {
                return Ok(Found::Tiling(tiling));
            }
            pending.extend(progress.rest.into_iter().rev());
        }
        Ok(Found::Nothing)
    }

    /// The pieces of every tiling, ascending, unless they are too many or take more than `budget` to list.
    pub(super) fn all_tilings(&mut self, budget: u64) -> Result<Option<Vec<Vec<u32>>>> {
        let (end, mut pending) = (self.work + budget, vec![task(&[])]);
        let (mut tilings, mut pieces) = (Vec::new(), 0);
        while let Some(task) = pending.pop() {
            if self.work > end || pieces > MOST_LISTED_PIECES {
                return Ok(None);
            }
            let progress = self.advance(&task, LONGEST_SLICE, 0)?;
            tilings.extend(self.table.tilings(progress.solutions).inspect(|tiling| pieces += tiling.len()));
            pending.extend(progress.rest.into_iter().rev());
        }
        Ok(Some(tilings))
    }

    /// Walks the tree below the `given` pieces node by node. It stops past `most_dead_ends`, or when it has taken
    /// long and the grade can rise no further.
    pub(super) fn difficulty(&mut self, given: &[u32], most_dead_ends: u64) -> Result<Difficulty> {
        let mut difficulty = Difficulty { choices: 0, dead_ends: 0, is_complete: true };
        let (end, mut pending) = (self.work + MEASURING_EFFORT, vec![task(given)]);
        while let Some(task) = pending.pop() {
            if difficulty.dead_ends > most_dead_ends || (self.work > end && difficulty.grade() == Grade::Expert) {
                return Ok(Difficulty { is_complete: false, ..difficulty });
            }
            let progress = self.advance(&task, 0, given.len())?;
            difficulty.choices += u64::from(progress.rest.len() > 1);
            difficulty.dead_ends += u64::from(progress.rest.is_empty() && progress.found == 0);
            pending.extend(progress.rest);
        }
        Ok(difficulty)
    }

    fn advance(&mut self, task: &Task, slice: u64, depth: usize) -> Result<Progress> {
        self.run.check()?;
        let mut progress = task.advance(&*self.table.search, slice, true);
        self.work += progress.work + WORK_PER_SLICE + depth as u64 * WORK_PER_STEP;
        if let Some(tester) = &mut self.tester {
            let before = tester.work();
            for options in std::mem::take(&mut progress.solutions) {
                let comes_apart = tester.comes_apart(&self.table.placements, &options, self.run)?;
                progress.solutions.extend(comes_apart.then_some(options));
            }
            (progress.found, self.work) = (progress.solutions.len() as u128, self.work + tester.work() - before);
        }
        Ok(progress)
    }
}

fn task(given: &[u32]) -> Task {
    Task::new(given.iter().map(|&option| Step::Take(option)).collect(), 1)
}
