//! The methods that answer. Each says whether it applies; only the planner chooses among them.

pub(crate) mod beam;
pub(crate) mod bitset;
pub(crate) mod blocks;
pub(crate) mod clauses;
pub(crate) mod cuts;
pub(crate) mod dense;
pub(crate) mod determinant;
pub(crate) mod frontier;
pub(crate) mod matching;
pub(crate) mod pfaffian;
pub(crate) mod restarts;
pub(crate) mod sat;
pub(crate) mod scan;
pub(crate) mod search;
pub(crate) mod skyline;
pub(crate) mod sliding;
pub(crate) mod sparse;
pub(crate) mod symmetry;
#[cfg(test)]
pub(crate) mod tests;

use std::sync::Arc;

use crate::cover::Cover;
use crate::puzzle::NotPlain;
use crate::text::Message;
use crate::{Engine, Error};

impl Engine {
    /// The error for an engine that was forced on a problem which it declines.
    pub(crate) fn refusal(self, Declined(reason): Declined) -> Error {
        Error::input(message!("the {engine} engine does not apply: {reason}", engine = self, reason))
            .with_help(message!("leave out {@engine}"))
    }
}

/// Why an engine does not apply. It is a signal to the planner, and no error of the user's.
#[derive(Clone, Debug)]
pub(crate) struct Declined(pub(crate) Message);

impl From<NotPlain> for Declined {
    fn from(NotPlain(option): NotPlain) -> Self {
        Self(message!("it cannot honour {option}", option))
    }
}

/// The fastest search that takes this cover and always branches on an item with the fewest options.
pub(crate) fn branching_on_fewest(cover: &Arc<Cover>) -> Box<dyn search::Search> {
    match bitset::Bitset::new(cover) {
        Ok(bitset) => Box::new(bitset),
        Err(_) => Box::new(sparse::Sparse::new(cover.clone())),
    }
}
