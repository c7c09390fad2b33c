//! How the methods of a portfolio stand, for `-v`, for an estimate and for the message at a time limit.

use super::methods::{Goal, Method};
use super::portfolio::{Entry, Portfolio};
use super::shares::{FEASIBLE, TIED_SHARE};
use crate::engines::search::MILLISECOND;
use crate::text::{Message, duration, in_words};
use crate::{Error, ErrorKind};

impl<'a> Portfolio<'a> {
    fn begun(&self) -> impl Iterator<Item = &Entry<'a>> {
        self.entries.iter().filter(|entry| entry.spent > 0)
    }

    /// The method that would count given time and memory, and the seconds that a unit of its work has taken.
    pub(crate) fn likeliest(&self) -> Option<(&Entry<'a>, f64)> {
        // A search that cannot tell yet may still be likelier than a method that cannot finish.
        let untold = |entry: &Entry<'_>| if entry.outlook.least_share >= TIED_SHARE { FEASIBLE } else { f64::INFINITY };
        let is_dense = |entry: &Entry<'_>| matches!(entry.method, Method::Dense(_));
        let has_dense = self.begun().any(is_dense);
        let left = |entry: &&Entry<'_>| {
            let left = if has_dense && !is_dense(entry) { entry.outlook.likely_left() } else { entry.outlook.left };
            left.unwrap_or_else(|| untold(entry))
        };
        let counts = |entry: &&Entry<'_>| entry.method.can_save() || matches!(entry.method, Method::Skyline(_));
        let entry = self.begun().filter(counts).min_by(|a, b| left(a).total_cmp(&left(b)))?;
        // Until the dense engine is under way, it has spent its time on work of another kind.
        let timed = entry.busy.as_secs_f64() / entry.spent as f64;
        Some((entry, if is_dense(entry) && entry.outlook.bytes == 0 { 1e-3 / MILLISECOND as f64 } else { timed }))
    }

    pub(super) fn describe_win(&self, winner: usize) -> Message {
        let had = |entry: &Entry<'_>| format!("{} {:.1?}", entry.method.name(), entry.busy);
        let (winner, turns) = (self.entries[winner].method.describe(), in_words(self.begun().map(had)));
        message!("engine: {winner}; it answered first, after turns of {turns}", winner, turns)
    }

    /// Adds to a time limit how far the work got, and what to try next.
    pub(super) fn with_standing(&self, stop: Error) -> Error {
        if stop.kind() != ErrorKind::TimeLimit || self.begun().next().is_none() {
            return stop;
        }
        let in_sight = self.likeliest().and_then(|(entry, speed)| Some((entry, entry.outlook.left?, speed)));
        let Some((entry, left, speed)) = in_sight.filter(|&(_, left, _)| left < FEASIBLE) else {
            let tried = in_words(self.begun().map(|entry| entry.method.name()));
            return stop.and(message!("no end was in sight for {tried}", tried)).with_help(
                match self.goal.is_count() {
                    true => message!("try a smaller board, or fewer pieces"),
                    false => message!("a solution may still turn up if you raise {@time-limit}, or place some pieces"),
                },
            );
        };
        let percent = (100.0 * entry.outlook.work as f64 / (entry.outlook.work as f64 + left)).min(99.0);
        let done = match percent < 1.0 {
            true => message!("under 1%"),
            false => message!("very roughly {percent}%", percent = percent.round() as u32),
        };
        let (engine, time) = (entry.method.describe(), duration(left * speed));
        let advice = match self.goal {
            Goal::Count if entry.method.can_save() => message!(
                "raise {@time-limit}: as a guess, it needs {time} more. {$count {@checkpoint}} keeps the work of one count",
                time
            ),
            Goal::Count | Goal::RepeatableCount => {
                message!("raise {@time-limit}: as a guess, it needs {time} more", time)
            }
            _ => message!("raise {@time-limit}: as a guess, it needs up to {time} more", time),
        };
        stop.and(message!("the engine nearest to an end was {engine}, {done} through", engine, done)).with_help(advice)
    }
}
