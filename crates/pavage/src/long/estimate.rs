//! How long a count would take, from samples of its search tree and the speed of this machine.

use std::fmt;
use std::time::{Duration, Instant};

use serde::{Serialize, Serializer};
use serde_json::json;

use super::Countable;
use crate::engines::search::{self, MILLISECOND, Sampling};
use crate::plan::{Counting, Prepared, Searching, Shortcut, Subject, Trial};
use crate::{Error, ErrorKind, Result, Run};

const SAMPLING_TIME: Duration = Duration::from_millis(700);
/// Subtrees up to this size are searched whole, so that most of what is measured is the real search.
const GLANCE: u64 = MILLISECOND / 20;
/// One step of a frontier can multiply its states by hundreds, so a glance at it is held to this.
const MOST_MEMORY: u64 = 128 << 20;
const WIDTH: usize = 32;
/// How far the speed of a moment's search may be from that of the whole.
const SPEED_DOUBT: f64 = 1.4;

/// How long a count would take. It prints as a sentence, and serialises as JSON.
#[derive(Clone, Debug)]
pub struct Estimate {
    /// The least, the likeliest and the most seconds on one core.
    seconds: Option<[f64; 3]>,
    threads: usize,
    remark: &'static str,
}

impl Estimate {
    /// The least, the likeliest and the most seconds on one core; `None` where no search could be sampled.
    pub fn core_seconds(&self) -> Option<[f64; 3]> {
        self.seconds
    }
}

pub(super) fn estimate(subject: Countable<'_>, run: &Run) -> Result<Estimate> {
    let start = Instant::now();
    let finding = |seconds, remark| Ok(Estimate { seconds, threads: run.thread_count(), remark });
    let brief = &run.clone().memory_limit(run.memory_allowed().min(MOST_MEMORY));
    let counting = match subject {
        Countable::Queens(_) => {
            return Err(Error::input("there is no estimate for queens; time one shard of many instead"));
        }
        Countable::Cover(problem) => Subject::of_exact_cover(problem).begin(Trial::Brief { shards: 1 }, brief),
        Countable::Puzzle(puzzle) => match Shortcut::of(puzzle, run)? {
            Some(Shortcut::Refuted) => Ok(Counting::Done(0_u8.into())),
            Some(_) => return finding(None, "This count needs no search: it is a determinant. Just run it."),
            None => Prepared::new(puzzle, run)?.subject().begin(Trial::Brief { shards: 1 }, brief),
        },
    };
    let counting = match counting {
        Err(stop) if stop.kind() == ErrorKind::MemoryLimit => {
            return finding(
                None,
                "A search would take over a week, and the frontier's states grow very quickly. Add --engine sparse to size the search.",
            );
        }
        counting => counting?,
    };
    let planning = start.elapsed().as_secs_f64();
    match counting {
        Counting::Done(_) => finding(Some([planning; 3]), "The count finished while it was being planned."),
        Counting::Frontier(_) => finding(
            None,
            "This count would use the frontier engine, whose cost cannot be sampled and whose work does not divide among shards. Run it to see its progress, or add --engine sparse to size a search.",
        ),
        Counting::Search(mut searching) => match sample(&mut searching, run)? {
            Some(seconds) => {
                finding(Some(seconds.map(|seconds| planning + seconds)), "A lopsided tree can take longer.")
            }
            None => finding(None, "The search is too large to sample: it would not end."),
        },
    }
}

fn sample(Searching { search, tally, .. }: &mut Searching, run: &Run) -> Result<Option<[f64; 3]>> {
    let (tasks, start) = (tally.pending.clone(), Instant::now());
    let is_over = tally.try_within(&**search, 60 * MILLISECOND);
    let seconds_per_work = start.elapsed().as_secs_f64() / tally.work.max(1) as f64;
    if is_over {
        return Ok(Some([start.elapsed().as_secs_f64(); 3]));
    }
    let mut samples = Vec::new();
    while samples.len() < 4 || start.elapsed() < SAMPLING_TIME {
        run.check()?;
        let sampling = Sampling { width: WIDTH, glance: GLANCE, seed: samples.len() as u64 };
        match search::estimate(&**search, &tasks, sampling, run)?.work {
            work if work.is_finite() => samples.push(work * seconds_per_work),
            _ => return Ok(None),
        }
    }
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let standard_error =
        (samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>() / (count * (count - 1.0))).sqrt();
    let doubt = SPEED_DOUBT * (2.0 * standard_error / mean).exp();
    Ok(Some([mean / doubt, mean, mean * doubt]))
}

/// Two significant figures of the unit that suits.
fn in_words(seconds: f64) -> String {
    let units = [("years", 365.25 * 86_400.0), ("days", 86_400.0), ("hours", 3600.0), ("minutes", 60.0)];
    let (unit, size) = units.into_iter().find(|&(_, size)| seconds >= 2.0 * size).unwrap_or(("s", 1.0));
    let rounded: f64 = format!("{:.1e}", seconds / size).parse().expect("a float reads back");
    format!("{rounded} {unit}")
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some([least, likely, most]) = self.seconds {
            write!(f, "About {} on one core", in_words(likely))?;
            if least < most {
                write!(f, " (likely {} to {})", in_words(least), in_words(most))?;
            }
            if least < most && self.threads > 1 {
                write!(f, ", or {} on {} threads", in_words(likely / self.threads as f64), self.threads)?;
            }
            f.write_str(". ")?;
        }
        f.write_str(self.remark)
    }
}

impl Serialize for Estimate {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let figures = |[low, likely, high]: [f64; 3]| json!({"core_seconds": likely, "low": low, "high": high, "threads": self.threads});
        json!({"status": "unknown", "estimate": self.seconds.map(figures), "reason": self.to_string()})
            .serialize(serializer)
    }
}
