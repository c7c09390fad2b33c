//! Where an answer is written, and how showing it ends.

use std::fmt::Display;
use std::io::{self, Write};

use serde::Serialize;

use super::{Answer, Format};
use crate::draw::{Picture, TextStyle};
use crate::text::{Message, Wording};
use crate::{Error, Result, Run, json};

/// What a front end supplies to have an answer shown.
pub struct View<'a> {
    /// The one that the question was asked with, or another of its request's.
    pub format: Format,
    /// The colours and the width of drawings in text.
    pub style: TextStyle,
    /// Whether a person is reading the text as it comes.
    pub is_watched: bool,
    /// How options are named.
    pub wording: &'a dyn Wording,
    /// Takes the answer. It gets no byte if there is nothing to show in this format.
    pub out: &'a mut dyn Write,
    /// Takes what a person should hear beside an answer in text or a picture.
    pub on_remark: &'a dyn Fn(&Message),
    /// For work that waits until it is shown, such as the reason for a count of 0.
    pub run: &'a Run,
}

/// What a shown answer came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A count of 0 is an answer too.
    Answered,
    /// It is proved that there is no solution, or a check rejected its input.
    Negative,
    /// What was shown is whole and true, but this stopped the rest of the work.
    Unfinished(Error),
}

impl Outcome {
    /// For a question that looks for a solution, or checks one.
    pub fn of(is_found: bool) -> Self {
        if is_found { Self::Answered } else { Self::Negative }
    }
}

/// Why an answer was not shown to its end.
#[derive(Debug)]
pub enum Failure {
    /// The work was refused or stopped.
    Error(Error),
    /// The answer could not be written.
    Writing(io::Error),
}

/// What comes of showing.
pub type Shown<T = Outcome> = std::result::Result<T, Failure>;

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

impl From<io::Error> for Failure {
    fn from(cause: io::Error) -> Self {
        Self::Writing(cause)
    }
}

impl From<serde_json::Error> for Failure {
    fn from(cause: serde_json::Error) -> Self {
        Self::Writing(cause.into())
    }
}

impl Failure {
    /// The same in words. A second `From` for [`Error`] would break the type inference of users' code.
    pub fn into_error(self) -> Error {
        match self {
            Self::Error(error) => error,
            Self::Writing(cause) => Error::input(message!("cannot write the answer: {cause}", cause)),
        }
    }
}

impl View<'_> {
    /// The answer in any format that is text, with no colours and no remarks.
    pub fn text_of(answer: &mut dyn Answer, format: Format, wording: &dyn Wording, run: &Run) -> Result<String> {
        let (mut bytes, style) = (Vec::new(), TextStyle::new(false));
        let mut view = View { format, style, is_watched: false, wording, out: &mut bytes, on_remark: &|_| (), run };
        answer.show(&mut view).map_err(Failure::into_error)?;
        Ok(String::from_utf8(bytes).expect("the format is text"))
    }

    pub(super) fn line(&mut self, text: impl Display) -> Shown<()> {
        Ok(writeln!(self.out, "{text}")?)
    }

    pub(super) fn say(&mut self, message: &Message) -> Shown<()> {
        self.line(message.worded(self.wording))
    }

    pub(super) fn json(&mut self, answer: &impl Serialize) -> Shown<()> {
        serde_json::to_writer(&mut *self.out, answer)?;
        Ok(writeln!(self.out)?)
    }

    /// What an answer's JSON begins with: its `status`, and the reason for any stop.
    pub(super) fn status(&self, is_solved: bool, stop: Option<&Error>) -> json::Object {
        let status = stop.map_or(json::status(is_solved), |_| "unknown");
        let mut answer = json::Object::from_iter([("status".into(), status.into())]);
        answer.extend(stop.into_iter().flat_map(|stop| self.reason(stop.cause())));
        answer
    }

    /// A `reason` in words, and for the page its `message` too.
    pub(super) fn reason(&self, reason: &Message) -> json::Object {
        let mut fields = json::Object::from_iter([("reason".into(), reason.worded(self.wording).into())]);
        fields.extend((self.format == Format::Page).then(|| ("message".into(), serde_json::json!(reason))));
        fields
    }

    /// Writes a PNG if that is the format, and otherwise an SVG.
    pub(super) fn picture(&mut self, picture: &Picture) -> Shown<()> {
        let png = (self.format == Format::Png).then(|| picture.png()).transpose()?;
        Ok(self.out.write_all(png.as_deref().unwrap_or(picture.svg().as_bytes()))?)
    }

    /// It follows what was written before it, where both reach one screen.
    pub(super) fn remark(&mut self, remark: impl Into<Message>) -> Shown<()> {
        self.out.flush()?;
        (self.on_remark)(&remark.into());
        Ok(())
    }
}
