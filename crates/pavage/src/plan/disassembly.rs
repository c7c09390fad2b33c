//! Every assembly of a puzzle, one of each class, taken apart on all cores while the search for more goes on.
//!
//! The work is a list in the order of the search tree. Each round gives its foremost entries a short turn, whether
//! they are branches or assemblies, and puts what comes of them in their places. So the solutions come in the same
//! order for any number of threads, and between rounds the list is all that a checkpoint has to hold.

use std::collections::VecDeque;
use std::sync::Mutex;

use rayon::prelude::*;

use super::assemblies::{Assemblies, Census, Tester};
use crate::engines::search::{Forecast, MILLISECOND, Step, Task};
use crate::{Disassembly, Distinct, Error, Puzzle, Result, Run};

const SHORTEST_TURN: u64 = MILLISECOND / 10;
const LONGEST_TURN: u64 = 8 * MILLISECOND;
/// Most branches are small, so a round takes many for each thread.
const ENTRIES_PER_THREAD: usize = 16;
/// Past this many solutions that wait for earlier ones, only the foremost entry goes on.
const MOST_WAITING: usize = 1 << 14;
const WORK_PER_REPORT: u64 = 200 * MILLISECOND;

#[derive(Clone)]
enum Entry {
    Branch(Task),
    /// Each as the options that it takes.
    Untested(Vec<Vec<u32>>),
    Solved(Disassembly),
}

/// What one entry's turn came to.
#[derive(Default)]
struct Turn {
    entries: Vec<Entry>,
    census: Census,
    searching: u64,
    testing: u64,
}

/// The assemblies that come apart, each looked for when it is asked for. An error, such as a limit reached, is the
/// last thing that it gives.
pub struct Disassemblies {
    /// `None` if it is proved that there are none.
    pub(crate) assemblies: Option<Assemblies>,
    /// Which solutions are given. With `None` they are only counted.
    distinct: Option<Distinct>,
    entries: VecDeque<Entry>,
    waiting: usize,
    testers: Mutex<Vec<Tester>>,
    pub(crate) census: Census,
    /// The work of the search for assemblies, and all the work.
    pub(crate) searching: u64,
    pub(crate) work: u64,
    reported_at: u64,
    forecast: Forecast,
    stop: Option<Error>,
    run: Run,
}

impl Puzzle {
    /// Tries one assembly of each class, and gives those that come apart by sliding, with their moves. Their order
    /// is the same on every machine. The puzzle must be of cubes or prisms, or of squares or triangles.
    ///
    /// ```
    /// use pavage::{Distinct, Puzzle, Run, Supply};
    ///
    /// let puzzle = Puzzle::builder("3x3x3".parse()?).pieces("soma", Supply::ONCE).build()?;
    /// let mut solutions = puzzle.disassemble(Distinct::Reflection, &Run::new())?;
    /// let first = solutions.next().expect("the Soma cube comes apart")?;
    /// assert_eq!((first.level(), first.moves().len()), (1, 6));
    /// assert_eq!((solutions.by_ref().count(), solutions.tried()), (239, 240));
    /// # Ok::<(), pavage::Error>(())
    /// ```
    pub fn disassemble(&self, distinct: Distinct, run: &Run) -> Result<Disassemblies> {
        Disassemblies::new(self, Some(distinct), run)
    }
}

impl Disassemblies {
    pub(crate) fn new(puzzle: &Puzzle, distinct: Option<Distinct>, run: &Run) -> Result<Self> {
        let assemblies = Assemblies::new(puzzle, run)?;
        let entries = assemblies.iter().flat_map(|own| &own.walk.tasks).cloned().map(Entry::Branch).collect();
        let (testers, census, forecast) = Default::default();
        Ok(Self {
            assemblies,
            distinct,
            entries,
            waiting: 0,
            testers,
            census,
            searching: 0,
            work: 0,
            reported_at: 0,
            forecast,
            stop: None,
            run: run.clone(),
        })
    }

    /// How many assemblies have been tried. Once the last solution is given, that is all of them.
    pub fn tried(&self) -> u64 {
        self.census.assemblies.of(self.distinct)
    }

    /// Leaves it with just these solutions to give, and these tasks to do.
    pub(crate) fn restrict_to(&mut self, solutions: Vec<Disassembly>, tasks: Vec<Task>) {
        self.waiting = solutions.len();
        self.entries = solutions.into_iter().map(Entry::Solved).chain(tasks.into_iter().map(Entry::Branch)).collect();
    }

    /// What is left to do. An assembly is the task that takes all its options, which no further option fits.
    pub(crate) fn tasks(&self) -> Vec<Task> {
        let of_assembly = |options: &Vec<u32>| Task::new(options.iter().copied().map(Step::Take).collect(), 1);
        let tasks = self.entries.iter().flat_map(|entry| match entry {
            Entry::Branch(task) => vec![task.clone()],
            Entry::Untested(assemblies) => assemblies.iter().map(of_assembly).collect(),
            Entry::Solved(_) => Vec::new(),
        });
        tasks.collect()
    }

    /// The solutions that are counted and not yet given.
    pub(crate) fn waiting(&self) -> impl Iterator<Item = &Disassembly> {
        self.entries.iter().filter_map(|entry| if let Entry::Solved(own) = entry { Some(own) } else { None })
    }

    /// The next solution, if it takes no more work.
    pub(crate) fn ready(&mut self) -> Option<Disassembly> {
        match self.entries.pop_front()? {
            Entry::Solved(solution) => {
                self.waiting -= 1;
                Some(solution)
            }
            other => {
                self.entries.push_front(other);
                None
            }
        }
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.entries.is_empty()
    }

    pub(crate) fn tasks_are_done(&self) -> bool {
        self.entries.len() == self.waiting
    }

    /// Ends the work. The solutions that have been found are still given, and then the error.
    pub(crate) fn stop(&mut self, error: Error) {
        self.entries.retain(|entry| matches!(entry, Entry::Solved(_)));
        self.stop = Some(error);
    }

    /// One round. After an error, each entry has either had its whole turn or is as it was.
    pub(crate) fn advance(&mut self) -> Result<()> {
        self.run.check()?;
        let threads = self.run.thread_count();
        let is_alone = threads == 1 || self.work < MILLISECOND || self.waiting > MOST_WAITING;
        let (mut front, mut wanted) = (Vec::new(), if is_alone { 1 } else { ENTRIES_PER_THREAD * threads });
        while wanted > 0
            && let Some(entry) = self.entries.pop_front()
        {
            wanted -= usize::from(!matches!(entry, Entry::Solved(_)));
            front.push(entry);
        }
        let budget = (self.work / 16).clamp(SHORTEST_TURN, LONGEST_TURN);
        let turn = |entry: &Entry| self.turn(entry, budget);
        let turns = match is_alone {
            true => Ok(front.iter().map(turn).collect::<Vec<_>>()),
            false => self.run.parallel(|| Ok(front.par_iter().with_max_len(1).map(turn).collect())),
        };
        let (mut turns, mut outcome) = turns.map_or_else(|error| (Vec::new(), Err(error)), |turns| (turns, Ok(())));
        for entry in front.into_iter().rev() {
            match turns.pop().unwrap_or(Ok(None)) {
                Ok(Some(Turn { entries, census, searching, testing })) => {
                    self.census.add(&census);
                    (self.searching, self.work) = (self.searching + searching, self.work + searching + testing);
                    self.waiting += entries.iter().filter(|own| matches!(own, Entry::Solved(_))).count();
                    entries.into_iter().rev().for_each(|own| self.entries.push_front(own));
                }
                unchanged => {
                    outcome = unchanged.map(drop).and(outcome);
                    self.entries.push_front(entry);
                }
            }
        }
        outcome.and_then(|()| self.report())
    }

    /// `None` for a solution, which only waits.
    fn turn(&self, entry: &Entry, budget: u64) -> Result<Option<Turn>> {
        let (mut turn, Some(assemblies)) = (Turn::default(), &self.assemblies) else { return Ok(None) };
        let (untested, branches) = match entry {
            Entry::Solved(_) => return Ok(None),
            Entry::Untested(untested) => (untested.clone(), Vec::new()),
            Entry::Branch(task) => {
                // Testing an assembly takes far longer than finding the next.
                let progress = task.advance(&*assemblies.walk.search, (budget / 4).max(task.retracing()), true);
                turn.searching = progress.work;
                (progress.solutions, progress.rest)
            }
        };
        let testers = || self.testers.lock().expect("no holder panics");
        let mut tester = testers().pop().unwrap_or_else(|| assemblies.tester(self.run.thread_count()));
        let (start, mut untested) = (tester.work(), untested.into_iter());
        while tester.work() - start < budget
            && let Some(options) = untested.next()
        {
            let solutions = tester.test(assemblies, &options, self.distinct, &mut turn.census, &self.run)?;
            turn.entries.extend(solutions.into_iter().map(Entry::Solved));
        }
        turn.testing = tester.work() - start;
        testers().push(tester);
        // In several entries, so that other threads can take their share.
        let shares = untested.as_slice().chunks(untested.len().div_ceil(ENTRIES_PER_THREAD).max(1));
        turn.entries.extend(shares.map(|share| Entry::Untested(share.to_vec())));
        turn.entries.extend(branches.into_iter().map(Entry::Branch));
        Ok(Some(turn))
    }

    /// The share of the search that is done stands for the share of the testing.
    fn report(&mut self) -> Result<()> {
        let Some(assemblies) = &self.assemblies else { return Ok(()) };
        if !self.run.wants_progress() || self.work - self.reported_at < WORK_PER_REPORT {
            return Ok(());
        }
        self.reported_at = self.work;
        let branch = |entry: &Entry| if let Entry::Branch(task) = entry { Some(task.clone()) } else { None };
        let (branches, search) = (Vec::from_iter(self.entries.iter().filter_map(branch)), &assemblies.walk.search);
        self.forecast.report(&**search, &branches, self.searching.max(1), &self.run)
    }

    /// Works until it has done all, has over `most` classes of solutions, or has spent `budget`.
    pub(crate) fn advance_within(&mut self, most: u64, budget: u64) -> Result<()> {
        let found = |census: &Census| census.solutions.of(Some(Distinct::Reflection));
        while !self.tasks_are_done() && found(&self.census) <= most && self.work < budget {
            self.advance()?;
        }
        Ok(())
    }

    /// Does all the work.
    pub(crate) fn into_census(mut self) -> Result<Census> {
        self.by_ref().try_for_each(|solution| solution.map(drop)).map(|()| self.census)
    }
}

impl Iterator for Disassemblies {
    type Item = Result<Disassembly>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(solution) = self.ready() {
                return Some(Ok(solution));
            }
            if self.is_finished() {
                return self.stop.take().map(Err);
            }
            self.advance().unwrap_or_else(|error| self.stop(error));
        }
    }
}
