use std::path::PathBuf;

use pavage::ask::{ANSWER_BYTES, Format, Shown, Verify};

use crate::context::Context;
use crate::input;
use crate::puzzle_args::PuzzleArgs;

/// Check tilings, a packing, moves, a proof or what `plane` found; the exit status is 0 only for what was checked
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pavage explain 10x10 --any T4 --json | pavage verify 10x10 --any T4 -
  pavage solve examples/soma.toml -o answer.json
  pavage verify examples/soma.toml answer.json
  pavage plane heptominoes --json | pavage verify heptominoes -")]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// What solve, sample, pack, best, disassemble, explain or plane printed with --json, or - for stdin. For plane, PUZZLE is its PIECES
    #[arg(value_name = "ANSWER")]
    answer: PathBuf,
}

pub fn run(args: &Args, context: &Context) -> Shown {
    let format = context.output.format(Format::PLAIN)?;
    let request = Verify { answer: input::read(&args.answer, ANSWER_BYTES)?.into() };
    let subject = match request.is_about_the_plane() {
        true => args.puzzle.load_pieces(context)?,
        false => args.puzzle.load(context)?,
    };
    context.ask(&request, &subject, format)
}
