//! The conditions that a piece of work runs under: threads, limits, cancellation and progress.

mod engine;
mod overdue;

use std::fmt;
use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

pub use self::engine::Engine;
use crate::host::{HAS_THREADS, Instant};
use crate::text::Message;
use crate::{Error, ErrorKind, Result, memory};

const MOST_THREADS: usize = 1024;
/// What a main thread has.
const STACK_BYTES: usize = 8 << 20;

/// Something that a run tells its observer while it works.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// An estimate, from 0 to 1, of how much of the current stage is done.
    Progress(f64),
    /// Something that the user should hear, such as a line that was taken for a header.
    Note(&'a str),
    /// A choice of method and its reason, for those who ask.
    Detail(&'a str),
}

/// Whether a message is an [`Event::Note`] or an [`Event::Detail`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// The user should hear it.
    Note,
    /// It is for those who ask.
    Detail,
}

type Observer = dyn Fn(Event<'_>) + Send + Sync;
type Listener = dyn Fn(Remark, Message) + Send + Sync;

/// Threads, limits and an observer for any work that can take long. Answers never depend on them.
///
/// Clones share one cancellation flag, so a clone on another thread can stop the work.
///
/// ```
/// use std::time::Duration;
///
/// let run = pavage::Run::new().threads(2).time_limit(Duration::from_secs(60));
/// let handle = run.clone();
/// handle.cancel();
/// assert_eq!(run.check().unwrap_err().kind(), pavage::ErrorKind::Interrupted);
/// ```
#[derive(Clone, Default)]
pub struct Run {
    threads: Option<NonZero<usize>>,
    time_limit: Option<(Instant, Duration)>,
    /// The part of the time limit that is kept for later work.
    spared: Duration,
    memory_limit: Arc<OnceLock<u64>>,
    /// The bytes that other work holds, out of the same limit.
    held_elsewhere: u64,
    engine: Option<Engine>,
    cancelled: Arc<AtomicBool>,
    has_unsaved_work: Arc<AtomicBool>,
    observer: Option<Arc<Observer>>,
    listener: Option<Arc<Listener>>,
    ignores_progress: bool,
    pool: Arc<OnceLock<ThreadPool>>,
}

impl fmt::Debug for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Run")
            .field("threads", &self.threads)
            .field("time_limit", &self.time_limit.map(|(_, limit)| limit))
            .field("memory_limit", &self.memory_limit.get())
            .field("engine", &self.engine)
            .finish_non_exhaustive()
    }
}

impl Run {
    /// All cores, no time limit, and most of the available memory.
    pub fn new() -> Self {
        Self::default()
    }

    /// Works on this many threads; 0 means all cores.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: NonZero::new(threads.min(MOST_THREADS)), pool: Arc::default(), ..self }
    }

    /// Gives up with [`ErrorKind::TimeLimit`] this long from now.
    #[must_use]
    pub fn time_limit(self, limit: Duration) -> Self {
        Self { time_limit: Some((Instant::now(), limit)), spared: Duration::ZERO, ..self }
    }

    /// Gives up with [`ErrorKind::MemoryLimit`] rather than take more than this many bytes.
    #[must_use]
    pub fn memory_limit(self, bytes: u64) -> Self {
        Self { memory_limit: Arc::new(bytes.into()), ..self }
    }

    /// Uses this engine instead of the planner's choice, and fails where it does not apply.
    #[must_use]
    pub fn engine(self, engine: Engine) -> Self {
        Self { engine: Some(engine), ..self }
    }

    /// Calls `observer`, from any thread, with progress and notes.
    #[must_use]
    pub fn observer(self, observer: impl Fn(Event<'_>) + Send + Sync + 'static) -> Self {
        Self { observer: Some(Arc::new(observer)), ..self }
    }

    /// Gives the notes and details to `listener` as data. The observer then hears only progress. It is not stable.
    #[doc(hidden)]
    #[must_use]
    pub fn listener(self, listener: impl Fn(Remark, Message) + Send + Sync + 'static) -> Self {
        Self { listener: Some(Arc::new(listener)), ..self }
    }

    /// Spares the samples that an estimate of progress takes, for an observer who shows none. It is not stable.
    #[doc(hidden)]
    #[must_use]
    pub fn without_progress(self) -> Self {
        Self { ignores_progress: true, ..self }
    }

    /// Stops the work soon, with [`ErrorKind::Interrupted`].
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    /// Fails once the run is cancelled or out of time. It reads the clock, so poll it every millisecond or so.
    pub fn check(&self) -> Result<()> {
        if self.cancelled.load(Ordering::Relaxed) {
            return Err(Error::new(ErrorKind::Interrupted, message!("interrupted")));
        }
        match self.time_limit {
            Some((start, limit)) if start.elapsed() + self.spared >= limit => Err(Error::new(
                ErrorKind::TimeLimit,
                message!(
                    "the time limit of {seconds} s was reached, so the answer is unknown",
                    seconds = limit.as_secs_f64()
                ),
            )),
            _ => Ok(()),
        }
    }

    /// Fails if the whole process is well past the memory limit, for a program that does nothing but this run.
    /// It catches what no engine counts, such as a huge board. It is not stable.
    #[doc(hidden)]
    pub fn check_process(&self) -> Result<()> {
        // The program itself, its threads' stacks, and what the allocator has not given back.
        const OVERHEAD: u64 = 100 << 20;
        match memory::resident() {
            Some(held) if held > OVERHEAD && held - OVERHEAD > self.memory_allowed().saturating_mul(9) / 8 => {
                self.check_memory(held, message!("this command"))
            }
            _ => Ok(()),
        }
    }

    /// The same run, out of time so much sooner, for work whose result must still be handed over. The work keeps
    /// a quarter of the time that is left.
    #[must_use]
    pub(crate) fn sparing(&self, spared: Duration) -> Self {
        Self { spared: (self.spared + spared).min(self.time_left().unwrap_or_default() / 4 * 3), ..self.clone() }
    }

    pub(crate) fn time_left(&self) -> Option<Duration> {
        self.time_limit.map(|(start, limit)| limit.saturating_sub(start.elapsed()))
    }

    /// The run for work that follows a stop: it is not cancelled, and is out of time only `grace` after this one.
    pub(crate) fn outlasting(&self, grace: Duration) -> Self {
        let time_limit = self.time_limit.map(|(start, limit)| (start, limit.saturating_add(grace)));
        Self { time_limit, cancelled: Arc::default(), ..self.aside() }
    }

    /// Whether a count has work that it will save to its checkpoint when it stops. It is not stable.
    #[doc(hidden)]
    pub fn has_unsaved_work(&self) -> bool {
        self.has_unsaved_work.load(Ordering::Relaxed)
    }

    pub(crate) fn set_unsaved_work(&self, has_any: bool) {
        self.has_unsaved_work.store(has_any, Ordering::Relaxed);
    }

    /// The same run with this time limit if it has none.
    #[must_use]
    pub(crate) fn with_default_time_limit(&self, limit: Duration) -> Self {
        if self.time_limit.is_some() { self.clone() } else { self.clone().time_limit(limit) }
    }

    /// The same run, out of time this long from now at the latest.
    pub(crate) fn within(&self, limit: Duration) -> Self {
        if self.time_left().is_some_and(|left| left < limit) { self.clone() } else { self.clone().time_limit(limit) }
    }

    pub(crate) fn forced_engine(&self) -> Option<Engine> {
        self.engine
    }

    /// The same limits for a side calculation, which the planner is free to choose for and which reports nothing.
    pub(crate) fn aside(&self) -> Self {
        Self { engine: None, ..self.unobserved() }
    }

    /// The same run for one of many like parts, whose notes would drown the user's.
    pub(crate) fn unobserved(&self) -> Self {
        Self { observer: None, listener: None, ..self.clone() }
    }

    /// The same run for one of several methods, while the others hold so many bytes.
    pub(crate) fn beside(&self, bytes: u64) -> Self {
        Self { held_elsewhere: self.held_elsewhere + bytes, ..self.clone() }
    }

    pub(crate) fn wants_progress(&self) -> bool {
        self.observer.is_some() && !self.ignores_progress
    }

    pub(crate) fn thread_count(&self) -> usize {
        static CORES: OnceLock<usize> = OnceLock::new();
        let cores = || *CORES.get_or_init(|| std::thread::available_parallelism().map_or(1, NonZero::get));
        if HAS_THREADS { self.threads.map_or_else(cores, NonZero::get) } else { 1 }
    }

    /// Runs `work` so that rayon's parallel calls inside it use this run's threads.
    pub(crate) fn parallel<T: Send>(&self, work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
        if !HAS_THREADS {
            return work();
        }
        if let Some(pool) = self.pool.get() {
            return pool.install(work);
        }
        let threads = self.thread_count();
        let pool = ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES).build().map_err(|cause| {
            Error::input(message!("cannot start {threads} threads: {cause}", threads, cause))
                .with_help(message!("ask for fewer with {@threads}"))
        })?;
        self.pool.get_or_init(|| pool).install(work)
    }

    /// As [`Self::parallel`], but a single thread is the caller's own. `work` must use [`Self::map`] and not rayon.
    pub(crate) fn on_own_threads<T: Send>(&self, work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
        if self.thread_count() == 1 { work() } else { self.parallel(work) }
    }

    /// What `work` makes of each item, in their order, on all threads.
    pub(crate) fn map<T: Send, U: Send>(&self, items: Vec<T>, work: impl Fn(T) -> U + Send + Sync) -> Result<Vec<U>> {
        match self.thread_count() {
            1 => Ok(items.into_iter().map(work).collect()),
            _ => self.parallel(|| Ok(items.into_par_iter().map(work).collect())),
        }
    }

    /// The memory limit that was given, or the default. It is not stable.
    #[doc(hidden)]
    pub fn memory_allowed(&self) -> u64 {
        *self.memory_limit.get_or_init(memory::default_limit)
    }

    /// Fails if `bytes` is past the memory limit. `purpose` starts the message: "the table of placements".
    pub(crate) fn check_memory(&self, bytes: u64, purpose: impl Into<Message>) -> Result<()> {
        let bytes = bytes.saturating_add(self.held_elsewhere);
        // Asking the system costs more than a small puzzle does.
        if self.memory_limit.get().is_none() && bytes < 16 << 20 {
            return Ok(());
        }
        if bytes <= self.memory_allowed() {
            return memory::check_machine(bytes, purpose.into());
        }
        let (needed, allowed) = (memory::describe(bytes), memory::describe(self.memory_allowed()));
        Err(Error::new(
            ErrorKind::MemoryLimit,
            message!(
                "{purpose} needs at least {needed} and the memory limit is {allowed}, so the answer is unknown",
                purpose = purpose.into(),
                needed,
                allowed
            ),
        ))
    }

    pub(crate) fn progress(&self, fraction: f64) {
        self.tell(Event::Progress(fraction.clamp(0.0, 1.0)));
    }

    pub(crate) fn note(&self, note: impl Into<Message>) {
        self.remark(Remark::Note, note.into());
    }

    /// Says which limit stopped the work between the best that was found and its bound.
    pub(crate) fn note_gap(&self, limit: &Error) {
        self.note(match limit.kind() {
            ErrorKind::TimeLimit => message!("The time limit was reached; a higher {@time-limit} may close the gap."),
            _ => message!("The memory limit was reached; a higher {@memory-limit} may close the gap."),
        });
    }

    pub(crate) fn detail(&self, detail: impl Into<Message>) {
        self.remark(Remark::Detail, detail.into());
    }

    fn remark(&self, remark: Remark, message: Message) {
        match (&self.listener, &self.observer, remark) {
            (Some(listener), ..) => listener(remark, message),
            (None, Some(observer), Remark::Note) => observer(Event::Note(&message.to_string())),
            (None, Some(observer), Remark::Detail) => observer(Event::Detail(&message.to_string())),
            (None, None, _) => {}
        }
    }

    fn tell(&self, event: Event<'_>) {
        if let Some(observer) = &self.observer {
            observer(event);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spared_time_ends_the_work_sooner_but_not_at_once() {
        let hour = Duration::from_secs(3600);
        let run = Run::new().time_limit(4 * hour);
        assert_eq!(run.sparing(hour).sparing(hour).spared, 2 * hour);
        assert!(run.sparing(100 * hour).check().is_ok());
        assert!(Run { spared: 4 * hour, ..run }.check().unwrap_err().message().contains("14400 s"));
        assert!(Run::new().sparing(hour).check().is_ok());
    }
}
