//! The catalogue, the examples, and files in and out. A file travels as its contents.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Host;
use crate::ask::spelled::given;
use crate::ask::{Best, Count, File, Format, Question, Source, Spelled, Statement, Subject, read_request};
use crate::explain::Explanation;
use crate::formats::{self, Encoding, NamedPlacement, ReadOptions, Sketch};
use crate::{Error, Grid, PieceSet, Result, Run, Turn, draw, json};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Name {
    name: String,
    grid: Spelled<Grid>,
    turn: Spelled<Turn>,
}

pub(super) fn pieces(Name { name, grid, turn }: Name, _: &Host<'_>) -> Result<PieceSet> {
    Sketch::look_up(&name, grid.read()?, turn.read()?)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Nothing {}

pub(super) fn examples(_: Nothing, host: &Host<'_>) -> Result<Value> {
    let puzzles = host.examples.iter().filter_map(|(file, bytes)| Some((file.strip_suffix(".toml")?, bytes)));
    let read = |bytes| Sketch::read(bytes, &ReadOptions::default(), host.run);
    let examples = puzzles.map(|(name, bytes)| Ok(json!({"name": name, "puzzle": read(bytes)?})));
    Ok(json!({"examples": examples.collect::<Result<Value>>()?}))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Upload {
    /// For messages, and for its extension. Nothing is read from it.
    name: Option<String>,
    base64: String,
    grid: Option<Spelled<Grid>>,
    problem: Option<String>,
    encoding: Option<Spelled<Encoding>>,
}

/// Gives `puzzle`, or `dlx` for a file that has no board.
pub(super) fn open(Upload { name, base64, grid, problem, encoding }: Upload, host: &Host<'_>) -> Result<Value> {
    let options =
        ReadOptions { file: name, grid: given(&grid)?, problem, encoding: given(&encoding)?, is_for_pieces: false };
    Ok(match Sketch::read(&decoded(&base64)?, &options, host.run)? {
        Some(sketch) => json!({"puzzle": sketch}),
        None => json!({"dlx": base64}),
    })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct About {
    puzzle: Sketch,
}

/// Gives a sketch back with every field filled in, if it is well formed.
pub(super) fn check(About { puzzle }: About, _: &Host<'_>) -> Result<Value> {
    puzzle.check()?;
    Ok(json!({"puzzle": puzzle}))
}

/// For the sets whose members depend on the board.
pub(super) fn pieces_of(About { puzzle }: About, host: &Host<'_>) -> Result<PieceSet> {
    Ok(PieceSet::of(&puzzle.puzzle(host.run)?))
}

pub(super) fn convert(About { puzzle }: About, host: &Host<'_>) -> Result<Value> {
    Ok(json!({"text": formats::to_toml(&puzzle.puzzle(host.run)?)?}))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Drawing {
    puzzle: Sketch,
    format: Encoded,
    #[serde(default)]
    tiling: Vec<NamedPlacement>,
    /// Draw why there is no tiling, if there is none.
    #[serde(default)]
    proof: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Encoded {
    Svg,
    Png,
}

pub(super) fn draw(Drawing { puzzle, format, tiling, proof }: Drawing, host: &Host<'_>) -> Result<Value> {
    let puzzle = puzzle.puzzle(host.run)?;
    let picture = match proof.then(|| puzzle.explain(host.run)).transpose()? {
        Some(Explanation::Impossible { reason, .. }) => reason.picture(&puzzle),
        _ => draw::sheet(&puzzle, &[NamedPlacement::tiling(&tiling, &puzzle)?]),
    };
    Ok(match format {
        Encoded::Svg => json!({"text": picture.svg()}),
        Encoded::Png => json!({"base64": BASE64_STANDARD.encode(picture.png()?)}),
    })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Dlx {
    /// In base64.
    dlx: String,
    encoding: Option<Spelled<Encoding>>,
}

impl Dlx {
    fn subject(self, run: &Run) -> Result<Subject> {
        let file = File { name: Some("puzzle.dlx".into()), bytes: decoded(&self.dlx)? };
        Statement { encoding: self.encoding, ..Statement::default() }.subject(Source::File(file), run)
    }
}

pub(super) fn solve_dlx(file: Dlx, host: &Host<'_>) -> Result<Value> {
    let Subject::Cover(cover) = file.subject(host.run)? else {
        return Err(Error::input(message!("this is not a DLX file")));
    };
    let text = cover.solve(host.run)?.map(|options| cover.describe(&options));
    let message = cover.shortage().map(|shortage| shortage.message);
    let reason = message.as_ref().map(|message| message.worded(host.wording));
    Ok(json!({"status": json::status(text.is_some()), "text": text, "reason": reason, "message": message}))
}

pub(super) fn count_dlx(body: &[u8], host: &Host<'_>) -> Result<String> {
    let subject = read_request::<Dlx>(body)?.subject(host.run)?;
    host.json_of(&mut Count::default().ask(&subject, Format::Page, host.run)?)
}

pub(super) fn cheapest_dlx(body: &[u8], host: &Host<'_>) -> Result<String> {
    let subject = read_request::<Dlx>(body)?.subject(host.run)?;
    let cheapest = Best { minimize: Some("value".into()), ..Best::default() };
    host.json_of(&mut cheapest.ask(&subject, Format::Page, host.run)?)
}

fn decoded(base64: &str) -> Result<Vec<u8>> {
    BASE64_STANDARD.decode(base64).map_err(|cause| Error::input(message!("bad base64: {cause}", cause)))
}
