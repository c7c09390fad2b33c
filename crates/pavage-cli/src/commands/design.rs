//! `pavage design`: small changes to a solid's pieces, towards one solution of a high level.

use pavage::ask::{Design, Shown};

use crate::context::Context;
use crate::puzzle_args::PuzzleArgs;
use crate::watchdog::WRITING_GRACE;

/// Move and remove cells of a solid's pieces, in search of one solution of a high level
#[derive(clap::Args)]
#[command(after_help = "After 10 s, at --time-limit or on Ctrl-C, it writes the best design so far as a puzzle file.

Example:
  pavage design 3x3x3 --once soma --seed 1 --tries 16 -o cube.toml")]
pub struct Args {
    /// The same seed and number of tries give the same design [default: a new one, which is printed]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// Stop after N tries, and not after 10 s
    #[arg(long, value_name = "N")]
    tries: Option<u64>,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub fn run(args: &Args, context: &Context) -> Shown {
    let request = Design { seed: args.seed, tries: args.tries };
    let (format, subject) = (context.format(&request)?, args.puzzle.load(context)?);
    context.answer_when_stopped(WRITING_GRACE);
    context.ask(&request, &subject, format)
}
