//! Stating a problem.

use pavage::ask::{self, File, Source, Statement, read_request};
use pavage::classics::{Position, Size, prime_grid, queens, strip, tromino};
use pavage::{ExactCover, series};
use pyo3::prelude::*;

use crate::errors::{exception, parse};
use crate::run::Run;
use crate::values::{Plain, Subject};
use crate::wording::Keywords;

type Pair = (u64, u64);

/// The bytes of a file with any name that it has, or cells that count from 1.
#[derive(FromPyObject)]
enum Board<'py> {
    File(Bound<'py, pyo3::types::PyBytes>, Option<String>),
    Cells(Vec<Vec<i64>>),
}

fn stated(subject: pavage::Result<ask::Subject>) -> PyResult<Subject> {
    subject.map(Subject).map_err(exception)
}

#[pymethods]
impl Subject {
    /// A puzzle, or the exact cover problem of a DLX file. `statement` is JSON.
    #[staticmethod]
    fn read(py: Python<'_>, board: Board<'_>, statement: &str, run: &Run) -> PyResult<Self> {
        let source = match board {
            Board::File(bytes, name) => Source::File(File { name, bytes: bytes.as_bytes().into() }),
            Board::Cells(cells) => Source::Cells(cells),
        };
        run.wait(py, |run| read_request::<Statement>(statement.as_bytes())?.subject(source, run)).map(Self)
    }

    /// Each item has a name, and a count unless it is secondary. An option lists items, each with a colour or none.
    /// Options past the last of the `values` have none.
    #[staticmethod]
    fn cover(
        py: Python<'_>,
        items: Vec<(String, Option<String>)>,
        options: Vec<Vec<(usize, Option<u32>)>>,
        values: Vec<i64>,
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
            for (option, value) in options.iter().zip(values.into_iter().chain(std::iter::repeat(0))) {
                run.check()?;
                cover.valued_option(option, value)?;
            }
            Ok(Self(cover.into()))
        })
    }

    #[staticmethod]
    fn series(py: Python<'_>, column: &Self, step: u64) -> PyResult<Self> {
        stated(py.detach(|| Ok(ask::Subject::Series(series::Series::new(column.0.puzzle()?, step)?.into()))))
    }

    /// `pieces` is the bytes of a puzzle file, with any name that it has.
    #[staticmethod]
    fn family(
        py: Python<'_>,
        boards: &str,
        pieces: Option<(Vec<u8>, Option<String>)>,
        statement: &str,
        run: &Run,
    ) -> PyResult<Self> {
        let pieces = pieces.map(|(bytes, name)| Source::File(File { name, bytes }));
        run.wait(py, |run| read_request::<Statement>(statement.as_bytes())?.family(boards, pieces, run)).map(Self)
    }

    /// Pieces that need no board: those that the statement names, or those of a file.
    #[staticmethod]
    fn pieces(py: Python<'_>, file: Option<(Vec<u8>, Option<String>)>, statement: &str, run: &Run) -> PyResult<Self> {
        let file = file.map(|(bytes, name)| Source::File(File { name, bytes }));
        run.wait(py, |run| read_request::<Statement>(statement.as_bytes())?.pieces(file, run)).map(Self)
    }

    fn first_column(&self, py: Python<'_>) -> PyResult<Self> {
        stated(py.detach(|| self.0.first_column()))
    }

    /// A `picture` gives the board, and otherwise `side` does.
    #[staticmethod]
    fn queens(side: u64, picture: Option<&str>, placed: Vec<Pair>, blocked: Vec<Pair>) -> PyResult<Self> {
        let at = |cells: Vec<Pair>| cells.into_iter().map(|(row, column)| Position::new(row, column));
        let board = picture.map_or_else(|| queens::Queens::new(side), |text| queens::Queens::parse(text.as_bytes()));
        let board = board.and_then(|board| at(placed).try_fold(board, queens::Queens::place));
        stated(board.and_then(|board| at(blocked).try_fold(board, queens::Queens::block)).map(ask::Subject::Queens))
    }

    /// The same queens, to be counted in this way. Other problems take their engine from the run.
    fn counted_by(&self, engine: Option<&str>) -> PyResult<Self> {
        Ok(Self(match &self.0 {
            ask::Subject::Queens(board) => ask::Subject::Queens(board.clone().engine(engine.map(parse).transpose()?)),
            other => other.clone(),
        }))
    }

    #[staticmethod]
    fn prime_grid(size: Pair, largest: u64) -> PyResult<Self> {
        stated(prime_grid::PrimeGrid::new(Size::new(size.0, size.1), largest).map(ask::Subject::PrimeGrid))
    }

    #[staticmethod]
    fn strip(cells: u64, lengths: &str, spacing: u64, unmixed: bool) -> PyResult<Self> {
        Ok(Self(ask::Subject::Strip(strip::Strip::new(cells, parse(lengths)?).spacing(spacing).unmixed(unmixed))))
    }

    #[staticmethod]
    fn trominoes(size: Pair, hole: Pair) -> PyResult<Self> {
        let board = tromino::Board::new(Size::new(size.0, size.1), Position::new(hole.0, hole.1));
        stated(board.map(ask::Subject::Trominoes))
    }

    fn is_cover(&self) -> bool {
        matches!(self.0, ask::Subject::Cover(_))
    }

    fn parts(&self) -> PyResult<Plain> {
        self.0.parts(&Keywords).map(Plain).map_err(exception)
    }

    fn cells(&self) -> PyResult<Plain> {
        self.0.cells().map(Plain).map_err(exception)
    }
}
