//! `pavage challenge`: a puzzle with exactly one completion, or a set of them.

use std::fs;
use std::num::NonZero;
use std::path::{Path, PathBuf};

use pavage::ask::{Challenge, Format, Made, Question, Request, Shown, refuse_old_levels};
use pavage::{Error, Grade, Result, message};

use crate::context::Context;
use crate::options::parse;
use crate::output::Output;
use crate::puzzle_args::PuzzleArgs;
use crate::watchdog::LONG_WRITING_GRACE;

const PICTURES: &[Format] = &[Format::Svg, Format::Png];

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

pub fn run(args: &Args, context: &Context) -> Shown {
    let request = Challenge { seed: args.seed, difficulty: args.difficulty.map(Into::into), levels: args.levels };
    let folder = levels_folder(args, context)?;
    let subject = args.puzzle.load(context)?;
    subject.puzzle()?;
    // The picture may be meant for the new folder.
    folder.map(prepare).transpose()?;
    let output = |path, offered| {
        let output = context.output.redirected(path);
        output.format(offered).map(|format| (format, output))
    };
    let named =
        [(context.output.file().filter(|_| folder.is_none()), request.formats()), (args.picture.as_deref(), PICTURES)];
    let files = named.into_iter().filter(|(path, _)| path.is_some()).map(|(path, offered)| output(path, offered));
    let (files, (format, stdout)) = (files.collect::<Result<Vec<(Format, Output)>>>()?, output(None, Format::PLAIN)?);
    let mut made = request.ask(&subject, format, &context.run)?;
    if matches!(made, Made::Levels(_)) {
        context.answer_when_stopped(LONG_WRITING_GRACE);
    }
    if let (Made::Levels(levels), Some(folder)) = (&made, folder) {
        for (name, text) in levels.made.files()? {
            context.output.one_of_many(&folder.join(name)).line(text.trim_end())?;
        }
    }
    if !matches!(made, Made::Nothing(_)) {
        files.iter().try_for_each(|(format, file)| context.show(&mut made, *format, file).map(drop))?;
    }
    // Whatever files are written, stdout tells the seed and the difficulty.
    context.show(&mut made, format, &stdout)
}

/// The folder that `-o` names for a set of levels.
fn levels_folder<'a>(args: &Args, context: &'a Context) -> Result<Option<&'a Path>> {
    let Some(path) = context.output.file().filter(|_| args.levels.is_some()) else { return Ok(None) };
    match path.extension() {
        _ if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) => Ok(Some(path)),
        None => Ok(Some(path)),
        Some(extension) if extension == "toml" => {
            Err(Error::input(message!("each level is a file of its own"))
                .with_help(message!("name a folder: -o levels/")))
        }
        Some(_) => Ok(None),
    }
}

fn prepare(folder: &Path) -> Result<()> {
    let entries = fs::create_dir_all(folder).and_then(|()| fs::read_dir(folder));
    let entries = entries
        .map_err(|cause| Error::input(message!("cannot write to {path}: {cause}", path = folder.display(), cause)))?;
    let names = entries.flatten().filter_map(|entry| entry.file_name().into_string().ok());
    refuse_old_levels(&folder.display().to_string(), names)
}
