//! The job of taking a puzzle's assemblies apart, to list those that come apart or only to count them.

use serde::{Deserialize, Serialize};

use super::file::{Reader, damaged};
use super::findings::{Findings, Stored};
use super::fingerprint::{self, Fingerprint};
use super::ledger::Ledger;
use super::names::Names;
use super::part::{Share, Shares};
use super::saved::{self, Saved};
use super::split::Split;
use super::{Countable, Job, Part, split};
use crate::engines::search::Tally;
use crate::formats::{self, Problem, ReadOptions};
use crate::plan::{Census, Disassemblies};
use crate::{Disassembly, Distinct, Error, Puzzle, Result, Run, UBig, json};

const TERM: &str = "assemblies taken apart";
const BYTES_PER_CELL: u64 = 64;

/// The second line of a checkpoint. The solutions follow, one to a line, and then the search.
#[derive(Serialize, Deserialize)]
struct Progress {
    /// Of the tree, which decides the member that stands for each class.
    tree: String,
    census: Census,
    solutions: usize,
}

/// The disassemblies of one shard, which are saved to its checkpoint as they go.
pub(crate) struct Saving {
    pub(crate) found: Disassemblies,
    tree: String,
    /// The solutions that have been given, if a checkpoint or a part needs them.
    given: Option<Vec<Stored>>,
    cells: u64,
    run: Run,
}

impl Saving {
    fn begin(
        puzzle: &Puzzle,
        distinct: Option<Distinct>,
        saved: Option<Reader>,
        ledger: &mut Ledger,
        run: &Run,
    ) -> Result<Self> {
        let (mut found, mut tree) = (Disassemblies::new(puzzle, distinct, run)?, Fingerprint::default());
        if let Some(assemblies) = &found.assemblies {
            tree.cover(&assemblies.cover);
            tree.numbers(assemblies.first.iter().copied());
            assemblies.walk.tasks.iter().for_each(|task| tree.numbers(task.path().into_iter().flat_map(split::code)));
        }
        let tree = tree.finish();
        match (saved, &found.assemblies) {
            (Some(lines), _) => resume(&mut found, lines, &tree, puzzle, run).map_err(|error| ledger.blame(error))?,
            (None, Some(own)) if ledger.shard.count > 1 => {
                let (whole, search) = (Tally::new(found.tasks()), &*own.walk.search);
                let (share, split) = split::deal(&own.cover, search, whole, own.likely_work, ledger.shard, true, run)?;
                ledger.set_split(Some(Split { common: Fingerprint::of((&split.common, &tree)), ..split }), run);
                found.restrict_to(Vec::new(), share.pending);
            }
            (None, _) => {}
        }
        if !found.tasks_are_done() {
            ledger.begin_work();
        }
        let given = (ledger.keeps_a_file() || ledger.shard.count > 1).then(Vec::new);
        Ok(Self { found, tree, given, cells: puzzle.board.area() as u64, run: run.clone() })
    }

    /// As [`Disassemblies::next`]. It saves at intervals, before a stop, and at the end.
    fn next(&mut self, ledger: &mut Ledger) -> Option<Result<Disassembly>> {
        while !self.found.is_finished() {
            if let Some(solution) = self.found.ready() {
                self.given.iter_mut().for_each(|given| given.push(Stored::of(&solution)));
                return Some(Ok(solution));
            }
            let bytes = self.given.as_ref().map_or(0, Vec::len) as u64 * self.cells * BYTES_PER_CELL;
            let outcome = self.run.check_memory(bytes, message!("keeping the solutions"));
            let outcome = outcome.and_then(|()| self.found.advance());
            let is_over = outcome.is_err() || self.found.tasks_are_done();
            let saved = if is_over || ledger.is_due() { self.save(ledger) } else { Ok(()) };
            self.run.set_unsaved_work(ledger.keeps_a_file() && !is_over);
            saved.and(outcome).unwrap_or_else(|error| self.found.stop(error));
        }
        self.found.next()
    }

    fn save(&self, ledger: &mut Ledger) -> Result<()> {
        ledger.save(Some(TERM), |out| {
            let (given, waiting) = (self.given.iter().flatten(), || self.found.waiting());
            let solutions = given.clone().count() + waiting().count();
            out.line(&Progress { tree: self.tree.clone(), census: self.found.census, solutions })?;
            given.into_iter().try_for_each(|solution| out.line(solution))?;
            waiting().try_for_each(|solution| out.line(&Stored::of(solution)))?;
            saved::write_search(&Tally::new(self.found.tasks()), self.found.searching, Names::Numbered, out)
        })
    }
}

fn resume(found: &mut Disassemblies, mut lines: Reader, tree: &str, puzzle: &Puzzle, run: &Run) -> Result<()> {
    let unsound = || damaged(message!("it does not hold the assemblies of this puzzle"));
    let progress: Progress = lines.next().ok_or_else(unsound)??;
    let Some(assemblies) = found.assemblies.as_ref().filter(|_| progress.tree == tree) else {
        return Err(Error::input(message!(
            "another engine or release made the checkpoint, and searched in another order"
        ))
        .with_help(message!("finish the work with that one, or move the file away to start afresh")));
    };
    let solution = |_| lines.next::<Stored>().ok_or_else(unsound)??.read(puzzle).ok_or_else(unsound);
    let solutions = (0..progress.solutions).map(solution).collect::<Result<_>>()?;
    let Saved::Search(tally) = saved::read(lines, &assemblies.cover, Names::Numbered, run)? else {
        return Err(unsound());
    };
    (found.census, found.searching) = (progress.census, tally.work);
    found.restrict_to(solutions, tally.pending);
    Ok(())
}

/// This shard's share of the tilings that come apart.
pub(super) fn count(puzzle: &Puzzle, distinct: bool, ledger: &mut Ledger, run: &Run) -> Result<Shares> {
    let counts = ledger.list(TERM, |ledger, saved| {
        let mut saving = Saving::begin(puzzle, None, saved, ledger, run)?;
        saving.next(ledger).transpose()?;
        Ok(saving.found.census.solutions.0.map(UBig::from).into())
    })?;
    let share = |nth: usize| Share { sum: counts.get(nth).cloned().unwrap_or_default(), divisor: 1 };
    Ok(Shares { count: share(0), distinct: distinct.then(|| [share(1), share(2)]) })
}

/// A list of solutions with its checkpoint, if it has one.
pub(crate) struct Listing {
    pub(crate) saving: Saving,
    ledger: Ledger,
    problem: String,
}

impl Job<'_> {
    /// Of a puzzle.
    pub(crate) fn disassemble(&self, distinct: Distinct, run: &Run) -> Result<Listing> {
        let Countable::Puzzle(puzzle) = self.subject else { unreachable!("only a puzzle has pieces to slide") };
        puzzle.check_disassembly()?;
        let statement = fingerprint::of_problem((&puzzle.with_buildable()).into(), false, run)?;
        let groups = Vec::from_iter(puzzle.pieces.iter().map(|piece| &piece.groups));
        let problem = Fingerprint::of((statement, "disassemble", distinct.to_string(), groups));
        let mut ledger = Ledger::open(self, problem.clone(), run)?;
        let saving = Saving::begin(puzzle, Some(distinct), ledger.lines_of(TERM), &mut ledger, run)?;
        Ok(Listing { saving, ledger, problem })
    }

    /// The same, done to its end for [`merge`](super::merge).
    pub(crate) fn disassemble_shard(&self, distinct: Distinct, run: &Run) -> Result<Part> {
        let Countable::Puzzle(puzzle) = self.subject else { unreachable!("only a puzzle has pieces to slide") };
        let (text, mut listing) = (formats::to_toml(puzzle)?, self.disassemble(distinct, run)?);
        listing.saving.given.get_or_insert_default();
        listing.try_for_each(|solution| solution.map(drop))?;
        let Listing { saving: Saving { found, given, .. }, ledger, problem } = listing;
        let findings = Findings { puzzle: text, assemblies: found.tried(), solutions: given.unwrap_or_default() };
        let shares = Shares { count: Share { sum: findings.solutions.len().into(), divisor: 1 }, distinct: None };
        Ok(Part::new(self, problem, ledger.split(), (shares, Vec::new()), json::rules(puzzle)).with(findings))
    }
}

impl Iterator for Listing {
    type Item = Result<Disassembly>;

    fn next(&mut self) -> Option<Self::Item> {
        self.saving.next(&mut self.ledger)
    }
}

/// If these parts, which [`merge`](super::merge) accepts, are of `disassemble`: the puzzle, the number of its
/// assemblies, and the solutions of each shard in turn.
pub(crate) fn merged_solutions(parts: &[Part], run: &Run) -> Result<Option<(Puzzle, u64, Vec<Disassembly>)>> {
    let mut parts = Vec::from_iter(parts);
    parts.sort_by_key(|part| part.shard.index);
    let findings = Vec::from_iter(parts.iter().flat_map(|part| &part.content.disassembled));
    let Some(first) = findings.first() else { return Ok(None) };
    let unsound = || Error::input(message!("the parts hold solutions that are not of their puzzle"));
    let Problem::Puzzle(builder) = formats::read(first.puzzle.as_bytes(), &ReadOptions::default(), run)? else {
        return Err(unsound());
    };
    let puzzle = builder.build()?;
    puzzle.check_disassembly()?;
    let solutions = findings.iter().flat_map(|own| &own.solutions).map(|own| own.read(&puzzle).ok_or_else(unsound));
    let solutions = solutions.collect::<Result<_>>()?;
    Ok(Some((puzzle, findings.iter().fold(0, |sum, own| sum.saturating_add(own.assemblies)), solutions)))
}
