//! Pavage's own puzzle file, which `docs/puzzles.md` describes.

mod field;
mod placed;
mod read;
mod rules;
mod write;

pub(super) use read::read;
pub use write::to_toml;

/// The newest version of the file that this release reads. It writes the oldest that can state the puzzle.
const VERSION: i64 = 3;

const PUZZLE_KEYS: [&str; 16] = [
    "version", "title", "grid", "turn", "board", "gaps", "max_gaps", "colors", "allow", "placed", "labels", "sweep",
    "wrap", "rules", "total", "piece",
];
const PIECE_KEYS: [&str; 7] = ["name", "shape", "colors", "count", "mark", "value", "group"];
const PLACED_KEYS: [&str; 2] = ["cells", "mark"];

/// The key that a line such as `board = "6x10"` or `[[piece]]` starts with.
fn key_of(line: &str) -> Option<&str> {
    let line = line.trim();
    let key = match line.strip_prefix("[[") {
        Some(rest) => rest.split_once("]]")?.0,
        None => {
            line.split_once('=').filter(|(_, value)| value.trim_start().starts_with(['"', '\'', '“', '‘', '[', '{']))?.0
        }
    };
    let key = key.trim().trim_matches(['"', '\'']);
    (!key.is_empty() && key.chars().all(|character| character.is_alphanumeric() || character == '_')).then_some(key)
}

fn is_known(key: &str) -> bool {
    PUZZLE_KEYS.iter().any(|known| known.eq_ignore_ascii_case(key.trim()))
}

pub(super) fn has_a_known_key(text: &str) -> bool {
    text.lines().filter_map(key_of).any(is_known)
}

pub(super) fn starts_with_a_key(text: &str) -> bool {
    let first = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#'));
    first.is_some_and(|line| {
        key_of(line).is_some() || line.split_once(['=', '＝']).is_some_and(|(key, _)| is_known(key))
    })
}
