//! Where the answer goes and in what format. A file appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use pavage::ask::{Format, Shown};
use pavage::draw::TextStyle;
use pavage::{Error, Result, message};

use crate::console::Console;
use crate::flags::Flags;
use crate::options::Options;

pub struct Output {
    file: Option<PathBuf>,
    json: bool,
    /// Whether a file is on the disk before it takes its name.
    is_synced: bool,
    console: Arc<Console>,
    stdout_begun: AtomicBool,
    unfinished: Arc<Mutex<Option<PathBuf>>>,
}

impl Output {
    pub fn new(options: &Options, console: Arc<Console>) -> Self {
        let (file, json) = (options.output.clone(), options.json);
        Self { file, json, is_synced: true, console, stdout_begun: AtomicBool::new(false), unfinished: Arc::default() }
    }

    /// The file that `-o` names.
    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// One of several places that a command writes to: a file, or stdout, which alone heeds `--json`.
    pub fn redirected(&self, file: Option<&Path>) -> Self {
        let (json, console, unfinished) = (self.json && file.is_none(), self.console.clone(), self.unfinished.clone());
        let file = file.map(Path::to_path_buf);
        Self { file, json, is_synced: true, console, stdout_begun: AtomicBool::new(false), unfinished }
    }

    /// One of many new files. It replaces nothing, and waiting for the disk would take longer than making it.
    pub fn one_of_many(&self, file: &Path) -> Self {
        Self { is_synced: false, ..self.redirected(Some(file)) }
    }

    /// Which of `offered` the user asked for.
    pub fn format(&self, offered: &[Format]) -> Result<Format> {
        let Some(path) = &self.file else {
            return Ok(if self.json { Format::Json } else { Format::Text });
        };
        let extension = path.extension().unwrap_or_default();
        let Some(&format) = offered.iter().find(|format| extension.eq_ignore_ascii_case(format.extension())) else {
            let known: Vec<_> = offered.iter().map(|format| format!(".{}", format.extension())).collect();
            let error = Error::input(message!("this command cannot write {path}", path = path.display()));
            return Err(error.with_help(message!("end the name with one of {known}", known = known.join(", "))));
        };
        if self.json && format != Format::Json {
            let error = Error::input(message!("--json and -o {path} ask for different formats", path = path.display()));
            return Err(error.with_help(message!("drop --json, or name a .json file")));
        }
        draft_beside(path).map_err(|cause| cannot_write(path, &cause))?;
        Ok(format)
    }

    /// For a command that writes files of its own choosing.
    pub fn refuse_flags(&self, command: &str) -> Result<()> {
        match self.is_plain_stdout() {
            true => Ok(()),
            false => {
                Err(Error::input(message!("{command} takes no --json or -o", command))
                    .with_help(message!("name a folder")))
            }
        }
    }

    /// Whether text may carry colour codes.
    fn color(&self) -> bool {
        self.file.is_none() && anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
    }

    /// How to draw, given the colours and the width of the terminal if there is one.
    pub fn text_style(&self) -> TextStyle {
        let size = self.is_terminal().then(terminal_size::terminal_size).flatten();
        size.into_iter().fold(TextStyle::new(self.color()), |style, (width, _)| style.width(width.0.into()))
    }

    /// Whether the answer is text on stdout, with neither `--json` nor `-o`.
    pub fn is_plain_stdout(&self) -> bool {
        self.file.is_none() && !self.json
    }

    /// Whether a person is watching the text as it comes.
    pub fn is_terminal(&self) -> bool {
        self.file.is_none() && io::stdout().is_terminal()
    }

    /// Lets `fill` write the answer. If it fails or writes nothing, a file named by `-o` stays as it was.
    pub fn write<T>(&self, fill: impl FnOnce(&mut dyn Write) -> Shown<T>) -> Shown<T> {
        match &self.file {
            Some(path) => self.write_file(path, fill),
            None => fill_buffered(Stdout(self), fill),
        }
    }

    pub fn line(&self, text: impl std::fmt::Display) -> Shown<()> {
        self.write(|out| Ok(writeln!(out, "{text}")?))
    }

    fn write_file<T>(&self, path: &Path, fill: impl FnOnce(&mut dyn Write) -> Shown<T>) -> Shown<T> {
        // Write through a symbolic link rather than over it.
        let path = &fs::canonicalize(path).unwrap_or_else(|_| path.into());
        let draft = {
            let mut unfinished = self.unfinished.lock().expect("no holder panics");
            let draft = draft_beside(path).map_err(|cause| cannot_write(path, &cause))?;
            *unfinished = Some(draft.path().into());
            draft
        };
        let value = fill_buffered(draft.as_file(), fill)?;
        if draft.as_file().metadata()?.len() == 0 {
            return Ok(value);
        }
        if self.is_synced {
            draft.as_file().sync_all().map_err(|cause| cannot_write(path, &cause))?;
        }
        let _not_discarded = self.unfinished.lock().expect("no holder panics");
        draft.persist(path).map_err(|failure| cannot_write(path, &failure.error))?;
        Ok(value)
    }

    /// Removes a half-written file, for an exit that runs no destructors. While the result is held, no file is begun
    /// or put in place.
    pub fn discard_unfinished(&self) -> impl Sized {
        let mut unfinished = self.unfinished.lock().expect("no holder panics");
        if let Some(draft) = unfinished.take() {
            let _ = fs::remove_file(draft);
        }
        unfinished
    }

    /// Gives `--json` its one object when the work stopped before any was begun.
    pub fn say_unknown(&self, error: &Error) {
        if self.json && !self.stdout_begun.swap(true, Ordering::Relaxed) {
            let answer = serde_json::json!({"status": "unknown", "reason": error.cause().worded(&Flags)});
            let _ = writeln!(io::stdout(), "{answer}");
        }
    }
}

/// Standard output, with the progress bar moved out of its way.
struct Stdout<'a>(&'a Output);

impl Write for Stdout<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.stdout_begun.store(true, Ordering::Relaxed);
        if self.0.is_terminal() {
            self.0.console.clear_progress();
        }
        io::stdout().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

fn fill_buffered<T>(sink: impl Write, fill: impl FnOnce(&mut dyn Write) -> Shown<T>) -> Shown<T> {
    let mut buffered = BufWriter::with_capacity(1 << 16, sink);
    let value = fill(&mut buffered)?;
    buffered.flush()?;
    Ok(value)
}

/// A temporary file that can be renamed to `path`, with the permissions that `path` has or would get.
fn draft_beside(path: &Path) -> io::Result<tempfile::NamedTempFile> {
    if path.is_dir() {
        return Err(io::Error::other("it is a folder"));
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let draft = tempfile::Builder::new().prefix(".pavage-").make_in(folder, |name| File::create_new(name))?;
    if let Ok(existing) = fs::metadata(path) {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    Ok(draft)
}

fn cannot_write(path: &Path, cause: &io::Error) -> Error {
    Error::input(message!("cannot write {path}: {cause}", path = path.display(), cause))
}
