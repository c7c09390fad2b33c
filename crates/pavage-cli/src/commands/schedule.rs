use std::num::NonZero;

use pavage::classics::schedule::{self, JobColumns, Jobs, Objective, Options};

use super::Context;
use crate::exit::{Outcome, Result};
use crate::output::Format;
use crate::table::TableArgs;

/// Order jobs for the least mean completion time, lateness or number of late jobs
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pavage schedule examples/tables/jobs.csv --minimize lateness -o gantt.svg")]
pub struct Args {
    /// What to minimize: completion, lateness or late-jobs
    #[arg(long, alias = "minimise", value_name = "WHAT", default_value_t)]
    minimize: Objective,

    /// How many identical machines share the jobs
    #[arg(long, value_name = "M", default_value = "1")]
    machines: NonZero<usize>,

    /// Let a job be interrupted when another arrives, and taken up again later
    #[arg(long)]
    preemptive: bool,

    /// The column of durations, by name or number
    #[arg(long, alias = "column", value_name = "NAME")]
    time: Option<String>,

    /// The column of arrival times, by name or number
    #[arg(long, alias = "release", value_name = "NAME")]
    arrival: Option<String>,

    /// The column of weights, by name or number
    #[arg(long, value_name = "NAME")]
    weight: Option<String>,

    /// The column of due times, by name or number
    #[arg(long, value_name = "NAME")]
    due: Option<String>,

    /// Show the rule at work, job by job
    #[arg(long)]
    trace: bool,

    #[command(flatten)]
    table: TableArgs,
}

pub fn run(args: &Args, context: &Context) -> Result {
    let Context { run, output, .. } = context;
    let format = output.format(Format::DRAWN)?;
    let (mut columns, mut options) = (JobColumns::default(), Options::default());
    (columns.time, columns.weight, columns.due) = (args.time.clone(), args.weight.clone(), args.due.clone());
    columns.arrival.clone_from(&args.arrival);
    (options.objective, options.machines, options.preemptive) = (args.minimize, args.machines, args.preemptive);
    let (input, table) = args.table.read(args.trace || format.is_picture())?;
    let jobs = input.parse(|bytes| Jobs::read(bytes, &columns, args.minimize, &table, run))?;
    if args.trace {
        return crate::trace::print(context, || schedule::trace(&jobs, options, run));
    }
    let schedule = schedule::schedule(&jobs, options, run)?;
    output.answer(format, &schedule, || schedule.picture())?;
    Ok(Outcome::Answered)
}
