//! Ctrl-C and the limits. Work stops by itself when asked; this ends what cannot, such as a blocked read.

use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use pavage::{Error, message};

use crate::context::Context;
use crate::exit;

/// How long the work gets to stop by itself. The system needs the rest of a second to take back a few gigabytes.
const GRACE: Duration = Duration::from_millis(400);
/// What is added at the time limit for a checkpoint. A save gives up sooner by itself, unless its disk hangs.
const SAVING_GRACE: Duration = Duration::from_secs(3);
/// What is added for a command that writes its best so far. With [`GRACE`] it stays under a second.
pub const WRITING_GRACE: Duration = Duration::from_millis(350);
/// The same for many finished answers, which are worth more than ending on time. It is enough for the largest sweep.
pub const LONG_WRITING_GRACE: Duration = Duration::from_secs(4);
const WEIGH_EVERY: Duration = Duration::from_millis(100);

pub fn start(context: &Context, time_limit: Option<Duration>) {
    watch_time(context.clone(), time_limit);
    watch_memory(context.clone());
}

fn watch_time(context: Context, time_limit: Option<Duration>) {
    let (wake, alarm) = mpsc::channel();
    let run = context.run.clone();
    let keep_open = wake.clone();
    // Without a handler the signal's default action still ends the program.
    let _ = ctrlc::set_handler(move || {
        run.cancel();
        let _ = wake.send(());
    });
    thread::spawn(move || {
        let _keep_open = keep_open;
        let is_signalled = alarm.recv_timeout(time_limit.unwrap_or(Duration::MAX)).is_ok();
        thread::sleep(GRACE);
        // Only a further signal insists.
        alarm.try_iter().for_each(drop);
        if let Some(time) = context.time_to_answer() {
            let _ = alarm.recv_timeout(if is_signalled { Duration::MAX } else { time });
        }
        let start = Instant::now();
        let may_save = || is_signalled || start.elapsed() < SAVING_GRACE;
        while context.run.has_unsaved_work() && may_save() && alarm.recv_timeout(WEIGH_EVERY).is_err() {}
        match context.run.check() {
            Err(error) if context.run.has_unsaved_work() => {
                end(error.with_help(message!("the checkpoint is as it was last saved")), &context)
            }
            Err(error) => end(error, &context),
            Ok(()) => {}
        }
    });
}

fn watch_memory(context: Context) {
    thread::spawn(move || {
        loop {
            thread::sleep(WEIGH_EVERY);
            if let Err(error) = context.run.check_process() {
                end(error, &context);
            }
        }
    });
}

fn end(error: Error, context: &Context) -> ! {
    let _no_new_file = context.output.discard_unfinished();
    std::process::exit(exit::conclude(Err(error.into()), context).into())
}
