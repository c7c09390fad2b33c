//! The planner: the one place that chooses among the engines, and the methods that users call.
//!
//! A question first meets the proofs that take linear time, and the engines for pieces of two cells, which nothing
//! else comes close to. Then the presolve reduces its cover to independent parts, and each part gets a portfolio.

mod assemblies;
mod best;
mod buildable;
mod burnside;
mod by;
mod choice;
mod count;
mod count_table;
mod cuts;
mod dense;
mod disassembly;
mod explain;
pub(crate) mod facade;
mod list;
mod methods;
mod parts;
mod portfolio;
mod sample;
mod shares;
mod skyline;
mod solve;
mod standing;
mod strip;
mod subject;
#[cfg(test)]
mod tests;

pub(crate) use assemblies::{Census, Tester};
pub use best::{Best, Objective};
pub(crate) use burnside::FixedBy;
pub(crate) use choice::BRIEF;
pub(crate) use count::Shortcut;
pub(crate) use count_table::CountTable;
pub use disassembly::Disassemblies;
pub use list::{Choices, Tilings};
pub(crate) use methods::{DenseMethod, FrontierMethod, Goal, Method, Searching};
pub(crate) use parts::Parts;
pub(crate) use portfolio::{Entry, Portfolio};
pub use sample::Samples;
pub(crate) use subject::{Prepared, Problem, Subject};
