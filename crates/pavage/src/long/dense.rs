//! The dense engine in a long run: its primes are dealt to the shards, and its residues and its array are saved.

use std::io;

use base64::prelude::*;

use super::file::{Reader, Writer, damaged, garbled};
use super::fingerprint::Fingerprint;
use super::ledger::Ledger;
use super::saved::{Method, Passes, other_method};
use super::split::Split;
use crate::engines::dense::{Counting, Dense, Place, Precision};
use crate::{Result, Run, UBig};

const ENTRIES_PER_LINE: usize = 3 << 12;
/// In bytes.
const LARGE_ARRAY: u64 = 64 << 20;

/// This shard's share of the primes, which the ledger takes note of.
pub(super) fn deal(dense: Dense, ledger: &mut Ledger, run: &Run) -> Counting {
    let (shard, bits) = (ledger.shard, dense.loose_bits());
    ledger.set_split(Some(Split { bits: Some(bits), ..Split::without_teams(("primes dealt in turn", bits)) }), run);
    ledger.raise_version();
    let counting = Counting::new(dense, Precision::Share { index: shard.index, count: shard.count });
    if counting.totals().is_some() {
        run.note(message!("this shard has no work, as the count has fewer residues than there are shards"));
    }
    counting
}

/// Saves it if that `is_due`. A large array is seldom saved, so there each new residue is saved alone, and counted in `kept`.
pub(super) fn keep(counting: &Counting, is_due: bool, kept: &mut usize, term: &str, ledger: &mut Ledger) -> Result<()> {
    let residues = counting.residues().len();
    if counting.dense.bytes() > LARGE_ARRAY && *kept < residues {
        ledger.raise_version();
        ledger.save_in_between(term, |out| write(counting, None, out))?;
    }
    *kept = residues;
    if is_due {
        ledger.raise_version();
        ledger.save(Some(term), |out| write(counting, counting.first_pass(), out))?;
    }
    Ok(())
}

fn write(counting: &Counting, pass: Option<(&Place, &[u32])>, out: &mut Writer) -> io::Result<()> {
    let (pass, entries) = pass.map_or((None, &[][..]), |(place, entries)| (Some(place.clone()), entries));
    let (residues, layout) = (counting.residues().clone(), Fingerprint::of(counting.dense.description()));
    out.line(&Method::Dense(Passes { residues, layout, pass }))?;
    entries.chunks(ENTRIES_PER_LINE).try_for_each(|line| {
        let bytes = Vec::from_iter(line.iter().map(|entry| entry.to_le_bytes()));
        out.line(&BASE64_STANDARD.encode(bytes.as_flattened()))
    })
}

/// Counts a term that no other method takes turns on, from where its saved lines left off if it has any.
pub(super) fn work_through(mut counting: Counting, term: &str, ledger: &mut Ledger, run: &Run) -> Result<Vec<UBig>> {
    ledger.list(term, |ledger, lines| {
        if let Some(mut lines) = lines {
            let resumed = match lines.next().transpose() {
                Ok(Some(Method::Dense(saved))) => resume(counting, saved, lines, run),
                other => other.and(Err(other_method())),
            };
            counting = resumed.map_err(|error| ledger.blame(error))?;
        }
        let mut kept = counting.residues().len();
        ledger.begin_work();
        loop {
            if let Some(totals) = counting.totals() {
                return totals;
            }
            let outcome = counting.step(run);
            keep(&counting, ledger.is_due() || outcome.is_err(), &mut kept, term, ledger)?;
            outcome?;
            run.progress(counting.progress());
        }
    })
}

/// Brings a count that has not begun to where it was saved.
pub(super) fn resume(mut counting: Counting, saved: Passes, mut lines: Reader, run: &Run) -> Result<Counting> {
    let foreign = || damaged(message!("its residues or its array do not fit the puzzle"));
    counting.take_residues(saved.residues).then_some(()).ok_or_else(foreign)?;
    let Some(place) = saved.pass.filter(|_| saved.layout == Fingerprint::of(counting.dense.description())) else {
        return Ok(counting);
    };
    let fill = |entries: &mut [u32]| {
        entries.chunks_mut(ENTRIES_PER_LINE).try_for_each(|entries| {
            let bytes = BASE64_STANDARD.decode(lines.next::<String>().ok_or_else(foreign)??).map_err(garbled)?;
            (bytes.len() == size_of_val(entries)).then_some(()).ok_or_else(foreign)?;
            entries.iter_mut().zip(bytes.as_chunks().0).for_each(|(entry, &bytes)| *entry = u32::from_le_bytes(bytes));
            run.check()
        })
    };
    counting.take_pass(place, fill, run)?.then_some(counting).ok_or_else(foreign)
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use crate::long::tests::{parts, with_stops};
    use crate::long::{Job, Shard, merge};
    use crate::{Engine, Puzzle, Run, Supply};

    fn tetrominoes(board: &str) -> Puzzle {
        Puzzle::builder(board.parse().unwrap()).pieces("tetrominoes", Supply::ANY).build().unwrap()
    }

    #[test]
    fn residues_in_any_number_of_shards_give_the_classes_and_the_counts_by_piece() {
        let (puzzle, run) = (tetrominoes("6x8"), Run::new().threads(1));
        let [dense, frontier] = [Engine::Dense, Engine::Frontier].map(|engine| run.clone().engine(engine));
        let whole = Job::new(&puzzle);
        for job in [whole.clone().distinct(true), whole.clone().by("T4"), whole.by("O4").distinct(true)] {
            let expected = merge(&[job.run(&frontier).unwrap()]).unwrap().to_string();
            for shards in [1, 2, 5] {
                assert_eq!(merge(&parts(&job, shards, &dense)).unwrap().to_string(), expected);
            }
        }
    }

    #[test]
    fn the_planner_deals_residues_and_merge_catches_a_wrong_one() {
        let puzzle = tetrominoes("10x10");
        let mut parts = parts(&Job::new(&puzzle), 3, &Run::new());
        assert!(parts.iter().all(|part| serde_json::to_value(part).unwrap()["version"] == 3));
        assert_eq!(merge(&parts).unwrap().count, 72713560548906621_u64.into());
        parts[1].content.shares.count.sum *= 2_u8;
        assert!(merge(&parts).unwrap_err().message().contains("spare residue"));
    }

    #[test]
    fn a_shard_keeps_its_count_when_the_classes_or_the_engine_change_between_runs() {
        let (puzzle, folder) = (tetrominoes("4x6"), tempfile::tempdir().unwrap());
        for (nth, job) in [Job::new(&puzzle), Job::new(&puzzle).by("T4")].into_iter().enumerate() {
            for (distinct, engine) in [(false, Engine::Dense), (true, Engine::Dense), (false, Engine::Frontier)] {
                let (job, run) = (job.clone().distinct(distinct), Run::new().engine(engine));
                let shard = |index| {
                    let file = folder.path().join(format!("{nth}-{index}"));
                    job.clone().shard(Shard::new(index, 2).unwrap()).checkpoint(file).run(&run).unwrap()
                };
                let expected = merge(&[job.run(&Run::new().engine(Engine::Frontier)).unwrap()]).unwrap();
                assert_eq!(merge(&[0, 1].map(shard)).unwrap().to_string(), expected.to_string());
            }
        }
    }

    #[test]
    fn a_trial_that_runs_out_of_memory_leaves_the_count_to_the_array() {
        let puzzle = Puzzle::builder("12x12".parse().unwrap()).pieces("trominoes", Supply::ANY).build().unwrap();
        let job = Job::new(&puzzle).by("I3").shard(Shard::new(0, 9).unwrap());
        let part = job.run(&Run::new().threads(1).memory_limit(2 << 20)).unwrap();
        assert!(serde_json::to_value(part).unwrap()["bits"].is_u64());
    }

    #[test]
    fn a_count_goes_on_from_its_residues_and_its_array() {
        let (puzzle, stops) = (tetrominoes("8x10"), Cell::new(0));
        let job = Job::new(&puzzle).by("O4");
        let expected = merge(&[job.run(&Run::new().engine(Engine::Dense)).unwrap()]).unwrap();
        let shard = |index| with_stops(&job.clone().shard(Shard::new(index, 2).unwrap()), Engine::Dense, &stops);
        assert_eq!(merge(&[0, 1].map(shard)).unwrap().by, expected.by);
        assert!(stops.replace(0) > 4);
        assert_eq!(merge(&[with_stops(&Job::new(&puzzle), Engine::Dense, &stops)]).unwrap().count, expected.count);
        assert!(stops.get() > 0);
    }
}
