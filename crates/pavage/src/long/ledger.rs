//! What a job has done so far, kept in its checkpoint if it has one.
//!
//! A job is a few *terms* counted in turn: all solutions, and for the classes, those that each symmetry fixes.

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::file::{self, Reader, Writer};
use super::split::{Split, Team};
use super::{Job, Shard};
use crate::{Error, ErrorKind, Result, Run, UBig};

const DEFAULT_INTERVAL: Duration = Duration::from_secs(5);
/// Work is looked in on at least this often, for its progress.
const LONGEST_ROUND: Duration = Duration::from_millis(500);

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
    /// The count of each finished term.
    done: BTreeMap<String, String>,
    /// The term that the further lines are of.
    current: Option<String>,
}

pub(super) struct Ledger {
    pub(super) shard: Shard,
    header: Header,
    path: Option<PathBuf>,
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
            done: BTreeMap::new(),
            current: None,
        };
        // Save through a symbolic link rather than over it.
        let path = job.checkpoint.as_ref().map(|path| path.canonicalize().unwrap_or_else(|_| path.clone()));
        let next_save = Instant::now() + job.interval.unwrap_or(DEFAULT_INTERVAL).min(Duration::from_secs(1 << 30));
        let mut ledger =
            Self { shard: job.shard, header, path, unread: None, interval: job.interval, next_save, run: run.clone() };
        ledger.load(run).map_err(|error| ledger.blame(error))?;
        if ledger.unread.is_none() {
            // A folder that cannot be written should show now, and not after the first interval.
            ledger.save(None, |_| Ok(()))?;
        }
        Ok(ledger)
    }

    fn load(&mut self, run: &Run) -> Result<()> {
        let Some(path) = &self.path else { return Ok(()) };
        if let Some(mut reader) = Reader::open(path, run)? {
            let saved: Header = reader.next().unwrap_or_else(|| Err(file::damaged("it has no first line")))?;
            let help = "name another file, or move this one away to start afresh";
            if saved.problem != self.header.problem {
                return Err(Error::input("the checkpoint belongs to another puzzle").with_help(help));
            }
            if saved.shard != self.header.shard {
                let message = format!("the checkpoint belongs to shard {}, not {}", saved.shard, self.shard);
                return Err(Error::input(message).with_help(help));
            }
            run.note(format!("going on from the checkpoint {}", path.display()));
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
                error.with_help("the checkpoint was still being read, so allow more time to get any further")
            }
            _ => error,
        }
    }

    pub(super) fn keeps_a_file(&self) -> bool {
        self.path.is_some()
    }

    pub(super) fn set_split(&mut self, split: Option<Split>, run: &Run) {
        if split.is_none() && self.shard.count > 1 {
            run.note("sharding won't help here: this count's work does not divide, so shard 1 does all of it");
        }
        (self.header.split, self.header.team) = split.map_or((None, None), |split| (Some(split.common), split.team));
    }

    pub(super) fn split(&self) -> Split {
        match self.header.split.clone() {
            Some(common) => Split { common, team: self.header.team.clone() },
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
            return digits.parse().map_err(|cause| self.blame(file::damaged(cause)));
        }
        let saved = self.unread.take_if(|_| self.header.current.as_deref() == Some(name));
        let count = count(self, saved)?;
        self.header.done.insert(name.into(), count.to_string());
        self.save(None, |_| Ok(()))?;
        self.run.set_unsaved_work(false);
        Ok(count)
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

    /// Saves the finished terms, and the lines that `fill` writes for the `current` one.
    pub(super) fn save(
        &mut self,
        current: Option<&str>,
        fill: impl FnOnce(&mut Writer) -> io::Result<()>,
    ) -> Result<()> {
        let Some(path) = &self.path else { return Ok(()) };
        let start = Instant::now();
        self.header.current = current.map(String::from);
        file::replace(path, |writer| writer.line(&self.header).and_then(|()| fill(writer)))?;
        let interval = self.interval.unwrap_or(DEFAULT_INTERVAL.max(10 * start.elapsed()));
        self.next_save = Instant::now().checked_add(interval).unwrap_or(self.next_save);
        Ok(())
    }
}
