//! The tasks that the web page asks for, of a server or of this library in the browser.
//!
//! A task takes JSON and gives JSON, and none takes a path. A question about a puzzle is the request of that name with
//! one more field, `puzzle`, and gives the object that the command prints.

mod files;
mod lessons;
mod refusal;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

pub use self::refusal::Refusal;
use super::by_name::ask;
use super::{Format, Question, Subject, View, questions::*, read_request};
use crate::family::{Boards, Family};
pub use crate::formats::sketch::Sketch;
use crate::text::Wording;
use crate::{Error, Grid, Result, Run};

/// What a task needs of whoever runs it.
pub struct Host<'a> {
    /// The name and the bytes of each example file.
    pub examples: &'a [(&'a str, &'a [u8])],
    /// For the English that stands beside each message.
    pub wording: &'a dyn Wording,
    /// The limits of this one task.
    pub run: &'a Run,
}

/// From the JSON of a request to that of its answer.
pub type Task = fn(&[u8], &Host<'_>) -> Result<String>;

/// The task of this name, if there is one.
pub fn task(name: &str) -> Option<Task> {
    Some(match name {
        "solve" => about_puzzle::<Solve>,
        "count" => about_puzzle::<Count>,
        "explain" => about_puzzle::<Explain>,
        "best" => about_puzzle::<Best>,
        "verify" => about_puzzle::<Verify>,
        "design" => about_puzzle::<Design>,
        "disassemble" => about_puzzle::<Disassemble>,
        "pack" => about_puzzle::<Pack>,
        "plane" => about_puzzle::<Plane>,
        "print" => about_puzzle::<Print>,
        "keep" => about_puzzle::<Keep>,
        "sample" => about_puzzle::<Sample>,
        "series" => about_puzzle::<Terms>,
        "sequence" => about_family::<Sequence>,
        "smallest" => about_family::<Smallest>,
        "challenge" | "levels" => about_puzzle::<Challenge>,
        "trace" => |body, host| as_json(|fields, host| lessons::trace(fields, host.run), body, host),
        "animate" => |body, host| as_json(|frames, host| lessons::animate(frames, host.run), body, host),
        "pieces" => |body, host| as_json(files::pieces, body, host),
        "pieces-of" => |body, host| as_json(files::pieces_of, body, host),
        "grids" => |body, host| as_json(|_: files::Nothing, _| Ok(Grid::geometries()), body, host),
        "examples" => |body, host| as_json(files::examples, body, host),
        "open" => |body, host| as_json(files::open, body, host),
        "check" => |body, host| as_json(files::check, body, host),
        "convert" => |body, host| as_json(files::convert, body, host),
        "draw" => |body, host| as_json(files::draw, body, host),
        "solve-dlx" => |body, host| as_json(files::solve_dlx, body, host),
        "best-dlx" => files::cheapest_dlx,
        "count-dlx" => files::count_dlx,
        _ => return None,
    })
}

/// By type and not by name, so that the static site carries only the questions that the page asks.
fn about_puzzle<Q>(body: &[u8], host: &Host<'_>) -> Result<String>
where
    Q: for<'a> Question<&'a Subject, Answer: 'static>,
{
    let mut fields: BTreeMap<String, &RawValue> = read_request(body)?;
    let sketch = fields.remove("puzzle").ok_or_else(|| Error::input(message!("bad request: it has no puzzle")))?;
    let puzzle = read_request::<Sketch>(sketch.get().as_bytes())?.puzzle(host.run)?;
    let request = serde_json::to_string(&fields).expect("it was read as JSON");
    let mut answer = ask::<Q>(&puzzle.into(), &request, Format::Page, host.run)?;
    host.json_of(&mut *answer)
}

/// The puzzle lends its pieces and rules to the boards of the `family`.
fn about_family<Q>(body: &[u8], host: &Host<'_>) -> Result<String>
where
    Q: for<'a> Question<&'a Subject, Answer: 'static>,
{
    let mut fields: BTreeMap<String, &RawValue> = read_request(body)?;
    let sketch = fields.remove("puzzle").ok_or_else(|| Error::input(message!("bad request: it has no puzzle")))?;
    let boards = fields.remove("family").ok_or_else(|| Error::input(message!("bad request: it has no family")))?;
    let boards = Boards::read(&read_request::<String>(boards.get().as_bytes())?)?;
    let builder = boards.adopt(read_request::<Sketch>(sketch.get().as_bytes())?.builder(host.run)?)?;
    let family = Subject::Family(Family::new(boards, builder, host.run)?.into());
    let request = serde_json::to_string(&fields).expect("it was read as JSON");
    host.json_of(&mut *ask::<Q>(&family, &request, Format::Page, host.run)?)
}

impl Host<'_> {
    /// On one line, as the page reads an answer among lines of progress.
    fn json_of(&self, answer: &mut dyn super::Answer) -> Result<String> {
        let mut json = View::text_of(answer, Format::Page, self.wording, self.run)?;
        json.retain(|character| character != '\n');
        Ok(json)
    }
}

fn as_json<'a, Q: Deserialize<'a>, A: Serialize>(
    task: fn(Q, &Host<'_>) -> Result<A>,
    body: &'a [u8],
    host: &Host<'_>,
) -> Result<String> {
    Ok(serde_json::to_string(&task(read_request(body)?, host)?).expect("an answer serializes"))
}
