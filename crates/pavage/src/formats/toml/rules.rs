//! The keys beside the pictures: `rules`, `total`, and a piece's `count`, `value` and `group`.

use super::field::{Field, Table};
use crate::limits::{RULES, VALUE};
use crate::puzzle::{Groups, RuleKind};
use crate::{Puzzle, PuzzleBuilder, Result, Rule, Supply};

/// `wrap` is read earlier, as the placed pieces depend on it.
pub(super) fn read_rules(root: Table, mut builder: PuzzleBuilder) -> Result<PuzzleBuilder> {
    for field in root.get("rules").into_iter().flat_map(Field::members) {
        builder = builder.rule(field.parse()?);
        field.locate(RULES.check(builder.rules.len()))?;
    }
    Ok(builder.total(root.get("total").map_or(Ok(Supply::ANY), read_count)?))
}

pub(super) fn read_value(field: Field) -> Result<i64> {
    let value = field.integer().or_else(|| field.text().ok()?.trim().parse().ok());
    let value = value.ok_or_else(|| field.expected(message!("a whole number")))?;
    field.locate(VALUE.check(value.unsigned_abs())).map(|()| value)
}

pub(super) fn read_groups(field: Field) -> Result<Groups> {
    let form = || message!("a group's number, or the copies in each group, such as { 1 = 2, 2 = 1 }");
    let number =
        |own: Field| own.integer().and_then(|number| number.try_into().ok()).ok_or_else(|| field.expected(form()));
    if !field.is_table() {
        return number(field).map(Groups::whole);
    }
    let share = |own: Field| Ok((own.locate(Groups::number(own.key))?, number(own)?));
    field.locate(Groups::shared(field.table(form())?.fields().map(share).collect::<Result<Vec<_>>>()?))
}

/// The oldest version of the file that can state the puzzle.
pub(super) fn needed_version(puzzle: &Puzzle) -> i64 {
    if puzzle.has_rule(RuleKind::Buildable) || puzzle.pieces.iter().any(|piece| !piece.groups.is_empty()) {
        return 3;
    }
    if puzzle.check_plain().is_err() || puzzle.pieces.iter().any(|piece| piece.value != 0) { 2 } else { 1 }
}

/// Each list names its pieces one by one, as the file has no sets. A list that comes to no piece says nothing.
pub(super) fn spelled_out(puzzle: &Puzzle) -> impl Iterator<Item = Rule> {
    puzzle.rules.iter().enumerate().filter_map(|(nth, rule)| {
        if rule.names.is_empty() {
            return Some(rule.clone());
        }
        debug_assert!(matches!(rule.kind, RuleKind::Apart | RuleKind::NoTouch));
        let listed = puzzle.pieces.iter().filter(|piece| piece.is_listed_in(nth));
        let names = Vec::from_iter(listed.map(|piece| piece.name.clone()));
        (!names.is_empty()).then_some(Rule { kind: rule.kind, names })
    })
}

pub(super) fn read_count(field: Field) -> Result<Supply> {
    match (field.integer(), field.text()) {
        (Some(count), _) => field.locate(count.to_string().parse()),
        (None, Ok(_)) => field.parse(),
        (None, Err(_)) => Err(field.expected(message!("3, \"1..4\", \"2..\" or \"any\""))),
    }
}
