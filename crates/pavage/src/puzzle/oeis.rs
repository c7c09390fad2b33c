//! The parts of a puzzle in the words of an OEIS entry: ASCII, with no flags.

use super::{Lines, Puzzle, Rule, RuleKind, Supply, Wrap};
use crate::Turn;
use crate::text::in_words;

/// A name lists this many pieces, and this many holes.
const MOST_LISTED: usize = 20;

/// "(rotations and reflections allowed), where no four tiles meet at a point".
pub(crate) fn conditions(puzzle: &Puzzle, has_gaps: bool) -> String {
    let mut words = String::from(match puzzle.turn {
        Turn::Flip => "(rotations and reflections allowed)",
        Turn::Rotate => "(rotations but not reflections allowed)",
        Turn::Fixed => "(neither rotations nor reflections allowed)",
    });
    if puzzle.total != Supply::ANY {
        words += &format!(", with {}tiles in all", supply_in_words(puzzle.total));
    }
    match puzzle.most_gaps {
        Some(most) => words += &format!(", where at most {most} cells may stay uncovered"),
        None if has_gaps => words += ", where cells may stay uncovered",
        None => {}
    }
    words.extend(puzzle.rules.iter().map(|rule| format!(", where {}", rule_in_words(rule))));
    words
}

/// The one before a size such as "8 X n".
pub(crate) fn article(size: &str) -> &'static str {
    let first_number = size.split(|c: char| !c.is_numeric()).next();
    if size.starts_with(['m', 'n', '8']) || matches!(first_number, Some("11" | "18")) { "an" } else { "a" }
}

pub(crate) fn surface(wrap: Wrap) -> &'static str {
    match wrap {
        Wrap::Cylinder => "cylinder (left and right edges joined)",
        Wrap::Tube => "cylinder (top and bottom edges joined)",
        Wrap::Torus => "torus",
        Wrap::Mobius => "Moebius strip (left and right edges joined)",
        Wrap::Klein => "Klein bottle (left and right edges joined with a twist)",
    }
}

pub(crate) fn shortened(mut items: Vec<String>) -> String {
    if items.len() > MOST_LISTED {
        let more = items.split_off(MOST_LISTED).len();
        items.push(format!("{more} more"));
    }
    in_words(items).to_string()
}

/// With a space after it, unless it is any number.
pub(crate) fn supply_in_words(Supply { least, most }: Supply) -> String {
    match most {
        None if least == 0 => String::new(),
        None => format!("at least {least} "),
        Some(0) => "no ".into(),
        Some(most) if most == least => format!("exactly {most} "),
        Some(most) if least == 0 => format!("at most {most} "),
        Some(most) => format!("{least} to {most} "),
    }
}

fn rule_in_words(rule: &Rule) -> String {
    let tiles = match &rule.names[..] {
        [] => "tiles".into(),
        names => format!("tiles among {}", shortened(names.iter().map(|name| name_in_ascii(name).into()).collect())),
    };
    match rule.kind {
        RuleKind::Tatami => "no four tiles meet at a point".into(),
        RuleKind::FaultFree(Lines::All) => "there is no fault line".into(),
        RuleKind::FaultFree(lines) => format!("there is no {lines} fault line"),
        RuleKind::Apart => format!("no two {tiles} share an edge"),
        RuleKind::NoTouch => format!("no two {tiles} touch, even at a corner"),
        RuleKind::Maximal => "no further tile fits".into(),
        RuleKind::Buildable => "the tiles come apart by sliding".into(),
    }
}

/// The name of a piece, if the OEIS can print it.
pub(crate) fn name_in_ascii(name: &str) -> &str {
    if name.bytes().all(|byte| matches!(byte, b' '..=b'~')) { name } else { "given" }
}
