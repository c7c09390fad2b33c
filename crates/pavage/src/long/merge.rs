//! The sum of the results of all shards.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Serialize, Serializer};

use super::part::{Content, Part, Share, Shares};
use crate::algebra::reduced;
use crate::engines::dense::product_of_primes;
use crate::plan::CountTable;
use crate::text::{Field, Message, labelled_classes, labelled_counts, listed, printable};
use crate::{Counts, Error, Result, UBig, json};

/// An error names this many missing shards at most.
const MOST_NAMED: usize = 20;

/// A finished count. It prints as the `count` command prints it, and serialises as its JSON.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Total {
    /// The exact count, whatever the modulus.
    pub count: UBig,
    /// The classes, if they were asked for.
    pub distinct: Option<Counts>,
    /// If it was split: the counts with 0, 1, 2, .. of the pieces, up to the most that a tiling has. Classes that were
    /// not asked for are 0.
    pub by: Option<Vec<Counts>>,
    pub(crate) has_two_sides: bool,
    split_by: Option<String>,
    modulus: Option<UBig>,
    counts: String,
    rules: json::Object,
}

impl Part {
    fn name(&self) -> Message {
        let shard = || message!("shard {shard}", shard = self.shard);
        self.source.clone().map_or_else(shard, |source| Field::Text(source).into())
    }

    /// Why this part cannot be added to `other`.
    fn clash(&self, other: &Self) -> Option<Message> {
        let (this, that) = (&self.content, &other.content);
        let is_team_divided = match (&this.team, &that.team) {
            (Some(this), Some(that)) => this.number == that.number && this != that,
            (this, that) => this != that,
        };
        let reasons = [
            (this.disassembled.is_some() != that.disassembled.is_some(), message!("only one is of {$disassemble}")),
            (
                this.shares.distinct.is_some() != that.shares.distinct.is_some(),
                message!("only one was counted with {@distinct}"),
            ),
            (this.by.is_some() != that.by.is_some(), message!("only one was counted with {@by}")),
            (
                this.problem != that.problem && this.by.is_some(),
                message!("they are of different puzzles, or differ in {@by}"),
            ),
            (
                this.problem != that.problem && this.disassembled.is_some(),
                message!("they are of different puzzles, or differ in {@distinct}"),
            ),
            (this.problem != that.problem, message!("they are of different puzzles")),
            (self.shard.count != other.shard.count, message!("they are of different numbers of shards")),
            (this.modulus != that.modulus, message!("they were counted with different {@mod}")),
            (
                (&this.split, this.bits) != (&that.split, that.bits)
                    || is_team_divided
                    || this.shares.divisors() != that.shares.divisors(),
                message!("they split the work differently, so another engine or release made one of them"),
            ),
        ];
        reasons.into_iter().find(|&(differs, _)| differs).map(|(_, reason)| reason)
    }
}

/// Adds up the parts of all shards of one count. It refuses missing, repeated and foreign parts, and names them.
pub fn merge(parts: &[Part]) -> Result<Total> {
    let first = parts.first().ok_or_else(|| Error::input(message!("there are no parts to merge")))?;
    let (mut by_index, mut first_of_team) = (BTreeMap::new(), BTreeMap::new());
    for part in parts {
        let teammate = *first_of_team.entry(part.content.team.as_ref().map(|team| team.number)).or_insert(part);
        for other in [first, teammate] {
            if let Some(reason) = part.clash(other) {
                return Err(Error::input(message!(
                    "{part} does not belong with {other}: {reason}",
                    part = part.name(),
                    other = other.name(),
                    reason
                )));
            }
        }
        if let Some(twin) = by_index.insert(part.shard.index, part) {
            return Err(Error::input(message!(
                "shard {shard} is repeated, in {first} and {second}",
                shard = part.shard,
                first = twin.name(),
                second = part.name()
            )));
        }
    }
    check_complete(first.shard.count, |index| by_index.contains_key(&index))?;

    let Content { shares, bits, by, one_sided, modulus, counts, rules, .. } = &first.content;
    let residues = bits.map(|bits| (bits, product_of_primes(bits)));
    let whole = sum(&Vec::from_iter(parts.iter().map(|part| &part.content.shares)), residues.as_ref())?;
    let mut numbers = BTreeMap::<usize, Vec<&Shares>>::new();
    for (number, shares) in parts.iter().flat_map(|part| &part.content.by).flat_map(|by| &by.numbers) {
        numbers.entry(*number).or_default().push(shares);
    }
    let mut by_number = Vec::new();
    for (number, shares) in numbers {
        let counts = sum(&shares, residues.as_ref())?;
        if !counts.all.is_zero() {
            by_number.resize(number, Counts::default());
            by_number.push(counts);
        }
    }
    Ok(Total {
        count: whole.all.clone(),
        distinct: shares.distinct.is_some().then_some(whole),
        by: by.is_some().then_some(by_number),
        has_two_sides: !one_sided,
        split_by: by.as_ref().map(|by| by.name.clone()),
        modulus: modulus.as_ref().and_then(|digits| digits.parse::<UBig>().ok()).filter(|modulus| !modulus.is_zero()),
        counts: printable(counts).into(),
        rules: rules.clone(),
    })
}

/// Of at least one. They have the same divisors, and classes that they lack are 0. If they are of `residues`, those
/// are of a figure of so many bits, and add up modulo that product.
fn sum(shares: &[&Shares], residues: Option<&(usize, UBig)>) -> Result<Counts> {
    let figure = |pick: &dyn Fn(&Shares) -> Option<&Share>| {
        let sum: UBig = shares.iter().filter_map(|own| pick(own)).map(|share| &share.sum).sum();
        let sum = reduced(&sum, residues.map(|(_, product)| product));
        let divisor = pick(shares[0]).map_or(1, |share| share.divisor);
        if residues.is_some_and(|&(bits, _)| sum >= UBig::from(divisor) << bits) {
            return Err(Error::input(message!("the spare residue contradicts the others, so one of them is wrong")));
        }
        let whole = (divisor > 0 && &sum % divisor == 0).then(|| sum / divisor);
        whole
            .ok_or_else(|| Error::input(message!("the parts do not add up to a whole number, so one of them is wrong")))
    };
    let classes = |nth: usize| figure(&|shares| Some(&shares.distinct.as_ref()?[nth]));
    Ok(Counts { all: figure(&|shares| Some(&shares.count))?, rotation: classes(0)?, reflection: classes(1)? })
}

pub(crate) fn check_complete(shards: usize, is_there: impl Fn(usize) -> bool) -> Result<()> {
    let missing: Vec<usize> = (0..shards).filter(|&index| !is_there(index)).collect();
    let named = listed(missing.iter().take(MOST_NAMED).map(|index| index + 1));
    Err(Error::input(match missing.len() {
        0 => return Ok(()),
        1 => message!("shard {named} of {shards} is missing", named, shards),
        2..=MOST_NAMED => message!("shards {named} of {shards} are missing", named, shards),
        all => {
            message!("shards {named} and {more} more of {shards} are missing", named, more = all - MOST_NAMED, shards)
        }
    }))
}

impl Total {
    pub(crate) fn table(&self) -> Option<CountTable<'_>> {
        let (name, counts, distinct) = (self.split_by.as_ref()?, self.by.as_ref()?, self.distinct.is_some());
        Some(CountTable { name, counts, distinct, has_two_sides: self.has_two_sides, modulus: self.modulus.as_ref() })
    }
}

impl fmt::Display for Total {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(table) = self.table() {
            return table.fmt(f);
        }
        let reduced = |count: &UBig| reduced(count, self.modulus.as_ref());
        let Some(Counts { all, rotation, reflection }) = &self.distinct else { return reduced(&self.count).fmt(f) };
        f.write_str(&match self.has_two_sides {
            true => labelled_counts(&self.counts, [all, rotation, reflection].map(reduced)),
            false => labelled_classes(&self.counts, [all, reflection].map(reduced)),
        })
    }
}

impl Serialize for Total {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let classes = self.distinct.as_ref().map(|counts| [&counts.rotation, &counts.reflection]);
        let unsplit = || json::count(&self.count, classes, self.modulus.as_ref());
        let mut answer = self.table().map_or_else(unsplit, |table| table.json());
        json::drop_rotation(&mut answer, self.has_two_sides);
        answer.extend(self.rules.clone());
        answer.serialize(serializer)
    }
}
