//! The job of counting a puzzle or an exact cover problem.

use std::cell::OnceCell;
use std::sync::Arc;

use super::file::Reader;
use super::fingerprint::{self, Fingerprint};
use super::ledger::Ledger;
use super::names::Names;
use super::part::{Share, Shares};
use super::saved::{self, Saved};
use super::{dense, split};
use crate::cover::{Cover, Part};
use crate::engines::dense::{Counting, Precision, Split};
use crate::engines::frontier::Frontier;
use crate::engines::search::Tally;
use crate::plan::{
    BRIEF, DenseMethod, FixedBy, FrontierMethod, Goal, Method, Parts, Portfolio, Prepared, Problem, Searching,
    Shortcut, Subject,
};
use crate::{ExactCover, Puzzle, Result, Run, UBig};

/// The term of all solutions, which is the only one that is split among shards.
const ALL: &str = "all";

pub(super) fn of_exact_cover(problem: &ExactCover, ledger: &mut Ledger, run: &Run) -> Result<Shares> {
    let names = Names::Cover(problem);
    let sum =
        problem.as_problem(|own| ledger.term(ALL, |ledger, saved| count(own, names, (ALL, saved), ledger, run)))?;
    Ok(Shares { count: Share { sum, divisor: 1 }, distinct: None })
}

pub(super) fn of_puzzle(puzzle: &Puzzle, distinct: bool, ledger: &mut Ledger, run: &Run) -> Result<Shares> {
    if puzzle.must_come_apart() {
        return super::burrs::count(puzzle, distinct, ledger, run);
    }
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
            puzzle.note_missed_skyline(run);
            let prepared = prepared()?;
            count(
                Problem::Puzzle(prepared),
                Names::Puzzle(&prepared.placements, puzzle.grid()),
                (ALL, saved),
                ledger,
                run,
            )
        }
    })?;
    let count = Share { sum: all, divisor: 1 };
    if !distinct || is_refuted || (shard.count == 1 && count.sum.is_zero()) {
        return Ok(Shares { distinct: distinct.then(|| [count.clone(), count.clone()]), count });
    }

    let (prepared, symmetries) = (prepared()?, puzzle.symmetries());
    let whole = Names::Puzzle(&prepared.placements, puzzle.grid());
    let fixed = |(nth, permutation, quotient): FixedBy<'_>| {
        if !shard.is_first() {
            return Ok(Vec::new());
        }
        let term = format!("fixed by {}", fingerprint::of_symmetry(puzzle, &symmetries[nth]));
        let (problem, names) = (Problem::Fixed(prepared, nth, quotient), Names::Fixed(&whole, permutation, quotient));
        Ok(vec![ledger.term(&term, |ledger, saved| self::count(problem, names, (&term, saved), ledger, &run.aside()))?])
    };
    let sums = prepared.burnside(vec![count.sum.clone()], |_| true, run, fixed)?;
    let share = |which: usize| Share { sum: sums.sums[0][which].clone(), divisor: sums.orders[which] };
    Ok(Shares { count, distinct: Some([0, 1].map(share)) })
}

/// Counts one term, from where its saved lines left off if it has any.
///
/// Saved lines and shards are in terms of the whole cover, which every release states alike. Only where that
/// falls into independent parts is each a term of its own, named by its fingerprint.
pub(super) fn count<'a>(
    problem: Problem<'a>,
    names: Names<'_>,
    (term, saved): (&str, Option<Reader>),
    ledger: &mut Ledger,
    run: &Run,
) -> Result<UBig> {
    let (cover, is_dealt) = (problem.cover(), term == ALL && ledger.shard.count > 1);
    if saved.is_some() {
        let portfolio = resume(problem, names, saved, is_dealt && ledger.is_split(), ledger, run)?;
        return work_through(portfolio, cover, names, term, ledger, run);
    }
    let mut parts = Parts::new(problem, Goal::Count, None, run)?;
    if parts.open.is_empty() {
        if is_dealt {
            ledger.set_split(None, run);
        }
        return Ok(if is_dealt && !ledger.shard.is_first() { UBig::ZERO } else { parts.so_far.into_count() });
    }
    if is_dealt {
        let Some(portfolio) = begin_shard(problem, ledger, run)? else { return Ok(UBig::ZERO) };
        return work_through(portfolio, cover, names, term, ledger, run);
    }
    if parts.count == 1 {
        return work_through(resume(problem, names, None, false, ledger, run)?, cover, names, term, ledger, run);
    }
    parts.advance(|next| next.budget < BRIEF, run)?;
    let mut product = parts.so_far.into_count();
    let named = |(subject, begun): (Arc<Subject<'a>>, _)| {
        let (mut fingerprint, first) = (Fingerprint::default(), subject.part.options[0] + 1);
        fingerprint.cover(&subject.cover);
        (format!("{term}, the part from option {first} with {}", fingerprint.finish()), subject, begun)
    };
    let mut open = Vec::from_iter(parts.open.into_iter().map(named));
    open.sort_by_key(|(term, ..)| !ledger.is_under_way(term));
    for (term, subject, begun) in open {
        product *= ledger.term(&term, |ledger, saved| {
            let portfolio = match saved {
                Some(_) => resume_part(&subject, None, Names::Numbered, saved, false, ledger, run)?,
                None => begun,
            };
            work_through(portfolio, &subject.cover, Names::Numbered, &term, ledger, run)
        })?;
        if product.is_zero() {
            break;
        }
    }
    Ok(product)
}

/// The portfolio for the whole of a cover, in which the saved method goes on. What was dealt stays so.
fn resume<'a>(
    problem: Problem<'a>,
    names: Names<'_>,
    saved: Option<Reader>,
    is_dealt: bool,
    ledger: &mut Ledger,
    run: &Run,
) -> Result<Portfolio<'a>> {
    let subject = problem.subject(Part::whole(problem.cover()));
    resume_part(&subject, problem.algebra(Goal::Count, run), names, saved, is_dealt, ledger, run)
}

fn resume_part<'a>(
    subject: &Arc<Subject<'a>>,
    algebra: Option<Method<'a>>,
    names: Names<'_>,
    saved: Option<Reader>,
    is_dealt: bool,
    ledger: &mut Ledger,
    run: &Run,
) -> Result<Portfolio<'a>> {
    let mut methods = Method::all(subject, Goal::Count, run)?;
    methods.extend(algebra);
    let Some(lines) = saved else { return Ok(Portfolio::new(Goal::Count, methods)) };
    match saved::read(lines, &subject.cover, names, run).map_err(|error| ledger.blame(error))? {
        Saved::Search(tally) => {
            methods.retain(|method| !is_dealt && run.forced_engine().is_none() && !matches!(method, Method::Search(_)));
            methods.splice(0..0, Searching::all(subject, Goal::Count, Some(&tally), run));
        }
        Saved::Frontier(frontier) => {
            methods.retain(|method| run.forced_engine().is_none() && !matches!(method, Method::Frontier(_)));
            methods.insert(0, Method::Frontier(Box::new(FrontierMethod::resumed(&subject.cover, *frontier))));
        }
        Saved::Dense(saved, lines) => {
            let dense = subject.dense(Split::None).map_err(|_| ledger.blame(saved::other_method()))?;
            let counting =
                if is_dealt { dense::deal(dense, ledger, run) } else { Counting::new(dense, Precision::Exact) };
            let counting = dense::resume(counting, saved, lines, run).map_err(|error| ledger.blame(error))?;
            methods.retain(|method| !is_dealt && run.forced_engine().is_none() && !matches!(method, Method::Dense(_)));
            methods.insert(0, Method::Dense(Box::new(DenseMethod::resumed(counting))));
        }
    }
    Ok(Portfolio::new(Goal::Count, methods).resumed())
}

fn work_through(
    mut portfolio: Portfolio<'_>,
    cover: &Cover,
    names: Names<'_>,
    term: &str,
    ledger: &mut Ledger,
    run: &Run,
) -> Result<UBig> {
    ledger.begin_work();
    run.progress(0.0);
    let mut residues = None;
    loop {
        let outcome = portfolio.turn(run);
        if let Ok(Some(answer)) = outcome {
            return Ok(answer.into_count());
        }
        let is_due = ledger.is_due() || (outcome.is_err() && ledger.keeps_a_file());
        match portfolio.furthest() {
            Some(Method::Search(own)) if is_due => {
                ledger.save(Some(term), |out| saved::write_search(&own.tally, own.work(), names, out))?;
            }
            Some(Method::Frontier(method)) if is_due => {
                save_frontier(method.frontier.as_mut().expect("it can be saved"), cover, names, term, ledger)?;
            }
            Some(Method::Dense(method)) => {
                let counting = method.counting.as_ref().expect("it can be saved");
                dense::keep(counting, is_due, residues.get_or_insert(counting.residues().len()), term, ledger)?;
            }
            _ => {}
        }
        outcome?;
    }
}

pub(super) fn save_frontier(
    frontier: &mut Frontier,
    cover: &Cover,
    names: Names<'_>,
    term: &str,
    ledger: &mut Ledger,
) -> Result<()> {
    // Merging equal states takes far less time than it saves in writing, even when the run has been stopped. It only
    // shortens the file, so it does not matter if it runs out of time or memory.
    let _ = frontier.compact(&ledger.saving_run());
    ledger.save(Some(term), |out| saved::write_frontier(frontier, cover, names, out))
}

/// Every shard makes the same choice. A search and the dense engine are dealt out; otherwise the first shard does it all.
fn begin_shard<'a>(problem: Problem<'a>, ledger: &mut Ledger, run: &Run) -> Result<Option<Portfolio<'a>>> {
    if let Some(dense) = problem.dense_if_quickest(Split::None, run)? {
        let method = DenseMethod::resumed(dense::deal(dense, ledger, run));
        return Ok(Some(Portfolio::new(Goal::Count, [Method::Dense(Box::new(method))])));
    }
    let shard = ledger.shard;
    let Method::Search(mut searching) = problem.leader(shard.count, BRIEF, run)? else {
        ledger.set_split(None, run);
        return shard.is_first().then(|| resume(problem, Names::Numbered, None, false, ledger, run)).transpose();
    };
    let tree = searching.shortest_tree();
    let (whole, likely_work) = (Tally::new(tree.tasks()), tree.work().or(tree.least_work()).unwrap_or(f64::INFINITY));
    let (tally, split) = split::deal(problem.cover(), &**searching.search(), whole, likely_work, shard, false, run)?;
    ledger.set_split(Some(split), run);
    searching.restrict_to(tally, likely_work / shard.count as f64);
    Ok(Some(Portfolio::new(Goal::Count, [Method::Search(searching)])))
}
