//! Questions by their names, with their requests in JSON.

use super::{Answer, Format, Question, Subject, questions::*};
use crate::text::quote;
use crate::{Error, Result, Run};

/// Asks the question that a command of this name asks.
pub fn by_name(name: &str, subject: &Subject, request: &str, format: Format, run: &Run) -> Result<Box<dyn Answer>> {
    let ask = match name {
        "best" => ask::<Best>,
        "challenge" => ask::<Challenge>,
        "convert" => ask::<Convert>,
        "count" => ask::<Count>,
        "design" => ask::<Design>,
        "disassemble" => ask::<Disassemble>,
        "draw" => ask::<Draw>,
        "explain" => ask::<Explain>,
        "keep" => ask::<Keep>,
        "pack" => ask::<Pack>,
        "plane" => ask::<Plane>,
        "print" => ask::<Print>,
        "sample" => ask::<Sample>,
        "sequence" => ask::<Sequence>,
        "series" => ask::<Terms>,
        "smallest" => ask::<Smallest>,
        "solve" => ask::<Solve>,
        "sweep" => ask::<Sweep>,
        "tile-at" => ask::<TileAt>,
        "trace" => ask::<Steps>,
        "verify" => ask::<Verify>,
        _ => return Err(Error::input(message!("there is no question called {name}", name = quote(name)))),
    };
    ask(subject, request, format, run)
}

pub(super) fn ask<Q>(subject: &Subject, request: &str, format: Format, run: &Run) -> Result<Box<dyn Answer>>
where
    Q: for<'a> Question<&'a Subject, Answer: 'static>,
{
    Ok(Box::new(read_request::<Q>(request.as_bytes())?.ask(subject, format, run)?))
}

/// A request, or a [`Statement`](super::Statement), from its JSON.
pub fn read_request<'a, T: serde::Deserialize<'a>>(json: &'a [u8]) -> Result<T> {
    serde_json::from_slice(json).map_err(|cause| Error::input(message!("bad request: {cause}", cause)))
}
