//! Options that JSON holds as text.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::parse_whole;
use crate::{Error, Result, UBig};

/// A value, or the text of one. Serde would flatten a fault in the text to a string, so it is read only when used.
#[derive(Clone, Debug)]
pub enum Spelled<T> {
    /// From a front end that has read it.
    Value(T),
    /// From JSON.
    Text(String),
}

impl<T: Clone + FromStr<Err = Error>> Spelled<T> {
    pub(super) fn read(&self) -> Result<T> {
        match self {
            Self::Value(value) => Ok(value.clone()),
            Self::Text(text) => text.parse(),
        }
    }
}

/// The value of an option that need not be given.
pub(super) fn given<T: Clone + FromStr<Err = Error>>(option: &Option<Spelled<T>>) -> Result<Option<T>> {
    option.as_ref().map(Spelled::read).transpose()
}

impl<T> From<T> for Spelled<T> {
    fn from(value: T) -> Self {
        Self::Value(value)
    }
}

impl<T: Default> Default for Spelled<T> {
    fn default() -> Self {
        Self::Value(T::default())
    }
}

impl<T: fmt::Display> Serialize for Spelled<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Value(value) => serializer.collect_str(value),
            Self::Text(text) => serializer.serialize_str(text),
        }
    }
}

impl<'de, T> Deserialize<'de> for Spelled<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(Self::Text)
    }
}

/// What a count is reduced by. It is at least 1.
#[derive(Clone, Debug)]
pub struct Modulus(pub(super) UBig);

impl Modulus {
    pub(super) fn of(option: &Option<Spelled<Self>>) -> Result<Option<UBig>> {
        Ok(given(option)?.map(|modulus| modulus.0))
    }
}

impl FromStr for Modulus {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        // Python writes a long integer only in hexadecimal.
        let hexadecimal = text.strip_prefix("0x").and_then(|digits| UBig::from_str_radix(digits, 16).ok());
        let modulus = hexadecimal.map_or_else(|| parse_whole(text), Ok)?;
        crate::algebra::check_modulus(Some(&modulus))?;
        Ok(Self(modulus))
    }
}

impl fmt::Display for Modulus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
