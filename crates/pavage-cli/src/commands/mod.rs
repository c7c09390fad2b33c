//! One module for each command.

mod best;
mod challenge;
mod closest;
mod completions;
mod convert;
mod count;
mod design;
mod disassemble;
mod examples;
mod explain;
mod flowers;
mod man;
mod merge;
mod pack;
mod pieces;
mod plane;
mod prime_grid;
mod print;
mod queens;
mod sample;
mod schedule;
mod select;
mod sequence;
mod series;
mod serve;
mod smallest;
mod solve;
mod sort;
mod strip;
mod sweep;
mod tromino;
mod verify;

use pavage::ask::Shown;

use crate::context::Context;
use crate::options::Options;

#[derive(clap::Subcommand)]
pub enum Command {
    Solve(solve::Args),
    Count(count::Args),
    Series(series::Args),
    Sequence(sequence::Args),
    Smallest(smallest::Args),
    Plane(plane::Args),
    Sample(sample::Args),
    Explain(explain::Args),
    Verify(verify::Args),
    Best(best::Args),
    Pack(pack::Args),
    Challenge(challenge::Args),
    Disassemble(disassemble::Args),
    Design(design::Args),
    Sweep(sweep::Args),
    Merge(merge::Args),
    Pieces(pieces::Args),
    Convert(convert::Args),
    Print(print::Args),
    Tromino(tromino::Args),
    Strip(strip::Args),
    Queens(queens::Args),
    PrimeGrid(prime_grid::Args),
    Schedule(schedule::Args),
    Select(select::Args),
    Closest(closest::Args),
    Sort(sort::Args),
    Flowers(flowers::Args),
    Serve(serve::Args),
    Examples(examples::Args),
    Completions(completions::Args),
    Man(man::Args),
}

impl Command {
    /// `describe` gives the whole command line, for the commands that write about it.
    pub fn run(self, options: &Options, describe: fn() -> clap::Command, context: &Context) -> Shown {
        // `queens` has engines of its own, and reads the flag itself.
        let context = &context.with_engine(options.engine.as_deref().filter(|_| !matches!(self, Self::Queens(_))))?;
        match self {
            Self::Solve(args) => solve::run(&args, context),
            Self::Count(args) => count::run(&args, context),
            Self::Series(args) => series::run(&args, context),
            Self::Sequence(args) => sequence::run(&args, context),
            Self::Smallest(args) => smallest::run(&args, context),
            Self::Plane(args) => plane::run(&args, context),
            Self::Sample(args) => sample::run(&args, context),
            Self::Explain(args) => explain::run(&args, context),
            Self::Verify(args) => verify::run(&args, context),
            Self::Best(args) => best::run(&args, context),
            Self::Pack(args) => pack::run(&args, context),
            Self::Challenge(args) => challenge::run(&args, context),
            Self::Disassemble(args) => disassemble::run(&args, context),
            Self::Design(args) => design::run(&args, context),
            Self::Sweep(args) => sweep::run(&args, context),
            Self::Merge(args) => merge::run(&args, context),
            Self::Pieces(args) => pieces::run(&args, context),
            Self::Convert(args) => convert::run(&args, context),
            Self::Print(args) => print::run(&args, context),
            Self::Tromino(args) => tromino::run(&args, context),
            Self::Strip(args) => strip::run(&args, context),
            Self::Queens(args) => queens::run(&args, context),
            Self::PrimeGrid(args) => prime_grid::run(&args, context),
            Self::Schedule(args) => schedule::run(&args, context),
            Self::Select(args) => select::run(&args, context),
            Self::Closest(args) => closest::run(&args, context),
            Self::Sort(args) => sort::run(&args, context),
            Self::Flowers(args) => flowers::run(&args, context),
            Self::Serve(args) => serve::run(&args, options, context),
            Self::Examples(args) => examples::run(&args, context),
            Self::Completions(args) => completions::run(&args, describe(), context),
            Self::Man(args) => man::run(&args, describe(), context),
        }
    }
}
