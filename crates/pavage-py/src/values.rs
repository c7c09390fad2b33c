//! The parts of answers, on their way to Python.

use pavage::Cell;
use pavage::ask::{self, Value};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyInt, PyList, PyTuple};

use crate::errors::exception;

/// A problem that questions can be asked of. `subject.rs` has its methods.
#[pyclass(frozen, module = "pavage._native")]
pub(crate) struct Subject(pub(crate) ask::Subject);

/// A part of an answer. A record becomes a dict, and a cell a tuple.
pub(crate) struct Plain(pub(crate) Value);

impl<'py> IntoPyObject<'py> for Plain {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        match self.0 {
            Value::Nothing => Ok(py.None().into_bound(py)),
            Value::Bool(yes) => yes.into_bound_py_any(py),
            Value::Integer(number) => match i64::try_from(&number) {
                Ok(small) => small.into_bound_py_any(py),
                // Hexadecimal takes linear time, and Python does not cap it.
                Err(_) => py.get_type::<PyInt>().call1((format!("{number:x}"), 16)),
            },
            Value::Float(number) => number.into_bound_py_any(py),
            Value::Text(text) => text.into_bound_py_any(py),
            Value::Bytes(bytes) => bytes.into_bound_py_any(py),
            Value::Integers(numbers) => numbers.into_bound_py_any(py),
            Value::Cells(cells, dimensions) => {
                let tuple = |cell: &Cell| PyTuple::new(py, &[cell.layer, cell.row, cell.column][3 - dimensions..]);
                cells.iter().map(tuple).collect::<PyResult<Vec<_>>>()?.into_bound_py_any(py)
            }
            Value::List(items) => PyList::new(py, items.into_iter().map(Self)).map(Bound::into_any),
            Value::Record(fields) => {
                fields.into_iter().map(|(name, value)| (name, Self(value))).into_py_dict(py).map(Bound::into_any)
            }
            Value::Puzzle(puzzle) => Subject(ask::Subject::Puzzle(puzzle)).into_bound_py_any(py),
            Value::Error(error) => exception(error).into_bound_py_any(py),
        }
    }
}
