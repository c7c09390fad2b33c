//! Searching only one of the solutions that a symmetry maps onto each other, and the way back to all of them.

mod breaking;
mod orbits;

use std::fmt;
use std::str::FromStr;

pub(crate) use breaking::Breaking;
pub(crate) use orbits::{Classes, Orbits, Solutions};

use crate::error::parse_choice;
use crate::{Error, Result};

/// Which tilings count as the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Distinct {
    /// Those that differ by a rotation.
    Rotation,
    /// Those that differ by a rotation or a reflection.
    Reflection,
}

impl fmt::Display for Distinct {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Rotation => "rotation",
            Self::Reflection => "reflection",
        })
    }
}

impl FromStr for Distinct {
    type Err = Error;
    fn from_str(text: &str) -> Result<Self> {
        parse_choice(text, message!("symmetry"), &[Self::Rotation, Self::Reflection])
    }
}
