use std::num::NonZero;

use pavage::Number;
use pavage::classics::select::{self, Statistic};
use pavage::classics::sort::Pivot;
use pavage::formats::Column;

use super::Context;
use crate::exit::Result;
use crate::output::Format;
use crate::table::TableArgs;

/// Find the k-th smallest number, the median or a quantile
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pavage select examples/tables/jobs.csv --column time --median")]
#[command(group = clap::ArgGroup::new("statistic").required(true))]
pub struct Args {
    /// The K-th smallest, where 1 is the least
    #[arg(long, value_name = "K", group = "statistic", value_parser = rank, allow_negative_numbers = true)]
    rank: Option<NonZero<usize>>,

    /// The middle value, or the mean of the middle two
    #[arg(long, group = "statistic")]
    median: bool,

    /// The quantile from 0 to 1, with linear interpolation
    #[arg(long, value_name = "Q", group = "statistic", allow_negative_numbers = true)]
    quantile: Option<Number>,

    /// The column, by name or number [default: the only column of numbers]
    #[arg(long, value_name = "NAME")]
    column: Option<String>,

    /// Show each partition
    #[arg(long)]
    trace: bool,

    /// The pivot in a trace: first, last or median3 [default: last]
    #[arg(long, value_name = "RULE")]
    pivot: Option<Pivot>,

    #[command(flatten)]
    table: TableArgs,
}

fn rank(text: &str) -> std::result::Result<NonZero<usize>, &'static str> {
    text.parse().map_err(|_| "ranks are whole numbers, and count from 1")
}

pub fn run(args: &Args, context: &Context) -> Result {
    let Context { run, output, console, .. } = context;
    let format = output.format(Format::PLAIN)?;
    let statistic = match (args.rank, &args.quantile) {
        (Some(rank), _) => Statistic::Rank(rank.get() - 1),
        (_, Some(share)) => Statistic::Quantile(share.clone()),
        _ => Statistic::Median,
    };
    let (input, table) = args.table.read(args.trace)?;
    let column = input.parse(|bytes| Column::read(bytes, args.column.as_deref(), &table, run))?;
    if args.trace {
        let pivot = args.pivot.unwrap_or_default();
        return crate::trace::print(context, || select::trace(column.numbers(), &statistic, pivot));
    }
    if args.pivot.is_some() {
        console.note("--pivot matters only with --trace");
    }
    context.answer(format, &select::select(column.numbers(), &statistic, run)?)
}
