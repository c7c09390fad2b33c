//! The flags that every command takes.

use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use pavage::Error;

#[derive(clap::Args)]
#[command(next_help_heading = "Options for every command")]
pub struct Options {
    /// Print one JSON object
    #[arg(long, global = true)]
    pub json: bool,

    /// Write to a file; its extension picks the format (.svg, .png, .json, .txt, .csv; .toml, .dlx, .xmpuzzle for a puzzle; .stl, .3mf to print)
    #[arg(short, long, global = true, value_name = "FILE")]
    pub output: Option<PathBuf>,

    /// Threads to work on [default: all cores]
    #[arg(long, global = true, value_name = "N")]
    pub threads: Option<NonZero<usize>>,

    /// Give up after this long, with exit status 3
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,

    /// Give up rather than take more memory, such as 500M or 2G [default: most of what is available]
    #[arg(long, global = true, value_name = "SIZE", value_parser = bytes)]
    pub memory_limit: Option<u64>,

    /// Force one engine instead of the planner's choice
    #[arg(long, global = true, value_name = "NAME")]
    pub engine: Option<String>,

    /// Say which engine was chosen, and why
    #[arg(short, long, global = true)]
    pub verbose: bool,
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.trim_end_matches('s').parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or_else(|| "expected a positive number of seconds, such as 10 or 0.5".into())
}

fn bytes(text: &str) -> Result<u64, String> {
    let text = text.to_ascii_uppercase();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let shift = ["", "K", "M", "G", "T"].iter().position(|&known| known == unit.trim_end_matches(['B', 'I']));
    match (number.trim().parse::<f64>(), shift) {
        (Ok(number), Some(shift)) if number > 0.0 => Ok((number * 1024f64.powi(shift as i32)) as u64),
        _ => Err("expected a size such as 500M or 2G".into()),
    }
}

/// Parses as the library does, with its likely fix in clap's message.
pub fn parse<T: std::str::FromStr<Err = Error>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error: Error| match crate::flags::help(&error) {
        Some(help) => format!("{}; {help}", error.worded(&crate::flags::Flags)),
        None => error.worded(&crate::flags::Flags),
    })
}
