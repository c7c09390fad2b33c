//! `pavage sweep`: counts for every choice of holes.

use std::time::Duration;

use pavage::{Error, Finding, Puzzle, UBig};

use super::Context;
use crate::exit::{Outcome, Result};
use crate::output::Format;
use crate::puzzle_args::PuzzleArgs;

/// Enough to write the largest sweep, after the time limit has stopped it.
const WRITING_GRACE: Duration = Duration::from_secs(4);

/// Count the tilings for every choice of holes
#[derive(clap::Args)]
#[command(after_help = "At a limit or on Ctrl-C it writes the boards that it has finished.

Examples:
  pavage sweep 5x5 --any L3 --holes 1
  pavage sweep 7x7 --any L3 --holes 1 --solvable
  pavage sweep examples/calendar.toml -o calendar.png")]
pub struct Args {
    /// How many holes each board has [default: one in each of the puzzle's sweep groups]
    #[arg(long = "holes", id = "hole_count", value_name = "K")]
    holes: Option<usize>,

    /// Say only whether each board can be tiled, which is quicker
    #[arg(long)]
    solvable: bool,

    /// Print CSV, as -o FILE.csv writes it
    #[arg(long)]
    csv: bool,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub fn run(args: &Args, context: &Context) -> Result {
    let output = &context.output;
    let format = match output.format(&[Format::DRAWN, &[Format::Csv]].concat())? {
        Format::Text | Format::Csv if args.csv => Format::Csv,
        _ if args.csv => return Err(Error::input("--csv asks for a second format").with_help("drop --csv").into()),
        format => format,
    };
    let puzzle = args.puzzle.puzzle(context)?;
    context.answer_when_stopped(WRITING_GRACE);
    let sweep = if args.solvable { sweep::<bool> } else { sweep::<UBig> };
    sweep(&puzzle, args.holes, format, context)
}

fn sweep<F: Finding>(puzzle: &Puzzle, holes: Option<usize>, format: Format, context: &Context) -> Result {
    let (sweep, output) = (puzzle.sweep_until_stopped::<F>(holes, &context.run)?, &context.output);
    match format {
        Format::Json => output.json(&sweep)?,
        Format::Csv => output.line(sweep.csv().trim_end())?,
        Format::Text => output.line(sweep.text(output.text_style()).trim_end())?,
        _ => output.picture(&sweep.picture(), format)?,
    }
    let Some(stop) = sweep.stop() else { return Ok(Outcome::Answered) };
    let finished = sweep.boards().len();
    context.console.note(&format!("Finished and written: {finished} of {} boards.", finished + sweep.unfinished()));
    Err(stop.clone().into())
}
