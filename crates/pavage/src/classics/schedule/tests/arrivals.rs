use std::collections::HashMap;

use rand::{RngExt, SeedableRng};

use super::*;

/// The arrival, the time, the weight and the due time.
type Row = (i64, i64, i64, i64);

fn jobs_of(rows: &[Row], places: i32) -> Jobs {
    let column = |pick: fn(&Row) -> i64| rows.iter().map(|row| Number::new(pick(row), places)).collect();
    let jobs = Jobs::new(column(|row| row.1)).and_then(|jobs| jobs.with_arrivals(column(|row| row.0)));
    jobs.and_then(|jobs| jobs.with_due(column(|row| row.3))?.with_weights(rows.iter().map(|row| row.2).collect()))
        .unwrap()
}

/// The cost once one more job has ended. It is `None` before the first.
fn with_end(cost: Option<i64>, (_, _, weight, due): Row, end: i64, objective: Objective) -> Option<i64> {
    match objective {
        Objective::Completion => Some(cost.unwrap_or(0) + weight * end),
        Objective::Lateness => cost.max(Some(end - due)),
        Objective::LateJobs => Some(cost.unwrap_or(0) + i64::from(end > due)),
    }
}

/// Tries every job, and idling, in every unit of time.
fn least_with_interruptions(rows: &[Row], objective: Objective) -> i64 {
    let mut states = HashMap::from([(Vec::from_iter(rows.iter().map(|row| row.1)), None)]);
    for clock in 0..rows.iter().map(|row| row.0 + row.1).sum() {
        for (left, cost) in states.clone() {
            for job in (0..rows.len()).filter(|&job| left[job] > 0 && rows[job].0 <= clock) {
                let mut left = left.clone();
                left[job] -= 1;
                let cost = if left[job] == 0 { with_end(cost, rows[job], clock + 1, objective) } else { cost };
                states.entry(left).and_modify(|least| *least = cost.min(*least)).or_insert(cost);
            }
        }
    }
    states[&vec![0; rows.len()]].unwrap()
}

/// Keeps, for each set of jobs, the least cost of ending them at each time.
fn least_without_interruptions(rows: &[Row], objective: Objective) -> i64 {
    let mut by_set = vec![HashMap::new(); 1 << rows.len()];
    by_set[0].insert(0, None);
    for set in 0..by_set.len() - 1 {
        for (clock, cost) in std::mem::take(&mut by_set[set]) {
            for (job, &row) in rows.iter().enumerate().filter(|(job, _)| set >> job & 1 == 0) {
                let end = row.0.max(clock) + row.1;
                let cost = with_end(cost, row, end, objective);
                by_set[set | 1 << job].entry(end).and_modify(|least| *least = cost.min(*least)).or_insert(cost);
            }
        }
    }
    by_set[by_set.len() - 1].values().flatten().copied().min().unwrap()
}

/// Checks that the slots can be run, and that the schedule costs `least`.
fn check(found: &Schedule, rows: &[Row], places: i32, least: i64) {
    let (mut clock, mut ran) = (Number::ZERO, vec![Number::ZERO; rows.len()]);
    for slot in found.slots() {
        assert!(slot.start >= clock && slot.start >= Number::new(rows[slot.job].0, places) && slot.end >= slot.start);
        ran[slot.job] = &ran[slot.job] + &(&slot.end - &slot.start);
        clock = slot.end;
    }
    assert!(ran.into_iter().eq(rows.iter().map(|row| Number::new(row.1, places))));
    match found.options.objective {
        Objective::Completion => assert_eq!(found.weighted_completion(), &Number::new(least, places)),
        Objective::Lateness => assert_eq!(found.max_lateness(), Some(&Number::new(least, places))),
        Objective::LateJobs => assert_eq!(found.late_jobs(), Some(least as usize)),
    }
}

proptest! {
    #![proptest_config(seeded(900))]

    #[test]
    fn branch_and_bound_is_optimal(
        mut rows in prop::collection::vec((0..30i64, 0..10i64, 0..5i64, -2..50i64), 1..10),
        objective in prop::sample::select(vec![Objective::Completion, Objective::Lateness, Objective::LateJobs]),
        places in prop::sample::select(vec![0, 1, -25, 50]),
        crowding in 1..5i64,
        weighted: bool,
    ) {
        rows.iter_mut().for_each(|row| (row.0, row.2) = (row.0 / crowding, if weighted { row.2 } else { 2 }));
        let jobs = jobs_of(&rows, places);
        let found = schedule(&jobs, Options { objective, ..Options::default() }, &Run::new().threads(1))?;
        prop_assert_eq!(found.slots().count(), rows.len());
        check(&found, &rows, places, least_without_interruptions(&rows, objective));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_rules_that_interrupt_are_optimal(
        rows in prop::collection::vec((0..7i64, 1..5i64, 1..2i64, 0..14i64), 1..5),
        objective in prop::sample::select(vec![Objective::Completion, Objective::Lateness]),
        places in prop::sample::select(vec![0, 2]),
    ) {
        let (jobs, options) = (jobs_of(&rows, places), Options { objective, preemptive: true, ..Options::default() });
        check(&schedule(&jobs, options, &Run::new().threads(1))?, &rows, places, least_with_interruptions(&rows, objective));
    }
}

#[test]
fn a_search_that_is_stopped_gives_no_schedule() {
    let random = &mut rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let rows: Vec<Row> = (0..500)
        .map(|_| (random.random_range(0..20_000), random.random_range(1..100), random.random_range(1..10), 0))
        .collect();
    let run = Run::new().time_limit(std::time::Duration::from_millis(50));
    assert_eq!(schedule(&jobs_of(&rows, 0), Options::default(), &run).unwrap_err().kind(), crate::ErrorKind::TimeLimit);
}

#[test]
fn arrival_times_are_known_by_their_usual_names() {
    let read = |text: String| {
        Jobs::read(text.as_bytes(), &JobColumns::default(), Objective::Completion, &Default::default(), &Run::new())
            .unwrap()
    };
    for header in [
        "Process,Arrive,Burst",
        "PID,AT,BT",
        "job,ArrivalTime,BurstTime",
        "j,r_j,p_j",
        "进程,到达时间,服务时间",
        "id,A.T.,B.T.",
    ] {
        let jobs = read(format!("{header}\nP1,3,8\n"));
        assert_eq!((jobs.arrival(0), jobs.times.at(0)), (3.into(), 8.into()), "{header}");
    }
    assert!(read("job,time at desk,ready\nA,5,yes\n".into()).arrivals.is_none());
}
