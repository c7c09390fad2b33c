use pavage::long::Job;
use pavage::wording::labelled_counts;
use pavage::{Error, Puzzle, Run, UBig, json};

use super::Context;
use crate::exit::{Outcome, Result};
use crate::long_args::LongArgs;
use crate::output::Format;
use crate::puzzle_args::{Loaded, PuzzleArgs};
use crate::solutions;

/// Count the tilings
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pavage count 6x10 --once pentominoes
  pavage count 3x3x3 --once soma --distinct")]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// Also count up to rotation, and up to rotation and reflection
    #[arg(long)]
    distinct: bool,

    /// Give the count modulo M
    #[arg(long = "mod", value_name = "M", value_parser = crate::options::modulus)]
    modulus: Option<UBig>,

    #[command(flatten)]
    long: LongArgs,

    /// Say in about a second how long the count would take, and how much memory
    #[arg(long, conflicts_with = "LongArgs", help_heading = "Long counts")]
    estimate: bool,
}

pub fn run(args: &Args, context: &Context) -> Result {
    let format = context.output.format(Format::PLAIN)?;
    let (modulus, run) = (args.modulus.as_ref(), &context.run);
    let reduced = |count: &UBig| modulus.map_or_else(|| count.clone(), |modulus| count % modulus);
    let plain = |count: UBig| (json::count(&count, modulus), reduced(&count).to_string());
    let loaded = args.puzzle.load(context)?;
    let job = match &loaded {
        Loaded::Puzzle(puzzle) => Job::new(puzzle),
        Loaded::Cover(_) if args.distinct => return Err(no_symmetry_in_dlx().into()),
        Loaded::Cover(cover) => Job::new(cover),
    };
    if args.estimate {
        return context.answer(format, &job.estimate(run)?);
    }
    if args.long.is_given() {
        return args.long.run(job.distinct(args.distinct).modulus(args.modulus.clone()), context);
    }
    let (answer, text) = match &loaded {
        Loaded::Puzzle(puzzle) if args.distinct => {
            let counts = puzzle.count_distinct(run)?;
            (
                json::counts(&counts, modulus),
                labelled_counts("tilings", [&counts.all, &counts.rotation, &counts.reflection].map(reduced)),
            )
        }
        Loaded::Puzzle(puzzle) => plain(puzzle.count(run)?),
        Loaded::Cover(cover) => plain(cover.count(run)?),
    };
    match (&loaded, format) {
        (Loaded::Puzzle(puzzle), Format::Json) => context.output.json(&with_reason_and_rules(answer, puzzle, run))?,
        (Loaded::Cover(_), Format::Json) => context.output.json(&answer)?,
        (Loaded::Puzzle(puzzle), _) if is_zero(&answer) => {
            context.output.line(text)?;
            solutions::note_reason(puzzle, context);
        }
        _ => context.output.line(text)?,
    }
    Ok(Outcome::Answered)
}

/// The whole JSON answer, from the fields that hold the count.
pub fn with_reason_and_rules(mut answer: json::Object, puzzle: &Puzzle, run: &Run) -> json::Object {
    if is_zero(&answer) {
        answer.extend(solutions::reason_fields(puzzle, run));
    }
    answer.extend(json::rules(puzzle));
    answer
}

fn is_zero(answer: &json::Object) -> bool {
    answer["status"] == json::status(false)
}

pub(super) fn no_symmetry_in_dlx() -> Error {
    Error::input("--distinct needs a board to turn, and a DLX file has none").with_help("drop --distinct")
}
