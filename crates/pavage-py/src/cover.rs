//! Exact cover problems, with items and options by number.

use pavage::formats::{self, Problem, ReadOptions};
use pavage::{Error, ExactCover, check};
use pyo3::prelude::*;

use crate::run::{Run, Stream};
use crate::values::parse_optional;

#[pyclass(frozen, module = "pavage._native")]
pub(crate) struct Cover(pub(crate) ExactCover);

pub(crate) fn dlx(cover: &ExactCover) -> String {
    let mut text = Vec::new();
    formats::write_dlx(cover, &mut text).expect("writing to memory cannot fail");
    String::from_utf8(text).expect("a DLX file is written as UTF-8")
}

#[pymethods]
impl Cover {
    /// Each item has a name, and a count unless it is secondary. An option lists items, each with a colour or none.
    #[new]
    fn new(
        py: Python<'_>,
        items: Vec<(String, Option<String>)>,
        options: Vec<Vec<(usize, Option<u32>)>>,
        run: &Run,
    ) -> PyResult<Self> {
        run.wait(py, |run| {
            let mut cover = ExactCover::new();
            for (name, uses) in items {
                match uses {
                    Some(uses) => cover.primary(name, uses.parse()?),
                    None => cover.secondary(name),
                };
            }
            options.iter().try_for_each(|option| run.check().and_then(|()| cover.option(option).map(drop)))?;
            Ok(Self(cover))
        })
    }

    #[staticmethod]
    fn read(py: Python<'_>, bytes: &[u8], file: String, encoding: Option<&str>, run: &Run) -> PyResult<Self> {
        let mut options = ReadOptions::default();
        (options.file, options.encoding) = (Some(file), parse_optional(encoding)?);
        run.wait(py, |run| match formats::read(bytes, &options, run)? {
            Problem::Cover(cover) => Ok(Self(*cover)),
            _ => Err(Error::input("this is a puzzle, and no DLX file").with_help("read it with Puzzle")),
        })
    }

    fn dlx(&self, py: Python<'_>) -> String {
        py.detach(|| dlx(&self.0))
    }

    fn solve(&self, py: Python<'_>, run: &Run) -> PyResult<Option<Vec<usize>>> {
        run.wait(py, |run| self.0.solve(run))
    }

    fn shortage(&self, py: Python<'_>) -> Option<String> {
        py.detach(|| self.0.shortage()).map(|shortage| shortage.reason)
    }

    fn solutions(&self, run: &Bound<'_, Run>) -> PyResult<Stream> {
        Stream::new(run, |run| self.0.solutions(run), |options| options)
    }

    fn samples(&self, count: u64, seed: u64, run: &Bound<'_, Run>) -> PyResult<Stream> {
        Stream::new(run, |run| self.0.samples(count, seed, run), |options| options)
    }

    fn verify(&self, py: Python<'_>, answer: &[u8], run: &Run) -> PyResult<(bool, String)> {
        let verdict = run.wait(py, |run| check::verify_cover(&self.0, answer, run))?;
        Ok((verdict.is_accepted(), verdict.to_string()))
    }
}
