//! The best solutions and the split counts against the brute force.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::sync::Arc;

use proptest::collection::vec;
use proptest::prelude::*;

use super::Objective;
use crate::plan::Problem;
use crate::testing::random::{self, Case};
use crate::testing::{brute, for_all, ruled};
use crate::{Distinct, Engine, Run, Tiling};

fn runs() -> [Run; 3] {
    [Run::new(), Run::new().engine(Engine::Frontier), Run::new().engine(Engine::Sparse)]
}

fn declined(error: &crate::Error) -> bool {
    error.message().contains("does not apply")
}

#[test]
fn the_best_tiling_and_the_number_of_such_agree_with_the_brute_force() {
    let with_a_choice = Cell::new(0);
    let values = (vec(-3_i64..4, 32), prop_oneof![Just(1_i64), Just(97)], any::<[bool; 2]>());
    for_all(400, (ruled::or_plain(11), values), |(Case(mut puzzle), (values, scale, [maximizes, counts]))| {
        puzzle.pieces.iter_mut().zip(&values).for_each(|(piece, &value)| piece.value = scale * value + 1);
        puzzle.pieces[0].value |= 1;
        let worth = |tiling: &Tiling| tiling.placements().iter().map(|own| puzzle.pieces[own.piece].value).sum::<i64>();
        let all = brute::tilings(&puzzle);
        let best = if maximizes { all.iter().map(worth).max() } else { all.iter().map(worth).min() };
        let reaching = all.iter().filter(|tiling| Some(worth(tiling)) == best).count();
        with_a_choice.update(|seen| seen + usize::from(reaching < all.len()));
        for run in runs() {
            let found = match puzzle.best(&Objective { what: "value".into(), maximizes, counts }, &run) {
                Err(refusal) if declined(&refusal) => continue,
                found => found.unwrap(),
            };
            assert_eq!(
                found.as_ref().map(|own| (own.best, own.bound, worth(&own.solution))),
                best.map(|own| (own, own, own))
            );
            if let Some(found) = found {
                assert!(all.contains(&found.solution));
                assert_eq!(found.count, counts.then(|| reaching.into()));
            }
        }
    });
    assert!(with_a_choice.get() > 30, "{with_a_choice:?}");
}

#[test]
fn the_cheapest_solution_of_a_cover_agrees_with_the_brute_force() {
    for_all(400, (random::covers(), vec(-2_i64..70, 32), any::<bool>()), |(cover, costs, are_small)| {
        let is_colored = cover.colored_items();
        if cover.options().any(|items| items.iter().all(|&item| is_colored[item as usize])) {
            return;
        }
        let costs = Vec::from_iter(costs.iter().map(|&cost| if are_small { cost.rem_euclid(3) } else { cost }));
        let cost = |options: &Vec<u32>| options.iter().map(|&option| costs[option as usize]).sum::<i64>();
        let all = brute::cover_solutions(&cover);
        let least = all.iter().map(cost).min();
        let expected =
            least.map(|least| (least, least, Some(all.iter().filter(|own| cost(own) == least).count().into())));
        for run in runs() {
            match Problem::Cover(&Arc::new(cover.clone()), &[]).cheapest(
                &costs,
                None,
                true,
                &mut |_, _| Ok(false),
                &run,
            ) {
                Err(refusal) if declined(&refusal) => {}
                found => assert_eq!(found.unwrap().map(|own| (cost(&own.solution), own.bound, own.count)), expected),
            }
        }
    });
}

#[test]
fn counts_by_pieces_agree_with_the_brute_force() {
    let with_a_split = Cell::new(0);
    for_all(400, (ruled::or_plain(11), any::<bool>()), |(Case(puzzle), by_all)| {
        let name = if by_all { "pieces" } else { &puzzle.pieces[0].name };
        let uses = |tiling: &Tiling| tiling.placements().iter().filter(|own| by_all || own.piece == 0).count();
        let all = brute::tilings(&puzzle);
        let of_each = |tilings: &[Tiling]| {
            let with = |number| tilings.iter().filter(|tiling| uses(tiling) == number).count().into();
            Vec::from_iter((0..all.iter().map(|own| uses(own) + 1).max().unwrap_or(0)).map(with))
        };
        with_a_split.update(|seen| seen + usize::from(all.iter().any(|own| uses(own) != uses(&all[0]))));
        for run in runs() {
            match puzzle.count_by(name, &run) {
                Err(refusal) if declined(&refusal) => {}
                counts => assert_eq!(counts.unwrap(), of_each(&all)),
            }
        }
        if by_all || puzzle.symmetries().iter().all(|symmetry| symmetry.piece(0) == 0) {
            let classes =
                |distinct| of_each(&Vec::from_iter(BTreeSet::from_iter(brute::class_of_each(&puzzle, &all, distinct))));
            let counts = puzzle.counts_by(name, true, &Run::new()).unwrap();
            assert_eq!(Vec::from_iter(counts.iter().map(|own| own.rotation.clone())), classes(Distinct::Rotation));
            assert_eq!(Vec::from_iter(counts.into_iter().map(|own| own.reflection)), classes(Distinct::Reflection));
        }
    });
    assert!(with_a_split.get() > 30, "{with_a_split:?}");
}
