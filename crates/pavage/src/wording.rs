//! Phrases that many answers share.

use std::fmt::Display;

/// "1 tile", "2 tiles".
pub(crate) fn counted(count: impl Display, noun: &str) -> String {
    match count.to_string() {
        count if count == "1" => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

/// "a", "a and b", "a, b and c".
pub(crate) fn in_words<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// Two significant figures of the unit that suits: "1.5 hours".
pub(crate) fn duration(seconds: f64) -> String {
    let units = [("years", 365.25 * 86_400.0), ("days", 86_400.0), ("hours", 3600.0), ("minutes", 60.0)];
    let (unit, size) = units.into_iter().find(|&(_, size)| seconds >= 2.0 * size).unwrap_or(("s", 1.0));
    match format!("{:.1e}", seconds / size).parse().expect("a float reads back") {
        1e6.. => "over a million years".into(),
        rounded => format!("{rounded} {unit}"),
    }
}

/// The three lines of `--distinct`. `things` is what was counted, such as "tilings".
pub fn labelled_counts(things: &str, counts: [impl Display; 3]) -> String {
    let labels = [&format!("all {things}:"), "up to rotation:", "up to rotation and reflection:"];
    labels.iter().zip(counts).map(|(label, count)| format!("{label:32}{count}")).collect::<Vec<_>>().join("\n")
}
