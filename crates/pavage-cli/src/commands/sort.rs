use pavage::classics::sort::{self, Method, Options, Pivot};
use pavage::formats::Column;

use super::Context;
use crate::exit::{Outcome, Result};
use crate::output::Format;
use crate::table::TableArgs;

/// Sort the rows of a table by a column of numbers
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pavage sort examples/tables/jobs.csv --column due --reverse")]
pub struct Args {
    /// The algorithm: merge or quick
    #[arg(long, default_value_t)]
    method: Method,

    /// Put the greatest first
    #[arg(long, short)]
    reverse: bool,

    /// The column to sort by, by name or number [default: the only column of numbers]
    #[arg(long, value_name = "NAME")]
    column: Option<String>,

    /// Show each merge or partition
    #[arg(long)]
    trace: bool,

    /// The pivot of a traced quicksort: first, last or median3 [default: last]
    #[arg(long, value_name = "RULE")]
    pivot: Option<Pivot>,

    #[command(flatten)]
    table: TableArgs,
}

pub fn run(args: &Args, context: &Context) -> Result {
    let Context { run, output, console, .. } = context;
    let format = output.format(Format::PLAIN)?;
    let (input, table) = args.table.read(args.trace)?;
    let column = input.parse(|bytes| Column::read(bytes, args.column.as_deref(), &table, run))?;
    let mut options = Options::default();
    (options.method, options.reverse) = (args.method, args.reverse);
    if args.pivot.is_some() && !(args.trace && args.method == Method::Quick) {
        console.note("--pivot matters only with --method quick --trace");
    }
    if args.trace {
        return crate::trace::print(context, || sort::trace(&column, options, args.pivot.unwrap_or_default()));
    }
    let sorted = sort::sort_rows(&column, options, run)?;
    match format {
        Format::Json => output.json(&sorted)?,
        _ if output.is_terminal() => output.line(format_args!("{sorted:#}"))?,
        _ => output.line(&sorted)?,
    }
    Ok(Outcome::Answered)
}
