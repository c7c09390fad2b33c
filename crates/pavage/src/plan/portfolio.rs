//! The scheduler: every method that applies takes turns, until one has the answer.
//!
//! The budget doubles each round. The method that looks nearest to its end, the *leader*, may spend all of it, and
//! each other one a share of what the leader expects to need. Estimates move the shares but never to zero, so one
//! that is wrong by many orders costs a small factor. All of this is counted in work, and so is the same on every
//! machine and for any threads.

use std::time::Duration;

use rayon::prelude::*;

use super::methods::{Answer, Goal, Method, Outlook, Step};
use super::shares::{FEASIBLE, LEAST_SHARE, LONGEST_TURN, LUCKY_SHARE, TIED_SHARE};
use crate::engines::search::MILLISECOND;
use crate::host::Instant;
use crate::{Error, ErrorKind, Result, Run};

const FIRST_BUDGET: u64 = MILLISECOND / 4;
const TURNS_PER_ROUND: u64 = 4;
/// A method that looks long has a quarter of its share once it holds this much, as waiting does not free memory.
const SPARE_BYTES: f64 = (64 << 20) as f64;

/// A method, and what it has had so far.
pub(crate) struct Entry<'a> {
    pub(crate) method: Method<'a>,
    pub(crate) outlook: Outlook,
    /// Its work in this run, and the time that took.
    pub(super) spent: u64,
    pub(super) busy: Duration,
    /// Why it ran out of memory. It gets no more turns.
    pub(super) shortage: Option<Error>,
}

pub(crate) struct Portfolio<'a> {
    /// The first to answer wins, so their order matters.
    pub(super) entries: Vec<Entry<'a>>,
    pub(super) goal: Goal,
    pub(crate) budget: u64,
    /// The leader's expected work counts as at most this many budgets, which bounds what the others get early on.
    foresight: f64,
    reported_at: u64,
}

impl<'a> Portfolio<'a> {
    pub(crate) fn new(goal: Goal, methods: impl IntoIterator<Item = Method<'a>>) -> Self {
        let foresight = if goal.is_count() { 0.5 / LEAST_SHARE } else { 1.0 / LUCKY_SHARE };
        let mut portfolio = Self { entries: Vec::new(), goal, budget: FIRST_BUDGET, foresight, reported_at: 0 };
        portfolio.add(methods);
        portfolio
    }

    pub(super) fn add(&mut self, methods: impl IntoIterator<Item = Method<'a>>) {
        let entry = |method: Method<'a>| Entry {
            outlook: method.outlook(),
            method,
            spent: 0,
            busy: Duration::ZERO,
            shortage: None,
        };
        self.entries.extend(methods.into_iter().map(entry));
    }

    /// For a count that goes on from a checkpoint: the other methods have had their early share.
    pub(crate) fn resumed(self) -> Self {
        Self { foresight: 1.0, ..self }
    }

    /// For methods that are about to join: they start from a small budget, and those that have had more wait.
    pub(crate) fn with_new_budget(self) -> Self {
        Self { budget: FIRST_BUDGET, ..self }
    }

    pub(crate) fn bytes(&self) -> u64 {
        self.running().map(|entry| entry.outlook.bytes).sum()
    }

    pub(super) fn has_seen_a_solution(&self) -> bool {
        self.entries.iter().any(|entry| entry.outlook.has_seen_a_solution)
    }

    fn running(&self) -> impl Iterator<Item = &Entry<'a>> {
        self.entries.iter().filter(|entry| entry.shortage.is_none())
    }

    /// The place of the method with the least work left, of those that can tell.
    pub(crate) fn leader(&self) -> Option<usize> {
        let running = self.entries.iter().enumerate().filter(|(_, entry)| entry.shortage.is_none());
        let telling = running.filter_map(|(nth, entry)| Some((nth, entry.outlook.left?)));
        telling.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(nth, _)| nth)
    }

    /// After an answer, the method that gave it.
    pub(crate) fn into_leader(mut self) -> Method<'a> {
        self.entries.swap_remove(self.leader().unwrap_or(0)).method
    }

    /// The method whose progress a checkpoint should hold: the leader, unless another has done over twice as much.
    pub(crate) fn furthest(&mut self) -> Option<&mut Method<'a>> {
        let leader = self.leader();
        let counting = self.entries.iter_mut().enumerate().filter(|(_, entry)| entry.method.can_save());
        let furthest = counting.max_by_key(|(nth, entry)| entry.outlook.work << u8::from(Some(*nth) == leader));
        furthest.map(|(_, entry)| &mut entry.method)
    }

    /// The most work that each entry may have spent by now.
    fn allowances(&self) -> Vec<u64> {
        let (budget, leader) = (self.budget as f64, self.leader().map(|nth| &self.entries[nth]));
        let shortest = leader.and_then(|leader| leader.outlook.left).unwrap_or(f64::INFINITY);
        let expected = (shortest + leader.map_or(0.0, |leader| leader.spent as f64)).min(self.foresight * budget);
        // One solution may turn up at any moment, so there an end that is far off counts for nothing.
        let shortest = if self.goal.is_count() { shortest } else { shortest.min(expected) };
        let allowance = |entry: &Entry<'_>| {
            let Outlook { left, least_share, bytes, .. } = entry.outlook;
            let least = least_share / (1.0 + bytes as f64 / SPARE_BYTES).powi(2);
            match left {
                _ if entry.shortage.is_some() => 0.0,
                Some(left) if left <= shortest => budget,
                Some(left) => expected * least.max(TIED_SHARE * shortest / left),
                None => expected * least,
            }
        };
        self.entries.iter().map(|entry| allowance(entry).min(budget) as u64).collect()
    }

    /// Gives a turn to each method whose allowance covers its next step, or else raises the budget.
    pub(crate) fn turn(&mut self, run: &Run) -> Result<Option<Answer>> {
        self.try_turn(run).map_err(|stop| self.with_standing(stop))
    }

    /// Takes turns until there is an answer, the budget has passed `most`, or no method is left.
    pub(crate) fn turns_within(&mut self, most: u64, run: &Run) -> Result<Option<Answer>> {
        while self.budget <= most && !self.entries.is_empty() {
            if let Some(answer) = self.turn(run)? {
                return Ok(Some(answer));
            }
        }
        Ok(None)
    }

    /// Takes turns until the leader can be trusted with work that is cut into so many `pieces`, each of which makes
    /// this choice anew. A search is trusted if it looks far longer than the budget, and any leader after `most`.
    pub(crate) fn choose(mut self, pieces: usize, most: u64, run: &Run) -> Result<Method<'a>> {
        loop {
            let affordable = match self.leader().map(|nth| &self.entries[nth]) {
                Some(Entry { method: Method::Search(_), outlook, .. }) => {
                    outlook.left.filter(|&left| left > most as f64)
                }
                _ => None,
            };
            let affordable = affordable.map_or(most, |left| most.min((left * LEAST_SHARE / pieces as f64) as u64));
            if self.budget > affordable || self.turn(run)?.is_some() {
                return Ok(self.into_leader());
            }
        }
    }

    fn try_turn(&mut self, run: &Run) -> Result<Option<Answer>> {
        run.check()?;
        self.make_room_for_dense(run);
        let (allowances, held) = (self.allowances(), self.bytes());
        let raise = (1 << self.budget.ilog2()) / TURNS_PER_ROUND;
        let is_due = |(_, (entry, allowance)): &(usize, (&mut Entry<'_>, u64))| entry.can_step_within(*allowance);
        let due = Vec::from_iter(self.entries.iter_mut().zip(allowances).enumerate().filter(is_due));
        if due.is_empty() {
            self.budget = self.budget.saturating_add(raise);
            return self.drop_or_give_up().map(|()| None);
        }
        let take_turn = |(nth, (entry, allowance)): (usize, (&mut Entry<'_>, u64))| {
            let run = run.beside(held - entry.outlook.bytes);
            (nth, entry.take_turn(allowance, raise.min(LONGEST_TURN), &run))
        };
        // Side by side, those after the first to answer have had their turn too, and it makes no difference.
        let steps = match due.len() > 1 && run.thread_count() > 1 && raise >= MILLISECOND {
            true => run.parallel(|| Ok(due.into_par_iter().with_max_len(1).map(take_turn).collect()))?,
            false => {
                let mut is_open = true;
                let until_an_answer = |turn| {
                    let taken = is_open.then(|| take_turn(turn))?;
                    is_open = !matches!(taken.1, Ok(Step::Answered(_)));
                    Some(taken)
                };
                Vec::from_iter(due.into_iter().map_while(until_an_answer))
            }
        };
        self.conclude(steps, run)
    }

    fn conclude(&mut self, steps: Vec<(usize, Result<Step>)>, run: &Run) -> Result<Option<Answer>> {
        let mut has_left = vec![false; self.entries.len()];
        for (nth, step) in steps {
            match step {
                Ok(Step::Open) => {}
                Ok(Step::Answered(answer)) => {
                    run.detail(self.describe_win(nth));
                    self.entries = vec![self.entries.swap_remove(nth)];
                    return Ok(Some(answer));
                }
                Ok(Step::Declined(why)) => match run.forced_engine() {
                    Some(engine) => return Err(engine.refusal(why)),
                    None => {
                        run.detail(message!(
                            "{engine} does not apply: {reason}",
                            engine = self.entries[nth].method.name(),
                            reason = why.0
                        ));
                        has_left[nth] = true;
                    }
                },
                Err(stop) if stop.kind() == ErrorKind::MemoryLimit => {
                    run.detail(message!(
                        "{engine} ran out of memory, and yields",
                        engine = self.entries[nth].method.name()
                    ));
                    has_left[nth] = self.entries[nth].method.only_refutes();
                    self.entries[nth].shortage = Some(stop);
                }
                Err(stop) => return Err(stop),
            }
        }
        let (is_solvable, mut has_left) = (self.has_seen_a_solution(), has_left.into_iter());
        self.entries.retain(|entry| has_left.next() == Some(false) && !(is_solvable && entry.method.only_refutes()));
        let spent = self.entries.iter().map(|entry| entry.spent).sum::<u64>();
        if run.wants_progress() && spent.abs_diff(self.reported_at) >= LONGEST_TURN {
            self.reported_at = spent;
            self.leader().map_or(Ok(()), |nth| self.entries[nth].method.report(run))?;
        }
        self.drop_or_give_up().map(|()| None)
    }

    /// A method that ran out of memory is dropped once another has had a long turn and can be expected to answer.
    /// Until then it stays, so that a checkpoint can keep its work. If none can, that is the end.
    fn drop_or_give_up(&mut self) -> Result<()> {
        let Some(short) = self.entries.iter().position(|entry| entry.shortage.is_some()) else { return Ok(()) };
        let counts = |entry: &&Entry<'_>| !entry.method.only_refutes() && entry.outlook.least_share >= LEAST_SHARE;
        let others = || self.running().filter(counts);
        let is_tried = |entry: &&Entry<'_>| entry.spent >= LONGEST_TURN;
        let can_answer = |entry: &Entry<'_>| entry.outlook.left.is_some_and(|left| left < FEASIBLE);
        if others().filter(is_tried).any(|entry| !self.goal.is_count() || can_answer(entry)) {
            self.entries.remove(short);
        } else if others().all(|entry| is_tried(&entry)) {
            let likeliest = self.likeliest().and_then(|(entry, _)| entry.shortage.as_ref());
            return Err(likeliest.or(self.entries[short].shortage.as_ref()).expect("it is short").clone());
        }
        Ok(())
    }
}

impl Entry<'_> {
    fn can_step_within(&self, allowance: u64) -> bool {
        self.spent.saturating_add(self.outlook.next_step) < allowance
    }

    fn take_turn(&mut self, allowance: u64, length: u64, run: &Run) -> Result<Step> {
        let (start, end) = (Instant::now(), self.spent + length);
        loop {
            let (before, step) = (self.outlook.work, self.method.step(run));
            self.outlook = self.method.outlook();
            self.spent += (self.outlook.work - before).max(1);
            if !matches!(step, Ok(Step::Open)) || self.spent >= end || !self.can_step_within(allowance) {
                self.busy += start.elapsed();
                return step;
            }
        }
    }
}
