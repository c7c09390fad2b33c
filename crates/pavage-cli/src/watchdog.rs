//! Ctrl-C and the limits. Work stops by itself when asked; this ends what cannot, such as a blocked read.

use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use pavage::Error;

use crate::commands::Context;
use crate::exit;

/// How long the work gets to stop by itself. The system needs the rest of a second to take back a few gigabytes.
const GRACE: Duration = Duration::from_millis(400);
/// What is added for a command that writes its best answer at the time limit.
const WRITING_GRACE: Duration = Duration::from_millis(350);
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
        if context.answers_when_stopped() {
            let _ = alarm.recv_timeout(if is_signalled { Duration::MAX } else { WRITING_GRACE });
        }
        while context.run.has_unsaved_work() && alarm.recv_timeout(WEIGH_EVERY).is_err() {}
        if let Err(error) = context.run.check() {
            end(error, &context);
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
