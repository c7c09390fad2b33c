//! The measures that the methods and their scheduler agree on.

use crate::engines::search::MILLISECOND;

/// Between turns, progress is reported and checkpoints are saved.
pub(super) const LONGEST_TURN: u64 = 200 * MILLISECOND;
/// Shares of the leader's expected work: for a method that may meet a solution at any moment, for one that looks as
/// short as the leader or cannot tell yet, and for one that looks far longer.
pub(super) const LUCKY_SHARE: f64 = 1.0 / 4.0;
pub(super) const TIED_SHARE: f64 = 1.0 / 12.0;
pub(super) const LEAST_SHARE: f64 = 1.0 / 32.0;
/// About a week. Past this, a method cannot stand in for one that ran out of memory.
pub(super) const FEASIBLE: f64 = 6e14;
/// Where the skyline suits a puzzle, so much of its work counts as one unit.
pub(super) const SKYLINE_FAVOUR: u64 = 4;
