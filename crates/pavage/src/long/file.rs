//! A checkpoint on disk: lines of JSON, and last the SHA-256 of all before. It is replaced whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::fingerprint::Fingerprint;
use crate::text::{Field, Message};
use crate::{Error, Result, Run};

pub(super) const FORMAT: &str = "pavage-checkpoint";
pub(super) const VERSION: u64 = 1;
/// Of a file that holds residues.
pub(super) const LATER_VERSION: u64 = 2;
const DRAFT_SUFFIX: &str = ".saving";
const DRAFT_RANDOM: usize = 6;
const LINES_PER_CHECK: usize = 4096;
/// A file that is smaller is saved however late it is.
const BYTES_PER_CHECK: usize = 1 << 18;
/// Waiting for the disk cannot be cut short, so it is never left with more to write than this.
const BYTES_PER_SYNC: usize = 32 << 20;

pub(crate) fn newer(version: u64) -> Error {
    Error::input(message!("it has format version {version}, which this release does not know", version))
        .with_help(message!("upgrade Pavage"))
}

/// As [`damaged`], in the words of the library that could not read it.
pub(super) fn garbled(cause: impl std::fmt::Display) -> Error {
    damaged(Field::Text(cause.to_string()).into())
}

pub(super) fn damaged(why: Message) -> Error {
    Error::input(message!("the checkpoint is damaged: {why}", why))
        .with_help(message!("restore it, or move it away to start afresh"))
}

fn unreadable(cause: io::Error) -> Error {
    Error::input(message!("cannot read the checkpoint: {cause}", cause))
}

/// The lines of a checkpoint whose checksum holds.
pub(super) struct Reader {
    file: BufReader<File>,
    line: Vec<u8>,
    left: usize,
}

impl Reader {
    /// `None` if there is no file yet, or an empty one.
    pub(super) fn open(path: &Path, run: &Run) -> Result<Option<Self>> {
        let open = || File::open(path).map(BufReader::new);
        let mut file = match open() {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(None),
            file => file.map_err(unreadable)?,
        };
        let start = file.fill_buf().map_err(unreadable)?;
        if start.is_empty() && path.is_file() {
            return Ok(None);
        }
        check_start(start)?;
        let (mut fingerprint, mut last, mut lines) = (Fingerprint::default(), Vec::new(), 0_usize);
        while !file.fill_buf().map_err(unreadable)?.is_empty() {
            fingerprint.bytes(&last);
            last.clear();
            file.read_until(b'\n', &mut last).map_err(unreadable)?;
            lines += 1;
            if lines.is_multiple_of(LINES_PER_CHECK) {
                run.check()?;
            }
        }
        if last != last_line(fingerprint).as_bytes() {
            return Err(damaged(message!("its checksum does not match")));
        }
        Ok(Some(Self { file: open().map_err(unreadable)?, line: last, left: lines - 1 }))
    }

    pub(super) fn next<T: DeserializeOwned>(&mut self) -> Option<Result<T>> {
        self.left = self.left.checked_sub(1)?;
        self.line.clear();
        let read = self.file.read_until(b'\n', &mut self.line).map_err(unreadable);
        Some(read.and_then(|_| serde_json::from_slice(&self.line).map_err(garbled)))
    }
}

fn check_start(start: &[u8]) -> Result<()> {
    let Some(rest) = start.strip_prefix(format!("{{\"format\":\"{FORMAT}\",\"version\":").as_bytes()) else {
        let error = Error::input(message!("this is not a checkpoint, or its start is damaged"));
        return Err(error.with_help(message!("name a new file for the checkpoint")));
    };
    let digits: String = rest.iter().take_while(|byte| byte.is_ascii_digit()).map(|&byte| char::from(byte)).collect();
    match digits.parse() {
        Ok(VERSION | LATER_VERSION) => Ok(()),
        Ok(version) => Err(newer(version)),
        Err(cause) => Err(garbled(cause)),
    }
}

fn last_line(fingerprint: Fingerprint) -> String {
    format!("{{\"sha256\":\"{}\"}}\n", fingerprint.finish())
}

pub(super) struct Writer {
    out: BufWriter<tempfile::NamedTempFile>,
    fingerprint: Fingerprint,
    line: Vec<u8>,
    written: usize,
    run: Run,
}

impl Writer {
    /// Once the run has stopped, it fails with that [`Error`] inside.
    pub(super) fn line(&mut self, value: &impl Serialize) -> io::Result<()> {
        self.line.clear();
        serde_json::to_writer(&mut self.line, value)?;
        self.line.push(b'\n');
        self.fingerprint.bytes(&self.line);
        self.out.write_all(&self.line)?;
        let before = self.written;
        self.written += self.line.len();
        if before / BYTES_PER_CHECK < self.written / BYTES_PER_CHECK {
            self.run.check().map_err(io::Error::other)?;
        }
        if before / BYTES_PER_SYNC < self.written / BYTES_PER_SYNC {
            self.out.get_ref().as_file().sync_data()?;
        }
        Ok(())
    }
}

/// Writes a draft beside `path`, waits until the disk has it, and only then gives it the name. If `run` stops
/// first, the draft is removed.
pub(super) fn replace(path: &Path, run: &Run, fill: impl FnOnce(&mut Writer) -> io::Result<()>) -> Result<()> {
    let write = || {
        let (folder, prefix) = hidden_place(path);
        let mut naming = tempfile::Builder::new();
        naming.prefix(&prefix).rand_bytes(DRAFT_RANDOM).suffix(DRAFT_SUFFIX);
        let draft = naming.make_in(folder, |name| File::create_new(name))?;
        let (out, fingerprint) = (BufWriter::new(draft), Fingerprint::default());
        let mut writer = Writer { out, fingerprint, line: Vec::new(), written: 0, run: run.clone() };
        fill(&mut writer)?;
        let Writer { mut out, fingerprint, .. } = writer;
        out.write_all(last_line(fingerprint).as_bytes())?;
        let draft = out.into_inner()?;
        draft.as_file().sync_all()?;
        draft.persist(path).map(drop).map_err(io::Error::from)
    };
    let unwritable = |cause: io::Error| {
        let error = Error::input(message!("cannot save the checkpoint {path}: {cause}", path = path.display(), cause));
        error.with_help(message!(
            "what was saved before is intact; free some space or check the folder, and run the command again"
        ))
    };
    write().map_err(|cause: io::Error| cause.downcast::<Error>().unwrap_or_else(unwritable))
}

/// Removes the drafts that killed runs left.
pub(super) fn remove_drafts(path: &Path) {
    let (folder, prefix) = hidden_place(path);
    let is_draft = |name: &str| {
        name.strip_prefix(&prefix)
            .and_then(|rest| rest.strip_suffix(DRAFT_SUFFIX))
            .is_some_and(|rest| rest.len() == DRAFT_RANDOM)
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_str().is_some_and(is_draft) {
            // One that stays only takes up space.
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// The folder of a checkpoint, and how the names of the hidden files that go with it start.
pub(super) fn hidden_place(path: &Path) -> (&Path, String) {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    (folder, format!(".{}.", path.file_name().unwrap_or_default().to_string_lossy()))
}
