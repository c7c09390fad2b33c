//! The result of one shard, and its file.

use serde::{Deserialize, Serialize, Serializer};

use super::findings::Findings;
use super::fingerprint::Fingerprint;
use super::split::{Split, Team};
use super::{Countable, Job, Shard, decimal};
use crate::limits::BOARD_CELLS;
use crate::text::{Field, Message};
use crate::{Error, Result, UBig, formats, json};

const FORMAT: &str = "pavage-shard";
const VERSION: u64 = 1;
/// Of a part whose total an earlier release would print wrongly.
const LATER_VERSION: u64 = 2;
/// Of a part that holds solutions with their moves, or residues.
const NEWEST_VERSION: u64 = 3;
/// A count of more bits would take over 500,000 passes, each over millions of cells.
const MOST_BITS: usize = 1 << 24;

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
    pub(super) fn divisors(&self) -> (usize, Option<[usize; 2]>) {
        (self.count.divisor, self.distinct.as_ref().map(|both| both.each_ref().map(|own| own.divisor)))
    }
}

/// Of a count that is split by how many of some pieces a tiling uses.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct By {
    pub(super) name: String,
    /// A number that is not listed has no share. The divisors are those of the whole.
    pub(super) numbers: Vec<(usize, Shares)>,
}

/// What one shard found. It serialises as the JSON that [`Part::read`] reads.
#[derive(Clone, Debug)]
pub struct Part {
    pub(super) content: Content,
    pub(super) shard: Shard,
    /// What to call it in a message.
    pub(super) source: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Content {
    format: String,
    version: u64,
    shard: String,
    pub(super) problem: String,
    pub(super) split: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) team: Option<Team>,
    /// As [`Split::bits`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) bits: Option<usize>,
    /// What is counted, in the plural.
    pub(super) counts: String,
    pub(super) shares: Shares,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) by: Option<By>,
    /// Whether there are classes, on a board where rotations cannot be told from reflections.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) one_sided: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) disassembled: Option<Findings>,
    pub(super) modulus: Option<String>,
    pub(super) rules: json::Object,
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
}
