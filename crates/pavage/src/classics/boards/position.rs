//! Sizes and positions on boards far too large to draw.

use std::fmt;
use std::str::FromStr;

use dashu_int::UBig;
use dashu_int::ops::BitTest;
use serde::{Serialize, Serializer};

use crate::limits::POWER_BITS;
use crate::text::{Field, Message, ToField};
use crate::{Error, Result};

/// Reads a whole number written as digits, as `2^60` or as `1e18`.
///
/// ```
/// use pavage::ask::parse_whole;
///
/// assert_eq!(parse_whole::<u64>("10^18")?, 1_000_000_000_000_000_000);
/// assert!(parse_whole::<u64>("10^20").is_err());
/// assert!(parse_whole::<pavage::UBig>("2^1048575").is_ok() && parse_whole::<pavage::UBig>("2^1048576").is_err());
/// # Ok::<(), pavage::Error>(())
/// ```
pub fn parse_whole<T: TryFrom<UBig>>(text: &str) -> Result<T> {
    let text = text.trim();
    let digits = |part: &str| {
        part.parse::<UBig>()
            .map_err(|_| Error::input(message!("\"{text}\" is not a whole number such as 0, 12 or 10^6", text)))
    };
    let power = |base: UBig, exponent: &str| -> Result<UBig> {
        let exponent = usize::try_from(digits(exponent)?).map_err(|_| POWER_BITS.exceeded())?;
        let check = |bits: u128| POWER_BITS.check(bits).map_err(|_| POWER_BITS.exceeded());
        check(exponent as u128 * (base.bit_len().max(2) - 1) as u128)?;
        let power = base.pow(exponent);
        check(power.bit_len() as u128).map(|()| power)
    };
    let value = match (text.split_once('^'), text.split_once(['e', 'E'])) {
        (Some((base, exponent)), _) => power(digits(base)?, exponent)?,
        (_, Some((factor, exponent))) => digits(factor)? * power(10u8.into(), exponent)?,
        _ => digits(text)?,
    };
    let bits = 8 * size_of::<T>();
    T::try_from(value).map_err(|_| Error::input(message!("{text} is too large: it must be below 2^{bits}", text, bits)))
}

/// A cell of a rectangular board. Its fields count from 0; as text (`3,4`) and JSON (`[3, 4]`) it counts from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// From the top.
    pub row: u64,
    /// From the left.
    pub column: u64,
}

impl Position {
    /// Both count from 0.
    pub const fn new(row: u64, column: u64) -> Self {
        Self { row, column }
    }

    pub(crate) fn transposed(self) -> Self {
        Self::new(self.column, self.row)
    }

    /// The row and the column as users see them.
    pub(crate) fn numbers(self) -> [u128; 2] {
        [self.row, self.column].map(|index| u128::from(index) + 1)
    }
}

impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let index = |part: &str| {
            parse_whole::<u64>(part)?
                .checked_sub(1)
                .ok_or_else(|| Error::input(message!("rows and columns count from 1")))
        };
        match text.split([',', '，']).collect::<Vec<_>>()[..] {
            [row, column] => Ok(Self::new(index(row)?, index(column)?)),
            _ => Err(Error::input(message!("\"{text}\" is not a row and a column such as 3,4", text))),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [row, column] = self.numbers();
        write!(f, "({row},{column})")
    }
}

#[doc(hidden)]
impl ToField for Position {
    fn to_field(&self) -> Field {
        Field::Place(self.to_string())
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.numbers().serialize(serializer)
    }
}

/// The sides of a rectangular board. As text it is `5x8`, or one side such as `8` or `2^60` for a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// The height.
    pub rows: u64,
    /// The width.
    pub columns: u64,
}

impl Size {
    /// A board of `rows` by `columns` cells.
    pub const fn new(rows: u64, columns: u64) -> Self {
        Self { rows, columns }
    }

    pub(crate) fn transposed(self) -> Self {
        Self::new(self.columns, self.rows)
    }

    pub(crate) fn cells(self) -> u128 {
        u128::from(self.rows) * u128::from(self.columns)
    }

    pub(crate) fn contains(self, position: Position) -> bool {
        position.row < self.rows && position.column < self.columns
    }

    /// Every cell, in reading order.
    pub(crate) fn positions(self) -> impl Iterator<Item = Position> {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |column| Position::new(row, column)))
    }

    pub(crate) fn check_not_empty(self) -> Result<()> {
        if self.cells() == 0 {
            Err(Error::input(message!("a board needs at least one row and one column")))
        } else {
            Ok(())
        }
    }

    /// `what` starts the message: "the hole".
    pub(crate) fn check_contains(self, position: Position, what: Message) -> Result<()> {
        if self.contains(position) {
            return Ok(());
        }
        Err(Error::input(message!("{what} at {position} is off the {size} board", what, position, size = self))
            .with_help(message!("give the row and then the column, each counted from 1")))
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.split(['x', 'X', '×', '*']).collect::<Vec<_>>()[..] {
            [side] => parse_whole(side).map(|side| Self::new(side, side)),
            [rows, columns] => Ok(Self::new(parse_whole(rows)?, parse_whole(columns)?)),
            _ => Err(Error::input(message!("\"{text}\" is not rows x columns, such as 5x8", text))),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

impl Serialize for Size {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.rows, self.columns].serialize(serializer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_what_people_type() {
        assert_eq!("2^3".parse(), Ok(Size::new(8, 8)));
        assert_eq!("5 × 1e3".parse(), Ok(Size::new(5, 1000)));
        assert_eq!("3, 2^4".parse(), Ok(Position::new(2, 15)));
    }

    #[test]
    fn refuses_what_is_not_a_size_or_a_position() {
        for text in ["", "x", "3x4x5", "-1", "2^64", "2^99999999999", "1.5"] {
            assert!(text.parse::<Size>().is_err(), "{text}");
        }
        for text in ["0,1", "1", "1,2,3", "a,b"] {
            assert!(text.parse::<Position>().is_err(), "{text}");
        }
    }
}
