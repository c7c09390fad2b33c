//! The one error type that leaves the library.

use std::fmt;
use std::sync::OnceLock;

use crate::text::{Field, Message, Neutral, ToField, Wording, listed, quote};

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

impl ErrorKind {
    /// Whether more time or memory might have given an answer.
    pub(crate) fn is_a_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit)
    }
}

/// What went wrong, where, and what would likely fix it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: Said,
    file: Option<String>,
    line: Option<usize>,
    help: Option<Said>,
}

/// A message, and its neutral wording once that has been asked for.
#[derive(Clone, Debug, Eq)]
struct Said(Message, OnceLock<String>);

impl Said {
    fn new(message: impl Into<Message>) -> Self {
        Self(message.into(), OnceLock::new())
    }

    fn text(&self) -> &str {
        self.1.get_or_init(|| self.0.to_string())
    }
}

impl PartialEq for Said {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<Message>) -> Self {
        Self(Box::new(Details { kind, message: Said::new(message), file: None, line: None, help: None }))
    }

    /// An error in what the user gave. The message names the cause, in lower case and without a full stop.
    #[doc(hidden)]
    pub fn input(message: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Input, message)
    }

    /// The system has no more memory. `purpose` starts the message: "reading the table".
    #[doc(hidden)]
    pub fn out_of_memory(purpose: impl Into<Message>) -> Self {
        Self::new(
            ErrorKind::MemoryLimit,
            message!("{purpose} needs more memory than there is, so the answer is unknown", purpose = purpose.into()),
        )
    }

    /// Adds a likely fix.
    #[must_use]
    #[doc(hidden)]
    pub fn with_help(mut self, help: impl Into<Message>) -> Self {
        self.0.help = Some(Said::new(help));
        self
    }

    /// Adds a clause to the message.
    #[must_use]
    pub(crate) fn and(mut self, clause: impl ToField) -> Self {
        self.0.message = Said::new(message!("{cause}; {clause}", cause = self.cause(), clause));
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
        self.0.message.text()
    }

    /// The line of the input that holds the fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// A likely fix.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_ref().map(Said::text)
    }

    /// [`Self::message`] as data.
    #[doc(hidden)]
    pub fn cause(&self) -> &Message {
        &self.0.message.0
    }

    /// [`Self::help`] as data.
    #[doc(hidden)]
    pub fn hint(&self) -> Option<&Message> {
        self.0.help.as_ref().map(|help| &help.0)
    }

    /// The file that holds the fault.
    #[doc(hidden)]
    pub fn file(&self) -> Option<&str> {
        self.0.file.as_deref()
    }

    /// The cause after its file and line, as a front end puts it.
    #[doc(hidden)]
    pub fn worded(&self, wording: &dyn Wording) -> String {
        self.to_field().worded(wording)
    }
}

/// The cause, after its file and line.
#[doc(hidden)]
impl ToField for Error {
    fn to_field(&self) -> Field {
        let cause = self.cause();
        Field::Message(match (self.file(), self.line()) {
            (Some(file), Some(line)) => message!("{file}, line {line}: {cause}", file, line, cause),
            (Some(file), None) => message!("{file}: {cause}", file, cause),
            (None, Some(line)) => message!("line {line}: {cause}", line, cause),
            (None, None) => cause.clone(),
        })
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(&Neutral))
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
pub(crate) fn parse_choice<T: Copy + fmt::Display>(text: &str, what: impl Into<Message>, choices: &[T]) -> Result<T> {
    let names: Vec<String> = choices.iter().map(T::to_string).collect();
    match names.iter().position(|name| name.eq_ignore_ascii_case(text.trim())) {
        Some(index) => Ok(choices[index]),
        None => {
            Err(Error::input(message!("there is no {what} called {given}", what = what.into(), given = quote(text)))
                .with_help(message!("choose one of {names}", names = listed(names))))
        }
    }
}
