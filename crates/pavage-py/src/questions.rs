//! Asking. Every request is JSON, and most questions go by name. The others take what JSON does not hold.

use std::path::PathBuf;

use pavage::ask::{Answer, CheckTrominoes, Checkpoint, Count, Disassemble, File, Format, Merge, Pieces, Question};
use pavage::ask::{by_name, read_request};
use pavage::classics::tromino::Grid;
use pyo3::prelude::*;

use crate::errors::exception;
use crate::reply::Reply;
use crate::run::{Run, duration};
use crate::values::Subject;

fn boxed(answer: impl Answer + 'static) -> Box<dyn Answer> {
    Box::new(answer)
}

/// With `as_text`, the reply's text is for a person or is a puzzle file. Otherwise it is JSON.
#[pyfunction]
pub(crate) fn ask(
    subject: &Subject,
    name: &str,
    request: &str,
    as_text: bool,
    run: &Bound<'_, Run>,
) -> PyResult<Reply> {
    let format = if as_text { Format::Text } else { Format::Json };
    Reply::new(run, format, |run| by_name(name, &subject.0, request, format, run))
}

/// A file, and perhaps the seconds between saves.
type Saving = Option<(PathBuf, Option<f64>)>;

fn checkpoint(saving: Saving) -> Option<Checkpoint> {
    saving.map(|(file, every)| Checkpoint { file, every: every.map(duration) })
}

#[pyfunction]
pub(crate) fn disassemble(subject: &Subject, request: &str, saving: Saving, run: &Bound<'_, Run>) -> PyResult<Reply> {
    let checkpoint = checkpoint(saving);
    Reply::new(run, Format::Json, |run| {
        Disassemble { checkpoint, ..read_request(request.as_bytes())? }.ask(&subject.0, Format::Json, run).map(boxed)
    })
}

#[pyfunction]
pub(crate) fn count(subject: &Subject, request: &str, saving: Saving, run: &Bound<'_, Run>) -> PyResult<Reply> {
    let checkpoint = checkpoint(saving);
    Reply::new(run, Format::Json, |run| {
        Count { checkpoint, ..read_request(request.as_bytes())? }.ask(&subject.0, Format::Json, run).map(boxed)
    })
}

/// Each part comes with the name that a message calls it by.
#[pyfunction]
pub(crate) fn merge(parts: Vec<(String, Vec<u8>)>, run: &Bound<'_, Run>) -> PyResult<Reply> {
    let files = parts.into_iter().map(|(name, bytes)| Ok(File { name: Some(name), bytes }));
    Reply::new(run, Format::Json, |run| Merge {}.ask(files, Format::Json, run).map(boxed))
}

#[pyfunction]
pub(crate) fn pieces(request: &str, run: &Bound<'_, Run>) -> PyResult<Reply> {
    Reply::new(run, Format::Json, |run| {
        read_request::<Pieces>(request.as_bytes())?.ask((), Format::Json, run).map(boxed)
    })
}

#[pyfunction]
pub(crate) fn check_trominoes(rows: Vec<Vec<i64>>, request: &str, run: &Bound<'_, Run>) -> PyResult<Reply> {
    Reply::new(run, Format::Json, |run| {
        read_request::<CheckTrominoes>(request.as_bytes())?.ask(&Grid::from_rows(rows)?, Format::Json, run).map(boxed)
    })
}

#[pyfunction]
pub(crate) fn refuse_old_levels(folder: &str, file_names: Vec<String>) -> PyResult<()> {
    pavage::ask::refuse_old_levels(folder, file_names).map_err(exception)
}
