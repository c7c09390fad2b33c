//! `pavage plane`: whether each shape tiles the plane.

use pavage::ask::{Plane, Shown, Statement};
use pavage::formats::Encoding;
use pavage::long::Shard;
use pavage::{Grid, Turn};

use crate::context::Context;
use crate::options::parse;
use crate::puzzle_args;
use crate::watchdog::LONG_WRITING_GRACE;

/// Decide whether each shape tiles the plane: its isohedral number if it does, and its Heesch numbers if not
#[derive(clap::Args)]
#[command(after_help = "With no --time-limit, a shape is left undecided at 8 coronas and 16 orbits of tiles.

Examples:
  pavage plane F5
  pavage plane heptominoes
  pavage plane hexiamonds -o hexiamonds.png
  pavage plane octominoes --shard 1/2 -o 1.json")]
pub struct Args {
    /// Pieces and sets, such as Y5, hat or 9-ominoes; or one file: a puzzle, or a picture of a shape
    #[arg(value_name = "PIECES", required = true)]
    pieces: Vec<String>,

    /// The grid that they lie on: square, hex, triangle or kite [default: their own]
    #[arg(long, value_parser = parse::<Grid>)]
    grid: Option<Grid>,

    /// Only flip is allowed, which overrules a file
    #[arg(long, value_parser = parse::<Turn>)]
    turn: Option<Turn>,

    /// Which problem of a BurrTools file, by its number from 1 or its name
    #[arg(long)]
    problem: Option<String>,

    /// How the file's text is stored, such as utf-8, windows-1251 or shift_jis
    #[arg(long, value_name = "LABEL", value_parser = parse::<Encoding>)]
    encoding: Option<Encoding>,

    /// Judge every Nth shape from the Ith, and print JSON for `pavage merge`
    #[arg(long, value_name = "I/N", value_parser = parse::<Shard>)]
    shard: Option<Shard>,
}

pub fn run(args: &Args, context: &Context) -> Shown {
    let request = Plane { shard: args.shard.map(Into::into) };
    let format = context.format(&request)?;
    let statement = Statement {
        grid: args.grid.map(Into::into),
        turn: args.turn.map(Into::into),
        problem: args.problem.clone(),
        encoding: args.encoding.map(Into::into),
        ..Statement::default()
    };
    let subject = puzzle_args::pieces(&args.pieces, statement, context)?;
    context.answer_when_stopped(LONG_WRITING_GRACE);
    context.ask(&request, &subject, format)
}
