//! What the backtracking engines share: a search runs in short *slices*, and each hands back the branches that it
//! did not reach. Threads, listing, estimates, progress and stopping are all built on that.

mod count;
mod estimate;
mod list;
mod seek;
mod sizes;

use std::sync::Arc;

pub(crate) use count::Tally;
pub(crate) use estimate::{Forecast, HOPELESS, Sampling, estimate};
pub(crate) use list::Listing;
pub(crate) use seek::Outcome;
pub(crate) use sizes::{SMALL_SUBTREE, SubtreeSizes};

/// Work is counted in units of very roughly a nanosecond, so that plans are the same on every machine.
pub(crate) const MILLISECOND: u64 = 1_000_000;
/// What the slowest engine takes to follow one step of a path.
pub(crate) const COSTLY_STEP: u64 = 400;
/// How many skips in a row are opened as one level.
const MOST_SKIPS: usize = 256;

/// A decision about one option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Take(u32),
    Skip(u32),
}

/// A backtracking engine, set up for one cover.
pub(crate) trait Search: Send + Sync {
    /// Walks depth first through the solutions that agree with `path`, which may be any steps in any order.
    ///
    /// It looks at the node that the path leads to even if the slice has no work left. How it branches at a node
    /// depends on the steps to that node alone, so the order of solutions does not depend on where slices end.
    fn explore(&self, path: &[Step], slice: &mut Slice);

    /// About what it takes to follow one step of a path.
    fn work_per_step(&self) -> u64 {
        20
    }
}

/// The budget and the findings of one call to [`Search::explore`].
pub(crate) struct Slice {
    budget: u64,
    spent: u64,
    /// Work that only getting to the path's node takes, which is no part of the tree's.
    pub(crate) set_up: u64,
    found: u64,
    /// When listing: the options that each solution takes beyond the path.
    solutions: Option<Vec<Vec<u32>>>,
    /// The steps beyond the path to where the search stopped.
    stopped_at: Vec<Step>,
    /// Branches not reached, in order: how many steps of `stopped_at` lead to each, and the step into it.
    untried: Vec<(usize, Step)>,
    /// What this slice and those that led to it have learnt.
    pub(crate) sizes: SubtreeSizes,
}

impl Slice {
    /// What keeping one option of a solution is charged, so that a slice's budget bounds its memory too.
    const KEEPING: u64 = 40;

    fn new(budget: u64, listing: bool, sizes: SubtreeSizes) -> Self {
        let solutions = listing.then(Vec::new);
        Self { budget, spent: 0, set_up: 0, found: 0, solutions, stopped_at: vec![], untried: vec![], sizes }
    }

    #[inline(always)]
    pub(crate) fn spend(&mut self, work: u64) {
        self.spent += work;
    }

    #[inline(always)]
    pub(crate) fn is_over(&self) -> bool {
        self.spent >= self.budget
    }

    pub(crate) fn left(&self) -> u64 {
        self.budget.saturating_sub(self.spent)
    }

    pub(crate) fn is_listing(&self) -> bool {
        self.solutions.is_some()
    }

    /// Records solutions by their number alone, which must be 0 when listing.
    pub(crate) fn count_solutions(&mut self, solutions: u64) {
        self.found += solutions;
    }

    /// Records a solution. `options` gives those taken beyond the path, and is only called when listing.
    #[inline(always)]
    pub(crate) fn solution(&mut self, options: impl FnOnce() -> Vec<u32>) {
        self.found += 1;
        if let Some(solutions) = &mut self.solutions {
            let options = options();
            self.spent += Self::KEEPING * (options.len() as u64 + 1);
            solutions.push(options);
        }
    }

    /// Hands back branches of the node at `depth` beyond the path. Deeper nodes hand theirs back first, and only
    /// the deepest is asked for `steps`, those that lead to it.
    pub(crate) fn postpone(
        &mut self,
        depth: usize,
        steps: impl FnOnce() -> Vec<Step>,
        branches: impl Iterator<Item = Step>,
    ) {
        if self.untried.is_empty() {
            self.stopped_at = steps();
        }
        self.untried.extend(branches.map(|step| (depth, step)));
    }
}

/// A part of the search tree: `stem[..depth]` and then `last`. Tasks from one slice share their stem.
#[derive(Clone, Debug)]
pub(crate) struct Task {
    stem: Arc<[Step]>,
    depth: usize,
    last: Option<Step>,
    /// How many solutions each one found here stands for, by symmetry.
    pub(crate) weight: u64,
    sizes: Option<Arc<SubtreeSizes>>,
}

/// What came of one slice of a task.
pub(crate) struct Progress {
    pub(crate) work: u64,
    pub(crate) set_up: u64,
    /// Solutions found, times the task's weight.
    pub(crate) found: u128,
    /// When listing: each solution's options in ascending order.
    pub(crate) solutions: Vec<Vec<u32>>,
    /// What is left of the task, in order.
    pub(crate) rest: Vec<Task>,
    sizes: Option<Arc<SubtreeSizes>>,
}

impl Task {
    pub(crate) fn new(path: Vec<Step>, weight: u64) -> Self {
        Self { depth: path.len(), stem: path.into(), last: None, weight, sizes: None }
    }

    pub(crate) fn from_pieces(stem: Arc<[Step]>, depth: usize, last: Option<Step>, weight: u64) -> Self {
        Self { stem, depth, last, weight, sizes: None }
    }

    /// The stem, how much of it the task shares, and the task's own last step.
    pub(crate) fn pieces(&self) -> (&Arc<[Step]>, usize, Option<Step>) {
        (&self.stem, self.depth, self.last)
    }

    pub(crate) fn whole() -> Self {
        Self::new(Vec::new(), 1)
    }

    pub(crate) fn path(&self) -> Vec<Step> {
        self.steps_from(0).collect()
    }

    /// The number of steps in the path.
    pub(crate) fn length(&self) -> usize {
        self.depth + usize::from(self.last.is_some())
    }

    /// The path without its first `start` steps, which must all be in the stem.
    pub(crate) fn steps_from(&self, start: usize) -> impl Iterator<Item = Step> {
        self.stem[start..self.depth].iter().copied().chain(self.last)
    }

    /// Retracing a path has its cost, so a slice that is to make headway must be longer the deeper it starts.
    pub(crate) fn retracing(&self) -> u64 {
        COSTLY_STEP * self.depth as u64
    }

    /// All the work that a slice of this task took.
    fn cost(&self, progress: &Progress, search: &dyn Search) -> u64 {
        progress.work + progress.set_up + search.work_per_step() * self.length() as u64
    }

    pub(crate) fn advance(&self, search: &dyn Search, budget: u64, listing: bool) -> Progress {
        let mut path = self.path();
        let mut slice = Slice::new(budget, listing, self.sizes.as_deref().cloned().unwrap_or_default());
        search.explore(&path, &mut slice);

        let mut solutions = slice.solutions.unwrap_or_default();
        for solution in &mut solutions {
            solution.extend(taken(&path));
            solution.sort_unstable();
        }
        let start = path.len();
        path.append(&mut slice.stopped_at);
        let stem: Arc<[Step]> = if slice.untried.is_empty() { Arc::default() } else { path.into() };
        let sizes = if budget > 0 { Some(Arc::new(slice.sizes)) } else { self.sizes.clone() };
        let task = |(depth, step)| Self {
            stem: stem.clone(),
            depth: start + depth,
            last: Some(step),
            weight: self.weight,
            sizes: sizes.clone(),
        };
        let rest = slice.untried.into_iter().map(task).collect();
        let found = u128::from(slice.found) * u128::from(self.weight);
        Progress { work: slice.spent, set_up: slice.set_up, found, solutions, rest, sizes }
    }

    /// Goes down one level, into branches of comparable size. A skip leaves nearly the whole tree, so it is opened
    /// in turn. Also returns how many were.
    pub(crate) fn open(&self, search: &dyn Search) -> (Progress, usize) {
        let (mut level, mut skips) = (self.advance(search, 0, false), 0);
        while skips < MOST_SKIPS
            && let Some(skip) = level.rest.pop_if(|task| matches!(task.last, Some(Step::Skip(_))))
        {
            let mut next = skip.advance(search, 0, false);
            level.rest.append(&mut next.rest);
            level.work += next.work;
            level.set_up += next.set_up;
            level.found += next.found;
            skips += 1;
        }
        (level, skips)
    }
}

/// The options that these steps take.
pub(crate) fn taken(steps: &[Step]) -> impl Iterator<Item = u32> {
    steps.iter().filter_map(|&step| match step {
        Step::Take(option) => Some(option),
        Step::Skip(_) => None,
    })
}
