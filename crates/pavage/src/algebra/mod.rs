//! Linear recurrences with integer coefficients, as rational generating functions.

mod growth;
mod modular;
mod polynomial;
mod random;
mod rational;
mod recurrence;

pub(crate) use growth::growth_rate;
pub(crate) use modular::{Field, Lift};
pub(crate) use polynomial::Polynomial;
pub(crate) use random::random_below;
pub(crate) use rational::{Rational, check_modulus, reduced};
pub(crate) use recurrence::Shortest;
