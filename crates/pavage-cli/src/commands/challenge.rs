//! `pavage challenge`: a puzzle with exactly one completion, or a set of them.

use std::fs;
use std::num::NonZero;
use std::path::{Path, PathBuf};

use pavage::{Challenge, Error, Grade, Levels, Puzzle};

use super::Context;
use crate::exit::{Outcome, Result};
use crate::options::parse;
use crate::output::{Format, Output};
use crate::puzzle_args::PuzzleArgs;
use crate::solutions;

/// Place pieces until exactly one completion is left
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pavage challenge 6x10 --once pentominoes --seed 1 -o level.toml --picture level.png
  pavage challenge 3x3x3 --once soma --difficulty easy
  pavage challenge 5x6 --any L3,I3 --levels 12 -o levels/")]
pub struct Args {
    /// The same seed gives the same challenge [default: a new one, which is printed]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// Aim for easy, medium, hard or expert [default: the fewest placed pieces, however hard]
    #[arg(long, value_name = "GRADE", value_parser = parse::<Grade>)]
    difficulty: Option<Grade>,

    /// Make N different challenges, the easiest first; -o FOLDER/ takes their files, an index and a sheet to print
    #[arg(long, value_name = "N")]
    levels: Option<NonZero<usize>>,

    /// Also draw the challenge in this .svg or .png file
    #[arg(long, value_name = "FILE")]
    picture: Option<PathBuf>,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub fn run(args: &Args, context: &Context) -> Result {
    let seed = args.seed.unwrap_or_else(crate::seed::fresh);
    match args.levels {
        Some(count) => make_levels(count.get(), seed, args, context),
        None => make_one(seed, args, context),
    }
}

fn make_one(seed: u64, args: &Args, context: &Context) -> Result {
    let outputs = outputs(context.output.file(), &[&[Format::Toml], Format::DRAWN].concat(), args, context)?;
    let puzzle = args.puzzle.puzzle(context)?;
    let Some(challenge) = puzzle.challenge(seed, args.difficulty, &context.run)? else {
        return say_there_is_none(&puzzle, context);
    };
    outputs.iter().try_for_each(|(format, output)| write(&challenge, *format, output))?;
    Ok(Outcome::Answered)
}

fn make_levels(count: usize, seed: u64, args: &Args, context: &Context) -> Result {
    let named = context.output.file();
    let folder = named.filter(|path| names_a_folder(path));
    if folder.is_none() && named.and_then(Path::extension).is_some_and(|extension| extension == "toml") {
        return Err(Error::input("each level is a file of its own").with_help("name a folder: -o levels/").into());
    }
    let puzzle = args.puzzle.puzzle(context)?;
    // The picture may be meant for the new folder.
    folder.map(prepare).transpose()?;
    let outputs = outputs(named.filter(|_| folder.is_none()), Format::DRAWN, args, context)?;
    let Some(levels) = puzzle.levels(count, seed, args.difficulty, &context.run)? else {
        return say_there_is_none(&puzzle, context);
    };
    if let Some(folder) = folder {
        for (name, text) in levels.files()? {
            context.output.redirected(Some(&folder.join(name))).line(text.trim_end())?;
        }
    }
    outputs.iter().try_for_each(|(format, output)| output.answer(*format, &levels, || Ok(levels.picture())))?;
    Ok(Outcome::Answered)
}

fn names_a_folder(path: &Path) -> bool {
    path.extension().is_none() || path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator)
}

/// Makes the folder. One that holds levels is refused: they would be lost, or pass for part of the new set.
fn prepare(folder: &Path) -> pavage::Result<()> {
    let entries = fs::create_dir_all(folder).and_then(|()| fs::read_dir(folder));
    let entries = entries.map_err(|cause| Error::input(format!("cannot write to {}: {cause}", folder.display())))?;
    let names = entries.flatten().filter_map(|entry| entry.file_name().into_string().ok());
    names.filter(|name| Levels::is_file_name(name)).min().map_or(Ok(()), |name| {
        let error = Error::input(format!("{} already holds {name}", folder.display()));
        Err(error.with_help("name another folder, or move the old levels away"))
    })
}

/// Stdout is the last, whatever files are written, because it tells the seed and the difficulty.
fn outputs(file: Option<&Path>, offered: &[Format], args: &Args, context: &Context) -> Result<Vec<(Format, Output)>> {
    let files = [(file, offered), (args.picture.as_deref(), &[Format::Svg, Format::Png])];
    let places = files.into_iter().filter(|(path, _)| path.is_some()).chain([(None, Format::PLAIN)]);
    let output = |(path, offered)| {
        let output = context.output.redirected(path);
        Ok((output.format(offered)?, output))
    };
    places.map(output).collect()
}

fn say_there_is_none(puzzle: &Puzzle, context: &Context) -> Result {
    let context = &context.with_output(context.output.redirected(None));
    let format = context.output.format(Format::PLAIN)?;
    if format == Format::Json {
        let mut answer = pavage::json::rules(puzzle);
        answer.insert("status".into(), pavage::json::status(false).into());
        context.output.json(&answer)?;
    }
    solutions::say_there_is_none(puzzle, format, context)?;
    Ok(Outcome::Negative)
}

fn write(challenge: &Challenge, format: Format, output: &Output) -> Result<()> {
    match format {
        Format::Toml => output.line(challenge.to_toml()?.trim_end()),
        Format::Json => output.json(challenge),
        Format::Text => output.line(challenge.text(output.text_style()).trim_end()),
        _ => output.picture(&challenge.picture(), format),
    }
}
