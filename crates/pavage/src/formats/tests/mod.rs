mod bad_input;
mod burr;
mod dlx;
mod overlays;
mod pictures;
mod round_trip;
mod rules;
mod shapes;
mod sketch;
mod toml;
mod xmpuzzle;

use std::io::Write;
use std::sync::{Arc, Mutex};

use super::{Problem, ReadOptions, read};
use crate::{Board, Cell, Event, ExactCover, Grid, Puzzle, PuzzleBuilder, Result, Run};

fn on(grid: Grid) -> ReadOptions {
    ReadOptions { grid: Some(grid), ..ReadOptions::default() }
}

fn named(file: &str) -> ReadOptions {
    ReadOptions { file: Some(file.into()), ..ReadOptions::default() }
}

#[track_caller]
fn builder_with(bytes: impl AsRef<[u8]>, options: &ReadOptions) -> PuzzleBuilder {
    match read(bytes.as_ref(), options, &Run::new()).unwrap() {
        Problem::Puzzle(builder) => *builder,
        Problem::Cover(_) => panic!("it was read as DLX"),
    }
}

#[track_caller]
fn board(bytes: impl AsRef<[u8]>) -> Board {
    builder_with(bytes, &ReadOptions::default()).board
}

#[track_caller]
fn puzzle(bytes: impl AsRef<[u8]>) -> Puzzle {
    builder_with(bytes, &ReadOptions::default()).build().unwrap()
}

#[track_caller]
fn cover(bytes: impl AsRef<[u8]>) -> ExactCover {
    match read(bytes.as_ref(), &ReadOptions::default(), &Run::new()).unwrap() {
        Problem::Cover(cover) => *cover,
        Problem::Puzzle(_) => panic!("it was read as a board"),
    }
}

/// As users see them: "1,1 1,2".
fn places(cells: &[Cell], grid: Grid) -> String {
    cells.iter().map(|cell| cell.describe(grid)).collect::<Vec<_>>().join(" ")
}

fn notes(bytes: impl AsRef<[u8]>) -> String {
    let heard = Arc::new(Mutex::new(String::new()));
    let sink = heard.clone();
    let run = Run::new().observer(move |event| {
        if let Event::Note(note) = event {
            *sink.lock().unwrap() += &format!("{note}\n");
        }
    });
    read(bytes.as_ref(), &ReadOptions::default(), &run).unwrap();
    heard.lock().unwrap().clone()
}

fn read_and_build(bytes: &[u8], options: &ReadOptions) -> Result<()> {
    match read(bytes, options, &Run::new())? {
        Problem::Puzzle(builder) if !builder.entries.is_empty() => builder.build().map(drop),
        _ => Ok(()),
    }
}

/// Asserts a refusal whose place, cause and fix hold all of `words`.
#[track_caller]
fn refused_with(bytes: impl AsRef<[u8]>, options: &ReadOptions, words: &[&str]) {
    let error = read_and_build(bytes.as_ref(), options).expect_err(&format!("no refusal with {words:?}"));
    let message = format!("{error}; {}", error.help().unwrap_or_default());
    for word in words {
        assert!(message.contains(word), "{word:?} is not in {message:?}");
    }
}

#[track_caller]
fn refused(bytes: impl AsRef<[u8]>, words: &[&str]) {
    refused_with(bytes, &ReadOptions::default(), words);
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}
