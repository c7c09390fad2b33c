//! Answers in the JSON that the command line prints. Cells count from 1, and counts are decimal strings.

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::{Map, Value, json};

use crate::{Cell, Grid, Placement, Puzzle, Tiling, UBig};

/// A JSON object whose fields keep their order.
pub(crate) type Object = Map<String, Value>;

/// `solved` or `impossible`.
pub(crate) fn status(is_solved: bool) -> &'static str {
    if is_solved { "solved" } else { "impossible" }
}

/// The rules in force: the grid, the turning rule, the count of each piece, and any wrap, rules and total.
pub(crate) fn rules(puzzle: &Puzzle) -> Object {
    let count = |supply: crate::Supply| match supply.most {
        Some(most) if most == supply.least => json!(most),
        _ => json!(supply.to_string()),
    };
    let pieces = puzzle.pieces.iter().map(|piece| json!({"name": piece.name, "count": count(piece.supply)}));
    let mut rules = Object::new();
    rules.extend(puzzle.title.iter().map(|title| ("title".into(), json!(title))));
    rules.insert("grid".into(), puzzle.grid().to_string().into());
    rules.insert("turn".into(), puzzle.turn.to_string().into());
    rules.insert("pieces".into(), pieces.collect());
    rules.extend(puzzle.wrap.map(|wrap| ("wrap".into(), wrap.to_string().into())));
    if !puzzle.rules.is_empty() {
        rules.insert("rules".into(), puzzle.rules.iter().map(ToString::to_string).collect());
    }
    if puzzle.total != crate::Supply::ANY {
        rules.insert("total".into(), count(puzzle.total));
    }
    rules
}

/// `status` and `count`, and `distinct` from the classes up to rotation and up to reflection too. The status tells of
/// the true count, even where the remainder is 0.
pub(crate) fn count(count: &UBig, classes: Option<[&UBig; 2]>, modulus: Option<&UBig>) -> Object {
    let mut answer = Object::new();
    answer.insert("status".into(), status(!count.is_zero()).into());
    answer.insert("count".into(), reduced(count, modulus));
    answer.extend(modulus.map(|modulus| ("modulus".into(), modulus.to_string().into())));
    if let Some([rotation, reflection]) = classes.map(|classes| classes.map(|count| reduced(count, modulus))) {
        answer.insert("distinct".into(), json!({"rotation": rotation, "reflection": reflection}));
    }
    answer
}

/// Takes the classes up to rotation out of a [`count`], unless the board has two sides.
pub(crate) fn drop_rotation(answer: &mut Object, has_two_sides: bool) {
    if let Some(Value::Object(classes)) = answer.get_mut("distinct").filter(|_| !has_two_sides) {
        classes.shift_remove("rotation");
    }
}

fn reduced(count: &UBig, modulus: Option<&UBig>) -> Value {
    crate::algebra::reduced(count, modulus).to_string().into()
}

/// A list of `{piece, cells}`, with `unrolled` on a board that wraps. It is written as it goes, so a huge tiling takes no more memory.
///
/// [`crate::check::verify`] reads such lists from `{"solutions": [..]}`.
pub fn tiling<'a>(puzzle: &'a Puzzle, tiling: &'a Tiling) -> impl Serialize + 'a {
    List(move || tiling.placements().iter().map(move |placement| PlacementJson { puzzle, placement }))
}

/// `[row, column]`, or `[layer, row, column]`.
pub(crate) fn cell(cell: Cell, grid: Grid) -> impl Serialize {
    List(move || cell.numbers(grid))
}

/// A list that is written as its items are made.
pub(crate) struct List<F>(pub(crate) F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for List<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

struct PlacementJson<'a> {
    puzzle: &'a Puzzle,
    placement: &'a Placement,
}

impl Serialize for PlacementJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { puzzle, placement } = self;
        let mut fields = serializer.serialize_map(Some(2 + usize::from(puzzle.wrap.is_some())))?;
        fields.serialize_entry("piece", &puzzle.pieces[placement.piece].name)?;
        fields.serialize_entry("cells", &List(|| placement.cells.iter().map(|&own| cell(own, puzzle.grid()))))?;
        if puzzle.wrap.is_some() {
            fields.serialize_entry(
                "unrolled",
                &List(|| placement.unrolled().iter().map(|&own| cell(own, puzzle.grid()))),
            )?;
        }
        fields.end()
    }
}
