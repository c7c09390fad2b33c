//! `pavage convert`: a puzzle in another format.

use pavage::ask::{self, Convert, Shown};

use crate::context::Context;
use crate::puzzle_args::PuzzleArgs;

/// Write a puzzle as TOML, as DLX or for BurrTools
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pavage convert 6x10 --once pentominoes -o box.toml
  pavage convert 4x15 --once pentominoes --to dlx
  pavage convert 3x3x3 --once soma -o soma.xmpuzzle")]
pub struct Args {
    /// The format to print; with -o, the extension .toml, .dlx or .xmpuzzle says it [default: toml, and dlx for a DLX file]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Option<Target>,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Target {
    Toml,
    Dlx,
    Xmpuzzle,
}

pub fn run(args: &Args, context: &Context) -> Shown {
    let to = args.to.map(|target| match target {
        Target::Toml => ask::Target::Toml,
        Target::Dlx => ask::Target::Dlx,
        Target::Xmpuzzle => ask::Target::Xmpuzzle,
    });
    let request = Convert { to };
    let format = context.format(&request)?;
    context.ask(&request, &args.puzzle.load(context)?, format)
}
