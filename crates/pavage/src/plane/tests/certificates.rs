//! The checker must reject a certificate that is spoilt in any one way.

use serde_json::{Value, json};

use super::{SHALLOW, census, named};
use crate::{Run, check};

/// A change, and words of the fault that it must give.
type Spoiling = (fn(&mut Value), &'static str);

/// Each change gets the first shape of the set for which `is_wanted` holds.
#[track_caller]
fn assert_rejected(set: &str, is_wanted: fn(&Value) -> bool, spoilings: &[Spoiling]) {
    let puzzle = named(set);
    let whole = serde_json::to_value(census(&puzzle, SHALLOW, &Run::new())).unwrap();
    let shape = whole["shapes"].as_array().unwrap().iter().find(|shape| is_wanted(shape)).unwrap();
    for (spoil, fault) in spoilings {
        let mut shape = shape.clone();
        spoil(&mut shape);
        let verdict = check::verify(&puzzle, json!({"shapes": [shape]}).to_string().as_bytes(), &Run::new()).unwrap();
        assert!(!verdict.is_accepted() && verdict.to_string().contains(fault), "{verdict}, and not {fault}");
    }
}

fn patch(shape: &mut Value) -> &mut Vec<Value> {
    shape["certificate"]["patch"].as_array_mut().unwrap()
}

fn slide(tile: &mut Value, columns: i64) {
    tile["cells"]
        .as_array_mut()
        .unwrap()
        .iter_mut()
        .for_each(|cell| cell[1] = json!(cell[1].as_i64().unwrap() + columns));
}

#[test]
fn a_spoilt_tiling_is_rejected() {
    let one_orbit = |shape: &mut Value| {
        shape["isohedral"] = json!(1);
        patch(shape).iter_mut().for_each(|tile| tile["orbit"] = json!(1));
    };
    assert_rejected(
        "hexahexes",
        |shape| shape["isohedral"] == 2,
        &[
            (one_orbit, "no symmetry"),
            (|shape| shape["isohedral"] = json!(1), "the patch has 2 orbits"),
            (|shape| shape["name"] = json!("hexahex1"), "not a copy"),
            (|shape| shape["tiles"] = json!(false), "does not agree"),
            (|shape| drop(patch(shape).pop()), "a period has"),
            (|shape| slide(&mut patch(shape)[0], 2), "covered twice"),
            (|shape| slide(&mut patch(shape)[0], 1), "not a copy"),
            (|shape| slide(&mut patch(shape)[0], 1 << 40), "too far out"),
            (|shape| shape["certificate"]["translations"] = json!([[1, 1], [2, 2]]), "not independent"),
            (|shape| shape["certificate"]["translations"][0] = json!([0, 1]), "does not keep the grid"),
        ],
    );
}

#[test]
fn spoilt_coronas_are_rejected() {
    let holes_for_none = |shape: &mut Value| {
        let holed = shape["certificate"].as_object_mut().unwrap().remove("patch_with_holes").unwrap();
        (shape["certificate"]["patch"], shape["heesch"]["hc"]) = (holed, json!(2));
    };
    let stray = |shape: &mut Value| {
        let mut copy = patch(shape)[1].clone();
        slide(&mut copy, 100);
        patch(shape).push(copy);
    };
    assert_rejected(
        "octominoes",
        |shape| shape["heesch"] == json!({"hc": 1, "hh": 2}),
        &[
            (holes_for_none, "a hole after corona 2"),
            (stray, "does not touch"),
            (|shape| drop(patch(shape).pop()), "bare"),
            (|shape| slide(&mut patch(shape)[0], 1), "overlap"),
            (|shape| patch(shape)[1]["corona"] = json!(0), "not one copy"),
            (|shape| shape["heesch"] = json!({"hc": 2, "hh": 3}), "not to 2"),
            (|shape| shape["heesch"]["hh"] = json!(3), "neither Hc nor one more"),
            (|shape| shape["certificate"]["patch_with_holes"] = Value::Null, "needs a patch with holes"),
            (|shape| shape["heesch"] = Value::Null, "it has no hole"),
        ],
    );
}

#[test]
fn the_summary_must_agree_and_what_rests_on_the_search_is_listed() {
    let puzzle = named("9-iamonds");
    let mut answer = serde_json::to_value(census(&puzzle, SHALLOW, &Run::new())).unwrap();
    let verdict =
        |answer: &Value| check::verify(&puzzle, answer.to_string().as_bytes(), &Run::new()).unwrap().to_string();
    assert!(["fewer orbits", "no further corona"].iter().all(|claim| verdict(&answer).contains(claim)));
    answer["summary"]["hh"][0] = json!(8);
    assert!(verdict(&answer).contains("the summary does not agree"));
    answer["shapes"][1] = answer["shapes"][0].clone();
    assert!(verdict(&answer).contains("listed twice"));
}
