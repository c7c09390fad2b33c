//! The one error type that leaves the library.

use std::fmt;

use crate::formats::quote;

/// A result whose error is Pavage's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why there is no answer. None of these means that a puzzle is impossible: that is an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is malformed, ambiguous or past a size limit.
    Input,
    /// The time limit was reached.
    TimeLimit,
    /// The memory limit was reached.
    MemoryLimit,
    /// The run was cancelled.
    Interrupted,
}

/// What went wrong, where, and what would likely fix it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: String,
    file: Option<String>,
    line: Option<usize>,
    help: Option<String>,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self(Box::new(Details { kind, message: message.into(), file: None, line: None, help: None }))
    }

    /// An error in what the user gave. The message names the cause, in lower case and without a full stop.
    #[doc(hidden)]
    pub fn input(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Input, message)
    }

    /// The system has no more memory. `purpose` starts the message: "reading the table".
    #[doc(hidden)]
    pub fn out_of_memory(purpose: &str) -> Self {
        Self::new(
            ErrorKind::MemoryLimit,
            format!("{purpose} needs more memory than there is, so the answer is unknown"),
        )
    }

    /// Adds a likely fix.
    #[must_use]
    #[doc(hidden)]
    pub fn with_help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    /// Adds a clause to the message.
    #[must_use]
    pub(crate) fn and(mut self, clause: impl fmt::Display) -> Self {
        self.0.message = format!("{}; {clause}", self.0.message);
        self
    }

    /// Names the file that holds the fault.
    #[must_use]
    #[doc(hidden)]
    pub fn in_file(mut self, file: impl Into<String>) -> Self {
        self.0.file = Some(file.into());
        self
    }

    /// Names the line, counted from 1, unless a more precise one is known already.
    #[must_use]
    pub(crate) fn at_line(mut self, line: usize) -> Self {
        self.0.line.get_or_insert(line);
        self
    }

    /// Why there is no answer.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The cause, without its place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The line of the input that holds the fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// A likely fix.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.0.file, self.0.line) {
            (Some(file), Some(line)) => write!(f, "{file}, line {line}: ")?,
            (Some(file), None) => write!(f, "{file}: ")?,
            (None, Some(line)) => write!(f, "line {line}: ")?,
            (None, None) => {}
        }
        f.write_str(&self.0.message)
    }
}

impl std::error::Error for Error {}

/// For a side attempt, which may run out of memory without ending the run.
pub(crate) fn unless_out_of_memory<T>(attempt: Result<T>) -> Result<Option<T>> {
    match attempt {
        Err(stop) if stop.kind() == ErrorKind::MemoryLimit => Ok(None),
        attempt => attempt.map(Some),
    }
}

/// The candidate that `given` is most likely a misspelling of.
pub(crate) fn closest_name<'a>(given: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let given: String = given.chars().take(64).flat_map(char::to_lowercase).collect();
    let tolerance = (given.chars().count() / 3).max(1);
    candidates
        .into_iter()
        .map(|name| (strsim::osa_distance(&given, &name.to_lowercase()), name))
        .filter(|&(distance, _)| distance <= tolerance)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, name)| name)
}

/// The one of `choices` that prints as `text`, in any letter case.
pub(crate) fn parse_choice<T: Copy + fmt::Display>(text: &str, what: &str, choices: &[T]) -> Result<T> {
    let names: Vec<String> = choices.iter().map(T::to_string).collect();
    match names.iter().position(|name| name.eq_ignore_ascii_case(text.trim())) {
        Some(index) => Ok(choices[index]),
        None => Err(Error::input(format!("there is no {what} called {}", quote(text)))
            .with_help(format!("choose one of {}", names.join(", ")))),
    }
}
