use pavage::Distinct;
use pavage::ask::{Modulus, Sequence, Shown, parse_whole};
use pavage::series::Notation;

use crate::context::Context;
use crate::family_args::FamilyArgs;
use crate::options::parse;
use crate::watchdog::LONG_WRITING_GRACE;

/// Count the tilings of each board in a family, such as nxn
#[derive(clap::Args)]
#[command(after_help = "Each term is printed as it is found. At a limit or on Ctrl-C the finished terms stay.

Examples:
  pavage sequence 2nx2n --any domino --to 8
  pavage sequence aztec:n --any domino --from 0 --to 10 --notation oeis
  pavage sequence mxn --any squares --to 6 --bfile
  pavage sequence nxn --any monomino,domino --by domino --to 4")]
pub struct Args {
    /// The first value of n, and of m
    #[arg(long, value_name = "A", default_value = "1", value_parser = parse_whole::<u32>)]
    from: u32,

    /// The last value
    #[arg(long, value_name = "B", value_parser = parse_whole::<u32>)]
    to: u32,

    /// Also count up to symmetry; --bfile and --notation then give the classes, with =rotation up to rotation only
    #[arg(long, value_name = "rotation", num_args = 0..=1, require_equals = true, default_missing_value = "reflection", value_parser = parse::<Distinct>)]
    distinct: Option<Distinct>,

    /// Split each count by how many of this piece or set are used, or with `pieces` by how many in all
    #[arg(long, value_name = "NAME")]
    by: Option<String>,

    /// Give the terms modulo M
    #[arg(long = "mod", value_name = "M", value_parser = parse::<Modulus>)]
    modulus: Option<Modulus>,

    /// Give the terms as an OEIS b-file
    #[arg(long, conflicts_with = "notation")]
    bfile: bool,

    /// Write for a person (plain), for an OEIS entry (oeis), or as a script (pari, sympy)
    #[arg(long, value_name = "NAME", value_parser = parse::<Notation>)]
    notation: Option<Notation>,

    #[command(flatten)]
    family: FamilyArgs,
}

pub fn run(args: &Args, context: &Context) -> Shown {
    let request = Sequence {
        from: Some(args.from),
        to: Some(args.to),
        distinct: args.distinct.map(Into::into),
        by: args.by.clone(),
        modulus: args.modulus.clone().map(Into::into),
        bfile: args.bfile,
        notation: args.notation.map(Into::into),
    };
    let format = context.format(&request)?;
    let family = args.family.load(context)?;
    context.answer_when_stopped(LONG_WRITING_GRACE);
    context.ask(&request, &family, format)
}
