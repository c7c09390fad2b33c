//! Cuts a search into shards: the tree is opened level by level, and its branches are dealt out in turn.
//!
//! Whoever gets a share must list all that was dealt with it. So the branches go first to teams of shards, and each
//! team opens only its own further. A shard then lists branches for a few times √N hands, and not for N.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Shard;
use super::fingerprint::Fingerprint;
use crate::cover::Cover;
use crate::engines::search::{MILLISECOND, Search, Step, Tally};
use crate::{Result, Run};

/// The more branches a hand gets, the better chance evens them out. A longer search can afford more: a shard opens
/// one branch for so much of its own work.
const TASKS_PER_HAND: RangeInclusive<f64> = 40.0..=1024.0;
const WORK_PER_TASK: f64 = MILLISECOND as f64;
const MOST_TASKS: usize = 1 << 22;
/// A tree that is still narrow after so many nodes, weighted by their depth, is dealt out as it is.
const MOST_STEPS: usize = 1 << 25;

/// Fingerprints of how work was shared out. Parts may be added up only where these agree.
#[derive(Clone, Debug)]
pub(super) struct Split {
    /// Of what every shard has seen.
    pub(super) common: String,
    pub(super) team: Option<Team>,
    /// If primes were dealt, the bits that the count has at most. The parts then add up only modulo their product.
    pub(super) bits: Option<usize>,
}

/// Shards that divide the same branches among them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Team {
    pub(super) number: usize,
    /// Of the branches that the team opened.
    pub(super) split: String,
}

impl Split {
    pub(super) fn without_teams(description: impl Serialize) -> Self {
        Self { common: Fingerprint::of(description), team: None, bits: None }
    }
}

/// This shard's part of `whole`, whose tree is expected to take `likely_work`. If it `lists`, every solution stays
/// in a task, and none is counted on the way.
pub(super) fn deal(
    cover: &Cover,
    search: &dyn Search,
    mut whole: Tally,
    likely_work: f64,
    shard: Shard,
    lists: bool,
    run: &Run,
) -> Result<(Tally, Split)> {
    let affordable = likely_work / (shard.count * shard.count.isqrt()) as f64 / WORK_PER_TASK;
    let each = affordable.clamp(*TASKS_PER_HAND.start(), *TASKS_PER_HAND.end()) as usize;
    let wanted = |hands: usize| if hands == 1 { 0 } else { each * hands };

    let mut fingerprint = Fingerprint::default();
    fingerprint.value(("branches dealt to teams, and then to their members", shard.count, each));
    fingerprint.cover(cover);
    for task in &whole.pending {
        fingerprint.value(task.weight);
        fingerprint.numbers(task.path().into_iter().flat_map(code));
    }
    let common = open(&mut whole, search, wanted(shard.count.isqrt().div_ceil(2)), lists, fingerprint, run)?;

    // A level often has many times the branches that were wanted, and then serves more teams.
    let teams = (whole.pending.len() / each).clamp(1, shard.count);
    let (team, member) = (shard.index % teams, shard.index / teams);
    let members = (shard.count - team).div_ceil(teams);
    // Going round the shards, and not the teams, gives a team with one member more its due.
    let mut ours = hand(whole, |nth| nth % shard.count % teams == team);
    let split = open(&mut ours, search, wanted(members), lists, Fingerprint::default(), run)?;
    let own = hand(ours, |nth| nth % members == member);
    run.detail(message!(
        "this shard has {branches} branches, in team {team} of {teams}",
        branches = own.pending.len(),
        team = team + 1,
        teams
    ));
    Ok((own, Split { common, team: Some(Team { number: team + 1, split }), bits: None }))
}

/// The tasks whose turn it is. The solutions met on the way go with the first turn.
fn hand(tally: Tally, is_own_turn: impl Fn(usize) -> bool) -> Tally {
    let pending = (0..).zip(tally.pending).filter(|&(nth, _)| is_own_turn(nth)).map(|(_, task)| task).collect();
    Tally { found: if is_own_turn(0) { tally.found } else { 0 }, work: 0, pending }
}

/// Opens whole levels until there are `wanted` tasks. Returns `fingerprint` with every new branch added.
fn open(
    tally: &mut Tally,
    search: &dyn Search,
    wanted: usize,
    lists: bool,
    mut fingerprint: Fingerprint,
    run: &Run,
) -> Result<String> {
    let (mut steps, mut unopened) = (0, Vec::new());
    while (1..wanted).contains(&tally.pending.len()) && steps < MOST_STEPS {
        let mut level = std::mem::take(&mut tally.pending).into_iter();
        while tally.pending.len() < MOST_TASKS
            && steps < MOST_STEPS
            && let Some(task) = level.next()
        {
            run.check()?;
            let (progress, skips) = task.open(search);
            if lists && progress.found > 0 {
                fingerprint.numbers([]);
                unopened.push(task);
                continue;
            }
            let branches = progress.rest.iter().map(|branch| branch.steps_from(task.length()));
            fingerprint.numbers(branches.flat_map(|steps| steps.flat_map(code).chain([END])));
            (tally.found, steps) = (tally.found + progress.found, steps + (skips + 1) * (task.length() + skips + 1));
            tally.pending.extend(progress.rest);
        }
        fingerprint.value(level.len());
        tally.pending.extend(level);
    }
    tally.pending.extend(unopened);
    fingerprint.value(tally.found.to_string());
    Ok(fingerprint.finish())
}

/// Follows the steps of one branch.
const END: u32 = 2;

pub(super) fn code(step: Step) -> [u32; 2] {
    match step {
        Step::Take(option) => [1, option],
        Step::Skip(option) => [0, option],
    }
}
