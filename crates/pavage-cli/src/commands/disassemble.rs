//! `pavage disassemble`: the assemblies that come apart, and their moves.

use std::num::NonZero;

use pavage::Distinct;
use pavage::ask::{Count, Disassemble, Shown};

use crate::context::Context;
use crate::draw_args::DrawArgs;
use crate::long_args::LongArgs;
use crate::options::parse;
use crate::puzzle_args::PuzzleArgs;
use crate::watchdog::WRITING_GRACE;

/// Find the assemblies of a solid that come apart by sliding, with their levels and moves
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pavage disassemble examples/burr.toml
  pavage disassemble 3x3x3 --once soma --limit 1
  pavage disassemble examples/burr.toml -o steps.svg
  pavage disassemble examples/burr.toml -o solved.xmpuzzle")]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// Try one assembly of those that differ by a rotation or a reflection, as by default; with =rotation, keep mirror images apart
    #[arg(long, value_name = "rotation", num_args = 0..=1, require_equals = true, default_missing_value = "reflection", value_parser = parse::<Distinct>)]
    distinct: Option<Distinct>,

    /// Stop after N solutions
    #[arg(long, value_name = "N", conflicts_with = "LongArgs")]
    limit: Option<NonZero<u64>>,

    #[command(flatten)]
    drawing: DrawArgs,

    #[command(flatten)]
    long: LongArgs,
}

pub fn run(args: &Args, context: &Context) -> Shown {
    let (Count { shard, checkpoint, .. }, distinct) = (args.long.count(), args.distinct.map(Into::into));
    let request = Disassemble { distinct, limit: args.limit, drawing: args.drawing.drawing(), shard, checkpoint };
    let (format, subject) = (context.format(&request)?, args.puzzle.load(context)?);
    context.answer_when_stopped(WRITING_GRACE);
    context.ask(&request, &subject, format)
}
