//! The classic problems on boards: queens, prime grids, strips and trominoes.

use pavage::classics::{Listing, Position, Size, prime_grid, queens, strip, tromino};
use pyo3::prelude::*;

use crate::picture::Drawing;
use crate::run::{Run, Stream};
use crate::values::{Int, exception, parse, parse_optional};

type Pair = (u64, u64);

fn position((row, column): Pair) -> Position {
    Position::new(row, column)
}

fn size((rows, columns): Pair) -> Size {
    Size::new(rows, columns)
}

#[pyclass(frozen, module = "pavage._native")]
pub(crate) struct Queens(pub(crate) queens::Queens);

impl Queens {
    fn list(&self, in_order: bool, run: &pavage::Run) -> pavage::Result<Listing<queens::Solution>> {
        if in_order { self.0.solutions(run) } else { self.0.any_solution(run) }
    }
}

#[pymethods]
impl Queens {
    /// A `picture` gives the board, and otherwise `side` does.
    #[new]
    fn new(side: u64, picture: Option<&str>, placed: Vec<Pair>, blocked: Vec<Pair>) -> PyResult<Self> {
        let board = picture.map_or_else(|| queens::Queens::new(side), |text| queens::Queens::parse(text.as_bytes()));
        let board = board.and_then(|board| placed.into_iter().map(position).try_fold(board, queens::Queens::place));
        let board = board.and_then(|board| blocked.into_iter().map(position).try_fold(board, queens::Queens::block));
        board.map(Self).map_err(exception)
    }

    fn configured(&self, distinct: bool, engine: Option<&str>) -> PyResult<Self> {
        Ok(Self(self.0.clone().distinct(distinct).engine(parse_optional(engine)?)))
    }

    fn solutions(&self, in_order: bool, run: &Bound<'_, Run>) -> PyResult<Stream> {
        Stream::new(run, |run| self.list(in_order, run), |solution| solution.rows().to_vec())
    }

    fn picture(&self, py: Python<'_>, limit: Option<usize>, run: &Run) -> PyResult<Drawing> {
        run.wait(py, |run| self.0.picture(self.list(limit.is_some(), run)?.take(limit.unwrap_or(1))))
            .map(Drawing::finished)
    }
}

#[pyclass(frozen, module = "pavage._native")]
pub(crate) struct PrimeGrid(prime_grid::PrimeGrid);

impl PrimeGrid {
    fn list(&self, in_order: bool, run: &pavage::Run) -> pavage::Result<Listing<prime_grid::Solution>> {
        if in_order { Ok(self.0.solutions(run)) } else { self.0.any_solution(run) }
    }
}

#[pymethods]
impl PrimeGrid {
    #[new]
    fn new(sides: Pair, largest: u64) -> PyResult<Self> {
        prime_grid::PrimeGrid::new(size(sides), largest).map(Self).map_err(exception)
    }

    fn count(&self, py: Python<'_>, run: &Run) -> PyResult<u128> {
        run.wait(py, |run| self.0.count(run)).map(|count| count.total())
    }

    fn solutions(&self, in_order: bool, run: &Bound<'_, Run>) -> PyResult<Stream> {
        Stream::new(run, |run| self.list(in_order, run), |solution| solution.rows().to_vec())
    }

    fn picture(&self, py: Python<'_>, limit: Option<usize>, run: &Run) -> PyResult<Drawing> {
        run.wait(py, |run| self.0.picture(self.list(limit.is_some(), run)?.take(limit.unwrap_or(1))))
            .map(Drawing::finished)
    }
}

#[pyclass(frozen, module = "pavage._native")]
pub(crate) struct Strip(strip::Strip);

#[pymethods]
impl Strip {
    #[new]
    fn new(cells: u64, lengths: &str, spacing: u64, unmixed: bool) -> PyResult<Self> {
        Ok(Self(strip::Strip::new(cells, parse(lengths)?).spacing(spacing).unmixed(unmixed)))
    }

    fn count(&self, py: Python<'_>, modulus: Option<Int>, run: &Run) -> PyResult<Int> {
        let count = run.wait(py, |run| self.0.count(modulus.as_ref().map(|modulus| &modulus.0), run))?;
        Ok(Int(count.total().clone()))
    }

    fn solutions(&self, run: &Bound<'_, Run>) -> PyResult<Stream> {
        let tiles =
            |layout: strip::Layout| layout.tiles().iter().map(|tile| (tile.start, tile.length)).collect::<Vec<_>>();
        Stream::new(run, |run| self.0.layouts(run), tiles)
    }

    fn picture(&self, py: Python<'_>, limit: Option<usize>, run: &Run) -> PyResult<Drawing> {
        run.wait(py, |run| self.0.picture(self.0.layouts(run)?.take(limit.unwrap_or(usize::MAX))))
            .map(Drawing::finished)
    }
}

#[pyclass(frozen, module = "pavage._native")]
pub(crate) struct Trominoes(tromino::Board);

impl Trominoes {
    fn tiling(&self) -> pavage::Result<tromino::Tiling> {
        self.0.solve().map_err(|reason| pavage::Error::input(format!("there is no tiling: {reason}")))
    }
}

#[pymethods]
impl Trominoes {
    #[new]
    fn new(sides: Pair, hole: Pair) -> PyResult<Self> {
        tromino::Board::new(size(sides), position(hole)).map(Self).map_err(exception)
    }

    fn obstacle(&self) -> Option<String> {
        self.0.solve().err().map(|reason| reason.to_string())
    }

    fn rows(&self, py: Python<'_>, run: &Run) -> PyResult<Vec<Vec<i64>>> {
        run.wait(py, |run| self.tiling()?.rows()?.map(|row| run.check().map(|()| row)).collect())
    }

    fn tile_at(&self, cell: Pair) -> PyResult<[Pair; 3]> {
        let tile = self.tiling().and_then(|tiling| tiling.tile_at(position(cell))).map_err(exception)?;
        Ok(tile.cells().map(|cell| (cell.row, cell.column)))
    }

    fn picture(&self, py: Python<'_>) -> PyResult<Drawing> {
        py.detach(|| self.tiling()?.picture()).map(Drawing::finished).map_err(exception)
    }

    fn verify(&self, py: Python<'_>, rows: Vec<Vec<i64>>, run: &Run) -> PyResult<(bool, String)> {
        let verdict = run.wait(py, |run| self.0.check(&tromino::Grid::from_rows(rows)?, run))?;
        Ok((verdict.is_valid(), verdict.to_string()))
    }
}
