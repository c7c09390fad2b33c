//! Keeping to the time limit around work with long steps, such as stating a board of millions of cells.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::{Run, STACK_BYTES};
use crate::host::HAS_THREADS;
use crate::{Error, Result};

/// How long the work gets to stop by itself, which gives the better message.
const PATIENCE: Duration = Duration::from_millis(200);

impl Run {
    /// What `work` gives, or the time limit soon after it is reached, so that the caller can hand over what it has.
    /// Work that is left behind ends at its next check.
    pub(crate) fn unless_overdue<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Self) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let Some(left) = self.time_left().filter(|_| HAS_THREADS) else { return work(self) };
        let (run, (alive, ended)) = (self.clone(), mpsc::channel::<()>());
        let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
            let _alive = alive;
            work(&run)
        });
        let worker = worker
            .map_err(|cause| Error::input(message!("cannot start {threads} threads: {cause}", threads = 1, cause)))?;
        if ended.recv_timeout(left.saturating_add(PATIENCE)) == Err(RecvTimeoutError::Timeout) {
            self.check()?;
        }
        worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ErrorKind;

    #[test]
    fn work_that_never_checks_the_time_is_left_behind() {
        let (_release, blocked) = mpsc::channel::<()>();
        let stuck = Run::new().time_limit(Duration::ZERO).unless_overdue(move |_| Ok(blocked.recv().is_ok()));
        assert_eq!(stuck.unwrap_err().kind(), ErrorKind::TimeLimit);
        assert_eq!(Run::new().time_limit(Duration::MAX).unless_overdue(|_| Ok(7)), Ok(7));
    }
}
