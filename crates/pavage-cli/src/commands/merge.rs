use std::path::PathBuf;

use pavage::ask::{Merge, SHARD_BYTES, Shown};

use crate::context::Context;
use crate::input;

/// Add up the shards of a count, of `disassemble` or of `plane`
#[derive(clap::Args)]
#[command(after_help = "Example:
  pavage count 4x15 --once pentominoes --shard 1/2 -o 1.json
  pavage count 4x15 --once pentominoes --shard 2/2 -o 2.json
  pavage merge 1.json 2.json")]
pub struct Args {
    /// What each shard printed, in any order
    #[arg(value_name = "FILE", required = true)]
    parts: Vec<PathBuf>,
}

pub fn run(args: &Args, context: &Context) -> Shown {
    let format = context.format(&Merge {})?;
    context.ask(&Merge {}, args.parts.iter().map(|path| input::read(path, SHARD_BYTES)), format)
}
