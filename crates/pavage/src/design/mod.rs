//! Searches small changes to a solid's pieces for a design with one solution, of a level as high as can be.
//!
//! The changes are made in an assembly, so every draft has that one, and its level is quick to find. A *try* climbs
//! by that level for a while, and only then counts the solutions of where it has come to. Tries have random streams
//! of their own and budgets of work, so the result depends on the seed and on their number alone.

mod draft;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use self::draft::{Draft, Pattern};
use crate::engines::search::MILLISECOND;
use crate::engines::sliding::{Disassembler, Verdict};
use crate::plan::Disassemblies;
use crate::puzzle::level_of;
use crate::{Disassembly, Distinct, Error, Puzzle, Result, Run};

const TRIES_PER_ROUND: u64 = 8;
/// A climb takes up to 2 to the power of this many steps, each of which changes up to so many cells.
const MOST_DOUBLINGS: u32 = 9;
const MOST_CHANGES: u32 = 3;
/// One step in so many is taken though it loses a level.
const SETBACK_ODDS: u32 = 16;
/// Designs with more solutions than this are all alike.
const MOST_COUNTED: u64 = 1000;
/// The work of counting the first design's solutions, and the least for any later one's, or for one assembly.
const FIRST_COUNT: u64 = 2000 * MILLISECOND;
const LEAST_BUDGET: u64 = 100 * MILLISECOND;

/// The best design that a search has found.
pub(crate) struct Design {
    pub(crate) puzzle: Puzzle,
    /// The assembly that was changed, unless it does not come apart.
    pub(crate) solution: Option<Disassembly>,
    /// Its solutions up to rotation and reflection, unless they were too many or took too long to count.
    pub(crate) count: Option<u64>,
    /// How many cells have changed hands.
    pub(crate) changed: usize,
    pub(crate) tries: u64,
    /// What ended the search, unless that was its last try.
    pub(crate) stop: Option<Error>,
}

#[derive(Clone)]
struct Candidate {
    draft: Draft,
    /// Of the draft itself, unless it is locked.
    level: Option<usize>,
    count: Option<u64>,
}

impl Candidate {
    /// The greatest is the best.
    fn rank(&self) -> impl Ord + use<> {
        (self.level.is_some(), Reverse(self.count.unwrap_or(u64::MAX)), self.level)
    }
}

impl Puzzle {
    /// It makes `most_tries`, or as many as the run has time for. `None` means that there is no assembly to change.
    pub(crate) fn design(&self, seed: u64, most_tries: u64, run: &Run) -> Result<Option<Design>> {
        self.check_design()?;
        let alone = run.aside().threads(1);
        let mut solutions = Disassemblies::new(self, Some(Distinct::Reflection), &alone)?;
        solutions.advance_within(MOST_COUNTED, FIRST_COUNT)?;
        let highest = solutions.waiting().min_by_key(|own| Reverse(own.level())).map(|own| own.tiling.clone());
        let assembly = highest.map_or_else(|| self.without_buildable().solve(&run.aside()), |own| Ok(Some(own)))?;
        let Some(assembly) = assembly else { return Ok(None) };

        let (pattern, budget) = (Pattern::new(self, &assembly), (4 * solutions.work).max(LEAST_BUDGET));
        if !pattern.can_change() {
            return Err(Error::input(message!(
                "no cell may change, as the optional ones all belong to pieces in groups"
            )));
        }
        let search = Search { puzzle: self, pattern, seed, budget, run: alone };
        let level = search.level(&search.pattern.first, &mut Disassembler::new(self, 1))?;
        let count = search.count(&search.pattern.first, MOST_COUNTED)?;
        let mut current = Candidate { draft: search.pattern.first.clone(), level, count };
        let (mut best, mut tries, mut stop) = (search.finished(&current)?, 0, None);
        let time = run.time_left();
        while tries < most_tries && stop.is_none() {
            let round = Vec::from_iter(tries..most_tries.min(tries + TRIES_PER_ROUND));
            let outcomes = run.map(round, |number| search.attempt(number, &current))?;
            // The tries before the first unfinished one count, as they would have with no more asked for.
            let mut made = Vec::new();
            stop = outcomes.into_iter().try_for_each(|outcome| outcome.map(|own| made.push(own))).err();
            tries += made.len() as u64;
            if let Some(leader) = made.into_iter().flatten().max_by_key(Candidate::rank) {
                if leader.rank() > current.rank() {
                    best = search.finished(&leader)?;
                    run.detail(message!("after {tries} tries: {state}", tries, state = best.state()));
                }
                current = leader;
            }
            let spent = time.zip(run.time_left()).map_or(0.0, |(all, left)| 1.0 - left.div_duration_f64(all));
            run.progress(spent.max(tries as f64 / most_tries as f64));
        }
        Ok(Some(Design { tries, stop, ..best }))
    }

    fn check_design(&self) -> Result<()> {
        self.check_disassembly()?;
        if !self.grid().is_solid() {
            return Err(Error::input(message!(
                "flat pieces can always be lifted out, so no change raises their level"
            )));
        }
        self.without_buildable().check_plain().map_err(|option| option.refusal(message!("{$design}")))?;
        match self.placed.is_empty() {
            true => Ok(()),
            false => Err(Error::input(message!("a design can have no placed pieces"))),
        }
    }
}

impl Design {
    /// Its solutions and its level, in a sentence.
    pub(crate) fn state(&self) -> crate::text::Message {
        match (self.solution.as_ref().map(Disassembly::level), self.count) {
            (None, _) => message!("No design that comes apart turned up."),
            (Some(level), Some(1)) => message!("The design has one solution, of level {level}.", level),
            (Some(level), Some(count)) => {
                message!("The design has {count} solutions, one of level {level}.", count, level)
            }
            (Some(level), None) => {
                message!("The design has a solution of level {level}, and may have many others.", level)
            }
        }
    }
}

struct Search<'a> {
    puzzle: &'a Puzzle,
    pattern: Pattern<'a>,
    seed: u64,
    /// For counting one design's solutions, and for one climb.
    budget: u64,
    /// It has one thread, so that its work is the same on every machine.
    run: Run,
}

impl Search<'_> {
    /// A candidate that ranks no lower than `start`, if this try finds one.
    fn attempt(&self, number: u64, start: &Candidate) -> Result<Option<Candidate>> {
        let mut random = ChaCha8Rng::seed_from_u64(self.seed);
        random.set_stream(number);
        let Some((draft, level)) = self.climb(start, &mut random)? else { return Ok(None) };
        if level.is_none() || (start.count == Some(1) && level < start.level) {
            return Ok(start.level.is_none().then_some(Candidate { draft, level, count: start.count }));
        }
        let most = start.count.filter(|_| start.level.is_some()).unwrap_or(MOST_COUNTED);
        let candidate = Candidate { count: self.count(&draft, most)?, draft, level };
        Ok((candidate.rank() >= start.rank()).then_some(candidate))
    }

    /// The last draft of the highest level that a random walk meets, other than its start.
    fn climb(&self, start: &Candidate, random: &mut ChaCha8Rng) -> Result<Option<(Draft, Option<usize>)>> {
        let (mut disassembler, mut highest) = (Disassembler::new(self.puzzle, 1), None::<(Draft, _)>);
        let (mut draft, mut level) = (start.draft.clone(), start.level);
        for _ in 0..1_u32 << random.random_range(1..=MOST_DOUBLINGS) {
            self.run.check()?;
            let mut next = draft.clone();
            (0..random.random_range(1..=MOST_CHANGES)).for_each(|_| _ = self.pattern.change(&mut next, random));
            if next == draft || next == start.draft || disassembler.work > self.budget {
                continue;
            }
            let own = self.level(&next, &mut disassembler)?;
            if highest.as_ref().is_none_or(|&(_, most)| own >= most) {
                highest = Some((next.clone(), own));
            }
            if own >= level || (own.map(|own| own + 1) == level && random.random_ratio(1, SETBACK_ODDS)) {
                (draft, level) = (next, own);
            }
        }
        Ok(highest)
    }

    fn level(&self, draft: &Draft, disassembler: &mut Disassembler) -> Result<Option<usize>> {
        let placements = self.pattern.placements(draft);
        let mut laid = Vec::from_iter(placements.iter().map(|own| disassembler.laid(own.piece, &own.cells)));
        let verdict = disassembler.take_apart(&mut laid, self.budget, &self.run)?;
        Ok(if let Verdict::Apart(moves) = verdict { Some(level_of(&moves)) } else { None })
    }

    /// `None` if the solutions are over `most`, or take too long.
    fn count(&self, draft: &Draft, most: u64) -> Result<Option<u64>> {
        let mut solutions = Disassemblies::new(&self.pattern.puzzle(draft)?.0, None, &self.run)?;
        solutions.advance_within(most, self.budget)?;
        let count = solutions.census.solutions.of(Some(Distinct::Reflection));
        Ok(Some(count).filter(|&count| count <= most && solutions.tasks_are_done()))
    }

    fn finished(&self, candidate: &Candidate) -> Result<Design> {
        let (puzzle, tiling) = self.pattern.puzzle(&candidate.draft)?;
        let budget = if candidate.level.is_some() { u64::MAX } else { 0 };
        // A try has taken it apart within a budget, so this is brief enough to follow a stop.
        let verdict = Disassembler::new(&puzzle, 1).of_tiling(&tiling, budget, &self.run.outlasting(Duration::MAX))?;
        let solution = if let Verdict::Apart(moves) = verdict { Some(Disassembly { tiling, moves }) } else { None };
        let (count, changed) = (candidate.count, self.pattern.distance(&candidate.draft));
        Ok(Design { puzzle, solution, count, changed, tries: 0, stop: None })
    }
}
