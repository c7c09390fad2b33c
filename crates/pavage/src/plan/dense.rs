//! What a portfolio does about the dense engine, the one method whose time and memory are known before it starts.

use super::methods::Method;
use super::portfolio::{Entry, Portfolio};
use crate::Run;

/// The frontier may take as much again as the array, and this much more.
const SPARE_BYTES: u64 = 64 << 20;

impl Entry<'_> {
    /// The bytes of its array, allocated or not, if it is the dense engine.
    fn array(&self) -> Option<u64> {
        let Method::Dense(dense) = &self.method else { return None };
        dense.counting.as_ref().map(|counting| counting.dense.bytes())
    }
}

impl Portfolio<'_> {
    /// For an estimate: the dense engine only says what it would take, if that is over so much.
    pub(crate) fn hold_back_dense(&mut self, most_work: u64) {
        for entry in &mut self.entries {
            if let Method::Dense(dense) = &mut entry.method {
                dense.most_work = most_work as f64;
                entry.outlook = entry.method.outlook();
            }
        }
    }

    /// The frontier leaves before it takes memory that the array needs, unless it is the likelier of the two. A state
    /// costs so much more than an entry that one which nears the array's size will not catch up either.
    pub(super) fn make_room_for_dense(&mut self, run: &Run) {
        let is_frontier = |entry: &Entry<'_>| matches!(entry.method, Method::Frontier(_));
        let array = self.entries.iter().filter(|entry| entry.shortage.is_none()).find_map(Entry::array);
        let Some((array, frontier)) = array.zip(self.entries.iter().find(|entry| is_frontier(entry))) else { return };
        // It allocates more than its states take, and may grow severalfold in a turn.
        let is_in_the_way = array + 4 * frontier.outlook.bytes > run.memory_allowed().min(2 * array + SPARE_BYTES);
        let is_dense_next = || self.likeliest().is_some_and(|(entry, _)| entry.array().is_some());
        if is_in_the_way && array < run.memory_allowed() && (frontier.shortage.is_some() || is_dense_next()) {
            self.entries.retain(|entry| !is_frontier(entry));
        }
    }
}
