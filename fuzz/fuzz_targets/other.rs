//! The small readers. The first line of an input names one, and the rest is what it reads.

#![no_main]

use std::fs;
use std::sync::LazyLock;
use std::time::Duration;

use pavage::ask::page::Sketch;
use pavage::ask::{Delimiter, File, Format, Hole, Merge, Question, Source, Statement, View, parse_whole};
use pavage::classics::queens::Queens;
use pavage::classics::strip::Lengths;
use pavage::classics::{Position, Size, tromino};
use pavage::formats::to_toml;
use pavage::long::{Job, Part, Shard, merge};
use pavage::{Board, Number, Puzzle, Rule, Run, Supply, UBig, Wrap};
use sha2::{Digest, Sha256};

static RUN: LazyLock<Run> = LazyLock::new(|| Run::new().threads(1));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(end) = bytes.iter().position(|&byte| byte == b'\n') else { return };
    let input = &bytes[end + 1..];
    match &bytes[..end] {
        b"flag" => str::from_utf8(input).into_iter().for_each(flag),
        b"queens" => drop(Queens::parse(input)),
        b"grid" => grid(input),
        b"sketch" => sketch(input),
        b"shard" => drop(Part::read(input, "fuzz").and_then(|part| merge(&[part])).map(|total| total.to_string())),
        b"census" => census(input),
        b"checkpoint" => checkpoint(input),
        _ => {}
    }
});

fn flag(text: &str) {
    macro_rules! reads_back {
        ($($kind:ty),*) => {$(
            if let Ok(value) = text.parse::<$kind>() {
                let printed = value.to_string();
                assert_eq!(printed.parse::<$kind>().map(|copy| copy.to_string()).as_ref(), Ok(&printed), "{text}");
            }
        )*};
    }
    reads_back!(Supply, Shard, Size, Lengths, Rule, Wrap);
    let _ = (text.parse::<Position>(), text.parse::<Number>(), text.parse::<Delimiter>(), parse_whole::<UBig>(text));
    let _ = text.parse::<Board>();
    let _ = Statement { any: vec!["domino".into()], ..Statement::default() }.family(text, None, &RUN);
    for size in ["3x4", "2x2x2"] {
        let (any, holes) = (vec!["domino".into()], vec![Hole::Named(text.into(), None)]);
        let _ = Statement { any, holes, ..Statement::default() }.subject(Source::Text(size.into()), &RUN);
        let _ = Statement { any: vec![text.into()], ..Statement::default() }.subject(Source::Text(size.into()), &RUN);
    }
}

fn grid(bytes: &[u8]) {
    let Ok(grid) = tromino::Grid::parse(bytes) else { return };
    let Ok(board) = tromino::Board::new(grid.size(), grid.hole().unwrap_or_default()) else { return };
    let verdict = board.check(&grid, &RUN).expect("the grid is small");
    assert!(!verdict.is_valid() || board.solve().is_ok(), "{verdict}");
    assert!(!verdict.to_string().is_empty());
}

fn sketch(bytes: &[u8]) {
    let Ok(Ok(puzzle)) = serde_json::from_slice::<Sketch>(bytes).map(|sketch| sketch.puzzle(&RUN)) else { return };
    if let Ok(text) = to_toml(&puzzle) {
        pavage_fuzz::check_copy(&puzzle, &text);
    }
}

fn census(bytes: &[u8]) {
    let shard = std::iter::once(Ok(File { name: None, bytes: bytes.into() }));
    if let Ok(mut merged) = (Merge {}).ask(shard, Format::Text, &RUN) {
        let _ = View::text_of(&mut merged, Format::Text, &pavage::text::Neutral, &RUN);
    }
}

/// The checksum is added here, or no changed input would get past it. The seeds belong to this puzzle.
fn checkpoint(lines: &[u8]) {
    static FOLDER: LazyLock<tempfile::TempDir> = LazyLock::new(|| tempfile::tempdir().expect("there is room"));
    let file = FOLDER.path().join("checkpoint");
    let sum: String = Sha256::digest(lines).iter().map(|byte| format!("{byte:02x}")).collect();
    fs::write(&file, [lines, format!("{{\"sha256\":\"{sum}\"}}\n").as_bytes()].concat()).expect("there is room");
    let builder = Puzzle::builder("2x4".parse().expect("it is a size"));
    let puzzle =
        builder.pieces("domino", Supply::ANY).pieces("L3", Supply::exactly(2)).build().expect("it is a puzzle");
    let _ = Job::new(&puzzle).checkpoint(file).run(&RUN.clone().time_limit(Duration::from_secs(1)));
}
