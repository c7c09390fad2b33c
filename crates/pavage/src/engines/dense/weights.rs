//! Weights for the roots, under which each shape counts as often as it is a piece.
//!
//! Once fragments share a label, a shape can be several trees, and a root can make several shapes. That is a system of
//! linear equations. A 2x2 square is two trees that other pieces need, so a third gets the weight -1.

use std::collections::BTreeMap;

use super::fragments::{Classes, Links, Squares, normalised};

/// How many times something counts: in all, as if no piece were counted, and the part of it that is a counted piece.
pub(super) type Weight = [i32; 2];
pub(super) const ONCE: Weight = [1, 0];

/// The shapes that are pieces. Two pieces may have the same one.
pub(super) type Shapes = BTreeMap<Squares, Weight>;

pub(super) type Roots = Vec<(Links, Weight)>;

/// Weights stay this small, so that no sum of them overflows.
const HEAVIEST: i32 = 1 << 12;

/// The roots whose weight is not 0, or `None` if none were found. The trees that it lists are added to `effort`.
pub(super) fn solve(classes: &Classes<'_>, roots: Vec<Links>, wanted: &Shapes, effort: &mut usize) -> Option<Roots> {
    // For each shape, its roots with the number of trees that each has.
    let mut equations = BTreeMap::from_iter(wanted.keys().map(|shape| (shape.clone(), Vec::<(usize, i32)>::new())));
    for (root, links) in roots.iter().enumerate() {
        *effort += 1;
        for shape in classes.shapes_of(links) {
            *effort += 1;
            let terms = equations.entry(normalised(shape)).or_default();
            match terms.last_mut() {
                Some((last, trees)) if *last == root => *trees += 1,
                _ => terms.push((root, 1)),
            }
        }
    }
    let with_total = |(shape, terms)| (wanted.get(&shape).copied().unwrap_or_default(), terms);
    let mut open = Vec::from_iter(equations.into_iter().map(with_total));
    let mut weights = vec![None::<Weight>; roots.len()];
    while !open.is_empty() {
        let unknowns = |terms: &[(usize, i32)]| terms.iter().filter(|term| weights[term.0].is_none()).count();
        let forced = open.iter().position(|(_, terms)| unknowns(terms) <= 1);
        let next = forced.or_else(|| (0..open.len()).min_by_key(|&nth| unknowns(&open[nth].1)));
        let (mut left, terms) = open.swap_remove(next.expect("one is open"));
        // Where there is a choice, the first root takes it all: it is the longest, and so the cheapest to lay.
        let free = terms.iter().copied().find(|term| weights[term.0].is_none());
        for &(root, trees) in terms.iter().filter(|&&term| Some(term) != free) {
            let weight = *weights[root].get_or_insert_default();
            left = [0, 1].map(|part| left[part] - trees * weight[part]);
        }
        match free {
            Some((root, trees)) if left.iter().all(|part| part % trees == 0 && part.abs() <= HEAVIEST) => {
                weights[root] = Some(left.map(|part| part / trees));
            }
            None if left == [0, 0] => {}
            _ => return None,
        }
    }
    let weighted = roots.into_iter().zip(weights).filter_map(|(links, weight)| Some((links, weight?)));
    Some(weighted.filter(|&(_, weight)| weight != [0, 0]).collect())
}
