//! What a job has done so far, kept in its checkpoint if it has one.
//!
//! A job is a few *terms* counted in turn: all solutions, and for the classes, those that each symmetry fixes.

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::file::{self, Reader, Writer};
use super::lock::Lock;
use super::split::{Split, Team};
use super::{Job, Shard};
use crate::host::Instant;
use crate::{Error, ErrorKind, Result, Run, UBig};

const DEFAULT_INTERVAL: Duration = Duration::from_secs(5);
/// Work is looked in on at least this often, for its progress.
const LONGEST_ROUND: Duration = Duration::from_millis(500);
/// How long a save may go on past the time limit.
const SAVING_GRACE: Duration = Duration::from_secs(2);

/// A checkpoint's first line.
#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u64,
    problem: String,
    shard: String,
    /// How the work was split among the shards; `None` if the first has it all.
    split: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    team: Option<Team>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bits: Option<usize>,
    /// The count of each finished term, or its counts with spaces between them.
    done: BTreeMap<String, String>,
    /// The term that the further lines are of.
    current: Option<String>,
}

pub(super) struct Ledger {
    pub(super) shard: Shard,
    header: Header,
    path: Option<PathBuf>,
    lock: Option<Lock>,
    /// The further lines of the file that the job began with.
    unread: Option<Reader>,
    interval: Option<Duration>,
    next_save: Instant,
    run: Run,
}

impl Ledger {
    pub(super) fn open(job: &Job<'_>, problem: String, run: &Run) -> Result<Self> {
        let (format, shard) = (file::FORMAT.into(), job.shard.to_string());
        let header = Header {
            format,
            version: file::VERSION,
            problem,
            shard,
            split: None,
            team: None,
            bits: None,
            done: BTreeMap::new(),
            current: None,
        };
        // Save through a symbolic link rather than over it.
        let path = job.checkpoint.as_ref().map(|path| path.canonicalize().unwrap_or_else(|_| path.clone()));
        let next_save = Instant::now() + job.interval.unwrap_or(DEFAULT_INTERVAL).min(Duration::from_secs(1 << 30));
        let (shard, interval) = (job.shard, job.interval);
        let mut ledger = Self { shard, header, path, lock: None, unread: None, interval, next_save, run: run.clone() };
        ledger.load(run).map_err(|error| ledger.blame(error))?;
        if ledger.unread.is_none() {
            // A folder that cannot be written should show now, and not after the first interval.
            ledger.save(None, |_| Ok(()))?;
        }
        Ok(ledger)
    }

    fn load(&mut self, run: &Run) -> Result<()> {
        let Some(path) = &self.path else { return Ok(()) };
        self.lock = Lock::take(path, run)?;
        if let Some(mut reader) = Reader::open(path, run)? {
            let saved: Header =
                reader.next().unwrap_or_else(|| Err(file::damaged(message!("it has no first line"))))?;
            let help = message!("name another file, or move this one away to start afresh");
            if saved.problem != self.header.problem {
                return Err(Error::input(message!("the checkpoint belongs to another puzzle")).with_help(help));
            }
            if saved.shard != self.header.shard {
                let message = message!(
                    "the checkpoint belongs to shard {saved}, not {shard}",
                    saved = saved.shard,
                    shard = self.shard
                );
                return Err(Error::input(message).with_help(help));
            }
            run.note(message!("going on from the checkpoint {path}", path = path.display()));
            (self.header, self.unread) = (saved, Some(reader));
        }
        file::remove_drafts(path);
        Ok(())
    }

    /// Adds the checkpoint's part to an error that came up while it was read.
    pub(super) fn blame(&self, error: Error) -> Error {
        match &self.path {
            Some(path) if error.kind() == ErrorKind::Input => error.in_file(path.display().to_string()),
            Some(_) if error.kind() == ErrorKind::TimeLimit => {
                error.with_help(message!("the checkpoint was still being read, so allow more time to get any further"))
            }
            _ => error,
        }
    }

    pub(super) fn keeps_a_file(&self) -> bool {
        self.path.is_some()
    }

    pub(super) fn set_split(&mut self, split: Option<Split>, run: &Run) {
        if split.is_none() && self.shard.count > 1 {
            run.note(message!(
                "sharding won't help here: this count's work does not divide, so shard 1 does all of it"
            ));
        }
        let fields = split.map(|Split { common, team, bits }| (Some(common), team, bits));
        (self.header.split, self.header.team, self.header.bits) = fields.unwrap_or_default();
    }

    /// From now on the file holds what release 0.1 would misread.
    pub(super) fn raise_version(&mut self) {
        self.header.version = file::LATER_VERSION;
    }

    /// Whether this shard has only a share of a search, or of the primes.
    pub(super) fn is_split(&self) -> bool {
        self.header.split.is_some()
    }

    /// Whether the checkpoint holds lines for this term, which saving another would lose.
    pub(super) fn is_under_way(&self, term: &str) -> bool {
        self.unread.is_some() && self.header.current.as_deref() == Some(term)
    }

    pub(super) fn has_begun(&self, term: &str) -> bool {
        self.is_under_way(term) || self.header.done.contains_key(term)
    }

    pub(super) fn split(&self) -> Split {
        match self.header.split.clone() {
            Some(common) => Split { common, team: self.header.team.clone(), bits: self.header.bits },
            None => Split::without_teams("the first shard has it all"),
        }
    }

    /// The count of a term, from the checkpoint or from `count`, which gets the lines saved for it if there are any.
    pub(super) fn term(
        &mut self,
        name: &str,
        count: impl FnOnce(&mut Self, Option<Reader>) -> Result<UBig>,
    ) -> Result<UBig> {
        if let Some(digits) = self.header.done.get(name) {
            return self.parsed(digits);
        }
        Ok(self.list(name, |ledger, saved| Ok(vec![count(ledger, saved)?]))?.swap_remove(0))
    }

    /// The lines that the checkpoint holds for a term, if that was under way.
    pub(super) fn lines_of(&mut self, name: &str) -> Option<Reader> {
        self.unread.take_if(|_| self.header.current.as_deref() == Some(name))
    }

    fn parsed(&self, digits: &str) -> Result<UBig> {
        digits.parse().map_err(|cause| self.blame(file::garbled(cause)))
    }

    /// The same for a term that has a list of counts.
    pub(super) fn list(
        &mut self,
        name: &str,
        count: impl FnOnce(&mut Self, Option<Reader>) -> Result<Vec<UBig>>,
    ) -> Result<Vec<UBig>> {
        if let Some(list) = self.header.done.get(name) {
            return list.split_whitespace().map(|digits| self.parsed(digits)).collect();
        }
        let saved = self.lines_of(name);
        let counts = count(self, saved)?;
        self.header.done.insert(name.into(), Vec::from_iter(counts.iter().map(UBig::to_string)).join(" "));
        self.save(None, |_| Ok(()))?;
        self.run.set_unsaved_work(false);
        Ok(counts)
    }

    /// Says that a term's set-up is over. From now on, whoever would end the process should wait for the last save.
    pub(super) fn begin_work(&self) {
        self.run.set_unsaved_work(self.keeps_a_file());
    }

    /// How long to work before asking [`Self::is_due`] again.
    pub(super) fn round(&self) -> Duration {
        self.interval.map_or(LONGEST_ROUND, |interval| interval.min(LONGEST_ROUND))
    }

    pub(super) fn is_due(&self) -> bool {
        self.keeps_a_file() && Instant::now() >= self.next_save
    }

    /// The run for a save and whatever prepares it. It outlasts an interruption, and the time limit by a little.
    pub(super) fn saving_run(&self) -> Run {
        self.run.outlasting(SAVING_GRACE)
    }

    /// A save that is far smaller than most, and so does not change when the next is due.
    pub(super) fn save_in_between(
        &mut self,
        current: &str,
        fill: impl FnOnce(&mut Writer) -> io::Result<()>,
    ) -> Result<()> {
        let next_save = self.next_save;
        self.save(Some(current), fill).map(|()| self.next_save = next_save)
    }

    /// Saves the finished terms, and the lines that `fill` writes for the `current` one.
    pub(super) fn save(
        &mut self,
        current: Option<&str>,
        fill: impl FnOnce(&mut Writer) -> io::Result<()>,
    ) -> Result<()> {
        let Some(path) = &self.path else { return Ok(()) };
        let start = Instant::now();
        self.header.current = current.map(String::from);
        let saved = file::replace(path, &self.saving_run(), |out| out.line(&self.header).and_then(|()| fill(out)));
        if let Err(stop) = self.run.check()
            && saved.as_ref().is_err_and(|error| error.kind() == ErrorKind::TimeLimit)
        {
            return Err(stop.with_help(message!(
                "there was too much to save in time, so the checkpoint is as it was last saved; allow more time"
            )));
        }
        saved?;
        let interval = time_to_next_save(self.interval, start.elapsed(), self.run.time_left());
        self.next_save = Instant::now().checked_add(interval).unwrap_or(self.next_save);
        Ok(())
    }
}

/// A save that would be too slow to follow the time limit comes before it, with time for twice as much as the last.
fn time_to_next_save(interval: Option<Duration>, last_took: Duration, time_left: Option<Duration>) -> Duration {
    let (usual, needed) = (interval.unwrap_or(DEFAULT_INTERVAL.max(10 * last_took)), 2 * last_took);
    let latest = time_left.map(|left| left.saturating_sub(needed));
    latest.filter(|&latest| needed > SAVING_GRACE && latest > needed).map_or(usual, |latest| latest.min(usual))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::classics::queens::Queens;

    fn open(path: &std::path::Path, run: &Run) -> Result<Ledger> {
        Ledger::open(&Job::new(&Queens::new(4).unwrap()).checkpoint(path), "problem".into(), run)
    }

    fn lines(count: u64) -> impl FnOnce(&mut Writer) -> io::Result<()> {
        move |out| (0..count).try_for_each(|_| out.line(&"state ".repeat(1000)))
    }

    #[test]
    fn a_checkpoint_is_refused_only_while_another_run_has_it() {
        let (folder, run) = (tempfile::tempdir().unwrap(), Run::new());
        let path = folder.path().join("c");
        let mut first = open(&path, &run).unwrap();
        first.save(Some("all"), lines(1)).unwrap();
        assert!(open(&path, &run).err().unwrap().message().contains("in use"));
        assert!(open(&folder.path().join("other"), &run).is_ok());
        drop(first);
        assert!(open(&path, &run).unwrap().unread.is_some());
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }

    #[test]
    fn an_endless_save_ends_at_the_time_limit_and_leaves_the_one_before() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("c");
        let mut ledger = open(&path, &Run::new().time_limit(Duration::ZERO)).unwrap();
        ledger.save(Some("all"), lines(3)).unwrap();
        let good = fs::read(&path).unwrap();
        std::thread::sleep(SAVING_GRACE);
        let stop = ledger.save(Some("all"), lines(u64::MAX)).unwrap_err();
        assert!(stop.kind() == ErrorKind::TimeLimit && stop.message().contains("limit of 0 s"), "{stop}");
        drop(ledger);
        assert_eq!((fs::read(&path).unwrap(), fs::read_dir(&folder).unwrap().count()), (good, 1));
    }

    #[test]
    fn a_slow_save_is_made_once_more_before_the_time_limit() {
        let seconds = Duration::from_secs;
        let wait = |took, left: Option<u64>| time_to_next_save(None, seconds(took), left.map(seconds)).as_secs();
        assert_eq!(
            [wait(30, None), wait(30, Some(1000)), wait(30, Some(200)), wait(30, Some(70))],
            [300, 300, 140, 300]
        );
        assert_eq!(wait(0, Some(3)), 5);
    }

    #[test]
    fn an_interruption_waits_for_a_large_save() {
        let (folder, run) = (tempfile::tempdir().unwrap(), Run::new());
        let path = folder.path().join("c");
        let mut ledger = open(&path, &run).unwrap();
        run.cancel();
        ledger.save(Some("all"), lines(100)).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap().lines().count(), 102);
    }
}
