//! The job of counting a puzzle or an exact cover problem.

use std::cell::OnceCell;

use super::file::Reader;
use super::ledger::Ledger;
use super::names::Names;
use super::part::{Share, Shares};
use super::{fingerprint, saved, split};
use crate::plan::{Counting, Prepared, Shortcut, Subject, Trial};
use crate::{ErrorKind, ExactCover, Puzzle, Result, Run, UBig};

/// The term of all solutions, which is the only one that is split among shards.
const ALL: &str = "all";

pub(super) fn of_exact_cover(problem: &ExactCover, ledger: &mut Ledger, run: &Run) -> Result<Shares> {
    let subject = Subject::of_exact_cover(problem);
    let sum = ledger.term(ALL, |ledger, saved| count(&subject, Names::Cover(problem), (ALL, saved), ledger, run))?;
    Ok(Shares { count: Share { sum, divisor: 1 }, distinct: None })
}

pub(super) fn of_puzzle(puzzle: &Puzzle, distinct: bool, ledger: &mut Ledger, run: &Run) -> Result<Shares> {
    let (prepared, shard) = (OnceCell::new(), ledger.shard);
    let prepared = || prepared.get_or_init(|| Prepared::new(puzzle, run)).as_ref().map_err(Clone::clone);
    let shortcut = Shortcut::of(puzzle, run)?;
    let is_refuted = matches!(shortcut, Some(Shortcut::Refuted));
    let all = ledger.term(ALL, |ledger, saved| match shortcut.filter(|_| saved.is_none()) {
        Some(shortcut) => {
            ledger.set_split(None, run);
            if shard.is_first() { shortcut.count(run) } else { Ok(UBig::ZERO) }
        }
        None => {
            let prepared = prepared()?;
            count(&prepared.subject(), Names::Puzzle(&prepared.placements, puzzle.grid()), (ALL, saved), ledger, run)
        }
    })?;
    let count = Share { sum: all, divisor: 1 };
    if !distinct || is_refuted || (shard.count == 1 && count.sum.is_zero()) {
        return Ok(Shares { distinct: distinct.then(|| [count.clone(), count.clone()]), count });
    }

    let (prepared, symmetries) = (prepared()?, puzzle.symmetries());
    let whole = Names::Puzzle(&prepared.placements, puzzle.grid());
    let sums = prepared.burnside(&count.sum, run, |nth, permutation| {
        if !shard.is_first() {
            return Ok(UBig::ZERO);
        }
        let term = format!("fixed by {}", fingerprint::of_symmetry(puzzle, &symmetries[nth]));
        ledger.term(&term, |ledger, saved| {
            let quotient = permutation.quotient(prepared.cover());
            let names = Names::Fixed(&whole, permutation, &quotient);
            self::count(&Subject::plain(&quotient.cover), names, (&term, saved), ledger, &run.aside())
        })
    })?;
    Ok(Shares { count, distinct: Some(sums.map(|(sum, divisor)| Share { sum, divisor })) })
}

/// Counts one term, from where its saved lines left off if it has any.
fn count(
    subject: &Subject<'_>,
    names: Names<'_>,
    (term, saved): (&str, Option<Reader>),
    ledger: &mut Ledger,
    run: &Run,
) -> Result<UBig> {
    let cover = &subject.cover;
    let mut counting = match saved {
        Some(lines) => saved::read(lines, cover, names, run).map_err(|error| ledger.blame(error))?,
        None if term == ALL && ledger.shard.count > 1 => begin_shard(subject, ledger, run)?,
        None => subject.begin(Trial::Brief { shards: 1 }, run)?,
    };
    ledger.begin_work();
    loop {
        let outcome = counting.advance(ledger.round(), run);
        if let Counting::Done(count) = counting {
            return Ok(count);
        }
        if ledger.is_due() || (outcome.is_err() && ledger.keeps_a_file()) {
            if let Counting::Frontier(frontier) = &mut counting {
                // Merging equal states takes far less time than it saves in writing, even when the run has been
                // stopped. It only shortens the file, so it does not matter if it runs out of memory.
                let _ = frontier.compact(&Run::new().threads(run.thread_count()).memory_limit(run.memory_allowed()));
            }
            ledger.save(Some(term), |out| match &counting {
                Counting::Search(searching) => saved::write_search(&searching.tally, names, out),
                Counting::Frontier(frontier) => saved::write_frontier(frontier, cover, names, out),
                Counting::Done(_) => unreachable!("a finished count has returned"),
            })?;
        }
        match outcome {
            Err(stop) if stop.kind() == ErrorKind::MemoryLimit && matches!(counting, Counting::Frontier(_)) => {
                counting = subject.take_over(stop, run)?;
            }
            outcome => outcome?,
        }
    }
}

fn begin_shard(subject: &Subject<'_>, ledger: &mut Ledger, run: &Run) -> Result<Counting> {
    let shard = ledger.shard;
    match subject.begin(Trial::Brief { shards: shard.count }, run)? {
        Counting::Search(mut searching) => {
            let (whole, likely_work) = (std::mem::take(&mut searching.tally), searching.likely_work);
            let (tally, split) = split::deal(&subject.cover, &*searching.search, whole, likely_work, shard, run)?;
            searching.tally = tally;
            ledger.set_split(Some(split), run);
            Ok(Counting::Search(searching))
        }
        whole => {
            ledger.set_split(None, run);
            Ok(if shard.is_first() { whole } else { Counting::Done(UBig::ZERO) })
        }
    }
}
