//! An answer as plain data, for a program. Unlike in JSON, integers are integers and places count from 0.

use std::sync::Arc;

use crate::{Cell, Error, Grid, IBig, Number, Puzzle, Tiling, UBig};

/// A part of an answer.
#[derive(Clone, Debug)]
pub enum Value {
    /// What does not apply, or is not there.
    Nothing,
    /// Yes or no.
    Bool(bool),
    /// Of any size.
    Integer(IBig),
    /// A measurement, never a count.
    Float(f64),
    /// Words, a name, or an exact decimal.
    Text(String),
    /// The contents of a file.
    Bytes(Vec<u8>),
    /// A list of small integers, which may be very long.
    Integers(Vec<i64>),
    /// Each cell has this many coordinates: its last two, or all three.
    Cells(Vec<Cell>, usize),
    /// Values in order.
    List(Vec<Value>),
    /// Values by name.
    Record(Vec<(&'static str, Value)>),
    /// A puzzle to ask further questions of.
    Puzzle(Arc<Puzzle>),
    /// What stopped the work after the rest of the answer was found.
    Error(Error),
}

impl Value {
    pub(super) fn record<const N: usize>(fields: [(&'static str, Self); N]) -> Self {
        Self::Record(fields.into())
    }

    pub(super) fn list(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    pub(super) fn integers(items: impl IntoIterator<Item: TryInto<i64>>) -> Self {
        let small = |item: _| TryInto::try_into(item).ok().expect("a limit keeps each place below 2^63");
        Self::Integers(items.into_iter().map(small).collect())
    }

    pub(super) fn cells(cells: &[Cell], grid: Grid) -> Self {
        Self::Cells(cells.to_vec(), grid.dimensions())
    }

    /// The index and the cells of each piece, and then on a board that wraps its unrolled cells.
    pub(super) fn tiling(tiling: &Tiling, puzzle: &Puzzle) -> Self {
        let cells = |cells: &[Cell]| Self::cells(cells, puzzle.grid());
        Self::list(tiling.placements().iter().map(|own| {
            Self::list(
                [own.piece.into(), cells(&own.cells)].into_iter().chain(puzzle.wrap.map(|_| cells(own.unrolled()))),
            )
        }))
    }
}

macro_rules! value_from {
    ($($kind:ty),+ => |$given:ident| $value:expr) => {$(
        impl From<$kind> for Value {
            fn from($given: $kind) -> Self {
                $value
            }
        }
    )+};
}
value_from!(bool => |yes| Self::Bool(yes));
value_from!(f64 => |number| Self::Float(number));
value_from!(u32, u64, u128, usize, UBig => |number| Self::Integer(number.into()));
value_from!(&UBig, &IBig => |number| Self::Integer(IBig::ZERO + number));
value_from!(String => |text| Self::Text(text));
value_from!(&str, Number, &Number => |text| Self::Text(text.to_string()));

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Nothing, Into::into)
    }
}
