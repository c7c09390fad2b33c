//! The result of one shard, and the sum of all.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

use super::burrs::Findings;
use super::fingerprint::Fingerprint;
use super::split::{Split, Team};
use super::{Countable, Job, Shard};
use crate::algebra::reduced;
use crate::engines::dense::product_of_primes;
use crate::limits::BOARD_CELLS;
use crate::plan::CountTable;
use crate::text::{Field, Message, labelled_classes, labelled_counts, listed, printable};
use crate::{Counts, Error, Result, UBig, formats, json};

const FORMAT: &str = "pavage-shard";
const VERSION: u64 = 1;
/// Of a part whose total an earlier release would print wrongly.
const LATER_VERSION: u64 = 2;
/// Of a part that holds solutions with their moves, or residues.
const NEWEST_VERSION: u64 = 3;
/// A count of more bits would take over 500,000 passes, each over millions of cells.
const MOST_BITS: usize = 1 << 24;
/// An error names this many missing shards at most.
const MOST_NAMED: usize = 20;

/// One shard's share of a figure. The shares of all shards add up to the figure times the divisor: the classes
/// are a mean over the symmetries, which only comes out whole in the end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Share {
    #[serde(with = "decimal")]
    pub(super) sum: UBig,
    pub(super) divisor: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Shares {
    pub(super) count: Share,
    /// Up to rotation, and up to reflection too.
    pub(super) distinct: Option<[Share; 2]>,
}

impl Shares {
    fn divisors(&self) -> (usize, Option<[usize; 2]>) {
        (self.count.divisor, self.distinct.as_ref().map(|both| both.each_ref().map(|own| own.divisor)))
    }
}

/// Of a count that is split by how many of some pieces a tiling uses.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct By {
    name: String,
    /// A number that is not listed has no share. The divisors are those of the whole.
    numbers: Vec<(usize, Shares)>,
}

/// Big numbers as JSON strings.
pub(super) mod decimal {
    use serde::{Deserialize, Deserializer, Serializer, de};

    use crate::UBig;

    pub(in crate::long) fn serialize<S: Serializer>(number: &UBig, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(number)
    }

    pub(in crate::long) fn deserialize<'a, D: Deserializer<'a>>(deserializer: D) -> Result<UBig, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

/// What one shard found. It serialises as the JSON that [`Part::read`] reads.
#[derive(Clone, Debug)]
pub struct Part {
    pub(super) content: Content,
    pub(super) shard: Shard,
    /// What to call it in a message.
    source: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Content {
    format: String,
    version: u64,
    shard: String,
    problem: String,
    split: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) team: Option<Team>,
    /// As [`Split::bits`].
    #[serde(skip_serializing_if = "Option::is_none")]
    bits: Option<usize>,
    /// What is counted, in the plural.
    counts: String,
    pub(super) shares: Shares,
    #[serde(skip_serializing_if = "Option::is_none")]
    by: Option<By>,
    /// Whether there are classes, on a board where rotations cannot be told from reflections.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    one_sided: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) disassembled: Option<Findings>,
    modulus: Option<String>,
    rules: json::Object,
}

impl Content {
    fn checksum(&self) -> String {
        let shares = self.shares.distinct.iter().flatten().chain([&self.shares.count]);
        let shares: Vec<_> = shares.map(|share| (share.sum.to_string(), share.divisor)).collect();
        let mut fingerprint = Fingerprint::default();
        fingerprint.value((&self.shard, &self.problem, &self.split, shares, &self.modulus));
        self.team.iter().for_each(|team| fingerprint.value(team));
        if self.needed_version() == LATER_VERSION || self.bits.is_some() {
            fingerprint.value((&self.by, self.one_sided));
        }
        self.bits.iter().for_each(|bits| fingerprint.value(bits));
        self.disassembled.iter().for_each(|findings| fingerprint.value(findings));
        fingerprint.finish()
    }

    fn needed_version(&self) -> u64 {
        match &self.disassembled {
            Some(_) => NEWEST_VERSION,
            None if self.bits.is_some() => NEWEST_VERSION,
            None if self.by.is_some() || self.one_sided => LATER_VERSION,
            None => VERSION,
        }
    }

    /// Whether each number is one that a board can have, and has the shares that the whole has.
    fn is_sound(&self) -> bool {
        let is_like_the_whole = |(number, own): &(usize, Shares)| {
            BOARD_CELLS.check(*number).is_ok() && own.divisors() == self.shares.divisors()
        };
        self.bits.is_none_or(|bits| bits <= MOST_BITS)
            && self.by.iter().flat_map(|by| &by.numbers).all(is_like_the_whole)
    }
}

/// What tells a part from other JSON, which is skipped without being kept, however large.
#[derive(Deserialize)]
struct Head {
    format: Option<String>,
    version: Option<u64>,
    status: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    /// One part alone never shows that there is no solution.
    #[serde(default)]
    status: String,
    #[serde(flatten)]
    content: Content,
    checksum: String,
}

impl Serialize for Part {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let status = if self.content.shares.count.sum.is_zero() { "unknown" } else { "solved" };
        Stored { status: status.into(), checksum: self.content.checksum(), content: self.content.clone() }
            .serialize(serializer)
    }
}

impl Part {
    pub(super) fn new(
        job: &Job<'_>,
        problem: String,
        split: Split,
        (shares, numbers): (Shares, Vec<(usize, Shares)>),
        rules: json::Object,
    ) -> Self {
        let counts = if matches!(job.subject, Countable::Puzzle(_)) { "tilings" } else { "solutions" }.into();
        let (format, shard, modulus) =
            (FORMAT.into(), job.shard.to_string(), job.modulus.as_ref().map(UBig::to_string));
        let Split { common: split, team, bits } = split;
        let by = job.by.clone().map(|name| By { name, numbers });
        let one_sided = job.distinct && matches!(job.subject, Countable::Puzzle(puzzle) if !puzzle.has_two_sides());
        let mut content = Content {
            format,
            version: VERSION,
            shard,
            problem,
            split,
            team,
            bits,
            counts,
            shares,
            by,
            one_sided,
            disassembled: None,
            modulus,
            rules,
        };
        content.version = content.needed_version();
        Self { content, shard: job.shard, source: None }
    }

    pub(super) fn with(mut self, findings: Findings) -> Self {
        (self.content.disassembled, self.content.version) = (Some(findings), NEWEST_VERSION);
        self
    }

    /// Reads a part's JSON. `source`, such as a file's name, is what messages will call it.
    pub fn read(bytes: &[u8], source: &str) -> Result<Self> {
        let foreign = |why: Message| {
            Error::input(message!("this is not the result of a shard: {why}", why))
                .with_help(message!("run that shard again, with count {@shard=I/N} {@json}"))
        };
        let read = || {
            let text = formats::decode(bytes)?;
            let head: Head = serde_json::from_str(&text).map_err(|cause| match cause.is_data() {
                true => foreign(message!("it has no shard's format and version")),
                false => foreign(message!("it is not complete JSON ({cause})", cause)),
            })?;
            match (head.format.as_deref(), head.version) {
                (Some(FORMAT), Some(VERSION..=NEWEST_VERSION)) => {}
                (Some(FORMAT), Some(version)) => return Err(super::file::newer(version)),
                _ if head.status.as_deref() == Some("unknown") => {
                    return Err(foreign(message!("its run was stopped before the end")));
                }
                _ => return Err(foreign(message!("it has no shard's format and version"))),
            }
            let Stored { content, checksum, .. } =
                serde_json::from_str(&text).map_err(|cause| foreign(Field::Text(cause.to_string()).into()))?;
            if content.version != content.needed_version() {
                return Err(foreign(message!("it has no shard's format and version")));
            }
            if checksum != content.checksum() || !content.is_sound() {
                return Err(foreign(message!("it has been changed or damaged")));
            }
            Ok(Self { shard: content.shard.parse()?, content, source: Some(source.into()) })
        };
        read().map_err(|error| error.in_file(source))
    }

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
