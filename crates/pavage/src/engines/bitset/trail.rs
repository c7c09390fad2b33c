//! The steps that a walk has made beyond its path, kept on the stack.

use super::table::Table;
use crate::engines::search::Step;

/// The latest step, and those before it.
pub(super) struct Trail<'a> {
    pub(super) table: &'a Table<'a>,
    pub(super) position: usize,
    pub(super) is_taken: bool,
    /// How many steps come before this one.
    pub(super) depth: usize,
    pub(super) earlier: Option<&'a Trail<'a>>,
}

pub(super) fn step(table: &Table<'_>, position: usize, is_taken: bool) -> Step {
    let option = table.option(position);
    if is_taken { Step::Take(option) } else { Step::Skip(option) }
}

pub(super) fn steps(trail: Option<&Trail<'_>>) -> Vec<Step> {
    let links = std::iter::successors(trail, |link| link.earlier);
    let mut steps: Vec<Step> = links.map(|link| step(link.table, link.position, link.is_taken)).collect();
    steps.reverse();
    steps
}
