//! A census in parts. Part I of N has every Nth shape from the Ith, so hard shapes that are alike spread evenly.

use serde::{Deserialize, Serialize};

use super::{Census, Judgement};
use crate::long::{self, Fingerprint, Shard};
use crate::text::{Field, Message};
use crate::{Error, Grid, Piece, Result, formats};

const FORMAT: &str = "pavage-census";
const VERSION: u64 = 1;

/// What the JSON of a shard has beyond that of a whole census.
#[derive(Serialize, Deserialize)]
pub(crate) struct Heading {
    format: String,
    version: u64,
    shard: String,
    /// Of all the pieces, whose number is `of`.
    problem: String,
    of: usize,
}

impl Heading {
    pub(crate) fn new(shard: Shard, pieces: &[Piece], grid: Grid) -> Self {
        let stated = |piece: &'_ Piece| {
            let cells = Vec::from_iter(piece.shape.offsets().iter().map(|cell| [cell.row, cell.column]));
            (piece.name.clone(), piece.shape.first_kind(), cells)
        };
        let problem = Fingerprint::of((grid.to_string(), crate::json::List(|| pieces.iter().map(stated))));
        Self { format: FORMAT.into(), version: VERSION, shard: shard.to_string(), problem, of: pieces.len() }
    }
}

#[derive(Deserialize)]
struct Head {
    format: String,
    version: u64,
}

#[derive(Deserialize)]
struct Body {
    grid: String,
    shapes: Vec<Judgement>,
}

/// What one shard wrote.
pub(crate) struct Part {
    source: String,
    heading: Heading,
    shard: Shard,
    grid: Grid,
    shapes: Vec<Judgement>,
}

fn head(text: &str) -> Option<Head> {
    serde_json::from_str::<Head>(text).ok().filter(|head| head.format == FORMAT)
}

impl Part {
    /// Whether the file says that it is one.
    pub(crate) fn is_in(bytes: &[u8]) -> bool {
        formats::decode(bytes).is_ok_and(|text| head(&text).is_some())
    }

    /// `source` is what messages will call it.
    pub(crate) fn read(bytes: &[u8], source: String) -> Result<Self> {
        let foreign = |why: Message| {
            Error::input(message!("this is not the result of a shard: {why}", why))
                .with_help(message!("run that shard again, with plane {@shard=I/N}"))
        };
        let unreadable = |cause: serde_json::Error| foreign(Field::Text(cause.to_string()).into());
        let read = || {
            let text = formats::decode(bytes)?;
            if let Some(Head { version, .. }) = head(&text).filter(|head| head.version != VERSION) {
                return Err(long::newer(version));
            }
            let heading: Heading = serde_json::from_str(&text).map_err(unreadable)?;
            let Body { grid, shapes } = serde_json::from_str(&text).map_err(unreadable)?;
            let shard: Shard = heading.shard.parse()?;
            if heading.format != FORMAT || shapes.len() != heading.of.saturating_sub(shard.index).div_ceil(shard.count)
            {
                return Err(foreign(message!("it has been changed or damaged")));
            }
            Ok(Self { source: source.clone(), heading, shard, grid: grid.parse()?, shapes })
        };
        read().map_err(|error| error.in_file(&source))
    }
}

/// The census of all shards, of which there is at least one. It refuses missing, repeated and foreign parts.
pub(crate) fn merge(mut parts: Vec<Part>) -> Result<Census> {
    parts.sort_by_key(|part| part.shard.index);
    for (first, second) in parts.iter().zip(&parts[1..]) {
        let (part, other) = (&second.source, &first.source);
        let reason = if (&first.heading.problem, first.heading.of) != (&second.heading.problem, second.heading.of) {
            message!("they are of different pieces")
        } else if first.shard.count != second.shard.count {
            message!("they are of different numbers of shards")
        } else if first.shard == second.shard {
            let shard = first.shard;
            return Err(Error::input(message!(
                "shard {shard} is repeated, in {first} and {second}",
                shard,
                first = other,
                second = part
            )));
        } else {
            continue;
        };
        return Err(Error::input(message!("{part} does not belong with {other}: {reason}", part, other, reason)));
    }
    let (grid, count, all) = (parts[0].grid, parts[0].shard.count, parts[0].heading.of);
    long::check_complete(count, |index| parts.binary_search_by_key(&index, |part| part.shard.index).is_ok())?;
    let mut lists = Vec::from_iter(parts.into_iter().map(|part| part.shapes.into_iter()));
    Ok(Census::of(grid, (0..all).filter_map(|nth| lists[nth % count].next()).collect(), None))
}
