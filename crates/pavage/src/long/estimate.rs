//! How long a count would take and how much memory, from its first moments on this machine.

use std::fmt;
use std::time::Duration;

use serde::{Serialize, Serializer};
use serde_json::json;

use super::Countable;
use crate::engines::search::{self, HOPELESS, MILLISECOND, Sampling};
use crate::host::Instant;
use crate::plan::{Entry, Goal, Method, Parts, Portfolio, Prepared, Problem, Searching, Shortcut};
use crate::text::duration;
use crate::{Engine, Error, ErrorKind, Puzzle, Result, Run, memory};

/// How long the count itself is run, and how long its search is then sampled.
const TRIAL: Duration = Duration::from_millis(700);
/// Subtrees up to this size are searched whole, so that most of what is measured is the real search.
const GLANCE: u64 = MILLISECOND / 20;
const WIDTH: usize = 32;
/// How far the speed of a moment's work may be from that of the whole.
const SPEED_DOUBT: f64 = 1.4;
/// The likely range of a figure, in multiples of what the first moments suggest. In trials, growth goes on for longer.
const GUESS: [f64; 3] = [0.75, 3.0, 20.0];
/// The same for a small sample of a tree.
const SAMPLE: [f64; 3] = [0.3, 1.0, 4.0];
const SKYLINE_TRIAL: u64 = 128 * MILLISECOND;
const SECONDS_PER_DETERMINANT_OPERATION: f64 = 0.7e-9;
const SECONDS_PER_ADDITION: f64 = 3e-9;
/// The program, and each use of an item in the cover and in the engines' copies.
const BYTES_TO_START: f64 = 10e6;
const BYTES_PER_USE: f64 = 40.0;

/// The least, the likeliest and the most.
type Range = [f64; 3];

/// How long a count would take. It prints as a few sentences, and serialises as JSON.
#[derive(Clone, Debug)]
pub struct Estimate {
    seconds: Range,
    bytes: Range,
    /// The engine that would count, or `None` if the count finished meanwhile.
    engine: Option<Engine>,
    is_guess: bool,
    threads: usize,
    memory_allowed: u64,
}

impl Estimate {
    /// The least, the likeliest and the most seconds on one core. It is never `None`.
    pub fn core_seconds(&self) -> Option<[f64; 3]> {
        Some(self.seconds)
    }

    /// The least, the likeliest and the most bytes of memory.
    pub fn bytes(&self) -> [f64; 3] {
        self.bytes
    }

    /// Whether the figures extend the first moments of the work, and rest on no sample of the whole.
    pub fn is_guess(&self) -> bool {
        self.is_guess
    }

    /// Adds work that comes after. The engine is that of the longest.
    fn add(&mut self, engine: Engine, seconds: Range, bytes: Range, is_guess: bool) {
        if self.engine.is_none() || seconds[1] > self.seconds[1] {
            self.engine = Some(engine);
        }
        self.seconds = [0, 1, 2].map(|nth| self.seconds[nth] + seconds[nth]);
        self.bytes = [0, 1, 2].map(|nth| self.bytes[nth].max(BYTES_TO_START + bytes[nth]));
        self.is_guess |= is_guess;
    }
}

pub(super) fn estimate(subject: Countable<'_>, run: &Run) -> Result<Estimate> {
    let mut estimate = Estimate {
        seconds: [0.0; 3],
        bytes: [BYTES_TO_START; 3],
        engine: None,
        is_guess: false,
        threads: run.thread_count(),
        memory_allowed: run.memory_allowed(),
    };
    let (start, run) = (Instant::now(), &run.clone().threads(1));
    match subject {
        Countable::Queens(_) => {
            return Err(Error::input(message!("there is no estimate for queens; time one shard of many instead")));
        }
        Countable::Cover(cover) => cover.as_problem(|problem| add_problem(problem, None, start, &mut estimate, run))?,
        Countable::Puzzle(puzzle) => match Shortcut::of(puzzle, run)? {
            Some(Shortcut::Refuted) => estimate.seconds = [start.elapsed().as_secs_f64(); 3],
            Some(Shortcut::Determinant(dimers)) => {
                add_determinant(dimers.cost(run)?, dimers.bytes(), start, &mut estimate)
            }
            Some(Shortcut::Planar(dimers)) => add_determinant(dimers.cost(), dimers.bytes(), start, &mut estimate),
            Some(Shortcut::Pfaffians(dimers)) => add_determinant(dimers.cost(), 0, start, &mut estimate),
            Some(Shortcut::Cuts(cuts)) => {
                let (additions, bytes) = cuts.cost();
                let seconds = [0.3, 1.0, 3.0].map(|doubt| doubt * additions * SECONDS_PER_ADDITION);
                estimate.add(Engine::Frontier, seconds, [bytes as f64; 3], true);
            }
            None => add_puzzle(puzzle, start, &mut estimate, run)?,
        },
    }
    Ok(estimate)
}

/// Each thread takes `bytes`, beside the `shared` ones.
fn add_determinant((operations, bytes): (f64, u64), shared: u64, start: Instant, estimate: &mut Estimate) {
    estimate.seconds = [start.elapsed().as_secs_f64(); 3];
    let seconds = [0.4, 1.0, 2.5].map(|doubt| doubt * operations * SECONDS_PER_DETERMINANT_OPERATION);
    let bytes = [1.0, 1.0, 2.0].map(|doubt| doubt * (bytes * estimate.threads as u64 + shared) as f64);
    estimate.add(Engine::Determinant, seconds, bytes, true);
}

/// Where the cover would take long to make, the skyline is sized alone.
fn add_puzzle(puzzle: &Puzzle, start: Instant, estimate: &mut Estimate, run: &Run) -> Result<()> {
    let (mut whole, head_start) =
        (Portfolio::new(Goal::Count, puzzle.skyline_method(Goal::Count, run)?), puzzle.head_start(run));
    let answer = whole.turns_within(head_start.min(SKYLINE_TRIAL), run)?;
    estimate.seconds = [start.elapsed().as_secs_f64(); 3];
    match whole.likeliest().filter(|_| head_start > SKYLINE_TRIAL) {
        _ if answer.is_some() => {}
        Some((entry, seconds_per_work)) => add_skyline(entry, seconds_per_work, 0.0, estimate),
        None => {
            let prepared = Prepared::new(puzzle, run)?;
            add_problem(Problem::Puzzle(&prepared), Some(whole.with_new_budget()), start, estimate, run)?;
        }
    }
    Ok(())
}

fn add_skyline(Entry { outlook, .. }: &Entry<'_>, seconds_per_work: f64, held: f64, estimate: &mut Estimate) {
    let (doubts, left) = outlook.left.map_or((GUESS, outlook.work as f64), |left| (SAMPLE, left));
    let seconds = doubts.map(|doubt| doubt * left * seconds_per_work);
    estimate.add(Engine::Skyline, seconds, [held; 3], outlook.left.is_none_or(|left| left >= HOPELESS / 10.0));
}

/// Runs the count for a moment, and adds what the leader of each unfinished part has left.
fn add_problem<'a>(
    problem: Problem<'a>,
    whole: Option<Portfolio<'a>>,
    start: Instant,
    estimate: &mut Estimate,
    run: &Run,
) -> Result<()> {
    let (mut parts, trial) = (Parts::new(problem, Goal::Count, whole, run)?, Instant::now());
    parts.open.iter_mut().for_each(|(_, portfolio)| portfolio.hold_back_dense(TRIAL.as_millis() as u64 * MILLISECOND));
    let held = BYTES_PER_USE * problem.cover().use_count() as f64;
    let most_bytes = std::cell::Cell::new(0);
    let goes_on = |next: &Portfolio<'_>| {
        most_bytes.update(|most| next.bytes().max(most));
        trial.elapsed() < TRIAL
    };
    let outcome = parts.advance(goes_on, run);
    estimate.seconds = [start.elapsed().as_secs_f64(); 3];
    estimate.bytes = [BYTES_TO_START + held + most_bytes.get() as f64; 3];
    if let Err(stop) = outcome
        && stop.kind() != ErrorKind::MemoryLimit
    {
        return Err(stop);
    }
    let sampling = TRIAL / parts.open.len().max(1) as u32;
    for (_, portfolio) in &mut parts.open {
        // A part that has had no turn yet gets some, until one of its methods can tell.
        let start = Instant::now();
        while portfolio.leader().is_none() && start.elapsed() < sampling && matches!(portfolio.turn(run), Ok(None)) {}
        let Some((entry, seconds_per_work)) = portfolio.likeliest() else { continue };
        let guessed = |work: f64| GUESS.map(|doubt| doubt * work * seconds_per_work);
        let left = entry.outlook.left.unwrap_or(entry.outlook.work as f64);
        match &entry.method {
            Method::Frontier(method) => {
                let bytes = method.frontier.as_ref().map_or(0.0, |frontier| frontier.likely_bytes());
                let least = entry.outlook.bytes as f64;
                let bytes = GUESS.map(|doubt| held + (doubt * bytes).max(least));
                estimate.add(Engine::Frontier, guessed(left), bytes, true);
            }
            Method::Search(searching) => match sample(searching, sampling, run)? {
                Some(work) => {
                    let seconds = work.map(|work| work * seconds_per_work);
                    estimate.add(searching.engine, seconds, [held; 3], work[1] >= HOPELESS);
                }
                None => estimate.add(searching.engine, guessed(left), [held; 3], true),
            },
            Method::Dense(method) => {
                let bytes = method.counting.as_ref().map_or(0, |counting| counting.dense.bytes());
                let seconds = [0.4, 1.0, 2.5].map(|doubt| doubt * left * seconds_per_work);
                estimate.add(Engine::Dense, seconds, [held + bytes as f64; 3], true);
            }
            Method::Skyline(_) => add_skyline(entry, seconds_per_work, held, estimate),
            Method::Finder(_) => {}
        }
    }
    Ok(())
}

/// The work that a search has left, within two standard errors. `None` if its tree is too deep to sample, or has
/// already outgrown the samples.
fn sample(searching: &Searching<'_>, time: Duration, run: &Run) -> Result<Option<Range>> {
    let (tasks, start, mut samples) = (searching.walked_tree().tasks(), Instant::now(), Vec::new());
    while samples.len() < 4 || start.elapsed() < time {
        run.check()?;
        let sampling = Sampling::with_glance(WIDTH, GLANCE, samples.len() as u64);
        match search::estimate(&**searching.search(), &tasks, sampling, run)? {
            sample if sample.is_cut_short => return Ok(None),
            sample => samples.push(sample.work),
        }
    }
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let standard_error =
        (samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>() / (count * (count - 1.0))).sqrt();
    let (doubt, done) = (SPEED_DOUBT * (2.0 * standard_error / mean).exp(), searching.tally.work as f64);
    Ok((mean > done).then(|| [mean / doubt, mean, mean * doubt].map(|work| (work - done).max(0.0))))
}

fn size(bytes: f64) -> String {
    if bytes < 1e15 { memory::describe(bytes as u64) } else { "over 1000 TB".into() }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([least, likely, most], [fewest, bytes, most_bytes]) = (self.seconds, self.bytes);
        let Some(engine) = self.engine else {
            let (time, memory) = (duration(likely), size(bytes));
            return write!(f, "About {time} on one core, and {memory}. The count finished while it was being sized.");
        };
        write!(f, "Time: {} on one core (likely {} to {})", duration(likely), duration(least), duration(most))?;
        if self.threads > 1 {
            write!(f, ", or {} on {} threads", duration(likely / self.threads as f64), self.threads)?;
        }
        write!(f, ". Memory: {}", size(bytes))?;
        if size(fewest) != size(most_bytes) {
            write!(f, " (likely {} to {})", size(fewest), size(most_bytes))?;
        }
        if bytes > self.memory_allowed as f64 {
            write!(f, ", past the limit of {}", memory::describe(self.memory_allowed))?;
        }
        write!(f, ". The {engine} engine would count. ")?;
        f.write_str(match (engine, self.is_guess) {
            (Engine::Determinant, _) => "This is a guess from the size of its matrix. It does not divide among shards.",
            (Engine::Dense, _) => {
                "The memory is that of its array, and the time a guess from that. Its residues divide among shards."
            }
            (Engine::Frontier, _) => {
                "This is a guess from how its states have grown so far. Its work does not divide among shards."
            }
            (Engine::Skyline, false) => {
                "Its tree was sampled. It keeps no checkpoint, and does not divide among shards."
            }
            (_, true) => "This is a guess, as its tree could not be sampled to the bottom. It can take far longer.",
            (_, false) => "Its tree was sampled, and a lopsided one can take longer.",
        })
    }
}

impl Serialize for Estimate {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let ([low, likely, high], [fewest, bytes, most]) = (self.seconds, self.bytes.map(f64::round));
        let estimate = json!({
            "core_seconds": likely, "low": low, "high": high, "threads": self.threads,
            "memory": {"bytes": bytes, "low": fewest, "high": most},
            "engine": self.engine.map(|engine| engine.to_string()), "guess": self.is_guess,
        });
        json!({"status": "unknown", "estimate": estimate, "reason": self.to_string()}).serialize(serializer)
    }
}
