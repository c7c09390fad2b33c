//! The flags for counts that outlast a process or outgrow a machine, shared by `count` and `queens`.

use std::path::PathBuf;
use std::time::Duration;

use pavage::long::{Job, Shard, merge};

use crate::commands::Context;
use crate::exit::{Outcome, Result};
use crate::options::{parse, seconds};
use crate::output::Format;

#[derive(clap::Args)]
pub struct LongArgs {
    /// Save progress to FILE, and go on from it if it exists
    #[arg(long, value_name = "FILE", help_heading = "Long counts")]
    checkpoint: Option<PathBuf>,

    /// The time between saves [default: 5, or more if saving is slow]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, requires = "checkpoint", help_heading = "Long counts")]
    checkpoint_every: Option<Duration>,

    /// Count part I of N, and print it as JSON for `pavage merge`
    #[arg(long, value_name = "I/N", value_parser = parse::<Shard>, help_heading = "Long counts")]
    shard: Option<Shard>,
}

impl LongArgs {
    pub fn is_given(&self) -> bool {
        self.checkpoint.is_some() || self.shard.is_some()
    }

    /// Runs `job` under these flags, and prints its part or its total.
    pub fn run(&self, job: Job<'_>, context: &Context) -> Result {
        let format = context.output.format(Format::PLAIN)?;
        let job = self.checkpoint.iter().fold(job, Job::checkpoint);
        let job = self.checkpoint_every.into_iter().fold(job, Job::checkpoint_every);
        let part = self.shard.into_iter().fold(job, Job::shard).run(&context.run)?;
        if self.shard.is_none() {
            return context.answer(format, &merge(&[part])?);
        }
        context.output.json(&part)?;
        Ok(Outcome::Answered)
    }
}
