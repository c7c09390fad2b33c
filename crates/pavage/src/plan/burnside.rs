//! Burnside's lemma: the number of classes is the mean number of tilings that a symmetry leaves unchanged.

use super::Prepared;
use crate::cover::{Permutation, Quotient};
use crate::{Counts, Result, Run, UBig};

/// The sums, over the rotations and over all symmetries, for each count in a list.
pub(crate) struct Burnside {
    all: Vec<UBig>,
    pub(crate) sums: Vec<[UBig; 2]>,
    /// How many terms each has.
    pub(crate) orders: [usize; 2],
}

impl Burnside {
    /// It has no term yet, not even the identity's.
    pub(super) fn new(all: Vec<UBig>) -> Self {
        Self { sums: vec![Default::default(); all.len()], all, orders: [0; 2] }
    }

    /// Adds what each of so many rotations, and so many symmetries in all, leaves unchanged: with `None`, everything.
    pub(super) fn add(&mut self, fixed: Option<Vec<UBig>>, weights: [usize; 2]) {
        for (sums, fixed) in self.sums.iter_mut().zip(fixed.as_ref().unwrap_or(&self.all)) {
            sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += fixed * weight);
        }
        self.orders = [0, 1].map(|which| self.orders[which] + weights[which]);
    }

    /// The classes are 0 where no term was added, and where the count is.
    pub(super) fn into_counts(self) -> Vec<Counts> {
        let counts = |(all, sums): (UBig, [UBig; 2])| {
            let [rotation, reflection] = [0, 1].map(|which| match self.orders[which] {
                order if order == 0 || all.is_zero() => UBig::ZERO,
                order => {
                    assert_eq!(&sums[which] % order, 0, "a number of orbits is whole");
                    &sums[which] / order
                }
            });
            Counts { all, rotation, reflection }
        };
        self.all.into_iter().zip(self.sums).map(counts).collect()
    }
}

/// A symmetry, after its place in [`Puzzle::symmetries`](crate::Puzzle::symmetries), and the cover of the solutions that it fixes.
pub(crate) type FixedBy<'a> = (usize, &'a Permutation, &'a Quotient);

impl Prepared<'_> {
    /// The sums over the symmetries that `is_taken`. `count_fixed` is asked about one of each kind.
    pub(crate) fn burnside(
        &self,
        all: Vec<UBig>,
        is_taken: impl Fn(&Permutation) -> bool,
        run: &Run,
        mut count_fixed: impl FnMut(FixedBy<'_>) -> Result<Vec<UBig>>,
    ) -> Result<Burnside> {
        let (places, group): (Vec<_>, Vec<_>) =
            self.group(run)?.iter().enumerate().filter(|(_, own)| is_taken(own)).unzip();
        let mut sums = Burnside::new(all);
        for (nth, weights) in kinds(&group, run)? {
            let fixed = || count_fixed((places[nth], group[nth], &group[nth].quotient(self.cover())));
            sums.add(group[nth].moves_an_option().then(fixed).transpose()?, weights);
        }
        Ok(sums)
    }
}

/// The first symmetry of each kind, with how many rotations and how many symmetries in all are of that kind.
fn kinds(group: &[&Permutation], run: &Run) -> Result<Vec<(usize, [usize; 2])>> {
    let mut kinds = Vec::<(usize, [usize; 2])>::new();
    for (nth, symmetry) in group.iter().enumerate() {
        run.check()?;
        let is_alike = |&(first, _): &(usize, _)| group.iter().any(|turn| symmetry.is_conjugate(group[first], turn));
        let kind = kinds.iter().position(is_alike).unwrap_or(kinds.len());
        kinds.resize(kinds.len().max(kind + 1), (nth, [0, 0]));
        let [rotations, all] = kinds[kind].1;
        kinds[kind].1 = [rotations + usize::from(!symmetry.reflects), all + 1];
    }
    Ok(kinds)
}
