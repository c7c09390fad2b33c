//! Shards and stored work against the brute force. Killing a real process is tested with the binary.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::file::{self, Reader};
use super::names::Names;
use super::saved::Saved;
use super::{Job, Part, Shard, merge, saved, split};
use crate::classics::queens::Queens;
use crate::cover::Cover;
use crate::engines::frontier::{Frontier, KeyedCover};
use crate::engines::search::{Tally, Task};
use crate::engines::tests::searches;
use crate::plan::Prepared;
use crate::testing::random::{self, Case};
use crate::testing::{brute, for_all, ruled};
use crate::{Counts, Distinct, Engine, ErrorKind, Event, Puzzle, Run, Supply, Tiling, UBig, Wrap};

pub(super) fn parts(job: &Job<'_>, shards: usize, run: &Run) -> Vec<Part> {
    let part = |index| job.clone().shard(Shard::new(index, shards).unwrap()).run(run).unwrap();
    (0..shards)
        .map(|index| Part::read(&serde_json::to_vec(&part(index)).unwrap(), &format!("part{index}")).unwrap())
        .collect()
}

#[test]
fn shards_add_up_to_the_brute_force_with_classes() {
    for_all(100, ruled::or_plain(11), |Case(puzzle)| {
        let counts = merge(&parts(&Job::new(&puzzle).distinct(true), 3, &Run::new())).unwrap().distinct.unwrap();
        assert_eq!([counts.all, counts.rotation, counts.reflection], brute::counts(&puzzle).map(UBig::from));
    });
}

#[test]
fn any_search_is_dealt_out_whole() {
    for_all(100, (random::covers(), 1..12_usize), |(cover, shards)| {
        let (expected, cover) = (brute::cover_solutions(&cover).len() as u128, Arc::new(cover));
        for search in searches(&cover) {
            let found = |index| {
                let shard = Shard::new(index, shards).unwrap();
                let (mut tally, _) =
                    split::deal(&cover, &*search, Tally::new(vec![Task::whole()]), 0.0, shard, false, &Run::new())
                        .unwrap();
                assert!(tally.try_within(&*search, u64::MAX));
                tally.found
            };
            assert_eq!((0..shards).map(found).sum::<u128>(), expected);
        }
    });
}

fn soma() -> Puzzle {
    Puzzle::builder("3x3x3".parse().unwrap()).pieces("soma", Supply::ONCE).build().unwrap()
}

#[test]
fn a_real_split_gives_every_shard_work_and_keeps_the_classes() {
    let puzzle = soma();
    let parts = parts(&Job::new(&puzzle).distinct(true), 4, &Run::new());
    assert!(parts.iter().all(|part| serde_json::to_value(part).unwrap()["status"] == "solved"));
    let counts = merge(&parts).unwrap().distinct.unwrap();
    assert_eq!([counts.all, counts.rotation, counts.reflection], [11_520_u32, 480, 240].map(UBig::from));
}

#[test]
fn many_shards_form_teams_that_add_up_and_must_agree_within() {
    let puzzle = Puzzle::builder("4x15".parse().unwrap()).pieces("pentominoes", Supply::ONCE).build().unwrap();
    let mut parts = parts(&Job::new(&puzzle), 11, &Run::new().engine(Engine::Bitset));
    assert_eq!(merge(&parts).unwrap().count, 1472_u32.into());
    let teams: Vec<_> = parts.iter().map(|part| serde_json::to_value(part).unwrap()["team"].clone()).collect();
    let stray = (1..11).rfind(|&index| teams[index] != teams[0] && teams[..index].contains(&teams[index])).unwrap();

    parts[stray].content.team.as_mut().unwrap().split.push('0');
    let refusal = merge(&parts).unwrap_err().to_string();
    assert!(refusal.starts_with(&format!("part{stray} does not belong")) && refusal.contains("split the work"));
    let changed = serde_json::to_string(&parts[0]).unwrap().replace("\"number\":1", "\"number\":2");
    assert!(Part::read(changed.as_bytes(), "part").unwrap_err().message().contains("changed or damaged"));
}

#[test]
fn only_a_count_that_is_stopped_after_its_set_up_has_work_to_save() {
    let (folder, puzzle) = (tempfile::tempdir().unwrap(), soma());
    let job = Job::new(&puzzle).checkpoint(folder.path().join("c"));
    let early = Run::new();
    early.cancel();
    assert!(job.run(&early).is_err() && !early.has_unsaved_work());

    let late = Run::new();
    let handle = late.clone();
    let late = late.observer(move |event| {
        if let Event::Progress(_) = event {
            handle.cancel();
        }
    });
    assert!(job.run(&late).is_err() && late.has_unsaved_work());
    let whole = Run::new();
    assert!(job.run(&whole).is_ok() && !whole.has_unsaved_work());
}

#[test]
fn independent_parts_are_saved_as_terms_of_their_own() {
    let board = format!("####.{}\n", "#".repeat(300)).repeat(7);
    let text = format!("board = '''\n{board}'''\n[[piece]]\nname = 'tetrominoes'\ncount = 'any'");
    let (puzzle, folder) = (crate::testing::puzzle(&text), tempfile::tempdir().unwrap());
    let file = folder.path().join("c");
    let job = Job::new(&puzzle).checkpoint(&file);
    let run = Run::new().engine(Engine::Frontier);
    let handle = run.clone();
    let run = run.observer(move |event| {
        if handle.has_unsaved_work() && matches!(event, Event::Progress(_)) {
            handle.cancel();
        }
    });
    assert!(job.run(&run).is_err());
    let saved = std::fs::read_to_string(&file).unwrap();
    assert!(saved.contains("\"current\":\"all, the part from") && saved.lines().count() > 100);
    let whole = puzzle.count(&Run::new().engine(Engine::Frontier)).unwrap();
    assert_eq!(merge(&[job.run(&Run::new()).unwrap()]).unwrap().count, whole);
}

#[test]
fn queens_shards_add_up_on_every_board() {
    for side in [1, 3, 6, 8, 11] {
        let queens = Queens::new(side).unwrap().distinct(true);
        let total = merge(&parts(&Job::new(&queens).distinct(true), 3, &Run::new())).unwrap();
        assert_eq!(total.to_string(), queens.count(&Run::new()).unwrap().to_string());
    }
}

#[test]
fn merge_names_the_parts_that_do_not_belong() {
    let (puzzle, run) = (soma(), Run::new());
    let job = Job::new(&puzzle);
    let own = parts(&job, 3, &run);
    let refusal = |last: &Part| merge(&[own[0].clone(), own[1].clone(), last.clone()]).unwrap_err().to_string();
    assert_eq!(merge(&own[1..2]).unwrap_err().to_string(), "shards 1, 3 of 3 are missing");
    assert_eq!(refusal(&own[1]), "shard 2/3 is repeated, in part1 and part1");
    assert!(
        refusal(&parts(&job, 4, &run)[2]).contains("part2 does not belong with part0: they are of different numbers")
    );
    assert!(refusal(&parts(&job, 3, &run.clone().engine(Engine::Scan))[2]).contains("split the work differently"));
    assert!(refusal(&parts(&job.clone().distinct(true), 3, &run)[2]).contains("only one was counted with"));
    assert!(refusal(&parts(&Job::new(&Queens::new(6).unwrap()), 3, &run)[2]).contains("different puzzles"));

    let changed = serde_json::to_string(&own[0]).unwrap().replace("\"sum\":\"", "\"sum\":\"1");
    assert!(Part::read(changed.as_bytes(), "part").unwrap_err().message().contains("changed or damaged"));
}

/// The count, having been written to a checkpoint and read back `steps` steps into a search and into a frontier.
fn counts_after_saving(cover: &Arc<Cover>, names: Names<'_>, steps: u64) -> Vec<UBig> {
    let (run, folder) = (Run::new().threads(1), tempfile::tempdir().unwrap());
    let through_a_file = |write: &dyn Fn(&mut file::Writer) -> std::io::Result<()>| {
        let (path, header) =
            (folder.path().join("c"), serde_json::json!({"format": file::FORMAT, "version": file::VERSION}));
        file::replace(&path, &run, |out| out.line(&header).and_then(|()| write(out))).unwrap();
        let mut lines = Reader::open(&path, &run).unwrap().unwrap();
        assert_eq!(lines.next::<serde_json::Value>().unwrap().unwrap(), header);
        match saved::read(lines, cover, names, &run).unwrap() {
            Saved::Frontier(mut frontier) => frontier.finish(&run).unwrap(),
            Saved::Search(mut tally) => {
                assert!(tally.try_within(&**searches(cover).last().unwrap(), u64::MAX));
                tally.found.into()
            }
            Saved::Dense(..) => panic!("none was written"),
        }
    };
    let mut tally = Tally::new(vec![Task::whole()]);
    tally.try_within(&*searches(cover)[0], 150 * steps);
    let mut counts = vec![through_a_file(&|out| saved::write_search(&tally, tally.work, names, out))];
    if let Ok(keyed) = KeyedCover::new(cover, &run).unwrap() {
        let mut frontier = Frontier::new(&Arc::new(keyed));
        for _ in 0..steps {
            if !frontier.is_finished() {
                frontier.step(&run).unwrap();
            }
        }
        counts.push(through_a_file(&|out| saved::write_frontier(&frontier, cover, names, out)));
    }
    counts
}

#[test]
fn work_that_is_saved_at_any_point_goes_on_to_the_same_count() {
    for_all(120, (ruled::or_plain(11), 0..8_u64), |(Case(puzzle), steps)| {
        let (run, tilings) = (Run::new(), brute::tilings(&puzzle).len());
        let prepared = Prepared::new(&puzzle, &run).unwrap();
        let whole = Names::Puzzle(&prepared.placements, puzzle.grid());
        counts_after_saving(prepared.cover(), whole, steps).iter().for_each(|count| assert_eq!(*count, tilings.into()));

        let symmetry = prepared.placements.permutations(&puzzle.symmetries(), &run).unwrap().pop().unwrap();
        let quotient = symmetry.quotient(prepared.cover());
        let mut unsaved = Tally::new(vec![Task::whole()]);
        assert!(unsaved.try_within(&*searches(&quotient.cover)[0], u64::MAX));
        let saved = counts_after_saving(&quotient.cover, Names::Fixed(&whole, &symmetry, &quotient), steps);
        saved.iter().for_each(|count| assert_eq!(*count, unsaved.found.into()));
    });
}

#[test]
fn saved_work_keeps_its_colours() {
    for_all(150, (random::colored_covers(), 0..4_u64), |(cover, steps)| {
        let expected = UBig::from(brute::cover_solutions(&cover).len());
        counts_after_saving(&Arc::new(cover), Names::Numbered, steps)
            .iter()
            .for_each(|count| assert_eq!(*count, expected));
    });
}

/// What the brute force has for each number of pieces.
fn counts_by_pieces(puzzle: &Puzzle) -> Vec<Counts> {
    let all = brute::tilings(puzzle);
    let with = |number: usize| {
        let own = Vec::from_iter(all.iter().filter(|own| own.placements().len() == number).cloned());
        let classes =
            |distinct| BTreeSet::<Tiling>::from_iter(brute::class_of_each(puzzle, &own, distinct)).len().into();
        Counts {
            all: own.len().into(),
            rotation: classes(Distinct::Rotation),
            reflection: classes(Distinct::Reflection),
        }
    };
    (0..all.iter().map(|own| own.placements().len() + 1).max().unwrap_or(0)).map(with).collect()
}

/// The job's part, from runs that are each stopped a little later than the last. `stops` counts them.
pub(super) fn with_stops(job: &Job<'_>, engine: Engine, stops: &std::cell::Cell<usize>) -> Part {
    let folder = tempfile::tempdir().unwrap();
    let job = job.clone().checkpoint(folder.path().join("c"));
    let attempt = |events: u64| {
        let (run, seen) = (Run::new().threads(1).engine(engine), AtomicU64::new(0));
        let handle = run.clone();
        let outcome = job.run(&run.observer(move |event| {
            if matches!(event, Event::Progress(_)) && seen.fetch_add(1, Ordering::Relaxed) >= events {
                handle.cancel();
            }
        }));
        stops.update(|stops| stops + usize::from(outcome.is_err()));
        outcome.map_err(|stop| assert_eq!(stop.kind(), ErrorKind::Interrupted, "{stop}")).ok()
    };
    (0..).find_map(|nth| attempt((1 << nth) - 1)).unwrap()
}

#[test]
fn a_split_count_is_the_same_in_shards_and_after_stops() {
    let (stops, dealt) = ([const { std::cell::Cell::new(0) }; 2], std::cell::Cell::new(0));
    for_all(40, (ruled::or_plain(11), 1..4_usize), |(Case(puzzle), shards)| {
        let (expected, job) = (counts_by_pieces(&puzzle), Job::new(&puzzle).by("pieces").distinct(true));
        for (engine, stops) in [Engine::Sparse, Engine::Frontier].into_iter().zip(&stops) {
            let parts = parts(&job, shards, &Run::new().threads(1).engine(engine));
            let is_busy = |part: &Part| serde_json::to_value(part).unwrap()["status"] == "solved";
            dealt.update(|seen| seen + usize::from(parts.iter().filter(|part| is_busy(part)).count() > 1));
            for total in [merge(&parts).unwrap(), merge(&[with_stops(&job, engine, stops)]).unwrap()] {
                assert_eq!(total.count, expected.iter().map(|own| &own.all).sum());
                assert_eq!(total.by.as_ref(), Some(&expected), "{engine}");
            }
        }
        let (name, run) = (puzzle.pieces[0].name(), Run::new());
        let total = merge(&parts(&Job::new(&puzzle).by(name).distinct(true), shards, &run)).unwrap();
        assert_eq!(total.by.unwrap(), puzzle.counts_by(name, true, &run).unwrap());
    });
    assert!(dealt.get() > 3 && stops.iter().all(|seen| seen.get() > 10), "{dealt:?} {stops:?}");
}

#[test]
fn a_count_under_wraps_and_rules_is_the_same_after_stops_and_can_be_sized() {
    let stops = std::cell::Cell::new(0);
    for_all(40, ruled::puzzles(10), |Case(puzzle)| {
        for engine in [Engine::Sparse, Engine::Frontier] {
            let counts =
                merge(&[with_stops(&Job::new(&puzzle).distinct(true), engine, &stops)]).unwrap().distinct.unwrap();
            assert_eq!([counts.all, counts.rotation, counts.reflection], brute::counts(&puzzle).map(UBig::from));
        }
        let [least, likely, most] = Job::new(&puzzle).estimate(&Run::new()).unwrap().core_seconds().unwrap();
        assert!(least <= likely && likely <= most && most.is_finite());
    });
    assert!(stops.get() > 20, "{stops:?}");
}

#[test]
fn parts_that_an_earlier_release_would_misprint_have_a_later_version() {
    let board = Puzzle::builder("2x3".parse().unwrap()).pieces("domino", Supply::ANY).gaps();
    let [band, ring] = [Wrap::Mobius, Wrap::Cylinder].map(|wrap| board.clone().wrap(wrap).build().unwrap());
    let of = |job: Job<'_>| parts(&job, 2, &Run::new());
    let (one_sided, two_sided) = (of(Job::new(&band).distinct(true)), of(Job::new(&ring).distinct(true)));
    let (split, plain) = (of(Job::new(&band).by("domino")), of(Job::new(&band)));
    let version = |parts: &Vec<Part>| serde_json::to_value(&parts[1]).unwrap()["version"].as_u64().unwrap();
    assert_eq!([&one_sided, &split, &two_sided, &plain].map(version), [2, 2, 1, 1]);

    for (parts, has_rotation) in [(&one_sided, false), (&two_sided, true)] {
        let total = merge(parts).unwrap();
        assert_eq!(serde_json::to_value(&total).unwrap()["distinct"].get("rotation").is_some(), has_rotation);
        assert_eq!(total.to_string().contains("up to rotation:"), has_rotation);
    }
    let refusal = merge(&[split[0].clone(), plain[1].clone()]).unwrap_err().to_string();
    assert!(refusal.contains("only one was counted with"), "{refusal}");
    let changed = serde_json::to_string(&split[0]).unwrap().replace("[[0,", "[[7,");
    assert!(Part::read(changed.as_bytes(), "part").unwrap_err().message().contains("changed or damaged"));
}

#[test]
fn all_rectangles_are_split_by_their_number_in_shards_and_from_a_checkpoint() {
    let puzzle = Puzzle::builder("3x3".parse().unwrap()).pieces("rectangles", Supply::ANY).build().unwrap();
    let (job, folder) = (Job::new(&puzzle).by("pieces").distinct(true), tempfile::tempdir().unwrap());
    let saved = || vec![job.clone().checkpoint(folder.path().join("c")).run(&Run::new()).unwrap()];
    for parts in [parts(&job, 2, &Run::new()), saved(), saved()] {
        assert_eq!(merge(&parts).unwrap().by.unwrap(), counts_by_pieces(&puzzle));
    }
}
