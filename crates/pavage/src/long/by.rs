//! The job of a count that is split by how many of some pieces a tiling uses.
//!
//! The dense engine has every number modulo each prime, and those are dealt to the shards. Where the frontier leads, one sweep has every number. Otherwise each number is a count of its own, and the numbers
//! are dealt to the shards in turn.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::file::Reader;
use super::ledger::Ledger;
use super::names::Names;
use super::part::{Share, Shares};
use super::split::Split;
use super::{covers, dense, fingerprint, saved};
use crate::cover::{Cover, Item};
use crate::engines::cuts::Cuts;
use crate::engines::dense::{self as engine, Counting, Dense, Precision};
use crate::engines::frontier::{Frontier, KeyedCover};
use crate::plan::{BRIEF, Method, Prepared, Problem, Shortcut};
use crate::{Counts, Puzzle, Result, Run, UBig};

/// This shard's shares of the whole, and of each number of which it has found a tiling.
pub(super) fn of_puzzle(
    puzzle: &Puzzle,
    is_counted: &[bool],
    distinct: bool,
    ledger: &mut Ledger,
    run: &Run,
) -> Result<(Shares, Vec<(usize, Shares)>)> {
    let placed = puzzle.placed.iter().filter(|placement| is_counted[placement.piece]).count();
    if let Some(number) = puzzle.only_number_of(is_counted) {
        let shares = covers::of_puzzle(puzzle, distinct, ledger, run)?;
        return Ok((shares.clone(), vec![(placed + number, shares)]));
    }
    let counts = match Shortcut::of(puzzle, run)? {
        Some(Shortcut::Refuted) => Vec::new(),
        Some(Shortcut::Cuts(cuts)) if !is_counted.contains(&false) => {
            ledger.set_split(None, run);
            if ledger.shard.is_first() { by_cuts(puzzle, &cuts, distinct, ledger, run)? } else { Vec::new() }
        }
        _ => counts(puzzle, is_counted, distinct, ledger, run)?,
    };
    let shares = |counts: &[Counts]| {
        let share = |which: fn(&Counts) -> &UBig| Share { sum: counts.iter().map(which).sum(), divisor: 1 };
        let classes = distinct.then(|| [share(|own| &own.rotation), share(|own| &own.reflection)]);
        Shares { count: share(|own| &own.all), distinct: classes }
    };
    let numbers = (placed..).zip(counts.chunks(1).map(shares)).filter(|(_, own)| !own.count.sum.is_zero());
    Ok((shares(&counts), numbers.collect()))
}

/// It is saved only once it is done, as the three counts of each number in turn.
fn by_cuts(puzzle: &Puzzle, cuts: &Cuts, distinct: bool, ledger: &mut Ledger, run: &Run) -> Result<Vec<Counts>> {
    let list = ledger.list(if distinct { "cuts, with classes" } else { "cuts" }, |_, _| {
        let counts = puzzle.counts_of_cuts(cuts, true, distinct, run)?.into_iter();
        Ok(counts.flat_map(|Counts { all, rotation, reflection }| [all, rotation, reflection]).collect())
    })?;
    let counts = |[all, rotation, reflection]: [UBig; 3]| Counts { all, rotation, reflection };
    Ok(list.as_chunks().0.iter().cloned().map(counts).collect())
}

/// For each number beside the placed pieces. The shard that counts a number also finds its classes.
fn counts(puzzle: &Puzzle, is_counted: &[bool], distinct: bool, ledger: &mut Ledger, run: &Run) -> Result<Vec<Counts>> {
    let (prepared, shard) = (Prepared::new(puzzle, run)?, ledger.shard);
    let whole = Names::Puzzle(&prepared.placements, puzzle.grid());
    let symmetries = if distinct { puzzle.symmetries() } else { Vec::new() };
    let mut own_numbers = Vec::new();
    prepared.counts_by(is_counted, distinct, run, |fixed_by, problem, uses, run| {
        if let Some((nth, permutation, quotient)) = fixed_by {
            let name = &format!("fixed by {}", fingerprint::of_symmetry(puzzle, &symmetries[nth]));
            let term = Term { name, problem, uses, names: Names::Fixed(&whole, permutation, quotient) };
            if let Some(dense) = term.dense(is_counted, ledger, run)? {
                return term.by_residues(Counting::new(dense, Precision::Exact), ledger, run);
            }
            return match term.frontier(ledger, run)? {
                Some(keyed) => term.in_one_sweep(&keyed, ledger, run),
                None => term.one_by_one(&own_numbers, ledger, run),
            };
        }
        let term = Term { name: "all", problem, uses, names: whole };
        if let Some(dense) = term.dense(is_counted, ledger, run)? {
            // The classes of a number are whole only for its whole count.
            if shard.count > 1 && !distinct {
                return term.by_residues(dense::deal(dense, ledger, run), ledger, run);
            }
            ledger.set_split(None, run);
            let counting = shard.is_first().then(|| Counting::new(dense, Precision::Exact));
            let counts = counting.map_or(Ok(Vec::new()), |counting| term.by_residues(counting, ledger, run))?;
            own_numbers.extend(occurring(&counts));
            return Ok(counts);
        }
        let frontier = term.frontier(ledger, run)?;
        ledger.set_split(frontier.is_none().then(|| Split::without_teams("the numbers are dealt in turn")), run);
        let counts = match frontier {
            Some(keyed) if shard.is_first() => term.in_one_sweep(&keyed, ledger, run)?,
            Some(_) => Vec::new(),
            None => {
                let dealt = numbers_by_area(puzzle, is_counted).filter(|number| number % shard.count == shard.index);
                term.one_by_one(&Vec::from_iter(dealt), ledger, run)?
            }
        };
        own_numbers.extend(occurring(&counts));
        Ok(counts)
    })
}

fn occurring(counts: &[UBig]) -> impl Iterator<Item = usize> {
    (0..counts.len()).filter(|&number| !counts[number].is_zero())
}

/// Every tiling has one of these numbers of the counted pieces, beside the placed ones.
fn numbers_by_area(puzzle: &Puzzle, is_counted: &[bool]) -> RangeInclusive<usize> {
    let rest = puzzle.remainder();
    let (mut least, mut most, mut room) = (0, 0, 0);
    let pieces = rest.pieces.iter().zip(rest.supplies_by_area().unwrap_or_default()).zip(is_counted);
    for ((piece, supply), _) in pieces.filter(|&(_, &is_counted)| is_counted) {
        let fitting = rest.board.area() / piece.size();
        least += supply.least as usize;
        most += supply.most.map_or(fitting, |most| fitting.min(most as usize));
        room = room.max(fitting);
    }
    least..=most.min(room).min(puzzle.total.most.map_or(usize::MAX, |most| most as usize))
}

/// All solutions, or those that a symmetry fixes.
struct Term<'a> {
    name: &'a str,
    problem: Problem<'a>,
    /// How many of the counted pieces each option has.
    uses: &'a [u32],
    names: Names<'a>,
}

impl Term<'_> {
    /// The number of the item that counts, in a cover that has it.
    fn counter(&self) -> u32 {
        self.problem.cover().first_local_item() as u32
    }

    fn swept_name(&self) -> String {
        format!("{}, with each number", self.name)
    }

    /// A share of the residues is not the count, so the two are never saved under one name.
    fn dense_name(&self, is_share: bool) -> String {
        format!(
            "{}, with each number, {}",
            self.name,
            if is_share { "a share of the residues" } else { "from residues" }
        )
    }

    /// The dense engine's layout, if that has begun or looks the quickest. Every shard chooses alike.
    fn dense(&self, is_counted: &[bool], ledger: &Ledger, run: &Run) -> Result<Option<Dense>> {
        let split = engine::Split::ByPieces(is_counted);
        match [false, true].into_iter().any(|is_share| ledger.has_begun(&self.dense_name(is_share))) {
            true => Ok(self.problem.dense(split).ok()),
            false if ledger.has_begun(&self.swept_name()) => Ok(None),
            false => self.problem.dense_if_quickest(split, run),
        }
    }

    fn by_residues(&self, counting: Counting, ledger: &mut Ledger, run: &Run) -> Result<Vec<UBig>> {
        let name = self.dense_name(counting.is_share());
        dense::work_through(counting, &name, ledger, run)
    }

    /// The cover laid out for one sweep, if that has begun or looks quicker than a search. Every shard chooses alike.
    fn frontier(&self, ledger: &Ledger, run: &Run) -> Result<Option<Arc<KeyedCover>>> {
        let leader = || self.problem.leader(ledger.shard.count, BRIEF, &run.unobserved());
        if !ledger.has_begun(&self.swept_name()) && !matches!(leader()?, Method::Frontier(_)) {
            return Ok(None);
        }
        let (cover, counter) = self.problem.cover().with_tally(self.uses);
        Ok(KeyedCover::tallying(&Arc::new(cover), Some(counter), run)?.ok().map(Arc::new))
    }

    fn in_one_sweep(&self, keyed: &Arc<KeyedCover>, ledger: &mut Ledger, run: &Run) -> Result<Vec<UBig>> {
        let (name, counter, cover) = (&self.swept_name(), self.counter(), keyed.cover());
        let names = Names::Counting(&self.names, counter);
        ledger.list(name, |ledger, saved: Option<Reader>| {
            let resumed = saved.map(|lines| saved::read_tallying(lines, cover, names, counter, run)).transpose();
            let mut frontier = resumed.map_err(|error| ledger.blame(error))?.unwrap_or_else(|| Frontier::new(keyed));
            ledger.begin_work();
            loop {
                if let Some(counts) = frontier.totals(counter) {
                    return Ok(counts);
                }
                let outcome = frontier.step(run);
                if ledger.is_due() || (outcome.is_err() && ledger.keeps_a_file()) {
                    covers::save_frontier(&mut frontier, cover, names, name, ledger)?;
                }
                outcome?;
                run.progress(frontier.progress());
            }
        })
    }

    /// The count of each of these ascending numbers, and 0 for the others.
    fn one_by_one(&self, numbers: &[usize], ledger: &mut Ledger, run: &Run) -> Result<Vec<UBig>> {
        let (mut counts, names) = (Vec::new(), Names::Counting(&self.names, self.counter()));
        for &number in numbers {
            let name = &format!("{}, with {number}", self.name);
            counts.resize(number, UBig::ZERO);
            counts.push(ledger.term(name, |ledger, saved| {
                let bounds = Item { least: number as u32, most: number as u32 };
                let cover: Arc<Cover> = self.problem.cover().with_counter(self.uses, bounds).0.into();
                covers::count(Problem::Cover(&cover, &[]), names, (name, saved), ledger, run)
            })?);
        }
        Ok(counts)
    }
}
