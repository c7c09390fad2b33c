//! The arguments that say what the puzzle is, shared by every command that takes one.

use std::num::IntErrorKind::{NegOverflow, PosOverflow};
use std::num::ParseIntError;
use std::path::PathBuf;

use chrono::{Datelike, Local, NaiveDate};
use pavage::ask::{Date, Groups, Hole, PUZZLE_BYTES, Source, Statement, Subject, names};
use pavage::formats::Encoding;
use pavage::{Grid, Result, Rule, Supply, Turn, Wrap, message};

use crate::context::Context;
use crate::input;
use crate::options::parse;

#[derive(clap::Args)]
pub struct PuzzleArgs {
    /// A size such as 6x10, 3x4x5, aztec:4 or hexagon:3, a file (TOML, a picture of the board, DLX, BurrTools), or - for stdin
    #[arg(value_name = "PUZZLE")]
    source: PathBuf,

    #[command(flatten)]
    statement: StatementArgs,
}

/// What is said of a puzzle beside its board.
#[derive(clap::Args)]
pub struct StatementArgs {
    #[command(flatten)]
    listed: PieceArgs,

    /// The grid of a size or a picture: square, hex, triangle, kite, cube, sphere, prism, rhombic or tetra-octa
    #[arg(long, help_heading = "The puzzle", value_parser = parse::<Grid>)]
    grid: Option<Grid>,

    /// Remove a cell, given as ROW,COLUMN, as LAYER,ROW,COLUMN or by its label; on a calendar, also `today` or
    /// a date such as 2026-10-06; repeatable
    #[arg(long = "hole", help_heading = "The puzzle", value_name = "CELL")]
    holes: Vec<String>,

    /// Let any cell stay uncovered
    #[arg(long, help_heading = "The puzzle")]
    gaps: bool,

    /// Which problem of a BurrTools file, by its number from 1 or its name
    #[arg(long, help_heading = "The puzzle")]
    problem: Option<String>,

    /// How the file's text is stored, such as utf-8, windows-1251 or shift_jis
    #[arg(long, help_heading = "The puzzle", value_name = "LABEL", value_parser = parse::<Encoding>)]
    encoding: Option<Encoding>,
}

/// The pieces, and how they may lie.
#[derive(clap::Args)]
pub struct PieceArgs {
    /// Use each of these pieces or sets exactly once, as in pentominoes or T4,L4
    #[arg(long, help_heading = "The puzzle", value_name = "LIST")]
    once: Vec<String>,

    /// Use as many of each of these as needed
    #[arg(long, help_heading = "The puzzle", value_name = "LIST")]
    any: Vec<String>,

    /// Use this many of a piece, or of each piece in a set: 3, 1..4, 2.. or any; repeatable
    #[arg(long = "use", help_heading = "The puzzle", value_name = "NAME=COUNT", value_parser = name_and_count)]
    counted: Vec<(String, Supply)>,

    /// How pieces may be turned: flip, rotate or fixed [default: flip, and rotate for solids]
    #[arg(long, help_heading = "The puzzle", value_parser = parse::<Turn>)]
    turn: Option<Turn>,

    /// Join edges of a board of squares: cylinder (left to right), tube (top to bottom), torus, mobius or klein
    #[arg(long, help_heading = "The puzzle", value_parser = parse::<Wrap>)]
    wrap: Option<Wrap>,

    /// Keep a rule: tatami, fault-free[=vertical], apart[=LIST], no-touch[=LIST], maximal or buildable; repeatable
    #[arg(long = "rule", help_heading = "The puzzle", value_name = "RULE", value_parser = parse::<Rule>)]
    rules: Vec<Rule>,

    /// Use this many pieces in all: 7, 3..5 or ..12
    #[arg(long, help_heading = "The puzzle", value_name = "RANGE", value_parser = parse::<Supply>)]
    total: Option<Supply>,

    /// Give a piece, or each piece in a set, a value for `best`; repeatable
    #[arg(long = "value", help_heading = "The puzzle", value_name = "NAME=V", value_parser = name_and_value)]
    values: Vec<(String, i64)>,

    /// Put pieces in group N, whose pieces may stay together when a solid is taken apart; repeatable
    #[arg(long = "group", help_heading = "The puzzle", value_name = "LIST=N", value_parser = name_and_group)]
    groups: Vec<(String, u32)>,
}

impl StatementArgs {
    pub fn statement(&self) -> Statement {
        Statement {
            grid: self.grid.map(Into::into),
            problem: self.problem.clone(),
            encoding: self.encoding.map(Into::into),
            holes: self.holes.iter().map(|text| Hole::Named(text.clone(), date(text))).collect(),
            gaps: self.gaps,
            ..self.listed.statement()
        }
    }
}

impl PuzzleArgs {
    pub fn load(&self, context: &Context) -> Result<Subject> {
        self.statement.statement().subject(self.source()?, &context.run)
    }

    /// For a question that needs no board, where pieces may be named in its place.
    pub fn load_pieces(&self, context: &Context) -> Result<Subject> {
        pieces(&[self.source.to_string_lossy().into()], self.statement.statement(), context)
    }

    fn source(&self) -> Result<Source> {
        if let Some(size) = self.source.to_str().and_then(Source::size) {
            return Ok(size);
        }
        input::read(&self.source, PUZZLE_BYTES).map(Source::File).map_err(|error| match self.source.try_exists() {
            Ok(false) => error.with_help(message!("give a file that exists, a size such as 6x10, or - for stdin")),
            _ => error,
        })
    }
}

/// Names and lists of names, or one file.
pub fn pieces(arguments: &[String], mut statement: Statement, context: &Context) -> Result<Subject> {
    let file = match arguments {
        [file] if input::is_path(file) => Some(Source::File(input::read(file.as_ref(), PUZZLE_BYTES)?)),
        _ => None,
    };
    let lists = arguments.iter().filter(|_| file.is_none());
    statement.counted.extend(lists.flat_map(|list| names(list)).map(|name| (name.into(), Supply::ONCE.into())));
    statement.pieces(file, &context.run)
}

impl PieceArgs {
    pub fn statement(&self) -> Statement {
        let each = |lists: &[String]| lists.iter().flat_map(|list| names(list)).map(String::from).collect();
        let counted =
            self.counted.iter().flat_map(|(list, supply)| names(list).map(|name| (name.into(), (*supply).into())));
        let (once, any, turn) = (each(&self.once), each(&self.any), self.turn.map(Into::into));
        let (wrap, total) = (self.wrap.map(Into::into), self.total.map(Into::into));
        let rules = self.rules.iter().cloned().map(Into::into).collect();
        let values =
            self.values.iter().flat_map(|(list, value)| names(list).map(|name| (name.into(), *value))).collect();
        let groups =
            self.groups.iter().flat_map(|(list, group)| names(list).map(|name| (name.into(), Groups::whole(*group))));
        let (counted, groups) = (counted.collect(), groups.collect());
        Statement { once, any, counted, turn, wrap, rules, total, values, groups, ..Statement::default() }
    }
}

fn date(text: &str) -> Option<Date> {
    let is_today = text.trim().eq_ignore_ascii_case("today");
    let date: NaiveDate = if is_today { Local::now().date_naive() } else { text.parse().ok()? };
    Some(Date { month: date.month(), day: date.day(), weekday: date.weekday().number_from_monday() })
}

fn name_and_value(text: &str) -> Result<(String, i64), String> {
    let (name, value) = text.split_once('=').unwrap_or_default();
    match value.trim().parse() {
        Ok(value) if names(name).next().is_some() => Ok((name.into(), value)),
        Err(cause) if matches!(ParseIntError::kind(&cause), PosOverflow | NegOverflow) => Err(cause.to_string()),
        _ => Err("expected a name and a whole number, such as domino=3 or T4=-1".into()),
    }
}

fn name_and_group(text: &str) -> Result<(String, u32), String> {
    let given = name_and_value(text).ok().and_then(|(names, group)| Some((names, group.try_into().ok()?)));
    given.ok_or("expected pieces and a group's number below 2^32, such as lid,box=1".into())
}

fn name_and_count(text: &str) -> Result<(String, Supply), String> {
    match text.split_once('=') {
        Some((name, count)) if names(name).next().is_some() && !count.contains('=') => Ok((name.into(), parse(count)?)),
        _ => Err("expected one NAME=COUNT, such as domino=3 or T4=1..4; repeat --use for more".into()),
    }
}
